"""Steps through a saved game, as one seat saw it or with everything shown."""

from __future__ import annotations

from contextlib import suppress

from rich.text import Text

from ..runtime.events import REFEREE, SPECTATOR
from ..runtime.secrets.knowledge import knowledge
from ..saves.recording import Recording
from . import keyboard
from .glossary import Glossary
from .lines import COMMANDS, Printer
from .scene import Scene
from .voice import Voice


class Replay:
    def __init__(self, recording: Recording, seat: int, language: str, ascii_only: bool = False) -> None:
        self.recording, self.seat, self.position, self.length = recording, seat, 0, len(recording.moves)
        self.voice = Voice(recording.book.model, recording.seats, language, ascii_only)
        self.glossary = Glossary(recording, self.voice)
        self.news_start = 0
        self._game = recording.states[0].copy()

    def go(self, position: int) -> None:
        position = max(0, min(position, self.length))
        before = self.recording.states[max(0, position - 1)].copy()
        if position == self.position + 1:
            before = self._game
        self.news_start = len(knowledge(before, self.seat).log) if position else 0
        self.position, self._game = position, self.recording.states[position].copy()
        self._game.known = before.known  # so that a step forward need not work everything out again

    def change_seat(self) -> None:
        seats = [REFEREE, *self._game.players, SPECTATOR]
        self.seat = seats[(seats.index(self.seat) + 1) % len(seats)]
        self.go(self.position)

    def scene(self) -> Scene:
        return Scene(self.voice, self.glossary, self._game, self.seat)

    @property
    def caption(self) -> str:
        key = {REFEREE: "seen_by_all", SPECTATOR: "seen_by_none"}.get(self.seat, "seen_by")
        view = self.voice.say(key, name=self.voice.wording.thing(self.seat) if self.seat > 0 else "")
        return self.voice.say("position", number=self.position, count=self.length, view=view)

    def ending(self) -> list[Text]:
        if self.position < self.length:
            return []
        return self.scene().result() if self._game.ended else [self.voice.phrase("unfinished")]


def replay_in_lines(replay: Replay) -> None:
    """A step for each Enter on a terminal; in a pipe, every move and then the last table."""
    printer, voice, is_stepping = Printer(replay.voice), replay.voice, keyboard.is_interactive()
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            scene, is_last = replay.scene(), replay.position == replay.length
            printer.lines([voice.text(replay.caption, "bold"), *scene.log(replay.news_start)])
            if is_stepping or is_last:
                printer.table(scene)
            printer.lines(replay.ending())
            answer = printer.ask(voice.phrase("replay_line", "dim") + " >").lower() if is_stepping else ""
            if answer in COMMANDS["quit"] or (is_last and not answer):
                return
            step = -1 if answer in COMMANDS["back"] else 1
            replay.go(int(answer[:9]) if answer.isdecimal() else replay.position + step)
