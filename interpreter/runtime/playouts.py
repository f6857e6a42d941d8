"""Runs the kernel's loops, which play many moves without coming back to Python and keep no history."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import compress
from typing import NamedTuple

from ..compiler.executable import Entry
from ..compiler.kernel import random_game, search_tree
from ..compiler.kernel.intrinsics import clear
from ..compiler.kernel.memo import forget_all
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
from ..compiler.kernel.policies import BY_ADVICE, BY_CHANCE
from ..compiler.storage import NUMBERS
from .chance import fresh_stream
from .options import Option
from .position import Position
from .workspace import FREE, Workspace, borrow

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


class SearchTree:
    """Lives in a workspace of its own. Work is counted, not timed, so that a search can be repeated."""

    def __init__(self, game: Position, entry: Entry, workspace: Workspace) -> None:
        self._game, self._entry, self._workspace = game, entry, workspace

    @property
    def work(self) -> int:
        return self._workspace.m[search_tree.WORK_DONE]

    def spend(self, work: int) -> None:
        self._workspace.m[search_tree.WORK_DONE] += work

    def playouts(self, world: Position, candidates: Sequence[Option]) -> list[int]:
        """The result of each for the seat that is asked. It stops short where a rule fails or the work runs out."""
        workspace, size = self._workspace, self._game.compiler.layout.option_size + 1
        workspace.load(world.machine.storage, world.memory)
        records = b"".join([option.record + bytes(8) for option in candidates])
        workspace[8 * search_tree.CANDIDATES : 8 * search_tree.CANDIDATES + len(records)] = records
        workspace.m[search_tree.CANDIDATE_COUNT] = len(candidates)
        end = search_tree.CANDIDATES + size * run_a_while(self._entry, workspace, world.is_staged)
        return workspace.m[search_tree.CANDIDATES + size - 1 : end : size].tolist()


@contextmanager
def search_tree_for(game: Position, seed: int, most_work: int) -> Iterator[SearchTree]:
    machine, model = game.machine, game.model
    entry = machine.executable.entry("try_candidates", needs=["resume", "rate", "standing"], modes=0)
    with machine.executable.lock:
        hidden = tuple(machine.storage.number(each) for each in machine.compiler.questions if each.choice.is_component)
        answers = machine.storage.word(hidden, NUMBERS)
    workspace, stream = borrow(machine.storage, game.memory), fresh_stream(seed)
    try:
        forget_all(workspace.m)  # What is remembered costs no steps, and steps count as work.
        clear(workspace.m, search_tree.TREE, search_tree.WORLD - search_tree.TREE)
        policy = BY_ADVICE if model.has_advice else BY_CHANCE
        workspace.put(search_tree.WORK_DONE, [0, most_work, policy, bool(model.standing), answers, 1 << 40, -1 << 40])
        workspace[8 * search_tree.BOT_STREAM : 8 * search_tree.BOT_STREAM + len(stream)] = stream
        workspace.m[MODES] = 0
        yield SearchTree(game, entry, workspace)
    finally:
        FREE.append(workspace)
