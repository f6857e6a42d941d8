"""Code for statements, and for the built-ins that change the game."""

from __future__ import annotations

from ..language.terms import Term
from ..language.types import NUMBER
from .emit_expressions import zone_number
from .function_writer import STEPS, VALUES, WEIGHT_OF_AN_EVENT, Writer, handles
from .python_ir import If, Origin, as_tuple, ends


@handles(STEPS, "block")
def block(w: Writer, term: Term) -> None:
    w.facts.free(term)
    for step in term.parts:
        if not ends(w.block):
            w.step(step)


@handles(STEPS, "within")
def within(w: Writer, term: Term) -> None:
    outer = w.origin
    w.origin = Origin(term.data, term.span, Origin(outer.label, None, outer.caller))
    w.step(term.parts[0])
    w.origin = outer


@handles(STEPS, "do")
def do(w: Writer, term: Term) -> None:
    w.value(term.parts[0])


@handles(STEPS, "let")
def let(w: Writer, term: Term) -> None:
    if term not in w.facts.unused_lets:
        w.bind(term.data, w.kept(term.parts[0]))


@handles(STEPS, "assign")
def assign(w: Writer, term: Term) -> None:
    target, value = term.parts
    if target.op == "variable":
        w.line(f"$ = {w.kept(value)}", w.names[target.data])
        return
    *subject, code = w.operands([*target.parts, value])
    place = f"g.{w.compiler.slots[target.data]}"
    w.line(f"{w.marked(target, f'{place}[{subject[0]}]') if subject else place} = {code}", forgets=target.data)


@handles(STEPS, "if")
def branch(w: Writer, term: Term) -> None:
    condition, then, otherwise = term.parts
    if condition.op == "and" and otherwise.op == "block" and not otherwise.parts:
        rest = Term("if", term.type, (condition.parts[1], then, otherwise))
        branch(w, Term("if", term.type, (condition.parts[0], rest, otherwise)))
        return
    test = w.test(condition)
    if test in ("True", "False"):
        w.step(then if test == "True" else otherwise)
        return
    code = If(test, w.origin, [])
    with w.nested() as code.then:
        w.step(then)
    with w.nested() as code.otherwise:
        w.step(otherwise)
    w.block.append(code)


def _leave_unless(w: Writer, condition: Term) -> None:
    if condition.op == "and":
        for part in condition.parts:
            _leave_unless(w, part)
    elif (test := w.test(condition)) != "True":
        with w.branch(f"not {test}"):
            w.line("break", ends=True)


@handles(STEPS, "while")
def while_loop(w: Writer, term: Term) -> None:
    with w.loop("", "", None):
        _leave_unless(w, term.parts[0])
        w.step(term.parts[1])


@handles(STEPS, "repeat")
def repeat(w: Writer, term: Term) -> None:
    times = w.value(term.parts[0])
    if times == "1":
        w.step(term.parts[1])
        return
    left = w.store(times, NUMBER)
    with w.loop("", "", int(times) if times.isdigit() else None):
        with w.branch(f"{left} <= 0"):
            w.line("break", ends=True)
        w.line(f"{left} -= 1")
        w.step(term.parts[1])


@handles(STEPS, "for")
def for_loop(w: Writer, term: Term) -> None:
    source, body = term.parts

    def each(item: str) -> None:
        w.names[term.data] = w.atom(item, term.data.type)
        w.step(body)

    assigned = {step.parts[0].data for step in w.facts.walk(body) if step.op == "assign"}
    if not w.facts.of(body).changes and not assigned & w.facts.free(source):
        w.stream(source, each)
    elif source.op == "present":
        with w.branch(w.value(source)):
            w.stream_built(source, w.value(source), each)
    else:
        w.stream_built(source, w.pin(w.kept(source), source.type), each)


@handles(STEPS, "return")
def give(w: Writer, term: Term) -> None:
    w.line(f"return {w.kept(term.parts[0])}", ends=True)


def _event(w: Writer, term: Term, code: str, moved: Term | None = None) -> str:
    w.extra_weight += WEIGHT_OF_AN_EVENT + (w.facts.longest(moved) // 4 if moved and moved.type.item else 0)
    w.line(w.marked(term, code))
    return "None"


@handles(VALUES, "move")
def move(w: Writer, term: Term) -> str:
    what, to = term.parts
    things = w.kept(what)
    if w.facts.of(to).changes:
        things = w.pin(things, what.type)
    return _event(w, term, f"{'move_all' if what.type.item else 'move'}(g, {things}, {zone_number(w, to)})", what)


@handles(VALUES, "place", "reveal")
def place_or_reveal(w: Writer, term: Term) -> str:
    return _event(w, term, f"{term.op}(g, {', '.join(w.operands(term.parts))})", term.parts[0])


@handles(VALUES, "shuffle")
def shuffle(w: Writer, term: Term) -> str:
    w.extra_weight += w.facts.longest(term.parts[0]) * 4
    return _event(w, term, f"shuffle(g, {zone_number(w, term.parts[0])})")


@handles(VALUES, "roll")
def roll(w: Writer, term: Term) -> str:
    faces, of = w.compiler.constant(term.data), w.compiler.constant(term.type)
    w.extra_weight += WEIGHT_OF_AN_EVENT
    return w.store(w.marked(term, f"roll(g, {faces}, {w.value(term.parts[0])}, {of})"), term.type)


@handles(STEPS, "say")
def say(w: Writer, term: Term) -> None:
    values = [w.counted(code, part, 1) for code, part in zip(w.operands(term.parts), term.parts, strict=True)]
    letters = sum(len(piece) for form in term.data.forms.values() for piece in form if isinstance(piece, str))
    w.extra_weight += WEIGHT_OF_AN_EVENT + letters // 4
    gaps = len(term.data.terms)
    audience = values[gaps] if values[gaps:] else None
    w.line(f"g.past = (g.past, Line, {w.compiler.constant(term.data)}, {as_tuple(values[:gaps])}, {audience})")


@handles(STEPS, "finish")
def finish(w: Writer, term: Term) -> None:
    w.line(f"raise GameOver({w.compiler.constant(term.data)}, {', '.join(w.operands(term.parts))})", ends=True)


@handles(STEPS, "watch")
def watch(w: Writer, term: Term) -> None:
    if not w.facts.is_left_out(term) and not w.masked:
        w.line(f"g.watcher(g, {w.compiler.constant(term.data)}, {as_tuple(w.operands(term.parts))})")


@handles(STEPS, "assure")
def assure(w: Writer, term: Term) -> None:
    if not w.facts.is_left_out(term):
        with w.branch(f"not {w.test(term.parts[0])}"):
            values = as_tuple(w.operands(term.parts[1:]))
            w.line(f"raise Violation({w.compiler.constant(term.data)}, {values})", ends=True)


@handles(STEPS, "publicly")
def publicly(w: Writer, term: Term) -> None:
    routine = term.data
    needed = w.facts.needed_parameters(routine)
    given = [(each, w.value(part)) for each, part in zip(routine.parameters, term.parts, strict=True) if each in needed]
    arguments = [f"mask(g, 0, {code})" if each.type.holds_components else code for each, code in given]
    function, work = w.compiler.function(routine, True)
    w.extra_weight += work
    w.line(f"{function}({', '.join(['g', '0', *arguments])})")
