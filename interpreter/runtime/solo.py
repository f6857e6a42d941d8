"""Runs one seat's part of a `together` block as if it came first, and tells where such a block ends."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from struct import pack
from typing import TypeVar

from ..compiler.kernel.memory import ENDS_LEFT, STATE
from . import events
from .errors import Fault
from .events import Event, since
from .position import Position

AnyGame = TypeVar("AnyGame", bound=Position)
MANY = 1_000_000_000  # ENDS_LEFT counts down from here without reaching 1, at which other seats would be left out
# What another seat's answer might change, if that came first.
SHARED = (events.Roll, events.Pick, events.Shuffle, events.Placement, events.Reveal, events.Shown)


def _counting(game: AnyGame, ends_left: int, seat: int = 0) -> AnyGame:
    """A copy with these in ENDS_LEFT and SOLO, which lie side by side."""
    at = 8 * (ENDS_LEFT - STATE)
    return game.rewritten(game.memory[:at] + pack("2q", ends_left, seat) + game.memory[at + 16 :])


def blocks_ended(game: AnyGame, play: Callable[[AnyGame], None]) -> int:
    """By what `play` does in a copy of it. Raises RuleFault."""
    play(trial := _counting(game, MANY))
    return MANY - trial.snapshot.ends_left


def solo_start(before: AnyGame, play: Callable[[AnyGame], None], now: AnyGame, seat: int) -> AnyGame | None:
    """`play` led from `before` into the block at which `now` waits. This is the seat's first decision in that block.

    None if it has none, or if what leads up to it is not the seat's own business.
    """
    try:
        play(game := _counting(before, blocks_ended(before, play) + 1, seat))
    except Fault:
        return None
    own, true = since(game.past, before.past), since(now.past, before.past)
    common = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(own, true, strict=False))))
    return game if is_solo_turn(game, seat) and is_own_business(own[common:], now, seat) else None


def is_solo_turn(game: Position, seat: int) -> bool:
    return bool(game.snapshot.ends_left == 1 and game.decision and game.decision.player == seat)


def is_own_business(happened: Sequence[Event], before: Position, seat: int) -> bool:
    """Whether nothing was left to chance or shown, and things only went from one of the seat's zones to another."""
    moves = (each for each in happened if isinstance(each, events.Move))
    zones = {zone for move in moves for zone in (move.to, *map(before.where.__getitem__, move.things))}
    is_shared = any(isinstance(each, SHARED) for each in happened)
    return not is_shared and all(before.model.numbered_zones[zone][1] == seat for zone in zones)
