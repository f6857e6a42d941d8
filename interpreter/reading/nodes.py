"""A YAML document whose every part remembers where it was written. Scalars stay text until someone asks."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from .findings import Place

FLAGS = {"yes": True, "true": True, "no": False, "false": False}
WHOLE_NUMBER = re.compile(r"-?[0-9]{1,18}")


@dataclass(frozen=True, slots=True, eq=False)
class Scalar:
    text: str
    place: Place
    style: str = ""  # YAML's mark for it: empty if plain, else one of ' " | >

    @property
    def number(self) -> int | None:
        return int(self.text) if WHOLE_NUMBER.fullmatch(self.text) else None

    @property
    def flag(self) -> bool | None:
        return FLAGS.get(self.text.lower())

    def place_at(self, offset: int, length: int = 1) -> Place:
        """Where `text[offset]` stands in the file."""
        return Place(self.place.source, self.place.line, self.place.column + offset, length)


@dataclass(frozen=True, slots=True, eq=False)
class Items:
    items: list[Node]
    place: Place


@dataclass(frozen=True, slots=True, eq=False)
class Table:
    entries: dict[str, Node]
    place: Place
    key_places: dict[str, Place] = field(default_factory=dict)


Node = Scalar | Items | Table
