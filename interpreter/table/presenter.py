"""All that an interface talks to: one seat's data in one language, and the way back for its choices."""

from collections.abc import Sequence
from functools import lru_cache

from ..runtime import Game
from ..runtime.events import REFEREE, SPECTATOR
from ..runtime.perspective import Perspective
from ..saves.recording import Recording
from .choices import Choices
from .data import Line, Menu, RecentLog, Scene
from .glossary import help_of
from .labels import Labels
from .menu import menu_of
from .scene import lines_of, scene_of
from .session import Session
from .typed_moves import MoveReader

RECENT_RECORDS = 60
NEWS_COUNTED = 500  # records; someone who is out of the game makes no move that would end the news


class Presenter:
    """For watching. Each piece of data is built once for a position, and must not be changed."""

    def __init__(self, recording: Recording, seat: int, language: str) -> None:
        labels = self._labels = Labels(recording.book.model, recording.seats, recording.rules.added, language)
        self._recording, self._seat, self.language, self.names = recording, seat, language, labels.names
        self._perspective = lru_cache(2)(Perspective)
        self._scene = lru_cache(1)(lambda seen, you: scene_of(seen, labels, you))
        self.help = help_of(Perspective(recording.game, SPECTATOR), labels)

    @property
    def seat(self) -> int:
        return self._seat

    @property
    def _game(self) -> Game:
        return self._recording.game

    @property
    def _seen(self) -> Perspective:
        return self._perspective(self._game, self.seat)

    def news_start(self) -> int | None:
        """How long the log was before the seat's last move, if it has made one."""
        return None

    def scene(self) -> Scene:
        return self._scene(self._seen, max(self.seat, SPECTATOR))

    def log(self, start: int | None = None) -> list[Line]:
        return lines_of(self._seen.log(start or 0), self._labels)

    def recent_log(self) -> RecentLog:
        length, moved_at = self._seen.log_length, self.news_start()
        start = max(0, length - RECENT_RECORDS)
        earlier = lines_of(self._seen.log(start)[: max(0, (moved_at or 0) - start)], self._labels)
        is_counted = self.seat > 0 and moved_at is not None and length - moved_at <= NEWS_COUNTED
        count = len(self.log(moved_at)) if is_counted else None
        return RecentLog(earlier=earlier, news=self.log(max(start, moved_at or 0)), news_count=count)


class SeatPresenter(Presenter):
    """For playing. Any number of them, each with its own seat and language, can share a session."""

    is_shared = False  # by several people, of whom none is "you" in the end

    def __init__(self, session: Session, seat: int, language: str) -> None:
        super().__init__(session.recording, seat, language)
        self._session = session
        self._choices = lru_cache(1)(lambda seen: Choices(seen, self._labels))
        self._reader = lru_cache(1)(lambda seen: MoveReader(self._choices(seen)))

    def news_start(self) -> int | None:
        return self._session.news_start(self.seat)

    def scene(self) -> Scene:
        """Once the game is over it shows everything."""
        you = SPECTATOR if self.is_shared else self.seat
        return self._scene(self._perspective(self._game, REFEREE), you) if self._game.ended else super().scene()

    def menu(self) -> Menu | None:
        """None unless this seat has a choice to make."""
        return menu_of(self._choices(self._seen)) if self._seen.options and not self._session.is_automatic else None

    def offers(self, text: str) -> bool:
        return any(option.text == text for option in self._seen.options)

    def read(self, start: Sequence[int], text: str) -> list[int]:
        """The path to which a typed text leads from a step of the menu. Raises NoSuchMove."""
        return self._reader(self._seen).path(start, text)

    def choose(self, move: Sequence[int] | str) -> None:
        """By a path that ends in a move, or by an option's text. Raises NoSuchMove."""
        option = self._reader(self._seen).option(move)
        self._session.resumes_in = self.language
        self._session.choose(option)
