"""The parts of a manual, already in words, and the manual's own words in English and Korean."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ..runtime.wording import phrase_from

NAME, TEXT = "", "text"  # the keys of an item's first and main cells; no id is empty, and no attribute is `text`

PHRASES: dict[str, tuple[str, str]] = {
    "players": ("For {counts} players.", "{counts}인용 게임입니다."),
    "one_player": ("For 1 player.", "1인용 게임입니다."),
    "from_to": ("{least} to {most}", "{least}~{most}"),
    "or": ("{most} or {last}", "{most}, {last}"),
    "variants": ("What is different", "달라진 점"),
    "marks": (
        "Whatever differs from the plain game is marked as new or changed, with the changed words in bold.",
        "기본 게임과 다른 곳에는 추가 또는 변경 표시를 하고, 바뀐 말은 굵게 썼습니다.",
    ),
    "new": ("new", "추가"),
    "changed": ("changed", "변경"),
    "was": ("(was {old})", "(원래 {old})"),
    "reworked": (
        "(It now works differently, in a way that this text may not say.)",
        "(작동 방식이 바뀌었으며, 이 설명에는 반영되지 않았을 수 있습니다.)",
    ),
    "removed": ("Left out: {names}.", "빠진 것: {names}."),
    "undescribed": ("Also changed, with no description: {names}.", "설명 없이 바뀐 규칙: {names}."),
    "setup": ("What to lay out", "차려 놓기"),
    "player_count": ("Players", "인원"),
    "board": ("The board", "보드"),
    "board_size": ("It is {files} squares wide and {ranks} deep.", "가로 {files}칸, 세로 {ranks}칸입니다."),
    "pieces": (
        "The pieces start as shown, each with its player's number: {legend}.",
        "말은 그림처럼 놓고 시작하며, 숫자는 누구의 말인지를 나타냅니다: {legend}.",
    ),
    "terrain": ("The map: {legend}.", "지형: {legend}."),
    "unmarked": ("elsewhere {terrain}", "나머지는 {terrain}"),
    "dice": ("Dice", "주사위"),
    "play": ("How to play", "게임 방법"),
    "actions": ("Actions", "할 수 있는 행동"),
    "terms": ("Terms", "용어"),
    "endings": ("How the game ends", "게임의 끝"),
    "settings": ("The numbers at a glance", "수치 한눈에 보기"),
    "rulings": ("Rulings", "세부 판정"),
    "name": ("Name", "이름"),
    "value": ("Value", "값"),
    "symbol": ("Symbol", "기호"),
    "text": ("Description", "설명"),
    "count": ("Count", "수량"),
    "copies": ("Copies", "구성"),
    "total": ("{count} in all.", "총 수량: {count}"),
}


def phrase(language: str, key: str, **gaps: object) -> str:
    return phrase_from(PHRASES, language, key, **gaps)


class Words(NamedTuple):
    """A run of words, with whether a variant put them there."""

    text: str
    is_changed: bool = False


@dataclass
class Item:
    """A paragraph or a row. `paths` are the parts of the rulebook that it describes."""

    cells: dict[str, str]
    paths: tuple[str, ...] = ()
    mark: Literal["", "new", "changed"] = ""
    marked_cells: dict[str, list[Words]] = field(default_factory=dict)

    def words(self, column: str) -> list[Words]:
        return self.marked_cells.get(column) or [Words(self.cells.get(column, ""))]


@dataclass
class Part:
    """Items of one form, by keys that a variant and its base share. `columns` are a table's headers, by cell."""

    form: Literal["prose", "list", "table", "board"]
    items: dict[str, Item]
    title: str = ""
    columns: dict[str, str] = field(default_factory=dict)


@dataclass
class Section:
    title: str
    parts: dict[str, Part]


@dataclass
class Leaflet:
    title: str
    language: str
    sections: dict[str, Section]


def paragraphs(title: str = "", /, **texts: str) -> Part:
    return Part("prose", {key: Item({TEXT: text}) for key, text in texts.items() if text}, title)


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]
