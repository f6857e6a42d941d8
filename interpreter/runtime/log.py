"""One seat's log, as records that hold only what it saw. Wording turns them into text."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..language.model import BOARD, Action, Prompt, Question, Text, Window
from ..language.types import Type


class Seen(NamedTuple):
    """A thing as a seat saw it: `None` if it was face down."""

    thing: int | None
    cell: int | None = None


class Said(NamedTuple):
    text: Text
    values: Sequence[Any]


class Chose(NamedTuple):
    player: int
    source: Action | Prompt
    values: Sequence[Any]


class Moved(NamedTuple):
    things: tuple[Seen, ...]
    source: int
    to: int


class Revealed(NamedTuple):
    things: tuple[Seen, ...]
    zone: int
    seats: int


class Rolled(NamedTuple):
    faces: tuple[int, ...]
    type: Type


Record = Said | Chose | Moved | Revealed | Rolled


@dataclass
class Log:
    """Records before `settled` never change; later ones may still be joined with what comes next."""

    records: list[Record] = field(default_factory=list)
    settled: int = 0
    in_use: int | None = None  # the thing that the latest choice named, until it moves

    def copy(self) -> Log:
        return Log(list(self.records), self.settled, self.in_use)

    @property
    def _open(self) -> Record | None:
        return self.records[-1] if len(self.records) > self.settled else None

    def said(self, text: Text, values: Sequence[Any]) -> None:
        self.records.append(Said(text, values))

    def rolled(self, faces: tuple[int, ...], of: Type) -> None:
        self.records.append(Rolled(faces, of))

    def chose(
        self, player: int, source: Action | Prompt, values: Sequence[Any], first: tuple[Any, Type] | None
    ) -> None:
        self.settled = len(self.records)
        names_a_thing = isinstance(source, Question) or (isinstance(source, Action) and source.this)
        self.in_use = first[0] if first and first[1].is_component and names_a_thing else None
        has_own_line = source.has_own_line if isinstance(source, Action) else isinstance(source, Window) and source.says
        if not has_own_line:
            self.records.append(Chose(player, source, values))

    def moved(self, seen: Sequence[Seen], things: Sequence[int], source: int, to: int) -> None:
        """A chosen thing's first move would say the same twice, so only one of the two lines is kept."""
        last = self._open
        if list(things) == [self.in_use]:
            self.in_use = None
            if isinstance(last, Chose) and isinstance(last.source, Action):
                return
            if isinstance(last, Chose) and to != BOARD:
                self.records.pop()
                last = self._open
        if to == BOARD:
            return
        if isinstance(last, Moved) and last[1:] == (source, to):
            self.records.pop()
            seen = [*last.things, *seen]
        self.records.append(Moved(tuple(seen), source, to))

    def revealed(self, thing: Seen, zone: int, seats: int) -> None:
        last, things = self._open, (thing,)
        if isinstance(last, Revealed) and last[1:] == (zone, seats):
            self.records[-1] = Revealed(last.things + things, zone, seats)
        else:
            self.records.append(Revealed(things, zone, seats))
