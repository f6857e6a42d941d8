"""Finds a script's own names that were taken for the state of the same name, which therefore never changes."""

from __future__ import annotations

from collections.abc import Iterator

from ..language import fields, ops
from ..language.model import Attribute
from ..language.terms import Term
from ..messages import Finding, Message, Place, warning
from .review import Review


def hidden_state(review: Review) -> Iterator[Finding]:
    for state in review.model.state.values():
        for place in () if state.is_set else _hiding_places(review, state):
            declared = (state.place, Message("hint.declared-here"))
            yield warning(place, "hidden-state.never-set", related=[declared], name=state.id)


def _hiding_places(review: Review, state: Attribute) -> Iterator[Place]:
    """State that a rule reads may be a constant, which is handed to a parameter or worked on under its own name."""
    terms, same = review.reach.terms, (state.id, state.type)
    for term in terms:
        if isinstance(term, ops.For | ops.Let) and (term.variable.id, term.variable.type) == same and term.span:
            names = review.document.references.inside(term.span.node, term.span.start, term.span.end)
            if not any(_reads(part, state) for part in term.parts[0].walk()):
                yield next((name.place for name in names if name.name == state.id), term.span.place)
    if not any(_reads(term, state) for term in terms):
        for rule in review.model.rules.values():
            if any((each.id, each.type) == same for each in rule.routine.parameters):
                yield fields.section(rule.node, "takes").key_place(state.id)


def _reads(term: Term, state: Attribute) -> bool:
    return isinstance(term, ops.Get) and term.attribute is state
