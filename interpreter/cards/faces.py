"""What is printed on each copy of a rulebook's things, in words."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ..documents.colours import INKS
from ..language import fields
from ..language.model import Attribute, Entry, Kind
from ..manual.fixed_texts import ManualWording
from ..manual.structure import capitalised
from ..manual.supplies import counts_of
from ..runtime.options import plain
from ..source.references import GAP

KIND_INKS = ("#37474f", "#7b2d43", "#1d6b66", "#5b5320", "#44397a")  # unlike those that the rules may speak of


class Back(NamedTuple):
    """The same for a whole kind, in the game and in its variants, so that it gives nothing away."""

    game: str
    kind: str
    ink: str


@dataclass(frozen=True)
class Face:
    """Equal faces can stand in for each other. `marks` are rank and suit, or whatever else spells a copy."""

    name: str
    marks: tuple[str, ...]
    symbol: str
    text: str
    facts: tuple[tuple[str, str], ...]  # each a name and a value, which a flag has none of
    ink: str
    back: Back
    variant: str = field(default="", compare=False)  # the name of the one that brought it into the box

    @property
    def title(self) -> str:
        return f"{self.name} {''.join(self.marks)}".strip()


def faces_of(wording: ManualWording, sections: Collection[str]) -> list[Face]:
    """Of a supply, only as many as a table needs, if that is known."""
    model, counts, faces = wording.model, counts_of(wording.book, wording.analysis), []
    for index, kind in enumerate(kind for kind in model.kinds.values() if kind.id != "player"):
        if kind.section in sections:
            ink = KIND_INKS[index % len(KIND_INKS)]
            back = Back(wording.label(model.name), capitalised(wording.name(kind.section)), ink)
            printed = _printed_attributes(wording, kind)
            for entry in kind.entries:
                faces += [_face(wording, entry, thing, printed, back) for thing in entry.things[: counts[entry]]]
    return faces


def _printed_attributes(wording: ManualWording, kind: Kind) -> list[Attribute]:
    """Those that some entry states, or that never change. The others are for scripts to keep."""
    spelt = fields.section(wording.model.root, "kinds", kind.id, "spelling").entries
    stated = {id_ for entry in kind.entries for id_ in entry.stated}
    shown = (each for each in kind.attributes.values() if not each.for_advice and each.id != "entry")
    return [each for each in shown if each.id in stated or not (each.is_set or each.id in spelt)]


def _face(wording: ManualWording, entry: Entry, thing: int, printed: list[Attribute], back: Back) -> Face:
    model = wording.model
    assert entry.kind
    marks = tuple(wording.name(mark) if mark in model.names else mark for mark in model.things[thing].marks)
    worded = (each for each in entry.kind.attributes.values() if each.type.tag == "word")
    words = {each: str(plain(model, each.start[thing], each.type)) for each in worded}
    framing = next((each for each in words if words[each] in INKS), None)
    return Face(
        wording.title(entry.name, entry.id),
        marks,
        wording.label(entry.symbol) if "symbol" in entry.node.entries else "",
        wording.read(entry.text, thing).strip(),
        (
            *_attributes(wording, entry, thing, [each for each in printed if each is not framing]),
            *_numbers(wording, entry),
        ),
        INKS.get(words[framing] if framing else entry.id, back.ink),
        back,
    )


def _attributes(
    wording: ManualWording, entry: Entry, thing: int, printed: list[Attribute]
) -> Iterator[tuple[str, str]]:
    for attribute in printed:
        name, value = capitalised(wording.name(attribute.id)), attribute.start[thing]
        if attribute.type.key:
            if node := entry.node.entries.get(attribute.id):
                yield name, wording.data(node)
        elif value is True:
            yield name, ""
        elif value or (attribute.id in entry.stated and attribute.type.tag == "number"):
            yield name, wording.printed(value, attribute.type)


def _numbers(wording: ManualWording, entry: Entry) -> Iterator[tuple[str, str]]:
    """Those that its text does not already tell."""
    text = wording.label(fields.label(entry.node.entries.get("text")))
    told = {word for gap in GAP.finditer(text) for word in re.findall(r"\w+", gap[0])}
    return ((capitalised(wording.name(id_)), str(number)) for id_, number in entry.numbers.items() if id_ not in told)
