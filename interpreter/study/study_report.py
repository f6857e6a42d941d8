"""Says what a study found: the parts that every report has, and the report on one rulebook."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby
from math import ceil

from ..runtime import Wording
from .blocks import Block, Chart, Histogram, Line, Row
from .figures import Figure, figures_of, is_idle, standing_out
from .intervals import Interval
from .phrases import Phrases, level
from .runner import Sample, Study
from .tallies import MOVES, NOBODY, UNFINISHED, Played

UNFINISHED_SHOWN = 5
HISTOGRAM_BARS = 30


class Report:
    def __init__(self, study: Study, language: str) -> None:
        self.study, self.say = study, Phrases(language)
        self.plan = study.samples[0].plan
        self.wording = Wording(study.samples[0].model, language)

    def name(self, figure: Figure) -> str:
        if figure.name:
            return self.wording.label(figure.name) or self.wording.name(figure.id)
        if figure.key in (MOVES, UNFINISHED) or figure.id == NOBODY:
            return self.say(figure.id)
        return f"{figure.id} ({self.plan.seats[figure.id]})" if len(set(self.plan.bots)) > 1 else figure.id

    def title(self, group: str) -> str:
        if not group.startswith("zones."):
            return self.say(group)
        zones = {id_: zone for sample in self.study.samples for id_, zone in sample.model.zones.items()}
        return self.say("zone", zone=self.wording.label(zones[group.removeprefix("zones.")].name).lower())

    def conditions(self) -> Iterator[Line]:
        say, plan = self.say, self.plan
        by_seat = ", ".join(f"{seat} {bot}" for seat, bot in plan.seats.items())
        bots = by_seat if len(set(plan.bots)) > 1 else say("every_seat", bot=plan.bots[0])
        yield Line(say("bots", bots=bots, seed=str(plan.seed)))
        if self.study.played < self.study.wanted:
            yield Line(say("cut_short", games=self.study.played, wanted=self.study.wanted), "warning")
        unadvised = [sample.plan.label for sample in self.study.samples if not sample.model.has_advice]
        if unadvised and "advised" in plan.bots:
            yield Line(say("no_advice", book=unadvised[0]), "warning")

    def unfinished(self) -> Iterator[Line]:
        samples = [sample for sample in self.study.samples if sample.tally.unfinished]
        if samples:
            yield Line(self.say("unfinished"), "heading")
        for sample in samples:
            tally = sample.tally
            yield self.left_out(sample)
            for game in tally.first_unfinished[:UNFINISHED_SHOWN]:
                yield Line(why_unfinished(game, self.say))
                yield Line(sample.plan.replay_command(game.number), "command")
            if tally.unfinished > UNFINISHED_SHOWN:
                yield Line(self.say("more_unfinished", count=tally.unfinished - UNFINISHED_SHOWN))

    def left_out(self, sample: Sample) -> Line:
        tally = sample.tally
        return Line(self.say("left_out", book=sample.plan.label, count=tally.unfinished, games=tally.games), "warning")

    def histogram(self) -> Histogram:
        """The longest game in a hundred would flatten the rest, so the last bar holds those too."""
        tallies = [sample.tally for sample in self.study.samples]
        start = min(tally.length_at(0) for tally in tallies if tally.finished)
        values = max(tally.length_at(0.99) for tally in tallies if tally.finished) - start + 1
        width = ceil(values / HISTOGRAM_BARS)
        shares = [[0.0] * ceil(values / width) for _ in tallies]
        for tally, bars in zip(tallies, shares, strict=True):
            for moves, games in sorted(tally.lengths.items()):
                bars[min((moves - start) // width, len(bars) - 1)] += games / tally.finished
        return Histogram(self.say("lengths"), start, width, shares)


def why_unfinished(game: Played, say: Phrases) -> str:
    return say("at_fault" if game.fault else "at_limit", number=str(game.number), moves=game.moves, fault=game.fault)


def reach_of(figures: Iterable[Figure | None]) -> float | None:
    """Where a chart's axis ends. Averages are of unlike things, and have no bars."""
    highs = [interval.high for each in figures if each and each.is_rate and (interval := each.interval())]
    return ceil(max(highs) * 5) / 5 if highs else None


def bar(figure: Figure | None, reach: float | None) -> Interval | None:
    interval = figure.interval() if figure and figure.is_rate else None
    return Interval(*(part / reach for part in interval)) if interval and reach else None


class Simulation(Report):
    def blocks(self) -> Iterator[Block]:
        say, (sample,) = self.say, self.study.samples
        tally = sample.tally
        key = "title_one" if tally.games == 1 else "title"
        yield Line(say(key, book=self.plan.label, games=tally.games, players=len(self.plan.bots)), "title")
        yield from self.conditions()
        if not tally.finished:
            yield Line(say("none_finished"), "warning")
        figures = (each for each in figures_of(sample).values() if not is_idle(each) and each.key != UNFINISHED)
        for group, members in groupby(figures, lambda figure: figure.group):
            yield from self._group(group, list(members))
            if group == "length":
                least, median, most, longest = map(tally.length_at, (0, 0.5, 0.9, 1))
                yield Line(say("spread", least=least, median=median, most=most, longest=longest), "note")
                yield self.histogram()
        yield from self.unfinished()
        yield Line(say("not_people"), "closing")

    def _group(self, group: str, figures: list[Figure]) -> Iterator[Block]:
        say, reach = self.say, reach_of(figures)
        are_rates = all(figure.is_rate for figure in figures)
        if group.startswith("zones."):
            figures = sorted(figures, key=lambda figure: -figure.sums.mean)
        headers = [say("rate" if are_rates else "average"), say("interval"), say("count" if are_rates else "games")]
        yield Chart(self.title(group), headers, [self._row(figure, reach) for figure in figures], reach)
        rivals = [figure for figure in figures if figure.key != ("seats", NOBODY)]
        if (group == "seats" or group.startswith("zones.")) and len(rivals) > 2:
            above, below = (", ".join(map(self.name, side)) for side in standing_out(rivals))
            found = [say(key, names=names) for key, names in (("above", above), ("below", below)) if names]
            yield Line(" ".join([say("luck", count=len(rivals)), *(found or [say("none_clear")])]), "note")

    def _row(self, figure: Figure, reach: float | None) -> Row:
        sums = figure.sums
        count = self.say("out_of", count=sums.count, chances=sums.chances) if figure.is_rate else f"{sums.games:,}"
        cells = [level(figure, sums.mean), self.say.span(figure, figure.interval()), count]
        return Row(self.name(figure), cells, [bar(figure, reach)])
