"""Code for the terms that report what a rule does with things that may be hidden."""

from __future__ import annotations

from ..language.terms import Term
from .function_writer import STEPS, VALUES, WEIGHT_OF_AN_EVENT, Writer, handles
from .python_ir import as_tuple


@handles(VALUES, "probe")
def probe(w: Writer, term: Term) -> str:
    result, given = w.store(w.kept(term.parts[0]), term.type), as_tuple(w.operands(term.parts[1:]))
    w.line(f"if g.on_probe: $ = g.on_probe(g, {w.compiler.constant(term.data)}, {given}, {result})", result)
    return result


@handles(VALUES, "found")
def found(w: Writer, term: Term) -> str:
    things = w.store(w.kept(term.parts[0]), term.type)
    w.extra_weight += WEIGHT_OF_AN_EVENT
    w.line(f"g.past = (g.past, Find, {things}, {w.compiler.constant(term.data)})")
    return things


@handles(VALUES, "quote")
def quote(w: Writer, term: Term) -> str:
    function, work = w.compiler.function(term.data, False)
    w.extra_weight += work
    return w.store(w.marked(term, f"quote(g, {function}, {as_tuple(w.operands(term.parts))})"), term.type)


@handles(STEPS, "note")
def note(w: Writer, term: Term) -> None:
    thing, *value = w.operands(term.parts)
    w.extra_weight += WEIGHT_OF_AN_EVENT
    w.line(f"g.past = (g.past, Note, {thing}, {w.compiler.constant(term.data)}, {value[0] if value else None})")
