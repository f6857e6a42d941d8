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
from ...messages import Finding, Message, Place, Source, did_you_mean, error, shortened
from ...messages.report import Report
from .flow_commas import rejoin_items, rejoin_pairs
from .nodes import Items, Node, Scalar, Table, items_of

if not yaml.__with_libyaml__:  # PyYAML's own parser reads some files otherwise
    raise ImportError(Message("source.no-libyaml"))

PROPERTIES = re.compile(r"[ \t]*+(?:[&!][^\s,\]}]*+[ \t]*+){0,2}+(?=[^#])")


def events(text: str) -> Iterator[Any]:
    return iter(yaml.CSafeLoader(text).get_event, None)


def too_deep(place: Place) -> Finding:
    return error(place, "too-deep.nesting", limit=limits.NESTING)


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
            self.report.add(error(Place(self.source, line, 1, 3), "second-document.dashes"))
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
                self.report.add_garbled(error(key.place, "complex-key.not-a-word"))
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
                self.report.add(error(other.place, "bad-merge.not-a-table"))
                continue
            for key, child in other.entries.items():
                if key not in table.entries:
                    table.entries[key] = child
                    table.key_places[key] = other.key_place(key)
                    taken.add(key)
        return taken

    def _duplicate(self, table: Table, key: Scalar, node: Node) -> None:
        first = table.entries[key.text]
        fix = None
        if isinstance(first, Table) and isinstance(node, Table):
            fix = Message("hint.gather-both-tables")
            places = node.key_places | first.key_places
            table.entries[key.text] = Table(node.entries | first.entries, first.place, places)
        related = [(table.key_places[key.text], Message("source.first-written-here"))]
        finding = error(key.place, "duplicate-key.in-table", key=shortened(key.text), fix=fix, related=related)
        self.report.add(finding, mended=True)

    def _alias(self, event: Any, stack: list[_Open]) -> None:
        place = self._place(event)
        anchored = self.anchors.get(event.anchor)
        if anchored is None:
            fix = did_you_mean(event.anchor, self.anchors)
            self.report.add_garbled(error(place, "unknown-alias.unmarked", name=event.anchor, fix=fix))
            stack[-1].children.append(Scalar("", place))
            return
        self._check_depth(len(stack) - 1 + anchored.height, place)
        self.characters += anchored.characters
        self.report.aliased_characters += anchored.characters
        if self.report.aliased_characters > limits.ALIASED_CHARACTERS:
            self.report.stop(error(place, "too-large.aliases", limit=limits.ALIASED_CHARACTERS))
        self._count(anchored.nodes, place)
        stack[-1].children.append(anchored.node)
        stack[-1].height = max(stack[-1].height, anchored.height + 1)

    def _count(self, nodes: int, place: Place) -> None:
        self.report.nodes += nodes
        if self.report.nodes > limits.NODES:
            self.report.stop(error(place, "too-large.nodes", limit=limits.NODES))

    def _check_depth(self, depth: int, place: Place) -> None:
        if depth > limits.NESTING:
            self.report.stop(too_deep(place))

    def _refuse_tag(self, place: Place) -> None:
        rest = self.source.line(place.line)[place.column - 1 : place.column + 200]
        fix = Message("hint.not-for-opposite", text=shortened(rest.lstrip("! ")))
        if rest.startswith("!="):
            fix = Message("hint.say-what-is-compared", comparison="!= 2")
        elif rest.startswith("!!"):
            fix = Message("hint.leave-tag-out")
        self.report.add_garbled(error(Place(self.source, place.line, place.column), "tag.dropped", fix=fix))
