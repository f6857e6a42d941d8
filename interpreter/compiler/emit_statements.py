"""Code for statements, and for the built-ins that change the game."""

from __future__ import annotations

from ..language import ops
from ..language.terms import Term
from ..language.types import NUMBER
from .emit_expressions import zone_number
from .function_writer import STEPS, VALUES, WEIGHT_OF_AN_EVENT, Writer, handles
from .python_ir import If, Origin, as_tuple, ends


@handles(STEPS, ops.Block)
def block(w: Writer, term: ops.Block) -> None:
    w.facts.free(term)
    for step in term.parts:
        if not ends(w.block):
            w.step(step)


@handles(STEPS, ops.Within)
def within(w: Writer, term: ops.Within) -> None:
    outer = w.origin
    w.origin = Origin(term.path, term.span, Origin(outer.label, None, outer.caller))
    w.step(term.parts[0])
    w.origin = outer


@handles(STEPS, ops.Do)
def do(w: Writer, term: ops.Do) -> None:
    w.value(term.parts[0])


@handles(STEPS, ops.Let)
def let(w: Writer, term: ops.Let) -> None:
    if term not in w.facts.unused_lets:
        w.bind(term.variable, w.kept(term.parts[0]))


@handles(STEPS, ops.Assign)
def assign(w: Writer, term: ops.Assign) -> None:
    target, value = term.parts
    if isinstance(target, ops.Local):
        w.line(f"$ = {w.kept(value)}", w.names[target.variable])
        return
    assert isinstance(target, ops.Get)
    *subject, code = w.operands([*target.parts, value])
    place = f"g.{w.compiler.slots[target.attribute]}"
    w.line(f"{w.marked(target, f'{place}[{subject[0]}]') if subject else place} = {code}", forgets=target.attribute)


@handles(STEPS, ops.If)
def branch(w: Writer, term: ops.If) -> None:
    condition, then, otherwise = term.parts
    if isinstance(condition, ops.And) and isinstance(otherwise, ops.Block) and not otherwise.parts:
        rest = ops.If(term.type, (condition.parts[1], then, otherwise))
        branch(w, ops.If(term.type, (condition.parts[0], rest, otherwise)))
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
    if isinstance(condition, ops.And):
        for part in condition.parts:
            _leave_unless(w, part)
    elif (test := w.test(condition)) != "True":
        with w.branch(f"not {test}"):
            w.line("break", ends=True)


@handles(STEPS, ops.While)
def while_loop(w: Writer, term: ops.While) -> None:
    with w.loop("", "", None):
        _leave_unless(w, term.parts[0])
        w.step(term.parts[1])


@handles(STEPS, ops.Repeat)
def repeat(w: Writer, term: ops.Repeat) -> None:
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


@handles(STEPS, ops.For)
def for_loop(w: Writer, term: ops.For) -> None:
    source, body = term.parts

    def each(item: str) -> None:
        w.names[term.variable] = w.atom(item, term.variable.type)
        w.step(body)

    assigned = {ops.variable_of(step.parts[0]) for step in w.facts.walk(body) if isinstance(step, ops.Assign)}
    if not w.facts.of(body).changes and not assigned & w.facts.free(source):
        w.stream(source, each)
    elif isinstance(source, ops.Present):
        with w.branch(w.value(source)):
            w.stream_built(source, w.value(source), each)
    else:
        w.stream_built(source, w.pin(w.kept(source), source.type), each)


@handles(STEPS, ops.Return)
def give(w: Writer, term: ops.Return) -> None:
    w.line(f"return {w.kept(term.parts[0])}", ends=True)


def _event(w: Writer, term: Term, code: str, moved: Term | None = None) -> str:
    w.extra_weight += WEIGHT_OF_AN_EVENT + (w.facts.longest(moved) // 4 if moved and moved.type.item else 0)
    w.line(w.marked(term, code))
    return "None"


@handles(VALUES, ops.Move)
def move(w: Writer, term: ops.Move) -> str:
    what, to = term.parts
    things = w.kept(what)
    if w.facts.of(to).changes:
        things = w.pin(things, what.type)
    return _event(w, term, f"{'move_all' if what.type.item else 'move'}(g, {things}, {zone_number(w, to)})", what)


@handles(VALUES, ops.Place, ops.Reveal)
def place_or_reveal(w: Writer, term: ops.Place | ops.Reveal) -> str:
    return _event(
        w,
        term,
        f"{'place' if isinstance(term, ops.Place) else 'reveal'}(g, {', '.join(w.operands(term.parts))})",
        term.parts[0],
    )


@handles(VALUES, ops.Shuffle)
def shuffle(w: Writer, term: ops.Shuffle) -> str:
    w.extra_weight += w.facts.longest(term.parts[0]) * 4
    return _event(w, term, f"shuffle(g, {zone_number(w, term.parts[0])})")


@handles(VALUES, ops.Roll)
def roll(w: Writer, term: ops.Roll) -> str:
    faces, of = w.compiler.constant(term.faces), w.compiler.constant(term.type)
    w.extra_weight += WEIGHT_OF_AN_EVENT
    return w.store(w.marked(term, f"roll(g, {faces}, {w.value(term.parts[0])}, {of})"), term.type)


@handles(STEPS, ops.Say)
def say(w: Writer, term: ops.Say) -> None:
    values = [w.counted(code, part, 1) for code, part in zip(w.operands(term.parts), term.parts, strict=True)]
    letters = sum(len(piece) for form in term.text.forms.values() for piece in form if isinstance(piece, str))
    w.extra_weight += WEIGHT_OF_AN_EVENT + letters // 4
    gaps = len(term.text.terms)
    audience = values[gaps] if values[gaps:] else None
    w.line(f"g.past = (g.past, Line, {w.compiler.constant(term.text)}, {as_tuple(values[:gaps])}, {audience})")


@handles(STEPS, ops.Finish)
def finish(w: Writer, term: ops.Finish) -> None:
    w.line(f"raise GameOver({w.compiler.constant(term.ending)}, {', '.join(w.operands(term.parts))})", ends=True)


@handles(STEPS, ops.Watch)
def watch(w: Writer, term: ops.Watch) -> None:
    if not w.facts.is_left_out(term) and not w.masked:
        w.line(f"g.watcher(g, {w.compiler.constant(term.site)}, {as_tuple(w.operands(term.parts))})")


@handles(STEPS, ops.Assure)
def assure(w: Writer, term: ops.Assure) -> None:
    if not w.facts.is_left_out(term):
        with w.branch(f"not {w.test(term.parts[0])}"):
            values = as_tuple(w.operands(term.parts[1:]))
            w.line(f"raise Violation({w.compiler.constant(term.invariant)}, {values})", ends=True)


@handles(STEPS, ops.Publicly)
def publicly(w: Writer, term: ops.Publicly) -> None:
    routine = term.routine
    needed = w.facts.needed_parameters(routine)
    given = [(each, w.value(part)) for each, part in zip(routine.parameters, term.parts, strict=True) if each in needed]
    arguments = [f"mask(g, 0, {code})" if each.type.holds_components else code for each, code in given]
    function, work = w.compiler.function(routine, True)
    w.extra_weight += work
    w.line(f"{function}({', '.join(['g', '0', *arguments])})")
