"""The report on two rulebooks: the verdict first, then what ran, then every figure."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from .action_uses import usage_blocks
from .blocks import Block, Chart, Line, Listing, Row
from .change_coverage import RuleChange
from .figures import Figure, declares
from .intervals import FEWEST_GAMES, Interval
from .number_format import level, percent, signed, span
from .significance import Contrast, Unmatched, contrasts
from .study_report import MOST_GAMES_NAMED, Report, axis_end_for, bar
from .study_runner import Study
from .tallies import HOLDERS

SMALL_CHANGE = 0.02


def _distance(interval: Interval, value: float) -> float:
    return min(abs(interval.low - value), abs(interval.high - value))


class Comparison(Report):
    def __init__(self, study: Study, rule_changes: list[RuleChange], language: str) -> None:
        super().__init__(study, language)
        self.rule_changes = rule_changes
        self.first, self.second = study.samples
        self.contrasts, self.unmatched = contrasts(self.first, self.second)
        self.tested = [contrast for contrast in self.contrasts if contrast.gap]

    def blocks(self) -> Iterator[Block]:
        say = self.say
        yield Line(say("study.comparison-title"), "title")
        yield Line(f"A: {self.first.plan.label}")
        yield Line(f"B: {self.second.plan.label}")
        yield Line(say("study.verdict"), "heading")
        yield from self.verdict()
        yield from (Line(warning, "warning") for warning in self.warnings())
        yield from (self.left_out(sample) for sample in self.study.samples if sample.tally.unfinished)
        yield Line(say("study.games-of-each", games=self.study.played, players=len(self.plan.bots)), "closing")
        yield from self.conditions()
        if self.rule_changes and self.study.played:
            labels = {f"{each.path} ({say(f'study.kind.{each.kind}')})": each for each in self.rule_changes}
            yield Listing(say("study.what-ran"), [(label, self._runs(each)) for label, each in labels.items()])
        yield from usage_blocks(self, self.second)
        shown = (contrast for contrast in self.contrasts if self.shows(contrast.figure))
        for group, members in groupby(shown, lambda contrast: contrast.figure.group):
            yield self._chart(group, list(members))
            if group == "length":
                yield self.histogram()
        yield from self.unfinished()
        if self.tested:
            alone = [each for each in self.unmatched if each.figure.sums.games >= FEWEST_GAMES]
            yield Line(say("study.allowance", count=len(self.tested) + len(alone)), "closing")
        yield Line(say("study.not-people"), "closing")

    def verdict(self) -> Iterator[Line]:
        say = self.say
        changes = self._changes()
        if changes:
            yield Line(say("study.changed"), "strong")
            yield from (Line(sentence, "item") for sentence in changes)
            if not all(contrast.is_change for contrast in self.tested):
                yield Line(say("study.the-rest"))
        elif self.tested:
            yield Line(say("study.too-few"), "strong")
        else:
            yield Line(say("study.far-too-few", games=FEWEST_GAMES), "strong")
        unclear = [
            each for each in self.unmatched if each.is_new and not each.stands_out and self._is_news(each.figure)
        ]
        new = (each for each in unclear if not declares(self.first, each.figure.key))
        for average, members in groupby(new, lambda each: percent(each.average)):
            rates = (f"{self.name(each.figure)} {percent(each.interval.value)}" for each in members)
            yield Line(say("study.new-unclear", names=", ".join(rates), average=average))
        was_met = not all(change.never_met(self.second.tally) for change in self.rule_changes)
        if not self.rule_changes:
            yield Line(say("study.same-rules"))
        elif was_met and not changes and (open_questions := [each for each in self.tested if each.games_to_tell]):
            # Whatever leads a long list leads it by luck, so the hint comes from how games end, if it can.
            nearest = min(open_questions, key=lambda each: (each.figure.group != "endings", each.games_to_tell))
            yield Line(self._sentence("study.nearest", nearest))
        endings = [each for each in self.tested if each.figure.group == "endings"]
        needed = max((each.games_to_show(SMALL_CHANGE) for each in endings if not each.is_change), default=0)
        if len(endings) > 1 and needed > self.study.played:
            size = say("study.points", number=round(100 * SMALL_CHANGE))
            yield Line(say("study.resolution", size=size, games=needed))

    def _is_news(self, figure: Figure) -> bool:
        """Whoever is dealt a character has a row in the characters' table too, and the verdict names only that."""
        dealt = {sample.plan.dealt for sample in self.study.samples}
        rows = (each.figure for each in self.contrasts if each.figure.group.startswith("zones."))
        return self.shows(figure) and not (figure.key == HOLDERS and any(row.id in dealt for row in rows))

    def _changes(self) -> list[str]:
        """Rates first, led by the one that surely moved furthest. Averages are in units of their own."""
        outliers = (each for each in self.unmatched if each.stands_out and self._is_news(each.figure))
        found = [(_distance(each.interval, each.average), self._outlier(each)) for each in outliers]
        for each in self.tested:
            if each.gap and each.is_change and self._is_news(each.figure):
                size = _distance(each.gap, 0) if each.figure.is_rate else 0
                found.append((size, self._sentence("study.a-change", each)))
        return [sentence for _, sentence in sorted(found, key=lambda each: -each[0])]

    def _outlier(self, outlier: Unmatched) -> str:
        return self.say(
            "study.new-outlier" if outlier.is_new else "study.gone-outlier",
            name=self.name(outlier.figure),
            rate=percent(outlier.interval.value),
            interval=span(outlier.figure, outlier.interval, level, self.language),
            average=percent(outlier.average),
        )

    def warnings(self) -> list[str]:
        missed = (change for change in self.rule_changes if change.never_met(self.second.tally))
        return [self.say(f"study.never.{change.how}", path=change.path) for change in missed]

    def _sentence(self, id_: str, contrast: Contrast) -> str:
        assert contrast.before and contrast.after and contrast.gap
        figure, gap = contrast.figure, signed(contrast.figure, contrast.gap.value)
        return self.say(
            id_,
            name=self.full_name(figure),
            before=level(figure, contrast.before.sums.mean),
            after=level(figure, contrast.after.sums.mean),
            gap=self.say("study.points", number=gap) if figure.is_rate else gap,
            interval=span(figure, contrast.gap, signed, self.language),
            games=contrast.games_to_tell,
        )

    def _runs(self, change: RuleChange) -> list[str]:
        tally = self.second.tally
        if change.how in ("for_others", "advice", "uncounted"):
            return [] if change.kind == "removed" else [self.say(f"study.runs.{change.how}")]
        # A value's result is often remembered, so how many times it was worked out would say nothing.
        values = {value.path for value in self.second.model.values.values()}
        return [
            self.say(
                f"study.runs.{change.how}-value" if path in values else f"study.runs.{change.how}",
                path=path,
                times=times,
                share=percent(games / tally.games),
            )
            if times or change.how != "read"
            else self.say("study.runs.not-read", path=path)
            for path, (times, games) in change.counts(tally).items()
        ] or [self.say("study.runs.unread")]

    def _chart(self, group: str, members: list[Contrast]) -> Chart:
        axis_end = axis_end_for(side for contrast in members for side in (contrast.before, contrast.after))
        headers = ["A", "B", self.say("study.change"), self.say("study.change-interval"), self.say("study.to-tell")]
        return Chart(self.title(group), headers, [self._row(contrast, axis_end) for contrast in members], axis_end)

    def _row(self, contrast: Contrast, axis_end: float | None) -> Row:
        figure, gap, sides = contrast.figure, contrast.gap, (contrast.before, contrast.after)
        cells = [level(side, side.sums.mean) if side else "" for side in sides]
        cells += [signed(figure, gap.value), span(figure, gap, signed, self.language)] if gap else ["", ""]
        bars = [bar(side, axis_end) for side in sides]
        return Row(self.name(figure), [*cells, self._status(contrast)], bars, contrast.is_change)

    def _status(self, contrast: Contrast) -> str:
        if not contrast.before or not contrast.after:
            side, other = ("B", self.first) if contrast.after else ("A", self.second)
            id_ = "study.too-few-games" if declares(other, contrast.figure.key) else "study.only-in"
            return self.say(id_, side=side)
        if not contrast.gap and min(contrast.before.sums.games, contrast.after.sums.games) >= FEWEST_GAMES:
            return "" if contrast.before.is_rate != contrast.after.is_rate else self.say("study.never-varied")
        if contrast.is_change or not contrast.gap:
            return self.say("study.is-change" if contrast.is_change else "study.too-few-games")
        games = contrast.games_to_tell
        if games is None:
            return ""
        return f"{games:,}" if games <= MOST_GAMES_NAMED else f">{MOST_GAMES_NAMED:,}"
