"""What is kept of the games: sums, which take the same room however many are played."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from ..language.model import Model
from ..messages import Words
from ..runtime import Outcome
from .intervals import Sums

UNFINISHED_KEPT = 100
Key = tuple[str, str]  # a group of figures, and an id in it
MOVES: Key = ("length", "moves")
UNFINISHED: Key = ("unfinished", "unfinished")
NOBODY = "nobody"


class GameRecord(NamedTuple):
    """One game. `identities` has, for each zone that says who a player is, each seat's entry when the game ended."""

    number: int
    moves: int
    runs: dict[str, int]
    outcome: Outcome | None = None
    identities: tuple[tuple[str | None, ...], ...] = ()
    measures: tuple[int, ...] = ()
    fault: Words | str = ""


@dataclass
class Tally:
    """Unfinished games count towards `games`, `runs` and `games_with`, and towards no rate or average."""

    games: int = 0
    faults: int = 0
    sums: defaultdict[Key, Sums] = field(default_factory=lambda: defaultdict(Sums))
    lengths: Counter[int] = field(default_factory=Counter)
    runs: Counter[str] = field(default_factory=Counter)
    games_with: Counter[str] = field(default_factory=Counter)
    first_unfinished: list[GameRecord] = field(default_factory=list)
    first_fault: int | None = None

    @property
    def finished(self) -> int:
        return self.lengths.total()

    @property
    def unfinished(self) -> int:
        return self.games - self.finished

    def merge(self, later: Tally) -> None:
        self.games += later.games
        self.faults += later.faults
        for key, sums in later.sums.items():
            self.sums[key] += sums
        self.lengths += later.lengths
        self.runs += later.runs
        self.games_with += later.games_with
        self.first_unfinished += later.first_unfinished[: UNFINISHED_KEPT - len(self.first_unfinished)]
        self.first_fault = self.first_fault or later.first_fault

    def length_at(self, share: float) -> int:
        """The fewest moves within which this share of the finished games ended."""
        lengths = sorted(self.lengths)
        ended = list(accumulate(self.lengths[moves] for moves in lengths))
        return lengths[bisect_left(ended, share * ended[-1])]


def tally_of(games: Sequence[GameRecord], model: Model, zones: Sequence[str]) -> Tally:
    tally = Tally(len(games), sum(bool(game.fault) for game in games))
    seen = Counter(each for game in games for each in _observations(game, model, zones))
    for (group, id_, count, chances), times in seen.items():
        tally.sums[group, id_].add(count, chances, times)
    for game in games:
        if game.runs:
            tally.runs.update(game.runs)
            tally.games_with.update(game.runs.keys())
    tally.lengths.update(game.moves for game in games if game.outcome)
    tally.first_unfinished = [game for game in games if not game.outcome][:UNFINISHED_KEPT]
    tally.first_fault = next((game.number for game in games if game.fault), None)
    return tally


def _observations(game: GameRecord, model: Model, zones: Sequence[str]) -> Iterator[tuple[str, str, int, int]]:
    """For each figure that the game bears on: a count, and how many chances it is out of."""
    outcome = game.outcome
    yield *UNFINISHED, outcome is None, 1
    if outcome is None:
        return
    yield *MOVES, game.moves, 1
    for ending in model.endings:
        yield "endings", ending, ending == outcome.ending, 1
    for measure, value in zip(model.measures, game.measures, strict=True):
        yield "measures", measure, value, 1
    yield "seats", NOBODY, not outcome.winners, 1
    for seat, score in outcome.scores.items():
        yield "seats", seat, seat in outcome.winners, 1
        yield "scores", seat, score, 1
    for zone, entries in zip(zones, game.identities, strict=True):
        winning = [entry for seat, entry in zip(outcome.scores, entries, strict=True) if seat in outcome.winners]
        for entry in dict.fromkeys(filter(None, entries)):
            yield f"zones.{zone}", entry, winning.count(entry), entries.count(entry)
