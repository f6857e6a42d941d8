"""The exact chances of what a move leads to, found by trying every fall of its dice."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import NamedTuple

from ..language import ops
from ..language.effects import terms_run_by
from ..language.model import Action, Ending
from .errors import Fault
from .events import Line, since
from .given_draws import GivenDraws, Undrawn
from .machine import Machine
from .options import Option
from .position import Position

MOST_FALLS = 300
MOST_ROLLS = 12  # in a row. Where a fall earns another roll there is no end to them, and each try takes longer.


class Result(NamedTuple):
    """Up to the next decision."""

    lines: tuple[Line, ...]
    ending: Ending | None


def rolling_actions(machine: Machine) -> set[Action]:
    """None in a game with secrets, which trying a move could give away."""
    model = machine.model
    if machine.has_secrets or model.has_audiences:
        return set()
    return {each for each in model.actions if any(isinstance(term, ops.Roll) for term in terms_run_by(each.routine))}


def outcomes(game: Position, option: Option) -> list[tuple[Fraction, Result]]:
    """Nothing if there are too many falls, or if the order of the dice matters."""
    found: list[tuple[Fraction, Result]] = []
    waiting: list[tuple[Fraction, list[tuple[int, ...]]]] = [(Fraction(1), [])]
    for _ in range(MOST_FALLS):
        share, rolls = waiting.pop()
        try:
            result = _tried(game, option, rolls)
            orders = ([roll[::-1] for roll in rolls], [roll[1:] + roll[:1] for roll in rolls])
            if any(result != _tried(game, option, order) for order in orders if order != rolls):
                return []
            found.append((share, result))
        except Undrawn as draw:
            faces = Counter(draw.items)
            if draw.sort != "roll" or len(rolls) == MOST_ROLLS:
                return []
            if comb(len(faces) + draw.amount - 1, draw.amount) > MOST_FALLS:
                return []
            falls = combinations_with_replacement(faces, draw.amount)
            waiting += [(share * _share_of(fall, faces), [*rolls, fall]) for fall in falls]
        except Fault:
            return []
        if not waiting:
            return found
    return []


def _tried(game: Position, option: Option, rolls: list[tuple[int, ...]]) -> Result:
    trial = game.copy(GivenDraws(rolls))
    trial.choose(option)
    lines = tuple(event for event in since(trial.past, game.past) if isinstance(event, Line))
    return Result(lines, trial.ended[0] if trial.ended else None)


def _share_of(fall: tuple[int, ...], faces: Counter[int]) -> Fraction:
    orders = factorial(len(fall)) // prod(map(factorial, Counter(fall).values()))
    return Fraction(orders * prod(faces[face] for face in fall), faces.total() ** len(fall))
