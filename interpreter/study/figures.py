"""The figures that a study reports, in groups, and which of them luck cannot explain."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from ..language.model import Label
from ..language.types import FLAG
from .batches import identity_zones
from .intervals import FEWEST_GAMES, RISK, Interval, Sums, average, rate
from .study_runner import Sample
from .tallies import AVERAGE_PLAYER, HOLDERS, MOVES, NOBODY, UNFINISHED, Key


@dataclass(frozen=True)
class Figure:
    """A rate or an average. One without a `name` is a seat, or is named by the study itself."""

    group: str
    id: str
    name: Label
    is_rate: bool
    sums: Sums

    @property
    def key(self) -> Key:
        return self.group, self.id

    @property
    def counts_wins(self) -> bool:
        return self.group.startswith("zones.") or self.group in ("seats", "dealt")

    def interval(self, risk: float = RISK, alike: Sums | None = None) -> Interval | None:
        return rate(self.sums, risk) if self.is_rate else average(self.sums, risk, alike)


def figures_of(sample: Sample) -> dict[Key, Figure]:
    """In the order of the report. An entry that nobody ended a game with has none."""
    sums = sample.tally.sums
    return {each.key: replace(each, sums=sums[each.key]) for each in declared_figures(sample) if each.key in sums}


def declared_figures(sample: Sample) -> list[Figure]:
    """All that the rulebook has, with no games."""
    return [Figure(*each, Sums()) for each in _candidates(sample)]


def declares(sample: Sample, key: Key) -> bool:
    """Whether the rulebook has such a figure, even if no game has borne on it."""
    return any((group, id_) == key for group, id_, _, _ in _candidates(sample))


def _candidates(sample: Sample) -> Iterator[tuple[str, str, Label, bool]]:
    model = sample.model
    if sample.plan.dealt:
        yield from ((*key, {}, True) for key in (HOLDERS, AVERAGE_PLAYER))
    yield from (("endings", id_, ending.name, True) for id_, ending in model.endings.items())
    for zone in identity_zones(model):
        assert zone.kind
        yield from ((f"zones.{zone.id}", entry.id, entry.name, True) for entry in zone.kind.entries)
    yield from (("seats", seat, {}, True) for seat in (*sample.plan.seats, NOBODY))
    if model.has_scores:
        yield from (("scores", seat, {}, False) for seat in sample.plan.seats)
    yield *MOVES, {}, False
    yield from (("measures", id_, each.name, each.value.gives == FLAG) for id_, each in model.measures.items())
    yield *UNFINISHED, {}, True


def is_empty(figure: Figure) -> bool:
    """Games without a winner, and unfinished ones, are worth a line only if there were some."""
    return figure.key in (UNFINISHED, ("seats", NOBODY)) and not figure.sums.count


def is_played_for_score(sample: Sample) -> bool:
    """Alone or with one score for all, nobody ever beats anyone."""
    sums = sample.tally.sums
    return sample.model.has_scores and ("seats", NOBODY) in sums and sums["seats", NOBODY].mean == 1


def average_of(group: str, figures: Mapping[Key, Figure]) -> float:
    """Of a table that has figures. For wins, it is the average player's."""
    rows = (each for key, each in figures.items() if each.group == group and key not in (HOLDERS, ("seats", NOBODY)))
    return sum((each.sums for each in rows), Sums()).mean


def standing_out(figures: list[Figure], overall: float) -> tuple[list[Figure], list[Figure]]:
    """Those clearly above and below the `overall` rate, allowing for how many there are to be lucky."""
    clear = [
        figure
        for figure in figures
        if figure.sums.games >= FEWEST_GAMES and rate(figure.sums, RISK / len(figures)).excludes(overall)
    ]
    return [each for each in clear if each.sums.mean > overall], [each for each in clear if each.sums.mean < overall]
