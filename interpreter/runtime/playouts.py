"""Runs the kernel's loops, which play many moves without coming back to Python and keep no history."""

from __future__ import annotations

import random
from itertools import compress
from typing import NamedTuple

from ..compiler.executable import Entry
from ..compiler.kernel import random_game
from ..compiler.kernel.intrinsics import clear
from ..compiler.kernel.memory import (
    ASKING,
    ENDED,
    HOST_FAILED,
    MODES,
    SCRIPTED,
    SPENT,
    STEPS_OF_A_MOVE,
    TOUCHED,
    WATCHING,
)
from .position import Position
from .workspace import FREE, Workspace

MOVES_AT_ONCE = (100, 20_000, 100_000)  # by tier: few enough for Ctrl-C, and for a better tier to take over
DRAWS_AT_ONCE = 256


def run_a_while(entry: Entry, workspace: Workspace, is_staged: bool = False) -> int:
    workspace.holds, workspace.m[SPENT] = None, -STEPS_OF_A_MOVE * MOVES_AT_ONCE[0 if is_staged else entry.tier]
    return (entry.interpreted if is_staged else entry.run)(workspace.address)


class Playout(NamedTuple):
    has_ended: bool  # and broke nothing on the way
    moves: int
    moved: list[int]  # things


def play_at_random(game: Position, chance: random.Random, limit: int, invariants: bool, measures: bool) -> Playout:
    """As taking `options[int(chance.random() * len(options))]` would go. The game is left as it was."""
    game, things = game.copy(), len(game.model.things) + 1
    entry = game.machine.executable.entry(
        "play_at_random", needs=["resume", "invariants_hold", "write_measures"], modes=SCRIPTED | WATCHING
    )
    workspace, moves, status = game.at_decision(), 0, ASKING
    m = workspace.m
    try:
        workspace.host, m[MODES] = game, SCRIPTED * bool(game.script) | WATCHING * bool(game.watcher)
        workspace.put(random_game.DRAWS_USED, [0, 0, invariants, measures])
        clear(m, TOUCHED, things)
        while status == ASKING and moves < limit:
            if m[random_game.DRAWS_USED] == m[random_game.DRAWS_GIVEN]:
                draws = chance.randbytes(8 * min(DRAWS_AT_ONCE, limit - moves))
                workspace[8 * random_game.DRAWS : 8 * random_game.DRAWS + len(draws)] = draws
                m[random_game.DRAWS_USED], m[random_game.DRAWS_GIVEN] = 0, len(draws) // 8
            moves -= m[random_game.DRAWS_USED]
            status = run_a_while(entry, workspace, game.is_staged)
            moves += m[random_game.DRAWS_USED]
        if status == HOST_FAILED:
            raise workspace.take_failure()
        return Playout(status == ENDED, moves, list(compress(range(things), m[TOUCHED : TOUCHED + things])))
    finally:
        FREE.append(workspace)
