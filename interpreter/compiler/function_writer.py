"""Writes the body of one function.

Every term gives an expression that cannot fail, after adding whatever statements must come first. A list may also be
streamed, so that it is never built.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from ..language import ops
from ..language.terms import Span, Term, Variable
from ..language.types import NUMBER, Type
from .program import Program
from .python_ir import Code, If, Line, Loop, Origin, waits_in, weight
from .storage import nesting

ATOM = re.compile(r"v\d+|-?\d+")
UNCOUNTED_WORK = 4_000  # a loop that cannot weigh more than this need not count its steps
WEIGHT_OF_A_STEP = 40
WEIGHT_OF_AN_EVENT = 30  # the history keeps each, so they must count for more than their time

Each = Callable[[str], None]
Handler = TypeVar("Handler", bound=Callable[..., object])
Key = type[Term] | str  # an op, or the name of a built-in that is no function of the kernel
VALUES: dict[Key, Callable[[Writer, Any], str]] = {}
TESTS: dict[Key, Callable[[Writer, Any], str]] = {}
STREAMS: dict[Key, Callable[[Writer, Any, Each, bool], None]] = {}
STEPS: dict[Key, Callable[[Writer, Any], None]] = {}


def handles(table: dict[Key, Any], *keys: Key) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        table.update(dict.fromkeys(keys, handler))
        return handler

    return register


def key_of(term: Term) -> Key:
    return term.builtin.name if isinstance(term, ops.Apply) and not term.builtin.function else type(term)


def is_literal(code: str) -> bool:
    return code.lstrip("-").isdigit()


def word_at(base: int, index: str) -> str:
    return f"m[{base + int(index)}]" if is_literal(index) else f"m[{base} + {index}]"


def charge(steps: int, origin: Origin) -> list[Code]:
    return [Line(f"m[FUEL] -= {steps}", origin), Line("if m[FUEL] < 0: stop(m, OUT_OF_STEPS)", origin)]


class Writer:
    """With `masked`, the code sees the game as the seat in the local `me` does."""

    def __init__(self, program: Program, origin: Origin, masked: bool) -> None:
        self.program, self.facts, self.model = program, program.analysis, program.model
        self.storage, self.layout = program.storage, program.layout
        self.origin, self.masked = origin, masked
        self.block: list[Code] = []
        self.names: dict[Variable, str] = {}
        self.types: dict[str, Type] = {}
        self.changing: set[str] = set()
        self.never_none: set[str] = set()
        self.allocations = 0  # so many calls may have made lists
        self.escapes = 0  # so many statements may have handed one on, beyond their turn of a loop

    def local(self, of: Type) -> str:
        name = f"v{len(self.types)}"
        self.types[name] = of
        return name

    def origin_of(self, term: Term | None) -> Origin:
        return Origin(self.origin.label, term.span, self.origin.caller) if term and term.span else self.origin

    def line(self, text: str, at: Term | None = None, *, target: str = "", weight: int = 1, ends: bool = False) -> None:
        weight += max(0, text.count("(") + text.count("[") - 6)  # A long expression is more than one line's work.
        self.block.append(Line(text, self.origin_of(at), target, weight, ends))

    def store(self, code: str, of: Type) -> str:
        name = self.local(of)
        self.line(code, target=name)
        return name

    def call(
        self, function: str, arguments: Sequence[object], of: Type | None, at: Term | None, weight: int = 2
    ) -> str:
        """A line of its own, which a fault leads back to. Gives the result, if it is `of` some type."""
        result = self.local(of) if of else ""
        self.line(f"{function}({', '.join(['m', *map(str, arguments)])})", at, target=result, weight=weight)
        self.allocations += 1
        return result or "0"

    def require(self, test: str, cause: str, at: Term | None) -> None:
        self.line(f"if not ({test}): stop(m, {cause})", at)

    def something(self, code: str, of: Type, at: Term) -> str:
        """It is a fault if this is `none`."""
        code = self.atom(code, of)
        if code not in self.never_none and (code == "0" or not is_literal(code)):
            self.require(code, "NONE_NEEDED", at)
            self.never_none |= {code} - self.changing
        return code

    def atom(self, code: str, of: Type) -> str:
        """Something cheap to mention twice."""
        return code if ATOM.fullmatch(code) else self.store(code, of)

    def pin(self, code: str, of: Type) -> str:
        """Something that keeps its present value, whatever happens next."""
        return code if ATOM.fullmatch(code) and code not in self.changing else self.store(code, of)

    def bind(self, variable: Variable, code: str) -> None:
        if variable.is_set:
            self.names[variable] = self.store(code, variable.type)
            self.changing.add(self.names[variable])
        else:
            self.names[variable] = self.pin(code, variable.type)

    def record(self, words: Sequence[str], of: Type, at: Term | None = None) -> str:
        """A list of these."""
        items = self.call("allocate", [len(words)], of, at)
        for index, word in enumerate(words, 1):
            self.line(f"m[{items} + {index}] = {word}")
        return items

    def at(self, span: Span | None) -> None:
        if span:
            self.origin = Origin(self.origin.label, span, self.origin.caller)

    @contextmanager
    def nested(self) -> Iterator[list[Code]]:
        outer, origin, never_none = self.block, self.origin, self.never_none
        self.block, self.never_none = [], never_none.copy()
        try:
            yield self.block
        finally:
            self.block, self.origin, self.never_none = outer, origin, never_none

    @contextmanager
    def branch(self, test: str) -> Iterator[If]:
        code = If(test, self.origin, [])
        with self.nested() as code.then:
            yield code
        self.block.append(code)

    def leave_if(self, test: str) -> None:
        with self.branch(test):
            self.line("break", ends=True)

    @contextmanager
    def loop(self, longest: int | None, item: str = "", source: str = "") -> Iterator[None]:
        """Over the list in the atom `source`, or else until `break`."""
        origin, allocations, escapes = self.origin, self.allocations, self.escapes
        with self.nested() as body:
            yield
        work, waits = weight(body) + 1, waits_in(body)
        if longest is None or longest * work > UNCOUNTED_WORK:
            body[:0] = charge(1 + work // WEIGHT_OF_A_STEP, origin)
        else:
            work *= longest
        if self.allocations > allocations and self.escapes == escapes and not waits:
            body.insert(0, Line(f"m[HEAP_TOP] = {self.store('m[HEAP_TOP]', NUMBER)}", origin))
        if source and waits:
            index = self.store("0", NUMBER)
            body[:0] = [
                If(f"{index} == m[{source}]", origin, [Line("break", origin, ends=True)]),
                Line(f"{index} + 1", origin, index),
                Line(f"m[{source} + {index}]", origin, item),
            ]
            item = source = ""
        self.block.append(Loop(item, source, origin, body, work))

    def value(self, term: Term) -> str:
        key = key_of(term)
        if key in VALUES:
            return VALUES[key](self, term)
        if key in STREAMS:
            return self.collect(term)
        test = TESTS[key](self, term)
        return test if test in ("0", "1") else f"(1 if {test} else 0)"

    def test(self, term: Term) -> str:
        """Code that is true or false in Python's sense, though perhaps neither 0 nor 1."""
        handler = TESTS.get(key_of(term))
        return handler(self, term) if handler else self.value(term)

    def operands(self, terms: Sequence[Term]) -> list[str]:
        """Left to right, even where a later one changes the game."""
        codes: list[str] = []
        for index, term in enumerate(terms):
            is_disturbed = any(self.facts.of(later).changes for later in terms[index + 1 :])
            codes.append(self.pin(self.value(term), term.type) if is_disturbed else self.value(term))
        return codes

    def step(self, term: Term) -> None:
        self.at(term.span)
        STEPS[type(term)](self, term)

    def stream(self, term: Term, each: Each, one_loop: bool = False) -> None:
        """Writes `each` for every item, and it must change nothing. With `one_loop`, a `break` in it ends them all."""
        if handler := STREAMS.get(key_of(term)):
            handler(self, term, each, one_loop)
        else:
            self.stream_built(term, self.value(term), each)

    def stream_built(self, term: Term, code: str, each: Each) -> None:
        item = self.local(term.type.element)
        with self.loop(self.facts.longest(term), item, self.pin(code, term.type)):
            if self.facts.lacks_none(term) and not (self.masked and term.type.holds_components):
                self.never_none.add(item)
            each(item)

    def collect(self, term: Term) -> str:
        def keep(item: str) -> None:
            self.line(f"push(m, {item})", term)
            self.escapes += nesting(term.type) > 1

        start = self.store("m[BUILD_TOP]", NUMBER)
        self.stream(term, keep)
        return self.call("built", [start], term.type, term)
