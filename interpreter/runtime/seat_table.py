"""What lies on the table for one seat, in a form in which the true numbers of equal copies play no part."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from ..compiler.kernel.memory import END, STATE
from ..language import ops
from ..language.model import BOARD, BOX, Attribute, Fork, Form, Prompt, Question
from ..language.types import Type
from ..messages.catalogue import form_for
from .options import plain
from .perspective import Perspective
from .position import Position
from .secrets.equal_copies import changing_attributes, printed_likeness
from .secrets.knowledge import Knowledge
from .secrets.log import UNKNOWN, Seen
from .secrets.seen_texts import text_values


class Census:
    """What a rulebook can ever show or ask, in an order that the rulebook alone decides."""

    def __init__(self, game: Position) -> None:
        machine, model = game.machine, game.model
        self.has_secrets, self.printed = machine.has_secrets, printed_likeness(machine)
        self.copies: dict[int, list[int]] = {}  # by the first of them
        for thing in model.things:
            self.copies.setdefault(self.printed[thing], []).append(thing)
        self.anonymous = {
            thing for kind in model.hidden_kinds for thing in kind.things if len(self.copies[self.printed[thing]]) > 1
        }
        terms = machine.terms_of_play
        self.questions: set[Question] = {term.question for term in terms if isinstance(term, ops.Choose)}
        self.prompts: set[Prompt] = {*model.windows.values(), *self.questions}
        self.has_chance = any(isinstance(it, ops.Roll | ops.Shuffle) or ops.applies(it, "pick") for it in terms)
        self.attributes = changing_attributes(machine)

    @classmethod
    def of(cls, game: Position) -> Census:
        return game.machine.derived(Census.of, lambda: cls(game))

    def details(self, prompt: Prompt) -> list[tuple[str, Type]]:
        """A parameter may be a secret, so with secrets these are the gaps of the prompt's text."""
        if not self.has_secrets:
            return [(each.id, each.type) for each in prompt.variables[1:]]
        return [(str(at), term.type) for at, term in enumerate(prompt.ask.terms if prompt.ask else ())]


