"""Turns a cell into a node. Its column's shape decides whether it is text, a number, a list or YAML."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from ... import limits
from ...messages import ENGLISH, Finding, Place, RulebookError, Source, error, shortened
from ...messages.findings import LINE_BREAK
from ...messages.report import Report
from ..schema.shapes import Shape
from ..yaml.nodes import Items, Node, Scalar, Table
from ..yaml.yaml_parser import parse
from .grid import Cell

FIRST_KEY = re.compile(r'([\w ]+|"[^"\n]*"):(?:\s|$)')
BY_LANGUAGE = re.compile(r"\{\s*(?:en|ko): |(?:en|ko): .*\n(?:en|ko): ")
WHOLE_DECIMAL = re.compile(r"(-?[0-9]+)[.,]00?")
GROUPED = re.compile(r"-?[0-9]+,[0-9]+|-?[0-9]{1,3}(?:[.,][0-9]{3})+")
CODE = ("script", "expression")


class CellText(Scalar):
    """It stands in its source just as it reads."""

    def place_at(self, offset: int, length: int = 1) -> Place:
        *above, before = LINE_BREAK.split(self.text[: max(0, offset)])
        column = len(before) + (1 if above else self.place.column)
        return Place(self.place.source, self.place.line + len(above), column, max(1, length))


def is_yaml(text: str, shape: Shape) -> bool:
    key = FIRST_KEY.match(text)
    if shape.reads_as == "text":
        return bool(key and key[1] in shape.keys) or (shape.takes_table and bool(BY_LANGUAGE.match(text)))
    if shape.items and (text.startswith(("- ", "-\n")) or (text.startswith("[") and shape.reads_as not in CODE)):
        return True
    has_key = key is not None and not (shape.reads_as in CODE and " " in key[1])  # `if ready:` starts a script
    return shape.takes_table and (has_key or text.startswith("{"))


def doubt_about(cell: Cell, *, is_wording: bool = False, is_foreign: bool = False) -> Finding | None:
    """If a spreadsheet seems to have changed it."""
    is_harmless = {"": True, "formatted": not is_wording, "lost-letters": cell.is_guarded or not is_foreign}
    return None if is_harmless.get(cell.doubt) else error(cell.place, f"cell.{cell.doubt}")


def node_in(cell: Cell, shape: Shape, language: str, report: Report) -> Node | Finding | None:
    """`language` is that of a text's column. Mistakes in YAML go to the report, and may leave None."""
    if doubt := doubt_about(cell, is_wording=shape.reads_as == "text", is_foreign=language not in ("", ENGLISH)):
        return doubt
    if is_yaml(text := cell.text, shape):
        return _parsed(cell, report)
    whole = CellText(text, cell.place, "|")
    if shape.reads_as in ("text", *CODE):
        return whole
    if (decimal := WHOLE_DECIMAL.fullmatch(text)) and not (shape.items and "," in text):
        return replace(whole, text=decimal[1])
    if GROUPED.fullmatch(text):
        return error(cell.place, "cell.ambiguous-number", text=shortened(text))
    is_count = whole.number is not None or text == "cells" or re.fullmatch(r"[-+][0-9]+|[0-9]*\.[0-9]+", text)
    if shape.items and ("," in text or (shape.reads_as == "copies" and not is_count)):
        words: list[Node] = list(islice(_words(cell), limits.NODES + 1 - report.nodes))
        report.nodes += len(words)
        if report.nodes > limits.NODES:
            report.stop(error(cell.place, "too-large.nodes", limit=limits.NODES))
        return Items(words, cell.place)
    return whole


def _words(cell: Cell) -> Iterator[Scalar]:
    for number, line in enumerate(LINE_BREAK.split(cell.text), cell.place.line):
        for word in re.finditer(r"[^\s,]+", line):
            yield CellText(word[0], Place(cell.place.source, number, word.start() + 1, len(word[0])), "|")


def _parsed(cell: Cell, report: Report) -> Node | None:
    def moved(place: Place) -> Place:
        line = min(place.line, len(alone.lines))
        return replace(place, source=cell.place.source, line=cell.place.line + line - 1)

    def rehoused(node: Node) -> Node:
        if isinstance(node, Scalar):
            return replace(
                node, place=moved(node.place), last_line=node.last_line and node.last_line + cell.place.line - 1
            )
        if isinstance(node, Items):
            return Items(list(map(rehoused, node.items)), moved(node.place))
        entries = {key: rehoused(child) for key, child in node.entries.items()}
        return Table(entries, moved(node.place), {key: moved(place) for key, place in node.key_places.items()})

    alone = Source(cell.place.source.name, cell.text)
    own, stops = Report(nodes=report.nodes, aliased_characters=report.aliased_characters), False
    try:
        node = parse(alone, own)
        findings = own.findings
    except RulebookError as failure:
        node, findings, stops = None, list(failure.findings), True
    report.nodes, report.aliased_characters = own.nodes, own.aliased_characters
    for finding in findings:
        related = tuple((moved(place), remark) for place, remark in finding.related)
        report.add_garbled(replace(finding, place=moved(finding.place), related=related), mended=own.usable)
    if stops:
        report.stop()
    return node and rehoused(node)
