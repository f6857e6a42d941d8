"""Chooses a size of type at which text fits a box.

The page runs no script, and its fonts are the reader's. So each letter is taken to be as wide as in the widest common
sans-serif font, and lines break only at spaces: a browser then needs no more lines than are counted here.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache

LINE_HEIGHT = 1.3
BOLD = 1.15
STEP = 0.96
ASCII_WIDTHS = {
    **dict.fromkeys("ijl.,' ", 0.34),
    **dict.fromkeys('frtI!:;()[]-/\\|"', 0.46),
    **dict.fromkeys("cksvxyz?JL", 0.6),
    **dict.fromkeys("abdeghnopqu0123456789", 0.64),
    **dict.fromkeys("mMW%@", 1.02),
}
VERY_WIDE = "\ufdfd\u2e3a\u2e3b"


def lines_needed(text: str, width: float) -> int:
    """`width` is in multiples of the size of the type."""
    lines = 0
    for paragraph in _words(text):
        lines, used = lines + 1, 0.0
        for word in paragraph:
            if used and used + sum(word) > width:
                lines, used = lines + 1, 0.0
            for letter in word:
                if used and used + letter > width:
                    lines, used = lines + 1, 0.0
                used += letter
            used += ASCII_WIDTHS[" "]
    return lines


def height_needed(text: str, size: float, width: float) -> float:
    return lines_needed(text, width / size) * size * LINE_HEIGHT


@lru_cache(maxsize=1024)  # Copies share their texts.
def fitting_size(text: str, largest: float, width: float, height: float, *, is_bold: bool = False) -> float:
    """Bold type is for headings, whose words stay whole if half the size allows it."""
    width /= BOLD if is_bold else 1
    longest = max((sum(word) for paragraph in _words(text) for word in paragraph), default=0)
    size = min(largest, max(largest / 2, width / longest / 1.001)) if is_bold and longest else largest
    while text and (needed := height_needed(text, size, width)) > height:
        size *= min(STEP, (3 * height / needed) ** 0.5)  # in a stride, if it is far too long
    return size


@lru_cache(maxsize=16)
def _words(text: str) -> list[list[Sequence[float]]]:
    return [[list(map(_width, word)) for word in line.split(" ")] for line in text.split("\n")] if text else []


@cache
def _width(letter: str) -> float:
    if letter.isascii():
        return ASCII_WIDTHS.get(letter, 0.84)
    if letter in VERY_WIDE:
        return 12
    is_ideograph = unicodedata.east_asian_width(letter) in "WF" and unicodedata.category(letter) != "So"
    return 1.0 if is_ideograph or letter in "♠♥♦♣·" else 1.1 if letter < "\u0530" else 1.5
