"""Writes the functions that the host calls, and those that the kernel needs of a rulebook."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from ..language.terms import Routine
from .bot_hints import BotHints, in_hundredths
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
    """Also `reopen`, since `resume` must know the points at which it waits."""
    compiler.add("play_game", (), f"return {compiler.script_call(compiler.model.rules['game'].routine)}")
    lines = []
    for window, routine in BotHints(compiler).loops.items():
        given = {each: f"m[top - {len(routine.parameters) + 2 - at}]" for at, each in enumerate(routine.parameters)}
        arguments = ["m", "0", *(given[each] for each in compiler.analysis.needed_parameters(routine))]
        call = f"{compiler.function(routine, False)[0]}({', '.join(arguments)})"
        lines.append(f"if window == {compiler.storage.number(window)}: return {call}")
    compiler.add("reopen", ["window"], "top = m[TOP]", f"m[TOP] = {compiler.layout.stack}", *lines, "return 0")


def _forget(compiler: Compiler) -> None:
    storage, lines = compiler.storage, []
    for each in storage.slots:
        if each.kind and each.kind in compiler.model.hidden_kinds:
            things = each.kind.things
            printed = storage.table(each, each.start[things.start :], each.type) - things.start
            within = f"thing >= {things.start} and thing < {things.stop}"
            lines.append(f"if {within}: m[{storage.slots[each]} + thing] = m[{printed} + thing]")
    compiler.add("forget", ["thing"], *lines, "return 0")


def _advised_choice(compiler: Compiler) -> None:
    is_rated = all(source.is_rated for source, _ in BotHints(compiler).sources())
    compiler.add(
        "advised_choice",
        ["stream"],
        "return best_rated(m, stream, 0)" if is_rated else "return by_advice_or_trial(m, stream)",
    )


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
    finer = standing and replace(standing, body=in_hundredths(standing.body))
    w.line(f"return {compiler.value_call(w, finer, 'seat', ['seat']) if finer else 0}")
    compiler.add("standing", ["seat"], *w.block)


# See kernel/rulebook_code.py.
WRITERS: dict[str, Callable[[Compiler], None]] = {
    "resume": Compiler.write_resume,
    "rate": Compiler.write_rate,
    "play_game": _play_game,
    "invariants_hold": _invariants_hold,
    "write_measures": _write_measures,
    "standing": _standing,
    "forget": _forget,
    "advised_choice": _advised_choice,
}
