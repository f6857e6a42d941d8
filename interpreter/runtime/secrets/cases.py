"""Finds whether an expression would come to the same whatever the things that a seat cannot identify are."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ...language.model import Kind
from ...language.secrecy import Read
from ...language.terms import Routine
from ..errors import Fault
from ..position import Position
from .knowledge import Knowledge
from .looks import Veil

MOST_CASES = 100


def is_certain(game: Position, known: Knowledge[Any], veiled: Routine, arguments: Sequence[Any]) -> bool:
    """It tries every case, and says no if there are too many. No other thread may be using the game."""
    if known.sees_everything():
        return True
    fuel = game.fuel
    try:
        return _is_certain(game, known, veiled, arguments)
    finally:
        game.fuel = fuel


def _is_certain(game: Position, known: Knowledge[Any], veiled: Routine, arguments: Sequence[Any]) -> bool:
    results, path = [], list[int]()
    for _ in range(MOST_CASES):
        veil = game.veil = _Supposition(game, known, path)
        try:
            results.append(game.call(veiled, arguments))
        except (_Unknowable, Fault):
            return False
        if results[-1] != results[0]:
            return False
        while path and path[-1] + 1 == veil.cases[len(path) - 1]:
            path.pop()
        if not path:
            return True
        path[-1] += 1
    return False


class _Unknowable(Exception):
    """The seat cannot even list the cases."""


class _Supposition(Veil):
    """Answers each look at an unknown thing with one that it could be. `path` says which, and grows as it is asked."""

    def __init__(self, game: Position, known: Knowledge[Any], path: list[int]) -> None:
        super().__init__(game)
        self.cases: list[int] = []
        self._known, self._path = known, path
        self._supposed: dict[int, int] = {}
        self._free: dict[int, list[int]] = {}

    def look(self, thing: int, read: Read, entry: int | None) -> int:
        known, is_listed = self._known, thing in self.listed
        if thing in self._supposed or known.identifies(thing, is_listed):
            return self._supposed.get(thing, thing)
        belief, zone = known.belief, known.belief.where[thing]
        if not is_listed and thing not in belief.marked:
            raise _Unknowable
        tokens = known.tokens_in(zone) if zone in belief.unordered and is_listed else [belief.tokens[thing]]
        things = self.game.model.things
        possible = set().union(*map(belief.bags.possible, set(tokens)))
        if entry:
            examples, wanted = list(map(belief.likeness.index, possible)), self.game.model.entry(entry)
            if len({things[each].entry is wanted for each in examples}) == 1:
                return examples[0]
        self._free = self._free or known.hidden_copies(things[thing].kind)
        cases = [copies for likeness in sorted(possible) if (copies := self._free.get(likeness))]
        if not cases:
            raise _Unknowable
        if len(self.cases) == len(self._path):
            self._path.append(0)
        self._supposed[thing] = cases[self._path[len(self.cases)]].pop()
        self.cases.append(len(cases))
        return self._supposed[thing]

    def location(self, thing: int | None, read: Read) -> int | None:
        if (
            thing
            and thing not in self.listed
            and not self._known.identifies(thing)
            and self._known.tracking.selected != {thing}
        ):
            raise _Unknowable
        return thing

    def active(self, things: tuple[int, ...], read: Read, kind: Kind) -> tuple[int, ...]:
        if not all(self._known.identifies(thing, is_listed=True) for thing in self._in_active_zones(kind)):
            raise _Unknowable
        return things
