"""Places in the files that people wrote, and what we have to say about them."""

from __future__ import annotations

import difflib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, eq=False)
class Source:
    name: str
    text: str
    shipped: bool = False


@dataclass(frozen=True, slots=True)
class Place:
    """Lines and columns count from 1; `length` is how many characters to mark."""

    source: Source
    line: int
    column: int
    length: int = 1

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line}:{self.column}"


@dataclass(frozen=True)
class Finding:
    """`code` names the kind of finding, for scripts and tests. `related` holds other places, each with a remark."""

    place: Place
    code: str
    message: str
    fix: str = ""
    severity: Literal["error", "warning"] = "error"
    related: tuple[tuple[Place, str], ...] = ()

    def __str__(self) -> str:
        return f"{self.place}: {self.severity}: {self.message}" + (f"\n  fix: {self.fix}" if self.fix else "")


class RulebookError(Exception):
    """A rulebook cannot be used. `findings` says where and why."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = tuple(findings)
        super().__init__(self.findings)

    def __str__(self) -> str:
        return "\n".join(map(str, self.findings))


def suggestion(word: str, known: Iterable[str]) -> str:
    """A fix that offers the nearest known name, or lists them all if they are few."""
    names = list(dict.fromkeys(known))
    if nearest := difflib.get_close_matches(word.lower(), names, n=1, cutoff=0.7):
        return f"did you mean `{nearest[0]}`?"
    return f"use one of: {', '.join(names)}" if 0 < len(names) <= 12 else ""
