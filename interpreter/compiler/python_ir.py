"""The few shapes of Python that the compiler writes."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from ..language.terms import Span

LOCAL = re.compile(r"\bv\d+\b")
MARK = re.compile("\x01(\\d+)\x02|\x03")  # round a piece of code, the number of its origin
FRAME = "@"


@dataclass(frozen=True, slots=True)
class Origin:
    """Where in the rulebook some code comes from. `caller` is set where that was written in at a call."""

    label: str
    span: Span | None
    caller: Origin | None = None


@dataclass(slots=True)
class Line:
    """May hold several lines of text. `weight` estimates its work; `ends` means that nothing after it runs."""

    text: str
    origin: Origin
    sets: tuple[str, ...] = ()
    weight: int = 1
    ends: bool = False
    forgets: object = None  # what it changes, so that results which read that are dropped


@dataclass(slots=True)
class If:
    test: str
    origin: Origin
    then: list[Code]
    otherwise: list[Code] = field(default_factory=list)


@dataclass(slots=True)
class Loop:
    """A `for` over `source`, or without one, a loop that only `break` leaves."""

    item: str
    source: str
    origin: Origin
    body: list[Code]
    weight: int = 1


@dataclass(slots=True, eq=False)
class Wait:
    """Code that may reach a decision. In `text`, FRAME stands for what remains to do; `result` gets the answer."""

    text: str
    result: str
    origin: Origin
    always: bool = False
    weight: int = 1


Code = Line | If | Loop | Wait


def as_tuple(items: list[str]) -> str:
    return f"({''.join(f'{item}, ' for item in items)})"


def weight(block: list[Code]) -> int:
    return sum(
        1 + max(weight(code.then), weight(code.otherwise)) if isinstance(code, If) else code.weight for code in block
    )


def ends(block: list[Code]) -> bool:
    last = block[-1] if block else None
    if isinstance(last, If):
        return ends(last.then) and ends(last.otherwise)
    return isinstance(last, Line) and last.ends


def waits(block: list[Code]) -> bool:
    return any(
        isinstance(code, Wait)
        or (isinstance(code, If) and (waits(code.then) or waits(code.otherwise)))
        or (isinstance(code, Loop) and waits(code.body))
        for code in block
    )
