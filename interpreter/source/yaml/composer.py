"""Builds nodes from YAML's events, and catches what YAML accepts but reads otherwise than it was meant.

It keeps its own stack: libyaml's composer recurses in C, where deep nesting would crash the process.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from ... import limits
from ...messages import Finding, Place, Source, shortened, suggestion
from ...messages.report import Report
from .flow_commas import rejoin_items, rejoin_pairs
from .nodes import Items, Node, Scalar, Table, items_of

if not yaml.__with_libyaml__:  # PyYAML's own parser reads some files otherwise
    raise ImportError(
        "PyYAML was built without libyaml; get a ready-made build with "
        "`pip install --force-reinstall --only-binary pyyaml pyyaml`"
    )

PROPERTIES = re.compile(r"[ \t]*+(?:[&!][^\s,\]}]*+[ \t]*+){0,2}+(?=[^#])")


def events(text: str) -> Iterator[Any]:
    return iter(yaml.CSafeLoader(text).get_event, None)


def too_deep(place: Place) -> Finding:
    message = f"lists and tables are nested deeper than the limit of {limits.NESTING}"
    return Finding(place, "too-deep", message, "look for brackets that are never closed")


@dataclass
class _Open:
    """A list or table whose end has not come yet."""

    event: Any
    place: Place
    nodes_before: int
    characters_before: int
    children: list[Node] = field(default_factory=list)
    height: int = 1


@dataclass(frozen=True)
class _Anchored:
    node: Node
    nodes: int
    characters: int
    height: int


class Composer:
    def __init__(self, source: Source, report: Report) -> None:
        self.source = source
        self.report = report
        self.anchors: dict[str, _Anchored] = {}
        self.characters = 0

    def compose(self, text: str) -> Node | None:
        """`text` is the source's, perhaps mended, line for line. Raises `yaml.YAMLError` if it is not YAML."""
        stack = [_Open(None, Place(self.source, 1, 1), 0, 0)]
        for event in events(text):
            kind = type(event)
            if kind is yaml.ScalarEvent:
                stack[-1].children.append(self._scalar(event))
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                place = self._place(event)
                if event.tag:
                    self._refuse_tag(place)
                self._check_depth(len(stack), place)
                stack.append(_Open(event, place, self.report.nodes, self.characters))
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                done = stack.pop()
                stack[-1].children.append(self._close(done, event))
                stack[-1].height = max(stack[-1].height, done.height + 1)
            elif kind is yaml.AliasEvent:
                self._alias(event, stack)
        documents = [node for node in stack[0].children if not (isinstance(node, Scalar) and node.blank)]
        if len(documents) > 1:
            line = documents[1].place.line
            while line > 1 and not self.source.line(line).startswith("---"):
                line -= 1
            message = "`---` starts a second document, but a file holds only one"
            self.report.add(Finding(Place(self.source, line, 1, 3), "second-document", message, "delete this line"))
            return None
        return documents[0] if documents else Table({}, stack[0].place)

    def _place(self, event: Any) -> Place:
        start, end = event.start_mark, event.end_mark
        stop = end.column if end.line == start.line else len(self.source.line(start.line + 1))
        return Place(self.source, start.line + 1, start.column + 1, stop - start.column or 1)

    def _scalar(self, event: Any) -> Scalar:
        place = self._place(event)
        text = event.value
        if event.tag:
            self._refuse_tag(place)
        if event.anchor or event.tag:
            place = self._past_properties(place, event.end_mark.line + 1)
        last_line = event.end_mark.line + 1
        node = Scalar(text, place, event.style or "", last_line if last_line > place.line else 0)
        self.characters += len(text)
        self._count(1, place)
        if event.anchor:
            self.anchors[event.anchor] = _Anchored(node, 1, len(text), 0)
        return node

    def _past_properties(self, place: Place, last_line: int) -> Place:
        column = place.column - 1
        for number in range(place.line, last_line + 1):
            line = self.source.line(number)
            if marks := PROPERTIES.match(line, column):
                start = marks.end() + 1
                end = place.column + place.length if number == place.line else len(line) + 1
                return Place(self.source, number, start, max(1, end - start))
            column = 0
        return place

    def _close(self, done: _Open, end: Any) -> Node:
        place, flow = done.place, done.event.flow_style
        if flow and end.end_mark.line + 1 == place.line:
            place = Place(self.source, place.line, place.column, end.end_mark.column + 1 - place.column)
        elif not flow and done.children and isinstance(end, yaml.MappingEndEvent):
            place = done.children[0].place
        node: Node
        if isinstance(end, yaml.SequenceEndEvent):
            node = Items(rejoin_items(done.children, self.report) if flow else done.children, place)
        else:
            pairs = list(zip(done.children[::2], done.children[1::2], strict=True))
            joined = rejoin_pairs(pairs, place, self.report) if flow else pairs
            node = joined if isinstance(joined, Scalar) else self._table(joined, place)
        self._count(1, place)
        if done.event.anchor:
            sizes = self.report.nodes - done.nodes_before, self.characters - done.characters_before
            self.anchors[done.event.anchor] = _Anchored(node, *sizes, done.height)
        return node

    def _table(self, pairs: list[tuple[Node, Node]], place: Place) -> Table:
        table = Table({}, place)
        merged: set[str] = set()
        for key, node in pairs:
            if not isinstance(key, Scalar):
                message = "a key must be a word, not a list or table"
                fix = "if this is text that starts with a bracket, put all of it in double quotes"
                self.report.add_garbled(Finding(key.place, "complex-key", message, fix))
            elif key.text == "<<" and not key.style:
                merged |= self._merge(table, node)
            elif key.text in table.entries and key.text not in merged:
                self._duplicate(table, key, node)
            else:
                merged.discard(key.text)
                table.entries[key.text] = node
                table.key_places[key.text] = key.place
        return table

    def _merge(self, table: Table, node: Node) -> set[str]:
        taken = set()
        for other in items_of(node):
            if not isinstance(other, Table):
                fix = "write `<<: *name`, where `&name` marks a table further up"
                self.report.add(Finding(other.place, "bad-merge", "`<<` can only take over the keys of a table", fix))
                continue
            for key, child in other.entries.items():
                if key not in table.entries:
                    table.entries[key] = child
                    table.key_places[key] = other.key_place(key)
                    taken.add(key)
        return taken

    def _duplicate(self, table: Table, key: Scalar, node: Node) -> None:
        first = table.entries[key.text]
        fix = "keep one of them"
        if isinstance(first, Table) and isinstance(node, Table):
            fix = "gather what is under both in one place, or give this one another name"
            table.entries[key.text] = Table(
                node.entries | first.entries, first.place, node.key_places | first.key_places
            )
        related = ((table.key_places[key.text], "it is first written here"),)
        message = f"`{shortened(key.text)}` is written twice, and only one can count"
        self.report.add(Finding(key.place, "duplicate-key", message, fix, related=related), mended=True)

    def _alias(self, event: Any, stack: list[_Open]) -> None:
        place = self._place(event)
        anchored = self.anchors.get(event.anchor)
        if anchored is None:
            message = f"`*{event.anchor}` repeats what is marked `&{event.anchor}`, but nothing complete above it is"
            fix = suggestion(event.anchor, self.anchors) or "if this is text, put it in double quotes"
            self.report.add_garbled(Finding(place, "unknown-alias", message, fix))
            stack[-1].children.append(Scalar("", place))
            return
        self._check_depth(len(stack) - 1 + anchored.height, place)
        self.characters += anchored.characters
        self.report.aliased_characters += anchored.characters
        if self.report.aliased_characters > limits.ALIASED_CHARACTERS:
            message = f"aliases repeat more than the limit of {limits.ALIASED_CHARACTERS:,} characters"
            self.report.stop(Finding(place, "too-large", message, "use fewer aliases of aliases"))
        self._count(anchored.nodes, place)
        stack[-1].children.append(anchored.node)
        stack[-1].height = max(stack[-1].height, anchored.height + 1)

    def _count(self, nodes: int, place: Place) -> None:
        self.report.nodes += nodes
        if self.report.nodes > limits.NODES:
            message = f"with its aliases written out, the rulebook passes the limit of {limits.NODES:,} keys and values"
            self.report.stop(Finding(place, "too-large", message, "make it smaller, or use fewer aliases of aliases"))

    def _check_depth(self, depth: int, place: Place) -> None:
        if depth > limits.NESTING:
            self.report.stop(too_deep(place))

    def _refuse_tag(self, place: Place) -> None:
        rest = self.source.line(place.line)[place.column - 1 : place.column + 200]
        if rest.startswith("!="):
            fix = "say what is compared, as in `amount != 2`"
        elif rest.startswith("!!"):
            fix = "leave the tag out: the key decides what a value is"
        else:
            fix = f"for the opposite, write `not {shortened(rest.lstrip('! '))}`; for text, use double quotes"
        message = "YAML takes a `!` at the start of a value for a tag, and drops it"
        self.report.add_garbled(Finding(Place(self.source, place.line, place.column), "tag", message, fix))
