"""Which of a sweep's values comes nearest to its aim, and how far the games bear that out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from .figures import Figure
from .intervals import FEWEST_GAMES, RISK, Interval, change, games_needed
from .sweep_aims import Aim
from .tallies import Key

Value = int | str


class Nearest(NamedTuple):
    """`close` are the other values that may be as near, and `games_to_tell` would part it from the nearest of them.

    `meets`: its interval includes the aim. `outside`: every value's lies on that side of the aim, and `beyond` is the
    end of the numbers that leads towards it. `between`: neighbouring numbers that lie clearly on either side.
    """

    value: Value
    estimate: Interval
    close: list[Value]
    games_to_tell: int | None
    meets: bool
    outside: Literal["above", "below"] | None
    beyond: Literal["lower", "higher"] | None
    between: tuple[int, int] | None


def nearest_value(aim: Aim, results: Mapping[Value, Mapping[Key, Figure]], games: int) -> Nearest | None:
    """Among the values with enough games to judge."""
    judged = {value: figures for value, figures in results.items() if aim.games(figures) >= FEWEST_GAMES}

    def misses(risk: float) -> dict[Value, Interval]:
        estimates = ((value, aim.estimate(figures, risk)) for value, figures in judged.items())
        return {value: Interval(*(part - aim.target for part in each)) for value, each in estimates if each}

    if not judged:
        return None
    risk = RISK / max(1, len(judged) - 1)
    usual, strict = misses(RISK), misses(risk)
    best, *others = sorted(usual, key=lambda value: abs(usual[value].value))
    leads = {value: change(_distance(strict[best]), _distance(strict[value])) for value in others}
    close = [value for value in others if not leads[value].excludes(0)]
    lead = leads[close[0]] if close else None
    sides = {"above" if each.low > 0 else "below" if each.high < 0 else None for each in usual.values()}
    outside: Literal["above", "below"] | None = (
        "above" if sides == {"above"} else "below" if sides == {"below"} else None
    )
    numbers = sorted(value for value in usual if isinstance(value, int))
    estimate, meets = aim.estimate(judged[best]), not usual[best].excludes(0)
    assert estimate
    crossings = (
        (low, high)
        for low, high in pairwise(numbers)
        if usual[low].value * usual[high].value < 0 and usual[low].excludes(0) and usual[high].excludes(0)
    )
    return Nearest(
        best,
        estimate,
        [value for value in results if value in close],
        games_needed(lead, lead.value, games, risk) if lead and lead.value else None,
        meets,
        outside,
        _beyond(numbers, [best, *close]) if outside and len(numbers) == len(usual) else None,
        None if meets else min(crossings, key=lambda pair: best not in pair, default=None),
    )


def _distance(miss: Interval) -> Interval:
    return miss if miss.value >= 0 else Interval(-miss.value, -miss.high, -miss.low)


def _beyond(numbers: Sequence[int], nearest: Sequence[Value]) -> Literal["lower", "higher"] | None:
    """Only if one end is the nearest, and the other clearly is not."""
    if nearest[0] == numbers[0] and numbers[-1] not in nearest:
        return "lower"
    return "higher" if nearest[0] == numbers[-1] and numbers[0] not in nearest else None
