"""Chooses the form of a Korean particle that fits the word before it, as that word is read aloud."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

PARTICLE = re.compile(r"""([`'"’”)\]」』]*)(이/가|을/를|은/는|과/와|으로/로)""")
UNREAD = re.compile(r"""(?:(?<=\S)\s*\([^()]*\))?[\s!?.,`'"’”)\]」』]*$""")  # an aside in brackets, and punctuation
# Read letter by letter: one capital, up to three that do not form a syllable, or any letters without a vowel.
INITIALS = re.compile(r"(?<![A-Z])(?![^AEIOU][AEIOU][^AEIOU]$)[A-Z]{1,3}$|VIP$|(?<![A-Za-z])(?i:[b-df-hj-np-tv-xz]+)$")
# The endings that are read with a final ㄹ, and with any other final consonant. Hangul is taken apart into letters.
LETTER_ENDINGS = re.compile("[lr]$"), re.compile("[mn]$")
WORD_ENDINGS = (
    re.compile("(?:[178\u11af\u1105]|l|le)$"),
    re.compile("(?:[036\u1100-\u1112\u11a8-\u11c2]|[mn]|ng|mb|ck|ook|[aeiouymn][mn]e|(?<![aeiou])[aeiou][bcpt]t?)$"),
)


@lru_cache(maxsize=4096)
def _takes_short_form(word: str, is_direction: bool) -> bool:
    """After a vowel; 로 also after ㄹ. Suit signs are all read with a vowel at the end."""
    word = "".join(char for char in unicodedata.normalize("NFKD", word) if not unicodedata.combining(char))
    word = UNREAD.sub("", word[-100:], count=1)
    rieul, other = LETTER_ENDINGS if INITIALS.search(word) else WORD_ENDINGS
    return is_direction if rieul.search(word.lower()) else not other.search(word.lower())


def attach(word: str, following: str) -> str:
    """`following`, with a leading `이/가` or the like made to fit `word`. Closing quotes may come between."""
    found = PARTICLE.match(following)
    if not found:
        return following
    long, short = found[2].split("/")
    return found[1] + (short if _takes_short_form(word, short == "로") else long) + following[found.end() :]


def fitted(pieces: Iterable[tuple[str, bool]]) -> str:
    """Each piece is marked as a filled gap or not; a particle after a gap is made to fit."""
    text, gap = "", ""
    for piece, is_gap in pieces:
        text += attach(gap, piece) if gap and not is_gap else piece
        gap = piece if is_gap else ""
    return text
