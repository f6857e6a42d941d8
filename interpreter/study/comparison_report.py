"""The report on two rulebooks: the verdict first, then what ran, then every figure."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from .blocks import Block, Chart, Line, Listing, Row
from .change_coverage import Probe
from .figures import Figure, declares
from .intervals import FEWEST_GAMES, Interval
from .phrases import level, percent, signed
from .runner import Study
from .significance import Contrast, Unmatched, contrasts
from .study_report import Report, bar, reach_of
from .tallies import NOBODY

SMALL_CHANGE = 0.02
MOST_GAMES_NAMED = 1_000_000


def _least(interval: Interval, value: float) -> float:
    return min(abs(interval.low - value), abs(interval.high - value))


class Comparison(Report):
    def __init__(self, study: Study, probes: list[Probe], language: str) -> None:
        super().__init__(study, language)
        self.probes = probes
        self.first, self.second = study.samples
        self.contrasts, self.unmatched = contrasts(self.first, self.second)
        self.tested = [contrast for contrast in self.contrasts if contrast.gap]

    def blocks(self) -> Iterator[Block]:
        say = self.say
        yield Line(say("title_pair"), "title")
        yield Line(f"A: {self.first.plan.label}")
        yield Line(f"B: {self.second.plan.label}")
        yield Line(say("verdict"), "heading")
        yield from self.verdict()
        yield from (Line(warning, "warning") for warning in self.warnings())
        yield from (self.left_out(sample) for sample in self.study.samples if sample.tally.unfinished)
        yield Line(say("each", games=self.study.played, players=len(self.plan.bots)), "closing")
        yield from self.conditions()
        if self.probes and self.study.played:
            items = [(f"{probe.path} ({say(f'kind_{probe.kind}')})", self._runs(probe)) for probe in self.probes]
            yield Listing(say("what_ran"), items)
        for group, members in groupby(self.contrasts, lambda contrast: contrast.figure.group):
            yield self._chart(group, list(members))
            if group == "length":
                yield self.histogram()
        yield from self.unfinished()
        if self.tested:
            alone = [each for each in self.unmatched if each.figure.sums.games >= FEWEST_GAMES]
            yield Line(say("allowance", count=len(self.tested) + len(alone)), "closing")
        yield Line(say("not_people"), "closing")

    def verdict(self) -> Iterator[Line]:
        say = self.say
        changes = self._changes()
        if changes:
            yield Line(say("changed"), "strong")
            yield from (Line(sentence, "item") for sentence in changes)
            if not all(contrast.is_change for contrast in self.tested):
                yield Line(say("the_rest"))
        elif self.tested:
            yield Line(say("too_few"), "strong")
        else:
            yield Line(say("far_too_few", games=FEWEST_GAMES), "strong")
        unclear = [each.figure for each in self.unmatched if each.is_new and not each.stands_out]
        if new := [figure for figure in unclear if not declares(self.first, figure.key)]:
            rates = (f"{self.name(figure)} {percent(figure.sums.mean)}" for figure in new)
            yield Line(say("new_unclear", names=", ".join(rates)))
        was_met = not all(probe.never_met(self.second.tally) for probe in self.probes)
        if not self.probes:
            yield Line(say("same_rules"))
        elif was_met and not changes and (open_questions := [each for each in self.tested if each.games_to_tell]):
            # Whatever leads a long list leads it by luck, so the hint comes from how games end, if it can.
            nearest = min(open_questions, key=lambda each: (each.figure.group != "endings", each.games_to_tell))
            yield Line(self._sentence("nearest", nearest))
        endings = [each for each in self.tested if each.figure.group == "endings" and not each.is_change]
        if (needed := max((each.games_to_show(SMALL_CHANGE) for each in endings), default=0)) > self.study.played:
            yield Line(say("resolution", size=say("points", number=round(100 * SMALL_CHANGE)), games=needed))

    def _changes(self) -> list[str]:
        """Rates first, led by the one that surely moved furthest. Averages are in units of their own."""
        found = [
            (_least(each.interval, each.average), self._outlier(each)) for each in self.unmatched if each.stands_out
        ]
        for each in self.tested:
            if each.gap and each.is_change:
                found.append((_least(each.gap, 0) if each.figure.is_rate else 0, self._sentence("a_change", each)))
        return [sentence for _, sentence in sorted(found, key=lambda each: -each[0])]

    def _outlier(self, outlier: Unmatched) -> str:
        return self.say(
            "new_outlier" if outlier.is_new else "gone_outlier",
            name=self.name(outlier.figure),
            rate=percent(outlier.interval.value),
            interval=self.say.span(outlier.figure, outlier.interval),
            average=percent(outlier.average),
        )

    def warnings(self) -> list[str]:
        missed = (probe for probe in self.probes if probe.never_met(self.second.tally))
        return [self.say(f"never_{probe.how}", path=probe.path) for probe in missed]

    def _full_name(self, figure: Figure) -> str:
        if figure.group == "scores":
            return self.say("score_of", name=self.name(figure))
        is_a_winner = figure.group.startswith("zones.") or (figure.group == "seats" and figure.id != NOBODY)
        return self.say("wins", name=self.name(figure)) if is_a_winner else self.name(figure)

    def _sentence(self, key: str, contrast: Contrast) -> str:
        assert contrast.before and contrast.after and contrast.gap
        figure = contrast.figure
        return self.say(
            key,
            name=self._full_name(figure),
            before=level(figure, contrast.before.sums.mean),
            after=level(figure, contrast.after.sums.mean),
            gap=self.say.gap(figure, contrast.gap.value),
            interval=self.say.gap_span(figure, contrast.gap),
            games=contrast.games_to_tell,
        )

    def _runs(self, probe: Probe) -> list[str]:
        tally = self.second.tally
        if probe.how in ("for_others", "advice", "uncounted"):
            return [] if probe.kind == "removed" else [self.say(probe.how)]
        # A value's result is often remembered, so how many times it was worked out would say nothing.
        values = {value.path for value in self.second.model.values.values()}
        return [
            self.say(
                f"{probe.how}_value" if path in values else probe.how,
                path=path,
                times=times,
                share=percent(games / tally.games),
            )
            if times or probe.how != "read"
            else self.say("not_read", path=path)
            for path, (times, games) in probe.counts(tally).items()
        ] or [self.say("unread")]

    def _chart(self, group: str, members: list[Contrast]) -> Chart:
        reach = reach_of(side for contrast in members for side in (contrast.before, contrast.after))
        headers = ["A", "B", self.say("change"), self.say("change_interval"), self.say("to_tell")]
        return Chart(self.title(group), headers, [self._row(contrast, reach) for contrast in members], reach)

    def _row(self, contrast: Contrast, reach: float | None) -> Row:
        figure, gap, sides = contrast.figure, contrast.gap, (contrast.before, contrast.after)
        cells = [level(side, side.sums.mean) if side else "" for side in sides]
        cells += [signed(figure, gap.value), self.say.gap_span(figure, gap)] if gap else ["", ""]
        bars = [bar(side, reach) for side in sides]
        return Row(self.name(figure), [*cells, self._standing(contrast)], bars, contrast.is_change)

    def _standing(self, contrast: Contrast) -> str:
        if not contrast.before or not contrast.after:
            is_absent = not declares(self.first if contrast.after else self.second, contrast.figure.key)
            return self.say("only_in", side="B" if contrast.after else "A") if is_absent else self.say("thin")
        if not contrast.gap and min(contrast.before.sums.games, contrast.after.sums.games) >= FEWEST_GAMES:
            return "" if contrast.before.is_rate != contrast.after.is_rate else self.say("never_varied")
        if contrast.is_change or not contrast.gap:
            return self.say("is_change" if contrast.is_change else "thin")
        games = contrast.games_to_tell
        if games is None:
            return ""
        return f"{games:,}" if games <= MOST_GAMES_NAMED else f">{MOST_GAMES_NAMED:,}"
