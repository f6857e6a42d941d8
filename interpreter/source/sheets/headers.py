"""Tells which key of an entry each column stands for."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import NamedTuple

from ... import limits
from ...messages import Finding, Message, error, warning
from ..language_codes import CODES, LANGUAGE, NOTE_HEADERS
from ..references import Keys
from ..schema.shapes import Shape
from .grid import ID, SECTION, WHOLE_SECTION, Cell, Tab, header_word

RESERVED = (ID, SECTION, WHOLE_SECTION)


class Column(NamedTuple):
    keys: Keys
    shape: Shape
    language: str  # if it is one form of a text


def header_for(keys: Keys) -> str:
    """A dot before it tells an attribute from the columns of the same name."""
    header = ".".join(keys)
    return f".{header}" if header_word(header) in RESERVED else header


def is_note(name: str) -> bool:
    return name.startswith("#") or bool(NOTE_HEADERS.fullmatch(name))


class Spellings:
    """Finds an id that a header has in other capitals: among the rulebook's keys, or else the words in the cells."""

    def __init__(self, keys: Collection[str], words: Collection[str]) -> None:
        self._exact = {*keys, *words}
        self._folded = _by_fold(words) | _by_fold(keys)

    def of(self, written: str, is_recased: bool) -> str:
        if written in self._exact and not is_recased:
            return written
        return self._folded.get(written.casefold(), written.lower() if is_recased else written)


def _by_fold(words: Iterable[str]) -> dict[str, str]:
    return {word.casefold(): word for word in sorted(words)}  # small letters sort last, and so win


class Columns:
    """Of one tab, by number. `reserved` has those for the id and the section, and `unknown` those that are no key."""

    def __init__(self, tab: Tab, entry: Shape, spellings: Spellings) -> None:
        self._entry, self._spellings = entry, spellings
        self.findings: list[Finding] = []
        self.reserved: dict[str, int] = {}
        self.keyed: dict[int, Column] = {}
        self.unknown: list[int] = []
        filled = {number: cell for row in reversed(tab.rows.values()) for number, cell in row.items()}
        seen: dict[Keys | str, Cell] = {}
        for number, cell in tab.header.items():
            word = header_word(cell.text)
            column = None if word in RESERVED else self.column_headed(cell.text)
            if column is None and word not in RESERVED:
                if number in filled and not is_note(cell.text):
                    self.unknown.append(number)
            elif (first := seen.setdefault(column.keys if column else word.split()[-1], cell)) is not cell:
                related = [(first.place, Message("source.first-written-here"))]
                self.findings.append(error(cell.place, "duplicate-key.column", header=cell.text, related=related))
            elif column:
                self.keyed[number] = column
            else:
                self.reserved[word] = number
        self.findings += [warning(filled[each].place, "sheet.no-header") for each in filled if each not in tab.header]

    @property
    def has_names(self) -> bool:
        return any(column.keys[0] == "name" for column in self.keyed.values())

    def column_headed(self, header: str) -> Column | None:
        shape, language, is_recased = self._entry, "", False
        keys: Keys = ()
        parts = [" ".join(part.split()) for part in header.removeprefix(".").split(".")]
        for part in parts:
            folded = {header_word(key): key for key in shape.keys}
            if key := part if part in shape.keys else folded.get(header_word(part)):
                is_recased |= key != part
            elif shape.reads_as == "text" and not language:
                code = CODES.get(part.lower(), part[:2].lower() + part[2:])
                key = language = code if LANGUAGE.fullmatch(code) else ""
                if not shape.is_text:
                    shape, keys = shape.keys[shape.short_for], (*keys, shape.short_for)
            else:
                key = " ".join(self._spellings.of(word, is_recased) for word in part.split())
            if not key or (inner := shape.child(key)) is None or len(parts) > limits.NESTING:
                return None
            shape, keys = inner, (*keys, key)
        return Column(keys, shape, language)
