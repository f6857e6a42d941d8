"""Asks the rulebook's advice about the options of a decision."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ..language.model import Action, Prompt, Question
from ..limits import STEPS

if TYPE_CHECKING:
    from .game import Game
    from .machine import Machine

Rater = Callable[..., int]  # takes the game, the seat, the option and the prompt's variables


def ratings(game: Game) -> list[int]:
    assert game.decision
    machine = game.machine
    prompt, me, *arguments = game.decision.about
    if arguments:
        pairs = zip(prompt.variables[1:], arguments, strict=True)
        arguments = [
            machine.places.mask(game, me, value) if each.type.holds_components else value for each, value in pairs
        ]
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
