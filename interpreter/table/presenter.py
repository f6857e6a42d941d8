"""All that an interface talks to: one seat's data in one language, and the way back for its choices."""

from collections.abc import Sequence
from functools import lru_cache

from ..language.model import Question
from ..runtime import Game, Option
from ..runtime.events import REFEREE, SPECTATOR
from ..runtime.perspective import Perspective
from ..saves.recording import Recording
from .aims import Aims
from .choices import Choices
from .data import YOURS, Fact, Line, Menu, RecentLog, Scene, line
from .glossary import help_of
from .labels import Labels
from .menu import menu_of
from .news import cells_in, changes_for, lines_of, without_filler
from .odds import odds_of
from .recap import goal, recap
from .record_parts import action_in
from .scene import Memory, facts_about, scene_of
from .session import Session
from .typed_moves import MoveReader, NoSuchMove

RECENT_RECORDS = 40
LONGEST_NEWS = 300  # records; someone who is out of the game makes no move that would end the news


class Presenter:
    """For watching. Each piece of data is built once for a position, and must not be changed."""

    _has_recap = True

    def __init__(self, recording: Recording, seat: int, language: str) -> None:
        labels = self._labels = Labels(recording.book.model, recording.seats, recording.rules.added, language)
        self._recording, self._seat, self.language, self.names = recording, seat, language, labels.names
        self._perspective = lru_cache(3)(Perspective)
        self._scene = lru_cache(1)(lambda seen, you, _: scene_of(seen, labels, you, self._memory(you)))
        self._own_facts = lru_cache(64)(lambda game, seat: facts_about(Perspective(game.copy(), seat), labels, seat))
        self._recent_log = lru_cache(1)(lambda _: self._news())
        self.help = help_of(Perspective(recording.game, SPECTATOR), labels)

    @property
    def seat(self) -> int:
        return self._seat

    @property
    def _game(self) -> Game:
        return self._recording.game

    @property
    def _played(self) -> int:
        return len(self._recording.moves)

    @property
    def _seen(self) -> Perspective:
        return self._perspective(self._game, self.seat)

    def _last_move(self) -> int | None:
        """The number of moves before the seat's last one, if it has made one."""
        return None

    def _log_length_after(self, moves: int | None) -> int:
        return 0 if moves is None else self._seen.log_length_before(self._played - moves)

    def news_start(self) -> int:
        """How long the log was before the seat's last move."""
        return self._log_length_after(self._last_move())

    def _after_last_move(self) -> int:
        """Where the lines of others' moves begin."""
        moved = self._last_move()
        return self._log_length_after(min(self._played, 0 if moved is None else moved + 1))

    def scene(self) -> Scene:
        return self._scene(self._seen, max(self.seat, SPECTATOR), self._recording.suspicions)

    def _memory(self, you: int) -> Memory:
        seen, suspicions = self._seen, {each.of: each.entry for each in self._recording.suspicions if each.by == you}
        is_long_ago = self.seat <= 0 and self._last_move() is None
        recent = self._log_length_after(max(0, self._played - 1)) if is_long_ago else self._after_last_move()
        if is_long_ago and seen.model.has_privacy:  # How many moves the latest lines came from may be a secret.
            recent = seen.log_length
        cells = cells_in(seen.log(recent)) if seen.model.board else set()
        return Memory(Aims(seen.log() if len(seen.players) > 2 else (), self._labels), cells, suspicions)

    def log(self, start: int = 0) -> list[Line]:
        return lines_of(self._seen.log(start), self._seen, self._labels)

    def recent_log(self) -> RecentLog:
        return self._recent_log(self._seen)

    def _news(self) -> RecentLog:
        seen, moved_at, has_moved = self._seen, self.news_start(), self._last_move() is not None
        start = max(0, seen.log_length - RECENT_RECORDS)
        earlier = lines_of(seen.log(start)[: max(0, moved_at - start)], seen, self._labels)
        news = self.log(max(moved_at, seen.log_length - (LONGEST_NEWS if self.seat > 0 else RECENT_RECORDS)))
        title = "table.recap" if self._game.ended else "table.news" if has_moved and self.seat > 0 else "table.log"
        return RecentLog(
            title=self._labels.say(title),
            lead=self.lead(),
            earlier=without_filler(earlier),
            news=[] if self._game.ended and self._has_recap else without_filler(news),
        )

    def lead(self) -> list[Line]:
        """What has happened to the seat since its last move. At the start it is the goal, and at the end a recap."""
        seen, labels, moved = self._seen, self._labels, self._last_move()
        if self._game.ended:
            return recap(self._perspective(self._game, REFEREE), labels, self._played)
        if self.seat > 0 and seen.log_length > self._after_last_move():
            records = seen.log(self._after_last_move() if moved is None else self.news_start())
            # A question's answer shows as the chosen thing's move, which is no news to the one who chose it.
            asked = moved is not None and self._recording.states[moved].decision
            records = records[1:] if asked and isinstance(asked.prompt, Question) else records
            before = self._own_facts(self._recording.states[moved or 0], self.seat)
            facts = zip(before, self._own_facts(self._game, self.seat), strict=True)
            if changes := changes_for(seen, labels, records, facts):
                return [line("yours", changes, YOURS)]
        return goal(self.help) if moved is None else []


