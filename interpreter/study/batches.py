"""Plays the games of a plan, in whichever process is asked to."""

from __future__ import annotations

import json
import threading
from collections.abc import Mapping, Sequence
from time import perf_counter
from typing import NamedTuple

from ..bots import make_bot
from ..language.model import Model, Prompt, Site, Zone
from ..messages import Finding
from ..runtime import Game, Rulebook, RuleFault, from_document
from ..source import from_data
from .plans import Plan
from .reads import is_read, watch_reads
from .tallies import GameRecord, Tally, tally_of


def identity_zones(model: Model) -> list[Zone]:
    """Those in which each player has one thing, which says who or what that player is."""
    return [zone for zone in model.zones.values() if zone.per_player and zone.single]


class Simulator:
    """A plan's rulebook, compiled and ready."""

    def __init__(self, plan: Plan, book: Rulebook) -> None:
        self.plan = plan
        if any(is_read(book, path) for path in plan.watched):
            book = from_document(book.document)
            watch_reads(book, plan.watched)
        if sites := {site for site in book.model.sites if site.sort == "read" or site.path in plan.watched}:
            book = book.instrumented(sites.__contains__, assured=False)
        self.book, model = book, book.model
        self._machine = book.machine  # compiled now, so that forked workers inherit it
        self._zones = identity_zones(model)
        self._entries = [entry for entry in model.entries.values() if entry.path in plan.watched]
        prompts: dict[str, Mapping[str, Prompt]] = {"windows": model.windows, "questions": model.questions}
        self._prompts = {
            prompt: path
            for section, known in prompts.items()
            for id_, prompt in known.items()
            if (path := f"{section}.{id_}") in plan.watched
        }

    def play(self, number: int) -> tuple[GameRecord, Game, Finding | None]:
        """The game's record, the game itself, and the fault that stopped it if one did."""
        plan, seed = self.plan, self.plan.game_seed(number)
        bots = {seat: make_bot(name, f"{seed}/{seat}") for seat, name in plan.seats.items()}
        runs: dict[str, int] = {}
        used: set[str] = set()
        moves, live = 0, None

        def watch(game: Game, site: Site, values: object) -> None:
            if live is None or game is live:  # bots try moves out on copies
                runs[site.path] = 1 if site.sort == "value" else runs.get(site.path, 0) + 1
                used.add(site.entry.path if site.entry else "")

        try:
            live = game = self.book.start(len(bots), seed, watcher=watch)
            while (decision := game.decision) and moves < plan.move_limit:
                if self._prompts and (path := self._prompts.get(decision.prompt)):
                    runs[path] = runs.get(path, 0) + 1
                game.choose(bots[decision.seat].choose(game))
                moves += 1
            outcome, ran = game.outcome, runs | self._in_play(game, used)
            if outcome is None:
                return GameRecord(number, moves, ran), game, None
            measures = tuple(int(game.call(each.value)) for each in self.book.model.measures.values())
        except RuleFault as fault:
            finding = fault.findings[0]
            return GameRecord(number, moves, runs, fault=finding.cause), live or fault.game, finding
        return GameRecord(number, moves, ran, outcome, self._identities(game), measures), game, None

    def _in_play(self, game: Game, used: set[str]) -> dict[str, int]:
        things = self.book.model.things
        return {
            entry.path: 1
            for entry in self._entries
            if entry.path in used or any(game.where[thing] != things[thing].starts_in for thing in entry.things)
        }

    def _identities(self, game: Game) -> tuple[tuple[str | None, ...], ...]:
        return tuple(
            tuple(self._entry_in(game.zones[zone.number + seat]) for seat in game.players) for zone in self._zones
        )

    def _entry_in(self, contents: list[int]) -> str | None:
        entry = self.book.model.things[contents[0]].entry if contents else None
        return entry.id if entry else None

    def tally(self, games: Sequence[GameRecord]) -> Tally:
        return tally_of(games, self.book.model, [zone.id for zone in self._zones])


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


def play_batch(plans: Sequence[Plan], numbers: range, keep_games: bool) -> Batch:
    simulators = [
        _cache.simulators.get(plan) or Simulator(plan, from_document(from_data(json.loads(plan.rules), plan.label)))
        for plan in plans
    ]
    cache_simulators(simulators)
    began = perf_counter()
    played = [[simulator.play(number)[0] for number in numbers] for simulator in simulators]
    tallies = [simulator.tally(games) for simulator, games in zip(simulators, played, strict=True)]
    return Batch(tallies, list(zip(*played, strict=True)) if keep_games else [], perf_counter() - began)
