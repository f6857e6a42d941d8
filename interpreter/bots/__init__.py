"""Players that need no person. Each knows only what its seat knows, and has a random stream of its own."""

from __future__ import annotations

from typing import Protocol

from ..runtime import Game, Option, SeededChance


class Bot(Protocol):
    def choose(self, game: Game) -> Option: ...


class RandomBot:
    def __init__(self, seed: int | str) -> None:
        self._chance = SeededChance(f"bot {seed}")

    def choose(self, game: Game) -> Option:
        assert game.decision
        return game.decision.options[self._chance.below(len(game.decision.options))]


def make_bot(name: str, seed: int | str) -> Bot:
    """Raises ValueError, with a message for the user, if there is no such bot."""
    if name != "random":
        raise ValueError(f"there is no bot `{name}`")
    return RandomBot(seed)
