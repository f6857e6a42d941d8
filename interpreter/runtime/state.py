"""What a game in progress holds."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar, Self

from ..language.model import Ending, Entry, Model, Site
from ..language.ops import Probe
from .chance import Chance
from .events import History
from .options import Decision

Watcher = Callable[[Any, Site, tuple[Any, ...]], None]  # gets the game, what runs, and the values of its variables
OnProbe = Callable[[Any, Probe, tuple[Any, ...], Any], Any]  # also gets the probe's result, and gives one


def unwatched(game: object, site: object, values: object) -> None:
    """The watcher of a game that nobody watches."""


class State:
    """Plain data: each rulebook adds slots for its own state to these."""

    model: ClassVar[Model]
    decision: Decision | None
    seats: tuple[str, ...]
    seed: int | None
    players: tuple[int, ...]
    clockwise: list[tuple[int, ...]]
    zones: list[list[int]]  # a pile's top is its last thing
    where: list[int]  # each thing's zone
    sees: tuple[int, ...]  # for each zone, a bit for each seat that sees into it
    cell: list[int | None]
    occupant: list[int | None]
    acting_as: dict[int, Entry]
    chance: Chance
    past: History
    known: dict[int, Any]  # what secrets/ has worked out for each seat
    audits: dict[int, Any]
    on_probe: OnProbe | None  # copies do not get it
    veil: Any  # set by whoever runs veiled code
    fuel: int
    advice_memo: dict[object, Any]  # values of the advice, emptied before each use; copies do not get it
    ended: tuple[Ending, tuple[int, ...] | None, tuple[int, ...] | None] | None
    watcher: Watcher | None

    __slots__ = tuple(__annotations__)[1:]

    if TYPE_CHECKING:

        def copy(self, chance: Chance | None = None) -> Self:
            """An independent game, at any decision."""
