"""Plays the games of a plan, in whichever process is asked to."""

from __future__ import annotations

import json
import threading
from array import array
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from time import thread_time
from typing import NamedTuple

from ..bots import make_bot
from ..compiler.kernel.bot_games import (
    AT_FAULT,
    AT_LIMIT,
    DEAL_KEPT,
    DEAL_MISSED,
    DEAL_NOT_MADE,
    DEAL_UNDER_WAY,
    MOST_REDEALS,
    R_ENDING,
    R_MOVES,
    R_REDEALS,
)
from ..language.model import Action, Model, Site, Zone
from ..messages import Finding, Message
from ..runtime import Game, Rulebook, RuleFault, SeededChance, from_document
from ..runtime.game_records import Deal, Recorder, Watched
from ..source import from_data
from .deals import wanted
from .plans import Plan, StudyError
from .reads import is_read, watch_reads
from .run_counts import Watches
from .tallies import UNFINISHED_KEPT, GameRecord, Tally, tally_of

TRIAL_DEALS, TRIAL_HITS = 500, 3  # So few hits would mean hundreds of deals for each game.


def identity_zones(model: Model) -> list[Zone]:
    """Those in which each player has one thing, which says who or what that player is."""
    return [zone for zone in model.zones.values() if zone.per_player and zone.single]


class _Attempt(NamedTuple):
    """One deal of a game, played from Python."""

    game: Game
    deal: Deal
    moves: int
    counts: Counter[Watched]
    fault: Finding | None = None


class Simulator:
    """A plan's rulebook, compiled and ready."""

    def __init__(self, plan: Plan, book: Rulebook) -> None:
        self.plan = plan
        if any(is_read(book, path) for path in plan.watched):
            book = from_document(book.document)
            watch_reads(book, plan.watched)
        self._watches = Watches(book.model, plan.watched)
        if sites := set(self._watches.sites):
            book = book.instrumented(sites.__contains__, assured=False)
        self.book, model = book, book.model
        self._zones = identity_zones(model)
        watched = [*self._watches.watched, *(action for action in model.actions if action.path in plan.tracked)]
        dealt = wanted(model, plan.dealt) if plan.dealt else None
        # It compiles the rules now, so that forked workers inherit them.
        blank = book.blank(len(plan.bots), SeededChance(0))
        self._recorder = Recorder(blank, plan.move_limit, self._zones, watched, dealt)

    def check_deal(self) -> None:
        """Raises StudyError if the rules do not deal what the plan wants. The study's seed has no say in that."""
        plan, hits = replace(self.plan, seed=0), 0
        for number in range(TRIAL_DEALS if plan.dealt else 0):
            deal = self._attempt(plan.game_seed(number), only_deal=True).deal.status
            if deal == DEAL_NOT_MADE:
                raise StudyError(Message("study.deal.not-made", name=plan.dealt))
            if (hits := hits + (deal != DEAL_MISSED)) == TRIAL_HITS:
                return
        if plan.dealt:
            raise StudyError(self._too_rare(hits, TRIAL_DEALS))

    def _too_rare(self, hits: int, deals: int) -> Message:
        plan = self.plan
        return Message(
            "study.deal.rare", name=plan.dealt, hits=hits, deals=deals, players=plan.players, book=plan.label
        )

    def play(self, number: int) -> tuple[GameRecord, Game, Finding | None]:
        """Move by move: the game's record, the game itself, and the fault that stopped it if one did."""
        record, game, fault = self._play(number)
        return self._game_record(number, record, fault), game, fault

    @property
    def plays_in_kernel(self) -> bool:
        return self._recorder.can_play(self.plan.bots, self.plan.seed)

    def play_many(self, numbers: range, keep_games: bool, games_ahead: int) -> tuple[Tally, list[GameRecord]]:
        plan, recorder, size = self.plan, self._recorder, self._recorder.size
        if self.plays_in_kernel:
            records = recorder.play(plan.bots, plan.seed, numbers, games_ahead)
        else:
            records = array("q", [AT_FAULT]) * (size * len(numbers))
        faults: dict[int, Finding | None] = {}
        endings = records[R_ENDING::size]
        left_to_python = [at for at, ending in enumerate(endings) if ending == AT_FAULT] if AT_FAULT in endings else []
        for index in left_to_python:
            records[index * size : (index + 1) * size], _, faults[index] = self._play(numbers[index])

        def game_record(index: int) -> GameRecord:
            return self._game_record(numbers[index], records[index * size : (index + 1) * size], faults.get(index))

        tally = tally_of(records, recorder, self.book.model, [zone.id for zone in self._zones])
        unfinished = [index for index, word in enumerate(records[R_ENDING::size]) if word <= AT_LIMIT]
        tally.first_unfinished = list(map(game_record, unfinished[:UNFINISHED_KEPT]))
        tally.first_fault = next((numbers[index] for index, fault in faults.items() if fault), None)
        tally.add_runs(self._watches.runs(records, recorder))
        return tally, list(map(game_record, range(len(numbers)))) if keep_games else []

    def _play(self, number: int) -> tuple[array[int], Game, Finding | None]:
        for redeals in range(MOST_REDEALS + 1):
            played = self._attempt(self.plan.game_seed(number, redeals))
            if played.deal.status < DEAL_MISSED:
                break
        else:
            raise StudyError(self._too_rare(0, MOST_REDEALS))
        game, fault, so_far = played.game, played.fault, (played.moves, redeals, played.deal, played.counts)
        try:
            return self._recorder.record(game, *so_far, has_failed=bool(fault)), game, fault
        except RuleFault as in_measure:
            return self._recorder.record(game, *so_far, has_failed=True), game, in_measure.findings[0]

    def _attempt(self, seed: int, only_deal: bool = False) -> _Attempt:
        plan, judge = self.plan, self._recorder.judge_deal
        bots = {seat: make_bot(name, f"{seed}/{seat}") for seat, name in plan.seats.items()}
        counts: Counter[Watched] = Counter()
        moves, live = 0, None

        def watch(game: Game, site: Site, values: object) -> None:
            if live is None or game is live:  # bots try moves out on copies
                counts[site] += 1

        try:
            live = game = self.book.start(len(bots), seed, watcher=watch if self._watches.sites else None)
            deal, goes_on = judge(game, moves), (DEAL_UNDER_WAY,) if only_deal else (DEAL_UNDER_WAY, DEAL_KEPT)
            while (decision := game.decision) and moves < plan.move_limit and deal.status in goes_on:
                counts[decision.prompt] += 1
                option = bots[decision.seat].choose(game)
                if isinstance(option.source, Action):
                    counts[option.source] |= 1 << decision.player
                game.choose(option)
                moves += 1
                deal = judge(game, moves) if deal.status == DEAL_UNDER_WAY else deal
        except RuleFault as fault:
            return _Attempt(live or fault.game, Deal(), moves, counts, fault.findings[0])
        return _Attempt(game, deal, moves, counts)

    def _game_record(self, number: int, record: Sequence[int], fault: Finding | None) -> GameRecord:
        recorder, model = self._recorder, self.book.model
        game = GameRecord(number, record[R_MOVES], recorder.outcome(record), redeals=record[R_REDEALS])
        if game.outcome is None:
            return game._replace(fault=fault.cause if fault else "")
        seats = (record[part] for part in recorder.identities)
        identities = tuple(tuple(model.entry(each).id if each else None for each in entries) for entries in seats)
        return game._replace(identities=identities, measures=tuple(record[recorder.measures]))


