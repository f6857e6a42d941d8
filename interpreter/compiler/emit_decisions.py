"""Code that lists options and asks a player.

An option is made once and kept in its action's table, under the handles of its parts. A handle is the value itself,
except for a piece: on the board it goes by its cell, as its option is spelt, and off it by minus its number.
"""

from __future__ import annotations

from dataclasses import replace

from .. import limits
from ..language import ops
from ..language.ops import read
from ..language.terms import Term, Variable, value_of
from ..language.types import FLAG, NOTHING, NUMBER, Type
from ..language.wiring.abilities import say
from .function_writer import STEPS, STREAMS, UNCOUNTED_ITEMS, VALUES, Each, Writer, handles
from .python_ir import FRAME, Code, If, Wait, as_tuple

COUNT_OPTIONS = f"if len(options) > {limits.OPTIONS}: too_many_options()"


def _handle(w: Writer, code: str, of: Type) -> str:
    if not w.model.stands_on_board(of):
        return code
    thing = w.atom(code, of)
    code = f"(g.cell[{thing}] or -{thing})"
    return code if thing in w.never_none else f"({thing} and {code})"


def from_handle(w: Writer, handle: str, of: Type) -> str:
    return (
        f"({handle} and (g.occupant[{handle}] if {handle} > 0 else -{handle}))"
        if w.model.stands_on_board(of)
        else handle
    )


@handles(VALUES, ops.Handle)
def handle(w: Writer, term: ops.Handle) -> str:
    return _handle(w, w.value(term.parts[0]), term.parts[0].type)


@handles(VALUES, ops.Gather)
def gather(w: Writer, term: ops.Gather) -> str:
    w.line("options = []")
    w.step(term.parts[0])
    w.line(COUNT_OPTIONS)
    return "tuple(options)"


def _add_option(w: Writer, term: ops.AddOption, keys: list[str]) -> None:
    table = w.compiler.table((term.source, term.is_substitute))
    path = "".join(f"[{key}]" for key in keys or ["0"])
    make = f"new_option({table}, {w.compiler.constant(term.source)}, {as_tuple(keys)})"
    if term.is_substitute:  # Several things may lend the same substitute.
        w.line(f"try: option = {table}{path}\nexcept KeyError: option = {make}")
        w.line("if option not in options: options.append(option)")
    else:
        w.line(f"try: options.append({table}{path})\nexcept KeyError: options.append({make})")


@handles(STEPS, ops.AddOption)
def option(w: Writer, term: ops.AddOption) -> None:
    _add_option(w, term, w.operands(term.parts))


@handles(STEPS, ops.AddOptions)
def options(w: Writer, term: ops.AddOptions) -> None:
    """One option for each candidate for the last parameter."""
    candidates, item_type = term.parts[0], term.parts[0].type.element
    keys = w.operands(term.parts[1:])
    if w.facts.longest(candidates) > UNCOUNTED_ITEMS:
        w.line(COUNT_OPTIONS)
    fixed = None if term.is_substitute or w.model.stands_on_board(item_type) else _as_fixed_call(w, candidates.parts[0])
    if fixed is None:
        w.stream(candidates, lambda item: _add_option(w, term, [*keys, w.atom(_handle(w, item, item_type), NUMBER)]))
        return
    inputs = [w.atom(code, part.type) for code, part in zip(w.operands(fixed.parts), fixed.parts, strict=True)]
    items = f"{w.compiler.entry_point(fixed.routine)}({', '.join(['g', *inputs])})"
    given = as_tuple(keys)
    make = (
        f"new_options({w.compiler.table((term.source, False))}, {w.compiler.constant(term.source)}, {given}, {items})"
    )
    w.line(f"options += {w.remembered(w.compiler.table(term), [*keys, *inputs] or ['0'], make, NOTHING)}")


def _as_fixed_call(w: Writer, term: Term) -> ops.Call | None:
    """The list as a function of a few attributes of outer variables, if it depends on nothing else."""
    inputs: dict[Variable, Term] = {}
    outer = w.facts.free(term)

    def lift(part: Term) -> Term:
        is_input = (
            isinstance(part, ops.GetAttribute | ops.CellOf)
            and isinstance(part.parts[0], ops.Local)
            and part.parts[0].variable in outer
        )
        if (
            is_input or isinstance(part, ops.GetState) or (isinstance(part, ops.Local) and part.variable in outer)
        ) and not part.type.item:
            variable = Variable("", part.type)
            inputs[variable] = ops.Lenient(part.type, (part,), span=part.span) if is_input else part
            return read(variable)
        return replace(part, parts=tuple(map(lift, part.parts)))

    body = lift(term)
    facts = w.facts.of(body)
    if facts.reads or facts.changes or w.facts.free(body) - set(inputs) or len(inputs) > 3:
        return None
    return ops.call(value_of(w.origin.label, list(inputs), body), *inputs.values())


