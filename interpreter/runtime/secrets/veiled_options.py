"""Veiled copies of the rules that decide what is on offer, for those that may look at a hidden thing."""

from __future__ import annotations

from dataclasses import replace

from ...language import ops
from ...language.model import Action, Prompt, Window
from ...language.ops import let, read
from ...language.secrecy.veils import Origin, Read
from ...language.terms import Routine, Term, Variable, value_of
from ...language.types import FLAG, list_of
from ..position import Position


def gather(game: Position) -> Routine | None:
    """What lists the options of the open window, veiled, if it may look at a hidden thing."""
    window, machine = game.decision.prompt if game.decision else None, game.machine
    if not isinstance(window, Window):
        return None

    def veiled() -> Routine | None:
        body = machine.probes.veiler.veiled(window.gather.body, {})
        return replace(window.gather, body=body) if body else None

    return machine.derived((gather, window), veiled)


def legality(game: Position, source: Action | Prompt) -> Routine | None:
    """Whether an option is allowed, veiled, if that may depend on a hidden thing."""

    def veiled() -> Routine | None:
        veiler = game.machine.probes.veiler
        if isinstance(source, Prompt):
            tests, variables, named = (
                [source.may_pass] if isinstance(source, Window) and source.may_pass else [],
                source.variables,
                {},
            )
        else:
            named = {source.this: Origin.NAMED} if source.this else {}
            tests, variables = [each.condition for each in source.requirements], source.routine.parameters
            for variable, candidates in source.parameters:
                if veiler.veiled(candidates, named):
                    tests.append(_among(variable, candidates))
        secret = tuple(filter(None, (veiler.veiled(test, named) for test in tests)))
        return value_of(source.id, variables, ops.ListOf(list_of(FLAG), secret)) if secret else None

    return game.machine.derived((legality, source), veiled)


def reads_in(game: Position, veiled: Routine) -> list[Read]:
    return game.machine.probes.veiler.reads_in(veiled)


def _among(variable: Variable, candidates: Term) -> Term:
    """Only the one that was chosen need pass a `where`."""
    if isinstance(candidates, ops.Where) and isinstance(candidates.parts[0], ops.Contents):
        return ops.Result(FLAG, (let(candidates.variable, read(variable)), candidates.parts[1]))
    return ops.Contains(FLAG, (read(variable), candidates))
