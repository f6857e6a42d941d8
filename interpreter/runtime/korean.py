"""Chooses the form of a Korean particle that fits the word before it."""

from __future__ import annotations

import re

PARTICLE = re.compile("(이/가|을/를|은/는|과/와|으로/로)")
RIEUL = 8
FINAL_OF_DIGIT = dict(zip("0123456789", (21, RIEUL, 0, 16, 0, 0, 1, RIEUL, RIEUL, 0), strict=True))


def _final_consonant(word: str) -> int:
    """Its number in the Hangul block; 0 for a vowel. Suit signs are all read with a vowel at the end."""
    word = re.sub(r"\s*\([^()]*\)$", "", word).rstrip("!?.'`\" ").lower()
    last = word[-1:]
    if "가" <= last <= "힣":
        return (ord(last) - ord("가")) % 28
    if last in FINAL_OF_DIGIT:
        return FINAL_OF_DIGIT[last]
    return RIEUL if word.endswith(("l", "le")) else int(word.endswith(("m", "n", "ng", "ck", "b", "p")))


def attach(word: str, following: str) -> str:
    """`following`, with a leading `이/가` or the like made to fit `word`."""
    found = PARTICLE.match(following)
    if not found:
        return following
    after_consonant, after_vowel = found[0].split("/")
    final = _final_consonant(word)
    takes_short_form = not final or (final == RIEUL and after_vowel == "로")
    return (after_vowel if takes_short_form else after_consonant) + following[found.end() :]
