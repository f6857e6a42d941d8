"""Asks the rulebook's advice about the options of a decision."""

from __future__ import annotations

from collections.abc import Callable

from ..language.model import Action, Prompt, Question
from ..limits import STEPS
from .machine import Machine
from .position import Position

Rater = Callable[..., int]  # takes the game, the seat, the option and the prompt's variables


def ratings(game: Position) -> list[int]:
    assert game.decision
    machine = game.machine
    prompt, (me, *arguments) = game.decision.prompt, game.decision.arguments
    if arguments:
        pairs = zip(prompt.variables[1:], arguments, strict=True)
        arguments = [game.masked(value, me) if each.type.holds_components else value for each, value in pairs]
    game.fuel, game.advice_memo, raters = STEPS, {}, machine.raters
    try:
        return [
            (raters.get(option.source) or _rater(machine, option.source))(game, me, option, me, *arguments)
            for option in game.decision.options
        ]
    except Exception as error:
        raise game.fault(error) from None


def _rater(machine: Machine, source: Action | Prompt) -> Rater:
    machine.raters[source] = rater = _compile(machine, source)
    return rater


def _compile(machine: Machine, source: Action | Prompt) -> Rater:
    rating = source.rating
    if rating is None:
        if isinstance(source, Question):
            return lambda game, me, option, *_: int(option.handles[0] is not None)
        return lambda *_: int(isinstance(source, Action))
    given = source.window.variables if isinstance(source, Action) else source.variables
    return machine.compiled((source, "rating"), lambda: machine.compiler.option_handler(given, rating, True))
