"""A loaded rulebook, from which games start."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

from ..language import check
from ..language.culprits import blamed
from ..language.model import Site
from ..language.typecheck import Checker
from ..messages import RulebookError
from ..messages.report import by_place
from ..source import Document, read_leniently
from ..source.document import Misshapen
from .chance import Chance
from .game import Game
from .game_tree import Node
from .machine import Machine
from .state import Watcher


def load(book: str | Path, variants: Sequence[str | Path] = (), sets: Sequence[str] = ()) -> Rulebook:
    """A shipped name or a path, with more variants and `PATH=VALUE` changes on top. Raises RulebookError."""
    try:
        document = read_leniently(book, variants, sets)
    except Misshapen as error:
        raise RulebookError(by_place(blamed(error.draft, error.findings))) from None
    return from_document(document)


def from_document(document: Document) -> Rulebook:
    try:
        return unblamed(document)
    except RulebookError as error:
        raise RulebookError(by_place(blamed(document, error.findings))) from None


def unblamed(document: Document) -> Rulebook:
    """Its errors stay where they surface, which may be in a file that the author did not write."""
    checker = check(document)
    if any(finding.severity == "error" for finding in checker.findings):
        raise RulebookError(checker.findings)
    return Rulebook(document, checker)


class Rulebook:
    def __init__(
        self, document: Document, checker: Checker, watched: Callable[[Site], bool] | None = None, assured: bool = False
    ) -> None:
        self.document, self.checker, self.model = document, checker, checker.model
        self._watched, self._assured = watched, assured
        self._blanks: dict[int | None, Game] = {}

    @cached_property
    def machine(self) -> Machine:
        return Machine(self.checker, self._watched, self._assured)

    @cached_property
    def _game_class(self) -> type[Game]:
        shared = {"machine": self.machine, "compiler": self.machine.compiler, "model": self.model}
        return type("Game", (Game,), {"__slots__": (), **shared})

    @property
    def player_counts(self) -> tuple[int, ...]:
        return self.model.player_counts

    def instrumented(self, watched: Callable[[Site], bool] | None = None, assured: bool = True) -> Rulebook:
        """The same rules, compiled to tell a game's watcher of the chosen sites and to check invariants after rules."""
        return Rulebook(self.document, self.checker, watched, assured)

    def blank(self, players: int | None, chance: Chance | None = None, watcher: Watcher | None = None) -> Game:
        """A game in which no rule has run."""
        if players not in self._blanks:
            if players is not None and players not in self.model.player_counts:
                counts = ", ".join(map(str, self.model.player_counts))
                raise ValueError(f"{self.document.label} is for {counts} players, not {players}")
            self._blanks[players] = self._game_class.blank(players or self.model.usual_players)
        game = self._blanks[players].copy(chance)
        game.watcher = watcher
        return game

    def seats_for(self, people: int) -> int:
        """The usual number, or as many more as they need and the game has."""
        wanted = max(people, self.model.usual_players)
        return min((each for each in self.player_counts if each >= wanted), default=max(self.player_counts))

    def start(
        self,
        players: int | None = None,
        seed: int | None = None,
        *,
        chance: Chance | None = None,
        watcher: Watcher | None = None,
    ) -> Game:
        """A new game, at its first decision. The same seed and choices always give the same game."""
        game = self.blank(players, chance, watcher)
        game.start(secrets.randbits(48) if seed is None else seed)
        return game

    def tree(self, players: int | None = None) -> Node:
        """A new game at its first chance event or decision, whichever comes first."""
        return Node.first(self.blank(players))
