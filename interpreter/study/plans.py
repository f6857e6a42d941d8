"""What a study plays. Each game follows from the plan and its own number alone, wherever it is played."""

from __future__ import annotations

import json
from dataclasses import dataclass
from hashlib import blake2b

from ..messages import Message
from ..messages.catalogue import WordedError
from ..messages.shell import command_line
from ..playtest.trials import MOVE_LIMIT
from ..source import Document

USUAL_BOT = "advised"
SECOND_SEED = 1_000_000_000  # added for the second rulebook of a comparison, so that the two samples are independent


class StudyError(WordedError):
    """The games could not be played, and neither a rulebook nor a bot is to blame."""


@dataclass(frozen=True)
class Plan:
    """All that a worker needs. `rules` is the rulebook as JSON, and `watched` the paths whose runs are counted.

    `tracked` are the paths of the actions whose users are noted, and every game has what is `dealt`.
    """

    rules: str
    arguments: tuple[str, ...]
    bots: tuple[str, ...]
    seed: int
    move_limit: int = MOVE_LIMIT
    watched: frozenset[str] = frozenset()
    tracked: tuple[str, ...] = ()
    dealt: str | None = None

    @property
    def label(self) -> str:
        return " ".join(self.arguments)

    @property
    def players(self) -> Message:
        return Message("study.players", count=len(self.bots))

    @property
    def seats(self) -> dict[str, str]:
        """Each seat's bot."""
        return {f"p{number}": bot for number, bot in enumerate(self.bots, start=1)}

    def game_seed(self, number: int, redeals: int = 0) -> int:
        """Short enough for a spreadsheet to keep every digit."""
        text = f"{self.seed}/{number}/{redeals}" if redeals else f"{self.seed}/{number}"
        return int.from_bytes(blake2b(text.encode(), digest_size=6).digest())

    def replay_command(self, number: int | str) -> str:
        usual = max(self.bots, key=self.bots.count)
        bots = [usual, *(f"{seat}={bot}" for seat, bot in self.seats.items() if bot != usual)]
        words = ["simulate", *self.arguments, "--players", len(self.bots)]
        words += [word for bot in bots for word in ("--bot", bot)]
        words += ["--max-moves", self.move_limit] if self.move_limit != MOVE_LIMIT else []
        words += ["--deal", self.dealt] if self.dealt else []
        return command_line(*words, "--seed", self.seed, "--game", number)


def plan_for(
    document: Document,
    bots: tuple[str, ...],
    seed: int,
    move_limit: int = MOVE_LIMIT,
    watched: frozenset[str] = frozenset(),
    tracked: tuple[str, ...] = (),
    dealt: str | None = None,
) -> Plan:
    rules = json.dumps(document.to_data(), ensure_ascii=False)
    return Plan(rules, document.arguments, bots, seed, move_limit, watched, tracked, dealt)
