"""For each difference between two rulebooks, what to count so as to know whether the games ever met it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ..language.model import Entry, Model
from ..reading import Node, Scalar, Table, differences
from ..reading.nodes import entries_of, items_of
from ..runtime import Rulebook
from .paths import DATA, changes_play, is_by_players, is_wording, within
from .tallies import Tally

READ_BY_NAME = {"settings": "settings.", "setup": "setup.", "dice": "", "state": "", "zones": ""}


@dataclass(frozen=True)
class Probe:
    """`counted` are the paths that stand for the difference at `path`, in the way that `how` says.

    `ran`: its own scripts. `read`: the scripts that mention it. `in_play`: its entries. Nothing is counted for
    a row that is `for_others` (another number of players), for `advice`, or for the `uncounted` rest.
    """

    path: str
    kind: str
    how: Literal["ran", "read", "in_play", "for_others", "advice", "uncounted"]
    counted: tuple[str, ...] = ()

    def times(self, tally: Tally) -> int:
        return sum(tally.runs[path] for path in self.counted)

    def never_met(self, tally: Tally) -> bool:
        return self.how not in ("advice", "uncounted") and tally.games > 0 and not self.times(tally)


def probes_for(first: Rulebook, second: Rulebook, players: int) -> list[Probe]:
    """What is added or changed is counted in the second rulebook's games."""
    finder = _Finder(second.model, players)
    found: dict[str, Probe] = {}
    for difference in differences(first.document, second.document):
        if within(difference.path, "advice"):
            found["advice"] = Probe("advice", "changed", "advice")
        elif within(difference.path, "measures") and difference.kind == "changed" and not is_wording(difference.path):
            found[difference.path] = Probe(difference.path, "changed", "uncounted")  # its figure moves, and not by luck
        elif changes_play(difference.path):
            is_gone = difference.kind == "removed" and not difference.is_item
            kind = "changed" if difference.is_item else difference.kind
            for probe in (
                [Probe(difference.path, kind, "uncounted")] if is_gone else finder.probes(difference.path, kind)
            ):
                found.setdefault(probe.path, probe)
    return list(found.values())


def _scripts(node: Node, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(node, Scalar):
        yield path, node.text
    elif isinstance(node, Table):
        for key, child in node.entries.items():
            yield from _scripts(child, f"{path}.{key}")
    else:
        for item in items_of(node):
            yield from _scripts(item, path)


class _Finder:
    def __init__(self, model: Model, players: int) -> None:
        self.model, self.players = model, players
        self.entries = [*model.entries.values(), *model.hooks.values()]
        self.sites = list(dict.fromkeys(site.path for site in model.sites))
        self.prompts = [*(f"windows.{id_}" for id_ in model.windows), *(f"questions.{id_}" for id_ in model.questions)]

    def probes(self, path: str, kind: str) -> list[Probe]:
        section, _, rest = path.partition(".")
        table, row, *_ = [*rest.split("."), ""]
        rows = entries_of(self.model.root, section, table)
        if row.isdecimal() and int(row) != self.players and is_by_players(self.model, rows):
            return [Probe(path, kind, "for_others")]
        if section in READ_BY_NAME and rest:
            return [Probe(path, kind, "read", self._readers(READ_BY_NAME[section] + table))]
        if sites := self._sites(path):
            return [Probe(site, kind, "ran", (site,)) for site in sites]
        if section == "hooks" or not (entries := self._entries(path)):
            return [Probe(path, kind, "uncounted")]
        return [Probe(path, kind, "in_play", tuple(entry.path for entry in entries))]

    def _entries(self, path: str) -> list[Entry]:
        """The entry that the path leads into, and those that are `like` it."""
        section, id_, *_ = [*path.split("."), ""]
        can_be_liked = section == "templates" or any(within(path, entry.path) for entry in self.entries)
        return [entry for entry in self.entries if within(path, entry.path) or (can_be_liked and id_ in entry.likes)]

    def _sites(self, path: str) -> list[str]:
        """The scripts at or under a path; or else the one that it is part of."""
        rest = path.split(".")[2:]
        entries = self._entries(path)
        if rest[:1] in (["requires"], ["cost"]) and entries:
            return [action.path for entry in entries for action in entry.actions]
        if rest[:1] == ["numbers"] and entries:
            paths = [
                where
                for entry in entries
                for where, script in _scripts(entry.node.without("numbers"), entry.path)
                if changes_play(where) and (len(rest) == 1 or _mentions(script, rest[1]))
            ]
        else:
            paths = [".".join([entry.path, *rest]) for entry in entries] or [path]
        known = [*self.sites, *self.prompts]
        found: list[str] = []
        for each in paths:
            around = [site for site in known if within(each, site)]
            found += [site for site in known if within(site, each)] or sorted(around, key=len)[-1:]
        return list(dict.fromkeys(found))

    def _readers(self, name: str) -> tuple[str, ...]:
        found: list[str] = []
        for section, node in self.model.root.entries.items():
            if section not in (*DATA, "advice", "kinds", "zones"):
                for path, script in _scripts(node, section):
                    if changes_play(path) and _mentions(script, name):
                        found += self._sites(path) or [entry.path for entry in self._entries(path)]
        return tuple(dict.fromkeys(found))


def _mentions(script: str, name: str) -> bool:
    return bool(re.search(rf"\b{re.escape(name)}\b", script))


def watched_by(probes: list[Probe]) -> frozenset[str]:
    return frozenset(path for probe in probes for path in probe.counted)
