"""What is kept of the games: sums, which take the same room however many are played."""

from __future__ import annotations

from array import array
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, chain
from typing import NamedTuple

from ..compiler.kernel.bot_games import AT_FAULT, AT_LIMIT, R_DEALT, R_DEALT_TO_WINNERS, R_ENDING, R_MOVES, R_WINNERS
from ..language.model import Action, Model
from ..messages import Words
from ..runtime import Outcome
from ..runtime.game_records import Recorder, share
from .intervals import Sums

UNFINISHED_KEPT = 100
Key = tuple[str, str]  # a group of figures, and an id in it
MOVES: Key = ("length", "moves")
UNFINISHED: Key = ("unfinished", "unfinished")
NOBODY = "nobody"
EVERYONE: Key = ("players", "all")
# The wins of those who were dealt what `--deal` names, and anything of its kind. A player counts once for each thing,
# since a larger hand is likelier to hold it and may win more often for other reasons.
HOLDERS: Key = ("dealt", "holders")
AVERAGE_PLAYER: Key = ("dealt", "everyone")
# In one game: so many seats, those that won, that used an action, and that did both.
Turnout = tuple[int, int, int, int]


class GameRecord(NamedTuple):
    """One game. `identities` has, for each zone that says who a player is, each seat's entry when the game ended."""

    number: int
    moves: int
    outcome: Outcome | None = None
    identities: tuple[tuple[str | None, ...], ...] = ()
    measures: tuple[int, ...] = ()
    fault: Words | str = ""
    redeals: int = 0


@dataclass
class Tally:
    """Unfinished games count towards `games`, `runs` and `games_with`, and towards no rate or average.

    `uses` counts the games with each turnout, by an action's path and by whose turnout it is.
    """

    games: int = 0
    faults: int = 0
    sums: defaultdict[Key, Sums] = field(default_factory=lambda: defaultdict(Sums))
    lengths: Counter[int] = field(default_factory=Counter)
    runs: Counter[str] = field(default_factory=Counter)
    games_with: Counter[str] = field(default_factory=Counter)
    uses: defaultdict[str, Counter[tuple[Key, Turnout]]] = field(default_factory=lambda: defaultdict(Counter))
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
        for path, turnouts in later.uses.items():
            self.uses[path].update(turnouts)
        self.first_unfinished += later.first_unfinished[: UNFINISHED_KEPT - len(self.first_unfinished)]
        self.first_fault = self.first_fault or later.first_fault

    def add_runs(self, runs: Mapping[str, Sequence[int]]) -> None:
        for path, by_game in runs.items():
            self.runs[path] += sum(by_game)
            self.games_with[path] += len(by_game) - by_game.count(0)

    def length_at(self, share: float) -> int:
        """The fewest moves within which this share of the finished games ended."""
        lengths = sorted(self.lengths)
        ended = list(accumulate(self.lengths[moves] for moves in lengths))
        return lengths[bisect_left(ended, share * ended[-1])]


def tally_of(records: array[int], recorder: Recorder, model: Model, zones: Sequence[str]) -> Tally:
    """It counts a column at a time, which takes far less than a game at a time."""
    size, endings = recorder.size, records[R_ENDING :: recorder.size]
    tally = Tally(len(endings), endings.count(AT_FAULT))
    if unfinished := tally.faults + endings.count(AT_LIMIT):
        finished = (records[index * size : (index + 1) * size] for index, word in enumerate(endings) if word > AT_LIMIT)
        records = array("q", chain.from_iterable(finished))
    tally.lengths.update(records[R_MOVES::size])
    seen = chain(
        [(*UNFINISHED, 1, 1, unfinished), (*UNFINISHED, 0, 1, tally.finished)],
        ((*MOVES, moves, 1, games) for moves, games in tally.lengths.items()),
        _observations(records, recorder, model, zones),
    )
    for group, id_, count, chances, games in seen:
        if games:
            tally.sums[group, id_].add(count, chances, games)
    tally.uses.update(_uses(records, recorder, model, zones))
    return tally


def _uses(
    records: array[int], recorder: Recorder, model: Model, zones: Sequence[str]
) -> Iterator[tuple[str, Counter[tuple[Key, Turnout]]]]:
    size, watched = recorder.size, enumerate(recorder.watched, recorder.counts.start)
    users = {each.path: records[at::size] for at, each in watched if isinstance(each, Action)}
    if not users:
        return
    seats = {("seats", seat): 1 << at for at, seat in enumerate(recorder.seats, 1)}
    games = []  # in each, every party with the bits of its seats, and of those that won
    for start in range(0, len(records), size):
        record, parties = records[start : start + size], Counter({EVERYONE: sum(seats.values()), **seats})
        for zone, part in zip(zones, recorder.identities, strict=True):
            for at, entry in enumerate(record[part], 1):
                if entry:
                    parties[f"zones.{zone}", model.entry(entry).id] |= 1 << at
        games.append([(key, bits, bits & record[R_WINNERS]) for key, bits in parties.items()])

    unused = Counter((key, (bits.bit_count(), won.bit_count(), 0, 0)) for game in games for key, bits, won in game)
    for path, column in users.items():
        turnouts = Counter(
            (key, (bits.bit_count(), won.bit_count(), (bits & used).bit_count(), (won & used).bit_count()))
            for game, used in zip(games, column, strict=True)
            if used
            for key, bits, won in game
            if bits & used
        )
        rest = unused.copy()
        for (key, (members, wins, _, _)), times in turnouts.items():
            rest[key, (members, wins, 0, 0)] -= times
        yield path, turnouts + rest


def _observations(
    records: array[int], recorder: Recorder, model: Model, zones: Sequence[str]
) -> Iterator[tuple[str, str, int, int, int]]:
    """For each figure: a count, how many chances it is out of, and in how many games it was so."""

    def counted(*columns: int) -> Iterable[tuple[int, int]]:
        return Counter(chain.from_iterable(records[column :: recorder.size] for column in columns)).items()

    for word, games in counted(R_ENDING):
        yield from (("endings", id_, each is recorder.ending(word), 1, games) for id_, each in model.endings.items())
    for column, measure in enumerate(model.measures, recorder.measures.start):
        yield from (("measures", measure, value, 1, games) for value, games in counted(column))
    for winners, games in counted(R_WINNERS):
        yield "seats", NOBODY, not winners, 1, games
        yield from (("seats", seat, winners >> at & 1, 1, games) for at, seat in enumerate(recorder.seats, 1))
    for at, key in enumerate((HOLDERS, AVERAGE_PLAYER) if any(records[R_DEALT :: recorder.size]) else ()):
        won, dealt = (records[column + at :: recorder.size] for column in (R_DEALT_TO_WINNERS, R_DEALT))
        yield from ((*key, *pair, games) for pair, games in Counter(zip(won, dealt, strict=True)).items() if pair[1])
    for column, seat in enumerate(recorder.seats, recorder.scores.start):
        yield from (("scores", seat, score, 1, games) for score, games in counted(column))
    for zone, part in zip(zones, recorder.shares, strict=True):
        for word, games in counted(*range(part.start, part.stop)):
            if (found := share(word)).entry:
                yield f"zones.{zone}", model.entry(found.entry).id, found.wins, found.seats, games
