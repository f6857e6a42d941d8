"""Turns places into an editor's positions, and back.

A place counts the characters of the tidied text, and lines as YAML does. An editor counts code units of the text as it
was typed, in which a Korean syllable may be in pieces.
"""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_right
from functools import cached_property

from lsprotocol.types import Position, Range

from ..messages import Place
from ..messages.findings import LINE_BREAK
from ..source.files import tidy

BOM = "\ufeff"
CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}  # with the bytes of a unit


class Buffer:
    """A file's text as the editor holds it."""

    def __init__(self, typed: str, encoding: str = "utf-16") -> None:
        self.typed, self._encoding = typed, encoding

    @cached_property
    def lines(self) -> list[str]:
        """As places count them."""
        return LINE_BREAK.split(tidy(self.typed.removeprefix(BOM)))

    @cached_property
    def _pieces(self) -> list[tuple[int, int, str]]:
        """For each of `lines`, the editor's line and unit at which it starts, and its typed text."""
        pieces = []
        for row, line in enumerate(re.split(r"\r\n|\r|\n", self.typed)):
            start = int(row == 0 and line.startswith(BOM))
            for piece in LINE_BREAK.split(line[start:]):
                pieces.append((row, self._units(line[:start]), piece))
                start += len(piece) + 1
        return pieces

    def position(self, line: int, column: int) -> Position:
        """Both count from 1."""
        row, start, piece = self._pieces[max(0, min(line, len(self._pieces)) - 1)]
        length = max(0, column - 1)
        if not unicodedata.is_normalized("NFC", piece):
            length = bisect_right(range(len(piece) + 1), length, key=lambda end: len(tidy(piece[:end]))) - 1
        return Position(row, start + self._units(piece[:length]))

    def range(self, place: Place) -> Range:
        return Range(self.position(place.line, place.column), self.position(place.line, place.column + place.length))

    def spot(self, position: Position) -> tuple[int, int]:
        """The index into `lines`, and the index into that line."""
        index = max(0, bisect_right(self._pieces, (position.line, position.character), key=lambda it: it[:2]) - 1)
        if self._pieces[index][0] < position.line:
            return index, len(self.lines[index])
        _, start, piece = self._pieces[index]
        units = max(0, position.character - start)
        length = bisect_right(range(len(piece) + 1), units, key=lambda end: self._units(piece[:end])) - 1
        return index, len(tidy(piece[:length]))

    def _units(self, text: str) -> int:
        codec, width = CODECS[self._encoding]
        return len(text.encode(codec, "surrogatepass")) // width
