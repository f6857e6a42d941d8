"""A world that could have produced all that one seat has seen."""

from __future__ import annotations

import secrets
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, TypeVar, cast

from ..chance import SeededChance
from ..errors import NoWorldFound
from ..events import REFEREE, dealt_anew
from ..position import Position
from .audit import Audit, audit
from .carried_worlds import carried_world
from .deal import ask_again, deal
from .true_copies import with_true_copies
from .world_search import Search

AnyGame = TypeVar("AnyGame", bound=Position)
MOST_WORK = 200_000  # moves played again, in search of one world
PASSES = 12  # through the history, without which a bot does not count on finding a world
DEALS = 20  # tried for one in which the seat that is asked has an option


class World(NamedTuple):
    """Things of one of the `exchangeable` groups could as well be in each other's places."""

    game: Position
    exchangeable: list[tuple[int, ...]]
    work: int
    is_the_only_one: bool = False


def imagine(game: Position, seat: int, chance: SeededChance, most_work: int) -> World:
    """For the seat that is asked, and only to be played on. Unlike `resample`, it leaves others' moves to tells.py."""
    found, work = audit(game, seat), 0
    if not (is_clear := found.now.is_clear_from(found.now)):
        if PASSES * len(found.in_question()) <= most_work:
            with suppress(NoWorldFound):
                world, work = _imagined(game, found, chance, most_work)
                return World(world or game, [], work)
            work = most_work
        if not (carried := carried_world(game, seat, found.in_question())):
            raise NoWorldFound(most_work)
        game = carried
    world, groups = deal(game, found.now.known, chance)
    earliest = {thing: index for index, group in reversed(list(enumerate(groups))) for thing in group}
    alike = (tuple(thing for thing in group if earliest[thing] == index) for index, group in enumerate(groups))
    is_known = is_clear and all(len(group) < 2 for group in groups)
    return World(world, [group for group in alike if len(group) > 1], work, is_known)


def resample(game: AnyGame, seat: int, seed: int | None, most_work: int = MOST_WORK) -> tuple[AnyGame, int]:
    """Also gives the work that it took. Raises NoWorldFound."""
    chance = SeededChance(f"resampled {secrets.randbits(64) if seed is None else seed}")
    world, work = None, 0
    if seat != REFEREE and game.machine.has_secrets:
        imagined, work = _imagined(game, audit(game, seat), chance, most_work)
        world = cast(AnyGame | None, imagined)
    if world is None:
        world = game.copy(chance)
        world.seed, world.watcher = None, None  # What a bot imagines does not belong in the real game's trace.
        return world, work
    world.chance, world.seed, world.watcher = SeededChance(f"resampled {chance.below(1 << 64)}"), None, None
    world.past, world.known, world.audits = (), {}, {}
    world.past = (game.past, dealt_anew, seat, world.copy(), game.past)
    world.known, world.audits = {seat: game.known[seat]} if seat in game.known else {}, {seat: game.audits[seat]}
    return world, work


def _imagined(game: Position, found: Audit, chance: SeededChance, most_work: int) -> tuple[Position | None, int]:
    """None if there is nothing that the seat does not know."""
    known, steps = found.now.known, found.in_question()
    if not steps:
        if known.sees_everything():
            return None, 0
        for _ in range(DEALS):
            world = deal(game, known, chance)[0]
            if not game.decision or game.decision.player == known.seat or ask_again(world, found.now.listing):
                return world, 0
        steps = found.since_clear(1)
    search = Search(steps, chance)
    if (imagined := search.run(most_work)) is None:
        raise NoWorldFound(most_work)
    return with_true_copies(imagined, replace(found.now, game=game)), search.work
