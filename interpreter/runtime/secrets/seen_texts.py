"""Works out a text or a condition for one seat, where it can."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from ...language import ops
from ...language.model import Text
from ...language.secrecy.veils import Origin
from ...language.terms import Routine, Term, Variable, value_of
from ...language.types import ANYTHING, list_of
from ..errors import Fault
from ..event_reader import Quote
from ..events import REFEREE
from ..machine import Machine
from ..position import Position
from .knowledge import Knowledge, knowledge
from .log import UNKNOWN


def text_values(
    game: Position, text: Text, arguments: Iterable[Any], seat: int, known: Knowledge[Any] | None = None
) -> tuple[Any, ...]:
    """One for each gap: UNKNOWN if it rests on a thing that the seat cannot identify."""
    if not text.terms:
        return ()
    machine, arguments = game.machine, list(arguments)
    if seat == REFEREE or not any(_veiled(machine, term) for term in text.terms):
        gaps = ops.ListOf(list_of(ANYTHING), tuple(text.terms))
        whole = machine.derived(text, lambda: value_of("a text", text.parameters, gaps))
        values: tuple[Any, ...] = game.call(whole, arguments, seat)
        return values
    given = dict(zip(text.parameters, arguments, strict=True))
    return tuple(value_for(game, term, given, seat, known) for term in text.terms)


def value_for(
    game: Position, term: Term, given: Mapping[Variable, Any], seat: int, known: Knowledge[Any] | None = None
) -> Any:
    """Things that may be hidden come as the log keeps them."""
    machine = game.machine
    routine = None if seat == REFEREE else _veiled(machine, term)
    if routine is None:
        return game.value(term, given, seat)
    # Masked code reads nothing of `none` and knows `me`. Here it sees everything, and the veil notes what it uses.
    looks: list[int] = []
    value = fault = None
    try:
        value = game.call(routine, [given[each] for each in routine.parameters], seat, looks)
    except Fault as error:
        fault = error
    quote = Quote.of(value, looks)
    is_in_sight = quote.seats >> seat & 1 and all(game.masked(thing, seat) for thing in quote.looked_at)
    if is_in_sight and (not term.type.holds_components or game.masked(value, seat) == value):
        seen = value
    else:
        seen = (known or knowledge(game, seat)).seen(quote, term.type)
    if fault and seen is None:
        raise fault
    return seen


def can_tell(game: Position, term: Term, given: Mapping[Variable, Any], seat: int) -> bool:
    """Whether the seat could work a condition out for itself."""
    return value_for(game, term, given, seat) is not UNKNOWN


def secret_gaps(game: Position, texts: Iterable[Text]) -> list[Term]:
    """Those that may look at a hidden thing, in the log's lines and in these texts.

    A private attribute by itself is left out, since its author can only mean it to read as `?` to others.
    """
    game.machine.compile_play()  # which finds the lines' gaps
    probes = game.machine.probes
    own = [term for text in texts for term in text.terms if probes.veiler.veiled(term, {})]
    return [gap for gap in (*probes.quoted, *own) if not (isinstance(gap, ops.Get) and gap.attribute.privacy)]


def _veiled(machine: Machine, term: Term) -> Routine | None:
    """None for a term that neither looks at nor gives a thing that may be hidden."""

    def routine() -> Routine | None:
        veiler = machine.probes.veiler
        veiled = veiler.veiled(term, {}) or (veiler.listed(term) if veiler.origin(term, {}) != Origin.OPEN else None)
        return machine.as_value(veiled, "a text") if veiled else None

    return machine.derived((_veiled, term), routine)
