"""Searches for a world in which a seat would have seen all that it saw, by playing its history again.

The search knows only what the seat saw. Where a face differs, it swaps two things at the draw that last mixed them.
Where anything else does, it changes a draw that the rules had looked at, and keeps the change if play gets as far.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from ...language.model import Window
from ..chance import SeededChance
from ..options import Option
from ..position import Position
from .audit import Step
from .deal import Listing, ask_again, deal
from .equal_copies import in_order_of_places, printed_likeness
from .foresight import foresights
from .held_things import all_exchanged, exchanged
from .imagined_step import Reenactment
from .mismatches import Difference
from .tape import Draw, Sort, Swap, Tape

# Work is counted in moves played, so that a seed repeats.
AFRESH = 60  # so long, every attempt starts from a new deal, which leaves no bias
STRICT = 300  # and four times the history: so long, all the moves of others must have been allowed
STRICT_OF_LATE = 3_000  # and so long, those of the last round, and what old moves did not find in a hand
PASSES = 12
PATIENCE = 300  # attempts without getting further, after which a worse one is taken


@dataclass
class Attempt:
    """`games[n]` is the world before step n, of which the first `sure` have been played through as the tape stands."""

    games: list[Position]
    tape: Tape
    suspects: list[list[int]]  # the hidden things that each step looked at
    listing: Listing | None  # of the first decision
    sure: int = 0
    reached: tuple[int, int] = (0, 0)
    values: tuple[Any, Any] | None = None  # of the difference at which it stopped

    def copy(self) -> Attempt:
        return Attempt(self.games.copy(), Tape(self.tape), self.suspects.copy(), self.listing, self.sure, self.reached)

    def draws_to_change(self, number: int) -> list[Draw]:
        """Those of a step, which other attempts no longer share, and from which this one must be played again."""
        draws = self.tape[number + 1] = self.tape[number + 1].copy()
        self.sure = min(self.sure, number)
        return draws

    def swap(self, swaps: Sequence[Swap]) -> None:
        for swap in swaps:
            self.tape.swap(swap)
            self.sure = min(self.sure, max(0, swap.step - 1))
            if swap.step == 0:
                self.games[0] = _with_swap(self.games[0], swap)


def _with_swap(game: Position, swap: Swap) -> Position:
    game = exchanged(game, {swap.one: swap.other, swap.other: swap.one}, with_attributes=False)
    if game.decision and isinstance(game.decision.prompt, Window):
        ask_again(game, None)
    return game


class Search:
    def __init__(self, steps: Sequence[Step], chance: SeededChance, start: Position | None = None) -> None:
        """With an imagined world to `start` from, in place of a clear moment, it is lenient from the first."""
        self.steps, self.chance, self.work, self._start = steps, chance, 0, start
        self._likeness = printed_likeness(steps[0].before.game.machine)
        self._foresights = foresights(steps) if steps[0].before.game.model.has_privacy else []
        self._round = len(steps[0].before.game.players)

    def run(self, most_work: int) -> Position | None:
        best, tries = None, 0
        while self.work < most_work:
            is_afresh = best is None or self.work < AFRESH or not self.chance.below(16)
            attempt = (None if best is None or is_afresh else self._changed(best)) or self._fresh()
            if self._advance(attempt, most_work):
                return attempt.games[-1]
            tries = 0 if best is None or attempt.reached > best.reached else tries + 1
            if best is None or attempt.reached >= best.reached or tries > PATIENCE:
                best, tries = attempt, tries % (PATIENCE + 1)
        return None

    def _fresh(self) -> Attempt:
        start, count = self.steps[0].before, len(self.steps)
        world, groups = deal(self._start or start.game, start.known, self.chance)
        others = in_order_of_places(world)
        world = exchanged(world, others, with_attributes=True) if others else world
        groups = [tuple(map(others.get, things, things)) for things in groups]
        listing = None
        if start.listing and (self._start or start.game) is start.game:
            probe, arguments = start.listing
            listing = probe, list(all_exchanged(arguments, [each.type for each in probe.plain.parameters], others))
        self.work += 1
        tape = Tape([[Draw(Sort.MIXED, things) for things in groups], *([] for _ in range(count))])
        return Attempt([world] * (count + 1), tape, [[] for _ in range(count)], listing)

    def _is_old(self, number: int) -> bool:
        return number < len(self.steps) - self._round

    def _has_spent(self, work: int) -> bool:
        return bool(self._start) or self.work > work + 4 * len(self.steps)

    def _is_lenient(self, number: int) -> bool:
        return self._has_spent(STRICT if self._is_old(number) else STRICT_OF_LATE)

    def _is_forgetful(self, number: int) -> bool:
        return self._is_old(number) and self._has_spent(STRICT_OF_LATE)

    def _advance(self, attempt: Attempt, most_work: int) -> bool:
        """A swap in the past is first just made in the present. Only a pass without one proves the world."""
        furthest = (0, 0)
        for _ in range(PASSES):
            number, attempt.sure, repairs = attempt.sure, len(self.steps), 0
            self._list_first_options(attempt, number)
            while number < len(self.steps):
                difference, draws = self._play(attempt, number)
                if difference is None:
                    number, repairs = number + 1, 0
                    continue
                if self.work >= most_work:
                    return False
                furthest, repairs = max(furthest, (number, 0)), repairs + 1
                if difference.what != "face" or repairs > self.steps[number].sightings * 2 + 3:
                    break
                if not self._repair(attempt, number, difference, draws):
                    self._displace(attempt, number, difference, draws)
                    break
                self._list_first_options(attempt, number)
            if attempt.sure > number or attempt.sure == number == len(self.steps):
                attempt.sure = number
                return number == len(self.steps)
        attempt.reached = min(attempt.reached, furthest)
        return False

    def _list_first_options(self, attempt: Attempt, number: int) -> None:
        start = self.steps[0].before
        if number == 0 and start.game.decision and start.game.decision.player != start.known.seat:
            attempt.games[0] = attempt.games[0].copy()
            ask_again(attempt.games[0], attempt.listing)

    def _play(self, attempt: Attempt, number: int) -> tuple[Difference | None, list[Draw]]:
        """Also gives the draws before the difference."""
        wishes = attempt.tape[number + 1]
        is_lenient, foresight = self._is_lenient(number), self._foresights[number] if self._foresights else None
        play = Reenactment(self.steps[number], attempt.games[number], wishes, self.chance, is_lenient, None, foresight)
        difference = play.play()
        if (
            difference
            and self._is_forgetful(number)
            and (other := self._overlooking(attempt, number, play, difference))
        ):
            self.work += play.work
            play, difference = other, None
        comparison = play.comparison
        attempt.games[number + 1], attempt.tape[number + 1] = play.game, [*comparison.draws, *comparison.ahead]
        attempt.suspects[number] = [thing for look in play.looks for thing, _, _ in look.things]
        if difference:
            misplaced = [thing for thing in difference.misplaced if thing in attempt.suspects[number]]
            attempt.suspects[number] += difference.among
            if misplaced and self.work > AFRESH and self.chance.below(4 if difference.what == "face" else 64):
                difference = Difference("face", None, misplaced, difference.instead)
        attempt.reached, attempt.values = (number, comparison.progress), difference.values if difference else None
        self.work += play.work
        return difference, comparison.draws

    def _overlooking(
        self, attempt: Attempt, number: int, plain: Reenactment, difference: Difference | None
    ) -> Reenactment | None:
        """Gives up that a hand held no more of something than came out of it, if no rule keeps or tells that."""
        play = plain
        while difference and (extra := set(difference.misplaced).intersection(difference.among) - play.overlooked):
            extra |= play.overlooked
            play = Reenactment(self.steps[number], attempt.games[number], attempt.tape[number + 1], self.chance, True)
            play.overlooked = extra
            difference = play.play()
            self.work += play.work
        return play if not difference and play.tells_no_more_than(plain) else None

    def _repair(self, attempt: Attempt, number: int, difference: Difference, draws: list[Draw]) -> bool:
        """Brings the right face to where it was seen, by swapping things that have not been seen since."""
        for spared in (attempt.tape.seen_in(number + 2), set[int]()):
            among = [each for each in difference.among if each not in spared] or difference.among
            if swaps := self._way(attempt, number, draws, among, difference.wanted, spared, ()):
                sure = attempt.sure
                attempt.swap(swaps)
                for swap in swaps:
                    if number and swap.step <= number:
                        attempt.games[number] = _with_swap(attempt.games[number], swap)
                attempt.sure = sure if attempt.sure == number else attempt.sure  # This step is played again anyway.
                return True
        return False

    def _displace(self, attempt: Attempt, number: int, difference: Difference, draws: list[Draw]) -> None:
        """The same at the cost of a face that was seen earlier, which the next pass must bring in another way."""
        for spared in (set[int](), set[int](), set[int](), None):
            if swaps := self._way(
                attempt, number, draws, difference.among, difference.wanted, spared, difference.wanted
            ):
                attempt.swap(swaps)
                attempt.tape[number + 1] = [*attempt.tape[number + 1], Draw(Sort.SEEN, (swaps[-1].one,))]
                return

    def _way(
        self,
        attempt: Attempt,
        number: int,
        draws: list[Draw],
        among: Sequence[int],
        wanted: Collection[int],
        spared: set[int] | None,
        only: Collection[int],
    ) -> tuple[Swap, ...] | None:
        for found in Tape([*attempt.tape[: number + 1], draws]).stand_ins(number + 1, among, self.chance, spared, only):
            if fitting := [found[thing] for thing in wanted if thing in found]:
                return self.chance.pick(fitting)
        return None

    def _changed(self, best: Attempt) -> Attempt | None:
        """None if there is nothing to change."""
        attempt, last = best.copy(), best.reached[0]
        if best.values and self._foresights and self.chance.below(4) and self._draw_as_seen(attempt, *best.values):
            return attempt
        if self._foresights and not self.chance.below(2) and self._draw_as_named(attempt, last):
            return attempt
        numbers = [number for number in range(last + 1) if self._levers(attempt, number)]
        while numbers:
            back = self._how_many() - 1 if self.chance.below(4) else self.chance.below(len(numbers))
            number = numbers[-1 - back % len(numbers)]
            for _ in range(self._how_many()):
                levers = self._levers(attempt, number)
                self._change(attempt, number, levers[self.chance.below(len(levers))])
            if self.chance.below(4):
                return attempt
        return None

    def _draw_as_seen(self, attempt: Attempt, seen: Any, found: Any) -> bool:
        """A value that differs often comes from a draw: one that gave it, or all those of a step, give the other."""
        numbers = []
        for number in range(attempt.reached[0], -1, -1):
            drawn = enumerate(attempt.tape[number + 1])
            if able := [
                index for index, draw in drawn if draw.sort is Sort.VALUE and seen in draw.items and draw.outcome
            ]:
                numbers.append((number, able))
        if not numbers:
            return False
        number, able = numbers[(self._how_many() - 1) % len(numbers)]
        draws = attempt.draws_to_change(number)
        likely = [index for index in able if found in draws[index].outcome] or able
        for index in (able, likely, *[[likely[self.chance.below(len(likely))]]] * 2)[self.chance.below(4)]:
            outcome = draws[index].outcome
            places = [at for at, each in enumerate(outcome) if each == found] or range(len(outcome))
            draws[index] = draws[index].with_item(places[self.chance.below(len(places))], seen)
        return True

    def _draw_as_named(self, attempt: Attempt, last: int) -> bool:
        """A move that went otherwise, such as a shot, often named a secret. A draw now gives that, or stops to."""
        named = [move.handles if isinstance(move := step.move, Option) else () for step in self.steps[: last + 1]]
        value, earlier = self.chance.pick(named[-1]), {each for handles in named[:-1] for each in handles}
        draws = ((at, index, draw) for at in range(last + 1) for index, draw in enumerate(attempt.tape[at + 1]))
        able = [each for each in draws if each[2].sort is Sort.VALUE and each[2].outcome and value in each[2].items]
        giving = [each for each in able if value in each[2].outcome]
        unspoken = [each for each in able if earlier.isdisjoint(each[2].outcome)]
        if not (chosen := self.chance.pick(giving if giving and self.chance.below(4) else unspoken or able)):
            return False
        at, index, draw = chosen
        place = draw.outcome.index(value) if value in draw.outcome else self.chance.below(len(draw.outcome))
        if value in draw.outcome:
            value = self.chance.pick([each for each in draw.items if each not in earlier] or draw.items)
        attempt.draws_to_change(at)[index] = draw.with_item(place, value)
        return True

    def _how_many(self) -> int:
        """1 half the time, 2 a quarter of it, and so on."""
        return 17 - (self.chance.below(1 << 16) | 1).bit_length()

    def _levers(self, attempt: Attempt, number: int) -> list[tuple[bool, int]]:
        """The draws of a step that had a choice, by their index, and the things that it looked at."""
        draws = enumerate(attempt.tape[number + 1])
        things = dict.fromkeys(attempt.suspects[number])
        open_draws = [
            (True, index)
            for index, draw in draws
            if draw.outcome and len(draw.items) > 1 and draw.sort is not Sort.SINGLED
        ]
        return open_draws + [(False, thing) for thing in things]

    def _change(self, attempt: Attempt, number: int, lever: tuple[bool, int]) -> None:
        is_draw, which = lever
        if is_draw:
            draws = attempt.draws_to_change(number)
            sort, items, outcome = draws[which]
            old, new = self.chance.pick(outcome), self.chance.pick(items)
            if sort is Sort.VALUE:
                draws[which] = draws[which].with_item(self.chance.below(len(outcome)) if outcome[1:] else 0, new)
            elif not (old and new):
                draws[which] = Draw(sort, items, (new,))
            else:
                attempt.swap([Swap(number + 1, which, old, new)])
            return
        unseen_until = len(attempt.tape) if self.chance.below(8) else number
        if ways := attempt.tape.other_ways(number + 1, which, self._likeness, self.chance, unseen_until):
            attempt.swap(ways[self.chance.below(len(ways))])
