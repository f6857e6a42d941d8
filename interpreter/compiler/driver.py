"""Compiles routines into functions, when they are first asked for."""

from __future__ import annotations

import sys
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager

from .. import limits
from ..language.model import Action, Attribute, Entry, Model, Prompt, Question, Site, Window, Zone
from ..language.terms import Routine, Variable
from ..language.types import NOTHING, NUMBER
from ..messages import RulebookError, error
from .emit_calls import mask
from .emit_decisions import from_handle, list_options
from .function_writer import UNCOUNTED_WORK, WEIGHT_OF_A_STEP, Writer, charge
from .listing import Listing, TooMuchCode
from .program import MEMO_KEYS, Program
from .python_ir import Code, Line, Origin, ends, search, weight
from .storage import OutOfRoom, nesting

NOWHERE = Origin("", None)
WEIGHT_OF_A_CALL = 5


class Compiler(Program):
    def __init__(self, model: Model, watched: Callable[[Site], bool] | None = None, assured: bool = False) -> None:
        self.model, self._origin = model, NOWHERE
        self._waiting: list[Window] = []
        with self.refusing_too_much():
            super().__init__(model, watched, assured)
        self.listing = Listing()
        self._functions: dict[Hashable, tuple[str, int]] = {}
        self._windows: dict[Window, tuple[str, str]] = {}

    @contextmanager
    def refusing_too_much(self) -> Iterator[None]:
        """Round every use from outside. It also writes the windows that have been named meanwhile."""
        try:
            yield
            while self._waiting:
                self._write_window(self._waiting.pop())
        except (RecursionError, OutOfRoom, TooMuchCode) as excess:
            origin = excess.origin if isinstance(excess, TooMuchCode) else self._origin
            place = origin.span.place if origin.span else self.model.root.place
            raise RulebookError([error(place, "limit.too-much-code", name=origin.label or "rules")]) from None

    def function(self, routine: Routine, masked: bool) -> tuple[str, int]:
        if (key := (routine, masked)) not in self._functions:
            name, needed = f"f{len(self._functions)}", self.analysis.needed_parameters(routine)
            self._functions[key] = name, 1
            if self.memoises(routine, masked):
                work = self._write(f"{name}_anew", routine, masked, needed) // 4
                self._write_memo(name, routine, masked, needed)
                if self.analysis.is_recursive(routine):  # CPython needs two frames for each of its calls.
                    sys.setrecursionlimit(max(sys.getrecursionlimit(), 3 * limits.RECURSION))
            else:
                work = self._write(name, routine, masked, needed)
            self._functions[key] = name, work
        return self._functions[key]

    def window_functions(self, window: Window) -> tuple[str, str]:
        """They are written later, or one window's actions would nest in those of the window before."""
        if window not in self._windows:
            self._windows[window] = f"list{len(self._windows)}", f"act{len(self._windows)}"
            self._waiting.append(window)
            for source in (*window.actions, window):
                self.storage.number(source)
        return self._windows[window]

    def writer(self, routine: Routine, masked: bool, parameters: Sequence[Variable]) -> tuple[Writer, list[str]]:
        self._origin = Origin(routine.label, routine.body.span)
        w = Writer(self, self._origin, masked)
        w.names = {each: w.local(each.type) for each in parameters}
        w.changing = {w.names[each] for each in parameters if each.is_set}
        return w, list(w.names.values())

    def add(self, name: str, parameters: Sequence[str], *lines: str | Code) -> str:
        """A function that stands for no part of the rulebook."""
        body = [Line(line, NOWHERE) if isinstance(line, str) else line for line in lines]
        self.listing.add(name, list(parameters), body, NOWHERE, {})
        return name

    def _write(self, name: str, routine: Routine, masked: bool, parameters: Sequence[Variable]) -> int:
        w, names = self.writer(routine, masked, parameters)
        return self._finish(w, name, routine, ["me"] * masked + names)

    def _finish(self, w: Writer, name: str, routine: Routine, parameters: list[str]) -> int:
        """Gives the function's weight."""
        origin = w.origin
        if routine.is_value:
            w.line(f"return {w.value(routine.body)}", ends=True)
        else:
            w.step(routine.body)
            if not ends(w.block):
                w.line(f"return {int(routine.gives == NOTHING)}", ends=True)
        work = weight(w.block) + WEIGHT_OF_A_CALL
        if work > UNCOUNTED_WORK or self.analysis.is_recursive(routine):
            # Of a long function with branches, little may run.
            certain = weight([code for code in w.block if isinstance(code, Line)])
            w.block[:0] = charge(1 + max(certain, min(work, 2 * UNCOUNTED_WORK)) // WEIGHT_OF_A_STEP, origin)
            work = WEIGHT_OF_A_STEP
        self.listing.add(name, ["at"] * self.analysis.of_routine(routine).waits + parameters, w.block, origin, w.types)
        return work

    def _write_memo(self, name: str, routine: Routine, masked: bool, needed: Sequence[Variable]) -> None:
        reads = self.analysis.of_routine(routine).reads
        parameters = ["me"] * masked + [f"v{index}" for index in range(len(needed))]
        counters = {"EPOCH"} if reads or masked else {"ARENA_EPOCH"}
        for each in reads - {"seats", "entries"}:
            if isinstance(each, Attribute | Entry) or (isinstance(each, Zone) and (each.active or each.single)):
                counters.add(str(self.storage.version(each)))
            else:
                counters.add("PLACES_VERSION")
        if masked:
            counters.add("PLACES_VERSION")
        value, keys = len(self.listing.functions), ", ".join([*parameters, *["0"] * MEMO_KEYS][:MEMO_KEYS])
        self.add(
            name,
            parameters,
            f"stamp = {' + '.join(f'm[{each}]' for each in sorted(counters))}",
            f"slot = memo_slot(m, {value}, {keys})",
            f"if recalls(m, slot, {value}, stamp, {keys}): return m[slot]",
            f"result = {name}_anew({', '.join(['m', *parameters])})",
            f"return remember(m, slot, {value}, stamp, {keys}, result, {nesting(routine.body.type)})",
        )

    def _write_window(self, window: Window) -> None:
        listing, acting = self._windows[window]
        w, names = self.writer(window.gather, False, window.variables)
        list_options(w, window.gather.body)
        w.line("return 0")
        self.listing.add(listing, names, w.block, w.origin, w.types)
        cases: list[tuple[int, list[Code]]] = []
        for action in window.actions:
            routine, name = self.probes.routine(action.routine, *filter(None, [action.this])), f"{acting}_{len(cases)}"
            w, _ = self.writer(routine, False, window.variables)
            _receive_handles(w, "CHOSEN", action.variables)
            self._finish(w, name, routine, names)
            arguments = ["m", *["0"] * self.analysis.of_routine(routine).waits, *names]
            cases.append((self.storage.number(action), [Line(f"return {name}({', '.join(arguments)})", NOWHERE)]))
        self.add(acting, names, *search("m[CHOSEN]", sorted(cases, key=lambda each: each[0]), NOWHERE), "return 0")

    def write_resume(self) -> None:
        cases: dict[str, tuple[int, list[Code]]] = {}
        for number, point in self.listing.points.items():
            call = f"return {point.function}({', '.join(['m', 'point', *['0'] * (point.parameters - 1)])})"
            cases.setdefault(point.function, (number, [Line(call, NOWHERE)]))
        self.add("resume", ["point"], *search("point", list(cases.values()), NOWHERE), "return 0")

    def prompts(self) -> list[Prompt]:
        """Those that the code so far may ask."""
        return [*self._windows, *self.questions]

    def write_rate(self) -> None:
        sources: list[Action | Prompt] = [*self.prompts(), *(each for it in self._windows for each in it.actions)]
        cases: list[tuple[int, list[Code]]] = [
            (self.storage.number(source), [Line(f"return {self._rating(source)}", NOWHERE)])
            for source in sorted(sources, key=self.storage.number)
        ]
        self.add("rate", ["option"], *search("m[option]", cases, NOWHERE), "return 0")

    def _rating(self, source: Action | Prompt) -> str:
        """Without advice, doing something is better than passing."""
        if source.rating is None:
            may_decline = isinstance(source, Question) and source.choice.may_be_none
            return "m[option + 1] != 0" if may_decline else str(int(not isinstance(source, Window)))
        name = f"rate{self.storage.number(source)}"
        if name not in self.listing.functions:
            asked = source.window.variables if isinstance(source, Action) else source.variables
            w, _ = self.writer(source.rating, True, ())
            needed = self.analysis.needed_parameters(source.rating)
            for index, variable in enumerate(asked):
                if variable in needed:
                    w.bind(variable, mask(w, "me", variable, f"m[m[TOP] - {len(asked) + 2 - index}]"))
            _receive_handles(w, "option", source.rating.parameters[len(asked) :])
            self._finish(w, name, source.rating, ["me", "option"])
        return f"{name}(m, m[ASKED], option)"

    def changing_entry(self, name: str, call: str) -> str:
        """For the host: it makes the call, with the arguments at HEAP, and gives the `outline`."""
        return self.add(
            name,
            (),
            "begin(m, HEAP + m[HEAP])",
            "fetch_attributes(m)",
            "try:",
            f" {call}",
            " m[STATUS] = FINISHED",
            "except Stop: pass",
            "keep_attributes(m)",
            "return outline(m, m[STATUS])",
        )

    def script_call(self, routine: Routine) -> str:
        routine = self.probes.routine(routine)
        return f"{self.function(routine, False)[0]}({'m, 0' if self.analysis.of_routine(routine).waits else 'm'})"

    def value_call(self, w: Writer, routine: Routine, me: str | None, arguments: Sequence[str]) -> str:
        """As the seat `me` sees the game, if there is one."""
        needed, pairs = self.analysis.needed_parameters(routine), zip(routine.parameters, arguments, strict=True)
        given = [code if me is None else mask(w, me, each, code) for each, code in pairs if each in needed]
        return w.call(self.function(routine, me is not None)[0], [*filter(None, [me]), *given], NUMBER, None)


def _receive_handles(w: Writer, option: str, variables: Sequence[Variable]) -> None:
    for index, variable in enumerate(variables, 1):
        w.names[variable] = from_handle(w, f"m[{option} + {index}]", variable.type)
