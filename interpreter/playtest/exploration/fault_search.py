"""Searches whole games for one that breaks a rulebook."""

from __future__ import annotations

import random
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from hypothesis import HealthCheck, Phase, Verbosity, given, seed, settings
from hypothesis.configuration import set_hypothesis_home_dir
from hypothesis.errors import Flaky

from ...runtime import Game, Rulebook
from ..coverage import Coverage
from ..trials import MOVE_LIMIT, SEEDS, Failure, Inspector, Trials
from .combinations import combinations
from .game_plans import plans
from .hypothesis_backend import seeded_backend
from .play_styles import Plan, Style, at_most
from .shrinker import EFFORT, Shrinker

USUAL_GAMES, USUAL_MOVES = 2_000, 140_000  # without a number of games, the search stops at the first of these
UNIFORM_SHARE = 0.5  # of a search, before Hypothesis takes over
DEALS_OF_A_PLAN = 4  # drawing a plan costs as much as a game
PLANS_AT_ONCE = 250  # Hypothesis remembers every one
STEERED_MOVES = 60
PLAYED_OUT = 8  # one steered game in so many goes on to its end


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
        self.trials = Trials(book.instrumented(frozenset(self.coverage.sites).__contains__), limit, self.coverage)
        self.wanted, self.games, self.moves = games, 0, 0
        self.failure: Failure | None = None
        self._first_plan: Plan | None = None
        self._plan = Plan(0, 0)  # of the failure
        self._effort = 0  # of the trials, up to the first failure

    def run(self, progress: Callable[[float], None] = lambda done: None) -> Failure | None:
        """The first fault, shrunk."""
        self._progress = progress
        chance, counts = random.Random(self.seed), self.player_counts
        while not self.failure and self.done < 1:
            if self.done < UNIFORM_SHARE or self.games < len(counts):
                self._play(Plan(counts[self.games % len(counts)], chance.randrange(SEEDS * 1000)))
            else:
                self._steer(chance.randrange(SEEDS))
        if self.failure:
            self.failure = Shrinker(self.trials, self.failure, counts, self._plan).shrink()
        return self.failure

    @property
    def done(self) -> float:
        if self.wanted is not None:
            return self.games / self.wanted if self.wanted else 1
        return max(self.games / USUAL_GAMES, self.moves / USUAL_MOVES)

    def first_game(self) -> Game | None:
        """Played again, with its history."""
        if self._first_plan is None:
            return None
        game = self.book.start(self._first_plan.players, self._first_plan.seed)
        Inspector(game).play_out(self._first_plan.seed, self.trials.limit)
        return game

    def _play(self, plan: Plan) -> bool:
        """Whether it fails as the first failing game did. Without steering, play is uniformly random."""
        chooser = at_most(STEERED_MOVES, Style(self.trials, plan, plan.seed)) if plan.steering else None
        to_the_end = not plan.steering or plan.seed % PLAYED_OUT == 0
        failure = self.trials.play(plan.players, plan.seed, chooser, to_the_end, plan.luck)
        if self.failure is None:
            self.games, self.moves, self._effort = self.games + 1, self.trials.moves, self.trials.effort
            self._first_plan = self._first_plan or plan
            self.coverage.note_moves(self.trials.latest, self.trials.moved)
            self._progress(self.done)
        if failure is None or (self.failure and not failure.is_like(self.failure)):
            return False
        if self.failure is None or failure.size < self.failure.size:
            self.failure, self._plan = failure, plan
        return True

    def _has_steered_enough(self) -> bool:
        if self.failure is None:
            return self.done >= 1
        return self.failure.endless_game is not None or self.trials.effort - self._effort > EFFORT

    def _steer(self, batch: int) -> None:
        """Hypothesis draws plans, and shrinks one that fails."""

        @seed(batch)
        @settings(
            settings.get_profile("default"),
            max_examples=PLANS_AT_ONCE,
            backend=seeded_backend(batch),
            database=None,
            deadline=None,
            phases=[Phase.generate, Phase.shrink],
            suppress_health_check=list(HealthCheck),
            report_multiple_bugs=False,
            verbosity=Verbosity.quiet,
        )
        @given(plans(self.book.model, self.player_counts, combinations(self.book, self.coverage.sites)))
        def holds(plan: Plan) -> None:
            for deal in range(DEALS_OF_A_PLAN):
                fails = self._play(replace(plan, seed=(plan.seed * DEALS_OF_A_PLAN + deal + batch) % SEEDS))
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
