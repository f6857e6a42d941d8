"""Checks `privately` and `together`, and keeps what is drawn for a private attribute as private as that."""

from __future__ import annotations

from dataclasses import replace

from ...messages import Message
from .. import ops
from ..ops import block, for_each, let, read
from ..syntax.script_parser import Syntax
from ..terms import Term, Variable
from ..types import NOTHING, PLAYER, PLAYERS
from .scope import Scope, form


def _inside(scope: Scope, syntax: Syntax) -> Term:
    """Nothing may jump out of it, since who hears must be put back."""
    if scope.advice or (scope.model.sealed and not scope.model.has_privacy):
        return scope.fail(syntax, "out-of-place.private-block")
    scope.model.has_private_play = True
    return replace(scope, may=frozenset(["private"])).check(syntax)


@form("privately")
def privately(scope: Scope, syntax: Syntax) -> Term:
    audience = scope.fit(scope.check(syntax.parts[0]), PLAYERS, Message("what.viewers"))
    return ops.Privately(NOTHING, (audience, _inside(scope, syntax.parts[1])))


@form("together")
def together(scope: Scope, syntax: Syntax) -> Term:
    seats = scope.fit(scope.check(syntax.parts[1]), PLAYERS, Message("what.those-who-choose"))
    player = Variable(syntax.parts[0].words[0], PLAYER)
    body = _inside(scope.having(player), syntax.parts[2])
    for target, value in (term.parts for term in body.walk() if isinstance(term, ops.Assign)):
        if isinstance(target, ops.Get) and not target.attribute.privacy and _has_choice(value):
            scope.fail(target, "out-of-place.public-in-together", name=target.attribute.id)
    parts = ops.ListOf(PLAYERS, (read(player),)), body
    each = ops.Privately(NOTHING, parts, None, True, span=scope.span(syntax.parts[1]))
    return block(for_each(player, seats, each), ops.Rejoin(NOTHING, ()))


def _has_choice(term: Term) -> bool:
    return any(isinstance(each, ops.Choose) for each in term.walk())


def concealed(assignment: Term) -> Term:
    """Only its viewers hear a roll or a choice that goes straight into a private attribute."""
    target, value = assignment.parts
    if not isinstance(target, ops.Get) or not target.attribute.privacy:
        return assignment
    terms = list(value.walk())
    draws = any(isinstance(each, ops.Roll | ops.Choose) or ops.applies(each, "pick") for each in terms)
    runs = any(
        isinstance(each, ops.Offer) or (isinstance(each, ops.Call) and not each.routine.is_value) for each in terms
    )
    if not draws:
        return assignment
    kept = [let(Variable("subject", part.type), part) for part in target.parts]
    subject = tuple(read(each.variable) for each in kept)
    write = replace(assignment, parts=(replace(target, parts=subject), value))
    viewers = ops.call(target.attribute.privacy.viewers, *subject)
    parts = (viewers, write) if runs else (*subject, viewers, write)
    return block(*kept, ops.Privately(NOTHING, parts, None if runs else target.attribute, span=assignment.span))