@handles(VALUES, ops.Lenient)
def lenient(w: Writer, term: ops.Lenient) -> str:
    """An attribute that is read earlier than the script asks for it, so perhaps of `none`."""
    subject, code = w.value(term.parts[0].parts[0]), w.value(term.parts[0])
    return code if subject in w.never_none else f"({subject} and {code})"


@handles(VALUES, ops.Distinct)
def distinct(w: Writer, term: ops.Distinct) -> str:
    return f"tuple(dict.fromkeys({w.value(term.parts[0])}))"


@handles(STREAMS, ops.Candidates)
def candidates(w: Writer, term: ops.Candidates, each: Each, one_loop: bool) -> None:
    items = term.parts[0]
    if not w.facts.is_distinct(items):
        items = ops.Distinct(items.type, (items,), span=items.span)
    routine = w.compiler.as_value(items, w.origin.label)
    if w.compiler.remembers(routine):
        w.stream_built(term, w.value(ops.call(routine, *map(read, routine.parameters))), each)
    else:
        w.stream(items, each, one_loop)


@handles(STEPS, ops.ByEntry)
def by_entry(w: Writer, term: ops.ByEntry) -> None:
    """An entry's things have consecutive numbers, so a binary search finds the case."""
    thing = w.value(term.parts[0])
    cases: list[tuple[int, Term | None]] = []  # each lasts from its number up to the next one's
    end = w.model.kinds[term.parts[0].type.name].things.start
    for things, case in zip(term.ranges, term.parts[1:], strict=True):
        if things and cases and cases[-1][0] == things.start:
            cases[-1] = things.start, ops.Block(NOTHING, (cases[-1][1] or case, case))
        elif things:
            cases += [(end, None)] * (things.start > end) + [(things.start, case)]
            end = things.stop
    last = w.model.kinds[term.parts[0].type.name].things.stop
    cases += [(end, None)] * (end < last)

    def search(among: list[tuple[int, Term | None]], stop: int) -> list[Code]:
        with w.nested() as code:
            if len(among) > 1:
                halfway = (among[0][0] + stop) / 2
                middle = min(range(1, len(among)), key=lambda index: abs(among[index][0] - halfway))
                split = among[middle][0]
                code.append(
                    If(f"{thing} < {split}", w.origin, search(among[:middle], split), search(among[middle:], stop))
                )
            elif among and (case := among[0][1]):
                w.step(case)
        return code

    w.block += search(cases, last)


def _ask(w: Writer, term: ops.Offer | ops.Choose, options: str, arguments: list[str]) -> str:
    answer = w.local(NOTHING)
    lines = [
        "decision = Decision()",
        f"decision.seat = {w.marked(term, f'g.seats[{arguments[0]} - 1]')}",
        f"decision.options = {w.marked(term, options)}",
        f"decision.prompt = {w.compiler.constant(term.window if isinstance(term, ops.Offer) else term.question)}",
        f"decision.arguments = {as_tuple(arguments)}",
        f"decision.frame = {FRAME}",
        "g.decision = decision",
    ]
    w.block.append(Wait("\n".join(lines), answer, w.origin, always=True))
    return answer


def _pinned(w: Writer, terms: tuple[Term, ...]) -> list[str]:
    return [w.pin(code, term.type) for code, term in zip(w.operands(terms), terms, strict=True)]


@handles(VALUES, ops.Offer)
def offer(w: Writer, term: ops.Offer) -> str:
    window, arguments = term.window, _pinned(w, term.parts)
    listed = f"{w.compiler.entry_point(window.gather)}({', '.join(['g', *arguments])})"
    answer = _ask(w, term, f"({listed} or no_options())" if window.may_pass else listed, arguments)
    acted = w.store(f"{answer}.run is not None", FLAG)
    with w.branch(acted) as code:
        result = w.local(NOTHING)
        w.block.append(Wait(f"{answer}.run({', '.join(['g', FRAME, answer, *arguments])})", result, w.origin))
        w.line(f"$ = {result} is not False", acted)
    with w.nested() as code.otherwise:
        outer, w.names = w.names, dict(zip(window.variables, arguments, strict=True))
        w.step(say(window.says))
        w.names = outer
    return acted


@handles(VALUES, ops.Choose)
def choose(w: Writer, term: ops.Choose) -> str:
    items = term.parts[0]
    code, *arguments = w.operands(term.parts, borrow=True)
    arguments = [w.pin(each, part.type) for each, part in zip(arguments, term.parts[1:], strict=True)]
    if not w.facts.is_distinct(items):
        code = f"dict.fromkeys({code})"
    answer = _ask(
        w,
        term,
        f"choices(g, {w.compiler.table(term.question)}, {w.compiler.constant(term.question)}, {code})",
        arguments,
    )
    return w.store(from_handle(w, w.store(f"{answer}.handles[0]", NUMBER), term.type), term.type)
