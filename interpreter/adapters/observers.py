"""Fills an observation: from a seat's knowledge, or without secrets straight from the state's memory."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ..language.model import Attribute, Prompt
from ..runtime import Game
from ..runtime.seat_table import OpenTable, SeatTable, Words
from .encodings import Amount, Array, OneOf
from .numbering import Steps
from .observation import Field, Layout

Observer = Callable[[Game, int, Steps], Array]  # for a seat, with the steps that it has taken
MOST_LOOKUPS = 5_000_000
FLOAT, WORD = np.dtype(np.float32), np.dtype(np.int64)


def observer_for(blank: Game, layout: Layout) -> Observer:
    columns = sum(field.encoding.width for fields in layout.pieces.values() for field in fields.values())
    if blank.has_secrets or (columns + layout.piece.encoding.width) * len(blank.model.things) > MOST_LOOKUPS:
        return lambda game, seat, taken: layout.array(SeatTable(game, seat), taken)
    return FromMemory(blank, layout).array


class FromMemory:
    """Each number compares a word of the state with a wanted one, or is that word.

    Its address is looked up by another word, which for the board is the thing on a cell, and else always 0.
    """

    def __init__(self, blank: Game, layout: Layout) -> None:
        words, things = Words(blank), range(len(blank.model.things) + 1)
        self._layout, self._words = layout, words
        self._pointers = np.full(layout.size, words.always_zero, np.intp)
        self._rows, self._addresses = np.zeros(layout.size, np.intp), [words.always_zero]
        self._usual = np.ones(layout.size, WORD)
        self._amounts: list[int] = []
        self._done: set[str] = set()
        for attribute, field in layout.state.items():
            self._read(field, 0, self._row([words.of_attribute(attribute, None)]))
        for attribute, field in layout.players.items():
            for player in blank.players:
                self._read(field, player - 1, self._row([words.of_attribute(attribute, player)]))
        for fields in layout.pieces.values():
            for attribute, field in fields.items():
                row = self._row([self._address(attribute, thing) for thing in things])
                for cell in layout.cells:
                    self._read(field, cell - 1, row, words.of_occupant(cell))
        assert isinstance(layout.piece.encoding, OneOf)
        for column, face in enumerate(layout.piece.encoding.values):
            row = self._row([words.always_zero if each == face else words.never_zero for each in layout.census.printed])
            for cell in layout.cells:
                at = layout.piece.at(cell - 1) + column
                self._pointers[at], self._rows[at], self._usual[at] = words.of_occupant(cell), row, 0
        self._lookup, self._amount_at = np.array(self._addresses, np.intp), np.array(self._amounts, np.intp)
        attributes = [layout.state, layout.players, *layout.pieces.values()]
        is_left = any(field.name not in self._done for fields in attributes for field in fields.values())
        self._has_more = bool(is_left or layout.zones or layout.details)
        self._wanted = cache(self._wanted_for)

    def _address(self, attribute: Attribute, thing: int) -> int:
        has_it = attribute.kind and thing in attribute.kind.things
        return self._words.of_attribute(attribute, thing) if has_it else self._words.always_zero

    def _row(self, addresses: list[int]) -> int:
        self._addresses += addresses
        return len(self._addresses) - len(addresses)

    def _read(self, field: Field, row: int, lookup: int, pointer: int | None = None) -> None:
        """Lists and things are left to the layout."""
        encoding, span = field.encoding, slice(field.at(row), field.at(row + 1))
        if isinstance(encoding, Amount | OneOf):
            self._done.add(field.name)
            self._pointers[span], self._rows[span] = pointer or self._words.always_zero, lookup
            if isinstance(encoding, OneOf):
                self._usual[span] = encoding.values
            else:
                self._amounts.append(span.start)

    def _wanted_for(self, seat: int, asked: int | None, prompt: Prompt | None) -> NDArray[np.int64]:
        """These fields read the word that is always 0, so wanting 0 sets them."""
        marks, layout = np.zeros(self._layout.size, FLOAT), self._layout
        for field, value in ((layout.seat, seat), (layout.asked, asked), (layout.about, prompt and prompt.id)):
            field.add(marks, 0, value)
        return np.where(marks, 0, self._usual)

    def array(self, game: Game, seat: int, taken: Steps) -> Array:
        decision, words = game.decision, np.frombuffer(game.memory, WORD)
        wanted = self._wanted(seat, decision.player, decision.prompt) if decision else self._wanted(seat, None, None)
        values = words[self._lookup[words[self._pointers] + self._rows]]
        out: Array = (values == wanted).astype(FLOAT)
        if self._amounts:
            out[self._amount_at] = values[self._amount_at]
        if self._has_more or not decision:
            self._layout.add_the_rest(out, OpenTable(game, seat), taken, self._done)
        elif taken:
            self._layout.add_steps(out, taken)
        return out
