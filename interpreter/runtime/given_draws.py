"""Chance that is told its results beforehand, and stops the move when it needs one more."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Literal, TypeVar

from ..language.types import NUMBER, Type

T = TypeVar("T")


class Undrawn(Exception):
    """`amount` of the `items` are wanted. `type` is theirs only for a pick."""

    def __init__(self, sort: Literal["pick", "roll", "shuffle"], items: Sequence[Any], amount: int, of: Type) -> None:
        self.sort, self.items, self.amount, self.type = sort, tuple(items), amount, of


class GivenDraws:
    """Each result holds the item of a pick, the faces of a roll, or the things of a shuffle from the top."""

    def __init__(self, results: Iterable[tuple[Any, ...]]) -> None:
        self._results = list(results)
        self.picking = NUMBER  # The game sets it before each pick.

    def _next(self, sort: Literal["pick", "roll", "shuffle"], items: Sequence[Any], amount: int) -> tuple[Any, ...]:
        if not self._results:
            raise Undrawn(sort, items, amount, self.picking)
        return self._results.pop(0)

    def pick(self, items: Sequence[T]) -> T | None:
        return self._next("pick", items, 1)[0] if items else None

    def roll(self, faces: Sequence[int], amount: int) -> tuple[int, ...]:
        return self._next("roll", faces, amount) if amount else ()

    def shuffled(self, things: Sequence[int]) -> list[int]:
        return list(self._next("shuffle", things, len(things))[::-1]) if things else []

    def copy(self) -> GivenDraws:
        return GivenDraws(self._results)
