"""Players that need no person. Each knows only what its seat knows, and has a random stream of its own."""

from __future__ import annotations

from typing import Protocol

from ..runtime import Game, Option, SeededChance
from .search import SearchBot
from .simple import AdvisedBot, RandomBot

__all__ = ["DEFAULT_OPPONENT", "Bot", "check_bot", "make_bot"]

BOTS = ("random", "advised", "search")
DEFAULT_OPPONENT = "search"  # It fits its playouts to what each costs, so it answers in time in any rulebook.
MOST_PLAYOUTS = 1_000_000


class Bot(Protocol):
    def choose(self, game: Game) -> Option:
        """One of the options of the game's decision. The game is left as it was."""


def make_bot(name: str, seed: int | str) -> Bot:
    """`random`, `advised`, `search` or `search:PLAYOUTS`. Raises ValueError, with a message for the user."""
    chance = SeededChance(f"bot {seed}")
    if name == "random":
        return RandomBot(chance)
    if name == "advised":
        return AdvisedBot(chance)
    kind, colon, budget = name.partition(":")
    if kind == "search":
        return SearchBot(chance, _playouts(budget) if colon else None)
    if kind in BOTS:
        raise ValueError(f"only `search` takes a budget; write `{kind}`, or `search:500`")
    raise ValueError(f"there is no bot `{name}`; the bots are `random`, `advised`, `search` and `search:500`")


def check_bot(name: str) -> str:
    """The name, if there is such a bot. Raises ValueError as `make_bot` does."""
    make_bot(name, 0)
    return name


def _playouts(budget: str) -> int:
    if budget.isdecimal() and len(budget) <= len(str(MOST_PLAYOUTS)) and 1 <= int(budget) <= MOST_PLAYOUTS:
        return int(budget)
    raise ValueError(f"`search:{budget}` needs a number of playouts from 1 to {MOST_PLAYOUTS}, as in `search:500`")
