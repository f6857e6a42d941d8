"""Opens an included spreadsheet."""

from pathlib import Path

from ...messages import Place
from ..files import SHEET_SUFFIXES, Unsaved, contents, is_shipped
from .csv_files import csv_cells
from .grid import Sheet, laid_out


def open_sheet(path: Path, place: Place, unsaved: Unsaved) -> Sheet:
    """`place` is where it was asked for. Raises RulebookError, with one finding."""
    name, data = str(path), contents(path, SHEET_SUFFIXES, place, unsaved)
    if path.suffix.lower() != ".xlsx":
        return laid_out(name, csv_cells(name, data), len(data), is_shipped(path))
    from .workbooks import unpacked, workbook_cells  # openpyxl is slow to import

    parts = unpacked(name, data)
    return laid_out(name, workbook_cells(name, parts), sum(map(len, parts.values())), is_shipped(path))
