"""Finds entries whose copies are only counted, where the rules read what other copies spell, such as a suit."""

from __future__ import annotations

from collections.abc import Iterator

from ..language import ops
from ..language.types import FLAG, NUMBER
from ..messages import OR, Finding, joined, warning
from ..source.yaml.nodes import entries_of
from .review import Review

COPIES_SHOWN = 4
BLANKS = {NUMBER: "0", FLAG: "no"}


def unspelt_copies(review: Review) -> Iterator[Finding]:
    model = review.model
    read = {term.attribute for term in review.reach.terms if isinstance(term, ops.Get)}
    blank = {attribute for attribute in read if not attribute.is_set and not attribute.default}
    for kind in model.kinds.values():
        spelling = entries_of(model.root, "kinds", kind.id, "spelling")
        needed = [kind.attributes[id_] for id_ in spelling if kind.attributes[id_] in blank]
        spelt = list(dict.fromkeys(filter(None, (model.things[thing].spelt for thing in kind.things))))
        for entry in kind.entries if spelt else ():
            lacking = [each for each in needed if each.id not in entry.stated]
            if lacking and entry.things and not model.things[entry.things[0]].spelt:
                place = entry.node.entries["copies"].place if entry.states_copies else entry.place
                attributes = joined((f"`{each.id}`" for each in lacking), OR)
                copies = ", ".join(spelt[: min(len(entry.things), COPIES_SHOWN)])
                blanks = ", ".join(f"`{each.id}: {BLANKS.get(each.type, 'none')}`" for each in lacking)
                about = {"path": entry.path, "attributes": attributes, "copies": copies, "blanks": blanks}
                yield warning(place, "unspelt-copies.counted", **about)
