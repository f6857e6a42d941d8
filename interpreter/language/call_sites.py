"""Follows an expression out through the calls that led to it, so that a message can use the caller's names."""

from __future__ import annotations

import re
from collections.abc import Sequence

from . import ops
from .effects import terms_run_by, variables_in
from .model import Model
from .terms import Span, Term, Variable

NAME = re.compile(r"(?<![\w.])\w+")


def terms_at(model: Model, spans: Sequence[Span]) -> list[Term | None]:
    """The decision or call that is written at each."""
    terms = terms_run_by(*model.routines_of_play)
    found = {
        (term.span.node, term.span.start, term.span.end): term
        for term in terms
        if term.span and isinstance(term, ops.Deciding | ops.Call)
    }
    return [found.get(key) for key in dict.fromkeys((span.node, span.start, span.end) for span in spans)]


def as_callers_write(term: Term, calls: Sequence[Term | None]) -> str:
    """The expression at the last of the calls, which go from the inside out. Empty if it cannot be written there."""
    text, needed = _text(term), _free(term)
    for call in calls:
        given = dict(zip(call.routine.parameters, call.parts, strict=True)) if isinstance(call, ops.Call) else {}
        # An argument with brackets may do something, and must not be run twice.
        if not all(
            each in given and not each.is_set and re.fullmatch(r"[\w.]+", _text(given[each])) for each in needed
        ):
            return ""
        text = _respelt(text, {each.id: _text(given[each]) for each in needed})
        needed = {variable for each in needed for variable in _free(given[each])}
    return text


def _text(term: Term) -> str:
    return term.span.text if term.span else ""


def _free(term: Term) -> set[Variable]:
    return variables_in(term) - {each.variable for each in term.walk() if isinstance(each, ops.Binder | ops.Let)}


def _respelt(text: str, names: dict[str, str]) -> str:
    return NAME.sub(lambda found: names.get(found[0], found[0]), text)
