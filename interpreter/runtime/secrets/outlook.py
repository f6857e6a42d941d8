"""What one seat can tell of the things in a game at one moment."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain, compress
from typing import Any

from ...language import ops
from ...language.model import Attribute, Kind, Model, Zone
from ...language.types import Type
from ..event_reader import Quote
from ..events import REFEREE, hears
from ..machine import Machine
from ..position import Position
from .belief import Belief
from .equal_copies import Notes, name_copies, printed_likeness
from .log import UNKNOWN, Seen


def _first_belief(machine: Machine) -> Belief:
    model = machine.model
    where = [0, *(thing.starts_in for thing in model.things.values())]
    zones: list[list[int]] = [[] for _ in model.numbered_zones]
    for number, thing in model.things.items():
        zones[thing.starts_in] += [number] * bool(thing.entry)
    return Belief(model, zones, where, printed_likeness(machine))


def _indexed_zones(model: Model) -> set[Zone]:
    zones = set()
    for routine in (*model.routines_of_play, *(each.routine for each in model.values.values() if not each.for_advice)):
        for items in (term.parts[0] for term in routine.body.walk() if isinstance(term, ops.ItemAt)):
            while isinstance(items, ops.Found | ops.Probed):
                items = items.parts[0]
            if isinstance(items, ops.Contents):
                zones.add(items.zone)
    return zones


class Outlook:
    def __init__(self, machine: Machine, seat: int) -> None:
        self.machine = machine
        self.become(seat)
        self.belief = machine.derived(Belief, lambda: _first_belief(machine)).copy()
        self.sight = self._usual_sight
        self.notes = Notes()
        self.cells: dict[int, int] = {}
        self._last_seen: dict[int, int] = {}  # the zone of each hidden thing when the seat saw it, the latest last
        self._names: dict[int, list[int]] | None = None

    def become(self, seat: int) -> None:
        self.seat = seat
        self._usual_sight, self._hidden_zones = self.machine.derived((Outlook, seat), self._usual_zones)

    def _usual_zones(self) -> tuple[frozenset[int], list[int]]:
        sight = self._zones_seen(self.machine.storage.usual_sees)
        return sight, [zone for zone in range(len(self.machine.zones)) if zone not in sight]

    def _zones_seen(self, sees: Sequence[int]) -> frozenset[int]:
        return frozenset(zone for zone, seats in enumerate(sees) if self.seat == REFEREE or seats >> self.seat & 1)

    def sees(self, zone: int) -> bool:
        return zone in self.sight

    def knows(self, thing: int) -> bool:
        """Whether the seat can tell that this thing, or one like it, lies where it does."""
        belief, zone = self.belief, self.belief.where[thing]
        contents, likeness = self.contents(zone), belief.likeness[thing]
        if belief.is_pile(zone):
            return contents[belief.zones[zone].index(thing)] is not None
        if zone in belief.unordered and self.machine.zones[zone].seen_by == "nobody":
            return self.identifies(thing)  # What is left over lies there, but as a heap.
        alike = sum(belief.likeness[each] == likeness for each in belief.zones[zone])
        return thing in contents or alike == self.tokens_in(zone).count(likeness)

    def identifies(self, thing: int, is_listed: bool = False) -> bool:
        """Whether the seat can tell what a rule has in hand, or has come to in going through a zone."""
        belief = self.belief
        if (zone := belief.where[thing]) in self.sight:
            return True
        return belief.tokens[thing] > 0 and (belief.is_in_order(zone) if is_listed else thing in belief.marked)

    def goes_by_position(self, zone: int) -> bool:
        indexed = self.machine.derived(_indexed_zones, lambda: _indexed_zones(self.machine.model))
        return self.machine.zones[zone] in indexed and (zone in self.sight or zone not in self.belief.unordered)

    def contents(self, zone: int) -> list[int | None]:
        """With `None` for each thing that the seat cannot identify. A hand's order shows only if it matters."""
        belief = self.belief
        things = belief.zones[zone]
        if zone in self.sight:
            return list(things)
        names = self.names().get(zone)
        if not names or (belief.is_pile(zone) and zone in belief.unordered):
            return [None] * len(things)
        if belief.is_pile(zone) or self.goes_by_position(zone):
            left = iter(names)
            return [next(left) if belief.tokens[thing] > 0 else None for thing in things]
        return [*sorted(names), *[None] * (len(things) - len(names))]

    def names(self) -> dict[int, list[int]]:
        """For each hidden zone, a thing for each known token. Among equal copies, it is not always the true one."""
        if self._names is None:
            names = {
                zone: known
                for zone in self.zones_out_of_sight()
                if (known := [token for token in self.tokens_in(zone) if token > 0])
            }
            name_copies(self.machine, names, self.hidden_copies, self._last_seen)
            self._names = names
        return self._names

    def sees_everything(self) -> bool:
        zones = self._hidden_zones
        return self.sight.issuperset(compress(zones, map(self.belief.zones.__getitem__, zones)))

    def zones_out_of_sight(self) -> list[int]:
        """Those that hold something."""
        hidden, sight = self._hidden_zones, self.sight
        return [zone for zone in compress(hidden, map(self.belief.zones.__getitem__, hidden)) if zone not in sight]

    def hidden_copies(self, kind: Kind | None = None) -> dict[int, list[int]]:
        """The things that are out of sight, by their likeness."""
        copies: dict[int, list[int]] = {}
        belief, zones = self.belief, self.machine.zones
        hidden = (belief.zones[zone] for zone in self.zones_out_of_sight() if kind in (None, zones[zone].kind))
        for thing in sorted(chain.from_iterable(hidden)):
            copies.setdefault(belief.likeness[thing], []).append(thing)
        return copies

    def tokens_in(self, zone: int) -> list[int]:
        tokens = list(map(self.belief.tokens.__getitem__, self.belief.zones[zone]))
        return sorted(tokens) if zone in self.belief.unordered else tokens

    def attribute(self, game: Position, attribute: Attribute, thing: int | None) -> Any:
        """For a hidden thing, as the seat last saw it. A hidden thing that it holds is `None`."""
        value = game.get(attribute, thing)
        if thing and attribute.is_set and self.belief.where[thing] not in self.sight:
            value = self.notes.seen.get(thing, {}).get(attribute, attribute.start[thing])
        is_masked = attribute.type.holds_components and self.seat != REFEREE and not attribute.type.key
        return game.masked(value, self.seat) if is_masked else value

    def seen(self, value: Any, of: Type) -> Any:
        """A value as the log keeps it: each thing with whether the seat saw it, and where it stood."""
        listed: set[int] = set()
        if isinstance(value, Quote):
            value, looked_at, listed, seats = value
            if not hears(self.seat, ~seats) or not all(self.identifies(thing, thing in listed) for thing in looked_at):
                return Seen(None) if of.is_component else UNKNOWN
        return self._seen(value, of, listed)

    def _seen(self, value: Any, of: Type, listed: set[int]) -> Any:
        if of.item and value is not None and not of.key:
            return tuple(self._seen(item, of.item, listed) for item in value)
        if value is None or not of.is_component:
            return value
        return self._face(value, self.identifies(value, value in listed))

    def _face(self, thing: int, is_known: bool) -> Seen:
        return Seen(thing, self.cells.get(thing), self.notes.seen.get(thing)) if is_known else Seen(None)
