"""Plays one game while checking everything that must hold, and says how it failed."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from ..language.model import Invariant
from ..messages import Finding, Message, error
from ..runtime import Decision, Game, Option, Rulebook, RuleFault
from ..runtime.playouts import Playout, play_at_random
from ..runtime.state import Watcher
from .luck import Luck, LuckyChance
from .random_play import RandomPlay

MOVE_LIMIT = 20_000  # a game that random play has not ended by then counts as one that cannot end
SEEDS = 1_000_000
COST_OF_A_DEAL, COST_OF_AN_ENDLESS_LOOP = 15, 3_000  # in moves

Move = tuple[str, str]  # the seat and the option's text
Chooser = Callable[[Decision], Option | None]  # gives None when it has no more to say


@dataclass(frozen=True)
class Failure:
    """The seed, the luck and the moves lead to `finding`. `game` is where they stop."""

    finding: Finding
    players: int
    seed: int
    moves: Sequence[Move]
    game: Game
    endless_game: Game | None = None  # if the fault is that it cannot end: where random play from `game` got to
    luck: Luck = ()

    @classmethod
    def of(cls, fault: RuleFault) -> Failure:
        """For a game that was started from a seed."""
        game = fault.game
        return cls(fault.findings[0], len(game.seats), game.seed or 0, game.moves, game)

    @property
    def size(self) -> tuple[int, int, int]:
        return len(self.moves), len(self.luck), self.players

    def is_like(self, other: Failure) -> bool:
        return (self.finding.code, self.finding.place) == (other.finding.code, other.finding.place)


class Inspector:
    """Checks one game at its decisions, by default against every invariant that follows no rule.

    A game that is not real was staged, and may lack what the measures need.
    """

    def __init__(self, game: Game, invariants: Iterable[Invariant] | None = None, is_real: bool = True) -> None:
        self.game, self.is_real = game, is_real
        self.invariants = None if invariants is None else list(invariants)
        self.played = 0

    def inspect(self) -> None:
        """Also works out what a screen or a study would ask for, since that can fail too."""
        game, decision = self.game, self.game.decision
        if decision:
            game.check_invariants(self.invariants)
            if ask := decision.prompt.ask:
                game.gaps(ask, decision.arguments, decision.player)
        elif game.ended and self.is_real:
            for measure in game.model.measures.values():
                game.call(measure.value)

    def choose(self, option: Option | str) -> None:
        self.played += 1
        self.game.choose(option)
        self.inspect()

    def try_out(self, seed: int, limit: int) -> Playout:
        """How `play_out` would go, many times as fast, but with no history and no cause. The game stays as it is."""
        return play_at_random(self.game, _chance(seed), limit, self.invariants is None, self.is_real)

    def play_out(self, seed: int, limit: int) -> None:
        """Uniformly random play to the end. The same seed from the same position gives the same moves."""
        game, draw = self.game, _chance(seed).random
        for _ in RandomPlay(lambda decision: decision.options[int(draw() * len(decision.options))]).play(game, limit):
            game.check_invariants(self.invariants)
            self.played += 1
        if game.decision:
            game.check_invariants(self.invariants)
            asked = (game.decision.prompt.place, Message("cannot-end.still-asked", seat=game.decision.seat))
            place = game.model.rules["game"].place
            raise RuleFault(error(place, "cannot-end.limit", related=[asked], limit=limit), game)
        self.inspect()


def standing_invariants(game: Game) -> list[Invariant]:
    return [each for each in game.model.invariants.values() if each.after is None]


def _chance(seed: int) -> random.Random:
    return random.Random(f"playing out {seed}")


class Trials:
    """Plays games of an instrumented rulebook, and counts the moves. `effort` also counts the rest of the work."""

    def __init__(self, book: Rulebook, limit: int = MOVE_LIMIT, watcher: Watcher | None = None) -> None:
        self.book, self.limit, self.watcher = book, limit, watcher
        self.moves = self.effort = 0
        self.latest: Game | None = None  # A game that ends well is left where its random moves began.
        self.moved: Sequence[int] = ()  # the things that those moved

    def play(
        self, players: int, seed: int, chooser: Chooser | None = None, to_the_end: bool = True, luck: Luck = ()
    ) -> Failure | None:
        """The chooser's moves, and then random ones."""
        inspector, stuck = None, None
        try:
            chance = LuckyChance(self.book.model, seed, luck) if luck else None
            game = self.latest = self.book.start(players, seed, chance=chance, watcher=self.watcher)
            inspector = Inspector(game)
            inspector.inspect()
            while chooser and game.decision and (option := chooser(game.decision)):
                inspector.choose(option)
            playout = inspector.try_out(seed, self.limit) if to_the_end and game.decision else None
            self.moved = playout.moved if playout else ()
            if playout and playout.has_ended:
                inspector.played += playout.moves
            elif playout:
                stuck = game.copy()
                inspector.play_out(seed, self.limit)
        except RuleFault as fault:
            finding, game = fault.findings[0], fault.game
            self.effort += COST_OF_AN_ENDLESS_LOOP * (finding.code == "endless")
            if stuck and finding.code == "cannot-end":
                return Failure(finding, players, seed, stuck.moves, stuck, game, luck)
            return Failure(finding, players, seed, game.moves, game, luck=luck)
        finally:
            played = inspector.played if inspector else 0
            self.moves += played
            self.effort += played + COST_OF_A_DEAL
        return None


def following(moves: Iterable[Move]) -> Chooser:
    """For moves that have been played before, from the same seed."""
    texts = (text for _, text in moves)

    def choose(decision: Decision) -> Option | None:
        text = next(texts, None)
        return next((option for option in decision.options if option.text == text), None)

    return choose
