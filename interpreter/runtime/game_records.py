"""Plays many games between simple bots inside the kernel, and reads the record that it writes of each."""

from __future__ import annotations

from array import array
from collections.abc import Mapping, Sequence
from time import thread_time
from typing import NamedTuple

from ..compiler import executable
from ..compiler.kernel import bot_games
from ..compiler.kernel.bot_games import ASKED_AT, AT_FAULT, AT_LIMIT, CHOSEN_BY, R_ENDING, R_SCORES, R_WINNERS, RECORDS
from ..compiler.kernel.memory import ASKING, ENDED, FINISHED, FIRST_DETAIL, HEAP, MODES, STATUS, THOUGHT
from ..compiler.kernel.policies import BY_ADVICE, BY_CHANCE
from ..compiler.kernel.thinking import SOURCES
from ..compiler.llvm_ir import STOPPED
from ..compiler.storage import NUMBERS
from ..language.model import Action, Ending, Prompt, Site, Zone
from .chance import fresh_stream
from .lasting_effects import lasting_effects
from .lookahead import NEEDS, bot_registers
from .playouts import run_a_while
from .position import Outcome, Position
from .stops import failure_in
from .values import Encoder
from .workspace import FREE, Workspace, borrow

POLICIES = {"random": BY_CHANCE, "advised": BY_ADVICE}
# How often it ran; how often it was asked; a bit for each seat that took it; or the zone in which this thing ended.
Watched = Site | Prompt | Action | int
STEADY_SECONDS = 0.1
MOST_ACTIONS = RECORDS - CHOSEN_BY


class Wanted(NamedTuple):
    """A game is dealt again until some player has one of the things in one of these zones."""

    things: range
    zones: Sequence[Zone]


class Deal(NamedTuple):
    """How a game's deal stands, and the words at the kernel's HANDS."""

    status: int = bot_games.DEAL_KEPT
    hands: Sequence[int] = ()


class Share(NamedTuple):
    """In one game, so many seats had the entry in an identity zone, and so many of them won."""

    entry: int
    seats: int
    wins: int


class _Pace:
    """Times the games at the present tier, and tells the entry how much work lies ahead."""

    def __init__(self, entry: executable.Entry) -> None:
        self._entry, self._tier, self._games, self._seconds = entry, entry.tier, 0, 0.0

    def run(self, workspace: Workspace, games_left: int) -> None:
        """The first guess at a tier comes at once, before any fork. A new process starts slowly, so others wait."""
        entry, m = self._entry, workspace.m
        first, began = m[bot_games.NUMBER_OF_GAME], thread_time()
        run_a_while(entry, workspace)
        if entry.tier == self._tier:
            games, is_first = m[bot_games.NUMBER_OF_GAME] - first, not self._games
            self._games, self._seconds = self._games + games, self._seconds + thread_time() - began
            if games and (is_first or self._seconds > STEADY_SECONDS):
                entry.expect(self._seconds / self._games * (games_left - games))
        if entry.tier != self._tier:
            self._tier, self._games, self._seconds = entry.tier, 0, 0.0


