"""Writes the functions that the host calls, and those that the kernel needs of a rulebook."""

from __future__ import annotations

from collections.abc import Callable

from ..language.terms import Routine
from .driver import NOWHERE, Compiler
from .function_writer import Writer


def value_entry(compiler: Compiler, name: str, routine: Routine, masked: bool) -> str:
    """After the size of it all, HEAP holds the seat and the arguments."""
    w = Writer(compiler, NOWHERE, False)
    w.line("begin(m, HEAP + m[HEAP])")
    arguments = [f"m[HEAP + {index + 2}]" for index in range(len(routine.parameters))]
    w.line(f"return {compiler.value_call(w, routine, 'm[HEAP + 1]' if masked else None, arguments)}")
    return compiler.add(name, (), *w.block)


def _play_game(compiler: Compiler) -> None:
    compiler.add("play_game", (), f"return {compiler.script_call(compiler.model.rules['game'].routine)}")


def _invariants_hold(compiler: Compiler) -> None:
    w = Writer(compiler, NOWHERE, False)
    for invariant in compiler.model.invariants.values():
        if invariant.after is None:
            w.line("m[FUEL] = STEPS")
            w.line(f"if not {compiler.value_call(w, compiler.as_value(invariant.condition), None, ())}: return 0")
    compiler.add("invariants_hold", (), *w.block, "return 1")


def _write_measures(compiler: Compiler) -> None:
    w = Writer(compiler, NOWHERE, False)
    for index, measure in enumerate(compiler.model.measures.values()):
        w.line("m[FUEL] = STEPS")
        w.line(f"m[to + {index}] = {compiler.value_call(w, measure.value, None, ())}")
    compiler.add("write_measures", ["to"], *w.block, "return 0")


def _standing(compiler: Compiler) -> None:
    w, standing = Writer(compiler, NOWHERE, False), compiler.model.standing
    w.line(f"return {compiler.value_call(w, standing, 'seat', ['seat']) if standing else 0}")
    compiler.add("standing", ["seat"], *w.block)


# See kernel/rulebook_code.py.
WRITERS: dict[str, Callable[[Compiler], None]] = {
    "resume": Compiler.write_resume,
    "rate": Compiler.write_rate,
    "play_game": _play_game,
    "invariants_hold": _invariants_hold,
    "write_measures": _write_measures,
    "standing": _standing,
}
