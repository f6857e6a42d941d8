"""For each difference between two rulebooks, what to count so as to know whether the games ever met it."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..language.model import Model
from ..messages import RulebookError
from ..runtime import Rulebook
from ..runtime.game_records import MOST_ACTIONS
from ..source import Document, differences
from ..source.yaml.nodes import entries_of
from .path_kinds import changes_play, is_by_players, within
from .reads import entries_at, is_read, read_key, readers
from .tallies import Tally


class Count(NamedTuple):
    times: int
    games: int


@dataclass(frozen=True)
class RuleChange:
    """`counted` are the paths that stand for the difference at `path`, in the way that `how` says.

    `ran`: its own scripts. `read`: the scripts that read it. `in_play`: its entries. Nothing is counted for
    a row that is `for_others` (another number of players), for `advice`, or for the `uncounted` rest.
    """

    path: str
    kind: str
    how: Literal["ran", "read", "in_play", "for_others", "advice", "uncounted"]
    counted: tuple[str, ...] = ()

    def counts(self, tally: Tally) -> dict[str, Count]:
        keys = {path: read_key(self.path, path) if self.how == "read" else path for path in self.counted}
        return {path: Count(tally.runs[key], tally.games_with[key]) for path, key in keys.items()}

    def never_met(self, tally: Tally) -> bool:
        is_met = any(count.times for count in self.counts(tally).values())
        return self.how not in ("advice", "uncounted") and tally.games > 0 and not is_met


def changes_between(first: Document, second: Rulebook, players: int, reads: bool = True) -> list[RuleChange]:
    """What is added or changed is counted in the second rulebook's games; without `reads`, not what is only read."""
    found: dict[str, RuleChange] = {}
    for difference in differences(first, second.document):
        path = difference.path
        if within(path, "advice"):
            found["advice"] = RuleChange("advice", "changed", "advice")
        elif within(path, "measures") and difference.kind == "changed" and not difference.is_wording:
            # Its figure moves, and not by luck.
            found[path] = RuleChange(path, "changed", "uncounted")
        elif changes_play(difference):
            is_gone = difference.kind == "removed" and not difference.is_item
            kind = "changed" if difference.is_item else difference.kind
            for change in [RuleChange(path, kind, "uncounted")] if is_gone else _at(second, players, path, kind, reads):
                found.setdefault(change.path, change)
    return list(found.values())


def rules_of_variants(book: Rulebook, players: int) -> list[RuleChange]:
    """The scripts that variants add or change. Counting values and reads would slow the games, so they are left out."""
    base, values = _before_own_changes(book.document), {value.path for value in book.model.values.values()}
    changes = changes_between(base, book, players, reads=False) if base else []
    scripts = [each for each in changes if each.how == "ran" and each.path not in values]
    return scripts or [each for each in changes if each.how == "for_others"]


def _before_own_changes(document: Document) -> Document | None:
    """A shipped variant under the user's own is not what is being tried."""
    own = {change.place for change in document.changes if document.is_own(change.place)}
    if document.without and 0 < len(own) < len(document.changes):
        with suppress(RulebookError):
            return document.without(own)
    return document.base


def new_actions(first: Model, second: Model) -> tuple[str, ...]:
    """Their paths."""
    known = {action.path for action in first.actions}
    return tuple(action.path for action in second.actions if action.path not in known)[:MOST_ACTIONS]


def _at(book: Rulebook, players: int, path: str, kind: str, reads: bool) -> list[RuleChange]:
    model = book.model
    section, table, row, *_ = [*path.split("."), "", ""]
    if row.isdecimal() and int(row) != players and is_by_players(model, entries_of(model.root, section, table)):
        return [RuleChange(path, kind, "for_others")]
    if is_read(book, path):
        return [RuleChange(path, kind, "read", readers(book, path))] if reads else []
    if sites := _sites(model, path):
        return [RuleChange(site, kind, "ran", (site,)) for site in sites]
    if section == "hooks" or not (entries := entries_at(model, path)):
        return [RuleChange(path, kind, "uncounted")]
    return [RuleChange(path, kind, "in_play", tuple(entry.path for entry in entries))]


def _sites(model: Model, path: str) -> list[str]:
    """The scripts at or under a path; or else the one that it is part of."""
    rest, entries = path.split(".")[2:], entries_at(model, path)
    if rest[:1] in (["requires"], ["cost"]) and entries:
        return [action.path for entry in entries for action in entry.actions]
    known = [site.path for site in model.sites]
    known += [*(f"windows.{id_}" for id_ in model.windows), *(f"questions.{id_}" for id_ in model.questions)]
    found: list[str] = []
    for each in [".".join([entry.path, *rest]) for entry in entries] or [path]:
        around = [site for site in known if within(each, site)]
        found += [site for site in known if within(site, each)] or sorted(around, key=len)[-1:]
    return list(dict.fromkeys(found))


def watched_by(changes: list[RuleChange]) -> frozenset[str]:
    """What is read is watched under its own path, and the rest under the paths that stand for it."""
    return frozenset(path for each in changes for path in ((each.path,) if each.how == "read" else each.counted))
