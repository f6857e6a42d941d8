"""Keeps count of the parts of a rulebook that no example or game has reached."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ..language.model import Entry, Model, Site
from ..messages import Place
from ..runtime import Game
from ..runtime.events import BEGINNING, Move, Placement, since
from .trace import is_a_step


class Coverage:
    """A watcher. An entry with nothing to run counts as reached once one of its things moves or lies in the open."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self._all_sites = frozenset(filter(is_a_step, model.sites))
        self.sites = set(self._all_sites)  # those that have not run yet
        with_sites = {site.entry for site in self.sites}
        self._idle = {each for each in model.entries.values() if each not in with_sites and not self._starts_open(each)}

    def _starts_open(self, entry: Entry) -> bool:
        zones = (self.model.numbered_zones[self.model.things[thing].starts_in][0] for thing in entry.things)
        return any(zone.seen_by == "everyone" and not zone.is_box for zone in zones)

    def __call__(self, game: Game, site: Site, values: tuple[Any, ...]) -> bool:
        self.sites.discard(site)
        return True

    def note_moves(self, game: Game | None, later: Iterable[int] = ()) -> None:
        """Those in its history, and things that moved `later`."""
        self._idle.difference_update(self.model.things[thing].entry for thing in later if self._idle)
        for event in since(game.past, BEGINNING) if game and self._idle else ():
            if isinstance(event, Move | Placement):
                for thing in event.things if isinstance(event, Move) else [event.thing]:
                    self._idle.discard(self.model.things[thing].entry)

    def unreached(self) -> list[tuple[str, Place]]:
        """Paths, in the order of the files. An entry of which nothing ran stands for all its parts."""
        used = {site.entry for site in self._all_sites - self.sites}
        found = {entry.path: entry.place for entry in self._idle}
        for site in self.sites:
            whole = site.entry if site.entry and site.entry not in used else site
            found[whole.path] = whole.place
        return sorted(found.items(), key=lambda each: (each[1].source.name, each[1].line, each[0]))
