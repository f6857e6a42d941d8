"""Finds what an action without advice goes on doing for its target in later turns, or against them.

That is too faint to see in the few playouts of one decision, and much the same in all. So it is measured once, in games
of the bots' own, as a multiple of what it is worth to the seat that the target's numbers rise by one.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

from ..compiler.kernel.deliberation import LASTING_ROUNDS, TRIAL_HORIZON
from ..compiler.kernel.imagined_play import EFFECT_UNIT
from ..language.model import Action
from .chance import SeededChance
from .errors import Fault
from .lookahead import hints, survey
from .options import Option, favourite
from .position import Position

POSITIONS, MOST_GAMES, MOST_MOVES, POSITIONS_IN_A_GAME = 48, 300, 100_000, 2


def lasting_effects(game: Position, sources: Iterable[object]) -> dict[Action, int]:
    """For those among the sources that need one."""
    aims, players = hints(game).aims, len(game.players)
    actions = [each for each in dict.fromkeys(sources) if isinstance(each, Action) and each in aims]
    return {it: game.machine.derived((_measure, it, players), partial(_measure, game, it)) for it in actions}


def _measure(game: Position, action: Action) -> int:
    """By least squares, from how far the lead of each option grows between a short trial and a long one."""
    products = squares = 0.0
    for seed, (position, options) in enumerate(islice(_positions(game, action), POSITIONS)):
        horizons = TRIAL_HORIZON, LASTING_ROUNDS * len(game.players) + 1
        for (stake, early), (_, late) in zip(*(survey(position, seed, options, it) for it in horizons), strict=True):
            products, squares = products + stake * (late - early), squares + stake * stake
    return round(EFFECT_UNIT * products / squares) if squares else 0


def _positions(game: Position, action: Action) -> Iterator[tuple[Position, list[Option]]]:
    """Each with the advice's favourite among what it rates, and then the action's options for one copy."""
    moves = 0
    for seed in range(MOST_GAMES):
        position, chance, found = game.blank(len(game.players)).copy(), SeededChance(f"survey {seed}"), 0
        with suppress(Fault):
            position.start(seed)
            while position.decision and found < POSITIONS_IN_A_GAME and (moves := moves + 1) < MOST_MOVES:
                options, ratings = position.decision.options, position.ratings()
                tried = [each for each in options if each.source is action]
                rated = {each: rating for each, rating in zip(options, ratings, strict=True) if each.source.is_rated}
                if tried and rated:
                    one_copy = (each for each in tried if not action.this or each.handles[0] == tried[0].handles[0])
                    yield position, [favourite(list(rated), list(rated.values()), chance), *one_copy]
                    found += 1
                is_guided = position.decision.prompt.is_rated
                position.choose(favourite(options, ratings if is_guided else [0] * len(options), chance))
