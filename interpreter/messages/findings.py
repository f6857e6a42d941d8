"""Places in the files that people wrote, and what we have to say about them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

from .catalogue import ENGLISH, Message, Words, in_language, is_message, joined, say
from .safe_text import harmless, shortened

LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")  # as YAML counts lines
EXCERPT_WIDTH = 110
SET_OPTION = "--set"  # the name of the source of a value from the command line


class Address(NamedTuple):
    """A cell of a spreadsheet. What does not apply is empty or 0, as the `tab` of a CSV file is."""

    tab: str = ""
    row: int = 0
    column: int = 0
    header: str = ""

    @property
    def letters(self) -> str:
        letters, number = "", self.column
        while number:
            number, last = divmod(number - 1, 26)
            letters = chr(ord("A") + last) + letters
        return letters

    def parts(self) -> list[Words]:
        column = "finding.column-headed" if self.header else "finding.column"
        return [
            *[Message("finding.tab", name=self.tab)] * bool(self.tab),
            *[Message("finding.row", number=self.row)] * bool(self.row),
            *[Message(column, letters=self.letters, header=shortened(self.header))] * bool(self.column),
        ]


@dataclass(frozen=True, eq=False)
class Source:
    """The text of a spreadsheet is its cells, one under another. `addresses` tells whose each line is."""

    name: str
    text: str
    shipped: bool = False
    addresses: list[Address] = field(default_factory=list)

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

    @property
    def address(self) -> Address | None:
        """In a spreadsheet. `line` and `column` then mean nothing to people."""
        return self.source.addresses[min(self.line, len(self.source.addresses)) - 1] if self.source.addresses else None

    def render(self, language: str) -> str:
        if self.address is not None:
            return in_language(joined([self.source.name, *self.address.parts()]) or "", language)
        return f"{self.source.name}:{self.line}:{self.column}"

    def __str__(self) -> str:
        return self.render(ENGLISH)

    def to_json(self) -> dict[str, object]:
        if (at := self.address) is not None:
            cell = {"line": at.row or 1, "column": at.column or 1, "length": 1, "sheet": at.tab, "header": at.header}
            return {"file": self.source.name, **cell}
        return {"file": self.source.name, "line": self.line, "column": self.column, "length": self.length}


Related = tuple[Place, Words]  # another place, with a remark


@dataclass(frozen=True)
class Finding:
    """`code` is its kind, for scripts. `message` and `fix` are `cause` and `remedy` in English."""

    place: Place
    code: str
    cause: Words
    remedy: Words | None = None
    severity: Literal["error", "warning"] = "error"
    related: tuple[Related, ...] = ()

    @property
    def message(self) -> str:
        return str(self.cause)

    @property
    def fix(self) -> str:
        return str(self.remedy or "")

    def heading(self, language: str = ENGLISH) -> str:
        """A name that was asked for, and is not written in any file, has no place worth giving."""
        is_nowhere = self.code == "unknown-book" and not self.place.source.text
        where = "" if is_nowhere else f"{self.place.render(language)}: "
        return where + say(language, f"finding.{self.severity}", cause=self.cause)

    def __str__(self) -> str:
        return self.heading() + (f"\n  {say(ENGLISH, 'finding.fix-label')}{self.fix}" if self.fix else "")

    def to_json(self, language: str = ENGLISH) -> dict[str, object]:
        return {
            **self.place.to_json(),
            "severity": self.severity,
            "code": self.code,
            "message": self.cause.render(language),
            "fix": in_language(self.remedy or "", language),
            "related": [{**at.to_json(), "message": remark.render(language)} for at, remark in self.related],
        }


def error(
    place: Place, id_: str, /, *, fix: Words | None = None, related: Iterable[Related] = (), **arguments: object
) -> Finding:
    """The id starts with the finding's code. Without `fix`, it is the message `ID.fix`, if there is one."""
    fix = fix or (Message(f"{id_}.fix", **arguments) if is_message(f"{id_}.fix") else None)
    return Finding(place, id_.partition(".")[0], Message(id_, **arguments), fix, related=tuple(related))


def warning(place: Place, id_: str, /, **details: Any) -> Finding:
    return replace(error(place, id_, **details), severity="warning")


class RulebookError(Exception):
    """A rulebook cannot be used. `findings` says where and why."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = tuple(findings)
        super().__init__(self.findings)

    def render(self, language: str) -> str:
        return "\n\n".join(render(finding, language) for finding in self.findings)

    def __str__(self) -> str:
        return self.render(ENGLISH)


class UnknownBook(RulebookError):
    """The caller is at fault, not a file: there is no such rulebook or variant, or a `--set` is not PATH=VALUE."""


def render(finding: Finding, language: str = ENGLISH) -> str:
    """A finding for people: the place and cause, the line with a mark under the spot, related places, the fix."""
    lines = [finding.heading(language), *_excerpt(finding.place, "^")]
    for place, remark in finding.related:
        lines += [f"  {place.render(language)}: {remark.render(language)}", *_excerpt(place, "-")]
    if fix := in_language(finding.remedy, language):
        label, (first, *rest) = "  " + say(language, "finding.fix-label"), fix.split("\n")
        lines += [label + first, *(" " * _width(label) + line for line in rest)]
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
    number = f"{f'{at.letters}{at.row}' if (at := place.address) else place.line:>5}"
    return [f"{number} | {before}{rest}", f"{' ' * len(number)} | {marks}"]


def _width(text: str) -> int:
    from rich.cells import cell_len  # Only a run that has something to report pays for the import.

    return cell_len(harmless(text))
