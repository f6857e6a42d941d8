"""Turns what the compiled code has logged into events."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import islice
from operator import and_
from typing import Any, NamedTuple

from ..compiler.kernel.memory import BECAME, HUSHED, MOVED, PLACED, REVEALED, SHUFFLED, SIGHTED, WRITTEN
from ..compiler.kernel.veil import VIEWER_BITS
from ..compiler.storage import Storage
from ..language import ops
from ..language.terms import Term
from ..language.types import Type
from .events import Event, Find, Hush, Line, Move, Note, Pick, Placement, Reveal, Roll, Shown, Shuffle, Sight, Written
from .values import scalar

PAIRS: dict[int, Callable[[int, int], Event]] = {PLACED: Placement, HUSHED: Hush, SIGHTED: Sight}


class Peeked(NamedTuple):
    """A private attribute that veiled code has read, with a bit for each seat that saw it then."""

    slot: int
    seats: int

    @classmethod
    def of(cls, noted: int) -> Peeked:
        return cls(*divmod(-noted, 1 << VIEWER_BITS))


class Quote(NamedTuple):
    """A gap of a text. It shows only to those who can identify all that it looked at."""

    value: Any
    looked_at: Sequence[int]
    listed: set[int]  # those of them that were found by going through their zone
    seats: int  # those who could see all the private attributes that it read

    @classmethod
    def of(cls, value: Any, looks: Sequence[int]) -> Quote:
        """From the words that kernel/veil.py notes."""
        pairs = list(zip(looks[::2], looks[1::2], strict=True))
        seats = reduce(and_, (Peeked.of(noted).seats for noted, _ in pairs if noted < 0), -1)
        looked_at = [thing for thing, read in pairs if read and thing > 0]
        return cls(value, looked_at, {thing for thing, read in pairs if not read}, seats)


def read_events(storage: Storage, log: bytes) -> list[Event]:
    words = iter(memoryview(log).cast("q").tolist())
    events: list[Event] = []
    for shape in words:
        if shape > 0:
            events.append(_event(storage, storage.objects[shape], words))
        elif shape == MOVED:
            to = next(words)
            events.append(Move(_list(words), to))
        elif shape == SHUFFLED:
            events.append(Shuffle(next(words), _list(words)))
        elif shape == REVEALED:
            seats = next(words)
            events.append(Reveal(_list(words), seats))
        elif shape == BECAME:
            thing = next(words)
            events.append(Note(thing, storage.model.things[thing].kind.identity, next(words)))
        elif shape == WRITTEN:
            slot, _ = next(words), next(words)
            events.append(Written(slot))
        else:
            events.append(PAIRS[shape](next(words), next(words)))
    return events


def _list(words: Iterator[int]) -> tuple[int, ...]:
    return tuple(islice(words, next(words)))


def _value(storage: Storage, words: Iterator[int], of: Type) -> Any:
    if of.key:
        return storage.values.get(next(words))
    if of.item:
        return tuple([_value(storage, words, of.item) for _ in range(next(words))])
    return scalar(next(words), of)


def _event(storage: Storage, term: Term, words: Iterator[int]) -> Event:
    if isinstance(term, ops.Found):
        return Find(_value(storage, words, term.type), term.way)
    if isinstance(term, ops.Roll):
        return Roll(_value(storage, words, term.type), term.type)
    if isinstance(term, ops.Show):
        return Shown(term.attribute, next(words) or None, next(words), _value(storage, words, term.attribute.type))
    if isinstance(term, ops.Apply):
        item, zone = _value(storage, words, term.type), next(words)
        return Pick(item, term.type.is_component, None if zone < 0 else zone, next(words))
    values: list[Any] = [
        Quote.of(_value(storage, words, part.routine.gives), _list(words))
        if isinstance(part, ops.Quote)
        else _value(storage, words, part.type)
        for part in term.parts
    ]
    if isinstance(term, ops.Note):
        return Note(values[0], term.attribute, values[1] if term.attribute else None)
    assert isinstance(term, ops.Say)
    gaps = len(term.text.terms)
    return Line(term.text, tuple(values[:gaps]), values[gaps] if values[gaps:] else None)
