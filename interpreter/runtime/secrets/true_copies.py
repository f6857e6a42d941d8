"""Names an imagined world's equal copies as the seat sees them named."""

from __future__ import annotations

from collections.abc import Sequence

from ...language.model import BOX
from ..position import Position
from .audit import Moment
from .equal_copies import notes_on, printed_likeness
from .held_things import exchanged


def with_true_copies(world: Position, now: Moment) -> Position:
    """The search takes any equal copy for another, but the seat's view and options name the ones that it sees."""
    game, known, likeness = now.game, now.known, printed_likeness(world.machine)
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
