"""Code for statements, and for the built-ins that change the game."""

from __future__ import annotations

from dataclasses import replace

from ..language import ops
from ..language.declarations.components import AUDIENCES
from ..language.terms import Term
from ..language.types import NONE, NOTHING, NUMBER
from .emit_expressions import zone_number
from .emit_privacy import note_written, update_sights
from .function_writer import STEPS, VALUES, WEIGHT_OF_AN_EVENT, Writer, handles, is_literal, word_at
from .python_ir import If, Origin, ends
from .storage import nesting

UNSAID = -1  # for the winners or the scores of an ending


@handles(STEPS, ops.Block)
def block(w: Writer, term: ops.Block) -> None:
    w.facts.free(term)  # This finds its `unused_lets`.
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
        w.bind(term.variable, w.value(term.parts[0]))


@handles(STEPS, ops.Assign)
def assign(w: Writer, term: ops.Assign) -> None:
    target, value = term.parts
    w.escapes += bool(nesting(value.type))
    if isinstance(target, ops.Local):
        w.line(w.value(value), target=w.names[target.variable])
        return
    assert isinstance(target, ops.Get)
    *subject, code = w.operands([*target.parts, value])
    index = w.something(subject[0], target.parts[0].type, target) if subject else "0"
    w.line(f"{word_at(w.storage.attribute(target.attribute), index)} = {code}")
    w.line(f"m[{w.storage.version(target.attribute)}] += 1")
    note_written(w, target.attribute, index)


@handles(STEPS, ops.If)
def branch(w: Writer, term: ops.If) -> None:
    condition, then, otherwise = term.parts
    if isinstance(condition, ops.And) and isinstance(otherwise, ops.Block) and not otherwise.parts:
        rest = ops.If(NOTHING, (condition.parts[1], then, otherwise))
        branch(w, ops.If(NOTHING, (condition.parts[0], rest, otherwise)))
        return
    test = w.test(condition)
    if is_literal(test):
        w.step(otherwise if test == "0" else then)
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
    elif (test := w.test(condition)) != "1":
        w.leave_if(f"not {test}")


@handles(STEPS, ops.While)
def while_loop(w: Writer, term: ops.While) -> None:
    with w.loop(None):
        _leave_unless(w, term.parts[0])
        w.step(term.parts[1])


@handles(STEPS, ops.Break)
def leave_loop(w: Writer, term: ops.Break) -> None:
    w.line("break", ends=True)


def _breaks(term: Term) -> bool:
    return any(isinstance(each, ops.Break) for each in term.walk())


@handles(STEPS, ops.Repeat)
def repeat(w: Writer, term: ops.Repeat) -> None:
    times = w.value(term.parts[0])
    if times == "1" and not _breaks(term):
        w.step(term.parts[1])
        return
    left = w.store(times, NUMBER)
    with w.loop(int(times) if times.isdigit() else None):
        w.leave_if(f"{left} <= 0")
        w.line(f"{left} - 1", target=left)
        w.step(term.parts[1])


@handles(STEPS, ops.For)
def for_loop(w: Writer, term: ops.For) -> None:
    source, body = term.parts

    def each(item: str) -> None:
        w.names[term.variable] = w.atom(item, term.variable.type)
        w.step(body)

    assigned = {ops.variable_of(step.parts[0]) for step in w.facts.walk(body) if isinstance(step, ops.Assign)}
    if not w.facts.of(body).changes and not assigned & w.facts.free(source):
        w.stream(source, each, one_loop=_breaks(body))
    elif isinstance(source, ops.Present):
        with w.branch(word_at(w.layout.first_present, str(source.entry.number))):
            w.stream_built(source, w.value(source), each)
    else:
        w.stream_built(source, w.value(source), each)


@handles(STEPS, ops.Return)
def give(w: Writer, term: ops.Return) -> None:
    """Giving nothing is 1, so that it differs from an action's `return no`."""
    code = w.value(term.parts[0])
    w.line(f"return {1 if term.parts[0].type == NOTHING else code}", ends=True)


@handles(VALUES, ops.Move)
def move(w: Writer, term: ops.Move) -> str:
    what, to = term.parts
    if ops.zone_of(to).seen_by not in AUDIENCES:
        update_sights(w)
    things = w.pin(w.value(what), what.type) if w.facts.of(to).changes else w.value(what)
    function = "move_all" if what.type.item else "move"
    return w.call(function, [things, zone_number(w, to)], None, term, WEIGHT_OF_AN_EVENT)


@handles(VALUES, ops.Place)
def place(w: Writer, term: ops.Place) -> str:
    return w.call("place", w.operands(term.parts), None, term, WEIGHT_OF_AN_EVENT)


@handles(VALUES, ops.Reveal)
def reveal(w: Writer, term: ops.Reveal) -> str:
    things, *to = w.operands(term.parts)
    return w.call("reveal", [things, f"as_bits(m, {to[0]})" if to else -1], None, term, WEIGHT_OF_AN_EVENT)


@handles(VALUES, ops.Shuffle)
def shuffle(w: Writer, term: ops.Shuffle) -> str:
    return w.call("shuffle", [zone_number(w, term.parts[0])], None, term, WEIGHT_OF_AN_EVENT)


@handles(VALUES, ops.Roll)
def roll(w: Writer, term: ops.Roll) -> str:
    faces, amount = w.operands(term.parts)
    if not isinstance(term.parts[0], ops.Constant) or not term.parts[0].value:
        faces = w.atom(faces, term.type)
        w.require(f"m[{faces}]", "EMPTY_LIST", term)
    arguments = [faces, amount, w.storage.number(term)]
    return w.call("roll", arguments, term.type, term, WEIGHT_OF_AN_EVENT)


@handles(STEPS, ops.Finish)
def finish(w: Writer, term: ops.Finish) -> None:
    def or_unsaid(part: Term) -> Term:
        if isinstance(part, ops.Conditional):
            return replace(part, parts=(*part.parts[:2], or_unsaid(part.parts[2])))
        return ops.constant(UNSAID, NUMBER) if part.type == NONE else part

    winners, scores = w.operands(list(map(or_unsaid, term.parts)))
    w.line(f"finish(m, {w.storage.number(term.ending)}, {winners}, {scores})", ends=True)


@handles(STEPS, ops.Assure)
def assure(w: Writer, term: ops.Assure) -> None:
    if not w.facts.is_left_out(term):
        with w.branch(f"not {w.test(term.parts[0])}"):
            values = w.record(w.operands(term.parts[1:]), NUMBER)
            w.line(f"fail(m, BROKEN_INVARIANT, {w.storage.number(term.invariant)}, {values}, 0)", ends=True)
