"""The parts that every report on a study has."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from math import ceil

from ..language.model import Model
from ..language.types import NOTHING
from ..messages import Message, joined, say
from ..runtime import Wording
from .blocks import Histogram, Line
from .change_coverage import RuleChange
from .figures import Figure, is_played_for_score
from .intervals import Interval
from .study_runner import Sample, Study
from .tallies import AVERAGE_PLAYER, HOLDERS, MOVES, NOBODY, UNFINISHED, GameRecord

UNFINISHED_SHOWN = 5
HISTOGRAM_BARS = 30
MOST_GAMES_NAMED = 1_000_000
MOST_WARNINGS, MOST_NAMED = 3, 10  # of rules that never ran: with a line each, and in one line
OWN_NAMES = {MOVES: "study.moves", UNFINISHED: "study.group.unfinished", ("seats", NOBODY): "study.nobody"}
OWN_NAMES |= {AVERAGE_PLAYER: "study.average-player"}
SAMPLE_RATING = 50


class Report:
    def __init__(self, study: Study, language: str) -> None:
        self.study, self.language, self.say = study, language, partial(say, language)
        self.plan = study.samples[0].plan
        self.wording = Wording(study.samples[0].model, language)
        self.has_no_winners = all(map(is_played_for_score, study.samples))
        self.dealt = next((self._dealt_name(each.model, id_) for each in study.samples if (id_ := each.plan.dealt)), "")

    def _dealt_name(self, model: Model, id_: str) -> str:
        wording, entry = Wording(model, self.language), model.entries.get(id_)
        return (wording.label(entry.name) if entry else wording.thing(model.thing_numbers[id_])) or id_

    def shows(self, figure: Figure) -> bool:
        return not (self.has_no_winners and figure.counts_wins)

    def name(self, figure: Figure) -> str:
        if figure.key == HOLDERS:
            return self.say("study.holders", name=self.dealt)
        if figure.name:
            return self.wording.label(figure.name) or self.wording.name(figure.id)
        if figure.key in OWN_NAMES:
            return self.say(OWN_NAMES[figure.key])
        return f"{figure.id} ({self.plan.seats[figure.id]})" if len(set(self.plan.bots)) > 1 else figure.id

    def full_name(self, figure: Figure) -> str:
        """As it stands outside its table."""
        if figure.group == "scores":
            return self.say("study.score-of", name=self.name(figure))
        if figure.key == HOLDERS:
            return self.say("study.wins-of-holders", name=self.dealt)
        is_a_winner = figure.counts_wins and figure.key not in OWN_NAMES
        return self.say("study.wins", name=self.name(figure)) if is_a_winner else self.name(figure)

    def title(self, group: str) -> str:
        if not group.startswith("zones."):
            return self.say(f"study.group.{group}")
        zones = {id_: zone for sample in self.study.samples for id_, zone in sample.model.zones.items()}
        return self.say("study.group.zone", zone=self.wording.label(zones[group.removeprefix("zones.")].name).lower())

    def conditions(self) -> Iterator[Line]:
        say, plan = self.say, self.plan
        by_seat = ", ".join(f"{seat} {bot}" for seat, bot in plan.seats.items())
        bots = by_seat if len(set(plan.bots)) > 1 else say("study.every-seat", bot=plan.bots[0])
        yield Line(say("study.bots", bots=bots, seed=plan.seed))
        if self.dealt:
            yield Line(say("study.dealt", name=self.dealt))
            lacking = (each.plan for each in self.study.samples if not each.plan.dealt)
            yield from (Line(say("study.dealt-not-in", book=each.label)) for each in lacking)
        if self.study.is_cut_short:
            yield Line(say("study.cut-short", games=self.study.played, wanted=self.study.wanted), "warning")
        if "advised" in plan.bots:
            yield from self._missing_advice()
        if self.has_no_winners:
            yield Line(say("study.no-winners"), "note")

    def _missing_advice(self) -> Iterator[Line]:
        book = self.study.samples[-1].simulator.book
        model, document = book.model, book.document
        asked = (each for each in model.questions.values() if each.choice != NOTHING)
        unrated = [(each.window.id, each.id) for each in model.actions if not each.is_rated]
        paths = [*unrated, *((each.id,) for each in asked if not each.is_rated)]
        if not paths:
            return
        if model.has_advice or model.standing:
            names = joined(dict.fromkeys(f"`{path[-1]}`" for path in paths))
            yield Line(self.say("study.tried", names=names), "note")
        else:
            yield Line(self.say("study.no-advice"), "note")
        keys = ("advice", "rate", *paths[0])
        if document.root.place.source.shipped or not all(each.is_setting for each in document.variants):
            yield Line(self.say("study.rate-in-variant", line=f"{'.'.join(keys)}: {SAMPLE_RATING}"), "note")
        else:
            line = f"{': {'.join(keys)}: {SAMPLE_RATING}" + "}" * (len(keys) - 1)
            yield Line(self.say("study.rate-in-game", line=line), "note")

    def never_ran(self, missed: list[RuleChange]) -> list[str]:
        scripts = [change.path for change in missed if change.how == "ran"]
        named = ", ".join(scripts[:MOST_NAMED] + ["..."] * (len(scripts) > MOST_NAMED))
        are_many = len(scripts) > MOST_WARNINGS
        warnings = [
            self.say(f"study.never.{it.how}", path=it.path) for it in missed if not (are_many and it.how == "ran")
        ]
        return warnings + [self.say("study.never.many", paths=named, number=len(scripts))] * are_many

    def unfinished(self) -> Iterator[Line]:
        samples = [sample for sample in self.study.samples if sample.tally.unfinished]
        if samples:
            yield Line(self.say("study.group.unfinished"), "heading")
        for sample in samples:
            tally = sample.tally
            yield self.left_out(sample)
            for game in tally.first_unfinished[:UNFINISHED_SHOWN]:
                yield Line(why_unfinished(game).render(self.language))
                yield Line(sample.plan.replay_command(game.number), "command")
            if tally.unfinished > UNFINISHED_SHOWN:
                yield Line(self.say("study.more-unfinished", count=tally.unfinished - UNFINISHED_SHOWN))

    def left_out(self, sample: Sample) -> Line:
        tally = sample.tally
        text = self.say("study.left-out", book=sample.plan.label, count=tally.unfinished, games=tally.games)
        return Line(text, "warning")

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
        return Histogram(self.say("study.lengths"), start, width, shares)


def why_unfinished(game: GameRecord) -> Message:
    if game.fault:
        return Message("study.at-fault", number=game.number, moves=game.moves, fault=game.fault)
    return Message("study.at-limit", number=game.number, moves=game.moves)


def axis_end_for(figures: Iterable[Figure | None]) -> float | None:
    """Where a chart's axis ends. Averages are of unlike things, and have no bars."""
    highs = [interval.high for each in figures if each and each.is_rate and (interval := each.interval())]
    return ceil(max(highs) * 5) / 5 if highs else None


def bar(figure: Figure | None, axis_end: float | None) -> Interval | None:
    interval = figure.interval() if figure and figure.is_rate else None
    return Interval(*(part / axis_end for part in interval)) if interval and axis_end else None
