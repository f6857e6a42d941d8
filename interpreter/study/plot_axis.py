"""The axis on which a plot's estimates lie."""

from __future__ import annotations

from math import ceil, floor, log10
from typing import NamedTuple

from .blocks import Plot

MOST_STEPS = 4


class Axis(NamedTuple):
    """`ticks` are round numbers, with their labels, at even steps from `low` to `high`."""

    low: float
    high: float
    ticks: list[tuple[float, str]]

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)


def axis_of(plot: Plot) -> Axis | None:
    """It takes in every interval, and the target."""
    ends = [end * plot.scale for point in plot.points for end in point.estimate or ()]
    if not ends:
        return None
    ends += [] if plot.target is None else [plot.target * plot.scale]
    low, high = min(ends), max(ends)
    power = 10.0 ** floor(log10((high - low or max(1, abs(high))) / MOST_STEPS))
    step = next(each * power for each in (1, 2, 5, 10, 20) if high - low <= each * power * MOST_STEPS)
    first, last = floor(low / step), ceil(high / step)
    if first == last:
        first, last = (first - 1, last) if first else (0, 1)
    ticks = [(at * step / plot.scale, f"{at * step:,.10g}{plot.unit}") for at in range(first, last + 1)]
    return Axis(ticks[0][0], ticks[-1][0], ticks)
