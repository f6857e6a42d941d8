"""Code for what rules report: lines of the log, watched sites, and what they do with things that may be hidden."""

from __future__ import annotations

from collections.abc import Sequence

from ..language import ops
from ..language.terms import Term
from ..language.types import NUMBER, Type
from .emit_privacy import subject_of
from .function_writer import STEPS, VALUES, WEIGHT_OF_AN_EVENT, Writer, handles, word_at
from .python_ir import Line
from .storage import NUMBERS, nesting


def _event(w: Writer, term: Term, values: Sequence[tuple[str, Type]], weight: int = 0) -> None:
    with w.branch("m[MODES] & RECORDING"):
        w.line(f"begin_event(m, {w.storage.number(term)})", weight=WEIGHT_OF_AN_EVENT + weight)
        for code, of in values:
            w.line(f"log_value(m, {code}, {nesting(of)})" if nesting(of) else f"log(m, {code})", term)


@handles(STEPS, ops.Say)
def say(w: Writer, term: ops.Say) -> None:
    values: list[tuple[str, Type]] = []
    for part in term.parts:
        if isinstance(part, ops.Quote):
            function, work = w.program.function(part.routine, False)
            needed = w.facts.needed_parameters(part.routine)
            gap = w.call(function, [w.names[each] for each in needed], part.routine.gives, part, work)
            values += [(gap, part.routine.gives), (w.call("take_looks", [], NUMBERS, part), NUMBERS)]
        else:
            values.append((w.atom(w.value(part), part.type) if part.type.item else w.value(part), part.type))
    for code, of in values:
        if nesting(of):
            w.line(f"m[FUEL] -= m[{code}] >> 1")
    letters = sum(len(piece) for form in term.text.forms.values() for piece in form if isinstance(piece, str))
    _event(w, term, values, letters // 2)


@handles(VALUES, ops.Show)
def show(w: Writer, term: ops.Show) -> str:
    attribute, subject = term.attribute, subject_of(w, term.attribute, term)
    assert attribute.privacy
    audience = term.parts[bool(attribute.kind) :]
    subject = w.pin(subject, NUMBER)
    seats = w.store(f"as_bits(m, {w.value(audience[0])})" if audience else "-1", NUMBER)
    shown, address = word_at(w.storage.attribute(attribute.privacy.shown), subject), w.storage.attribute(attribute)
    w.line(f"{shown} = {shown} | {seats}")
    _event(w, term, [(subject, NUMBER), (seats, NUMBER), (word_at(address, subject), attribute.type)])
    return "0"


@handles(VALUES, ops.Found)
def found(w: Writer, term: ops.Found) -> str:
    things = w.pin(w.value(term.parts[0]), term.type)
    _event(w, term, [(things, term.type)])
    return things


@handles(STEPS, ops.Note)
def note(w: Writer, term: ops.Note) -> None:
    _event(w, term, list(zip(w.operands(term.parts), (part.type for part in term.parts), strict=True)))


@handles(VALUES, ops.Probed)
def probed(w: Writer, term: ops.Probed) -> str:
    result = w.store(w.value(term.parts[0]), term.type)
    with w.branch("m[MODES] & PROBING") as code:
        given = w.record(w.operands(term.parts[1:]), NUMBER)
        w.line(f"ask_host(m, PROBE, {w.storage.number(term)}, {given}, {result})", target=result)
    _weightless(code.then)
    return result


@handles(STEPS, ops.Watch)
def watch(w: Writer, term: ops.Watch) -> None:
    if not w.facts.is_left_out(term) and not w.masked:
        count = w.program.site_count(term.site)
        w.line(f"m[{count}] += 1", weight=0)
        with w.branch(f"m[MODES] & WATCHING and m[{count + 1}] != m[ARENA_EPOCH]") as code:
            values = w.record(w.operands(term.parts), NUMBER)
            w.line(f"if ask_host(m, WATCH, {w.storage.number(term)}, {values}, 0): m[{count + 1}] = m[ARENA_EPOCH]")
        _weightless(code.then)


def _weightless(block: Sequence[object]) -> None:
    """Being observed must not bring a rule nearer to the limit on steps."""
    for code in block:
        if isinstance(code, Line):
            code.weight = 0
