"""A YAML document whose every part remembers where it was written. Scalars stay text until someone asks."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ...messages import Place
from .positions import place_within

FLAGS = {"yes": True, "true": True, "no": False, "false": False}
WHOLE_NUMBER = re.compile(r"-?[0-9]{1,18}")


@dataclass(frozen=True, slots=True, eq=False)
class Scalar:
    text: str
    place: Place
    style: str = ""  # YAML's mark for it: empty if plain, else one of ' " | >
    last_line: int = 0  # where it ends, if it runs over several lines of the file

    @property
    def number(self) -> int | None:
        return int(self.text) if WHOLE_NUMBER.fullmatch(self.text) else None

    @property
    def flag(self) -> bool | None:
        return FLAGS.get(self.text.lower())

    @property
    def blank(self) -> bool:
        """Nothing was written at all, not even `""`."""
        return not self.text and not self.style

    def place_at(self, offset: int, length: int = 1) -> Place:
        """Where `text[offset]` stands in the file."""
        return place_within(self.text, self.place, self.style, offset, length)


@dataclass(frozen=True, slots=True, eq=False)
class Items:
    items: list[Node]
    place: Place


@dataclass(frozen=True, slots=True, eq=False)
class Table:
    entries: dict[str, Node]
    place: Place
    key_places: dict[str, Place] = field(default_factory=dict)

    def key_place(self, key: str) -> Place:
        return self.key_places.get(key, self.place)

    def with_entry(self, key: str, node: Node, key_place: Place) -> Table:
        """A changed copy: aliases share nodes, so none is ever changed in place."""
        return Table({**self.entries, key: node}, self.place, {**self.key_places, key: key_place})

    def without(self, *keys: str) -> Table:
        table = Table(dict(self.entries), self.place, dict(self.key_places))
        for key in keys:
            table.entries.pop(key, None)
            table.key_places.pop(key, None)
        return table


Node = Scalar | Items | Table
Data = str | list["Data"] | dict[str, "Data"]


def entries_of(node: Node | None, *keys: str) -> dict[str, Node]:
    """The entries of the table that `keys` lead to; none if there is no such table."""
    for key in keys:
        node = node.entries.get(key) if isinstance(node, Table) else None
    return node.entries if isinstance(node, Table) else {}


def long_form(node: Node, key: str) -> Table:
    """The table that a shorthand stands for."""
    return node if isinstance(node, Table) else Table({key: node}, node.place, {key: node.place})


def items_of(node: Node | None) -> list[Node]:
    """The items of a list, for which a lone value may stand."""
    return [] if node is None else node.items if isinstance(node, Items) else [node]


def within(node: Node) -> Iterator[Node]:
    """The node and all that stands under it, in no particular order."""
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        if not isinstance(node, Scalar):
            waiting += node.items if isinstance(node, Items) else node.entries.values()


def to_data(node: Node) -> Data:
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Items):
        return [to_data(item) for item in node.items]
    return {key: to_data(child) for key, child in node.entries.items()}
