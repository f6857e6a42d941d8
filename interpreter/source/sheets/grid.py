"""The cells of a spreadsheet file, each with a place that findings can name."""

from __future__ import annotations

import codecs
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ... import limits
from ...messages import Place, RulebookError, Source, error
from ...messages.findings import LINE_BREAK, Address
from ..files import tidy
from .guards import MISREAD, unguarded

CELLS = 50_000  # that are not empty, in one file
COLUMNS = 500
MISREAD_MARK = codecs.BOM_UTF8.decode("latin-1")
ID, SECTION, WHOLE_SECTION = "id", "section", "whole section"  # the headers that are not keys of an entry


class Written(NamedTuple):
    """A cell as a file has it. `doubt` is why it may not be what was typed: the end of a message's id."""

    address: Address
    text: str
    doubt: str = ""


class Cell(NamedTuple):
    text: str
    place: Place
    doubt: str
    is_guarded: bool


@dataclass
class Tab:
    """`rows` are those under the header, and rows and columns go by their numbers. Empty ones are left out."""

    name: str
    place: Place
    header: dict[int, Cell] = field(default_factory=dict)
    rows: dict[int, dict[int, Cell]] = field(default_factory=dict)


@dataclass
class Sheet:
    source: Source
    tabs: list[Tab]
    size: int  # in bytes, unpacked


def header_word(text: str) -> str:
    return " ".join(text.casefold().replace("_", " ").split())


def place_outside(source: Source, address: Address) -> Place:
    """Of what has no text: an empty cell, a row that is not there, or a whole tab."""
    source.addresses.append(address)
    return Place(source, len(source.addresses), 1)


def refusal(name: str, address: Address, id_: str, /, **arguments: Any) -> RulebookError:
    return RulebookError([error(place_outside(Source(name, ""), address), id_, **arguments)])


def laid_out(name: str, written: Iterable[Written], size: int, is_shipped: bool) -> Sheet:
    """The header of a tab is its first row that has `id`. What stands above that is a title."""
    cells = _within_limits(name, written)
    if cells and cells[0].text.startswith(MISREAD_MARK):
        raise refusal(name, cells[0].address, "encoding.misread")
    header_rows: dict[str, int] = {}
    for each in cells:
        if header_word(each.text) == ID:
            header_rows.setdefault(each.address.tab, each.address.row)
    texts = [unguarded(each.text) for each in cells]
    source = Source(name, "\n".join(texts), is_shipped)
    tabs: dict[str, Tab] = {}
    for (address, as_written, doubt), text in zip(cells, texts, strict=True):
        tab = tabs.get(address.tab) or tabs.setdefault(address.tab, Tab(address.tab, Place(source, 1, 1)))
        lines, is_guarded = LINE_BREAK.split(text), text != as_written
        place = Place(source, len(source.addresses) + 1, 1, len(lines[0]) or 1)
        above = tab.header.get(address.column)
        source.addresses.extend([address._replace(header=above.text) if above else address] * len(lines))
        cell = Cell(text, place, "" if is_guarded and doubt in MISREAD else doubt, is_guarded)
        if address.row == header_rows.get(address.tab):
            tab.header[address.column] = cell
        elif tab.header:
            tab.rows.setdefault(address.row, {})[address.column] = cell
    for tab in tabs.values():
        tab.place = place_outside(source, Address(tab.name))
    return Sheet(source, list(tabs.values()), size)


def _within_limits(name: str, written: Iterable[Written]) -> list[Written]:
    cells, characters = [], 0
    for each in written:
        characters += len(each.text)
        if (text := tidy(each.text).strip()) or each.doubt:
            cells.append(each._replace(text=text))
            if each.address.column > COLUMNS:
                raise refusal(name, each.address, "too-large.columns", limit=COLUMNS)
        if len(cells) > CELLS or characters > limits.FILE_BYTES:
            raise refusal(name, each.address, "too-large.cells", cells=CELLS, characters=limits.FILE_BYTES)
    return cells
