"""Finds where a character of a scalar's text stands in the file.

YAML folds, indents and drops blanks, but keeps every other character in order. So the n-th character of the text
that is not a blank is the n-th such character of what was written.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from ...messages import Place

BLANKS = " \t\n\r\x85\u2028\u2029"
PLAIN_UNIT = re.compile(r"[^ \t]")
UNITS = {"'": re.compile(r"''|[^ \t]"), '"': re.compile(r"\\(?:x..|u.{4}|U.{8}|.|$)|[^ \t]")}
ESCAPED_BLANK = re.compile(r"\\(?:[ \tntrNLP]?|(?:x|u00|U000000)(?:20|85|0[9aAdD])|(?:u|U0000)202[89])")


def place_within(text: str, place: Place, style: str, offset: int, length: int) -> Place:
    offset = max(0, min(offset, len(text)))
    first = _count(text[:offset])
    inside = _count(text[offset : offset + length])
    if offset < len(text) and text[offset] not in BLANKS:
        spots = list(islice(_written(place, style), first, first + max(1, inside)))
        if spots:
            line, start, _ = spots[0]
            end = max(stop for number, _, stop in spots if number == line)
            return Place(place.source, line, start + 1, end - start)
    elif first and (spot := next(islice(_written(place, style), first - 1, None), None)):
        return _among_blanks(text, offset, Place(place.source, spot[0], spot[2] + 1), style)
    return place


def _among_blanks(text: str, offset: int, after_last: Place, style: str) -> Place:
    gap = text[len(text[:offset].rstrip(BLANKS)) : offset]
    if "\n" in gap and style == "|" and text[offset:].strip(BLANKS):
        line = after_last.line + gap.count("\n")
        own = text[offset - len(gap.rpartition("\n")[2]) :].partition("\n")[0]
        margin = max(0, len(after_last.source.line(line).rstrip()) - len(own))
        return Place(after_last.source, line, margin + len(gap.rpartition("\n")[2]) + 1)
    return Place(after_last.source, after_last.line, after_last.column + (0 if "\n" in gap else len(gap)))


def _count(text: str) -> int:
    return len(text) - sum(map(text.count, BLANKS))


def _written(place: Place, style: str) -> Iterator[tuple[int, int, int]]:
    """The line, start and end of what stands for each character that is not a blank."""
    line, column = (place.line + 1, 0) if style in ("|", ">") else (place.line, place.column - 1 + len(style))
    unit = UNITS.get(style, PLAIN_UNIT)
    for number in range(line, len(place.source.lines) + 1):
        for match in unit.finditer(place.source.line(number), column if number == line else 0):
            if style != '"' or not ESCAPED_BLANK.fullmatch(match[0]):
                yield number, match.start(), match.end()