class Batch(NamedTuple):
    """A tally for each plan; and, if they were asked for, each game as each plan played it."""

    tallies: list[Tally]
    games: list[tuple[GameRecord, ...]]
    seconds: float


class _SimulatorCache(threading.local):
    """A rulebook compiles parts of itself as it goes, so threads cannot share one. Forked workers inherit these."""

    def __init__(self) -> None:
        self.simulators: dict[Plan, Simulator] = {}


_cache = _SimulatorCache()


def cache_simulators(simulators: Sequence[Simulator]) -> None:
    _cache.simulators = {simulator.plan: simulator for simulator in simulators}


def batches_to_warm_up() -> int:
    """After so many, the cached simulators have compiled all that their study repays: one is timed at each tier.

    Bots that think in Python compile as they go, and one game of theirs may be long.
    """
    return 2 if all(each.plays_in_kernel for each in _cache.simulators.values()) else 0


def play_batch(plans: Sequence[Plan], numbers: range, keep_games: bool, games_ahead: int = 0) -> Batch:
    """This process is likely to be given `games_ahead` more."""
    simulators = [
        _cache.simulators.get(plan) or Simulator(plan, from_document(from_data(json.loads(plan.rules), plan.label)))
        for plan in plans
    ]
    cache_simulators(simulators)
    began = thread_time()  # Waiting for LLVM says nothing about how long games take.
    tallies, games = zip(*(each.play_many(numbers, keep_games, games_ahead) for each in simulators), strict=True)
    return Batch(list(tallies), list(zip(*games, strict=True)), thread_time() - began)
