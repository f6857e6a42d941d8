"""What a saved game holds, and why one may be refused."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from ..runtime.wording import phrase_from
from ..source import Document
from ..source.document import as_text
from ..source.variants.additions import added_attributes

RULES_LABEL = "saved rules"
PROBLEMS = {  # English, Korean
    "unreadable": ("it cannot be read ({detail})", "파일을 읽을 수 없습니다 ({detail})"),
    "torn": (
        "it is cut short or is not a saved game (no valid JSON at line {line})",
        "중간에 끊겼거나 저장 파일이 아닙니다 ({line}번째 줄부터 올바른 JSON이 아닙니다)",
    ),
    "foreign": ("it is not a game saved by ruleplay", "ruleplay의 저장 파일이 아닙니다"),
    "newer": (
        "it is in format {found}, which needs a newer ruleplay",
        "형식 {found}으로/로 저장되어 더 새로운 ruleplay가 필요합니다",
    ),
    "damaged": ("it is damaged at `{place}`: {detail}", "`{place}` 부분이 손상되었습니다: {detail}"),
    "seed": ("its seed is not a whole number", "시드가 정수가 아닙니다"),
    "moves_missing": (
        "it holds only {found} of its {played} moves",
        "{played}수 가운데 {found}수만 남아 있습니다",
    ),
    "rules": ("the rules in it cannot be used: {detail}", "저장된 규칙을 쓸 수 없습니다: {detail}"),
    "move": (
        "it no longer replays: move {number} (`{move}`) does not go as it was recorded",
        "기록대로 재현되지 않습니다: {number}번째 수(`{move}`)가 기록과 다르게 진행됩니다",
    ),
    "opening": (
        "it no longer replays: the game does not start as it was recorded",
        "기록대로 재현되지 않습니다: 게임이 기록과 다르게 시작됩니다",
    ),
    "state": (
        "it no longer replays to the state that it recorded",
        "기록대로 재현되지 않습니다: 다시 둔 결과가 저장된 상태와 다릅니다",
    ),
    "altered": (
        "{problem}. This can happen when a save in format 1 is edited, even by a program that only sorts its keys or "
        "normalises its text",
        "{problem}. 형식 1의 저장 파일을 고치면 이렇게 될 수 있습니다. 프로그램이 키를 정렬하거나 글자를 정규화하기만 "
        "해도 마찬가지입니다",
    ),
}

Draw = Mapping[str, list[int]]  # `pick`, `roll` or `shuffle`, with the positions that came up


class SaveError(Exception):
    """A file cannot be taken up as a game."""

    def __init__(self, problem: str, is_order_bound: bool = False, **details: object) -> None:
        self.problem, self.is_order_bound, self.details = problem, is_order_bound, details
        super().__init__(self.message("en"))

    def message(self, language: str) -> str:
        problem = phrase_from(PROBLEMS, language, self.problem, **self.details)
        return phrase_from(PROBLEMS, language, "altered", problem=problem) if self.is_order_bound else problem


@dataclass(frozen=True)
class Seat:
    """A person, unless it names a bot."""

    name: str | None = None
    bot: str | None = None


@dataclass(frozen=True)
class Move:
    seat: str
    option: str
    chance: tuple[Draw, ...] = ()


@dataclass(frozen=True)
class Rules:
    """The resolved rules as YAML, and the words of the command line that named them."""

    arguments: tuple[str, ...]
    text: str
    added: tuple[str, ...] = ()  # the paths of the attributes that variants added, which the text no longer tells

    @classmethod
    def of(cls, document: Document) -> Rules:
        data = document.to_data()
        kept = {key: data[key] for key in data if key not in ("examples", "example_defaults")}
        return cls(document.arguments, as_text(kept, RULES_LABEL), added_attributes(document.changes))

    @cached_property
    def digest(self) -> str:
        return sha256(self.text.encode(errors="backslashreplace")).hexdigest()


@dataclass(frozen=True)
class Save:
    rules: Rules
    seed: int
    seats: tuple[Seat, ...]
    language: str = "en"
    opening: tuple[Draw, ...] = ()
    moves: Sequence[Move] = ()
    state: str = ""
    finished: bool = False
    format_1_digest: str = ""  # of the rules, if `state` was worked out with it and not with `rules.digest`
