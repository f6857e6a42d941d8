"""Makes a failing game short enough to read.

Dropping a move changes what everyone draws afterwards, so Hypothesis soon gets stuck on a whole game. These passes
know that: they keep moves by their text, and try other deals for only as long as the best game so far.
"""

from __future__ import annotations

import random
from collections import defaultdict, deque
from collections.abc import Sequence

from ..runtime import Decision, Game, Option, RuleFault
from .trials import SEEDS, Chooser, Failure, Inspector, Move, Trials, by_action, following

EFFORT = 20_000  # moves for each pass
ROUNDS = 4
LOOK_AHEAD = 6
OTHER_ENDINGS_TRIED = 3


class Shrinker:
    def __init__(self, trials: Trials, failure: Failure, player_counts: Sequence[int]) -> None:
        self.trials, self.best, self.player_counts = trials, failure, player_counts
        self._random = random.Random(failure.seed)
        self._effort_left = 0

    def shrink(self) -> Failure:
        if self.best.endless_game:
            return self._point_of_no_return()
        for _ in range(ROUNDS):
            before = self.best.size
            for one_pass in (self._cut_stretches, self._play_differently):
                self._effort_left = EFFORT
                one_pass()
            if self.best.size == before:
                break
        return self.best

    def _try(self, players: int, seed: int, chooser: Chooser) -> bool:
        before = self.trials.effort
        failure = self.trials.play(players, seed, chooser, to_the_end=False)
        self._effort_left -= self.trials.effort - before
        if failure and failure.is_like(self.best) and failure.size < self.best.size:
            self.best = failure
            return True
        return False

    def _cut_stretches(self) -> None:
        length = 1 << len(self.best.moves).bit_length()
        while length := length // 2:
            start = 0
            while start + length <= len(moves := self.best.moves) and self._effort_left > 0:
                wishes = [*moves[:start], *moves[start + length :]]
                if not self._try(self.best.players, self.best.seed, _as_far_as_allowed(wishes, len(moves) - 1)):
                    start += length if len(moves) > 50 else 1

    def _play_differently(self) -> None:
        """Half the tries keep the deal and the opening; the others start afresh."""
        chance = self._random
        while self._effort_left > 0 and self.best.size > (0, min(self.player_counts)):
            best = self.best
            if best.moves and chance.random() < 0.5:
                players, seed, opening = best.players, best.seed, best.moves[: chance.randrange(len(best.moves))]
            else:
                players, seed, opening = chance.choice(self.player_counts), chance.randrange(SEEDS), []
            self._try(players, seed, self._then_at_random(opening, len(best.moves)))

    def _then_at_random(self, opening: Sequence[Move], longest: int) -> Chooser:
        follow, turns = following(opening), iter(range(longest))

        def choose(decision: Decision) -> Option | None:
            if (turn := next(turns, None)) is None:
                return None
            return follow(decision) if turn < len(opening) else by_action(decision, self._random.getrandbits(30))

        return choose

    def _point_of_no_return(self) -> Failure:
        """The earliest position of the endless game from which other random play does not end it either."""
        best = self.best
        assert best.endless_game
        moves = best.endless_game.moves
        ends, stuck = -1, 0
        while not (found := self._stuck_after(moves[:stuck])):
            if stuck >= len(moves):
                return best
            ends, stuck = stuck, max(16, stuck * 4)
        while stuck - ends > 1:
            middle = (ends + stuck) // 2
            if earlier := self._stuck_after(moves[:middle]):
                found, stuck = earlier, middle
            else:
                ends = middle
        return found

    def _stuck_after(self, moves: Sequence[Move]) -> Failure | None:
        failure = self.trials.play(self.best.players, self.best.seed, following(moves))
        if not failure or not failure.is_like(self.best):
            return None
        return None if any(self._ends(failure.game.copy()) for _ in range(OTHER_ENDINGS_TRIED)) else failure

    def _ends(self, game: Game) -> bool:
        try:
            Inspector(game, ()).play_out(self._random.randrange(SEEDS), self.trials.limit // 4)
        except RuleFault:
            return False
        return True


def _as_far_as_allowed(wishes: Sequence[Move], longest: int) -> Chooser:
    """Each seat makes its own moves in order. It skips those no longer allowed, and passes for want of one."""
    queues: dict[str, deque[str]] = defaultdict(deque)
    for seat, text in wishes:
        queues[seat].append(text)
    turns = iter(range(longest))

    def choose(decision: Decision) -> Option | None:
        if next(turns, None) is None:
            return None
        queue, options = queues[decision.seat], {option.text: option for option in decision.options}
        for skipped in range(min(LOOK_AHEAD, len(queue))):
            if option := options.get(queue[skipped]):
                for _ in range(skipped + 1):
                    queue.popleft()
                return option
        return by_action(decision, 0)

    return choose
