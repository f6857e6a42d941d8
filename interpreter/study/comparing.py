"""Sets two samples' figures side by side, with one risk of a false alarm for all of them together."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace

from .figures import Figure, figures_of, is_idle
from .intervals import FEWEST_GAMES, RISK, Interval, Sums, change, games_needed
from .running import Sample
from .tallies import Key


@dataclass(frozen=True)
class Contrast:
    """`gap` is missing if only one rulebook has the figure, or too few games bear on it."""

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


def contrasts(first: Sample, second: Sample) -> list[Contrast]:
    """The risk is shared equally among the groups, then within each, so that a long list does not blunt a short one."""
    before, after = figures_of(first), figures_of(second)
    _add_missing_endings(before, after, first.tally.finished)
    _add_missing_endings(after, before, second.tally.finished)
    groups = list(dict.fromkeys(group for group, _ in after | before))
    pairs = [
        Contrast(before.get(key), after.get(key))
        for key in sorted(after | before, key=lambda key: groups.index(key[0]))
        if not all(is_idle(side[key]) for side in (before, after) if key in side)
    ]
    sizes = Counter(_family(pair.figure) for pair in pairs if _can_be_tested(pair))
    return [
        _tested(pair, RISK / len(sizes) / sizes[_family(pair.figure)], first.tally.games)
        if _can_be_tested(pair)
        else pair
        for pair in pairs
    ]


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
    before, after = pair.before.interval(risk), pair.after.interval(risk)
    assert before and after
    return Contrast(pair.before, pair.after, change(before, after), risk, games)
