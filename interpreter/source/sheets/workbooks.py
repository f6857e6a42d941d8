"""Reads and writes the cells of an .xlsx workbook.

`openpyxl.load_workbook` makes a cell for every square of a merged range, however large, and in its read-only mode tells
of no such ranges. So its readers are called one by one.
"""

from __future__ import annotations

import io
import re
import warnings
from collections.abc import Iterator, Mapping
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.styles.numbers import is_date_format
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.worksheet.worksheet import Worksheet

from ... import limits
from ...messages import Message, RulebookError
from ...messages.catalogue import WordedError
from ...messages.findings import Address
from .grid import CELLS, Written, refusal
from .guards import INTEGER, guarded

TAGS = 300_000  # of XML, in all parts
SLOW_TAGS = 30_000  # of styles and merged cells, each of which takes many times as long as a cell
CELL_CHARACTERS = 32_767  # Excel's limits
TAB_CHARACTERS = 31
WIDEST_COLUMN = 48
SHOWN_LINES = 6


def unpacked(name: str, data: bytes) -> dict[str, bytes]:
    """The XML parts. Reading stops at the limit, whatever sizes the archive claims."""
    parts, room = {}, limits.TOTAL_BYTES
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            for member in archive.infolist():
                if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others unpack all at once
                    raise BadZipFile
                if member.filename.endswith((".xml", ".rels")) and room >= 0:
                    with archive.open(member) as part:
                        parts[member.filename] = part.read(room + 1)
                    room -= len(parts[member.filename])
    except Exception:  # zipfile and zlib have no one class for a damaged file
        raise refusal(name, Address(), "sheet.not-a-workbook") from None
    tags, merged = (sum(part.count(sign) for part in parts.values()) for sign in (b"<", b"mergeCell"))
    if room < 0 or tags > TAGS or merged + parts.get("xl/styles.xml", b"").count(b"<") > SLOW_TAGS:
        raise refusal(name, Address(), "too-large.workbook", size=limits.TOTAL_BYTES, tags=TAGS)
    return parts


def workbook_cells(name: str, parts: Mapping[str, bytes]) -> list[Written]:
    plain = io.BytesIO()
    with ZipFile(plain, "w") as archive:
        for path, part in parts.items():
            archive.writestr(path, part)
    try:
        with warnings.catch_warnings(action="ignore"):  # of features that it would not write back
            return list(_cells(name, ExcelReader(plain, keep_links=False)))
    except RulebookError:
        raise
    except Exception:  # nor has openpyxl
        raise refusal(name, Address(), "sheet.not-a-workbook") from None


class _Parser(WorkSheetParser):
    def parse_cell(self, element: Any) -> dict[str, Any]:
        return {**super().parse_cell(element), "has_formula": element.find(FORMULA_TAG) is not None}


def _cells(name: str, reader: Any) -> Iterator[Written]:
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    apply_stylesheet(reader.archive, reader.wb)
    styled, merged_cells = Worksheet(reader.wb), 0
    for path, tab in {link.target: tab.name for tab, link in reader.parser.find_sheets()}.items():
        parser = _Parser(reader.archive.open(path), reader.shared_strings, data_only=True)
        found = {}
        for _, row in parser.parse():
            for cell in row:
                has_formula = cell.pop("has_formula")
                if cell["value"] is not None:
                    found[cell["row"], cell["column"]] = _shown(ReadOnlyCell(styled, **cell))
                elif has_formula and cell["data_type"] != "str":
                    found[cell["row"], cell["column"]] = "", "uncalculated"
        for area in parser.merged_cells.mergeCell if parser.merged_cells else ():
            if (first := (area.min_row, area.min_col)) in found:
                if (merged_cells := merged_cells + area.size["rows"] * area.size["columns"]) > CELLS:
                    raise refusal(name, Address(tab, *first), "cell.merged")
                found |= {at: ("", "merged") for at in area.cells if at != first}
        yield from (Written(Address(tab, *at), *found[at]) for at in sorted(found))


def _shown(cell: ReadOnlyCell) -> tuple[str, str]:
    """The text of a cell, and any doubt about it."""
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper(), ""
    if isinstance(value, str):
        return value.replace("_x000D_", "\r"), "error" if cell.data_type == "e" else ""
    if not isinstance(value, int | float) or is_date_format(style := cell.number_format):
        return "", "date"
    text = f"{value:.15g}"  # as many digits as spreadsheets keep, so that 0.1 * 30 is 3
    if re.search(r"[%/]|[Ee][-+]", re.sub(r'"[^"]*"|\[[^]]*]|\\.', "", style)) or "e" in text:
        return text, "converted"
    return text, "" if style.lower() in ("general", "0", "@") else "formatted"


def workbook_bytes(tabs: Mapping[str, list[list[str | None]]]) -> bytes:
    """The first row of each tab is its header. Raises WordedError for a text that no workbook can hold."""
    book = Workbook()
    book.remove(book.worksheets[0])
    for name, rows in tabs.items():
        _fill(book.create_sheet(name[:TAB_CHARACTERS]), rows)
    book.save(file := io.BytesIO())
    return file.getvalue()


def _fill(tab: Worksheet, rows: list[list[str | None]]) -> None:
    wrapped, heights = Alignment(wrap_text=True, vertical="top"), [1] * len(rows)
    for column, texts in enumerate(zip(*rows, strict=True), 1):
        lines = [(text or "").split("\n") for text in texts]
        width = min(WIDEST_COLUMN, max(_width(line) for each in lines for line in each) + 3)
        # In a column of text, what is typed later stays as it is typed.
        style = "General" if all(INTEGER.fullmatch(text) for text in texts[1:] if text is not None) else "@"
        whole = tab.column_dimensions[get_column_letter(column)]
        whole.width, whole.number_format, whole.alignment = width, style, wrapped
        for row, text in enumerate(texts):
            cell = tab.cell(row + 1, column)
            cell.number_format, cell.alignment = style, wrapped
            heights[row] = max(heights[row], sum(_width(line) // width + 1 for line in lines[row]))
            if text is None:
                continue
            if len(text) >= CELL_CHARACTERS or ILLEGAL_CHARACTERS_RE.search(text):
                raise WordedError(Message("sheet.unwritable", id=rows[row][0], key=texts[0], limit=CELL_CHARACTERS))
            if style == "General" and row:
                cell.value = int(text)
            else:
                cell.value = guarded(text, is_typed=True)
                cell.data_type = "s"  # openpyxl has taken `=...` for a formula
    for row, height in enumerate(heights, 1):
        tab.row_dimensions[row].height = 15 * min(height, SHOWN_LINES) + 2
    for header in tab[1]:
        header.font, header.fill = Font(bold=True), PatternFill("solid", fgColor="E8E8E8")
    tab.freeze_panes = "B2"


def _width(line: str) -> int:
    return sum(1 if char.isascii() else 2 for char in line)
