"""Reduces a script to what it does for one entry, in a form that can be held against another rulebook's."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from contextlib import suppress
from dataclasses import fields, replace
from typing import Any

from ..language import ops
from ..language.effects import terms_run_by
from ..language.model import Entry
from ..language.terms import Routine, Term
from ..language.types import FLAG, NOTHING, Type
from ..runtime import RuleFault
from ..runtime.options import plain
from .fixed_texts import ManualWording

Residue = tuple[Any, ...]
DOES_NOTHING: Residue = ("Block",)
YES: Residue = ("Constant", "True")
NO: Residue = ("Constant", "False")
ZERO: Residue = ("Constant", "0")


class Residues:
    """Whatever follows from which entry `this` is gets worked out, and the branches that it rules out are dropped.

    A call of one of `procedures` stands for that and for its script, which belongs to the entry.
    """

    def __init__(self, wording: ManualWording, entry: Entry, procedures: Mapping[Routine, Hashable]) -> None:
        self._wording, self._entry, self._procedures = wording, entry, procedures
        self._rules = {rule.routine for rule in wording.model.rules.values()}

    def of(self, term: Term) -> Residue:
        if isinstance(term, ops.Say | ops.Watch):
            return DOES_NOTHING
        if isinstance(term, ops.Constant):
            return self._constant(term.value, term.type)
        if known := self._known(term):
            return known
        term = self._without_move_hooks(term)
        parts = [self.of(part) for part in term.parts]
        return self._simplified(term, parts) or (type(term).__name__, tuple(self._names(term)), *parts)

    def _without_move_hooks(self, term: Term) -> Term:
        """Where there are such hooks, a `move` is checked as a call of a routine that is made for it."""
        if not isinstance(term, ops.Call) or term.type != NOTHING or term.routine in self._rules:
            return term
        move = next((each for each in terms_run_by(term.routine) if isinstance(each, ops.Move | ops.Place)), None)
        if move is None:
            return term
        what, *given = term.parts
        to = given[0] if isinstance(move, ops.Place) else replace(move.parts[1], parts=tuple(given))
        return replace(move, parts=(what.parts[0] if isinstance(what, ops.Distinct) else what, to))

    def _constant(self, value: Any, of: Type) -> Residue:
        return "Constant", repr(bool(value) if of == FLAG else plain(self._wording.model, value, of))

    def _known(self, term: Term) -> Residue | None:
        """Its value, if that is fixed and the same for each of the entry's things."""
        analysis = self._wording.analysis
        effects, free = analysis.of(term), analysis.free(term)
        is_fixed = not effects.changes and effects.reads <= {"entries"} and all(each.id == "this" for each in free)
        if not is_fixed or term.type.tag not in ("flag", "number", "word", "entry") or not term.parts:
            return None
        with suppress(RuleFault):
            values = {self._wording.game.value(term, dict.fromkeys(free, thing)) for thing in self._entry.things}
            return self._constant(values.pop(), term.type) if len(values) == 1 else None
        return None

    def _simplified(self, term: Term, parts: list[Residue]) -> Residue | None:
        if isinstance(term, ops.Block):
            steps = [step for part in parts for step in (part[1:] if part[0] == "Block" else [part])]
            return steps[0] if len(steps) == 1 else ("Block", *steps)
        if isinstance(term, ops.If | ops.Conditional):
            test, then, otherwise = parts
            is_moot = then == otherwise and not self._wording.analysis.of(term.parts[0]).changes
            return then if test == YES or is_moot else otherwise if test == NO else None
        if isinstance(term, ops.And | ops.Or):
            (left, right), (decisive, neutral) = parts, (NO, YES) if isinstance(term, ops.And) else (YES, NO)
            if left == decisive or (right == decisive and not self._wording.analysis.of(term.parts[0]).changes):
                return decisive
            return right if left == neutral else left if right == neutral else None
        if isinstance(term, ops.Not):
            return {YES: NO, NO: YES}.get(parts[0])
        if isinstance(term, ops.Arithmetic) and term.sign in "+-" and parts[1] == ZERO:
            return parts[0]
        if isinstance(term, ops.Where) and parts[1] == YES:
            return parts[0]
        is_idle = (isinstance(term, ops.Assign) and parts[0] == parts[1]) or (
            isinstance(term, ops.Repeat) and parts[0] == ZERO
        )
        return DOES_NOTHING if is_idle else None

    def _names(self, term: Term) -> Iterator[Hashable]:
        """What it is about besides its parts, by ids, since a variant numbers everything anew."""
        if isinstance(term, ops.Call):
            reached = {term.routine, *self._wording.analysis.reached_from(term.routine)}
            own = frozenset(script for routine, script in self._procedures.items() if routine in reached)
            yield own if term.routine in self._procedures else (term.routine.label, own)
        elif isinstance(term, ops.Printed):
            yield term.span and term.span.text
        elif isinstance(term, ops.Apply):
            yield term.builtin.name
        else:
            about = (getattr(term, each.name) for each in fields(term) if each.name not in ("type", "parts", "span"))
            yield from (each if isinstance(each, str | bool) else getattr(each, "id", None) for each in about)
