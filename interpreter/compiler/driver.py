"""Decides which routines become functions, and lays out the state of a game."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import cached_property
from types import CodeType
from typing import Any

from ..language.effects import Analysis
from ..language.model import Entry, Model, Site
from ..language.terms import Routine, Term, Variable, value_of
from ..language.types import NOTHING, NUMBER, blank
from ..messages import RulebookError, error
from .emit_decisions import from_handle
from .function_writer import UNCOUNTED_WORK, WEIGHT_OF_A_STEP, Writer
from .listing import Function, Listing, TooMuchCode
from .python_ir import Line, Origin, ends, weight

INLINED_SIZE = 40


class Compiler:
    """Functions may be asked for at any time; `flush` gives the code for those that are new.

    `watched` picks the sites that report when they run, and `assured` checks the invariants that follow a rule.
    """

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
                and not any(term.op == "return" for term in routine.body.walk())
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
        noting = {each for term in terms if term.op == "publicly" for each in facts.reached_from(term.data)}
        return {
            routine
            for routine in (value.routine for value in values if value.for_advice)
            if routine not in noting
            and any(facts.has_loop(each.body) for each in (routine, *facts.reached_from(routine)))
            and not any(each.type.item for each in routine.parameters)
        }

    def function(self, routine: Routine, masked: bool) -> tuple[str, int]:
        """Its name and weight. It takes only the parameters that it needs."""

        def parameters(w: Writer) -> list[str]:
            waits = self.analysis.of_routine(routine).waits
            return ["k"] * waits + _receive(w, self.analysis.needed_parameters(routine))

        return self._write((routine, masked), routine, masked, parameters)

    def entry_point(self, routine: Routine, masked: bool = False) -> str:
        """A function for callers outside: `f(g, me if masked, k if it waits, every parameter)`."""

        def parameters(w: Writer) -> list[str]:
            return ["k"] * self.analysis.of_routine(routine).waits + _receive(w, routine.parameters)

        return self._write((routine, masked, "entry"), routine, masked, parameters)[0]

    def option_handler(self, asked: list[Variable], routine: Routine, masked: bool) -> str:
        """A function `f(g, me or k, option, the prompt's variables)`. The option holds the other parameters."""
        parts = routine.parameters[len(asked) :]

        def parameters(w: Writer) -> list[str]:
            given = _receive(w, asked)
            if handles := [w.local(variable.type) for variable in parts]:
                w.line("$, = option.handles", *handles)
            for variable, handle in zip(parts, handles, strict=True):
                w.names[variable] = w.atom(from_handle(w, handle, variable.type), variable.type)
            return ["k"] * (not masked) + ["option", *given]

        return self._write((routine, "option"), routine, masked, parameters)[0]

    def _write(
        self, key: Hashable, routine: Routine, masked: bool, parameters: Callable[[Writer], list[str]]
    ) -> tuple[str, int]:
        if key in self._functions:
            return self._functions[key]
        name = f"f{len(self._functions)}"
        self._functions[key] = name, 1
        origin = self._origin = Origin(routine.label, routine.body.span)
        w = Writer(self, origin, masked)
        names = ["g", *["me"] * masked, *parameters(w)]
        if routine.is_value:
            w.line(f"return {w.kept(routine.body)}", ends=True)
        else:
            w.step(routine.body)
            if routine.gives != NOTHING and not ends(w.block):
                w.line(f"return {blank(routine.gives)!r}", ends=True)
        work = weight(w.block) + w.extra_weight
        if work > UNCOUNTED_WORK or self.analysis.is_recursive(routine):
            w.block.insert(0, Line(self.charge(1 + min(work, UNCOUNTED_WORK) // WEIGHT_OF_A_STEP), origin))
            work = WEIGHT_OF_A_STEP
        self._new.append(Function(name, names, w.block, origin, w.types))
        self._functions[key] = name, work
        return name, work

    def flush(self) -> tuple[CodeType, Listing]:
        filename = f"<rulebook {id(self):x} {len(self.listings)}>"
        listing = self.listings[filename] = Listing(self._forgetting, self.origins)
        functions, self._new = self._new, []
        try:
            for function in functions:
                listing.add(function)
            return compile(listing.source, filename, "exec"), listing
        except TooMuchCode as excess:
            raise self.too_large(excess.origin) from None
        except SyntaxError as excess:  # CPython's limits on nesting
            raise self.too_large(listing.lines[(excess.lineno or 1) - 1][1]) from None

    def too_large(self, origin: Origin | None = None) -> RulebookError:
        origin = origin or self._origin
        place = origin.span.place if origin.span else self.model.root.place
        return RulebookError([error(place, "limit.too-much-code", name=origin.label)])

    def _forgetting(self, changed: object) -> list[str]:
        return [f"g.{slot} = {{}}" for slot in self.readers.get(changed, ())]

    def present_slots(self) -> dict[Entry, str]:
        return {owner: slot for owner, slot in self.slots.items() if isinstance(owner, Entry)}


def _receive(w: Writer, parameters: list[Variable]) -> list[str]:
    for parameter in parameters:
        w.names[parameter] = w.local(parameter.type)
        if parameter.is_set:
            w.changing.add(w.names[parameter])
    return [w.names[parameter] for parameter in parameters]
