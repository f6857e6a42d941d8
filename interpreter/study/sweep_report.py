"""The report on a sweep: the value nearest to the aim, a plot, then every figure for each value."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from .blocks import Block, Grid, Line, Plot, Point
from .change_coverage import RuleChange
from .deals import needs_dealing
from .figures import Figure, average_of, figures_of, is_empty
from .intervals import FEWEST_GAMES, Interval, Sums
from .nearest_value import Nearest, Value, nearest_value
from .number_format import level, signed, span, with_margin
from .path_kinds import within
from .study_report import MOST_GAMES_NAMED, Report
from .study_runner import Study
from .sweep_aims import AVERAGE, Aim
from .tallies import AVERAGE_PLAYER

MOST_PLOTS = 8  # of one group


class Sweep(Report):
    def __init__(
        self,
        study: Study,
        path: str,
        values: Sequence[Value],
        aim: Aim | None,
        rule_changes: Sequence[list[RuleChange]],
        language: str,
    ) -> None:
        super().__init__(study, language)
        self.path, self.values, self.aim, self.rule_changes = path, values, aim, rule_changes
        self.results = dict(zip(values, map(figures_of, study.samples), strict=True))
        self.nearest = nearest_value(aim, self.results, study.played) if aim else None
        shown = {key: each for figures in self.results.values() for key, each in figures.items() if not is_empty(each)}
        groups = list(dict.fromkeys(group for group, _ in shown))
        self.figures = sorted(filter(self.shows, shown.values()), key=lambda figure: groups.index(figure.group))

    def blocks(self) -> Iterator[Block]:
        say, study, aim = self.say, self.study, self.aim
        book = " ".join(self.plan.arguments[:-2])  # The last two set the value.
        yield Line(say("sweep.title", book=book, path=self.path, count=len(self.values)), "title")
        yield Line(say("study.games-of-each", games=study.played, players=len(self.plan.bots)))
        yield from self.conditions()
        yield from (Line(warning, "warning") for warning in self.warnings())
        yield from (self.left_out(sample) for sample in study.samples if sample.tally.unfinished)
        yield from self._how_to_weigh_a_card()
        if aim:
            yield Line(say("sweep.aim", aim=self._aim_in_words(aim)), "heading")
            yield from self.verdict()
            yield self._plot(aim, has_target=True)
        leading = self._leading_group()
        for group, members in groupby(self.figures, lambda figure: figure.group):
            figures = list(members)
            yield Grid(self.title(group), list(map(str, self.values)), list(map(self._row, figures)))
            for figure in figures if len(figures) <= MOST_PLOTS else ():
                is_detail = bool(aim) or group != leading or figure.key == AVERAGE_PLAYER
                yield self._plot(Aim(figure, 0))._replace(is_detail=is_detail)
        yield from self.unfinished()
        if self.figures:
            yield Line(say("sweep.key", path=self.path), "closing")
        if not aim and (first := next((each for each in self.figures if each.group == leading), None)):
            yield Line(say("sweep.no-aim", example=self._sample_aim(first)))
        yield Line(say("study.not-people"), "closing")

    def _how_to_weigh_a_card(self) -> Iterator[Line]:
        model = self.study.samples[0].model
        for entry in model.entries.values():
            if within(self.path, entry.path) and needs_dealing(model, entry) and not self.dealt:
                yield Line(self.say("sweep.try-deal", name=self.wording.label(entry.name) or entry.id, id=entry.id))

    def _leading_group(self) -> str:
        groups = [figure.group for figure in self.figures]
        if "dealt" in groups:
            return "dealt"
        return "endings" if groups.count("endings") > 1 else "scores" if self.has_no_winners else "seats"

    def _sample_aim(self, figure: Figure) -> str:
        if figure.group == "dealt":
            return f"{next(filter(None, (each.plan.dealt for each in self.study.samples)))}={AVERAGE}"
        return f"{figure.id}=50%" if figure.is_rate else f"{figure.group}.{figure.id}={figure.sums.mean:.0f}"

    def warnings(self) -> list[str]:
        """A rule that some value keeps from running is no surprise, so only those that none ran are named."""
        samples = self.study.samples
        ran: dict[RuleChange, bool] = {}
        for sample, changes in zip(samples, self.rule_changes, strict=True):
            ran |= {each: ran.get(each, False) or not each.never_met(sample.tally) for each in changes}
        warnings = self.never_ran([each for each in ran if not ran[each]])
        if samples[0].tally.finished >= FEWEST_GAMES and all(
            each.tally.sums == samples[0].tally.sums for each in samples
        ):
            warnings.append(self.say("sweep.no-effect", path=self.path))
        return warnings

    def verdict(self) -> Iterator[Line]:
        say, aim, nearest = self.say, self.aim, self.nearest
        if not aim:
            return
        if not nearest:
            yield Line(say("study.far-too-few", games=FEWEST_GAMES), "strong")
            return
        figure, interval = self._written(aim, nearest.estimate)
        unjudged = [value for value, figures in self.results.items() if aim.games(figures) < FEWEST_GAMES]
        is_a_toss_up = nearest.close and len(nearest.close) + len(unjudged) + 1 == len(self.values)
        id_ = "sweep.nearest-unclear" if nearest.close else "sweep.nearest"
        yield Line(say(id_, path=self.path, value=nearest.value, figure=figure, interval=interval), "strong")
        if nearest.close:
            yield Line(
                say("sweep.all-close") if is_a_toss_up else say("sweep.close", values=_listed(nearest.close)), "item"
            )
            if (games := nearest.games_to_tell) and self.study.played < games <= MOST_GAMES_NAMED:
                yield Line(say("sweep.to-tell", games=games), "item")
        elif len(unjudged) + 1 < len(self.values):
            yield Line(say("sweep.clear"), "item")
        if aim.rival == AVERAGE:
            figures = self.results[nearest.value]
            own, average = figures[aim.figure.key], average_of(aim.figure.group, figures)
            yield Line(say("sweep.against-average", own=level(own, own.sums.mean), average=level(own, average)), "item")
        yield from (Line(sentence, "item") for sentence in self._whereabouts(nearest))
        if unjudged:
            yield Line(say("sweep.unjudged", values=_listed(unjudged), games=FEWEST_GAMES), "item")

    def _whereabouts(self, nearest: Nearest) -> Iterator[str]:
        if nearest.outside:
            yield self.say(f"sweep.outside.{nearest.outside}")
        else:
            yield self.say("sweep.meets" if nearest.meets else "sweep.misses")
        if nearest.beyond:
            yield self.say(f"sweep.beyond.{nearest.beyond}", value=nearest.value)
        if nearest.between:
            low, high = nearest.between
            yield self.say("sweep.between" if high - low > 1 else "sweep.between-neighbours", low=low, high=high)

    def _subject(self, aim: Aim) -> str:
        name = self.full_name(aim.figure)
        return self.say("sweep.lead", name=name, other=self._rival(aim)) if aim.rival else name

    def _rival(self, aim: Aim) -> str:
        return self.full_name(aim.rival) if isinstance(aim.rival, Figure) else self.say("sweep.the-average")

    def _aim_in_words(self, aim: Aim) -> str:
        target = f"{100 * aim.target:g}%" if aim.figure.is_rate else f"{aim.target:,.10g}"
        return f"{self.full_name(aim.figure)} = {self._rival(aim) if aim.rival else target}"

    def _writer(self, aim: Aim) -> tuple[Figure, Callable[[Figure, float, int], str]]:
        """All the values' games decide how many decimal places there are."""
        sums = (figures[aim.figure.key].sums for figures in self.results.values() if aim.figure.key in figures)
        return replace(aim.figure, sums=sum(sums, Sums())), signed if aim.rival else level

    def _written(self, aim: Aim, estimate: Interval) -> tuple[str, str]:
        figure, written = self._writer(aim)
        value = written(figure, estimate.value, 0)
        value = self.say("study.points", number=value) if aim.rival and figure.is_rate else value
        varied = estimate.low < estimate.high
        return value, span(figure, estimate, written, self.language) if varied else self.say("study.never-varied")

    def _plot(self, aim: Aim, has_target: bool = False) -> Plot:
        points = []
        for value, figures in self.results.items():
            estimate = aim.estimate(figures)
            is_nearest = has_target and self.nearest is not None and value == self.nearest.value
            points.append(
                Point(str(value), estimate, self._written(aim, estimate) if estimate else ("", ""), is_nearest)
            )
        scale, unit = (100, "" if aim.rival else "%") if aim.figure.is_rate else (1, "")
        return Plot(self._subject(aim), self.path, points, scale, unit, aim.target if has_target else None)

    def _row(self, figure: Figure) -> tuple[str, list[str]]:
        found = (figures.get(figure.key) for figures in self.results.values())
        return self.name(figure), [with_margin(each) if each else "" for each in found]


def _listed(values: Sequence[Value]) -> str:
    return ", ".join(map(str, values))
