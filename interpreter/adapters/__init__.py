"""Any rulebook as an OpenSpiel game or a PettingZoo environment. Both need the `research` extra."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from ..messages import Message
from ..runtime import Rulebook, load

if TYPE_CHECKING:
    from .spiel import SpielGame
    from .zoo import Environment

MOST_MOVES = 10_000

__all__ = ["openspiel_game", "pettingzoo_env"]


def openspiel_game(
    book: Rulebook | str | Path,
    players: int | None = None,
    *,
    zero_sum: bool | None = None,
    max_moves: int = MOST_MOVES,
) -> SpielGame:
    """A `pyspiel.Game`. Unless `zero_sum` is given, some random games decide it."""
    with _needing_the_extra("openspiel_game"):
        from .spiel import SpielGame

    return SpielGame(book if isinstance(book, Rulebook) else load(book), players, zero_sum, max_moves)


def pettingzoo_env(
    book: Rulebook | str | Path,
    players: int | None = None,
    *,
    render_mode: str | None = None,
    max_moves: int = MOST_MOVES,
) -> Environment:
    """A `pettingzoo.AECEnv`, whose agents are the seats."""
    with _needing_the_extra("pettingzoo_env"):
        from .zoo import Environment

    return Environment(book if isinstance(book, Rulebook) else load(book), players, render_mode, max_moves)


@contextmanager
def _needing_the_extra(function: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        message = Message("adapter.needs-extra", function=function, package=str(error.name))
        raise ModuleNotFoundError(str(message), name=error.name) from None
