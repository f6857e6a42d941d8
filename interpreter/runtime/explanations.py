"""Finds the values that make a condition fail."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from ..language import ops
from ..language.terms import Term, Variable
from ..language.types import Type
from ..messages import Message, Words, joined
from .options import plain
from .position import Position
from .secrets.log import UNKNOWN
from .secrets.seen_texts import value_for


def explain(
    game: Position, condition: Term, given: Mapping[Variable, Any], seat: int, only: Type | None = None
) -> Words | None:
    """Such as `p is p2, p.life is 5, p.max_life is 4`, with only what the seat can see."""
    facts = _facts(game, condition, dict(given), seat)
    model = game.model
    found = {
        name: shown(plain(model, value, of)) for name, value, of in facts if only in (None, of) and value is not UNKNOWN
    }
    return joined(Message("explain.is", name=name, value=value) for name, value in found.items() if name != value)


def _facts(game: Position, term: Term, given: dict[Variable, Any], seat: int) -> Iterator[tuple[str, Any, Type]]:
    def value(part: Term) -> Any:
        return value_for(game, part, given, seat)

    if value(term) is UNKNOWN:
        return
    if ops.applies(term, "all") and isinstance(term.parts[0], ops.Map | ops.Flat):
        yield from _witness(game, term.parts[0], given, seat)
    elif isinstance(term, ops.And | ops.Or):
        decides = (isinstance(term, ops.Or)) == bool(value(term.parts[0]))
        for part in term.parts[:1] if decides else term.parts[isinstance(term, ops.And) :]:
            yield from _facts(game, part, given, seat)
    elif isinstance(term, ops.Not | ops.Truth | ops.Compare | ops.Contains | ops.EntryOf):
        for part in term.parts:
            yield from _facts(game, part, given, seat)
    elif not isinstance(term, ops.Constant) and term.span and term.span.text:
        yield term.span.text, value(term), term.type


def _witness(game: Position, items: Term, given: dict[Variable, Any], seat: int) -> Iterator[tuple[str, Any, Type]]:
    assert isinstance(items, ops.Binder)
    source, inner = items.parts
    for item in game.value(source, given):
        bound = given | {items.variable: item}
        result = game.value(inner, bound)
        if not (all(result) if isinstance(items, ops.Flat) else result):
            yield items.variable.id, item, items.variable.type
            yield from (_witness if isinstance(items, ops.Flat) else _facts)(game, inner, bound, seat)
            return


def shown(value: Any) -> str:
    """Plain data as a script would spell it."""
    if isinstance(value, list):
        return f"[{', '.join(map(shown, value))}]"
    return "none" if value is None else ("yes" if value else "no") if isinstance(value, bool) else str(value)
