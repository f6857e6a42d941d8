"""Puts a game into words, in one language."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, partial
from typing import Any

from ..language.board import COMPASS, POINTS
from ..language.model import BOARD, BOX, Action, Entry, Form, Label, Model, Prompt, Question, Text
from ..language.types import CELL, NUMBER, PLAYER, Type, list_of
from ..messages.catalogue import form_for, say
from ..messages.particles import fitted
from .events import EVERYONE
from .options import Option, part_types, plain
from .position import Position
from .secrets.log import UNKNOWN, Chose, Moved, Noted, Record, Revealed, Rolled, Said, Seen, Told
from .secrets.seen_texts import text_values

THINGS_NAMED = 8


def fill(template: str, **gaps: object) -> str:
    """Only the template is read for braces, never what fills it."""
    pieces = re.split(r"\{(\w+)\}", template)
    return fitted(
        (str(gaps.get(piece, f"{{{piece}}}")), True) if index % 2 else (piece, False)
        for index, piece in enumerate(pieces)
    )


class Wording:
    """`names` are what the seats are called, if not `p1` and so on."""

    def __init__(self, model: Model, language: str = "en", names: Mapping[str, str] | None = None) -> None:
        self.model, self.language, self.names = model, language, names or {}
        self._fixed_phrase = cache(partial(say, language))

    def phrase(self, key: str, /, **gaps: object) -> str:
        return say(self.language, key, **gaps) if gaps else self._fixed_phrase(key)

    @cached_property
    def _article(self) -> str:
        return self.phrase("word.the-zone", zone="")

    def _form(self, forms: Mapping[str, Any]) -> Any:
        return form_for(forms, self.language) if forms else ""

    def label(self, label: Label) -> str:
        return str(self._form(label))

    def name(self, id_: str) -> str:
        """For a word, attribute, setting or other id that the rulebook may list under `names`."""
        return self.label(self.model.names[id_]) if id_ in self.model.names else id_.replace("_", " ")

    def thing(self, number: int, entry: Entry | None = None) -> str:
        """`entry` is what it has become."""
        thing = self.model.things[number]
        if thing.entry is None:
            return self.names.get(thing.id, thing.id)
        marks = "".join(self.name(mark) if mark in self.model.names else mark for mark in thing.marks)
        return f"{self.label((entry or thing.entry).name)} {marks}".strip()

    def zone(self, number: int, subject: int | None = None) -> str:
        """As it stands inside a sentence, which may already have named the player `subject`."""
        zone, owner = self.model.numbered_zones[number]
        name = self.label(zone.name).lower()
        if owner:
            return self.phrase(
                "word.own-zone" if owner == subject else "word.zone-of", owner=self.thing(owner), zone=name
            )
        return self.phrase("word.the-zone", zone=name.removeprefix(self._article))

    def value(self, value: Any, of: Type) -> str:
        """A value of the game, or one that a log keeps."""
        if value is UNKNOWN:
            return "?"
        if isinstance(value, Seen):
            entry = value.entry(self.model)
            name = self.thing(value.thing, entry) if value.thing else self.label(self.model.kinds[of.name].name)
            if value.cell and self.model.board:
                return self.phrase("word.on-cell", thing=name, cell=self.value(value.cell, CELL))
            return name
        if value is None or value == ():
            return self.phrase("word.none")
        if of.item and of.item.is_component:
            return self._things(value, of.item)
        if of.item:
            return ", ".join(self.value(each, of.item) for each in value)
        if of.tag == "flag":
            return self.phrase("word.yes" if value else "word.no")
        if of.tag == "thing":
            return self.thing(value)
        id_ = str(plain(self.model, value, of))
        if of.tag == "action":
            return self.label(self.model.actions[value - 1].name)
        if of.tag == "entry":
            return self.label(self.model.entries[id_].name)
        if of.name == "direction" and id_ in COMPASS and id_ not in self.model.names:
            return self.phrase(f"direction.{id_}")
        return self.name(id_) if of.tag == "word" or (of == CELL and self._is_named_point(id_)) else id_

    def _is_named_point(self, id_: str) -> bool:
        return bool(self.model.board and self.model.board.shape == POINTS and id_ in self.model.names)

    def _things(self, things: Sequence[Any], of: Type) -> str:
        kind = self.model.kinds[of.name]
        known = (each for each in things if (each.thing if isinstance(each, Seen) else each))
        named = list(known) if len(things) <= THINGS_NAMED else []
        words, unnamed = [self.value(each, of) for each in named], len(things) - len(named)
        if unnamed > 1 and kind.several:
            words.append(fill(self.label(kind.several), count=unnamed))
        elif unnamed:
            name = self.label(kind.name)
            words.append(self.phrase("word.several", name=name, count=unnamed) if unnamed > 1 else name)
        return ", ".join(words)

    def text(self, text: Text, values: Sequence[Any]) -> str:
        return fitted(self._pieces(self._form(text.forms), text, values))

    def _pieces(self, form: Form, text: Text, values: Sequence[Any]) -> Iterator[tuple[str, bool]]:
        """Each with whether it fills a gap."""
        for piece in form:
            if isinstance(piece, str):
                yield piece, False
            elif isinstance(piece, int):
                yield self.value(values[piece], text.terms[piece].type), True
            elif values[piece.condition] is UNKNOWN:
                yield "?", True
            else:
                yield from self._pieces(piece.then if values[piece.condition] else piece.otherwise, text, values)

    def text_now(self, game: Position, text: Text, arguments: Iterable[Any], seat: int) -> str:
        """A text with its gaps worked out from what the seat sees."""
        pairs = zip(text_values(game, text, arguments, seat), text.terms, strict=True)
        return self.text(text, [self._as_now(game, value, term.type) for value, term in pairs])

    def _as_now(self, game: Position, value: Any, of: Type) -> Any:
        if isinstance(value, int) and of.is_component and isinstance(seen := game.as_seen(value, of), Seen):
            return seen._replace(cell=None)
        return value

    def printed(self, value: Any, of: Type) -> str:
        """An attribute of an entry."""
        is_unlimited = of == NUMBER and value == self.model.display.unlimited
        return self.phrase("word.unlimited") if is_unlimited and value else self.value(value, of)

    def prompt(self, game: Position, seat: int | None = None) -> str:
        """As the asked player reads it, unless another seat is given."""
        assert game.decision
        ask, decision = game.decision.prompt.ask, game.decision
        reader = decision.player if seat is None else seat
        return self.text_now(game, ask, decision.arguments, reader) if ask else self.phrase("word.ask")

    def option_parts(self, game: Position, option: Option) -> list[str]:
        """An option in steps: what is used or done, then each parameter."""
        return self.parts(option.source, [game.as_seen(*each) for each in game.values_of(option)])

    def option(self, game: Position, option: Option) -> str:
        return self._in_a_line(option.source, self.option_parts(game, option))

    def parts(self, source: Action | Prompt, values: Sequence[Any]) -> list[str]:
        words = [self.value(value, of) for value, of in zip(values, part_types(source), strict=False)]
        if not isinstance(source, Action):
            if values and values[0] is not None:
                return words
            return [self.label(source.decline) or self.phrase("word.none" if values else "word.pass")]
        if source.entry is None:
            return [self.label(source.name), *words]
        used = values[0] if isinstance(values[0], Seen) else Seen(values[0])
        if source.has_own_name or used.entry(self.model) not in (None, source.entry):
            words[0] = self.phrase("word.as", thing=words[0], entry=self.label(source.name))
        return words

    def _in_a_line(self, source: Action | Prompt, parts: list[str]) -> str:
        if isinstance(source, Action) and source.entry is None:
            return f"{parts[0]} {' → '.join(parts[1:])}".rstrip()
        return " → ".join(parts)

    def log(self, records: Iterable[Record]) -> list[str]:
        return [line for line in map(self.record, records) if line]

    def record(self, record: Record) -> str:
        """Empty for one that the rulebook keeps out of the log."""
        if isinstance(record, Said):
            return self.text(record.text, record.values)
        if isinstance(record, Rolled):
            return self.phrase("log.rolled", faces=self.value(record.faces, record.type))
        if isinstance(record, Chose):
            return self._chose(record)
        if isinstance(record, Told):
            whose = self.value(record.thing, record.attribute.kind.type) if record.attribute.kind else ""
            name, value = self.name(record.attribute.id), self.value(record.value, record.attribute.type)
            return self.phrase("log.told-of" if whose else "log.told", whose=whose, name=name, value=value)
        if isinstance(record, Noted):
            return ""
        line = self._moved(record) if isinstance(record, Moved) else self._revealed(record)
        return line[:1].upper() + line[1:] if self._article and line.startswith(self._article) else line

    def _chose(self, record: Chose) -> str:
        source, player = record.source, self.thing(record.player)
        parts = self.parts(source, record.values)
        if isinstance(source, Question):
            if own := source.says_none if record.values[0] is None else source.says:
                return fill(self.label(own), player=player, choice=parts[0])
            is_worded = record.values[0] is None or source.choice.tag in ("flag", "number")
            return self.phrase("log.answers" if is_worded else "log.chooses", player=player, what=parts[0])
        if not isinstance(source, Action):
            return self.phrase("log.passes", player=player)
        if source.entry is None:
            return self.phrase("log.does", player=player, what=self._in_a_line(source, parts))
        key = "log.uses"
        if parts[1:]:
            key = "log.uses-on" if set(part_types(source)[1:]) == {PLAYER} else "log.uses-with"
        thing = self.phrase("word.ability", thing=parts[0]) if source.zone and source.zone.single else parts[0]
        return self.phrase(key, player=player, thing=thing, parts=", ".join(parts[1:]))

    def _listed(self, things: Sequence[Seen], *zones: int) -> str:
        kinds = [self.model.numbered_zones[zone][0].kind for zone in zones]
        kinds += [self.model.things[each.thing].kind for each in things if each.thing]
        return self.value(tuple(things), list_of(next(filter(None, kinds)).type))

    def _moved(self, record: Moved) -> str:
        zone, owner = self.model.numbered_zones[record.to]
        things, source = self._listed(record.things, record.source, record.to), self.zone(record.source)
        if BOARD in (record.source, record.to) and (zone.is_box or zone.is_board):
            return self.phrase("log.arrives" if zone.is_board else "log.leaves", things=things)
        if zone.says:
            template = self.label(zone.says)
            source = self.zone(record.source, owner) if template.startswith("{owner}") else source
            return fill(template, things=things, source=source, owner=self.thing(owner) if owner else "")
        if record.source == BOX:
            return ""
        return self.phrase("log.moves", source=source, to=self.zone(record.to), things=things)

    def _revealed(self, record: Revealed) -> str:
        seats = ", ".join(self.thing(seat) for seat in self.model.kinds["player"].things if record.seats >> seat & 1)
        things, zone = self._listed(record.things, record.zone), self.zone(record.zone)
        if not self.model.numbered_zones[record.zone][0].single:
            key = "log.shown" if record.seats == EVERYONE else "log.shown-to"
        elif record.seats == EVERYONE:
            key = "log.turned-up"
        else:
            key = "log.turned-up-to" if record.things[0].thing else "log.glanced-at"
        return self.phrase(key, zone=zone, things=things, seats=seats)
