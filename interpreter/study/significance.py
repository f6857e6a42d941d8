"""Sets two samples' figures side by side, with one risk of a false alarm for all of them together."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace

from .figures import Figure, average_of, figures_of, is_empty
from .intervals import FEWEST_GAMES, RISK, Interval, Sums, change, games_needed, rate
from .study_runner import Sample
from .tallies import HOLDERS, Key


@dataclass(frozen=True)
class Contrast:
    """`gap` is missing if only one rulebook has the figure, too few games bear on it, or it never varied."""

    before: Figure | None
    after: Figure | None
    gap: Interval | None = None
    risk: float = RISK
    games: int = 0

    @property
    def figure(self) -> Figure:
        figure = self.after or self.before
        assert figure
        return figure

    @property
    def is_change(self) -> bool:
        return self.gap is not None and self.gap.excludes(0)

    def games_to_show(self, size: float) -> int:
        assert self.gap
        return games_needed(self.gap, size, self.games, self.risk)

    @property
    def games_to_tell(self) -> int | None:
        """How many games of each rulebook would show the gap that was seen, if it is real."""
        return self.games_to_show(self.gap.value) if self.gap and self.gap.value and not self.is_change else None


@dataclass(frozen=True)
class Unmatched:
    """The wins of an entry that only one rulebook's games had, beside the `average` of its group in those games."""

    figure: Figure
    is_new: bool
    interval: Interval
    average: float

    @property
    def stands_out(self) -> bool:
        return self.figure.sums.games >= FEWEST_GAMES and self.interval.excludes(self.average)


def contrasts(first: Sample, second: Sample) -> tuple[list[Contrast], list[Unmatched]]:
    """The risk is shared equally among the groups, then within each, so that a long list does not blunt a short one."""
    before, after = figures_of(first), figures_of(second)
    _add_missing_endings(before, after, first.tally.finished)
    _add_missing_endings(after, before, second.tally.finished)
    groups = list(dict.fromkeys(group for group, _ in after | before))
    pairs = [
        Contrast(before.get(key), after.get(key))
        for key in sorted(after | before, key=lambda key: groups.index(key[0]))
        if not all(is_empty(side[key]) for side in (before, after) if key in side)
    ]
    alone = [pair for pair in pairs if not (pair.before and pair.after) and _is_of_an_entry(pair.figure)]
    sizes = Counter(
        _family(pair.figure)
        for pair in pairs
        if _can_be_tested(pair) or (pair in alone and pair.figure.sums.games >= FEWEST_GAMES)
    )

    def risk(pair: Contrast) -> float:
        return RISK / max(1, len(sizes) * sizes[_family(pair.figure)])

    tested = [_tested(pair, risk(pair), first.tally.games) if _can_be_tested(pair) else pair for pair in pairs]
    return tested, [_unmatched(pair, after if pair.after else before, risk(pair)) for pair in alone]


def _unmatched(pair: Contrast, figures: dict[Key, Figure], risk: float) -> Unmatched:
    figure = pair.figure
    return Unmatched(figure, pair.after is not None, rate(figure.sums, risk), average_of(figure.group, figures))


def _is_of_an_entry(figure: Figure) -> bool:
    return figure.group.startswith("zones.") or figure.key == HOLDERS


def _add_missing_endings(figures: dict[Key, Figure], others: dict[Key, Figure], finished: int) -> None:
    """An ending that a rulebook lacks ends none of its games."""
    for key, other in others.items():
        if other.group == "endings" and key not in figures and finished:
            figures[key] = replace(other, sums=Sums(games=finished, chances=finished, chances_squared=finished))


def _family(figure: Figure) -> str:
    return {"length": "measures", "unfinished": "measures", "scores": "seats"}.get(figure.group, figure.group)


def _can_be_tested(pair: Contrast) -> bool:
    before, after = pair.before, pair.after
    if not before or not after:
        return False
    return before.is_rate == after.is_rate and min(before.sums.games, after.sums.games) >= FEWEST_GAMES


def _tested(pair: Contrast, risk: float, games: int) -> Contrast:
    assert pair.before and pair.after
    before, after = pair.before.interval(risk, pair.after.sums), pair.after.interval(risk, pair.before.sums)
    return Contrast(pair.before, pair.after, change(before, after), risk, games) if before and after else pair
