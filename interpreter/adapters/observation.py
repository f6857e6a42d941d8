"""What a seat knows now, as an array whose shape the rulebook fixes."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterator
from typing import Any, NamedTuple

import numpy as np

from ..language.model import BOARD, BOX, Attribute, Kind
from ..language.types import CELL
from ..messages import Message
from ..runtime import Game
from ..runtime.seat_table import Census, SeatTable
from .encodings import Amount, Array, Encoding, IfKnown, OneOf, encoding_of
from .numbering import Numbering, Steps, values_of

MOST_NUMBERS = 2_000_000


class Field(NamedTuple):
    """A row for each player, cell, zone or thing, or a single one."""

    name: str
    start: int
    rows: int
    encoding: Encoding

    def at(self, row: int) -> int:
        return self.start + row * self.encoding.width

    def add(self, out: Array, row: int, value: Any) -> None:
        self.encoding.add(out, self.at(row), value)


class Layout:
    def __init__(self, blank: Game, numbering: Numbering) -> None:
        model, census, players = blank.model, Census.of(blank), blank.players
        self.census, self._numbering, self.size = census, numbering, 0
        self.fields: list[Field] = []
        self.seat, self.asked = self._field("seat", 1, OneOf(players)), self._field("asked", 1, OneOf(players))
        self.about = self._field("about", 1, OneOf(sorted({prompt.id for prompt in census.prompts})))
        details = {(prompt.id, name, of) for prompt in census.prompts for name, of in census.details(prompt)}
        self.details = {
            (id_, name, of): self._field(f"about.{id_}.{name}", 1, IfKnown(encoding_of(model, of)))
            for id_, name, of in sorted(details, key=str)
        }
        self._steps = self._field("steps", numbering.most_parts - 1, OneOf(range(len(numbering.names))))
        has_numbers = ("digit", 0) in numbering.symbols
        self._numbers = self._field("steps.number", numbering.most_parts * has_numbers, Amount())
        self._ending = self._field("ending", 1, OneOf(list(model.endings)))
        self._scores = self._field("scores", len(players), Amount())

        def attributes(kind: Kind | None, prefix: str, rows: int) -> dict[Attribute, Field]:
            encodings = ((each, encoding_of(model, each.type)) for each in census.attributes if each.kind is kind)
            return {
                each: self._field(f"{prefix}.{each.id}", rows, IfKnown(encoding) if each.privacy else encoding)
                for each, encoding in encodings
            }

        self.state = attributes(None, "state", 1)
        self.players = attributes(model.kinds["player"], "player", len(players))

        self.cells, kinds = values_of(model, CELL), [kind for kind in model.kinds.values() if kind.on_board]
        faces = sorted({census.printed[thing] for kind in kinds for thing in kind.things})
        self.piece = self._field("board", len(self.cells), OneOf(faces))
        self.pieces = {kind: attributes(kind, f"board.{kind.id}", len(self.cells)) for kind in kinds}

        zones = {
            number: zone.kind
            for number, (zone, owner) in enumerate(model.numbered_zones)
            if number not in (BOX, BOARD) and (owner or 0) <= len(players)
        }
        self.zones = {zone: row for row, zone in enumerate(zones)}
        self._unknown = self._field("zones.unidentified", len(zones), Amount())
        self._counts = self._field("zones.count", len(zones), Amount())
        self._things = {
            kind: (
                self._field(f"{kind.id}.zone", len(kind.things), OneOf([it for it in zones if zones[it] is kind])),
                self._field(f"{kind.id}.depth", len(kind.things), Amount()),
                attributes(kind, f"{kind.id}.has", len(kind.things)),
            )
            for kind in model.kinds.values()
            if kind in zones.values()
        }
        if self.size > MOST_NUMBERS:
            widest = max(self.fields, key=lambda field: field.rows * field.encoding.width)
            raise ValueError(Message("adapter.too-large", size=self.size, most=MOST_NUMBERS, part=widest.name))

    def _field(self, name: str, rows: int, encoding: Encoding) -> Field:
        while any(name == each.name for each in self.fields):
            name += "'"
        field = Field(name, self.size, rows, encoding)
        self.fields += [field] if rows and encoding.width else []
        self.size = field.at(rows)
        return field

    def parts(self, array: Array) -> dict[str, Array]:
        """Views of it, by name."""
        return {each.name: array[each.start : each.at(each.rows)].reshape(each.rows, -1) for each in self.fields}

    def array(self, table: SeatTable, taken: Steps) -> Array:
        out = np.zeros(self.size, np.float32)
        self.seat.add(out, 0, table.seat)
        if prompt := table.asked_about:
            self.asked.add(out, 0, table.asked)
            self.about.add(out, 0, prompt.id)
        for cell, thing in table.pieces.items():
            self.piece.add(out, cell - 1, self.census.printed[thing])
        self.add_the_rest(out, table, taken, ())
        return out

    def add_the_rest(self, out: Array, table: SeatTable, taken: Steps, done: Collection[Hashable]) -> None:
        """All but the seat, the prompt, which piece stands where, and the attribute fields that are `done`."""
        for attribute, field, row, thing in self._attributes(table):
            if field.name not in done:
                field.add(out, row, table.held(attribute, thing))
        if self.details and (prompt := table.asked_about):
            for value, (name, of) in zip(table.details(), self.census.details(prompt), strict=False):
                self.details[prompt.id, name, of].add(out, 0, value)
        for zone, things in table.zones.items():
            if zone in self.zones:
                self._add_zone(out, table, zone, things)
        self.add_steps(out, taken)
        if outcome := table.outcome:
            self._ending.add(out, 0, outcome.ending)
            out[self._scores.start : self._scores.at(self._scores.rows)] = list(outcome.scores.values())

    def _attributes(self, table: SeatTable) -> Iterator[tuple[Attribute, Field, int, int | None]]:
        yield from ((*each, 0, None) for each in self.state.items())
        yield from ((*each, player - 1, player) for each in self.players.items() for player in table.players)
        for cell, thing in table.pieces.items():
            yield from ((*each, cell - 1, thing) for each in self.pieces[table.model.things[thing].kind].items())

    def _add_zone(self, out: Array, table: SeatTable, zone: int, things: list[int | None]) -> None:
        self._counts.add(out, self.zones[zone], len(things))
        self._unknown.add(out, self.zones[zone], things.count(None))
        for depth, thing in enumerate(reversed(things), 1):
            if thing:
                kind = table.model.things[thing].kind
                (where, depths, attributes), row = self._things[kind], table.alias(thing) - kind.things.start
                where.add(out, row, zone)
                depths.add(out, row, depth * table.shows_order(zone))
                for attribute, field in attributes.items():
                    field.add(out, row, table.held(attribute, thing))

    def add_steps(self, out: Array, taken: Steps) -> None:
        """A row for each part. A number's digits so far are added up beside it."""
        part, number, sign = 0, 0, 1
        for step in taken:
            sort, digit = self._numbering.symbols[step]
            if part < self._steps.rows:
                self._steps.add(out, part, step)
            if sort in ("minus", "leading", "digit"):
                number, sign = (0, -1) if sort == "minus" else (10 * number + digit, sign)
                out[self._numbers.at(part)] = sign * (number or (sort == "minus") / 2)
            if sort not in ("minus", "leading"):
                part, number, sign = part + 1, 0, 1
