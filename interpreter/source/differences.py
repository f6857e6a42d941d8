"""What differs between two rulebooks, as the paths that a variant would use."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, Protocol

from .schema.kind_sections import outline
from .schema.paths import in_full
from .schema.shapes import UNKNOWN, Shape
from .yaml.nodes import Items, Node, Scalar, Table


class Rooted(Protocol):
    """A `Document`, whose reading needs this file."""

    @property
    def root(self) -> Table: ...


@dataclass(frozen=True)
class Difference:
    """With `is_item`, `path` is a list's, and `old` or `new` is one item of it. `is_wording` is for text."""

    kind: Literal["added", "removed", "changed"]
    path: str
    old: Node | None
    new: Node | None
    is_item: bool = False
    is_wording: bool = False


def differences(a: Rooted, b: Rooted) -> list[Difference]:
    """How things are written does not count: layout, quotes, shorthands, the order of keys, `yes` or `true`."""
    shape = Shape(keys=outline(a.root).keys | outline(b.root).keys)
    return list(_between(a.root, b.root, shape, ()))


def is_same(old: Node, new: Node, shape: Shape) -> bool:
    return not any(_between(old, new, shape, ()))


def _between(old: Node, new: Node, shape: Shape, keys: tuple[str, ...]) -> Iterator[Difference]:
    path = ".".join(keys)
    if shape.is_short(old) != shape.is_short(new):
        old, new = in_full(old, shape) or old, in_full(new, shape) or new
    elif shape.is_short(old):
        shape = shape.child(shape.short_for) or UNKNOWN
    if isinstance(old, Table) and isinstance(new, Table):
        for key in old.entries | new.entries:
            yield from _at_key(old.entries.get(key), new.entries.get(key), shape.child(key) or UNKNOWN, (*keys, key))
    elif _meaning(old, shape) != _meaning(new, shape):
        items = list(_items(old, new, shape, path)) if isinstance(old, Items) and isinstance(new, Items) else []
        yield from items or [Difference("changed", path, old, new, is_wording=shape.is_text)]


def _at_key(old: Node | None, new: Node | None, shape: Shape, keys: tuple[str, ...]) -> Iterator[Difference]:
    if old is not None and new is not None:
        yield from _between(old, new, shape, keys)
    elif isinstance(only := old or new, Table) and shape.others and not shape.reads_as:
        # A section that only one side has: its entries are what was added or removed.
        nothing = Table({}, only.place)
        yield from _between(old or nothing, new or nothing, shape, keys)
    else:
        yield Difference("added" if old is None else "removed", ".".join(keys), old, new, False, shape.is_text)


def _items(old: Items, new: Items, shape: Shape, path: str) -> Iterator[Difference]:
    """Nothing if the items that both have stand in another order: the list has then changed as a whole."""
    removed, kept_before = _sift(old, new, shape.items or UNKNOWN)
    added, kept_after = _sift(new, old, shape.items or UNKNOWN)
    if kept_before == kept_after:
        yield from (Difference("removed", path, item, None, is_item=True) for item in removed)
        yield from (Difference("added", path, None, item, is_item=True) for item in added)


def _sift(one: Items, other: Items, shape: Shape) -> tuple[list[Node], list[object]]:
    available = Counter(_meaning(item, shape) for item in other.items)
    alone, shared = [], []
    for item in one.items:
        meaning = _meaning(item, shape)
        available[meaning] -= 1
        if available[meaning] < 0:
            alone.append(item)
        else:
            shared.append(meaning)
    return alone, shared


def _meaning(node: Node, shape: Shape) -> object:
    if isinstance(node, Scalar):
        if shape.reads_as != "text" and (node.number is not None or node.flag is not None):
            return node.number, node.flag
        return node.text.strip()
    if isinstance(node, Items):
        return tuple(_meaning(item, shape.items or UNKNOWN) for item in node.items)
    return frozenset((key, _meaning(child, shape.child(key) or UNKNOWN)) for key, child in node.entries.items())
