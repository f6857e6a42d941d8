"""What may be said of a fault while the game can still go on."""

from ..messages import Message, Translated
from ..runtime.errors import Fault
from ..saves.save import RULES_LABEL


def fault_in_brief(fault: Fault) -> Message:
    """Its cause may quote hidden things, so there is only a place, if that is one in the user's own files."""
    finding = fault.findings[0]
    for place in (finding.place, *(place for place, _ in finding.related)):
        if not place.source.shipped and place.source.name != RULES_LABEL:
            return Message("table.fault-at", place=Translated.of(place.render))
    return Message("table.fault")
