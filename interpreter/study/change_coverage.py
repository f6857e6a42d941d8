"""For each difference between two rulebooks, what to count so as to know whether the games ever met it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..runtime import Rulebook
from ..source import differences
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


def changes_between(first: Rulebook, second: Rulebook, players: int) -> list[RuleChange]:
    """What is added or changed is counted in the second rulebook's games."""
    finder = _ChangeFinder(second, players)
    found: dict[str, RuleChange] = {}
    for difference in differences(first.document, second.document):
        if within(difference.path, "advice"):
            found["advice"] = RuleChange("advice", "changed", "advice")
        elif within(difference.path, "measures") and difference.kind == "changed" and not difference.is_wording:
            # Its figure moves, and not by luck.
            found[difference.path] = RuleChange(difference.path, "changed", "uncounted")
        elif changes_play(difference):
            is_gone = difference.kind == "removed" and not difference.is_item
            kind = "changed" if difference.is_item else difference.kind
            changes = [RuleChange(difference.path, kind, "uncounted")] if is_gone else finder.at(difference.path, kind)
            for change in changes:
                found.setdefault(change.path, change)
    return list(found.values())


class _ChangeFinder:
    def __init__(self, book: Rulebook, players: int) -> None:
        model = self.model = book.model
        self.book, self.root, self.players = book, book.document.root, players
        self.sites = list(dict.fromkeys(site.path for site in model.sites))
        self.prompts = [*(f"windows.{id_}" for id_ in model.windows), *(f"questions.{id_}" for id_ in model.questions)]

    def at(self, path: str, kind: str) -> list[RuleChange]:
        section, _, rest = path.partition(".")
        table, row, *_ = [*rest.split("."), ""]
        rows = entries_of(self.root, section, table)
        if row.isdecimal() and int(row) != self.players and is_by_players(self.model, rows):
            return [RuleChange(path, kind, "for_others")]
        if is_read(self.book, path):
            return [RuleChange(path, kind, "read", readers(self.book, path))]
        if sites := self._sites(path):
            return [RuleChange(site, kind, "ran", (site,)) for site in sites]
        if section == "hooks" or not (entries := entries_at(self.model, path)):
            return [RuleChange(path, kind, "uncounted")]
        return [RuleChange(path, kind, "in_play", tuple(entry.path for entry in entries))]

    def _sites(self, path: str) -> list[str]:
        """The scripts at or under a path; or else the one that it is part of."""
        rest = path.split(".")[2:]
        entries = entries_at(self.model, path)
        if rest[:1] in (["requires"], ["cost"]) and entries:
            return [action.path for entry in entries for action in entry.actions]
        paths = [".".join([entry.path, *rest]) for entry in entries] or [path]
        known = [*self.sites, *self.prompts]
        found: list[str] = []
        for each in paths:
            around = [site for site in known if within(each, site)]
            found += [site for site in known if within(site, each)] or sorted(around, key=len)[-1:]
        return list(dict.fromkeys(found))


def watched_by(changes: list[RuleChange]) -> frozenset[str]:
    """What is read is watched under its own path, and the rest under the paths that stand for it."""
    return frozenset(path for each in changes for path in ((each.path,) if each.how == "read" else each.counted))
