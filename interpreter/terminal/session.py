"""A game being played here: who is at the keyboard, which moves make themselves, undo, and saving after each."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from rich.text import Text

from ..bots import make_bot
from ..language.model import Action
from ..messages.shell import command_line
from ..runtime import Game, Option, RuleFault
from ..runtime.events import REFEREE, SPECTATOR
from ..runtime.secrets.knowledge import knowledge
from ..saves.recording import Recording
from ..saves.save_files import SaveFile
from .board import Marks
from .glossary import Glossary
from .scene import Scene, is_out
from .undoing import has_secrets, objection
from .voice import Voice

QUICKER = {"search": "search:20"}  # once every person is out, so that skipping to the end takes no time


class Session:
    """`viewer` is the seat whose view may be on the screen. `notices` wait there for the interface to show them."""

    def __init__(self, recording: Recording, file: SaveFile, language: str, ascii_only: bool = False) -> None:
        self.recording, self.file, self.seats = recording, file, recording.seats
        self.voice = Voice(recording.book.model, self.seats, language, ascii_only)
        self.glossary = Glossary(recording, self.voice)
        self.people = [number for number, seat in enumerate(self.seats, 1) if not seat.bot]
        self.has_curtain = len(self.people) > 1 and has_secrets(recording.book.model)
        self.viewer = self.people[0] if self.people and not self.has_curtain else SPECTATOR
        self.notices: list[str] = []
        self.move_failed = False  # a fault came from a move, and not from a hint or a bot's advice
        self._write_error: OSError | None = None
        self._news: dict[int, tuple[Game, int]] = {}
        self._chosen = [  # the moves that people made themselves, each with its seat
            (index, _asked(before))
            for index, before in enumerate(recording.states[: len(recording.moves)])
            if not self._makes_itself(before)
        ]
        self._moved_on()

    @property
    def game(self) -> Game:
        return self.recording.game

    @property
    def asked(self) -> int:
        return _asked(self.game)

    @property
    def is_automatic(self) -> bool:
        return self.game.decision is not None and self._makes_itself(self.game)

    @property
    def is_curtained(self) -> bool:
        return self.game.decision is not None and not self.is_automatic and self.asked != self.viewer

    @property
    def all_are_out(self) -> bool:
        return bool(self.people) and all(is_out(self.game, seat, SPECTATOR) for seat in self.people)

    @property
    def has_moved(self) -> bool:
        return self._last_move_of([self.viewer] if self.viewer else self.people) is not None

    def lift_curtain(self) -> None:
        self.viewer = self.asked

    def scene(self, marks: Marks | None = None) -> Scene:
        return Scene(self.voice, self.glossary, self.game, self.viewer, marks=marks)

    def final_scene(self) -> Scene:
        assert self.game.ended
        return Scene(self.voice, self.glossary, self.game, REFEREE, self.viewer if len(self.people) == 1 else SPECTATOR)

    def news_start(self, seat: int) -> int:
        """How long the seat's log was when it last made a move. For an onlooker, when any person did."""
        index = self._last_move_of([seat] if seat else self.people)
        if index is None:
            return 0
        before = self.recording.states[index]
        if self._news.get(seat, (None, 0))[0] is not before:
            self._news[seat] = before, len(knowledge(before.copy(), seat).log)
        return self._news[seat][1]

    def automatic_move(self) -> Callable[[], Option]:
        """A bot's thinking, fit for another thread. It is seeded by the move, so that resuming changes nothing."""
        game, bot = self.game.copy(), self.seats[self.asked - 1].bot
        assert game.decision
        if bot is None:
            only = game.decision.options[0]
            return lambda: only
        bot = QUICKER.get(bot, bot) if self.all_are_out else bot
        chooser = make_bot(bot, f"{game.seed}/{len(self.recording.moves)}")
        return lambda: chooser.choose(game)

    def choose(self, option: Option) -> None:
        before, index, is_chosen = self.game, len(self.recording.moves), not self.is_automatic
        for seat in {self.asked, SPECTATOR if self.has_curtain else self.asked} if is_chosen else ():
            # Later this would have to be worked out from the start of the game.
            self._news[seat] = before, len(knowledge(before, seat).log)
        try:
            self.recording.choose(option)
        except RuleFault:
            self.move_failed = True
            raise
        self._chosen += [(index, _asked(before))] * is_chosen
        self._moved_on()

    def undo(self) -> bool:
        index = self._last_move_of([self.viewer] if self.has_curtain else self.people)
        refusal = "undo_nothing" if index is None else objection(self.recording, index)
        self.notices.append(self.voice.say(refusal or "undone"))
        if index is not None and not refusal:
            self.recording.rewind(index)
            self._chosen = [move for move in self._chosen if move[0] < index]
            self._moved_on()
        return not refusal

    def farewell(self) -> list[Text]:
        """Saves once more, and says how to come back to the game."""
        voice, lines, key = self.voice, [], "kept" if self.game.ended else "saved"
        self._write()
        if error := self._write_error:
            lines.append(voice.phrase("left_unsaved", cause=error.strerror, path=self.file.path))
            self.file, key = SaveFile.for_new_game(self.recording.book), "saved_instead"
            self._write()
        if not self._write_error:
            lines.append(
                voice.phrase(key, command=command_line("replay" if self.game.ended else "resume", self.file.path))
            )
        return lines

    def _makes_itself(self, game: Game) -> bool:
        """A forced pass is skipped only where nobody could learn from it."""
        assert game.decision
        only, *others = game.decision.options
        is_forced_pass = not others and not isinstance(only.source, Action) and only.handles in ((), (None,))
        return game.decision.player not in self.people or (is_forced_pass and len(self.people) == 1)

    def _last_move_of(self, seats: list[int]) -> int | None:
        return next((index for index, seat in reversed(self._chosen) if seat in seats), None)

    def _moved_on(self) -> None:
        if self.asked in self.people and self.asked != self.viewer:
            self.viewer = SPECTATOR if self.has_curtain else self.asked
        failed_before, path = self._write_error, self.file.path
        self._write()
        if self._write_error and not failed_before:
            self.notices.append(self.voice.say("not_saved", cause=self._write_error.strerror, path=self.file.path))
        elif failed_before and not self._write_error:
            self.notices.append(self.voice.say("saving_again"))
        if self.file.path != path:
            self.notices.append(self.voice.say("moved", path=self.file.path))

    def _write(self) -> None:
        try:
            self.file.write(replace(self.recording.save(), language=self.voice.language))
            self._write_error = None
        except OSError as error:
            self._write_error = error


def _asked(game: Game) -> int:
    return game.decision.player if game.decision else SPECTATOR