class SeatPresenter(Presenter):
    """For playing. Any number of them, each with its own seat and language, can share a session."""

    is_shared = False  # by several people, of whom none is "you" in the end

    def __init__(self, session: Session, seat: int, language: str) -> None:
        super().__init__(session.recording, seat, language)
        self._session = session
        self._choices = lru_cache(1)(lambda seen: Choices(seen, self._labels))
        self._reader = lru_cache(1)(lambda seen: MoveReader(self._choices(seen)))
        self._odds = lru_cache(32)(lambda seen, option: odds_of(seen.odds(option), self._labels))

    def follow(self, session: Session) -> None:
        """Shows a fork of its session, or that again."""
        self._session, self._recording = session, session.recording

    @property
    def log_length(self) -> int:
        return self._seen.log_length

    @property
    def _choosing(self) -> Perspective:
        return self._seen

    def _last_move(self) -> int | None:
        return self._session.last_move_of(self.seat)

    def scene(self) -> Scene:
        """Once the game is over it shows everything."""
        if not self._game.ended:
            return super().scene()
        return self._scene(self._perspective(self._game, REFEREE), SPECTATOR if self.is_shared else self.seat, ())

    def menu(self) -> Menu | None:
        """None unless this seat has a choice to make."""
        if self._session.is_automatic or not self._choosing.options:
            return None
        if self.seat > 0:
            self._own_facts(self._game, self.seat)  # Later they would have to be worked out from the deal.
        return menu_of(self._choices(self._choosing), self._cause())

    def _cause(self) -> str:
        seen = self._seen
        moves = seen.cause(self._recording.states[: self._played])
        records = seen.log(seen.log_length_before(moves)) if moves else []
        wording = self._labels.wording
        move = wording.record(records[0]) if records and action_in(records[0], seen.model) else ""
        if entry := seen.asking_entry():
            return self._labels.say("table.because-of", move=move, name=wording.label(entry.name)).strip()
        return move

    def waiting_for(self) -> str:
        """What the screen says while it has no menu. It is the same whether or not the other has a choice."""
        if not (asked := self._seen.asked):
            return self._labels.say("table.waiting-for-someone")
        return self._labels.say("table.forced" if asked == self.seat else "table.waiting", name=self.names[asked - 1])

    def odds(self, path: Sequence[int]) -> list[Fact]:
        """Of a move that `may_roll`. Raises NoSuchMove."""
        return self._odds(self._choosing, self.option(path))

    def offers(self, text: str) -> bool:
        return any(option.text == text for option in self._choosing.options)

    def read(self, start: Sequence[int], text: str) -> list[int]:
        """The path to which a typed text leads from a step of the menu. Raises NoSuchMove."""
        return self._reader(self._choosing).path(start, text)

    def option(self, move: Sequence[int] | str) -> Option:
        """By a path that ends in a move, or by its text. Raises NoSuchMove."""
        return self._reader(self._choosing).option(move)

    def choose(self, move: Sequence[int] | str) -> None:
        option = self.option(move)
        self._session.resumes_in = self.language
        self._session.choose(option)

    def suspect(self, other: int, entry: str | None) -> None:
        """Marks what a player may be, for this seat's eyes. Raises NoSuchMove."""
        scene = self.scene()
        if not any(each["seat"] == other and each["can_be_suspected"] for each in scene["players"]):
            raise NoSuchMove(self._labels.say("table.nothing-to-suspect"))
        if entry and entry not in scene["suspects"]:
            raise NoSuchMove(self._labels.say("table.suspects", names=", ".join(scene["suspects"].values())))
        self._session.suspect(self.seat, other, entry)
