"""One game at a hosted table: who may move now, the moves that make themselves, and what each seat is shown."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import lru_cache
from threading import Thread
from typing import Protocol

from ..messages import Message, say
from ..runtime import Option, RuleFault
from ..runtime.errors import Fault
from ..table.news import without_filler
from ..table.presenter import SeatPresenter
from ..table.session import Session
from ..table.simultaneous import Block, FaultyAnswer, Standpoint, is_together, moves_made
from .evening import Evening, Refusal
from .protocol import GameView
from .timing import TYPICAL_BOT, TYPICAL_PERSON, ThinkingTimes


class Surroundings(Protocol):
    def is_here(self, seat: int) -> bool: ...
    def keep(self) -> None: ...
    def changed(self) -> None: ...
    def tell(self, seat: int, notice: Message) -> None: ...
    def rule_failed(self, fault: Fault) -> None: ...


class HostedGame:
    def __init__(self, session: Session, evening: Evening, room: Surroundings) -> None:
        self.session, self._evening, self._room = session, evening, room
        self.is_stopped = False
        self.way_back: int | None = None  # once a fault has stopped it
        self._presenters: dict[tuple[int, str], SeatPresenter] = {}
        self._standpoints: dict[int, Standpoint] = {}
        self._basis: object = None  # all that the standpoints follow from
        self._states: dict[int, str] = {}
        self._asked_at: dict[int, tuple[str, float]] = {}
        self._tasks: dict[int, tuple[object, asyncio.Task[None]]] = {}
        self._times = ThinkingTimes()
        self._block_at = lru_cache(1)(lambda *_: Block(session))

    def go_on(self) -> None:
        """After any change: plays what is settled, and sets going whatever must move by itself."""
        session, answers = self.session, self._evening.answers
        while not self.is_stopped and is_together(session) and self._settle():
            answers.clear()
            self._room.keep()
        basis = session.game, repr(answers), session.recording.suspicions, [*self._evening.stand_ins]
        if basis != self._basis:
            self._standpoints, self._basis = self._standpoints_now(), basis
        made = moves_made(session)
        for seat, (fork, is_asked, _) in self._standpoints.items():
            moves = made if fork is session else moves_made(fork)
            self._states[seat] = state = f"{self._evening.games}.{moves[seat]}"
            if is_asked and self._asked_at.get(seat, ("", 0))[0] != state:
                self._asked_at[seat] = state, time.monotonic()
            self._automate(seat, fork if is_asked and not self.is_stopped else None)

    def _standpoints_now(self) -> dict[int, Standpoint]:
        session = self.session
        if not is_together(session):
            return {seat: Standpoint(session, session.asked == seat) for seat in session.game.players}
        people = set(session.people) - set(self._evening.stand_ins)
        waiting = dict.fromkeys(session.game.players, Standpoint(session))
        return waiting | self._block.standpoints(self._evening.answers, people)

    @property
    def _block(self) -> Block:
        return self._block_at(self.session.game, self.session.recording.suspicions)

    def _settle(self) -> bool:
        """Plays the block's moves if all are in. A person whose answer runs into a fault is asked again."""
        try:
            options = self._block.settled(self._evening.answers)
        except FaultyAnswer as error:
            if error.has_way_on and error.seat not in self._evening.stand_ins:
                del self._evening.answers[error.seat][error.number]
                self._room.keep()
                self._room.rule_failed(error.fault)
                self._room.tell(error.seat, Message("web.move-failed"))
            else:
                self.stop(error.fault)
                self.way_back = len(self.session.recording.moves)  # No answer of the block has been played yet.
            return False
        for option in options:
            self.session.choose(option)
        return bool(options)

    def stop(self, fault: Fault | None = None) -> None:
        self.is_stopped = True
        for seat in list(self._tasks):
            self._automate(seat, None)
        if fault:
            self.way_back = self.session.way_back()
            self._room.rule_failed(fault)

    # What a seat is shown

    def presenter(self, seat: int, language: str) -> SeatPresenter:
        if (seat, language) not in self._presenters:
            self._presenters[seat, language] = SeatPresenter(self.session, seat, language)
        presenter = self._presenters[seat, language]
        presenter.follow(self._standpoint(seat).session)
        return presenter

    def view(self, seat: int, language: str, told: int | None) -> GameView:
        """`told` is how much of the log the guest has had. Raises Fault."""
        presenter, (_, is_asked, has_answered) = self.presenter(seat, language), self._standpoint(seat)
        menu = presenter.menu() if is_asked and not self.is_stopped else None
        if self.is_stopped:
            status = say(language, "web.stopped" if self.way_back is None else "web.stopped-for-now")
        elif has_answered:
            status = say(language, "web.answered")
        else:
            status = "" if menu or self.session.game.ended else presenter.waiting_for()
        return GameView(
            state=self._states.get(seat, ""),
            scene=presenter.scene(),
            menu=menu,
            status=status,
            log=presenter.recent_log(),
            fresh=[] if told is None else without_filler(presenter.log(told)),
        )

    def _standpoint(self, seat: int) -> Standpoint:
        return self._standpoints.get(seat) or Standpoint(self.session)

    # What a seat does

    def asked(self, seat: int, language: str) -> SeatPresenter:
        """Raises Refusal unless the seat has a choice to make."""
        fork, is_asked, _ = self._standpoint(seat)
        if not is_asked or self.is_stopped or fork.is_automatic:
            raise Refusal("web.stale")
        return self.presenter(seat, language)

    def move(self, seat: int, language: str, state: str, path: Sequence[int]) -> None:
        """Raises Refusal and NoSuchMove."""
        presenter = self.asked(seat, language)
        if state != self._states[seat]:
            raise Refusal("web.stale")
        option, fork = presenter.option(path), self._standpoints[seat].session
        self._times.note((seat, _prompt(fork)), time.monotonic() - self._asked_at[seat][1])
        try:
            self._answer(seat, option)
        except RuleFault as fault:
            if not self.session.has_way_on():
                return self.stop(fault)
            self._room.rule_failed(fault)
            raise Refusal("web.move-failed") from None

    def suspect(self, seat: int, language: str, other: int, entry: str | None) -> None:
        """Raises NoSuchMove."""
        presenter = self.presenter(seat, language)
        presenter.follow(self.session)
        presenter.suspect(other, entry)

    def _answer(self, seat: int, option: Option) -> None:
        if not is_together(self.session):
            return self.session.choose(option)
        at, given = moves_made(self._standpoints[seat].session)[seat], self._evening.answers.get(seat, {})
        self._evening.answers[seat] = {each: given[each] for each in given if each < at} | {at: option.text}
        self._room.keep()

    # Moves that make themselves

    def _automate(self, seat: int, fork: Session | None) -> None:
        stand_in = self._evening.bot if seat in self._evening.stand_ins else None
        is_automatic = fork and (stand_in or fork.is_automatic)
        job = (self._states[seat], stand_in, stand_in or self._room.is_here(seat)) if is_automatic else None
        if seat in self._tasks and self._tasks[seat][0] != job:
            self._tasks.pop(seat)[1].cancel()
        if fork and job and seat not in self._tasks:
            self._tasks[seat] = job, asyncio.create_task(self._move_by_itself(seat, fork, stand_in))

    async def _move_by_itself(self, seat: int, fork: Session, stand_in: str | None) -> None:
        assert fork.game.decision
        pace, bot, began = self._evening.pace, fork.seats[seat - 1].bot or stand_in, time.monotonic()
        is_first = len(fork.recording.moves) == len(self.session.recording.moves)  # A block is paced as one move.
        option, *others = fork.game.decision.options
        try:
            await asyncio.sleep(0)  # The last move goes out first.
            if others:
                option = await _in_a_thread(fork.thinking(stand_in))
                self._times.note((bot, _prompt(fork)), time.monotonic() - began)
                await asyncio.sleep(pace * is_first - (time.monotonic() - began))
            elif pace and not fork.is_open:
                if not bot and not self._room.is_here(seat):
                    return  # Someone who is away would not answer either.
                seconds = self._times.pretence((bot or seat, _prompt(fork)), TYPICAL_BOT if bot else TYPICAL_PERSON)
                await asyncio.sleep(max(pace * is_first, seconds) if bot else seconds)
            del self._tasks[seat]
            self._answer(seat, option)
        except Fault as fault:
            self._tasks.pop(seat, None)
            self.stop(fault)
        self._room.changed()


def _prompt(session: Session) -> object:
    return session.game.decision and session.game.decision.prompt


async def _in_a_thread(think: Callable[[], Option]) -> Option:
    """Not in asyncio's pool, for which leaving would wait until a long search has ended."""
    thought: Future[Option] = Future()

    def run() -> None:
        if thought.set_running_or_notify_cancel():
            try:
                thought.set_result(think())
            except Exception as error:
                thought.set_exception(error)

    Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(thought)
