"""Turns the words of the compiled code into Python's values, and back."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from ..compiler.kernel.memory import CONSTANTS, Memory
from ..compiler.storage import Storage
from ..language.types import Type


def scalar(word: int, of: Type) -> Any:
    return word if of.tag == "number" else bool(word) if of.tag == "flag" else word or None


def decoded(storage: Storage, words: Memory, first: int, word: int, of: Type) -> Any:
    """`words` hold the lists that are not constants, from the address `first` on."""
    item = of.item
    if item is None:
        return None if of.tag == "nothing" else scalar(word, of)
    if word >= CONSTANTS:
        return storage.values[word] if of.key else tuple(storage.values[word])
    if not word:
        return None if of.key else ()
    items = words[word - first + 1 : word - first + 1 + words[word - first]].tolist()
    if item.tag == "number" or (item.may_be_none and 0 not in items):
        return tuple(items)
    return tuple([decoded(storage, words, first, each, item) for each in items])


class Encoder:
    """Gathers the `words` of lists that are to lie from the address `first` on."""

    def __init__(self, storage: Storage, first: int) -> None:
        self._storage, self._first = storage, first
        self.words: list[int] = []

    def word(self, value: Any, of: Type) -> int:
        if not of.item or of.key or not value:
            return self._storage.word(value, of)
        items = [self.word(each, of.item) for each in value] if of.item.item or None in value else value
        self.words += (len(items), *items)
        return self._first + len(self.words) - len(items) - 1


def arguments_at(storage: Storage, first: int, values: Sequence[Any], types: Iterable[Type]) -> list[int]:
    """The size of it all, a word for each value, then their lists."""
    encoder = Encoder(storage, first + len(values) + 1)
    words = [encoder.word(value, of) for value, of in zip(values, types, strict=True)]
    return [len(words) + len(encoder.words) + 1, *words, *encoder.words]
