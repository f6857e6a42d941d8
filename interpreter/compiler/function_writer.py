"""Writes the body of one Python function.

Every term gives a Python expression, after adding whatever statements must come first. A list may be borrowed from the
game (`value`), be a tuple that is safe to keep (`kept`), or never be built at all (`stream`).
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
from .python_ir import Code, If, Line, Loop, Origin, as_tuple, waits, weight

ATOM = re.compile(r"v\d+|-?\d+|None|True|False|C\d+|\(\)")
UNCOUNTED_WORK = 2_000  # a loop that cannot weigh more than this need not count its steps
WEIGHT_OF_A_STEP = 20
WEIGHT_OF_AN_EVENT = 20  # the history keeps each, so they must count for more than their time
UNCOUNTED_ITEMS = 200  # work on a list that cannot be longer than this need not count its items

Each = Callable[[str], None]
Handler = TypeVar("Handler", bound=Callable[..., object])
Key = type[Term] | str  # an op, or the name of a built-in
VALUES: dict[Key, Callable[[Writer, Any], str]] = {}
STREAMS: dict[Key, Callable[[Writer, Any, Each, bool], None]] = {}
STEPS: dict[Key, Callable[[Writer, Any], None]] = {}


def handles(table: dict[Key, Any], *keys: Key) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        table.update(dict.fromkeys(keys, handler))
        return handler

    return register


def key_of(term: Term) -> Key:
    return term.builtin.name if isinstance(term, ops.Apply) and not term.builtin.code else type(term)


class Writer:
    """With `masked`, the code sees the game as the seat in the local `me` does."""

    def __init__(self, compiler: Program, origin: Origin, masked: bool) -> None:
        self.compiler, self.facts, self.model = compiler, compiler.analysis, compiler.model
        self.origin, self.masked = origin, masked
        self.block: list[Code] = []
        self.names: dict[Variable, str] = {}
        self.types: dict[str, Type] = {}
        self.changing: set[str] = set()
        self.never_none: set[str] = set()
        self.extra_weight = 0  # of calls inside the expression being written

    def local(self, of: Type) -> str:
        name = f"v{len(self.types)}"
        self.types[name] = of
        return name

    def line(self, text: str, *sets: str, ends: bool = False, forgets: object = None) -> None:
        """In `text`, `$` stands for the locals that it sets."""
        self.block.append(Line(text, self.origin, sets, 1 + self.extra_weight, ends, forgets))
        self.extra_weight = 0

    def store(self, code: str, of: Type) -> str:
        name = self.local(of)
        self.line(f"$ = {code}", name)
        return name

    def atom(self, code: str, of: Type) -> str:
        """Something cheap to mention twice."""
        return code if ATOM.fullmatch(code) else self.store(code, of)

    def pin(self, code: str, of: Type) -> str:
        """Something that keeps its present value, whatever happens next."""
        return code if ATOM.fullmatch(code) and code not in self.changing else self.store(code, of)

    def counted(self, code: str, items: Term, items_a_step: int = 8) -> str:
        """A list that Python goes through in one call. If it may be long, that costs steps by its length."""
        if not items.type.item or items.type.key or self.facts.longest(items) <= UNCOUNTED_ITEMS:
            return code
        code = self.atom(code, items.type)
        self.extra_weight += WEIGHT_OF_A_STEP
        self.line(f"if len({code}) > {UNCOUNTED_ITEMS}: spend(g, len({code}) // {items_a_step})")
        return code

    def bind(self, variable: Variable, code: str) -> None:
        if variable.is_set:
            self.names[variable] = self.store(code, variable.type)
            self.changing.add(self.names[variable])
        else:
            self.names[variable] = self.pin(code, variable.type)

    def marked(self, term: Term, code: str) -> str:
        """Code that can fail, tied to its exact place in the rulebook."""
        if term.span is None:
            return code
        self.compiler.origins.append(Origin(self.origin.label, term.span, self.origin.caller))
        return f"\x01{len(self.compiler.origins) - 1}\x02{code}\x03"

    def at(self, span: Span | None) -> None:
        if span:
            self.origin = Origin(self.origin.label, span, self.origin.caller)

    @contextmanager
    def nested(self) -> Iterator[list[Code]]:
        outer, origin = self.block, self.origin
        self.block = []
        try:
            yield self.block
        finally:
            self.block, self.origin = outer, origin

    @contextmanager
    def branch(self, test: str) -> Iterator[If]:
        code = If(test, self.origin, [])
        with self.nested() as code.then:
            yield code
        self.block.append(code)

    @contextmanager
    def loop(self, item: str, source: str, longest: int | None) -> Iterator[None]:
        """Without a source it runs until `break`. With a wait inside, the source must be a tuple or range."""
        origin = self.origin
        with self.nested() as body:
            yield
        work = weight(body) + self.extra_weight + 1
        if longest is None or longest * work > UNCOUNTED_WORK:
            body.insert(0, Line(self.compiler.charge(1 + work // WEIGHT_OF_A_STEP), origin))
        else:
            work *= longest
        if source and waits(body):
            items, index = self.atom(source, Type("list", item=self.types[item])), self.store("0", NUMBER)
            body[:0] = [
                If(f"{index} == len({items})", origin, [Line("break", origin, ends=True)]),
                Line(f"$ = {items}[{index}]", origin, (item,)),
                Line(f"{index} += 1", origin),
            ]
            item = source = ""
        self.block.append(Loop(item, source, origin, body, work))

    def value(self, term: Term) -> str:
        key = key_of(term)
        return self.collect(term) if key in STREAMS and key not in VALUES else VALUES[key](self, term)

    def kept(self, term: Term) -> str:
        code = self.value(term)
        return f"tuple({code})" if isinstance(term, ops.Contents) else code

    def test(self, term: Term) -> str:
        """Code that is true or false in Python's sense, though perhaps no flag."""
        return VALUES["test"](self, term)

    def operands(self, terms: Sequence[Term], borrow: bool = False) -> list[str]:
        """Left to right, even where a later one changes the game."""
        codes: list[str] = []
        for index, term in enumerate(terms):
            disturbed = any(self.facts.of(later).changes for later in terms[index + 1 :])
            code = self.value(term) if borrow and not disturbed else self.kept(term)
            codes.append(self.pin(code, term.type) if disturbed else code)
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
        if self.facts.lacks_none(term) and not (self.masked and term.type.holds_components):
            self.never_none.add(item)
        with self.loop(item, code, self.facts.longest(term)):
            each(item)

    def collect(self, term: Term) -> str:
        items = self.local(term.type)
        with self.nested() as code:
            self.stream(term, lambda item: self.line(f"{items}.append({item})"))
        # The list starts after any decision in its source, because a frame must hold nothing that can change.
        start = max((index + 1 for index in range(len(code)) if waits(code[index : index + 1])), default=0)
        self.block += [*code[:start], Line("$ = []", self.origin, (items,)), *code[start:]]
        return self.store(
            self.marked(term, f"bounded({items})") if isinstance(term, ops.Flat) else f"tuple({items})", term.type
        )

    def remembered(self, table: str, keys: list[str], compute: str, of: Type) -> str:
        """A look-up in a table that lasts as long as the rulebook, filled on first use."""
        result = self.local(of)
        path = "".join(f"[{key}]" for key in keys)
        fill = f"remember({table}, {as_tuple(keys)}, {compute})"
        self.line(f"try: $ = {table}{path}\nexcept KeyError: $ = {fill}", result)
        return result
