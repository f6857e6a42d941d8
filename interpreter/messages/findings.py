"""Places in the files that people wrote, and what we have to say about them."""

from __future__ import annotations

import difflib
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")  # as YAML counts lines
EXCERPT_WIDTH = 110
SET_OPTION = "--set"  # the name of the source of a value from the command line

EMOJI_JOINER = "\u200d"


@dataclass(frozen=True, eq=False)
class Source:
    name: str
    text: str
    shipped: bool = False

    @cached_property
    def lines(self) -> list[str]:
        return LINE_BREAK.split(self.text)

    @property
    def is_option(self) -> bool:
        return self.name == SET_OPTION

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""


@dataclass(frozen=True, slots=True)
class Place:
    """Lines and columns count from 1; `length` is how many characters to mark."""

    source: Source
    line: int
    column: int
    length: int = 1

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line}:{self.column}"

    def to_json(self) -> dict[str, object]:
        return {"file": self.source.name, "line": self.line, "column": self.column, "length": self.length}


@dataclass(frozen=True)
class Finding:
    """`code` names the kind of finding, for scripts and tests. `related` holds other places, each with a remark."""

    place: Place
    code: str
    message: str
    fix: str = ""
    severity: Literal["error", "warning"] = "error"
    related: tuple[tuple[Place, str], ...] = ()

    @property
    def heading(self) -> str:
        """A name that was asked for, and is not written in any file, has no place worth giving."""
        is_nowhere = self.code == "unknown-book" and not self.place.source.text
        return f"{self.place}: " * (not is_nowhere) + f"{self.severity}: {self.message}"

    def __str__(self) -> str:
        return self.heading + (f"\n  fix: {self.fix}" if self.fix else "")

    def to_json(self) -> dict[str, object]:
        return {
            **self.place.to_json(),
            "severity": self.severity,
            "code": self.code,
            "message": self.message,
            "fix": self.fix,
            "related": [{**place.to_json(), "message": remark} for place, remark in self.related],
        }


class RulebookError(Exception):
    """A rulebook cannot be used. `findings` says where and why."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = tuple(findings)
        super().__init__(self.findings)

    def __str__(self) -> str:
        return "\n\n".join(map(render, self.findings))


class UnknownBook(RulebookError):
    """The caller is at fault, not a file: there is no such rulebook or variant, or a `--set` is not PATH=VALUE."""


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known name that `word` is most likely a slip for."""
    names = {name.lower(): name for name in known}
    word = word.lower()[:100]
    if close := difflib.get_close_matches(word, names, n=1, cutoff=0.7):
        return names[close[0]]
    # Similarity ratios are too coarse for short words: `od` and `do` share only half.
    return next((name for lower, name in names.items() if sorted(lower) == sorted(word)), None)


def suggestion(word: str, known: Iterable[str]) -> str:
    """A fix that offers the nearest known name, or lists them all if they are few. It is never the word itself."""
    names = [name for name in dict.fromkeys(known) if name != word]
    if name := nearest(word, names):
        return f"did you mean `{name}`?"
    return f"use one of: {', '.join(names)}" if 0 < len(names) <= 12 else ""


def shortened(text: str, length: int = 60) -> str:
    """The beginning of what someone wrote, to quote in a message."""
    first = text.strip().partition("\n")[0]
    return first if len(first) <= length else first[: length - 3] + "..."


def render(finding: Finding) -> str:
    """A finding for people: the place and cause, the line with a mark under the spot, related places, the fix."""
    lines = [finding.heading, *_excerpt(finding.place, "^")]
    for place, remark in finding.related:
        lines += [f"  {place}: {remark}", *_excerpt(place, "-")]
    if finding.fix:
        first, *rest = finding.fix.split("\n")
        lines += [f"  fix: {first}", *(f"       {line}" for line in rest)]
    return "\n".join(map(harmless, lines))


def _excerpt(place: Place, mark: str) -> list[str]:
    line = place.source.line(place.line)
    if not line.strip():
        return []
    start = max(0, min(place.column - 1, len(line)))
    before, rest = line[:start], line[start:]
    if len(line) > EXCERPT_WIDTH and start > EXCERPT_WIDTH // 2:
        before = "..." + before[-EXCERPT_WIDTH // 2 :]
    if len(before) + len(rest) > EXCERPT_WIDTH:
        rest = rest[: EXCERPT_WIDTH - len(before)] + "..."
    marks = " " * _width(before) + mark * max(1, _width(rest[: place.length]))
    number = f"{place.line:>5}"
    return [f"{number} | {before}{rest}", f"{' ' * len(number)} | {marks}"]


def harmless(text: str) -> str:
    """Keeps a file's control characters from steering the terminal, and makes invisible ones visible."""
    return "".join("→" if char == "\t" else "?" if _is_hidden(char) else char for char in text)


def _is_hidden(char: str) -> bool:
    return char != EMOJI_JOINER and unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp")


def harmless_lines(text: str) -> str:
    return "\n".join(map(harmless, text.split("\n")))


def _width(text: str) -> int:
    from rich.cells import cell_len  # Only a run that has something to report pays for the import.

    return cell_len(harmless(text))
