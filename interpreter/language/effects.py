"""What the compiler can know about a term without running it."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from .. import limits
from . import ops
from .model import Model, Site, Zone
from .terms import INERT, Effects, Routine, Term, Variable

TRANSPARENT = (ops.Probed, ops.Found)  # each gives the value of its first part


def variables_in(term: Term) -> set[Variable]:
    return {each.variable for each in term.walk() if isinstance(each, ops.Local)}


class Analysis:
    def __init__(self, model: Model, watched: Callable[[Site], bool] | None, assured: bool) -> None:
        self.model, self._watched, self._assured = model, watched, assured
        self._direct: dict[Routine, tuple[Effects, set[Routine]]] = {}
        self._routines: dict[Routine, tuple[Effects, set[Routine]]] = {}
        self._terms: dict[Term, Effects] = {}
        self._free: dict[Term, frozenset[Variable]] = {}
        self._sizes: dict[Term, int] = {}
        self.unused_lets: set[Term] = set()

    def is_left_out(self, term: Term) -> bool:
        if isinstance(term, ops.Watch):
            return not (self._watched and self._watched(term.site))
        return isinstance(term, ops.Assure) and not self._assured

    def walk(self, term: Term) -> Iterator[Term]:
        waiting = [term]
        while waiting:
            term = waiting.pop()
            if not self.is_left_out(term):
                yield term
                waiting += term.parts

    def of(self, term: Term) -> Effects:
        if (facts := self._terms.get(term)) is None:
            facts = INERT
            if not self.is_left_out(term):
                facts = term.effects(self.model) | (
                    self.of_routine(term.routine) if isinstance(term, ops.Call) else INERT
                )
                for part in term.parts:
                    facts |= self.of(part)
            self._terms[term] = facts
        return facts

    def of_routine(self, routine: Routine) -> Effects:
        return self._closure(routine)[0]

    def mentions_viewer(self, routine: Routine) -> bool:
        return "me" in self.of_routine(routine).reads

    def is_recursive(self, routine: Routine) -> bool:
        return routine in self.reached_from(routine)

    def reached_from(self, routine: Routine) -> set[Routine]:
        return self._closure(routine)[1]

    def _closure(self, routine: Routine) -> tuple[Effects, set[Routine]]:
        if routine not in self._routines:
            facts, waiting = INERT, [routine]
            reached: set[Routine] = set()
            while waiting:
                own, callees = self._directly(waiting.pop())
                facts |= own
                waiting += callees - reached
                reached |= callees
            self._routines[routine] = facts, reached
        return self._routines[routine]

    def _directly(self, routine: Routine) -> tuple[Effects, set[Routine]]:
        if routine not in self._direct:
            facts, callees = INERT, set()
            for term in self.walk(routine.body):
                facts |= term.effects(self.model)
                if isinstance(term, ops.Call):
                    callees.add(term.routine)
            self._direct[routine] = facts, callees
        return self._direct[routine]

    def free(self, term: Term) -> frozenset[Variable]:
        """The variables from outside that it really needs."""
        if (found := self._free.get(term)) is None:
            found = self._free[term] = self._find_free(term)
        return found

    def _find_free(self, term: Term) -> frozenset[Variable]:
        if isinstance(term, ops.Local):
            return frozenset([term.variable])
        if isinstance(term, ops.Binder):
            return self.free(term.parts[0]) | (self.free(term.parts[1]) - {term.variable})
        found: frozenset[Variable] = frozenset()
        if self.is_left_out(term):
            return found
        for part in self.needed_arguments(term) if isinstance(term, ops.Call) else reversed(term.parts):
            if isinstance(part, ops.Let):
                if part.variable not in found and not self.of(part).changes:
                    self.unused_lets.add(part)
                    continue
                found -= {part.variable}
            found |= self.free(part)
        return found

    def needed_parameters(self, routine: Routine) -> list[Variable]:
        if self.is_recursive(routine):
            return routine.parameters
        return [parameter for parameter in routine.parameters if parameter in self.free(routine.body)]

    def needed_arguments(self, call: ops.Call) -> list[Term]:
        needed = self.needed_parameters(call.routine)
        pairs = zip(call.routine.parameters, call.parts, strict=True)
        return [argument for parameter, argument in pairs if parameter in needed or self.of(argument).changes]

    def size(self, term: Term, inlines: Callable[[Routine], bool]) -> int:
        if (size := self._sizes.get(term)) is None:
            size = 0
            if not self.is_left_out(term) and not isinstance(term, ops.Watch):  # Being watched must not change steps.
                size = (not isinstance(term, ops.Block | ops.Local | ops.Constant)) + sum(
                    self.size(each, inlines) for each in term.parts
                )
                if isinstance(term, ops.Call) and inlines(term.routine):
                    size += self.size(term.routine.body, inlines)
            self._sizes[term] = size
        return size

    def has_loop(self, term: Term) -> bool:
        """Going through an entry's active things does not count: there are mostly none."""
        if isinstance(term, ops.Binder):
            source = term.parts[0]
            while isinstance(source, ops.Where):
                source = source.parts[0]
            return not isinstance(source, ops.Present)
        return isinstance(term, ops.Concat | ops.Flood) or any(map(self.has_loop, term.parts))

    def changes_rarely(self, facts: Effects) -> bool:
        """Whether the runtime can afford to forget a result each time that something it read changes."""
        return not facts.changes and all(
            (each.active or each.single) if isinstance(each, Zone) else each not in ("places", "cells", "me", "veil")
            for each in facts.reads
        )

    def longest(self, term: Term) -> int:
        """A bound on a list's length."""
        if isinstance(term, ops.Constant):
            return len(term.value or ())
        if isinstance(term, TRANSPARENT):
            return self.longest(term.parts[0])
        if isinstance(term, ops.Contents | ops.Present | ops.Players) or self.is_distinct(term):
            item = term.type.element
            if item.tag == "thing":
                return len(self.model.kinds[item.name].things)
            if item.tag == "cell" and self.model.board:
                return len(self.model.board.cells)
        if isinstance(term, ops.Where | ops.Map | ops.Candidates | ops.Keys):
            return self.longest(term.parts[0])
        if isinstance(term, ops.Call) and term.routine.is_value and not self.is_recursive(term.routine):
            return self.longest(term.routine.body)
        return len(term.parts) if isinstance(term, ops.ListOf) else limits.LIST_LENGTH

    def lacks_none(self, term: Term) -> bool:
        """Whether a list, on the true state, surely has no `none` in it."""
        if isinstance(term, ops.Constant):
            return None not in (term.value or ())
        if isinstance(term, ops.Call):
            return term.routine.is_value and not self.is_recursive(term.routine) and self.lacks_none(term.routine.body)
        if isinstance(term, (ops.Where, ops.Candidates, *TRANSPARENT)):
            return self.lacks_none(term.parts[0])
        return isinstance(term, ops.Contents | ops.Present | ops.Players | ops.Flood) or (
            isinstance(term, ops.Apply) and term.builtin.distinct
        )

    def is_distinct(self, term: Term) -> bool:
        """Whether a list surely has nothing twice."""
        if isinstance(term, ops.Constant):
            return isinstance(term.value, dict) or len(set(term.value or ())) == len(term.value or ())
        if isinstance(term, ops.Call):
            return not self.is_recursive(term.routine) and self.is_distinct(term.routine.body)
        if (
            isinstance(term, ops.Where)
            and isinstance(term.parts[0], ops.Map)
            and isinstance(term.parts[0].parts[1], ops.Occupant)
        ):
            cells, test = term.parts[0], term.parts[1]
            is_plain = ops.variable_of(cells.parts[1].parts[0]) is cells.variable and isinstance(test, ops.Truth)
            return is_plain and ops.variable_of(test.parts[0]) is term.variable and self.is_distinct(cells.parts[0])
        if isinstance(term, (ops.Where, *TRANSPARENT)):
            return self.is_distinct(term.parts[0])
        return isinstance(term, ops.Contents | ops.Present | ops.Players | ops.Keys | ops.Candidates | ops.Flood) or (
            isinstance(term, ops.Apply) and term.builtin.distinct
        )


def terms_run_by(*routines: Routine) -> Iterator[Term]:
    """With those of all that they call, each once, but not of the actions that they offer."""
    waiting, met = list(routines), set(routines)
    while waiting:
        for term in waiting.pop().body.walk():
            yield term
            if isinstance(term, ops.Call) and term.routine not in met:
                met.add(term.routine)
                waiting.append(term.routine)


def is_cooperative(model: Model) -> bool:
    """Whether some ending names winners, and those are always everyone. An ending without any is then a defeat."""
    endings = {ending.routine for ending in model.endings.values()}
    terms = list(terms_run_by(*model.routines_of_play))
    named = [term.parts[1] for term in terms if isinstance(term, ops.Call) and term.routine in endings]
    named += [term.parts[0].parts[2] for term in terms if isinstance(term, ops.Finish)]
    named = [term for term in named if not isinstance(term, ops.Constant) or term.value]
    is_shared = not model.has_scores and all(isinstance(term, ops.Players) for term in named)  # The best score wins.
    return bool(named) and (is_shared or max(model.player_counts) == 1)
