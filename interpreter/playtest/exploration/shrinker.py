"""Makes a failing game short enough to read.

Hypothesis shrinks the plan of a game, but dropping a move changes what everyone draws afterwards. These passes know
that: they keep moves by their text, and try other deals for only as long as the best game so far.
"""

from __future__ import annotations

import random
from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import replace

from ...runtime import Decision, Game, Option
from ..luck import Luck
from ..random_play import by_action
from ..trials import SEEDS, Chooser, Failure, Inspector, Move, Trials, following
from .play_styles import Plan, Style, at_most

EFFORT = 20_000  # moves for each pass
ROUNDS = 4
LOOK_AHEAD = 6
OTHER_ENDINGS_TRIED = 3


class Shrinker:
    def __init__(self, trials: Trials, failure: Failure, player_counts: Sequence[int], plan: Plan) -> None:
        """`plan` is how the seats played."""
        self.trials, self.best, self.player_counts, self.plan = trials, failure, player_counts, plan
        self._random = random.Random(failure.seed)
        self._effort_left = 0

    def shrink(self) -> Failure:
        if self.best.endless_game:
            return self._point_of_no_return()
        for _ in range(ROUNDS):
            before = self.best.size
            for one_pass in (self._cut_stretches, self._drop_luck, self._play_differently):
                self._effort_left = EFFORT
                one_pass()
            if self.best.size == before:
                break
        return self.best

    def _try(self, players: int, seed: int, luck: Luck, chooser: Chooser) -> bool:
        before = self.trials.effort
        failure = self.trials.play(players, seed, chooser, to_the_end=False, luck=luck)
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
                wanted = [*moves[:start], *moves[start + length :]]
                chooser = at_most(len(moves) - 1, _as_far_as_allowed(wanted))
                if not self._try(self.best.players, self.best.seed, self.best.luck, chooser):
                    start += length if len(moves) > 50 else 1

    def _drop_luck(self) -> None:
        for index in reversed(range(len(self.best.luck))):
            best = self.best
            chooser = at_most(len(best.moves), _as_far_as_allowed(best.moves))
            self._try(best.players, best.seed, best.luck[:index] + best.luck[index + 1 :], chooser)

    def _play_differently(self) -> None:
        """Some tries keep the deal and the opening. The others start afresh, at times with a lucky name less."""
        chance = self._random
        while self._effort_left > 0 and self.best.size > (0, 0, min(self.player_counts)):
            best, opening = self.best, list[Move]()
            players, seed, luck = best.players, best.seed, list(best.luck)
            if best.moves and chance.random() < 0.4:
                opening += best.moves[: chance.randrange(len(best.moves))]
            else:
                players = chance.choice([min(self.player_counts), chance.choice(self.player_counts)])
                seed = seed if luck and chance.random() < 0.2 else chance.randrange(SEEDS)
                if luck and chance.random() < 0.5:
                    del luck[chance.randrange(len(luck))]
            style = Style(self.trials, replace(self.plan, luck=best.luck), chance.randrange(SEEDS))
            self._try(players, seed, tuple(luck), at_most(len(best.moves), _after(opening, style)))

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
        failure = self.trials.play(self.best.players, self.best.seed, following(moves), luck=self.best.luck)
        if not failure or not failure.is_like(self.best):
            return None
        return None if any(self._ends(failure.game.copy()) for _ in range(OTHER_ENDINGS_TRIED)) else failure

    def _ends(self, game: Game) -> bool:
        return Inspector(game, ()).try_out(self._random.randrange(SEEDS), self.trials.limit // 4).has_ended


def _after(opening: Sequence[Move], then: Chooser) -> Chooser:
    follow = following(opening)
    return lambda decision: follow(decision) or then(decision)


def _as_far_as_allowed(wanted: Sequence[Move]) -> Chooser:
    """Each seat makes its own moves in order. It skips those no longer allowed, and passes for want of one."""
    queues: dict[str, deque[str]] = defaultdict(deque)
    for seat, text in wanted:
        queues[seat].append(text)

    def choose(decision: Decision) -> Option:
        queue, options = queues[decision.seat], {option.text: option for option in decision.options}
        for skipped in range(min(LOOK_AHEAD, len(queue))):
            if option := options.get(queue[skipped]):
                for _ in range(skipped + 1):
                    queue.popleft()
                return option
        return by_action(decision, 0)

    return choose
