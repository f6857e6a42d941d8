"""One seat's log, as records that hold only what it saw. Wording turns them into text."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..language.model import BOARD, Action, Prompt, Text, Window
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
    is_under_way: bool = False  # Pieces that are set up before the first choice need no lines.
    written: dict[str, tuple[int, tuple[str, ...]]] = field(default_factory=dict)  # by language: so many records' lines

    def copy(self) -> Log:
        return Log(list(self.records), self.settled, self.in_use, self.is_under_way, dict(self.written))

    def lines(self, language: str, write: Callable[[Sequence[Record]], list[str]]) -> list[str]:
        """Each settled record is written only once."""
        done, lines = self.written.get(language, (0, ()))
        if done < self.settled:
            lines += tuple(write(self.records[done : self.settled]))
            self.written[language] = self.settled, lines
        return [*lines, *write(self.records[self.settled :])]

    @property
    def _open(self) -> Record | None:
        return self.records[-1] if len(self.records) > self.settled else None

    def said(self, text: Text, values: Sequence[Any]) -> None:
        self.records.append(Said(text, values))

    def rolled(self, faces: tuple[int, ...], of: Type) -> None:
        self.records.append(Rolled(faces, of))

    def chose(self, player: int, source: Action | Prompt, values: Sequence[Any], in_use: int | None) -> None:
        self.settled, self.in_use, self.is_under_way = len(self.records), in_use, True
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
        if to == BOARD and not self.is_under_way:
            return
        for index in range(len(self.records) - 1, self.settled - 1, -1):  # A deal is one line for each hand.
            earlier = self.records[index]
            if not isinstance(earlier, Moved) or earlier.source != source:
                break
            if earlier.to == to:
                self.records[index] = Moved((*earlier.things, *seen), source, to)
                return
        self.records.append(Moved(tuple(seen), source, to))

    def revealed(self, thing: Seen, zone: int, seats: int) -> None:
        last, things = self._open, (thing,)
        if isinstance(last, Revealed) and last[1:] == (zone, seats):
            self.records[-1] = Revealed(last.things + things, zone, seats)
        else:
            self.records.append(Revealed(things, zone, seats))
