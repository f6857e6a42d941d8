"""The index of where each name is used in a rulebook.

It goes by the schema's shapes and parses no script, so it serves a rulebook that is broken or only half edited.
A key that declares something is no use of it. The keys of a fixed table and those inside an example are.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from ..messages import Place
from .schema.kind_sections import outline
from .schema.shapes import UNKNOWN, Shape
from .yaml.nodes import Items, Node, Scalar, Table, entries_of, within

GAP = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")  # in a text
NAME = re.compile(r"(\.?\w+(?:\.\w+)*)")
NAME_OR_COMMENT = re.compile(rf"{NAME.pattern}|#.*")
KEYS_ARE_USES_FROM = {"settings": 2, "setup": 2, "examples": 3}  # how deep in each section

Keys = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Reference:
    """A name, a number or a dotted name, in the scalar that `keys` lead to. In `hand[1].rank`, the last is `.rank`."""

    name: str
    node: Scalar
    start: int
    keys: Keys = ()

    @property
    def path(self) -> str:
        return ".".join(self.keys)

    @property
    def place(self) -> Place:
        return self.node.place_at(self.start, len(self.name))

    @property
    def words(self) -> list[str]:
        return self.name.lstrip(".").split(".")

    def cut(self, start: int, end: int) -> Reference:
        """As much of it as lies in this range of the node's text."""
        start = max(start, self.start)
        return Reference(self.node.text[start : min(end, self.start + len(self.name))], self.node, start, self.keys)


class References:
    """`texts` are the rulebook's texts for people, by path."""

    def __init__(self, root: Table) -> None:
        self.texts: dict[Keys, Node] = {}
        self._by_word: dict[str, list[Reference]] = defaultdict(list)
        self._by_keys: dict[Keys, list[Reference]] = defaultdict(list)
        self._by_node: dict[Node, list[Reference]] = defaultdict(list)
        for keys, node, shape in _leaves(root, outline(root), ()):
            if shape.is_text:
                self.texts[keys] = node
            for reference in _in_leaf(keys, node, shape):
                self._by_keys[keys].append(reference)
                self._by_node[reference.node].append(reference)
                for word in dict.fromkeys(reference.words):
                    self._by_word[word].append(reference)

    def to(self, name: str, path: str = "") -> list[Reference]:
        """Those that are this name or have it as a part, at or under `path`."""
        found = self._by_word.get(name.rpartition(".")[2], ())
        return [each for each in found if f".{name}." in f".{each.name}." and _is_under(each.keys, path)]

    def under(self, path: str = "") -> list[Reference]:
        return [each for keys, found in self._by_keys.items() if _is_under(keys, path) for each in found]

    def inside(self, node: Node, start: int = 0, end: int = 0) -> list[Reference]:
        """Those in a node, or in a range of a scalar's text."""
        found = [each for part in within(node) for each in self._by_node.get(part, ())]
        return [part for each in found if (part := each.cut(start, end)).name] if end else found

    def in_rules(self, name: str, path: str = "") -> bool:
        """Whether anything but an example uses the name."""
        return any(each.keys[0] != "examples" for each in self.to(name, path))


def references_in(node: Node, shape: Shape, keys: Keys) -> Iterator[Reference]:
    """For one part of a rulebook that is still being edited, and so has no index."""
    return (each for leaf in _leaves(node, shape, keys) for each in _in_leaf(*leaf))


def words_of(phrase: Scalar) -> Iterator[Scalar]:
    """Each word of an example's move or the like, with its own place."""
    for reference in _in_leaf((), phrase, UNKNOWN):
        start = reference.start + reference.name.startswith(".")
        for word in reference.words:
            yield Scalar(word, phrase.place_at(start, len(word)))
            start += len(word) + 1


def _is_under(keys: Keys, path: str) -> bool:
    return not path or ".".join((*keys, "")).startswith(f"{path}.")


def _leaves(node: Node, shape: Shape, keys: Keys) -> Iterator[tuple[Keys, Node, Shape]]:
    """Each scalar, each text, and each key that is a use, which has the path of its table."""
    if shape.is_short(node):
        shape = shape.child(shape.short_for) or UNKNOWN
    if isinstance(node, Scalar) or shape.is_text:
        yield keys, node, shape
    elif isinstance(node, Items):
        for item in node.items:
            yield from _leaves(item, shape.items or UNKNOWN, keys)
    else:
        if keys and keys[0] in KEYS_ARE_USES_FROM and len(keys) >= KEYS_ARE_USES_FROM[keys[0]]:
            yield from ((keys, Scalar(key, node.key_place(key)), UNKNOWN) for key in node.entries)
        for key, child in node.entries.items():
            yield from _leaves(child, shape.child(key) or UNKNOWN, (*keys, key))


def _in_leaf(keys: Keys, node: Node, shape: Shape) -> Iterator[Reference]:
    pattern = NAME_OR_COMMENT if shape.reads_as in ("script", "expression", "text") else NAME
    for form in entries_of(node).values() or [node]:
        if isinstance(form, Scalar):
            gaps = (gap.span(1) for gap in GAP.finditer(form.text) if gap[1])
            for start, end in gaps if shape.is_text else [(0, len(form.text))]:
                for found in pattern.finditer(form.text, start, end):
                    if found[1]:
                        yield Reference(found[1], form, found.start(), keys)
