"""What Hypothesis chooses for a game: what chance favours, and how the seats like to play."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import TypeVar

from hypothesis import strategies

from ...language.model import Model
from ..luck import Luck, faces
from ..trials import SEEDS
from .play_styles import Plan

T = TypeVar("T")
MOST_NAMES = 6


def plans(model: Model, player_counts: Sequence[int], combinations: dict[Luck, int]) -> strategies.SearchStrategy[Plan]:
    groups = [[entry.id for entry in kind.entries if entry.things] for kind in model.kinds.values()]
    groups = [group for group in (*groups, [spelt for spelt, _ in faces(model)]) if group]
    moves = [id_ for window in model.windows.values() for id_ in (window.id, *(each.path for each in window.actions))]
    choices, thresholds = list(combinations), list(accumulate(combinations.values()))

    @strategies.composite
    def plan(draw: strategies.DrawFn) -> Plan:
        def below(limit: int) -> int:
            """In digits below 100, which keeps source files' constants out of what is drawn while shrinking."""
            if limit <= 100:
                return draw(strategies.integers(0, limit - 1))
            return (below(-(-limit // 100)) * 100 + below(100)) % limit

        def one_of(items: Sequence[T]) -> T:
            return items[below(len(items))]

        def some(most: int, item: Callable[[], T]) -> list[T]:
            return [item() for _ in range(below(most + 1))]

        names = list(choices[bisect(thresholds, below(thresholds[-1]))]) if choices and below(8) else []
        kept = MOST_NAMES if below(3) else 1 + below(min(len(names), MOST_NAMES) or 1)
        while len(names) > kept:
            del names[below(len(names))]
        order = below(4)
        if order == 2:
            names.reverse()
        elif order == 3:
            names = [names.pop(below(len(names))) for _ in range(len(names))]
        for name in some(3 if len(names) > 2 else 5, lambda: one_of(one_of(groups))) if groups else ():
            names.insert(len(names) * below(2), name)
        luck = tuple(name for name in names for _ in range(one_of((1, 1, 1, 1, 2, 3))))
        preferred, avoided = (frozenset(some(2, lambda: one_of(moves)) if moves else ()) for _ in range(2))
        players = one_of(player_counts)
        return Plan(players, below(SEEDS), luck, preferred, avoided, below(players + 1), one_of((50, 80, 95, 95)))

    return plan()
