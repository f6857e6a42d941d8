"""How much a search may do. Work is counted, not timed, so that games can be repeated."""

from __future__ import annotations

from contextlib import suppress

from ..limits import STEPS
from ..runtime import Game, RuleFault, SeededChance
from .simple import playout_policy

WORK = 120_000  # for one decision; a unit takes about a microsecond
MOVE_COST, OPTION_COST, RATING_COST, THING_COST = 4, 1, 5, 1
REPLAY_COST = 60  # a move of the past, played again in search of a world
REPLAYED = 10_000  # moves, after which that search is given up
STEPS_IN_A_UNIT = 100  # usual rules take fewer
SAMPLED_MOVES = 8


def cost_of_a_move(options: int, advised: bool) -> int:
    return MOVE_COST + options * (RATING_COST if advised else OPTION_COST)


def cost_of_a_deal(game: Game) -> int:
    return THING_COST * len(game.where)


def work_budget(world: Game) -> int:
    """Less work is allowed where the rules or the advice take unusually many steps."""
    # A value that is kept costs steps only the first time. After a rehearsal, earlier games cannot affect the count.
    _slowness(world.copy())
    return max(1, WORK // _slowness(world.copy()))


def _slowness(world: Game) -> int:
    player, steps, usual = playout_policy(world, SeededChance(0)), 0, 0
    with suppress(RuleFault):
        for _ in range(SAMPLED_MOVES):
            if world.decision is None:
                break
            usual += cost_of_a_move(len(world.decision.options), world.model.has_advice)
            world.fuel = STEPS
            option = player.choose(world)
            steps += STEPS - world.fuel
            try:
                world.choose(option)
            finally:
                steps += STEPS - world.fuel
    return max(1, steps // (STEPS_IN_A_UNIT * usual))
