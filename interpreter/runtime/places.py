"""Moves things between zones and cells, and keeps in step what depends on where they lie."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .. import limits
from ..compiler import Compiler
from ..language.model import BOARD, BOX, Entry
from ..language.types import Type
from .errors import Mistake
from .events import EVERYONE, Move, Pick, Placement, Reveal, Roll, Shuffle
from .state import State


def _take_out(g: State, things: list[int], thing: int) -> None:
    """A long search counts against the limit on steps."""
    index = things.index(thing)
    del things[index]
    g.fuel -= index >> 6


class Places:
    def __init__(self, compiler: Compiler) -> None:
        model = self.model = compiler.model
        self.zones = [zone for zone, _ in model.numbered_zones]
        self.owners = [owner for _, owner in model.numbered_zones]
        self.entries = [None, *model.entries.values()]
        self.sees = tuple(
            EVERYONE if zone.seen_by == "everyone" else 1 << (owner or 0) if zone.seen_by == "owner" else 0
            for zone, owner in model.numbered_zones
        )
        self.is_special = [zone.active or zone.single for zone in self.zones]
        self._slots = compiler.slots
        self._readers = compiler.readers
        self._zone_readers = [compiler.readers.get(zone, ()) for zone in self.zones]
        self._present = compiler.present_slots()
        self._abilities = [
            None,
            *(thing.entry if thing.entry in self._present else None for thing in model.things.values()),
        ]

    def move(self, g: State, thing: int | None, to: int) -> None:
        if thing is None:
            return
        where, zones = g.where, g.zones
        source = where[thing]
        things = zones[source]
        if things[-1] == thing:
            things.pop()
        else:
            _take_out(g, things, thing)
        zones[to].append(thing)
        where[thing] = to
        g.past = (g.past, Move, (thing,), to)
        is_special = self.is_special
        if is_special[to] or is_special[source]:
            self._moved(g, thing, source, to)

    def move_all(self, g: State, things: Sequence[int | None], to: int) -> None:
        if not things:
            return
        moving = tuple(filter(None, dict.fromkeys(things)))
        where, zones, is_special = g.where, g.zones, self.is_special
        for thing in moving:
            source = where[thing]
            _take_out(g, zones[source], thing)
            zones[to].append(thing)
            where[thing] = to
            if is_special[to] or is_special[source]:
                self._moved(g, thing, source, to)
        g.past = (g.past, Move, moving, to)

    def place(self, g: State, thing: int | None, cell: int | None) -> None:
        if thing is None:
            return
        if cell is None:
            raise Mistake("fault.off-the-board", thing=self.model.things[thing].id)
        occupant = g.occupant
        if (other := occupant[cell]) and other != thing:
            assert self.model.board
            mover, stander = self.model.things[thing].id, self.model.things[other].id
            raise Mistake("fault.cell-taken", thing=mover, cell=self.model.board.name(cell), other=stander)
        if old := g.cell[thing]:
            occupant[old] = None
        else:
            source = g.where[thing]
            _take_out(g, g.zones[source], thing)
            g.zones[BOARD].append(thing)
            g.where[thing] = BOARD
            self._moved(g, thing, source, BOARD)
        occupant[cell] = thing
        g.cell[thing] = cell
        g.past = (g.past, Placement, thing, cell)

    def _moved(self, g: State, thing: int, source: int, to: int) -> None:
        if source == BOARD:
            g.occupant[g.cell[thing] or 0] = g.cell[thing] = None
        if self.zones[to].single and len(g.zones[to]) > 1:
            raise Mistake("fault.second-in-single", zone=self.zones[to].id)
        if g.sees[source] != self.sees[source]:
            g.sees = (*g.sees[:source], self.sees[source], *g.sees[source + 1 :])
        for slot in self._zone_readers[source]:
            setattr(g, slot, {})
        for slot in self._zone_readers[to]:
            setattr(g, slot, {})
        if entry := self._abilities[thing]:
            self._register(g, thing, entry, self.zones[to].active)
        if g.acting_as and (entry := g.acting_as.get(thing)):
            self._register(g, thing, entry, self.zones[to].active)

    def _register(self, g: State, thing: int, entry: Entry, active: bool) -> None:
        slot = self._present[entry]
        things = getattr(g, slot)
        if things:
            others = [each for each in things if each != thing] + [thing] * active
            things = tuple(sorted(others, key=lambda each: (self._seat_of(g, each), each)))
        elif active:
            things = (thing,)
        else:
            return
        setattr(g, slot, things)
        for reader in self._readers.get(entry, ()):
            setattr(g, reader, {})

    def _seat_of(self, g: State, thing: int) -> int:
        owner = self.model.things[thing].kind.attributes.get("owner")
        return (getattr(g, self._slots[owner])[thing] if owner else self.owners[g.where[thing]]) or 0

    def act_as(self, g: State, thing: int, model: int | None) -> None:
        acting_as = dict(g.acting_as)
        if old := acting_as.pop(thing, None):
            self._register(g, thing, old, False)
        new = self._abilities[model] if model else None
        if new and new is not self.model.things[thing].entry:
            acting_as[thing] = new
            self._register(g, thing, new, self.zones[g.where[thing]].active)
        g.acting_as = acting_as

    def register_all(self, g: State) -> None:
        """Works out afresh all that follows from where things lie."""
        for slot in self._present.values():
            setattr(g, slot, ())
        for slots in self._readers.values():
            for slot in slots:
                setattr(g, slot, {})
        for zone, things in zip(self.zones, g.zones, strict=True):
            for thing in things if zone.active else ():
                for entry in filter(None, (self._abilities[thing], g.acting_as.get(thing))):
                    self._register(g, thing, entry, True)

    def shuffle(self, g: State, zone: int) -> None:
        g.zones[zone] = g.chance.shuffled(g.zones[zone])
        g.past = (g.past, Shuffle, zone, tuple(g.zones[zone]))
        for slot in self._zone_readers[zone]:
            setattr(g, slot, {})

    def reveal(self, g: State, things: tuple[int | None, ...], to: tuple[int | None, ...] | None = None) -> None:
        seats = EVERYONE if to is None else sum(1 << seat for seat in set(to) if seat)
        shown = tuple(filter(None, things))
        for thing in shown:
            if self.zones[zone := g.where[thing]].single:
                g.sees = (*g.sees[:zone], g.sees[zone] | seats, *g.sees[zone + 1 :])
        g.past = (g.past, Reveal, shown, seats)

    def pick(self, g: State, items: Sequence[Any], are_things: bool) -> Any:
        item, zone = g.chance.pick(items), None
        if item and are_things:
            if g.where[item] == BOX and self.model.things[item].kind in self.model.hidden_kinds:
                raise Mistake("fault.pick-from-box")
            zone = g.where[item] if items is g.zones[g.where[item]] else None
        if items:
            g.past = (g.past, Pick, item, are_things, zone, len(items))
        return item

    def roll(self, g: State, faces: tuple[int, ...], amount: int, of: Type) -> tuple[int, ...]:
        if not 0 <= amount <= limits.LIST_LENGTH:
            raise Mistake("fault.dice-amount", amount=amount)
        g.fuel -= amount
        rolled = g.chance.roll(faces, amount)
        g.past = (g.past, Roll, rolled, of)
        return rolled

    def spare(self, g: State, number: int) -> int:
        entry, where = self.entries[number], g.where
        assert entry
        for thing in entry.things:
            if where[thing] == BOX:
                return thing
        raise Mistake("fault.no-spare", entry=entry.id, had=len(entry.things), path=entry.path)

    def sight(self, g: State, me: int, zone: int | None) -> Sequence[int | None]:
        if zone is None:
            return ()
        return g.zones[zone] if g.sees[zone] >> me & 1 else (None,) * len(g.zones[zone])

    def mask(self, g: State, me: int, value: Any) -> Any:
        """A thing or a list of them, with `None` for each that the seat cannot see now."""
        if isinstance(value, tuple):
            return tuple(self.mask(g, me, item) for item in value)
        return value if value and g.sees[g.where[value]] >> me & 1 else None

    def owner_seen(self, g: State, me: int, thing: int | None) -> int | None:
        return self.owners[g.where[thing]] if thing and self.mask(g, me, thing) else None
