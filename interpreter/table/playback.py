"""Steps through a saved game, as one seat saw it or with everything shown."""

from bisect import bisect_left

from ..runtime import Game
from ..runtime.events import REFEREE, SPECTATOR
from ..saves.recording import Recording
from .data import Line, RecentLog, line
from .presenter import Presenter


class Replay(Presenter):
    _has_recap = False

    def __init__(self, recording: Recording, seat: int, language: str) -> None:
        super().__init__(recording, seat, language)
        self._stops, self.position = self._stops_of_seat(), 0
        self._shown = recording.states[self._played].copy()

    def _stops_of_seat(self) -> list[int]:
        """In numbers of moves. Those that the seat did not hear are no steps, since their number is a secret."""
        played, states = len(self._recording.moves), self._recording.states
        return [*(index for index in range(played) if states[index].is_heard_by(self.seat)), played]

    @property
    def length(self) -> int:
        return len(self._stops) - 1

    @property
    def _game(self) -> Game:
        return self._shown

    @property
    def _played(self) -> int:
        return self._stops[self.position]

    def _last_move(self) -> int | None:
        return self._stops[self.position - 1] if self.position else None

    def recent_log(self) -> RecentLog:
        """With no summary, since it goes a move at a time."""
        return super().recent_log() | {"title": self._labels.say("table.log"), "lead": []}

    def go(self, position: int) -> None:
        position, states = max(0, min(position, self.length)), self._recording.states
        known = self._shown.known if position >= self.position else {}
        self.position, self._shown = position, states[self._stops[position]].copy()
        self._shown.known = known  # so that a step forward need not work everything out again

    def change_seat(self) -> None:
        seats = [REFEREE, *self._shown.players, SPECTATOR]
        played, self._seat = self._played, seats[(seats.index(self.seat) + 1) % len(seats)]
        self._stops = self._stops_of_seat()
        self.position = bisect_left(self._stops, played)
        self.go(self.position)

    @property
    def caption(self) -> str:
        id_ = {REFEREE: "table.replay.all", SPECTATOR: "table.replay.onlooker"}.get(self.seat, "table.replay.seat")
        view = self._labels.say(id_, name=self.names[self.seat - 1] if self.seat > 0 else "")
        return self._labels.say("table.replay.position", number=self.position, count=self.length, view=view)

    def ending(self) -> list[Line]:
        if self.position < self.length:
            return []
        return self.scene()["result"] or [line("reason", self._labels.say("table.replay.unfinished"))]
