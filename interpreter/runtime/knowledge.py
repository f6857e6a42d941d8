"""What one seat knows, worked out from the history.

A secret has one form: which thing lies in a hidden place. The seat sorts all things into pools whose members it cannot
tell apart. Seeing a thing gives it a pool of its own; a shuffle, or an unseen move out of a hand, joins pools.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from ..language.model import BOARD, Action, Question, Text
from ..language.types import Type
from .events import (
    BEGINNING,
    MOVED,
    MOVED_ALL,
    PICKED,
    PLACED,
    REFEREE,
    RESAMPLED,
    REVEALED,
    ROLLED,
    SHUFFLED,
    SPECTATOR,
    Event,
    since,
)
from .log import Log, Seen
from .options import Option, part_types

if TYPE_CHECKING:
    from .game import Game
    from .machine import Machine


def knowledge(game: Game, seat: int) -> Knowledge:
    """Up to date, with the options that the seat is being shown. Copies of the game share it: do not change it."""
    known = game.known.get(seat)
    if known is None or known.upto is not game.past:
        known = (known or Knowledge(game.machine, seat)).after(game.past)
        if game.decision:
            known.look_at(game.decision.about[1], game.decision.options)
        game.known = game.known | {seat: known}
    return known


class Knowledge:
    def __init__(self, machine: Machine, seat: int) -> None:
        self.machine, self.seat, self.upto = machine, seat, BEGINNING
        blank = machine.blank(machine.model.player_counts[0])
        self.zones = [list(things) for things in blank.zones]
        self.where = list(blank.where)
        self.cells: dict[int, int] = {}
        self.shown: set[int] = set()  # single zones whose thing has been turned up for this seat
        self.pools: dict[int, frozenset[int]] = {}  # a thing that is in none is known
        self.glimpsed: set[int] = set()  # hidden, but seen in the latest move
        self.rummaged: set[int] = set()  # zones in which a thing has been picked or chosen, from who knows how deep
        self.singled_out: set[int] = set()  # picked or chosen unseen, so a rule may hold one that is known to be there
        self.log = Log()

    def after(self, latest: Event) -> Knowledge:
        known = self._copy()
        events = since(latest, self.upto)
        for index, event in enumerate(events):
            if event[1] == RESAMPLED and self.seat not in (event[2], SPECTATOR):
                # What this seat knew was true of another deal. It starts again from what is true of both.
                known = Knowledge(self.machine, event[2] if self.seat == REFEREE else SPECTATOR).after(event[0])
                known.seat = self.seat
            if isinstance(event[1], Option):
                known._choice(event[2], event[1], event[3] or (), _next_move(events, index))
            else:
                known._take_in(event)
        known.upto = latest
        return known

    def _copy(self) -> Knowledge:
        twin = object.__new__(Knowledge)
        vars(twin).update(
            {name: value.copy() if hasattr(value, "copy") else value for name, value in vars(self).items()}
        )
        twin.zones = [list(things) for things in self.zones]
        return twin

    def sees(self, zone: int) -> bool:
        return self.seat == REFEREE or zone in self.shown or bool(self.machine.places.sees[zone] >> self.seat & 1)

    def knows(self, thing: int) -> bool:
        return thing not in self.pools

    def contents(self, zone: int) -> list[int | None]:
        """With `None` for each thing that the seat cannot identify. A hidden hand's order is not shown."""
        things = self.zones[zone]
        if self.sees(zone) or self.machine.places.zones[zone].pile:
            return [thing if self.knows(thing) else None for thing in things]
        known = sorted(filter(self.knows, things))
        return [*known, *[None] * (len(things) - len(known))]

    def seen(self, value: Any, of: Type) -> Any:
        """A value as the log keeps it: each thing with whether the seat saw it, and where it stood."""
        if of.item and value is not None and not of.key:
            return tuple(self.seen(item, of.item) for item in value)
        if value is None or not of.is_component:
            return value
        visible = self.sees(self.where[value]) or value in self.glimpsed
        return Seen(value if visible else None, self.cells.get(value))

    def _identify(self, things: Iterable[int]) -> None:
        found = {thing: pool for thing in things if (pool := self.pools.pop(thing, None))}
        for pool in set(found.values()):
            if rest := pool.difference(found):
                self._set_pool(rest)

    def _confuse(self, things: Sequence[int]) -> None:
        pools = {self.pools.get(thing) or frozenset([thing]) for thing in things}
        if len(pools) > 1:
            self._set_pool(frozenset().union(*pools))

    def _single_out(self, things: Iterable[int]) -> None:
        for thing in things:
            if not self.sees(self.where[thing]):
                self.singled_out.add(thing)
                self.rummaged.add(self.where[thing])

    def _set_pool(self, pool: frozenset[int]) -> None:
        if len(pool) == 1:
            self.pools.pop(next(iter(pool)))
        else:
            self.pools.update(dict.fromkeys(pool, pool))

    def _take_in(self, event: Event) -> None:
        what = event[1]
        if what in (MOVED, MOVED_ALL):
            self._move(event[2] if what == MOVED_ALL else (event[2],), event[3])
        elif what == PLACED:
            self.cells[event[2]] = event[3]
            if self.where[event[2]] != BOARD:
                self._move((event[2],), BOARD)
        elif what == SHUFFLED:
            self.zones[event[2]], self.glimpsed = list(event[3]), set()
            self.rummaged.discard(event[2])
            if not self.sees(event[2]):
                self._confuse(event[3])
        elif what == REVEALED:
            self._reveal(event[2], event[3])
        elif what == PICKED:
            self._single_out(event[2:])
        elif what == ROLLED:
            self.log.rolled(event[2], event[3])
        elif what == RESAMPLED:
            self._deal_anew(event[3], event[4])
        else:
            audience = event[2 + len(what.terms) :]
            if not audience or self.seat in (*audience[0], REFEREE):
                self.log.said(
                    what, [self.seen(value, term.type) for value, term in zip(event[2:], what.terms, strict=False)]
                )

    def _move(self, things: Sequence[int], to: int) -> None:
        by_source: dict[int, list[int]] = {}
        for thing in things:
            by_source.setdefault(self.where[thing], []).append(thing)
        self.glimpsed = set()
        for source, moving in by_source.items():
            visible = self.sees(source) or self.sees(to)
            if not self.sees(source) and self._is_unclear(moving, source, to, visible):
                self._confuse(self.zones[source])
                self.rummaged.discard(source)
            if visible:
                self._identify(moving)
                self.singled_out.difference_update(moving)
            self.glimpsed.update(filter(self.knows, moving))
            self.log.moved(
                [Seen(thing if self.knows(thing) else None, self.cells.get(thing)) for thing in moving],
                moving,
                source,
                to,
            )
        if len(by_source) > 1 and not self.sees(to) and self.machine.places.zones[to].pile:
            self._confuse([thing for thing in things if not self.sees(self.where[thing])])
        for thing in things:
            self.zones[self.where[thing]].remove(thing)
            self.zones[to].append(thing)
            self.shown.discard(self.where[thing])
            self.where[thing] = to
            if to != BOARD:
                self.cells.pop(thing, None)

    def _is_unclear(self, moving: list[int], source: int, to: int, visible: bool) -> bool:
        """Whether the seat loses track of the places in a hidden zone when these things leave it."""
        zones, left = self.machine.places.zones, self.zones[source]
        if zones[source].pile:
            from_the_top = left[-len(moving) :] in (moving, moving[::-1]) and source not in self.rummaged
            return not from_the_top and not (visible and all(map(self.knows, moving)))
        return not visible and (len(moving) < len(left) or zones[to].pile)

    def _reveal(self, things: Sequence[int], seats: int) -> None:
        if self.seat == REFEREE or seats >> self.seat & 1:
            self._identify(things)
            self.glimpsed = set(things)
            if len({self.where[thing] for thing in things}) == len(things):
                self.singled_out.difference_update(things)
            self.shown.update(self.where[each] for each in things if self.machine.places.zones[self.where[each]].single)
        else:
            self.glimpsed = set()
        for thing in things:
            visible = self.sees(self.where[thing]) or thing in self.glimpsed
            self.log.revealed(Seen(thing if visible else None), self.where[thing], seats)

    def _deal_anew(self, zones: Sequence[Sequence[int]], sees: Sequence[int]) -> None:
        self.zones, self.glimpsed = [list(things) for things in zones], set()
        if self.seat != REFEREE:
            self.shown = {
                zone
                for zone, seats in enumerate(sees)
                if seats >> self.seat & 1 and self.machine.places.zones[zone].single
            }
        for zone, things in enumerate(zones):
            for thing in things:
                self.where[thing] = zone
            if self.sees(zone):
                self._identify(things)

    def _values(self, option: Option) -> list[tuple[Any, Type]]:
        values = []
        for handle, of in zip(option.handles, part_types(option.source), strict=True):
            if handle and self.machine.model.stands_on_board(of):
                handle = -handle if handle < 0 else next(thing for thing, cell in self.cells.items() if cell == handle)
            values.append((handle, of))
        return values

    def look_at(self, player: int, options: Iterable[Option]) -> None:
        if player == self.seat and self.pools:
            self._identify(value for option in options for value, of in self._values(option) if of.is_component)

    def _choice(self, player: int, option: Option, options: Iterable[Option], next_move: Event | None) -> None:
        self.look_at(player, options)
        values = self._values(option)
        things = [value for value, of in values if value and of.is_component]
        shown = list(things) if player == self.seat else []
        played = next_move[2] if next_move and next_move[2] in things and self.sees(next_move[3]) else None
        if isinstance(option.source, Action) and option.source.this:
            shown.append(values[0][0])
            if not self.sees(zone := self.where[shown[-1]]) and self.machine.places.zones[zone].pile:
                self._confuse(self.zones[zone])
            self._identify(shown[-1:])
        if player != self.seat:
            self._single_out(thing for thing in things if thing not in shown)
        self.singled_out.difference_update(shown)
        self.glimpsed = {*shown, played} if played else set(shown)
        is_subject = isinstance(option.source, Question) or (isinstance(option.source, Action) and option.source.this)
        in_use = values[0][0] if is_subject and values[0][1].is_component else played
        self.log.chose(player, option.source, [self.seen(*each) for each in values], in_use)


def _next_move(events: list[Event], choice: int) -> Event | None:
    """The move of one thing that follows a choice, with only words between. The log tells the two as one."""
    later = (events[index] for index in range(choice + 1, len(events)))
    event = next((each for each in later if not isinstance(each[1], Text)), None)
    return event if event and event[1] == MOVED else None
