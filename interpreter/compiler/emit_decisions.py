"""Code that lists options and asks a player.

An option is made once and kept in its action's table, under the handles of its parts. A handle is the value itself,
except for a piece: on the board it goes by its cell, as its option is spelt, and off it by minus its number.
"""

from __future__ import annotations

from dataclasses import replace

from .. import limits
from ..language.terms import Term, Variable, read, value_of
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


@handles(VALUES, "handle")
def handle(w: Writer, term: Term) -> str:
    return _handle(w, w.value(term.parts[0]), term.parts[0].type)


@handles(VALUES, "gather")
def gather(w: Writer, term: Term) -> str:
    w.line("options = []")
    w.step(term.parts[0])
    w.line(COUNT_OPTIONS)
    return "tuple(options)"


def _add_option(w: Writer, about: tuple[object, bool], keys: list[str]) -> None:
    table = w.compiler.table(about)
    path = "".join(f"[{key}]" for key in keys or ["0"])
    make = f"new_option({table}, {w.compiler.constant(about[0])}, {as_tuple(keys)})"
    if about[1]:  # Several things may lend the same substitute.
        w.line(f"try: option = {table}{path}\nexcept KeyError: option = {make}")
        w.line("if option not in options: options.append(option)")
    else:
        w.line(f"try: options.append({table}{path})\nexcept KeyError: options.append({make})")


@handles(STEPS, "option")
def option(w: Writer, term: Term) -> None:
    _add_option(w, term.data, w.operands(term.parts))


@handles(STEPS, "options")
def options(w: Writer, term: Term) -> None:
    """One option for each candidate for the last parameter."""
    candidates, item_type = term.parts[0], term.parts[0].type.element
    keys = w.operands(term.parts[1:])
    if w.facts.longest(candidates) > UNCOUNTED_ITEMS:
        w.line(COUNT_OPTIONS)
    fixed = None if term.data[1] or w.model.stands_on_board(item_type) else _as_fixed_call(w, candidates.parts[0])
    if fixed is None:
        w.stream(
            candidates, lambda item: _add_option(w, term.data, [*keys, w.atom(_handle(w, item, item_type), NUMBER)])
        )
        return
    inputs = [w.atom(code, part.type) for code, part in zip(w.operands(fixed.parts), fixed.parts, strict=True)]
    items = f"{w.compiler.entry_point(fixed.data)}({', '.join(['g', *inputs])})"
    given = as_tuple(keys)
    make = f"new_options({w.compiler.table(term.data)}, {w.compiler.constant(term.data[0])}, {given}, {items})"
    w.line(f"options += {w.remembered(w.compiler.table(term), [*keys, *inputs] or ['0'], make, NOTHING)}")


def _as_fixed_call(w: Writer, term: Term) -> Term | None:
    """The list as a function of a few attributes of outer variables, if it depends on nothing else."""
    inputs: dict[Variable, Term] = {}
    outer = w.facts.free(term)

    def lift(part: Term) -> Term:
        is_input = (
            part.op in ("attribute", "cell_of") and part.parts[0].op == "variable" and part.parts[0].data in outer
        )
        if (is_input or part.op == "state" or (part.op == "variable" and part.data in outer)) and not part.type.item:
            variable = Variable("", part.type)
            inputs[variable] = replace(part, op="lenient", parts=(part,)) if is_input else part
            return read(variable)
        return replace(part, parts=tuple(map(lift, part.parts)))

    body = lift(term)
    facts = w.facts.of(body)
    if facts.reads or facts.changes or w.facts.free(body) - set(inputs) or len(inputs) > 3:
        return None
    return value_of(w.origin.label, list(inputs), body).call(*inputs.values())


@handles(VALUES, "lenient")
def lenient(w: Writer, term: Term) -> str:
    """An attribute that is read earlier than the script asks for it, so perhaps of `none`."""
    subject, code = w.value(term.parts[0].parts[0]), w.value(term.parts[0])
    return code if subject in w.never_none else f"({subject} and {code})"


@handles(VALUES, "distinct")
def distinct(w: Writer, term: Term) -> str:
    return f"tuple(dict.fromkeys({w.value(term.parts[0])}))"


@handles(STREAMS, "candidates")
def candidates(w: Writer, term: Term, each: Each, one_loop: bool) -> None:
    items = term.parts[0]
    if not w.facts.is_distinct(items):
        items = Term("distinct", items.type, (items,), span=items.span)
    routine = w.compiler.as_value(items, w.origin.label)
    if w.compiler.remembers(routine):
        w.stream_built(term, w.value(routine.call(*map(read, routine.parameters))), each)
    else:
        w.stream(items, each, one_loop)


@handles(STEPS, "by_entry")
def by_entry(w: Writer, term: Term) -> None:
    """An entry's things have consecutive numbers, so a binary search finds the case."""
    thing = w.value(term.parts[0])
    cases: list[tuple[int, Term | None]] = []  # each lasts from its number up to the next one's
    end = w.model.kinds[term.parts[0].type.name].things.start
    for things, case in zip(term.data, term.parts[1:], strict=True):
        if things and cases and cases[-1][0] == things.start:
            cases[-1] = things.start, Term("block", NOTHING, (cases[-1][1] or case, case))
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


def _ask(w: Writer, term: Term, options: str, arguments: list[str]) -> str:
    answer = w.local(NOTHING)
    lines = [
        "decision = Decision()",
        f"decision.seat = {w.marked(term, f'g.seats[{arguments[0]} - 1]')}",
        f"decision.options = {w.marked(term, options)}",
        f"decision.prompt = {w.compiler.constant(term.data)}",
        f"decision.arguments = {as_tuple(arguments)}",
        f"decision.frame = {FRAME}",
        "g.decision = decision",
    ]
    w.block.append(Wait("\n".join(lines), answer, w.origin, always=True))
    return answer


def _pinned(w: Writer, terms: tuple[Term, ...]) -> list[str]:
    return [w.pin(code, term.type) for code, term in zip(w.operands(terms), terms, strict=True)]


@handles(VALUES, "offer")
def offer(w: Writer, term: Term) -> str:
    window, arguments = term.data, _pinned(w, term.parts)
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


@handles(VALUES, "choose")
def choose(w: Writer, term: Term) -> str:
    items = term.parts[0]
    code, *arguments = w.operands(term.parts, borrow=True)
    arguments = [w.pin(each, part.type) for each, part in zip(arguments, term.parts[1:], strict=True)]
    if not w.facts.is_distinct(items):
        code = f"dict.fromkeys({code})"
    answer = _ask(
        w, term, f"choices(g, {w.compiler.table(term.data)}, {w.compiler.constant(term.data)}, {code})", arguments
    )
    return w.store(from_handle(w, w.store(f"{answer}.handles[0]", NUMBER), term.type), term.type)
