"""What a saved game holds, and its JSON."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from hashlib import sha256
from typing import Any

from ..reading import Document, schema_path
from ..reading.findings import shortened
from .wording import phrase_from

FORMAT = 1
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
        "{problem}. This can happen when a save is edited, even by a program that only sorts its keys or normalises "
        "its text",
        "{problem}. 저장 파일을 고치면 이렇게 될 수 있습니다. 프로그램이 키를 정렬하거나 글자를 정규화하기만 해도 "
        "마찬가지입니다",
    ),
}
SIGNS_OF_EDITING = ("rules", "move", "opening", "state")

Draw = Mapping[str, list[int]]  # `pick`, `roll` or `shuffle`, with the positions that came up


class SaveError(Exception):
    """A file cannot be taken up as a game."""

    def __init__(self, problem: str, **details: object) -> None:
        self.problem, self.details = problem, details
        super().__init__(self.message("en"))

    def message(self, language: str) -> str:
        problem = phrase_from(PROBLEMS, language, self.problem, **self.details)
        return (
            phrase_from(PROBLEMS, language, "altered", problem=problem) if self.problem in SIGNS_OF_EDITING else problem
        )


def _json(data: object) -> str:
    # Half a surrogate pair, as in a name from a wrongly encoded command line, becomes its JSON escape.
    return json.dumps(data, ensure_ascii=False).encode(errors="backslashreplace").decode()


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

    @cached_property
    def json(self) -> str:
        return _json({"seat": self.seat, "option": self.option} | ({"chance": self.chance} if self.chance else {}))


@dataclass(frozen=True)
class Rules:
    """The resolved rules, and the words of the command line that named them."""

    arguments: tuple[str, ...]
    data: Mapping[str, Any]

    @classmethod
    def of(cls, document: Document) -> Rules:
        data = document.to_data()
        return cls(document.arguments, {key: data[key] for key in data if key not in ("examples", "example_defaults")})

    @cached_property
    def json(self) -> str:
        return _json(self.data)

    @cached_property
    def digest(self) -> str:
        return sha256(json.dumps(self.data).encode()).hexdigest()


@dataclass(frozen=True)
class Save:
    rules: Rules
    seed: int
    seats: tuple[Seat, ...]
    language: str = "en"
    opening: tuple[Draw, ...] = ()
    moves: tuple[Move, ...] = ()
    state: str = ""
    finished: bool = False

    def to_json(self) -> str:
        """A line for each move. It is written after every one, so each part is encoded only once."""
        head = {
            "ruleplay": "save",
            "format": FORMAT,
            "book": self.rules.arguments,
            "language": self.language,
            "seats": list(map(asdict, self.seats)),
            "finished": self.finished,
            "state": self.state,
            "seed": self.seed,
            "opening": self.opening,
        }
        fields = {key: _json(value) for key, value in head.items()}
        fields["moves"] = "[" + ",".join(f"\n  {move.json}" for move in self.moves) + "\n ]"
        fields["rules"] = self.rules.json
        return "{" + ",".join(f'\n "{key}": {value}' for key, value in fields.items()) + "\n}\n"

    @classmethod
    def from_json(cls, content: bytes) -> Save:
        """Raises SaveError."""
        try:
            data = json.loads(content, parse_float=str)
            _check(data)
        except json.JSONDecodeError as error:
            raise SaveError("torn", line=error.lineno) from None
        except UnicodeDecodeError as error:
            raise SaveError("torn", line=content.count(b"\n", 0, error.start) + 1) from None
        except (ValueError, RecursionError):
            raise SaveError("foreign") from None
        return cls(
            Rules(tuple(data["book"]), data["rules"]),
            data["seed"],
            tuple(Seat(**seat) for seat in data["seats"]),
            data["language"],
            tuple(data["opening"]),
            tuple(Move(move["seat"], move["option"], tuple(move.get("chance", ()))) for move in data["moves"]),
            data["state"],
            data["finished"],
        )


def _check(data: object) -> None:
    from jsonschema import Draft202012Validator  # slow to import, and a new game does not need it here

    if not isinstance(data, dict) or data.get("ruleplay") != "save":
        raise SaveError("foreign")
    if isinstance(found := data.get("format"), int) and found > FORMAT:
        raise SaveError("newer", found=found)
    for error in Draft202012Validator(json.loads(schema_path("save").read_bytes())).iter_errors(data):
        raise SaveError("damaged", place=error.json_path, detail=shortened(error.message, 100))
