"""A world that could have produced all that one seat has seen."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from typing import TypeVar, cast

from ...language.model import BOX
from ..chance import SeededChance
from ..errors import NoWorldFound
from ..events import REFEREE, dealt_anew
from ..position import Position
from .audit import Audit, audit
from .deal import ask_again, deal
from .equal_copies import notes_on, printed_likeness
from .held_things import exchanged
from .world_search import Search

AnyGame = TypeVar("AnyGame", bound=Position)
MOST_WORK = 200_000  # moves played again, in search of one world
DEALS = 20  # tried for one in which the seat that is asked has an option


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
    return _with_true_copies(imagined, game, found), search.work


def _with_true_copies(world: Position, game: Position, found: Audit) -> Position:
    """The search takes any equal copy for another, but the seat's view and options name the ones that it sees."""
    known, likeness = found.now.known, printed_likeness(game.machine)
    others = {
        old: new
        for zone in known.sight
        for old, new in zip(*(_in_order(each, zone, likeness) for each in (world, game)), strict=True)
    }
    free = [each for copies in known.hidden_copies().values() for each in copies]
    names = known.names()
    named_elsewhere = {thing: zone for zone, things in names.items() for thing in things}
    for is_choosy in (True, False):
        for zone, things in enumerate(world.zones):
            for thing in things:
                if thing in others:
                    continue
                notes = notes_on(world, thing)
                fitting = [
                    each for each in [*names.get(zone, ()), *free] if likeness[each] == likeness[thing] and each in free
                ]
                if is_choosy:
                    fitting = [
                        each
                        for each in fitting
                        if known.notes.seen.get(each, {}) == notes and named_elsewhere.get(each, zone) == zone
                    ]
                if fitting:
                    others[thing] = fitting[0]
                    free.remove(fitting[0])
    world = exchanged(world, {old: new for old, new in others.items() if old != new}, with_attributes=True)
    world.lay_out({BOX: game.zones[BOX]})
    if game.decision and world.decision and game.decision.player == known.seat:
        world.decision = world.decision.with_options(game.decision.options)
    return world


def _in_order(game: Position, zone: int, likeness: list[int]) -> Sequence[int]:
    """The order in the box does not show."""
    return game.zones[zone] if zone else sorted(game.zones[zone], key=likeness.__getitem__)
