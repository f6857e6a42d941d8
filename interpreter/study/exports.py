"""A study as JSON, for scripts."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..messages import ENGLISH
from ..messages.catalogue import in_language
from .action_uses import usages
from .change_coverage import RuleChange
from .comparison_report import Comparison
from .figures import Figure, figures_of
from .intervals import Interval, Sums, rate
from .significance import Contrast, Unmatched
from .study_runner import Sample, Study
from .sweep_report import Sweep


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
        "target": ".".join(aim.rival.key) if isinstance(aim.rival, Figure) else aim.rival or aim.target,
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
