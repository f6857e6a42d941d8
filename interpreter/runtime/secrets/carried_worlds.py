"""A world for a bot, where the history that is in doubt is too long to play again at each decision.

One world is carried from each of the seat's decisions to the next, so it rests only on what the seat has seen. Hidden
things are dealt anew on the way, which gives up old clues about them: `resample` may not do that, but a bot may.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..chance import SeededChance
from ..position import Position
from .audit import Step
from .true_copies import with_true_copies
from .world_search import Search

# In moves played again: for one decision, for one try, and what each record of the log adds to that.
MOST_WORK, ONE_TRY, FOR_A_RECORD = 1_500, 40, 10
FURTHEST = 60  # steps, beyond which a world is not carried


class _Carried(NamedTuple):
    """Each world is as it was after so many steps. The first is the clear moment that they start from."""

    first: Step
    steps: int
    worlds: tuple[tuple[int, Position], ...]


def carried_world(game: Position, seat: int, steps: Sequence[Step]) -> Position | None:
    """The steps lead from a clear moment to the seat's present decision. Copies of the game share the work."""
    carried: _Carried | None = game.audits.get((_Carried, seat))
    if not carried or carried.first is not steps[0]:
        carried = _Carried(steps[0], 0, ((0, steps[0].before.game),))
    worlds = carried.worlds
    for end in range(carried.steps + 1, len(steps) + 1):
        decision = steps[end - 1].after.game.decision
        if decision and decision.player == seat and (world := _continued(worlds, steps, end)):
            worlds = (*(each for each in worlds if end - each[0] <= FURTHEST), (end, world))
    game.audits = game.audits | {(_Carried, seat): _Carried(steps[0], len(steps), worlds)}
    return worlds[-1][1] if worlds[-1][0] == len(steps) else None


def _continued(worlds: Sequence[tuple[int, Position]], steps: Sequence[Step], end: int) -> Position | None:
    """From the latest world, or from earlier ones if what it had supposed has turned out wrong."""
    chance, left, back = SeededChance(f"carried {end}"), MOST_WORK, 1
    while back <= len(worlds) and end - worlds[-back][0] <= FURTHEST and left > 0:
        start, world = worlds[-back]
        search = Search(steps[start:end], chance, world)
        records = sum(len(step.after.known.log.open) for step in search.steps)
        if found := search.run(min(left, ONE_TRY + FOR_A_RECORD * records)):
            return with_true_copies(found, steps[end - 1].after)
        left, back = left - search.work, 2 * back
    return None
