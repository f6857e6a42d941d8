"""Code for the terms that report what a rule does with things that may be hidden."""

from __future__ import annotations

from ..language import ops
from .function_writer import STEPS, VALUES, WEIGHT_OF_AN_EVENT, Writer, handles
from .python_ir import as_tuple


@handles(VALUES, ops.Probed)
def probe(w: Writer, term: ops.Probed) -> str:
    result, given = w.store(w.kept(term.parts[0]), term.type), as_tuple(w.operands(term.parts[1:]))
    w.line(f"if g.on_probe: $ = g.on_probe(g, {w.compiler.constant(term.probe)}, {given}, {result})", result)
    return result


@handles(VALUES, ops.Found)
def found(w: Writer, term: ops.Found) -> str:
    things = w.store(w.kept(term.parts[0]), term.type)
    w.extra_weight += WEIGHT_OF_AN_EVENT
    w.line(f"g.past = (g.past, Find, {things}, {w.compiler.constant(term.way)})")
    return things


@handles(VALUES, ops.Quote)
def quote(w: Writer, term: ops.Quote) -> str:
    function, work = w.compiler.function(term.routine, False)
    w.extra_weight += work
    return w.store(w.marked(term, f"quote(g, {function}, {as_tuple(w.operands(term.parts))})"), term.type)


@handles(STEPS, ops.Note)
def note(w: Writer, term: ops.Note) -> None:
    thing, *value = w.operands(term.parts)
    w.extra_weight += WEIGHT_OF_AN_EVENT
    w.line(f"g.past = (g.past, Note, {thing}, {w.compiler.constant(term.attribute)}, {value[0] if value else None})")
