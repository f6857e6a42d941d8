"""The report on one rulebook: every figure, and which of them stand out."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from .blocks import Block, Chart, Line, Row
from .change_coverage import RuleChange
from .figures import Figure, average_of, figures_of, is_empty, standing_out
from .number_format import level, percent, span
from .study_report import Report, axis_end_for, bar
from .study_runner import Study
from .tallies import AVERAGE_PLAYER, NOBODY, UNFINISHED


class Simulation(Report):
    def __init__(self, study: Study, rule_changes: list[RuleChange], language: str) -> None:
        super().__init__(study, language)
        self.missed = [change for change in rule_changes if change.never_met(study.samples[0].tally)]

    def blocks(self) -> Iterator[Block]:
        say, (sample,) = self.say, self.study.samples
        tally = sample.tally
        yield Line(say("study.title", book=self.plan.label, count=tally.games, players=self.plan.players), "title")
        yield from self.conditions()
        yield from (Line(warning, "warning") for warning in self.never_ran(self.missed))
        if not tally.finished:
            yield Line(say("study.none-finished"), "warning")
        figures = (each for each in figures_of(sample).values() if not is_empty(each) and each.key != UNFINISHED)
        for group, members in groupby(filter(self.shows, figures), lambda figure: figure.group):
            yield from self._group(group, list(members))
            if group == "length":
                least, median, most, longest = map(tally.length_at, (0, 0.5, 0.9, 1))
                yield Line(say("study.spread", least=least, median=median, most=most, longest=longest), "note")
                yield self.histogram()
        yield from self.unfinished()
        yield Line(say("study.not-people"), "closing")

    def _group(self, group: str, figures: list[Figure]) -> Iterator[Block]:
        say, axis_end = self.say, axis_end_for(figures)
        are_rates = all(figure.is_rate for figure in figures)
        if group.startswith("zones."):
            figures = sorted(figures, key=lambda figure: -figure.sums.mean)
        value, size = ("study.rate", "study.count") if are_rates else ("study.average", "study.games")
        headers = [say(value), say("study.interval"), say(size)]
        yield Chart(self.title(group), headers, [self._row(figure, axis_end) for figure in figures], axis_end)
        contenders = [
            each for each in figures if each.counts_wins and each.key not in (("seats", NOBODY), AVERAGE_PLAYER)
        ]
        if group == "dealt" or len(contenders) > 2:
            average = average_of(group, {each.key: each for each in figures})
            above, below = (", ".join(map(self.name, side)) for side in standing_out(contenders, average))
            found = [say(id_, names=names) for id_, names in (("study.above", above), ("study.below", below)) if names]
            luck = say("study.luck", count=len(contenders), average=percent(average))
            sentences = [
                say("study.dealt-by-chance") if group == "dealt" else luck,
                *(found or [say("study.none-clear")]),
            ]
            yield Line(" ".join(sentences), "note")

    def _row(self, figure: Figure, axis_end: float | None) -> Row:
        say, sums = self.say, figure.sums
        count = say("study.out-of", count=sums.count, chances=sums.chances) if figure.is_rate else f"{sums.games:,}"
        if interval := figure.interval():
            spread = span(figure, interval, level, self.language)
        else:
            spread = say("study.never-varied") if sums.games > 1 else ""
        return Row(self.name(figure), [level(figure, sums.mean), spread, count], [bar(figure, axis_end)])
