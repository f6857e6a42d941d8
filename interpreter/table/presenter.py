"""All that an interface talks to: one seat's data in one language, and the way back for its choices."""

from __future__ import annotations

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

    @property
    def news_start(self) -> int:
        return 0

    @property
    def counts_news(self) -> bool:
        return False

    def scene(self) -> Scene:
        return self._scene(self._seen, max(self.seat, SPECTATOR))

    def log(self, start: int = 0) -> list[Line]:
        return lines_of(self._seen.log(start), self._labels)

    def recent_log(self) -> RecentLog:
        length, news_start = self._seen.log_length, self.news_start
        start = max(0, length - RECENT_RECORDS)
        earlier = lines_of(self._seen.log(start)[: max(0, news_start - start)], self._labels)
        count = len(self.log(news_start)) if self.counts_news and length - news_start <= NEWS_COUNTED else None
        return RecentLog(earlier=earlier, news=self.log(max(start, news_start)), news_count=count)


class SeatPresenter(Presenter):
    """For playing. Any number of them, each with its own seat and language, can share a session."""

    def __init__(self, session: Session, seat: int, language: str) -> None:
        super().__init__(session.recording, seat, language)
        self._session = session
        self._choices = lru_cache(1)(lambda seen: Choices(seen, self._labels))
        self._reader = lru_cache(1)(lambda seen: MoveReader(self._choices(seen)))

    @property
    def news_start(self) -> int:
        return self._session.news_start(self.seat)

    @property
    def counts_news(self) -> bool:
        return self.seat != SPECTATOR and self._session.last_move_of(self.seat) is not None

    def scene(self) -> Scene:
        """Once the game is over it shows everything."""
        return self._scene(self._perspective(self._game, REFEREE), self._you) if self._game.ended else super().scene()

    @property
    def _you(self) -> int:
        return self.seat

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
