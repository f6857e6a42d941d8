"""Lets the seats of a `together` block answer in any order, although the game asks them one at a time.

The game waits at the start of the block until every answer is in. A seat is shown the true run of the block if all
before it have answered, and until then a run in which it goes alone. Neither holds anything that a person has not
chosen, and whether a seat has to wait depends only on its own part.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache
from operator import methodcaller
from typing import NamedTuple

from ..runtime import Option, RuleFault
from ..runtime.events import since
from ..runtime.perspective import Perspective
from ..runtime.solo import blocks_ended, is_own_business, is_solo_turn, solo_start
from .session import Session

Answers = dict[int, dict[int, str]]  # by seat, then by how many moves that seat has made before


class Standpoint(NamedTuple):
    """Where the game stands for one seat. If it `has_answered`, this is where it did so."""

    session: Session
    is_asked: bool = False
    has_answered: bool = False


class FaultyAnswer(Exception):
    def __init__(self, seat: int, number: int, has_way_on: bool, fault: RuleFault) -> None:
        self.seat, self.number, self.has_way_on, self.fault = seat, number, has_way_on, fault


def moves_made(session: Session) -> Counter[int]:
    return Counter(session.game.seat_number(move.seat) for move in session.recording.moves)


def is_together(session: Session) -> bool:
    return session.game.decision is not None and session.game.snapshot.is_together


class Block:
    """Good while the session waits at its start."""

    def __init__(self, session: Session) -> None:
        self._session, self._made, self._solo = session, moves_made(session), cache(self._solo_start)
        self._shown: dict[object, Session] = {}
        for seat in session.people:
            _remember(session, seat)

    def settled(self, answers: Answers) -> list[Option]:
        """The block's moves, once all are known. Raises FaultyAnswer."""
        options = [option for _, option in self._in_order(answers)]
        return [] if None in options else list(filter(None, options))

    def standpoints(self, answers: Answers, people: Collection[int]) -> dict[int, Standpoint]:
        """Of the seats that have something to show. Only `people` go ahead alone."""
        found = {}
        try:
            for fork, option in self._in_order(answers):
                found[fork.asked] = self._standpoint(fork, option)
        except FaultyAnswer:
            return found
        ahead = {seat: self._alone(seat, answers) for seat in people if seat not in found}
        return found | {seat: each for seat, each in ahead.items() if each}

    def _standpoint(self, fork: Session, answer: Option | None) -> Standpoint:
        """The same fork for the same moves, so that what was drawn from it need not be drawn again."""
        moves = fork.recording.moves[len(self._session.recording.moves) :]
        key = fork.asked, fork.game.snapshot.is_solo, *(move.option for move in moves)
        return Standpoint(self._shown.setdefault(key, fork), answer is None, answer is not None)

    def _in_order(self, answers: Answers) -> Iterator[tuple[Session, Option | None]]:
        """Each decision with its answer, up to the first that has none."""
        fork, made = self._session.fork(), self._made.copy()
        while is_together(fork):
            seat, before = fork.asked, fork.fork()
            yield before, (option := fork.recording.offered(answers.get(seat, {}).get(made[seat], "")))
            if option is None:
                return
            try:
                if blocks_ended(fork.game, methodcaller("choose", option)):
                    return
                fork.choose(option)
            except RuleFault as fault:
                raise FaultyAnswer(seat, made[seat], not before.is_automatic and before.has_way_on(), fault) from None
            made[seat] += 1

    def _solo_start(self, seat: int) -> Session | None:
        game = solo_start(*self._session.recording.unstarted(), self._session.game, seat)
        if game is None:
            return None
        fork = self._session.fork()
        fork.recording.states[-1] = game
        _remember(fork, seat)
        return fork

    def _alone(self, seat: int, answers: Answers) -> Standpoint | None:
        start, found, number = self._solo(seat), None, self._made[seat]
        fork = start and start.fork()
        while fork and not fork.is_automatic:
            option, before = fork.recording.offered(answers.get(seat, {}).get(number, "")), fork.fork()
            found, number = self._standpoint(before, option), number + 1
            if option is None:
                break
            try:
                fork.choose(option)
            except RuleFault:  # If it is no mere result of going alone, it comes up again in the true run.
                break
            happened = since(fork.game.past, before.game.past)
            if not is_solo_turn(fork.game, seat) or not is_own_business(happened, before.game, seat):
                break
        return found


def _remember(session: Session, seat: int) -> None:
    """Forks take over what the seat knows by now, and need not work it out from the deal."""
    Perspective(session.game, seat).log(0)