class SeatTable(Perspective):
    """Each thing goes by its `alias`."""

    def __init__(self, game: Position, seat: int, known: Knowledge[Any] | None = None) -> None:
        super().__init__(game, seat)
        self.census = Census.of(game)
        if known:
            self._known = known

    @cached_property
    def zones(self) -> dict[int, list[int | None]]:
        """Those that hold something, but for the box and the board. Where no order shows, equal copies are together."""
        found = {}
        for zone in range(len(self.model.numbered_zones)):
            if zone not in (BOX, BOARD) and (things := self.contents(zone)):
                found[zone] = things if self.shows_order(zone) else sorted(things, key=self._looks)
        return found

    def _looks(self, thing: int | None) -> tuple[Any, ...]:
        changes = self.changes(thing).items() if thing else ()
        return not thing, self.census.printed[thing or 0], repr([(each.id, value) for each, value in changes])

    def shows_order(self, zone: int) -> bool:
        return self.sees(zone) or self.model.numbered_zones[zone][0].pile or self.goes_by_position(zone)

    @cached_property
    def _aliases(self) -> dict[int, int]:
        census, left, aliases = self.census, dict[int, Iterator[int]](), {}
        for things in (self.pieces.values(), *self.zones.values(), self.contents(BOX)):
            for thing in things:
                if thing and thing in census.anonymous:
                    first = census.printed[thing]
                    aliases[thing] = next(left.setdefault(first, iter(census.copies[first])))
        return aliases

    def alias(self, thing: int) -> int:
        """For a thing that is in sight or in `zones`. Copies that can be hidden are numbered as they lie."""
        return self._aliases[thing] if thing in self.census.anonymous else thing

    def face(self, thing: int) -> int:
        """For any thing: the first of its copies, if they can be hidden."""
        return self.census.printed[thing] if thing in self.census.anonymous else thing

    def located(self, value: Any, of: Type) -> Any:
        """The value with each thing as Seen: on the board by its cell alone, and elsewhere by its alias."""
        if value is UNKNOWN or not value or not of.holds_components:
            return value
        if of.key:
            return {key: self.located(item, of.element) for key, item in value.items()}
        if of.item:
            return tuple(self.located(item, of.item) for item in value)
        if not (thing := value.thing if isinstance(value, Seen) else value):
            return None
        if cell := self._cells.get(thing):
            return Seen(None, cell)
        return Seen(self.alias(thing) if self._is_in_sight(thing) else self.face(thing))

    def _is_in_sight(self, thing: int) -> bool:
        return self.sees(self._game.where[thing])

    @cached_property
    def _cells(self) -> dict[int, int]:
        return {thing: cell for cell, thing in self.pieces.items()}

    def held(self, attribute: Attribute, thing: int | None = None) -> Any:
        return self.located(self.attribute(attribute, thing), attribute.type)

    def details(self) -> list[Any]:
        """Those of `Census.details`, with UNKNOWN for each gap that the seat does not read. Empty if it gets none."""
        decision, prompt = self._game.decision, self.asked_about
        if not decision or not prompt:
            return []
        if not self.census.has_secrets:
            values: Sequence[Any] = decision.arguments[1:]
        elif prompt.ask and self.options:
            gaps = text_values(self._game, prompt.ask, decision.arguments, self.seat, self._known)
            read = set(_gaps_read(form_for(prompt.ask.forms, "en"), gaps))
            values = [value if at in read else UNKNOWN for at, value in enumerate(gaps)]
        else:
            return []
        return [self.located(value, of) for value, (_, of) in zip(values, self.census.details(prompt), strict=True)]

    def offered_aliases(self) -> dict[int, int]:
        """For the copies that can be hidden among its options: the first offered goes by the first copy's number."""
        census, left = self.census, dict[int, Iterator[int]]()
        named = (thing for option in self.options for thing in self._game.things_of(option))
        things = dict.fromkeys(thing for thing in named if thing in census.anonymous)
        in_order = sorted(things, key=self._place) if len(things) > 1 else things
        firsts = ((thing, census.printed[thing]) for thing in in_order)
        return {thing: next(left.setdefault(first, iter(census.copies[first]))) for thing, first in firsts}

    def _place(self, thing: int) -> tuple[int, ...]:
        return self.places[thing] if self._is_in_sight(thing) else (len(self.model.numbered_zones),)

    def spelt(self, value: Any, of: Type) -> str:
        """With ids. Things are Seen, as `located` or the log has them."""
        if isinstance(value, Seen):
            name = self.model.things[value.thing].id if value.thing else "" if value.cell else "?"
            return name + (f"@{self.model.board.name(value.cell)}" if value.cell and self.model.board else "")
        if value is UNKNOWN or value is None:
            return "none" if value is None else "?"
        if of.item:
            return f"[{' '.join(self.spelt(item, of.item) for item in (value.values() if of.key else value))}]"
        return ("yes" if value else "no") if of.tag == "flag" else str(plain(self.model, value, of))

    def zone_name(self, number: int) -> str:
        zone, owner = self.model.numbered_zones[number]
        return f"{self.model.things[owner].id}.{zone.id}" if owner else zone.id

    def facts(self) -> dict[str, str]:
        """All that is not as it was in the box, as text."""
        model, facts = self.model, {}
        for attribute in self.census.attributes:
            holders = self.players if attribute.kind is model.kinds["player"] else () if attribute.kind else [None]
            for player in holders:
                value = self.held(attribute, player)
                if value != (attribute.start[player] if player else attribute.default):
                    name = f"{self.seats[player - 1]}.{attribute.id}" if player else attribute.id
                    facts[name] = self.spelt(value, attribute.type)
        for zone, things in self.zones.items():
            facts[self.zone_name(zone)] = f"[{' '.join(self._described(each) if each else '?' for each in things)}]"
        for cell, thing in self.pieces.items():
            facts[f"@{model.board and model.board.name(cell)}"] = self._described(thing)
        if prompt := self.asked_about:
            pairs = zip(self.details(), self.census.details(prompt), strict=False)
            details = (self.spelt(value, of) for value, (_, of) in pairs)
            facts["<asked>"] = " ".join([self.seats[self.asked - 1], prompt.id, *details])
        if outcome := self.outcome:
            facts["<end>"] = " ".join([outcome.ending, *map(str, outcome.scores.values())])
        return facts

    def _described(self, thing: int) -> str:
        changes = self.changes(thing).items()
        notes = " ".join(
            f"{each.id}={self.spelt(self.located(value, each.type), each.type)}" for each, value in changes
        )
        name = self.model.things[self.census.printed[thing] if thing in self._cells else self.alias(thing)].id
        return f"{name}({notes})" if notes else name


def _gaps_read(form: Form, values: Sequence[Any]) -> Iterator[int]:
    for piece in form:
        if isinstance(piece, int):
            yield piece
        elif isinstance(piece, Fork):
            yield piece.condition
            if values[piece.condition] is not UNKNOWN:
                yield from _gaps_read(piece.then if values[piece.condition] else piece.otherwise, values)


class OpenTable(SeatTable):
    """The same, read from the state and not from the history. Only for a rulebook without secrets."""

    def sees(self, zone: int) -> bool:
        return True

    def contents(self, zone: int) -> list[int | None]:
        return list(self._game.zones[zone])

    def attribute(self, attribute: Attribute, thing: int | None = None) -> Any:
        return self._game.get(attribute, thing)


class Words:
    """Where a state's memory, read as 64-bit words, has what an OpenTable gives."""

    def __init__(self, game: Position) -> None:
        assert not game.machine.has_secrets
        self._storage = game.machine.storage
        self.always_zero, self.never_zero = self._storage.layout.where - STATE, END - STATE

    def of_attribute(self, attribute: Attribute, thing: int | None) -> int:
        return self._storage.slots[attribute] + (thing or 0) - STATE

    def of_occupant(self, cell: int) -> int:
        return self._storage.layout.occupant + cell - STATE
