"""Compiles routines into functions."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from types import CodeType

from ..language.model import Entry
from ..language.terms import Routine, Variable
from ..language.types import NOTHING, blank
from ..messages import RulebookError, error
from .emit_decisions import from_handle
from .function_writer import UNCOUNTED_WORK, WEIGHT_OF_A_STEP, Writer
from .listing import Function, Listing, TooMuchCode
from .program import Program
from .python_ir import Line, Origin, ends, weight


class Compiler(Program):
    """Functions may be asked for at any time; `flush` gives the code for those that are new."""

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
