"""What can go wrong while a game runs."""

from __future__ import annotations

from typing import Any

from ..language.model import Invariant
from ..messages import Finding, Message, RulebookError, Words
from .state import State


class IllegalChoice(ValueError):
    """The choice is not among the options, and the game is as it was. `requirement` is the id of what failed."""

    def __init__(self, cause: Words, requirement: str | None = None) -> None:
        super().__init__(str(cause))
        self.cause, self.requirement = cause, requirement


class Fault(RulebookError):
    def __init__(self, finding: Finding, game: State) -> None:
        super().__init__([finding])
        self.game = game

    def __reduce__(self) -> tuple[Any, ...]:
        return RulebookError, (self.findings,)


class NoWorldFound(RuntimeError):
    """`resample` has searched as long as it may. What the seat was told leaves too few ways for the secrets to lie."""

    def __init__(self, moves: int) -> None:
        super().__init__(Message("resample.no-world", moves=moves))


class Mistake(Exception):
    """Raised under compiled code, which knows the cause of a finding but not its place."""

    def __init__(self, id_: str, /, **arguments: Any) -> None:
        self.id, self.arguments = id_, arguments


class Violation(Exception):
    args: tuple[Invariant, tuple[Any, ...]]  # and the values of its rule's parameters
