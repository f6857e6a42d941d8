"""Plays one step of the true game again."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ...language.secrecy import Probe
from ...language.terms import Routine
from .. import events
from ..chance import Chance
from ..errors import RuleFault
from ..events import BEGINNING, Event
from ..options import Option
from .observations import Picture

if TYPE_CHECKING:
    from ..game import Game, OnProbe

MOST_ITEMS = 24  # of a pick whose other outcomes are tried

Move = Option | tuple[Routine, bool]  # an option, or a script and whether it must end the game


class Recorded:
    """Chance that falls as it did, except that a pick of a value may give the item at `index`."""

    def __init__(self, history: Sequence[Event] = (), index: int | None = None) -> None:
        self._events = (event for event in history if event[1] in (events.PICKED, events.ROLLED, events.SHUFFLED))
        self._index = index

    def _next(self, what: int) -> Event:
        event = next(self._events, None)
        if event is None or event[1] != what:
            raise _Departed
        return event

    def pick(self, items: Sequence[Any]) -> Any:
        if not items:
            return None
        event = self._next(events.PICKED)
        item = items[self._index] if self._index is not None and picks_a_value(event) else event[2]
        if item not in items:
            raise _Departed
        return item

    def roll(self, faces: Sequence[int], amount: int) -> Any:
        return self._next(events.ROLLED)[2]

    def shuffled(self, things: Sequence[int]) -> list[int]:
        order = list(self._next(events.SHUFFLED)[3])
        if self._index is not None and sorted(order) != sorted(things):
            raise _Departed
        return order

    def copy(self) -> Chance:
        return self


class _Departed(Exception):
    """The step goes otherwise than the true one did, or as far as its fault."""


def move_of(history: Sequence[Event]) -> Move:
    first = history[0]
    return first[1] if isinstance(first[1], Option) else (first[2], first[3])


def picks_a_value(event: Event) -> bool:
    return bool(event[1] == events.PICKED and not (event[3] and event[2]) and event[5] > 1)


def rerun(game: Game, history: Sequence[Event], on_probe: OnProbe, index: int | None = None) -> bool:
    """Whether it came to its end. The game's history is then this step alone."""
    game.chance, game.past, game.on_probe, move = Recorded(history, index), BEGINNING, on_probe, move_of(history)
    try:
        if isinstance(move, Option):
            game.choose(move)
        else:
            game.run(*move, is_blank=True)
    except (RuleFault, _Departed):
        return False
    finally:
        game.on_probe = None
    return True


def shows_its_pick(before: Game, history: Sequence[Event], seat: int) -> bool:
    """Whether the step's one pick of a value, such as who starts, is plain from who is asked or from the attributes."""
    picks = list(filter(picks_a_value, history))
    if len(picks) > 1 or picks[0][5] > MOST_ITEMS:
        return False

    def on_probe(game: Game, probe: Probe, arguments: object, result: Any) -> Any:
        if probe.veiled:
            raise _Departed  # What would come of another item might rest on a secret.
        return result

    looks = []
    for index in range(picks[0][5]):
        game = before.copy()
        if not rerun(game, history, on_probe, index):
            return False
        picture = Picture.of(game, seat)
        looks.append((picture.asked, picture.attributes))
    return all(looks.count(each) == 1 for each in looks)
