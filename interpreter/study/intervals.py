"""Estimates with their intervals. The sample is the game, never the seat: seats of one game win and lose together."""

from __future__ import annotations

from dataclasses import dataclass
from math import ceil, hypot, pi, sqrt, tan
from operator import add
from statistics import NormalDist
from typing import NamedTuple

RISK = 0.05
POWER = 0.8
FEWEST_GAMES = 30  # below this, no figure is called different from another


class Interval(NamedTuple):
    value: float
    low: float
    high: float

    def excludes(self, value: float) -> bool:
        return not self.low <= value <= self.high


@dataclass
class Sums:
    """Over games that each gave some `count` out of some `chances`. Whole numbers, so their order cannot matter."""

    games: int = 0
    count: int = 0
    chances: int = 0
    count_squared: int = 0
    product: int = 0
    chances_squared: int = 0

    def add(self, count: int, chances: int, games: int) -> None:
        self.games += games
        self.count += games * count
        self.chances += games * chances
        self.count_squared += games * count * count
        self.product += games * count * chances
        self.chances_squared += games * chances * chances

    def __add__(self, other: Sums) -> Sums:
        return Sums(*map(add, vars(self).values(), vars(other).values()))

    @property
    def mean(self) -> float:
        return self.count / self.chances

    @property
    def variance(self) -> float:
        """Of the mean, from how far whole games stray from it."""
        count, chances = self.count, self.chances
        spread = self.count_squared * chances**2 - 2 * self.product * count * chances + self.chances_squared * count**2
        return spread / chances**4


def critical(risk: float) -> float:
    return NormalDist().inv_cdf(1 - risk / 2)


def rate(sums: Sums, risk: float = RISK) -> Interval:
    """Wilson's interval, on as many independent trials as these games are worth."""
    share, z = sums.mean, critical(risk)
    trials = min(sums.chances, share * (1 - share) / sums.variance) if sums.variance else sums.games
    centre = (share + z * z / (2 * trials)) / (1 + z * z / trials)
    margin = z * sqrt(share * (1 - share) / trials + (z / (2 * trials)) ** 2) / (1 + z * z / trials)
    return Interval(share, centre - margin if share > 0 else 0.0, centre + margin if share < 1 else 1.0)


def average(sums: Sums, risk: float = RISK, alike: Sums | None = None) -> Interval | None:
    """Student's interval. Games that all gave one value say nothing of how far a rare game may stray, so they have
    no interval, unless they can borrow the spread that they show together with other games, which are `alike`."""
    spread = sums if sums.variance or alike is None else sums + alike
    if not spread.variance:
        return None
    freedom = spread.games - 1
    margin = _student(risk, freedom) * sqrt(spread.variance * spread.games**2 / freedom / sums.games)
    return Interval(sums.mean, sums.mean - margin, sums.mean + margin)


def _student(risk: float, freedom: int) -> float:
    """The series in 1/freedom is within 1% from three degrees on; one and two have closed forms."""
    if freedom == 1:
        return 1 / tan(pi * risk / 2)
    if freedom == 2:
        return (1 - risk) * sqrt(2 / (risk * (2 - risk)))
    z = critical(risk)
    terms = (z, (z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96, (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384)
    return sum(term / freedom**power for power, term in enumerate(terms))


def change(before: Interval, after: Interval) -> Interval:
    """Newcombe's interval for the difference between two independent estimates."""
    gap = after.value - before.value
    down = hypot(after.value - after.low, before.high - before.value)
    return Interval(gap, gap - down, gap + hypot(after.high - after.value, before.value - before.low))


def games_needed(seen: Interval, size: float, games: int, risk: float) -> int:
    """How many games would show a change of this size four times in five, if `games` gave the interval `seen`."""
    z = critical(risk)
    error = (seen.high - seen.low) / (2 * z)
    needed = max(FEWEST_GAMES, ceil(games * ((z + NormalDist().inv_cdf(POWER)) * error / size) ** 2))
    step: int = 10 ** (len(str(needed)) - 2)
    return ceil(needed / step) * step
