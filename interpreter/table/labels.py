"""What seats and attributes are called in one language, and which attributes are shown without a hint."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from ..language import ops
from ..language.model import Attribute, Kind, Model, Question
from ..language.types import DIRECTION
from ..messages import say
from ..messages.catalogue import form_for
from ..messages.particles import fitted
from ..runtime.perspective import Perspective
from ..runtime.secrets.log import Chose, Record, Rolled
from ..runtime.wording import Wording
from ..saves.save import Seat


class Labels:
    """`added` has the paths of the attributes that variants added."""

    def __init__(self, model: Model, seats: Sequence[Seat], added: Collection[str], language: str) -> None:
        self.language, self.added, self.shown = language, added, shown_attributes(model, added)
        self._kinds_shown = {each.kind for each in self.shown}
        self.names = [
            " ".join((seat.name or "").split()) or self.say("table.bot" if seat.bot else "table.person", number=number)
            for number, seat in enumerate(seats, 1)
        ]
        names = {model.things[number].id: name for number, name in enumerate(self.names, 1)}
        self.wording = Wording(model, language, names)

    def say(self, id_: str, /, **arguments: object) -> str:
        return say(self.language, id_, **arguments)

    def attribute(self, attribute: Attribute, value: object) -> str:
        return f"{self.wording.name(attribute.id)}: {self.wording.printed(value, attribute.type)}"

    def changes(self, seen: Perspective, thing: int) -> str:
        """Those of a thing's attributes that are no longer as printed."""
        changed = seen.changes(thing).items() if seen.model.things[thing].kind in self._kinds_shown else ()
        return ", ".join(self.attribute(each, value) for each, value in changed if each in self.shown)

    def record(self, record: Record) -> str:
        """As a line of the log, or empty. A bare yes, no or number comes with its question."""
        if isinstance(record, Rolled) and not record.faces:
            return ""
        if isinstance(record, Chose) and isinstance(asked := record.source, Question) and asked.ask:
            is_bare = asked.choice.tag in ("flag", "number") and record.values[0] is not None and not asked.says
            if is_bare:  # What filled the question's gaps was for the asked player's eyes.
                form = form_for(asked.ask.forms, self.language)
                question = fitted((each, False) if isinstance(each, str) else ("…", True) for each in form)
                player, answer = self.names[record.player - 1], self.wording.value(record.values[0], asked.choice)
                return self.say("table.answers", player=player, question=question, answer=answer)
        return self.wording.record(record)

    def noted(self, name: str, note: str) -> str:
        return self.say("table.noted", thing=name, note=note) if note else name


def shown_attributes(model: Model, added: Collection[str]) -> list[Attribute]:
    """All that are not hidden. Hints replace them, except for what a variant has `added` and no hint reads."""
    display = model.display
    hints = [*(display.players or ()), *(display.status or ())]
    terms = [term for text in (display.piece, *(hint.show for hint in hints)) if text for term in text.terms]
    terms += [hint.condition.body for hint in hints if hint.condition]
    read = {part.attribute for term in terms for part in term.walk() if isinstance(part, ops.Get)}
    return [
        each
        for each in model.attributes
        if not each.for_advice and each.id not in display.hide and not _is_drawn(each)
        if not _has_hints(model, each.kind) or (path_of(each) in added and each not in read)
    ]


def is_shown_as_it_lies(seen: Perspective, number: int) -> bool:
    """Other zones are sorted, on the table and in menus alike."""
    zone = seen.model.numbered_zones[number][0]
    return (zone.per_player and (zone.seen_by == "everyone" or zone.pile)) or seen.goes_by_position(number)


def path_of(attribute: Attribute) -> str:
    return f"kinds.{attribute.kind.id}.has.{attribute.id}" if attribute.kind else f"state.{attribute.id}"


@lru_cache(64)
def facing_of(kind: Kind) -> Attribute | None:
    return next((each for each in kind.attributes.values() if each.type == DIRECTION), None)


def _is_drawn(attribute: Attribute) -> bool:
    kind = attribute.kind
    if kind and attribute is kind.identity:
        return True
    return bool(kind and kind.on_board and (attribute.id == "owner" or attribute is facing_of(kind)))


def _has_hints(model: Model, kind: Kind | None) -> bool:
    if kind is None:
        return model.display.status is not None
    if kind.id == "player":
        return model.display.players is not None
    return kind.on_board and model.display.piece is not None
