"""Which kinds' equal copies the rules might tell apart after a draw, because they keep one by a name meanwhile."""

from __future__ import annotations

from collections.abc import Iterator

from ..language import ops
from ..language.terms import Block, Routine, Term
from ..language.types import Type
from .machine import Machine

Draw = tuple[str, str]  # `pick` or `shuffle`, and a kind's id


def held_across_draws(machine: Machine) -> set[Draw]:
    """It errs towards too many. What is kept across a decision is in the game's state, and not looked for here."""
    return machine.derived(held_across_draws, lambda: _Search(machine).found)


class _Search:
    def __init__(self, machine: Machine) -> None:
        self.found: set[Draw] = set()
        self._seen: set[tuple[Routine, frozenset[str]]] = set()
        # A list such as `cards` has each copy in a place of its own for good.
        constants = (term for term in machine.terms_of_play if isinstance(term, ops.Constant) and term.type.item)
        listed = frozenset(kind for term in constants for kind in _kinds(term.type))
        self._waiting = [(routine, listed) for routine in machine.model.routines_of_play]
        while self._waiting:
            if (call := self._waiting.pop()) not in self._seen:
                self._seen.add(call)
                routine, held = call
                self._visit(routine.body, held.union(*(_kinds(each.type) for each in routine.parameters)))

    def _visit(self, term: Term, held: frozenset[str]) -> None:
        if isinstance(term, ops.Shuffle) or ops.applies(term, "pick"):
            sort = "shuffle" if isinstance(term, ops.Shuffle) else "pick"
            self.found.update((sort, kind) for kind in _kinds(term.parts[0].type) if kind in held)
        elif isinstance(term, ops.Call):
            self._waiting.append((term.routine, held))
        for part in term.parts:
            self._visit(part, held)
            if isinstance(term, Block):
                lets = (each for each in part.walk() if isinstance(each, ops.Let))
                held = held.union(*(_kinds(each.variable.type) for each in lets))
            else:
                held = held.union(_kinds(part.type), _kinds(term.variable.type) if isinstance(term, ops.Binder) else ())


def _kinds(of: Type) -> Iterator[str]:
    if of.item:
        yield from _kinds(of.item)
    elif of.is_component:
        yield of.name
