"""Information-set Monte Carlo tree search: tries options in worlds dealt anew, and takes the one that does best."""

from __future__ import annotations

from math import inf, sqrt
from statistics import fmean

from ..runtime import Game, NoWorldFound, Option, SeededChance
from ..runtime.secrets.worlds import resample
from .tree import Tree, by_advice
from .work import REPLAY_COST, REPLAYED, cost_of_a_deal, work_budget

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
        try:
            search = _Search(game, self._chance, self._playouts)
        except NoWorldFound:
            return candidates[0]
        return search.best(candidates, candidates[0] if advised else None)


class _Search:
    def __init__(self, game: Game, chance: SeededChance, playouts: int | None) -> None:
        assert game.decision
        self._game, self._seat, self._chance = game, game.decision.seat, chance
        world, self._resampling_work = self._deal()
        self._worlds = [world]
        self._most_work = inf if playouts else work_budget(world)
        self._tree = Tree(game, chance, self._most_work)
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
        if favourite and not (results and _beats(results[candidates[0]], results[favourite])):
            return favourite
        return candidates[0]

    def _spent(self) -> float:
        return self._played / self._playouts if self._playouts else self._tree.work / self._most_work

    def _deal(self) -> tuple[Game, int]:
        """Also gives the work of searching for it."""
        world, moves = resample(self._game, self._game.seat_number(self._seat), self._chance.below(1 << 48), REPLAYED)
        return world, moves * REPLAY_COST

    def _next_world(self) -> Game:
        """Where worlds are hard to find, those at hand are used again, with new chance, until they have repaid it."""
        self._tree.work += cost_of_a_deal(self._game)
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
        found: dict[Option, float] = {}
        world = self._next_world()
        for option in candidates:
            if self._spent() >= 1:
                break
            self._played += 1
            if (result := self._tree.playout(world.copy(), option)) is None:
                break
            found[option] = result
        return found


def _beats(ours: list[float], theirs: list[float]) -> bool:
    leads = [one - other for one, other in zip(ours, theirs, strict=False)]
    if len(leads) < 2:
        return False
    mean = fmean(leads)
    return mean > MARGIN * sqrt(sum((lead - mean) ** 2 for lead in leads) / (len(leads) - 1) / len(leads))
