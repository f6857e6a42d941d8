"""Information-set Monte Carlo tree search: tries options in worlds dealt anew, and takes the one that does best."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt
from statistics import fmean

from ..compiler.kernel.search_tree import UNRATED
from ..runtime import Game, NoWorldFound, Option, SeededChance
from ..runtime.playouts import SearchTree, search_tree_for
from ..runtime.secrets.worlds import resample

WORK = 120_000  # for one decision, in the units of kernel/search_tree.py
THING_COST, REPLAY_COST = 1, 60  # of a thing in a deal, and of a move of the past that is played again
REPLAYED = 10_000  # moves, after which the search for a world is given up
CANDIDATES = 6  # with advice, only its best few options are tried
MARGIN = 1.5  # standard errors by which another option must beat the advice's favourite
RESAMPLING_SHARE = 4  # times the work of the playouts may go, on top, into finding worlds that fit

Results = dict[Option, list[float]]  # one for each world in which the option was tried


class SearchBot:
    """The first move is chosen by successive halving: all the candidates meet the same worlds, so luck cancels out."""

    __slots__ = ("_chance", "_playouts")

    def __init__(self, chance: SeededChance, playouts: int | None) -> None:
        self._chance, self._playouts = chance, playouts

    def choose(self, game: Game) -> Option:
        if game.decision is None:
            raise ValueError("the game is over")
        options, advised = game.decision.options, game.model.has_advice
        if advised and len(options) > 1:
            candidates = by_advice(options, game.ratings(), self._chance)[:CANDIDATES]
        else:
            candidates = [options[index] for index in self._chance.shuffled(range(len(options)))]
        if len(candidates) == 1:
            return candidates[0]
        most_work = 1 << 60 if self._playouts else WORK
        with search_tree_for(game, self._chance.below(1 << 48), most_work) as tree:
            try:
                search = _Search(game, self._chance, self._playouts, tree)
            except NoWorldFound:
                return candidates[0]
            return search.best(candidates, candidates[0] if advised else None)


def by_advice(options: Sequence[Option], ratings: Sequence[int], chance: SeededChance) -> list[Option]:
    """Best first, with equals in random order. Left out: what is rated below 0, and 0 too if the advice wants more."""
    best = max(ratings)
    floor = UNRATED if best > UNRATED else min(0, best)
    order = chance.shuffled([index for index, rating in enumerate(ratings) if rating >= floor])
    return [options[index] for index in sorted(order, key=ratings.__getitem__, reverse=True)]


class _Search:
    def __init__(self, game: Game, chance: SeededChance, playouts: int | None, tree: SearchTree) -> None:
        assert game.decision
        self._game, self._seat, self._chance, self._tree = game, game.decision.seat, chance, tree
        world, self._resampling_work = self._deal()
        self._worlds = [world]
        self._playouts, self._played = playouts, 0

    def best(self, candidates: list[Option], favourite: Option | None) -> Option:
        """The advice's favourite stays in every round, and wins unless it is clearly beaten."""
        results: Results = {}
        rounds = (len(candidates) - 1).bit_length()
        for number in range(1, rounds + 1):
            while self._spent() < number / rounds:
                found = self._try_in_one_world(candidates)
                # A comparison that was cut short is unfair, but better than none.
                if len(found) == len(candidates) or (not results and self._spent() >= 1):
                    for option, result in found.items():
                        results.setdefault(option, []).append(result)
            if results:
                candidates = sorted(
                    filter(results.get, candidates), key=lambda option: fmean(results[option]), reverse=True
                )
                kept = (len(candidates) + 1) // 2
                candidates = candidates[:kept] + [option for option in candidates[kept:] if option is favourite]
        if favourite and not (favourite in results and _beats(results[candidates[0]], results[favourite])):
            return favourite
        return candidates[0]

    def _spent(self) -> float:
        return self._played / self._playouts if self._playouts else self._tree.work / WORK

    def _deal(self) -> tuple[Game, int]:
        """Also gives the work of searching for it."""
        world, moves = resample(self._game, self._game.seat_number(self._seat), self._chance.below(1 << 48), REPLAYED)
        return world, moves * REPLAY_COST

    def _next_world(self) -> Game:
        """Where worlds are hard to find, those at hand are used again, with new chance, until they have repaid it."""
        self._tree.spend(THING_COST * len(self._game.model.things))
        if self._resampling_work <= RESAMPLING_SHARE * self._tree.work:
            try:
                world, work = self._deal()
            except NoWorldFound:
                self._resampling_work += REPLAYED * REPLAY_COST
            else:
                self._resampling_work += work
                self._worlds += [world] * bool(work)
                return world
        return self._worlds[self._chance.below(len(self._worlds))].copy(SeededChance(self._chance.below(1 << 48)))

    def _try_in_one_world(self, candidates: list[Option]) -> dict[Option, float]:
        """Stops where a rule fails: a world dealt anew may be one that real play could never reach."""
        # In a fixed order, other seats would learn to expect a secret choice by its turn.
        tried = self._chance.shuffled(candidates)[: self._playouts and self._playouts - self._played]
        results = self._tree.playouts(self._next_world(), tried)
        self._played += min(len(results) + 1, len(tried))
        return dict(zip(tried, results, strict=False))


def _beats(ours: list[float], theirs: list[float]) -> bool:
    leads = [one - other for one, other in zip(ours, theirs, strict=False)]
    if len(leads) < 2:
        return False
    mean = fmean(leads)
    return mean > MARGIN * sqrt(sum((lead - mean) ** 2 for lead in leads) / (len(leads) - 1) / len(leads))
