"""Reads and writes the cells of a CSV file."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from ...messages.findings import Address
from .grid import ID, Written, header_word, refusal
from .guards import LOST_LETTERS, MISREAD, guarded

DELIMITERS = ",;\t"
TITLE_ROWS = 100


def csv_cells(name: str, data: bytes) -> Iterator[Written]:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise refusal(name, Address(), "encoding.csv") from None
    if "\0" in text:
        raise refusal(name, Address(), "encoding.csv")
    header_row, width, delimiter = min(_headers(text), default=(0, 0, ","))
    number, is_ascii = 0, text.isascii()
    try:
        for number, row in enumerate(_rows(text, delimiter, strict=True), 1):
            if number > header_row > 0 and "".join(row[width:]).strip():
                raise refusal(name, Address(row=number), "sheet.long-row")
            for column, cell in enumerate(row, 1):
                if cell:
                    yield Written(Address("", number, column), cell, _doubt(cell.strip(), is_ascii))
    except csv.Error:
        raise refusal(name, Address(row=number + 1), "sheet.quotes", limit=csv.field_size_limit()) from None


def csv_bytes(rows: Sequence[list[str | None]]) -> bytes:
    """Excel needs the byte-order mark, and a quote right after it confuses programs that do not know it."""
    text = io.StringIO()
    header, *entries = ([each if each is None else guarded(each) for each in row] for row in rows)
    csv.writer(text).writerow(header)
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(entries)  # A spreadsheet may also split at semicolons.
    return text.getvalue().encode("utf-8-sig")


def _rows(text: str, delimiter: str, *, strict: bool) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True, strict=strict)


def _headers(text: str) -> Iterator[tuple[int, int, str]]:
    """The number and width of the header row, for each delimiter that gives one."""
    for delimiter in DELIMITERS:
        with suppress(csv.Error):
            for number, row in enumerate(islice(_rows(text, delimiter, strict=False), TITLE_ROWS), 1):
                if ID in map(header_word, filter(None, row)):
                    yield number, len(row), delimiter
                    break


def _doubt(cell: str, is_ascii: bool) -> str:
    if is_ascii and LOST_LETTERS in cell:
        return "lost-letters"
    return next((cause for cause, pattern in MISREAD.items() if pattern.fullmatch(cell)), "")
