"""Goes through scripts together with all that they call."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ..language import ops
from ..language.effects import Analysis, terms_run_by
from ..language.terms import Routine, Term
from ..language.types import NOTHING


def run_by(terms: Iterable[Term]) -> list[Term]:
    return list(terms_run_by(Routine("", [], NOTHING, ops.block(*terms))))


def is_open_ended(term: Term, analysis: Analysis) -> bool:
    """Whether it can go on asking players for any number of turns."""
    repeats = isinstance(term, ops.While) or (isinstance(term, ops.Call) and analysis.is_recursive(term.routine))
    return repeats and analysis.of(term).waits


def after_a_decision(term: Term, analysis: Analysis) -> Iterator[Term]:
    """The parts of a script that can run once it has asked someone."""
    parts = [*term.parts, term.routine.body] if isinstance(term, ops.Call) else list(term.parts)
    first = next((at for at, part in enumerate(parts) if analysis.of(part).waits), None)
    if first is None:
        return
    if is_open_ended(term, analysis) or isinstance(term, ops.Repeat | ops.Binder):
        yield term
    else:
        yield from after_a_decision(parts[first], analysis)
        yield from parts[first + 1 :]
