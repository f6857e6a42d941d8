"""What can go wrong while a game runs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..language.model import Ending, Invariant
from ..messages import Finding, RulebookError

if TYPE_CHECKING:
    from .game import Game


class IllegalChoice(ValueError):
    """The choice is not among the options, and the game is as it was. `requirement` is the id of what failed."""

    def __init__(self, message: str, requirement: str | None = None) -> None:
        super().__init__(message)
        self.requirement = requirement


class RuleFault(RulebookError):
    """A rule could not go on, or broke an invariant. `game` cannot be played further; its `moves` led here."""

    def __init__(self, finding: Finding, game: Game) -> None:
        super().__init__([finding])
        self.game = game

    def __reduce__(self) -> tuple[Any, ...]:
        return RulebookError, (self.findings,)


class NoWorldFound(RuntimeError):
    """`resample` has searched as long as it may. What the seat was told leaves too few ways for the secrets to lie."""

    def __init__(self, moves: int) -> None:
        super().__init__(f"no world that fits all that the seat was told has been found in {moves:,} imagined moves")


class Mistake(Exception):
    """Raised under compiled code, which knows the cause but not the place."""

    def __init__(self, code: str, message: str, fix: str = "") -> None:
        self.code, self.message, self.fix = code, message, fix


class Violation(Exception):
    args: tuple[Invariant, tuple[Any, ...]]  # and the values of its rule's parameters


class GameOver(Exception):
    args: tuple[Ending, tuple[int, ...] | None, tuple[int, ...] | None]  # and the winners and scores, where given
