"""All that one seat has seen since the game began, as text that only grows."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ..language.model import Action
from ..language.types import Type
from .events import EVERYONE
from .options import part_types
from .position import Position
from .seat_table import SeatTable
from .secrets.knowledge import Knowledge
from .secrets.log import Chose, Moved, Noted, Record, Revealed, Rolled, Said, Seen, Transcript
from .wording import Wording

THING = Type("thing")


class Recall(NamedTuple):
    """`news` are the lines since the last Recall. A decision that the seat does not hear adds none of its own."""

    known: Knowledge[Transcript]
    facts: dict[str, str]
    news: list[str]

    @classmethod
    def of(cls, game: Position, seat: int, last: Recall | None) -> Recall:
        """Make one at each decision, since a seat also sees changes to the table that leave no record."""
        known = last.known.copy(Transcript()) if last else Knowledge(game.machine, seat, Transcript())
        known.catch_up(game.past)
        known.await_decision(game)
        table = SeatTable(game, seat, known)
        facts, before = table.facts(), last.facts if last else {}
        news = [" ".join(_words(table, record)) for record in known.log.open]
        news += [f"{name} = {text}" for name, text in facts.items() if before.get(name) != text]
        news += [f"{name} = -" for name in before if name not in facts]
        return cls(known, facts, news)


def _words(table: SeatTable, record: Record) -> Iterator[str]:
    def spelt(value: object, of: Type) -> str:
        if isinstance(value, Seen):
            notes = "".join(f"({each.id})" for each in value.notes or ())
            return table.spelt(Seen(value.thing and table.face(value.thing), value.cell), of) + notes
        if isinstance(value, tuple) and of.item:
            return f"[{' '.join(spelt(item, of.item) for item in value)}]"
        return table.spelt(value, of)

    model = table.model
    if isinstance(record, Said):
        yield repr(Wording(model).text(record.text, record.values))
    elif isinstance(record, Chose):
        yield f"{table.seats[record.player - 1]}:"
        if isinstance(record.source, Action):
            yield record.source.id
        elif not record.values:
            yield "pass"
        yield from map(spelt, record.values, part_types(record.source))
    elif isinstance(record, Moved):
        yield from (table.zone_name(record.source), ">", table.zone_name(record.to))
        yield from (spelt(each, THING) for each in record.things)
    elif isinstance(record, Revealed):
        yield from (table.zone_name(record.zone), "shows")
        yield from (spelt(each, THING) for each in record.things)
        if record.seats != EVERYONE:
            yield from ("to", *(seat for number, seat in enumerate(table.seats, 1) if record.seats >> number & 1))
    elif isinstance(record, Rolled):
        yield from ("roll", spelt(record.faces, record.type))
    elif isinstance(record, Noted):
        yield from ("note", spelt(record.thing, THING), record.attribute.id)
    else:
        whose = f"{model.things[record.thing].id}." if record.thing else ""
        yield from (whose + record.attribute.id, "shows", spelt(record.value, record.attribute.type))
