"""Finds seats that scripts name although a game may not have them. What is read of one is its starting value."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ..language import ops
from ..language.model import Model
from ..language.terms import Routine, Term
from ..language.types import PLAYER, list_of
from ..messages import Finding, warning
from .reachability import fixed_value


def absent_seats(model: Model) -> Iterator[Finding]:
    display = model.display
    hints = [*(display.players or ()), *(display.status or ())]
    prompts = [*model.windows.values(), *model.questions.values()]
    actions = [action for window in model.windows.values() for action in window.actions]
    routines = [
        *(model.rules["game"].routine, model.standing, display.out, display.reach),
        *(measure.value for measure in model.measures.values()),
        *(hint.condition for hint in hints),
        *(each.rating for each in prompts),
        *(each.rating for each in actions),
    ]
    texts = [*(hint.show for hint in hints if not hint.condition), *(prompt.ask for prompt in prompts)]
    terms = [
        *(routine.body for routine in routines if routine),
        *(invariant.condition for invariant in model.invariants.values()),
        *(term for text in texts if text for term in text.terms),
    ]
    for players in sorted(model.player_counts)[:-1]:
        yield from absent_among(terms, players)


def absent_among(terms: Iterable[Term], players: int, follow_calls: bool = True) -> Iterator[Finding]:
    """Except where a condition rules out so many players."""
    waiting, called = list(terms), set[Routine]()
    while waiting:
        term = waiting.pop()
        if isinstance(term, ops.Constant) and term.span and term.type in (PLAYER, list_of(PLAYER)):
            seats = term.value if term.type.item else [term.value]
            if (seat := max(filter(None, seats), default=0)) > players:
                yield warning(term.span.place, "absent-seat.named", players=players, seat=f"p{seat}")
        waiting += _parts_that_run(term, players)
        for routine in _callees(term, players) if follow_calls else ():
            if routine not in called:
                called.add(routine)
                waiting.append(routine.body)


def _callees(term: Term, players: int) -> list[Routine]:
    if not isinstance(term, ops.Offer):
        return [term.routine] if isinstance(term, ops.Call | ops.Publicly) else []
    return [term.window.gather] + [
        action.routine
        for action in term.window.actions
        if all(fixed_value(each.condition, players) is not False for each in action.requirements)
    ]


def _parts_that_run(term: Term, players: int) -> Iterator[Term]:
    if isinstance(term, ops.If | ops.Conditional) and (holds := fixed_value(term.parts[0], players)) is not ...:
        yield term.parts[1 if holds else 2]
        return
    is_comparison = isinstance(term, ops.Compare | ops.Contains)  # to be compared with, a seat need not be there
    for part in term.parts:
        if not (is_comparison and isinstance(part, ops.Constant)):
            yield part
        if isinstance(term, ops.And | ops.Or) and fixed_value(part, players) is (isinstance(term, ops.Or)):
            return
        if isinstance(term, ops.Block) and _returns(part, players):
            return


def _returns(statement: Term, players: int) -> bool:
    is_settled = isinstance(statement, ops.If) and fixed_value(statement.parts[0], players) is not ...
    if is_settled or isinstance(statement, ops.Block):
        return any(_returns(part, players) for part in _parts_that_run(statement, players))
    return isinstance(statement, ops.Return)