class Recorder:
    """A record is `size` numbers. These slices say where each part lies."""

    def __init__(
        self, blank: Position, move_limit: int, zones: Sequence[Zone], watched: Sequence[Watched], wanted: Wanted | None
    ) -> None:
        self._blank, self._move_limit, self._zones, self._wanted = blank, move_limit, zones, wanted
        self._actions = [each for each in watched if isinstance(each, Action)]
        needs = [*NEEDS, "advised_choice", "write_measures"]
        self._play = blank.machine.executable.entry("play_games", needs=needs, modes=0)
        self._pace = _Pace(self._play)
        self._describe = blank.machine.executable.entry("describe_game", modes=0)
        self._read = [(each, address) for each in watched for address in self._addresses(each)]
        self.watched = [each for each, _ in self._read]
        self.seats, players = blank.seats, len(blank.players)
        self.scores = slice(R_SCORES, R_SCORES + players)
        self.measures = slice(self.scores.stop, self.scores.stop + len(blank.model.measures))
        starts = range(self.measures.stop, self.measures.stop + 2 * players * len(zones), 2 * players)
        self.identities = [slice(start, start + players) for start in starts]
        self.shares = [slice(start + players, start + 2 * players) for start in starts]
        self.size = starts.stop + len(self._read)
        self.counts = slice(starts.stop, self.size)

    def _addresses(self, watched: Watched) -> list[int]:
        compiler = self._blank.compiler
        if isinstance(watched, int):
            return [compiler.layout.where + watched]
        if isinstance(watched, Action):
            return [CHOSEN_BY + self._actions.index(watched)]
        if isinstance(watched, Site):
            return [compiler.site_count(watched)]
        return [ASKED_AT + point for point, prompt in compiler.listing.prompts.items() if prompt is watched]

    def can_play(self, bots: Sequence[str], seed: int) -> bool:
        fits = len(self._blank.memory) // 8 <= THOUGHT - bot_games.BLANK
        fits &= 2 * self.size < bot_games.KEPT_COUNTS - bot_games.PLAN_LISTS
        return fits and set(bots) <= POLICIES.keys() and bool(fresh_stream(seed))

    def play(self, bots: Sequence[str], seed: int, numbers: range, games_ahead: int = 0) -> array[int]:
        """The games of a study with this seed. `games_ahead` will be asked for later, which may repay optimising."""
        records, at_once = array("q"), (bot_games.BLANK - RECORDS) // self.size
        effects = lasting_effects(self._blank, self._blank.model.actions if "advised" in bots else ())
        registers = bot_registers(self._blank, effects)
        workspace = self._prepared(self._blank, [POLICIES[name] for name in bots])
        workspace.put(SOURCES, registers)
        m = workspace.m
        try:
            workspace[8 * bot_games.BLANK : 8 * bot_games.BLANK + len(self._blank.memory)] = self._blank.memory
            text = f"{seed}/".encode()
            workspace[8 * bot_games.STUDY_SEED : 8 * bot_games.STUDY_SEED + 128] = text.ljust(128, b"\0")
            m[bot_games.STUDY_SEED_LENGTH], m[bot_games.MOVES_MADE], m[bot_games.REDEALS] = len(text), -1, 0
            for first in numbers[::at_once]:
                last = min(first + at_once, numbers.stop) - 1
                m[bot_games.NUMBER_OF_GAME], m[bot_games.LAST_GAME], m[bot_games.RECORD] = first, last, RECORDS
                while (number := m[bot_games.NUMBER_OF_GAME]) <= last:
                    self._pace.run(workspace, numbers.stop - number + games_ahead)
                records.frombytes(workspace[8 * RECORDS : 8 * m[bot_games.RECORD]])
        finally:
            FREE.append(workspace)
        return records

    def judge_deal(self, game: Position, moves: int) -> Deal:
        """For a game that is played from Python."""
        if not self._wanted:
            return Deal()
        entry = game.machine.executable.entry("judge_deal", modes=0)
        workspace = self._prepared(game, [BY_CHANCE] * len(game.players))
        try:
            workspace.m[bot_games.MOVES_MADE], workspace.m[STATUS] = moves, ENDED if game.ended else ASKING
            status = entry.interpreted(workspace.address)
            return Deal(status, list(workspace.m[bot_games.HANDS : bot_games.HANDS + 2 * len(game.players)]))
        finally:
            FREE.append(workspace)

    def record(
        self,
        game: Position,
        moves: int,
        redeals: int,
        deal: Deal,
        counts: Mapping[Watched, int],
        has_failed: bool = False,
    ) -> array[int]:
        """For a game that was played from Python. Raises the fault of a measure."""
        workspace = self._prepared(game, [BY_CHANCE] * len(game.players))
        m = workspace.m
        try:
            m[bot_games.RECORD], m[bot_games.MOVES_MADE], m[STATUS] = RECORDS, moves, ENDED if game.ended else ASKING
            m[bot_games.REDEALS] = redeals
            workspace.put(bot_games.HANDS, deal.hands or [0] * 2 * len(game.players))
            if has_failed:
                m[STATUS] = FINISHED
            elif game.ended:
                ending, winners, scores = game.ended
                workspace.put(HEAP, [len(scores), *scores])
                workspace.put(FIRST_DETAIL, [game.machine.storage.number(ending), winners, HEAP])
            left = dict(counts)
            for each, address in self._read:
                if not isinstance(each, int):
                    m[address] = left.pop(each, 0)
            if self._describe.run(workspace.address) != STOPPED:
                return array("q", m[RECORDS : RECORDS + self.size])
            error, origins = failure_in(workspace, game.compiler)
        finally:
            FREE.append(workspace)
        raise game.fault(error, origins)

    def _prepared(self, game: Position, policies: Sequence[int]) -> Workspace:
        storage = game.machine.storage
        counted = [address for each, address in self._read if not isinstance(each, int)]
        things, dealt_to = self._wanted or (range(0), ())
        lists = [policies, [zone.number for zone in self._zones], counted, [address for _, address in self._read]]
        lists += [[storage.number(action) for action in self._actions], [zone.number for zone in dealt_to]]
        encoder = Encoder(storage, bot_games.PLAN_LISTS)
        words = [encoder.word(each, NUMBERS) for each in lists]
        workspace = borrow(storage, game.memory)
        workspace.put(bot_games.PLAN_LISTS, encoder.words)
        workspace.put(
            bot_games.MOVE_LIMIT,
            [self._move_limit, RECORDS, len(game.model.measures), *words, things.start, things.stop],
        )
        workspace.m[MODES] = 0
        return workspace

    def ending(self, word: int) -> Ending | None:
        return None if word in (AT_LIMIT, AT_FAULT) else self._blank.machine.storage.objects[word]

    def outcome(self, record: Sequence[int]) -> Outcome | None:
        ending = self.ending(record[R_ENDING])
        return Outcome.of(self.seats, ending, record[R_WINNERS], record[self.scores]) if ending else None


def share(word: int) -> Share:
    rest, wins = divmod(word, bot_games.SHARE)
    return Share(*divmod(rest, bot_games.SHARE), wins)
