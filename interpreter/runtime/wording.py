"""Puts a game into words, in one language."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ..language.model import BOARD, BOX, Action, Label, Model, Prompt, Question, Text
from ..language.types import PLAYER, Type, list_of
from ..messages.particles import fitted
from .events import EVERYONE
from .options import Option, part_types, plain, values_of
from .secrets.log import UNKNOWN, Chose, Moved, Noted, Record, Revealed, Rolled, Said, Seen

if TYPE_CHECKING:
    from .game import Game

THINGS_NAMED = 8
PHRASES: dict[str, tuple[str, str]] = {  # English, Korean
    "yes": ("yes", "예"),
    "no": ("no", "아니요"),
    "none": ("none", "없음"),
    "pass": ("Pass", "넘기기"),
    "ask": ("Your choice?", "무엇을 고를까요?"),
    "as": ("{thing} as {entry}", "{thing}({entry} 대신)"),
    "on_cell": ("{thing} ({cell})", "{thing}({cell})"),
    "several": ("{name} ×{count}", "{name} ×{count}"),
    "zone_of": ("{owner}'s {zone}", "{owner}의 {zone}"),
    "own_zone": ("their {zone}", "자기 {zone}"),
    "the_zone": ("the {zone}", "{zone}"),
    "uses": ("{player} uses {thing}.", "{player}이/가 {thing}을/를 사용합니다."),
    "uses_on": ("{player} uses {thing} on {parts}.", "{player}이/가 {parts}에게 {thing}을/를 사용합니다."),
    "uses_with": ("{player} uses {thing}: {parts}.", "{player}이/가 {thing}을/를 사용합니다: {parts}"),
    "ability": ("{thing}'s ability", "{thing}의 능력"),
    "does": ("{player}: {what}", "{player}: {what}"),
    "arrives": ("Put on the board: {things}.", "{things}이/가 보드에 놓입니다."),
    "leaves": ("Taken off the board: {things}.", "{things}이/가 보드에서 빠집니다."),
    "passes": ("{player} passes.", "{player}이/가 넘깁니다."),
    "chooses": ("{player} chooses: {what}", "{player}의 선택: {what}"),
    "moves": ("From {source} to {to}: {things}.", "{things}이/가 {source}에서 {to}으로/로 옮겨집니다."),
    "shown": ("Shown from {zone}: {things}.", "{zone}에서 {things}이/가 공개됩니다."),
    "shown_to": ("Shown to {seats} from {zone}: {things}.", "{seats}이/가 {zone}에서 {things}을/를 확인합니다."),
    "turned_up": ("{zone} is revealed: {things}.", "{zone}이/가 공개됩니다: {things}"),
    "turned_up_to": ("{zone} is shown to {seats}: {things}.", "{seats}이/가 {zone}을/를 확인합니다: {things}"),
    "glanced_at": ("{zone} is shown to {seats}.", "{seats}이/가 {zone}을/를 확인합니다."),
    "rolled": ("Dice: {faces}", "주사위: {faces}"),
    "forbidden": ("{by} does not allow it", "{by} 때문에 쓸 수 없습니다"),
    "requires": ("it requires: {name}", "조건이 맞지 않습니다: {name}"),
    "no_candidate": ("there is nothing to choose for it", "고를 대상이 없습니다"),
    "no_target": ("it has no target", "대상이 없습니다"),
    "no_cell": ("no square is open to it", "고를 수 있는 칸이 없습니다"),
    "north": ("north", "북쪽"),
    "northeast": ("northeast", "북동쪽"),
    "east": ("east", "동쪽"),
    "southeast": ("southeast", "남동쪽"),
    "south": ("south", "남쪽"),
    "southwest": ("southwest", "남서쪽"),
    "west": ("west", "서쪽"),
    "northwest": ("northwest", "북서쪽"),
}


def fill(template: str, **gaps: object) -> str:
    """Only the template is read for braces, never what fills it."""
    pieces = re.split(r"\{(\w+)\}", template)
    return fitted(
        (str(gaps.get(piece, f"{{{piece}}}")), True) if index % 2 else (piece, False)
        for index, piece in enumerate(pieces)
    )


def option_values(game: Game, option: Option) -> list[Any]:
    """What an option names, with a piece on the board as the thing and its cell."""
    stands_on_board = game.model.stands_on_board
    return [
        Seen(value, game.cell[value]) if value and stands_on_board(of) and game.cell[value] else value
        for value, of in values_of(game, option)
    ]


def phrase_from(phrases: Mapping[str, tuple[str, str]], language: str, key: str, /, **gaps: object) -> str:
    """From a table of English and Korean forms."""
    return fill(phrases[key][language == "ko"], **gaps)


class Wording:
    """`names` are what the seats are called, if not `p1` and so on."""

    def __init__(self, model: Model, language: str = "en", names: Mapping[str, str] | None = None) -> None:
        self.model, self.language, self.names = model, language, names or {}

    def phrase(self, key: str, **gaps: object) -> str:
        return phrase_from(PHRASES, self.language, key, **gaps)

    def _form(self, forms: Mapping[str, Any]) -> Any:
        return forms.get(self.language, forms.get("en", next(iter(forms.values()), "")))

    def label(self, label: Label) -> str:
        return str(self._form(label))

    def name(self, id_: str) -> str:
        """For a word, attribute, setting or other id that the rulebook may list under `names`."""
        return self.label(self.model.names[id_]) if id_ in self.model.names else id_.replace("_", " ")

    def thing(self, number: int) -> str:
        thing = self.model.things[number]
        if thing.entry is None:
            return self.names.get(thing.id, thing.id)
        marks = "".join(self.name(mark) if mark in self.model.names else mark for mark in thing.marks)
        return f"{self.label(thing.entry.name)} {marks}".strip()

    def zone(self, number: int, subject: int | None = None) -> str:
        """As it stands inside a sentence, which may already have named the player `subject`."""
        zone, owner = self.model.numbered_zones[number]
        name = self.label(zone.name).lower()
        if owner:
            return self.phrase("own_zone" if owner == subject else "zone_of", owner=self.thing(owner), zone=name)
        return self.phrase("the_zone", zone=name.removeprefix("the "))

    def value(self, value: Any, of: Type) -> str:
        """A value of the game, or one that a log keeps."""
        if value is UNKNOWN:
            return "?"
        if isinstance(value, Seen):
            name = self.thing(value.thing) if value.thing else self.label(self.model.kinds[of.name].name)
            if value.cell and self.model.board:
                return self.phrase("on_cell", thing=name, cell=self.model.board.name(value.cell))
            return name
        if value is None or value == ():
            return self.phrase("none")
        if of.item:
            return (
                self._things(value, of.item)
                if of.item.is_component
                else ", ".join(self.value(each, of.item) for each in value)
            )
        if of.tag == "flag":
            return self.phrase("yes" if value else "no")
        if of.tag == "thing":
            return self.thing(value)
        id_ = str(plain(self.model, value, of))
        if of.tag == "entry":
            return self.label(self.model.entries[id_].name)
        if of.name == "direction" and id_ not in self.model.names:
            return self.phrase(id_)
        return self.name(id_) if of.tag == "word" else id_

    def _things(self, things: Sequence[Any], of: Type) -> str:
        kind = self.model.kinds[of.name]
        named = (
            [each for each in things if (each.thing if isinstance(each, Seen) else each)]
            if len(things) <= THINGS_NAMED
            else []
        )
        words, unnamed = [self.value(each, of) for each in named], len(things) - len(named)
        if unnamed > 1 and kind.several:
            words.append(fill(self.label(kind.several), count=unnamed))
        elif unnamed:
            name = self.label(kind.name)
            words.append(self.phrase("several", name=name, count=unnamed) if unnamed > 1 else name)
        return ", ".join(words)

    def text(self, text: Text, values: Sequence[Any]) -> str:
        return fitted(
            (piece, False) if isinstance(piece, str) else (self.value(values[piece], text.terms[piece].type), True)
            for piece in self._form(text.forms)
        )

    def text_now(self, game: Game, text: Text, arguments: Iterable[Any], seat: int) -> str:
        """A text with its gaps worked out from what the seat sees."""
        return self.text(text, game.machine.text_values(game, text, arguments, seat))

    def prompt(self, game: Game) -> str:
        assert game.decision
        ask, about = game.decision.prompt.ask, game.decision.about
        return self.text_now(game, ask, about[1:], about[1]) if ask else self.phrase("ask")

    def option_parts(self, game: Game, option: Option) -> list[str]:
        """An option in steps: what is used or done, then each parameter."""
        return self.parts(option.source, option_values(game, option))

    def option(self, game: Game, option: Option) -> str:
        return self._in_a_line(option.source, self.option_parts(game, option))

    def parts(self, source: Action | Prompt, values: Sequence[Any]) -> list[str]:
        words = [self.value(value, of) for value, of in zip(values, part_types(source), strict=False)]
        if not isinstance(source, Action):
            if values and values[0] is not None:
                return words
            return [self.label(source.decline) or self.phrase("none" if values else "pass")]
        if source.entry is None:
            return [self.label(source.name), *words]
        thing = values[0].thing if isinstance(values[0], Seen) else values[0]
        if thing and self.model.things[thing].entry is not source.entry:
            words[0] = self.phrase("as", thing=words[0], entry=self.label(source.entry.name))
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
            return self.phrase("rolled", faces=self.value(record.faces, record.type))
        if isinstance(record, Chose):
            return self._chose(record)
        if isinstance(record, Noted):
            return ""
        line = self._moved(record) if isinstance(record, Moved) else self._revealed(record)
        return re.sub("^the ", "The ", line)

    def _chose(self, record: Chose) -> str:
        source, player = record.source, self.thing(record.player)
        parts = self.parts(source, record.values)
        if isinstance(source, Question):
            return self.phrase("chooses", player=player, what=parts[0])
        if not isinstance(source, Action):
            return self.phrase("passes", player=player)
        if source.entry is None:
            return self.phrase("does", player=player, what=self._in_a_line(source, parts))
        key = "uses" if not parts[1:] else "uses_on" if set(part_types(source)[1:]) == {PLAYER} else "uses_with"
        thing = self.phrase("ability", thing=parts[0]) if source.zone and source.zone.single else parts[0]
        return self.phrase(key, player=player, thing=thing, parts=", ".join(parts[1:]))

    def _listed(self, things: Sequence[Seen], *zones: int) -> str:
        kinds = [self.model.numbered_zones[zone][0].kind for zone in zones]
        kinds += [self.model.things[each.thing].kind for each in things if each.thing]
        return self.value(tuple(things), list_of(next(filter(None, kinds)).type))

    def _moved(self, record: Moved) -> str:
        zone, owner = self.model.numbered_zones[record.to]
        things, source = self._listed(record.things, record.source, record.to), self.zone(record.source)
        if BOARD in (record.source, record.to) and (zone.is_box or zone.is_board):
            return self.phrase("arrives" if zone.is_board else "leaves", things=things)
        if zone.says:
            template = self.label(zone.says)
            source = self.zone(record.source, owner) if template.startswith("{owner}") else source
            return fill(template, things=things, source=source, owner=self.thing(owner) if owner else "")
        return (
            "" if record.source == BOX else self.phrase("moves", source=source, to=self.zone(record.to), things=things)
        )

    def _revealed(self, record: Revealed) -> str:
        seats = ", ".join(self.thing(seat) for seat in self.model.kinds["player"].things if record.seats >> seat & 1)
        things, zone = self._listed(record.things, record.zone), self.zone(record.zone)
        key = "turned_up" if self.model.numbered_zones[record.zone][0].single else "shown"
        if record.seats != EVERYONE:
            key = "glanced_at" if key == "turned_up" and not record.things[0].thing else f"{key}_to"
        return self.phrase(key, zone=zone, things=things, seats=seats)
