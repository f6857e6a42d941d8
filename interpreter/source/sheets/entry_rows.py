"""Reads the rows of spreadsheets as entries of a rulebook."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from ...messages import Finding, Message, Place, did_you_mean, error, nearest, shortened, warning
from ...messages.findings import Address
from ...messages.report import Report
from ..references import Keys
from ..schema.kind_sections import outline, sections
from ..schema.scalars import misfit
from ..schema.shapes import Shape, shape_of
from ..yaml.nodes import Node, Scalar, Table, entries_of, within
from .cell_values import doubt_about, node_in
from .grid import ID, SECTION, WHOLE_SECTION, Cell, Sheet, Tab, header_word, place_outside
from .headers import Columns, Spellings, is_note
from .unknown_headers import UnknownHeaders

LETTER = r"[^\W\d]"
SLIPS_SOUGHT = 200  # rows, since each is held against every id
Refuse = Callable[[Finding], None]  # reports an error after which the rulebook is incomplete


@dataclass
class Row:
    """`place` is that of its id. If it `is_whole`, the sheet lists all of its section, and empty cells count."""

    id: str
    place: Place
    tab: Tab
    columns: Columns
    section: str = ""
    states_section: bool = False
    values: dict[Keys, Node] = field(default_factory=dict)

    @property
    def is_whole(self) -> bool:
        return WHOLE_SECTION in self.columns.reserved

    @property
    def is_plainly_new(self) -> bool:
        heads = {keys[0] for keys in self.values}
        return "like" in heads or (self.states_section and "name" in heads)

    def empty_cell(self, column: int) -> Place:
        assert self.place.address
        address = self.place.address._replace(column=column, header=self.tab.header[column].text)
        return place_outside(self.place.source, address)


def rows_in(sheets: Sequence[Sheet], root: Table, report: Report, refuse: Refuse) -> list[Row]:
    """`root` is the rulebook so far, which knows the kinds."""
    reader = _Reader(sheets, root, report, refuse)
    rows: dict[tuple[str, str], Row] = {}
    for sheet in sheets:
        tabs = [tab for tab in sheet.tabs if not is_note(tab.name) or header_word(tab.name) in reader.sections]
        if not any(tab.header for tab in tabs):
            refuse(error(place_outside(sheet.source, Address()), "sheet.no-id-column"))
            continue
        for tab in tabs:
            for row in reader.rows(tab):
                if (first := rows.setdefault((row.section, row.id), row)) is not row:
                    related = [(first.place, Message("source.first-written-here"))]
                    refuse(error(row.place, "duplicate-key.row", id=row.id, related=related))
    for slip in reader.slips(rows.values()):
        report.add(slip)
    return list(rows.values())


class _Reader:
    def __init__(self, sheets: Sequence[Sheet], root: Table, report: Report, refuse: Refuse) -> None:
        self.root, self.report, self.refuse = root, report, refuse
        self.of_kinds = sections(root)
        self.homes = [*self.of_kinds, "templates", "hooks"]
        self.sections = {header_word(kind): section for section, kind in self.of_kinds.items()}
        self.sections |= {header_word(home): home for home in self.homes}
        self.homes_by_id = {id_: home for home in self.homes for id_ in entries_of(root, home)}
        self.homes_by_parent: dict[str, set[str]] = {}
        for home in self.of_kinds:
            for entry in entries_of(root, home).values():
                if isinstance(like := entries_of(entry).get("like"), Scalar):
                    self.homes_by_parent.setdefault(like.text, set()).add(home)
        tabs = [tab for sheet in sheets for tab in sheet.tabs]
        texts = (cell.text for tab in tabs for row in tab.rows.values() for cell in row.values())
        keys = {key for node in within(root) for key in entries_of(node)}
        self.spellings = Spellings(keys, set(re.findall(r"\w+", "\n".join(texts))))
        self.entry = _entry_shape(root, [name for tab in tabs for name in self._attributes_declared(tab)])

    def _attributes_declared(self, tab: Tab) -> Iterator[str]:
        for number, header in tab.header.items():
            head, _, rest = header.text.partition(".")
            if header_word(head) == "has" and rest:
                yield self.spellings.of(rest.partition(".")[0].strip(), head != "has")
            elif header_word(head) == "has":
                for row in tab.rows.values():
                    yield from re.findall(r"(\w+)\"?:", row[number].text) if number in row else ()

    def rows(self, tab: Tab) -> list[Row]:
        if not tab.header:
            self.report.add(warning(tab.place, "sheet.unread-tab"))
            return []
        columns = Columns(tab, self.entry, self.spellings)
        self._tell(columns.findings)
        rows = []
        for cells in tab.rows.values():
            if isinstance(read := self._row(tab, columns, cells), Finding):
                self.refuse(read)
            elif read:
                rows.append(read)
        for row in rows:
            row.section = row.section or self._evident_section(row)
        among = {row.section for row in rows if row.section in self.of_kinds} or set(self.of_kinds)
        for row in rows:
            if not row.section and len(among) == 1:
                (row.section,) = among
            elif not row.section:
                self.refuse(error(row.place, "sheet.no-section", id=row.id, sections=", ".join(self.homes)))
                break
        if columns.unknown:
            named = (self.sections.get(word) for word in header_word(tab.name).split())
            homes = dict.fromkeys(filter(None, [*(row.section for row in rows), *named])) or self.of_kinds
            self._tell(UnknownHeaders(tab, columns, self.root, homes).findings())
        return [row for row in rows if row.section]

    def _tell(self, findings: Iterable[Finding]) -> None:
        for finding in findings:
            (self.refuse if finding.severity == "error" else self.report.add)(finding)

    def slips(self, rows: Collection[Row]) -> Iterator[Finding]:
        """A misspelt id would make a new entry. A row that has `like`, or a section and a name, is meant as one."""
        listed = {row.id for row in rows}
        unlisted = {home: [id_ for id_ in entries_of(self.root, home) if id_ not in listed] for home in self.homes}
        new = (row for row in rows if row.id not in self.homes_by_id and not row.is_plainly_new)
        for row in islice(new, SLIPS_SOUGHT):
            if meant := nearest(row.id, unlisted[row.section]):
                yield warning(row.place, "sheet.nearly-an-entry", id=row.id, name=meant)

    def _row(self, tab: Tab, columns: Columns, cells: dict[int, Cell]) -> Row | Finding | None:
        """None for a row of notes, or a header that is repeated."""
        keyed = {number: cell for number, cell in cells.items() if number in columns.keyed}
        named = cells.get(columns.reserved[ID])
        if named is None:
            return error(next(iter(keyed.values())).place, "sheet.no-id") if keyed else None
        if doubt := doubt_about(named):
            return doubt
        if named.text.startswith("#") or _texts(cells) == _texts(tab.header):
            return None
        if header_word(named.text) == ID and any(columns.column_headed(cell.text) for cell in keyed.values()):
            return error(named.place, "sheet.second-header")
        section, _, id_ = named.text.rpartition(".")
        if id_ not in self.homes_by_id and id_.lower() in self.homes_by_id:
            id_ = id_.lower()  # Spreadsheets capitalise what is typed.
        told = cells.get(columns.reserved.get(SECTION) or columns.reserved.get(WHOLE_SECTION, 0))
        told = named._replace(text=section) if section else told
        only_numbers = all(
            columns.keyed[at].keys[0] != "name" and not re.search(LETTER, keyed[at].text) for at in keyed
        )
        if only_numbers and not (told and told.text) and id_ not in self.homes_by_id and columns.has_names:
            return error(named.place, "sheet.lone-id", id=shortened(named.text))
        if wrong := misfit(Scalar(id_, named.place), shape_of("rulebook", "id"), ID) or (told and doubt_about(told)):
            return wrong
        row = Row(id_, named.place, tab, columns, states_section=bool(told))
        if told:
            row.section = told.text if told.text in self.homes else self.sections.get(header_word(told.text), "")
            if not row.section:
                fix = did_you_mean(told.text, self.homes)
                return error(told.place, "sheet.unknown-section", name=shortened(told.text), fix=fix)
        for number, cell in keyed.items():
            keys, shape, language = columns.keyed[number]
            if isinstance(node := node_in(cell, shape, language, self.report), Finding):
                if cell.doubt == "lost-letters":  # and so are those of all the other rows
                    self.report.stop(node)
                self.refuse(node)
            elif node is not None:
                row.values[keys] = node
        return row

    def _evident_section(self, row: Row) -> str:
        """That of the entry itself, the one that its tab or file is named for, or that of the entries like it."""
        like = node.text if isinstance(node := row.values.get(("like",)), Scalar) else ""
        alike = {self.homes_by_id.get(like), *self.homes_by_parent.get(like, ())} & self.of_kinds.keys()
        named = (self.sections.get(header_word(each)) for each in (row.tab.name, Path(row.place.source.name).stem))
        return next(filter(None, (self.homes_by_id.get(row.id), *named, alike.pop() if len(alike) == 1 else "")), "")


def _entry_shape(root: Table, attributes: list[str]) -> Shape:
    """With the attributes of every kind. Whether one suits its row is for the schema to say."""
    template = outline(root).keys["templates"].others
    assert template
    return replace(template, keys=dict.fromkeys(attributes, shape_of("rulebook", "data")) | template.keys)


def _texts(cells: dict[int, Cell]) -> list[str]:
    return [cell.text for cell in cells.values()]
