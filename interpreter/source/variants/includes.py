"""Opens a rulebook or variant together with the files that it includes."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from ... import limits
from ...messages import Finding, Message, Place, RulebookError, Source, error, nearest
from ...messages.report import Report
from ..files import SHEET_SUFFIXES, Unsaved, load, locate_included, real
from ..schema.conformance import Checker
from ..schema.scalars import cramped_pair
from ..schema.shapes import Shape, shape_of
from ..yaml.nodes import Node, Scalar, Table, items_of
from ..yaml.yaml_parser import parse
from .edits import Verb
from .shipped_parses import parsed_before

if TYPE_CHECKING:
    from ..sheets.grid import Sheet

VERBS: tuple[Verb, ...] = ("remove", "change", "add")
HOW_TO_START = Message("hint.how-files-start")


def is_variant(table: Table) -> bool:
    if any(key in table.entries for key in ("extends", *VERBS)):
        return True
    return "players" not in table.entries and any(nearest(key, ["extends"]) for key in table.entries)


class Gatherer:
    """`complete` turns false once a file could not be read: checks of the whole would then only mislead."""

    def __init__(self, report: Report, unsaved: Unsaved) -> None:
        self.report = report
        self.unsaved = unsaved
        self.complete = True
        self.sources: list[Source] = []
        self.size = 0
        self._sheets: list[Sheet] = []

    def refuse(self, *findings: Finding) -> None:
        self.complete = False
        for finding in findings:
            self.report.add(finding)

    def open(self, path: Path, place: Place) -> Table | None:
        try:
            source = load(path, place, self.unsaved)
        except RulebookError as refusal:
            self.refuse(*refusal.findings)
            return None
        self._count(source, len(source.text.encode()), place)
        node = (source.shipped and parsed_before(source, self.report)) or parse(source, self.report)
        if isinstance(node, Table):
            return node
        self.complete = False
        if node is not None:
            finding = error(node.place, "wrong-form.file", fix=HOW_TO_START)
            self.refuse((isinstance(node, Scalar) and cramped_pair(node, shape_of("variant"))) or finding)
        return None

    def _count(self, source: Source, size: int, place: Place) -> None:
        self.sources.append(source)
        self.size += size
        if len(self.sources) > limits.FILES or self.size > limits.TOTAL_BYTES:
            self.report.stop(error(place, "too-large.all-files", files=limits.FILES, size=limits.TOTAL_BYTES))

    def _open_sheet(self, path: Path, place: Place) -> None:
        from ..sheets.sheet_files import open_sheet

        try:
            sheet = open_sheet(path, place, self.unsaved)
        except RulebookError as refusal:
            self.report.stop(*refusal.findings)  # at once: refusing a workbook may have taken a while
        self._count(sheet.source, sheet.size, place)
        self._sheets.append(sheet)

    def take_sheets(self) -> list[Sheet]:
        """Those that `parts` has come across. They can be understood only when the kinds are known."""
        sheets, self._sheets = self._sheets, []
        return sheets

    def parts(self, path: Path, table: Table, seen: dict[Path, Place] | None = None) -> Iterator[Table]:
        """The file and then all the YAML that it includes, each without its `include`."""
        seen = seen or {real(path): table.place}
        yield table.without("include")
        for name in self.names(table, "include"):
            try:
                other = locate_included(name.text, path.parent, name.place, self.unsaved)
            except RulebookError as refusal:
                self.refuse(*refusal.findings)
                continue
            if real(other) in seen:
                related = [(seen[real(other)], Message("source.first-included-here"))]
                self.report.add(error(name.place, "included-twice.file", name=name.text, related=related), mended=True)
                continue
            seen[real(other)] = name.place
            if other.suffix.lower() in SHEET_SUFFIXES:
                self._open_sheet(other, name.place)
            elif (part := self.open(other, name.place)) is not None:
                yield from self.parts(other, part, seen)

    def names(self, table: Table, key: str) -> list[Scalar]:
        """The files that `include` or `extends` lists."""
        if key not in table.entries:
            return []
        alone = Table({key: table.entries[key]}, table.place, table.key_places)
        before = len(self.report.findings)
        checked = Checker(self.report).check(alone, Shape(keys={key: shape_of("rulebook", "files")}))
        self.complete &= len(self.report.findings) == before
        return [name for name in items_of(checked.entries.get(key)) if isinstance(name, Scalar)]

    def rulebook(self, path: Path, table: Table) -> Table:
        root, *parts = self.parts(path, table)
        for part in parts:
            if is_variant(part):
                self.refuse(error(part.place, "included-variant.in-rulebook"))
            else:
                root = self._merged(root, part.without("format") if "format" in root.entries else part, ())
        if (sheets := self.take_sheets()) and self.complete:
            from .sheet_edits import with_sheets

            root = with_sheets(root, sheets, self.report, self.refuse)
        return root

    def _merged(self, table: Table, part: Table, path: tuple[str, ...]) -> Table:
        entries, places = dict(table.entries), dict(table.key_places)
        for key, node in part.entries.items():
            first = entries.get(key)
            if first is None or _is_blank(first):
                entries[key], places[key] = node, part.key_place(key)
            elif isinstance(first, Table) and isinstance(node, Table) and _is_section((*path, key)):
                entries[key] = self._merged(first, node, (*path, key))
            elif not _is_blank(node):
                dotted, related = ".".join((*path, key)), [(table.key_place(key), Message("source.first-written-here"))]
                finding = error(part.key_place(key), "duplicate-key.in-two-files", path=dotted, related=related)
                self.report.add(finding, mended=True)
        return Table(entries, table.place, places)


def _is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and node.blank


def _is_section(path: tuple[str, ...]) -> bool:
    if len(path) == 1:
        return path[0] not in ("name", "text")
    return (len(path) == 2 and path[0] in ("advice", "display")) or (len(path) == 3 and path[:2] == ("advice", "rate"))
