"""Searches whole games for one that breaks a rulebook."""

from __future__ import annotations

import random
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress

from hypothesis import HealthCheck, Phase, Verbosity, given, seed, settings, strategies
from hypothesis.configuration import set_hypothesis_home_dir
from hypothesis.errors import Flaky

from ..runtime import Decision, Option, Rulebook
from .coverage import Coverage
from .shrinking import EFFORT, Shrinker
from .trials import MOVE_LIMIT, SEEDS, Chooser, Failure, Trials, by_action

USUAL_GAMES, USUAL_MOVES = 1_000, 100_000  # without a number of games, the search stops at the first of these
STEERED_GAMES = 40  # Hypothesis plays these and one in a hundred more; it costs ten times what random play does
MOST_STEERED_GAMES = 2_000  # it remembers every one
STEERED_MOVES = 150  # in each, before random play finishes it
RECOMPILED_AFTER = 300  # games; from then on only what is still unreached reports that it runs


class _Found(Exception):
    """Tells Hypothesis that a game failed."""


class _Enough(BaseException):
    """Stops Hypothesis, which has no setting for how much work to do."""


class Search:
    """The same seed gives the same search. `progress` hears how much of it is done, from 0 to 1."""

    def __init__(
        self,
        book: Rulebook,
        player_counts: Sequence[int],
        seed: int,
        games: int | None = None,
        limit: int = MOVE_LIMIT,
        coverage: Coverage | None = None,
    ) -> None:
        self.book, self.player_counts, self.seed = book, sorted(player_counts), seed
        self.coverage = coverage or Coverage(book.model)
        self.trials = Trials(self._watching_the_unreached(), limit, self.coverage)
        self.wanted, self.games, self.moves = games, 0, 0
        self.failure: Failure | None = None
        self._effort = 0  # of the trials, up to the first failure

    def run(self, progress: Callable[[float], None] = lambda done: None) -> Failure | None:
        """The first fault, shrunk."""
        self._progress = progress
        chance = random.Random(self.seed)
        for players in self.player_counts[: self.wanted]:
            if not self.failure:
                self._play(players, chance.randrange(SEEDS))
        if not self.failure and self.done < 1:
            self._steer()
        while not self.failure and self.done < 1:
            if self.games == RECOMPILED_AFTER and self.wanted:
                self.trials.book = self._watching_the_unreached()
            self._play(self.player_counts[self.games % len(self.player_counts)], chance.randrange(SEEDS * 1000))
        if self.failure:
            self.failure = Shrinker(self.trials, self.failure, self.player_counts).shrink()
        return self.failure

    @property
    def done(self) -> float:
        if self.wanted is not None:
            return self.games / self.wanted if self.wanted else 1
        return max(self.games / USUAL_GAMES, self.moves / USUAL_MOVES)

    def _watching_the_unreached(self) -> Rulebook:
        return self.book.instrumented(frozenset(self.coverage.sites).__contains__)

    def _play(self, players: int, seed: int, chooser: Chooser | None = None) -> bool:
        """Whether it fails as the first failing game did."""
        failure = self.trials.play(players, seed, chooser)
        if self.failure is None:
            self.games, self.moves, self._effort = self.games + 1, self.trials.moves, self.trials.effort
            self.coverage.note_moves(self.trials.latest)
            self._progress(self.done)
        if failure is None or (self.failure and not failure.is_like(self.failure)):
            return False
        if self.failure is None or failure.size < self.failure.size:
            self.failure = failure
        return True

    def _has_steered_enough(self) -> bool:
        if self.failure is None:
            return self.done >= 1
        return self.failure.endless_game is not None or self.trials.effort - self._effort > EFFORT // 4

    def _steer(self) -> None:
        """Hypothesis chooses the player count, the deal and the moves, and shrinks them when a game fails."""
        counts, seeds = strategies.sampled_from(self.player_counts), strategies.integers(0, SEEDS - 1)
        choices = strategies.integers(0, 0xFFFF)
        games = min(STEERED_GAMES + (self.wanted or 0) // 100, MOST_STEERED_GAMES)

        @seed(self.seed)
        @settings(
            settings.get_profile("default"),
            max_examples=games,
            database=None,
            deadline=None,
            phases=[Phase.generate, Phase.shrink],
            suppress_health_check=list(HealthCheck),
            report_multiple_bugs=False,
            verbosity=Verbosity.quiet,
        )
        @given(strategies.data())
        def holds(data: strategies.DataObject) -> None:
            turns = iter(range(STEERED_MOVES))

            def choose(decision: Decision) -> Option | None:
                if next(turns, None) is None:
                    return None
                return by_action(decision, data.draw(choices) if len(decision.options) > 1 else 0)

            fails = self._play(data.draw(counts), data.draw(seeds), choose)
            if self._has_steered_enough():
                raise _Enough
            if fails:
                raise _Found

        # Hypothesis keeps caches even without a database, by default in the current folder.
        with tempfile.TemporaryDirectory() as home, suppress(_Found, _Enough):
            set_hypothesis_home_dir(home)
            try:
                holds()
            except Flaky as error:
                # That is its word for being stopped in a game that it has begun in the same way before.
                if not isinstance(error.__context__, _Enough | KeyboardInterrupt):
                    raise
                raise error.__context__ from None
            finally:
                set_hypothesis_home_dir(None)
