"""One screen that all the people at a game share, with a curtain between their turns if there are secrets."""

from collections.abc import Callable, Sequence
from functools import partial

from ..messages import Message
from ..runtime import Option
from ..runtime.events import SPECTATOR
from ..runtime.perspective import Perspective
from .data import Line, Menu
from .news import without_filler
from .pacing import Pacing
from .presenter import SeatPresenter
from .rounds import Rounds
from .session import Session
from .undo import tells_seats_apart


class HotSeat(SeatPresenter):
    def __init__(self, session: Session, language: str, pace: float = 0) -> None:
        self.is_shared = len(session.people) > 1
        self._has_curtain = self.is_shared and tells_seats_apart(session.game.model)
        first = session.people[0] if session.people and not self._has_curtain else SPECTATOR
        super().__init__(session, first, language)
        self._live, self._rounds, self.pacing = session, Rounds(session), Pacing(session, pace)
        self._follow_rounds()
        self.has_people, self._told = bool(session.people), (first, self.news_start())

    def _follow_rounds(self) -> None:
        rounds, was_in_a_round = self._rounds, self._rounds.holder
        if self._has_curtain:
            rounds.follow()
        if rounds.holder or was_in_a_round:
            self._seat = rounds.holder if rounds.is_choosing else SPECTATOR
        self.follow(rounds.before if rounds.holder and not rounds.is_choosing else self._live)

    @property
    def seat(self) -> int:
        """Whose view may be on the screen. It passes on as soon as another person is asked."""
        if self.is_another_persons_move:
            self._seat = SPECTATOR
        elif self._awaited in self._live.people and not self.is_automatic:
            self._seat = self._awaited
        return self._seat

    @property
    def _awaited(self) -> int:
        return self._rounds.holder or self._live.asked

    def _last_move(self) -> int | None:
        last = super()._last_move()
        return self._rounds.as_onlookers_know(last) if self._seat == SPECTATOR else last

    @property
    def _choosing(self) -> Perspective:
        is_in_the_open = self.is_another_persons_move and not self.is_curtained
        return self._perspective(self._game, SPECTATOR, True) if is_in_the_open else self._seen

    @property
    def is_over(self) -> bool:
        return not self._live.asked

    @property
    def is_automatic(self) -> bool:
        return self._live.is_automatic and not self._rounds.holds_the_game

    @property
    def is_another_persons_move(self) -> bool:
        """If so, only what everyone knows is on the screen, until that person lifts the curtain."""
        return self._has_curtain and not self.is_over and not self.is_automatic and self._awaited != self._seat

    @property
    def is_curtained(self) -> bool:
        """A choice that shows nothing private can be made without lifting it."""
        return self.is_another_persons_move and (bool(self._rounds.holder) or not self._live.is_open)

    @property
    def asked_name(self) -> str:
        return self.names[self._awaited - 1]

    def status(self) -> str:
        """What the screen is waiting for while it has no menu."""
        say = self._labels.say
        if self.is_curtained:
            return say("table.not-asked" if self._rounds.is_bluffing else "table.curtain", name=self.asked_name)
        if self.pacing.is_held:
            return say("table.you-are-out" if self.pacing.asks_to_watch else "table.paused")
        if self.pacing.is_skipping:
            return say("table.skipping")
        return self.waiting_for()

    def lift_curtain(self) -> None:
        if self._rounds.holder:
            self._rounds.lift_curtain()
            self._follow_rounds()
        else:
            self._seat = self._live.asked

    def menu(self) -> Menu | None:
        return None if self.is_curtained else super().menu()

    def choose(self, move: Sequence[int] | str) -> None:
        super().choose(move)
        self._follow_rounds()

    def automatic_move(self) -> Callable[[], Callable[[], None]]:
        """What to call, in any thread, for what to call to make the move."""
        think = self._live.thinking()

        def make(option: Option) -> None:
            self._live.choose(option)
            self._follow_rounds()

        return lambda: partial(make, think())

    def take_news(self) -> list[Line]:
        """The lines that this has not given yet, or to a new viewer those since their last move."""
        viewer, told = self._told
        if self._rounds.is_bluffing:  # As after a turn that was real, the next viewer is a new one.
            self._told = self._rounds.holder, told
            return []
        news, self._told = (
            self.log(told if viewer == self.seat else self.news_start()),
            (self.seat, self._seen.log_length),
        )
        return without_filler(news) if self.has_people else news

    def notices(self) -> list[str]:
        return [notice.render(self.language) for notice in self._live.notices]

    def clear_notices(self) -> None:
        self._live.notices.clear()

    def undo(self) -> bool:
        """The answer goes among the notices."""
        refusal: Message | None
        if self.is_another_persons_move:  # The reason against it may be private.
            refusal = Message("table.undo.in-the-open")
        elif self._rounds.bars_undo(self._live.last_move_of(self.seat)):
            refusal = Message("table.undo.gone-round")
        else:
            refusal = self._live.undo(self.seat if self._has_curtain else SPECTATOR)
        self._live.notices.insert(0, refusal or Message("table.undo.done"))
        if not refusal:
            self._follow_rounds()
            self._told = self.seat, self._seen.log_length
        return not refusal
