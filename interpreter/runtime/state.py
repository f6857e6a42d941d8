"""What a game in progress holds."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import Any, ClassVar, Self

from ..compiler import Compiler
from ..language.model import Attribute, Ending, Model, Site
from ..language.ops import Probe
from ..language.types import Type
from .chance import Chance, SeededChance
from .events import History, hears
from .options import Decision, Option
from .secrets.log import Seen
from .snapshot import Snapshot

# A watcher gets the game, what runs, and its variables' values. If it gives True, it need hear no more of that site.
Watcher = Callable[[Any, Site, tuple[Any, ...]], bool | None]
OnProbe = Callable[[Any, Probe, tuple[Any, ...], Any], Any]  # also gets the probe's result, and gives one


class State:
    """`memory` is all that the rules can read, and never changes: a move puts another in its place."""

    memory: bytes
    script: Chance | None  # unless chance comes from the stream in the memory
    decision: Decision | None
    seats: tuple[str, ...]
    players: tuple[int, ...]
    seed: int | None
    past: History
    ended: tuple[Ending, int, tuple[int, ...]] | None  # with a bit for each winner, and the scores
    must_end: bool
    is_staged: bool  # whether another script than the rule `game` was started in it
    known: dict[int, Any]  # what secrets/ has worked out for each seat
    audits: dict[Hashable, Any]
    watcher: Watcher | None
    on_probe: OnProbe | None  # copies do not get it
    _snapshot: Snapshot | None

    __slots__ = tuple(__annotations__)

    model: ClassVar[Model]
    compiler: ClassVar[Compiler]

    def copy(self, chance: Chance | None = None) -> Self:
        """An independent game, at any decision."""
        twin = object.__new__(type(self))
        twin.memory, twin._snapshot, twin.decision = self.memory, self._snapshot, self.decision
        twin.seats, twin.players, twin.seed = self.seats, self.players, self.seed
        twin.past, twin.known, twin.audits = self.past, self.known, self.audits
        twin.ended, twin.must_end, twin.is_staged = self.ended, self.must_end, self.is_staged
        twin.watcher, twin.on_probe = self.watcher, None
        if chance is None:
            twin.script = self.script and self.script.copy()
        else:
            twin.chance = chance
        return twin

    @property
    def chance(self) -> Chance:
        """A SeededChance is copied in and out."""
        return self.script or SeededChance.from_stream(self.memory)

    @chance.setter
    def chance(self, chance: Chance) -> None:
        stream = chance.stream() if type(chance) is SeededChance else None
        self.script = None if stream else chance
        if stream:
            self.memory = stream + self.memory[len(stream) :]

    @property
    def snapshot(self) -> Snapshot:
        if self._snapshot is None:
            self._snapshot = Snapshot(self.compiler, self.memory)
        return self._snapshot

    @property
    def zones(self) -> Sequence[tuple[int, ...]]:
        """A pile's top is its last thing."""
        return self.snapshot.zones

    @property
    def where(self) -> Sequence[int]:
        """Each thing's zone."""
        return self.snapshot.where

    @property
    def sees(self) -> Sequence[int]:
        """For each zone, a bit for each seat that sees into it."""
        return self.snapshot.sees

    @property
    def cell(self) -> Sequence[int]:
        return self.snapshot.cell

    @property
    def occupant(self) -> Sequence[int]:
        return self.snapshot.occupant

    def is_heard_by(self, seat: int) -> bool:
        """Whether the seat may know who is asked now, and about what."""
        decision = self.decision
        return not decision or decision.player == seat or hears(seat, self.snapshot.hush.deaf)

    def private_at(self, slot: int) -> tuple[Attribute, int | None]:
        return self.compiler.storage.private_at(slot)

    def get(self, attribute: Attribute, thing: int | None = None) -> Any:
        return self.snapshot.get(attribute, thing)

    def as_seen(self, value: Any, of: Type) -> Any:
        """A piece on the board comes with its cell, and a thing that has become another entry with that."""
        if not value or not of.is_component or isinstance(value, Seen):
            return value
        kind, cell = self.model.kinds[of.name], self.cell[value] if self.model.stands_on_board(of) else None
        notes = {kind.identity: self.get(kind.identity, value)} if kind.identity else None
        return Seen(value, cell or None, notes) if cell or notes else value

    def masked(self, things: Any, seat: int) -> Any:
        """A thing or a list of them, with `None` for each that the seat cannot see now."""
        if isinstance(things, tuple):
            return tuple(self.masked(each, seat) for each in things)
        return things if things and self.sees[self.where[things]] >> seat & 1 else None

    def values_of(self, option: Option) -> list[tuple[Any, Type]]:
        return option.values(self.occupant)

    def things_of(self, option: Option) -> tuple[int, ...]:
        return option.things(self.occupant)
