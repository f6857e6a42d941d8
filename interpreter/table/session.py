"""A game being played: who sits where, which moves make themselves, undo, and saving after each move."""

from collections.abc import Callable, Hashable, Sequence
from copy import copy
from dataclasses import replace
from functools import lru_cache

from ..bots import make_bot
from ..language.model import Action
from ..messages import Message
from ..messages.os_errors import reason_for
from ..messages.shell import command_line
from ..runtime import Game, Option, RuleFault
from ..runtime.events import SPECTATOR
from ..runtime.perspective import Perspective
from ..runtime.secrets.openness import is_open
from ..saves.recording import Recording
from ..saves.save import Suspicion
from ..saves.save_files import SaveFile
from .undo import objection, tells_seats_apart

QUICKER = {"search": "search:20"}  # once every person is out, so that skipping to the end takes no time
OPTIONS_TRIED = 50  # in search of one that does not fail


class Session:
    """It speaks no language: `resumes_in` only goes into the save. `notices` wait for whoever runs the game."""

    def __init__(self, recording: Recording, file: SaveFile, resumes_in: str, is_apart: bool = False) -> None:
        """`is_apart` if each person has a screen of their own."""
        self.recording, self.file, self.seats, self.resumes_in = recording, file, recording.seats, resumes_in
        self.people = [number for number, seat in enumerate(self.seats, 1) if not seat.bot]
        self.notices: list[Message] = []
        self.move_failed = False  # a fault came from a move, and not from a hint or a bot's advice
        self._write_error: OSError | None = None
        self._is_apart, self._is_kept = is_apart, True
        self._is_open = lru_cache(1)(is_open)
        self._chosen: list[tuple[int, int]] = []  # the moves that people made themselves, each with its seat
        self._dead_ends: dict[int, frozenset[str]] = {}  # options that led to a fault, by the number of moves before
        self._retry = 0  # above 0 while answers that were given together, and led to a fault, are given again
        audits: dict[Hashable, object] = {}
        for index, before in enumerate(recording.states[: len(recording.moves)]):
            before.audits = audits  # or each would start from the deal
            self._chosen += [(index, _asked(before))] * (not self._makes_itself(before))
            audits, before.audits = before.audits, {}
        self._save()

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
    def is_open(self) -> bool:
        """Whether the choice can be made with everyone looking."""
        return self._is_open(self.game)

    @property
    def all_are_out(self) -> bool:
        return bool(self.people) and all(map(Perspective(self.game, SPECTATOR).is_out, self.people))

    def last_move_of(self, seat: int) -> int | None:
        """At a shared screen, an onlooker's is that of any person. Elsewhere that would tell who had a choice."""
        if self._is_apart and seat == SPECTATOR:
            return None
        return next((index for index, mover in reversed(self._chosen) if seat in (mover, SPECTATOR)), None)

    def suspect(self, seat: int, other: int, entry: str | None) -> None:
        kept = (each for each in self.recording.suspicions if (each.by, each.of) != (seat, other))
        self.recording.suspicions = (*kept, *[Suspicion(seat, other, entry or "")] * bool(entry))
        self._save()

    def fork(self) -> "Session":
        """For trying moves. It is never saved."""
        twin = copy(self)
        twin.recording, twin._chosen, twin._is_kept = self.recording.fork(), self._chosen.copy(), False
        return twin

    def thinking(self, stand_in: str | None = None) -> Callable[[], Option]:
        """The move that makes itself, fit for another thread. `stand_in` is a bot that plays for a person."""
        game, bot = self.game.copy(), self.seats[self.asked - 1].bot or stand_in
        assert game.decision
        if bot is None:
            only = game.decision.options[0]
            return lambda: only
        bot = QUICKER.get(bot, bot) if self.all_are_out else bot
        seed = f"{game.seed}/{len(self.recording.moves)}"  # so that resuming changes nothing
        chooser = make_bot("random", f"{seed}/{self._retry}") if self._retry else make_bot(bot, seed)
        original, played = self.game, len(self.recording.moves)
        left = self._options_left(played) if played in self._dead_ends else []

        def think() -> Option:
            option = chooser.choose(game)
            original.audits = original.audits | game.audits  # or the bot would read the whole history at every move
            if not left or any(each.text == option.text for each in left):
                return option
            return next((each for each in left if each.source is not option.source), left[0])

        return think

    def choose(self, option: Option) -> None:
        before, index, is_chosen = self.game, len(self.recording.moves), not self.is_automatic
        try:
            self.recording.choose(option)
        except RuleFault:
            self.move_failed = True
            self._mark_dead_end(index, option.text)
            raise
        self.move_failed, self._retry = False, 0 if self._is_kept else self._retry
        self._chosen += [(index, _asked(before))] * is_chosen
        self._save()

    def undo(self, seat: int) -> Message | None:
        """Takes back the seat's last move, or says why not."""
        if (index := self.last_move_of(seat)) is None:
            return Message("table.undo.nothing")
        if refusal := objection(self.recording, index):
            return Message(refusal)
        self._rewind(index)
        return None

    def has_way_on(self) -> bool:
        """After a move has failed, whether another would not."""
        options = self._options_left(len(self.recording.moves))
        return len(options) > OPTIONS_TRIED or any(_works(self.game, option) for option in options)

    def way_back(self) -> int | None:
        """After a fault, how many moves can stand: those before the action that led there, or else the last choice."""
        moves, states, depth = self.recording.moves, self.recording.states, self.game.snapshot.actions_under_way
        if self.move_failed and self.has_way_on():
            return len(moves)
        for index in reversed(range(len(moves))):
            is_before_action = states[index].snapshot.actions_under_way < max(depth, 1)
            if is_before_action and any(each.text != moves[index].option for each in self._options_left(index)):
                return index
        return None

    def go_back(self, index: int) -> None:
        """To the `way_back`, whatever has come to light since. A bot then makes another move."""
        for move in self.recording.moves[index : index + 1]:
            self._mark_dead_end(index, move.option)
        self._retry += index == len(self.recording.moves) and not self.move_failed
        self._rewind(index)

    def _rewind(self, index: int) -> None:
        self.recording.rewind(index)
        self._chosen, self.move_failed = [move for move in self._chosen if move[0] < index], False
        self._dead_ends = {at: texts for at, texts in self._dead_ends.items() if at <= index}
        self._save()

    def _mark_dead_end(self, index: int, option: str) -> None:
        """In a new dictionary, since forks share the old one."""
        self._dead_ends = self._dead_ends | {index: self._dead_ends.get(index, frozenset()) | {option}}

    def _options_left(self, index: int) -> list[Option]:
        decision, failed = self.recording.states[index].decision, self._dead_ends.get(index, ())
        return [each for each in decision.options if each.text not in failed] if decision else []

    def farewell(self) -> Sequence[Message]:
        """Saves once more, and says how to come back to the game."""
        lines, id_ = [], "table.save.kept" if self.game.ended else "table.save.saved"
        self._write()
        if error := self._write_error:
            lines.append(Message("table.save.left-unsaved", cause=reason_for(error), path=self.file.path))
            self.file, id_ = SaveFile.for_new_game(self.recording.book), "table.save.saved-instead"
            self._write()
        command = command_line("replay" if self.game.ended else "resume", self.file.path)
        return lines if self._write_error else [*lines, Message(id_, command=command)]

    def _makes_itself(self, game: Game) -> bool:
        """Someone who has no choice is still asked if others could learn from it that they have none."""
        assert game.decision
        only, *others = game.decision.options
        if game.decision.player not in self.people:
            return True
        if others or isinstance(only.source, Action):
            return False
        is_pass = only.handles in ((), (None,))
        if self._is_apart or len(self.people) == 1:
            return is_pass
        return (is_pass or tells_seats_apart(game.model)) and self._is_open(game)

    def _save(self) -> None:
        if not self._is_kept:
            return
        failed_before, path = self._write_error, self.file.path
        self._write()
        if self._write_error and not failed_before:
            self.notices.append(Message("table.save.failed", cause=reason_for(self._write_error), path=self.file.path))
        elif failed_before and not self._write_error:
            self.notices.append(Message("table.save.works-again"))
        if self.file.path != path:
            self.notices.append(Message("table.save.moved", path=self.file.path))

    def _write(self) -> None:
        try:
            self.file.write(replace(self.recording.save(), language=self.resumes_in))
            self._write_error = None
        except OSError as error:
            self._write_error = error


def _works(game: Game, option: Option) -> bool:
    try:
        game.copy().choose(option)
    except RuleFault:
        return False
    return True


def _asked(game: Game) -> int:
    return game.decision.player if game.decision else SPECTATOR
