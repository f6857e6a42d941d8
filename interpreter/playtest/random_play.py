"""Plays random moves, and lets the caller look at each position on the way."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Sequence

from ..language.model import Action
from ..runtime import Decision, Game, Option


class RandomPlay:
    """Without `choose`, it plays `by_action`, and the same way every time. `moves` counts over all its games."""

    def __init__(self, choose: Callable[[Decision], Option] | None = None) -> None:
        chance = random.Random(0)
        self._choose = choose or (lambda decision: by_action(decision, chance.getrandbits(30)))
        self.moves = 0

    def deals(self, player_counts: Sequence[int], games: int, moves: int) -> Iterator[tuple[int, int]]:
        """A number of players and a seed for each game, until there have been so many games or moves."""
        for seed in range(games):
            if self.moves < moves:
                yield player_counts[seed % len(player_counts)], seed

    def play(self, game: Game, limit: int) -> Iterator[tuple[Decision, Option]]:
        """Each move, just before it is made."""
        for _ in range(limit):
            if (decision := game.decision) is None:
                return
            option = self._choose(decision)
            self.moves += 1
            yield decision, option
            game.choose(option)


def grouped(decision: Decision) -> list[list[Option]]:
    """The options of each action, with passing first."""
    groups: dict[object, list[Option]] = {}
    for option in decision.options:
        groups.setdefault(option.source, []).append(option)
    return sorted(groups.values(), key=lambda options: isinstance(options[0].source, Action))


def by_action(decision: Decision, number: int) -> Option:
    """Each action is as likely as any other, however few options it has. 0 passes where that is allowed."""
    groups = grouped(decision)
    within, group = divmod(number, len(groups))
    return groups[group][within % len(groups[group])]
