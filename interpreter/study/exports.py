"""A study as data: JSON for scripts, and a row a game for spreadsheets."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Any

from ..messages import ENGLISH, harmless
from ..messages.catalogue import in_language
from ..runtime import Wording
from .action_uses import usages
from .batches import identity_zones
from .change_coverage import RuleChange
from .comparison_report import Comparison
from .figures import figures_of
from .intervals import Interval, Sums, rate
from .nearest_value import Value
from .significance import Contrast, Unmatched
from .study_runner import Sample, Study
from .sweep_report import Sweep
from .tallies import GameRecord

MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
NOT_PLAIN_TEXT = re.compile(rf"\s*([=+\-@＝＋－＠'#\d.$(]|(true|false|({MONTHS})[a-z]*\W?\d+)\s*$)", re.IGNORECASE)


def _sample_data(sample: Sample, language: str) -> dict[str, Any]:
    plan, tally, figures = sample.plan, sample.tally, figures_of(sample)
    counts = {key: figure.sums.count for key, figure in figures.items()}
    groups: dict[str, dict[str, Any]] = {}
    for figure in figures.values():
        groups.setdefault(figure.group, {})[figure.id] = _figure_data(figure.sums, figure.interval())
    return {
        "book": plan.label,
        "players": len(plan.bots),
        "bots": plan.seats,
        "seed": plan.seed,
        "deal": plan.dealt,
        "games": tally.games,
        "unfinished": tally.unfinished,
        "endings": {id_: counts.get(("endings", id_), 0) for id_ in sample.model.endings},
        "wins": {seat: counts.get(("seats", seat), 0) for seat in plan.seats},
        "figures": groups,
        "faults": tally.faults,
        "max_moves": plan.move_limit,
        "unfinished_games": [
            {"game": game.number, "moves": game.moves, "fault": in_language(game.fault, language) or None}
            | {"replay": plan.replay_command(game.number)}
            for game in tally.first_unfinished
        ],
    }


def simulation_data(
    study: Study, language: str = ENGLISH, rule_changes: Sequence[RuleChange] = (), index: int = 0
) -> dict[str, Any]:
    sample = study.samples[index]
    missed = [change.path for change in rule_changes if change.never_met(sample.tally)]
    return _sample_data(sample, language) | {"interrupted": study.is_cut_short, "never_ran": missed}


def sweep_data(sweep: Sweep, leaks: dict[str, Any]) -> dict[str, Any]:
    study, changes = sweep.study, enumerate(sweep.rule_changes)
    return {
        "path": sweep.path,
        "values": sweep.values,
        "aim": _aim_data(sweep),
        "verdict": [line.text for line in sweep.verdict()],
        "warnings": sweep.warnings(),
        "games": study.played,
        "interrupted": study.is_cut_short,
        "bots": sweep.plan.seats,
        "seed": sweep.plan.seed,
        "results": [simulation_data(study, sweep.language, each, index) | leaks for index, each in changes],
    }


def _aim_data(sweep: Sweep) -> dict[str, Any] | None:
    if not (aim := sweep.aim):
        return None
    estimates, nearest = map(aim.estimate, sweep.results.values()), sweep.nearest
    return {
        "figure": ".".join(aim.figure.key),
        "target": ".".join(aim.rival.key) if aim.rival else aim.target,
        "estimates": [each and each._asdict() for each in estimates],
        "nearest": nearest and nearest.value,
    } | {key: nearest and getattr(nearest, key) for key in ("close", "games_to_tell", "meets", "outside", "between")}


def comparison_data(comparison: Comparison) -> dict[str, Any]:
    study, tally = comparison.study, comparison.second.tally
    figures = [_contrast_data(contrast) for contrast in comparison.contrasts]
    return {
        "verdict": [line.text for line in comparison.verdict()],
        "changes": [figure for figure in figures if figure["changed"]],
        "outliers": [_outlier_data(each) for each in comparison.unmatched if each.stands_out],
        "warnings": comparison.warnings(),
        "games": study.played,
        "interrupted": study.is_cut_short,
        "bots": comparison.plan.seats,
        "seed": comparison.plan.seed,
        "figures": figures,
        "differences": [
            {"path": change.path, "kind": change.kind, "how": change.how, "never_ran": change.never_met(tally)}
            | {"counts": {path: count._asdict() for path, count in change.counts(tally).items()}}
            for change in comparison.rule_changes
        ],
        "uses": _uses_data(comparison.second),
        "a": _sample_data(comparison.first, comparison.language),
        "b": _sample_data(comparison.second, comparison.language),
    }


def _uses_data(sample: Sample) -> dict[str, Any]:
    actions: dict[str, Any] = {}
    for action, parties in usages(sample).items():
        groups = actions[action.path] = {}
        for (group, id_), usage in parties.items():
            rates = {key: _figure_data(sums, rate(sums)) if sums.games else None for key, sums in vars(usage).items()}
            groups.setdefault(group, {})[id_] = rates
    return actions


def _figure_data(sums: Sums, interval: Interval | None) -> dict[str, Any]:
    counts = {"count": sums.count, "of": sums.chances, "games": sums.games}
    return {"value": sums.mean, "low": interval and interval.low, "high": interval and interval.high} | counts


def _contrast_data(contrast: Contrast) -> dict[str, Any]:
    gap = contrast.gap
    return {
        "group": contrast.figure.group,
        "id": contrast.figure.id,
        "a": contrast.before and contrast.before.sums.mean,
        "b": contrast.after and contrast.after.sums.mean,
        "change": gap and gap.value,
        "low": gap and gap.low,
        "high": gap and gap.high,
        "changed": contrast.is_change,
        "games_to_tell": contrast.games_to_tell,
    }


def _outlier_data(outlier: Unmatched) -> dict[str, Any]:
    figure = outlier.figure
    named = {"group": figure.group, "id": figure.id, "only_in": "b" if outlier.is_new else "a"}
    return named | outlier.interval._asdict() | {"average": outlier.average}


class Sheet:
    """CSV, a piece at a time. Its columns serve all the samples. Only the rulebook's own names are translated."""

    def __init__(self, samples: Sequence[Sample], language: str, values: Sequence[Value] = ()) -> None:
        """A sweep has `values`, one for each sample."""
        self._values = [{"value": each if isinstance(each, int) else _as_text(each)} for each in values]
        self._samples, self._wording = samples, Wording(samples[0].model, language)
        zones = dict.fromkeys(zone.id for sample in samples for zone in identity_zones(sample.model))
        self._columns = [
            *(["value"] if values else []),
            *("book", "game", "seed", "ending", "winners", "moves"),
            *(f"{seat}_{key}" for seat in samples[0].plan.seats for key in ("bot", "won", "score")),
            *(f"{seat}.{zone}" for zone in zones for seat in samples[0].plan.seats),
            *dict.fromkeys(f"measures.{id_}" for sample in samples for id_ in sample.model.measures),
            *("unfinished", "replay"),
        ]

    def header(self) -> str:
        return self._written([dict(zip(self._columns, self._columns, strict=True))])

    def rows(self, games: Iterable[Sequence[GameRecord]]) -> str:
        values = self._values or [{}] * len(self._samples)
        played = (each for by_sample in games for each in zip(self._samples, by_sample, values, strict=True))
        return self._written(self._row(sample, game) | value for sample, game, value in played)

    def _written(self, rows: Iterable[dict[str, object]]) -> str:
        text = io.StringIO()
        csv.DictWriter(text, self._columns).writerows(rows)
        return text.getvalue()

    def _row(self, sample: Sample, game: GameRecord) -> dict[str, object]:
        plan, model, outcome = sample.plan, sample.model, game.outcome
        row: dict[str, object] = {f"{seat}_bot": bot for seat, bot in plan.seats.items()}
        row |= {"book": _as_text(plan.label), "game": game.number, "seed": plan.game_seed(game.number, game.redeals)}
        row["moves"] = game.moves
        if outcome is None:
            why = _as_text(str(game.fault) or "move limit")
            return row | {"unfinished": why, "replay": plan.replay_command(game.number)}
        row |= {"ending": _as_text(outcome.ending), "winners": " ".join(outcome.winners)}
        for seat, score in outcome.scores.items():
            row |= {f"{seat}_won": int(seat in outcome.winners), f"{seat}_score": score}
        for zone, entries in zip(identity_zones(model), game.identities, strict=True):
            for seat, entry in zip(plan.seats, entries, strict=True):
                row[f"{seat}.{zone.id}"] = entry and _as_text(self._wording.label(model.entries[entry].name) or entry)
        return row | {f"measures.{id_}": value for id_, value in zip(model.measures, game.measures, strict=True)}


def _as_text(words: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a name as a formula, a number, a date or a truth value."""
    words = harmless(words)
    return f"'{words}" if NOT_PLAIN_TEXT.match(words) else words
