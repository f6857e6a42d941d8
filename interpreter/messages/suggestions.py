"""What an author may have meant by a name that does not exist."""

import difflib
from collections.abc import Iterable

from .catalogue import OR, Message, joined

LISTED = 12
LONGER_LISTED = 4


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known name that `word` is most likely a slip for."""
    names = {name.lower(): name for name in known}
    word = word.lower()[:100]
    if close := difflib.get_close_matches(word, names, n=1, cutoff=0.7):
        return names[close[0]]
    # Similarity ratios are too coarse for short words: `od` and `do` share only half.
    return next((name for lower, name in names.items() if sorted(lower) == sorted(word)), None)


def did_you_mean(word: str, known: Iterable[str]) -> Message | None:
    """A fix that offers the nearest known name, all if they are few, or those that contain the word; never the word."""
    names = [name for name in dict.fromkeys(known) if name != word]
    if name := nearest(word, names):
        return Message("hint.did-you-mean", name=name)
    if 0 < len(names) <= LISTED:
        return Message("hint.one-of", names=", ".join(names))
    # A guess this loose is not for `nearest`, by which a slip is told from a new name.
    start = f"_{word.lower()}" + "_" * (len(word) < 4)
    longer = [f"`{name}`" for name in names if start in f"_{name.lower()}_"]
    return Message("hint.perhaps", names=joined(longer, OR)) if word and 0 < len(longer) <= LONGER_LISTED else None
