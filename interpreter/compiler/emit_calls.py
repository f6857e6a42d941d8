"""Code for calls: written in at the call where small, remembered where that pays, and otherwise a Python call."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ..language import ops
from ..language.terms import Routine, Variable
from .function_writer import STREAMS, VALUES, Each, Writer, handles
from .python_ir import FRAME, Origin, Wait


def _arguments(w: Writer, call: ops.Call) -> dict[Variable, str]:
    routine, needed = call.routine, w.facts.needed_parameters(call.routine)
    if routine.on_use:
        w.step(routine.on_use)
    terms = w.facts.needed_arguments(call)
    codes = dict(zip(terms, w.operands(terms), strict=True))
    return {each: codes[term] for each, term in zip(routine.parameters, call.parts, strict=True) if each in needed}


def _is_masked(w: Writer, routine: Routine) -> bool:
    hidden_argument = any(each.type.holds_components for each in w.facts.needed_parameters(routine))
    return w.masked and (hidden_argument or w.facts.of_routine(routine).secret)


def _is_remembered(w: Writer, routine: Routine) -> bool:
    return not _is_masked(w, routine) and w.compiler.remembers(routine)


@contextmanager
def _inside(w: Writer, call: ops.Call) -> Iterator[None]:
    arguments = _arguments(w, call)
    names, origin = w.names, w.origin
    w.names = {}
    for parameter, code in arguments.items():
        w.bind(parameter, code)
    w.origin = Origin(call.routine.label, call.routine.body.span, origin)
    yield
    w.names, w.origin = names, origin


@handles(VALUES, ops.Call)
def call(w: Writer, term: ops.Call) -> str:
    routine: Routine = term.routine
    if _is_kept(w, routine):
        return _kept(w, term)
    if w.compiler.inlines(routine):
        with _inside(w, term):
            if routine.is_value:
                return w.kept(routine.body)
            w.step(routine.body)
        return "None"
    masked, facts = _is_masked(w, routine), w.facts.of_routine(routine)
    arguments = ["g", *["me"] * masked, *[FRAME] * facts.waits, *_arguments(w, term).values()]
    function, work = w.compiler.function(routine, masked)
    code = w.marked(term, f"{function}({', '.join(arguments)})")
    if facts.waits:
        result = w.local(term.type)
        w.block.append(Wait(code, result, w.origin, weight=work))
        return result
    w.extra_weight += work
    return w.store(code, term.type) if facts.changes else code


def _is_kept(w: Writer, routine: Routine) -> bool:
    return _is_remembered(w, routine) or routine in w.compiler.memoised_advice


def _kept(w: Writer, term: ops.Call) -> str:
    """A result is kept for one decision, until something that it reads changes, or for good."""
    routine, masked = term.routine, _is_masked(w, term.routine)
    keys = [w.atom(code, parameter.type) for parameter, code in _arguments(w, term).items()]
    function, work = w.compiler.function(routine, masked)
    compute = w.marked(term, f"{function}({', '.join(['g', *['me'] * masked, *keys])})")
    w.extra_weight += work // 4
    if not _is_remembered(w, routine):
        table, key = "g.advice_memo", ", ".join([function, *keys])
    elif w.facts.of_routine(routine).reads:
        table, key = f"g.{w.compiler.slots[routine]}", ", ".join(keys) or "0"
    else:
        return w.remembered(w.compiler.table(routine), keys or ["0"], compute, term.type)
    result = w.store(f"{table}.get(({key}))", term.type)
    w.line(f"if {result} is None: {result} = {table}[{key}] = {compute}")
    return result


@handles(STREAMS, ops.Call)
def streamed_call(w: Writer, term: ops.Call, each: Each, one_loop: bool) -> None:
    routine = term.routine
    if not routine.is_value or _is_kept(w, routine) or not w.compiler.inlines(routine):
        w.stream_built(term, w.value(term), each)
        return
    outer = w.names, w.origin

    def back_outside(item: str) -> None:
        inner = w.names, w.origin
        w.names, w.origin = outer
        each(item)
        w.names, w.origin = inner

    with _inside(w, term):
        w.stream(routine.body, back_outside, one_loop)
