"""Who took each new action, and how they fared."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from ..language.model import Action
from .blocks import Block, Grid, Line
from .figures import figures_of
from .intervals import Sums, rate
from .number_format import percent
from .study_report import Report
from .study_runner import Sample
from .tallies import EVERYONE, Key

MOST_IN_FULL = 4  # With more actions, the terminal has only a row for each.
LONG_GROUP, SHOWN_OF_LONG = 8, 3


@dataclass
class Usage:
    """Of some players: those who took the action at least once, their wins, and the wins of the rest."""

    used: Sums = field(default_factory=Sums)
    users_won: Sums = field(default_factory=Sums)
    others_won: Sums = field(default_factory=Sums)


def usages(sample: Sample) -> dict[Action, dict[Key, Usage]]:
    """For everyone, then each identity and seat in the order of the report."""
    order, found = [EVERYONE, *figures_of(sample)], {}
    for action in (each for each in sample.model.actions if each.path in sample.plan.tracked):
        parties: defaultdict[Key, Usage] = defaultdict(Usage)
        for (key, (seats, wins, users, users_won)), games in sample.tally.uses[action.path].items():
            parties[key].used.add(users, seats, games)
            parties[key].users_won.add(users_won, users, games * (users > 0))
            parties[key].others_won.add(wins - users_won, seats - users, games * (users < seats))
        found[action] = {key: parties[key] for key in order if key in parties}
    return found


def usage_blocks(report: Report, sample: Sample) -> Iterator[Block]:
    say, figures = report.say, figures_of(sample)
    used = {action: parties for action, parties in usages(sample).items() if parties and parties[EVERYONE].used.count}
    if not used:
        return
    headers = [say("study.uses.used"), say("study.uses.users"), say("study.uses.others")]
    is_brief = len(used) > MOST_IN_FULL
    yield Line(say("study.uses.title"), "heading")
    yield Line(say("study.uses.not-cause"))
    if is_brief:
        rows = [(_name(report, action), _cells(report, parties[EVERYONE])) for action, parties in used.items()]
        yield Grid(say("study.uses.everyone"), headers, rows)
    for action, parties in used.items():
        rows = [
            (say("study.uses.everyone") if key == EVERYONE else report.name(figures[key]), _cells(report, parties[key]))
            for key in _worth_showing(parties)
        ]
        yield Grid(_name(report, action), headers, rows, is_detail=is_brief)
    yield Line(say("study.uses.key", long=LONG_GROUP, shown=SHOWN_OF_LONG), "note")
    if is_brief:
        yield Line(say("study.uses.more"), "note")


def _worth_showing(parties: dict[Key, Usage]) -> Iterator[Key]:
    for group, members in groupby(parties, lambda key: key[0]):
        keys = list(members)
        if group != "seats" and len(keys) > LONG_GROUP:
            keys = [key for key in keys if parties[key].used.count]
            keys = sorted(keys, key=lambda key: -rate(parties[key].used).low)[:SHOWN_OF_LONG]
        yield from keys


def _name(report: Report, action: Action) -> str:
    label, entry = report.wording.label, action.entry
    name = label(action.name) or action.id
    if entry and action.has_own_name:
        name = f"{label(entry.name) or entry.id}: {name}"
    namesakes = [each for each in entry.actions if each.name == action.name] if entry else []
    notes = [action.window.id] if len({each.window for each in namesakes}) > 1 else []
    notes += [label(action.zone.name)] if action.zone and len({each.zone for each in namesakes}) > 1 else []
    return f"{name} ({', '.join(notes)})" if notes else name


def _cells(report: Report, usage: Usage) -> list[str]:
    rates = (rate(sums) if sums.games else None for sums in vars(usage).values())
    return [
        report.say("study.uses.rate", rate=percent(each.value), low=100 * each.low, high=100 * each.high)
        if each
        else ""
        for each in rates
    ]
