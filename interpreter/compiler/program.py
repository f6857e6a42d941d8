"""What the functions of one rulebook share: slots, constants, and which routines are inlined or memoised."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any

from ..language import ops
from ..language.effects import Analysis
from ..language.model import Model, Site
from ..language.terms import Routine, Term, value_of
from ..language.types import NOTHING, NUMBER
from .listing import Function, Listing
from .python_ir import Origin

INLINED_SIZE = 40


class Program:
    """`watched` picks the sites that report when they run, and `assured` checks the invariants that follow a rule."""

    def __init__(self, model: Model, watched: Callable[[Site], bool] | None = None, assured: bool = False) -> None:
        self.model = model
        self.analysis = Analysis(model, watched, assured)
        self.globals: dict[str, object] = {}
        self.origins: list[Origin] = []
        self.listings: dict[str, Listing] = {}
        self.slots: dict[object, str] = {}  # for attributes, for entries' active things, and for remembered values
        self.readers: dict[object, list[str]] = {}  # the slots to clear when something changes
        self._constants: dict[object, str] = {}
        self._functions: dict[Hashable, tuple[str, int]] = {}
        self._as_values: dict[Term, Routine] = {}
        self._inlined: dict[Routine, bool] = {}
        self._remembered: dict[Routine, bool] = {}
        self._new: list[Function] = []
        self._origin = Origin("", None)
        changing: list[object] = [each for each in model.attributes if each.is_set]
        for owner in changing + [entry for entry in model.entries.values() if entry.has_abilities]:
            self.slots[owner] = f"s{len(self.slots)}"

    def constant(self, value: object) -> str:
        if value is None or isinstance(value, int) or value == ():
            return repr(value)
        return self._global(("constant", id(value)), value)

    def table(self, owner: object) -> str:
        return self._global(owner, {})

    def table_of(self, owner: object) -> Any:
        return self.globals[self.table(owner)]

    def as_value(self, term: Term, label: str = "an expression") -> Routine:
        """The term as a value whose parameters are the variables that it needs."""
        if term not in self._as_values:
            needed = sorted(self.analysis.free(term), key=lambda variable: variable.id)
            self._as_values[term] = value_of(label, needed, term)
        return self._as_values[term]

    def _global(self, key: object, value: object) -> str:
        if key not in self._constants:
            self._constants[key] = f"C{len(self._constants)}"
            self.globals[self._constants[key]] = value
        return self._constants[key]

    @staticmethod
    def charge(steps: int) -> str:
        return f"g.fuel -= {steps}\nif g.fuel < 0: out_of_steps()"

    def inlines(self, routine: Routine) -> bool:
        if routine not in self._inlined:
            facts = self.analysis
            self._inlined[routine] = (
                not facts.is_recursive(routine)
                and (routine.is_value or routine.gives == NOTHING)
                and not any(isinstance(term, ops.Return) for term in routine.body.walk())
                and facts.size(routine.body, self.inlines) <= INLINED_SIZE
            )
        return self._inlined[routine]

    def remembers(self, routine: Routine) -> bool:
        """A costly value is kept until something that it reads changes. Copies of a game share what is kept."""
        if routine not in self._remembered:
            facts = self.analysis.of_routine(routine)
            keys = [each.type for each in self.analysis.needed_parameters(routine)]
            self._remembered[routine] = kept = (
                routine.is_value
                and self.analysis.has_loop(routine.body)
                and self.analysis.changes_rarely(facts)
                and not any(key.item for key in keys)
                and not (facts.reads and (self.listings or NUMBER in keys))
            )
            if kept and facts.reads:
                self.slots[routine] = f"s{len(self.slots)}"
                for source in facts.reads:
                    self.readers.setdefault(source, []).append(self.slots[routine])
        return self._remembered[routine]

    @cached_property
    def memoised_advice(self) -> set[Routine]:
        """The advice's costly values, each worked out once a decision. Notes change meanwhile, so theirs are not."""
        facts, values = self.analysis, self.model.values.values()
        terms = (term for rule in self.model.rules.values() for term in rule.routine.body.walk())
        noting = {each for term in terms if isinstance(term, ops.Publicly) for each in facts.reached_from(term.routine)}
        return {
            routine
            for routine in (value.routine for value in values if value.for_advice)
            if routine not in noting
            and any(facts.has_loop(each.body) for each in (routine, *facts.reached_from(routine)))
            and not any(each.type.item for each in routine.parameters)
        }

    def function(self, routine: Routine, masked: bool) -> tuple[str, int]:
        raise NotImplementedError

    def entry_point(self, routine: Routine, masked: bool = False) -> str:
        raise NotImplementedError
