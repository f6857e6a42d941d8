"""A game in progress."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from ..language.model import Ending, Entry, Invariant, Model, Site
from ..language.secrecy import Probe
from ..language.terms import Routine
from ..limits import STEPS
from . import advice, faults, refusals, views
from .chance import Chance
from .errors import GameOver, IllegalChoice, Mistake, RuleFault
from .events import BEGINNING, REFEREE, RESAMPLED, SPECTATOR, STARTED, Event, since
from .options import Decision, Option, matching, plain
from .secrets import worlds

if TYPE_CHECKING:
    from .machine import Machine
    from .secrets.audit import Audit
    from .secrets.knowledge import Knowledge
    from .secrets.log import Log
    from .secrets.looks import Veil

Watcher = Callable[["Game", Site, tuple[Any, ...]], None]
OnProbe = Callable[
    ["Game", Probe, tuple[Any, ...], Any], Any
]  # gets the values that it needs and its result; gives one


@dataclass(frozen=True)
class Outcome:
    ending: str
    winners: tuple[str, ...]
    scores: dict[str, int]


class Game:
    """Plain data: each rulebook adds slots for its own state to these. Get one from `Rulebook.start`."""

    __slots__ = (
        "acting_as",
        "advice_memo",
        "audits",
        "cell",
        "chance",
        "clockwise",
        "decision",
        "ended",
        "fuel",
        "known",
        "occupant",
        "on_probe",
        "past",
        "players",
        "seats",
        "seed",
        "sees",
        "veil",
        "watcher",
        "where",
        "zones",
    )

    machine: ClassVar[Machine]
    model: ClassVar[Model]
    decision: Decision | None
    seats: tuple[str, ...]
    seed: int | None
    players: tuple[int, ...]
    clockwise: list[tuple[int, ...]]
    zones: list[list[int]]  # a pile's top is its last thing
    where: list[int]  # each thing's zone
    sees: tuple[int, ...]  # for each zone, a bit for each seat that sees into it
    cell: list[int | None]
    occupant: list[int | None]
    acting_as: dict[int, Entry]
    chance: Chance
    past: Event
    known: dict[int, Knowledge[Log]]
    audits: dict[int, Audit]
    on_probe: OnProbe | None  # copies do not get it
    veil: Veil  # set by whoever runs veiled code
    fuel: int
    advice_memo: dict[object, Any]  # values of the advice, emptied before each use; copies do not get it
    ended: tuple[Ending, tuple[int, ...] | None, tuple[int, ...] | None] | None
    watcher: Watcher | None

    if TYPE_CHECKING:

        def copy(self, chance: Chance | None = None) -> Game:
            """An independent game, at any decision."""

    def choose(self, option: Option | str) -> None:
        """Takes an option, or its text. Raises IllegalChoice, and changes nothing, if it is not on offer."""
        decision = self.decision
        if decision is None or option not in decision.options:
            option = self.option(str(option))
            assert decision
        about = decision.about
        self.past = (self.past, option, about[1], about[0].may_show and decision.options)
        self.fuel = STEPS
        frame, answer = decision.frame, option
        try:
            while (answer := frame[0](self, frame, answer)) is not ...:
                frame = frame[1]
        except Exception as error:
            self._stop(error, frame[1])

    def run(self, routine: Routine, must_end: bool, is_blank: bool = False) -> None:
        """Plays a script up to its first decision."""
        self.past = (self.past, STARTED, routine, must_end, None if is_blank else self.copy())
        last = (_unfinished if must_end else _finished, None)
        self.fuel = STEPS
        function = self.machine.function(routine)
        try:
            waits = self.machine.compiler.analysis.of_routine(routine).waits
            if (function(self, last) if waits else function(self)) is not ...:
                last[0](self, last, None)
        except Exception as error:
            self._stop(error, None)

    def _stop(self, error: Exception, callers: tuple[Any, ...] | None) -> None:
        self.decision = None
        if isinstance(error, GameOver):
            self.ended = error.args
        else:
            raise self.fault(error, callers) from None

    def fault(self, error: Exception, callers: tuple[Any, ...] | None = None) -> Exception:
        """The error as the rulebook's author needs it."""
        finding = faults.describe(self, error, callers)
        return RuleFault(finding, self) if finding else error

    def option(self, text: str) -> Option:
        """The option that a text means. It may be shortened where no difference is lost."""
        if self.decision is None:
            raise IllegalChoice("the game is over")
        found = matching(self.machine.model, text, self.decision.options)
        if len(found) == 1:
            return found[0]
        if found:
            raise IllegalChoice(f"`{text}` could mean {' or '.join(f'`{each}`' for each in found)}")
        raise refusals.illegal(self, text)

    @property
    def outcome(self) -> Outcome | None:
        if self.ended is None:
            return None
        ending, winners, scores = self.ended
        if winners is None:
            best = max(scores) if scores and len(set(scores)) > 1 else None
            winners = tuple(seat for seat, score in zip(self.players, scores or (), strict=False) if score == best)
        if scores is None:
            scores = tuple((1 if seat in winners else -1) if winners else 0 for seat in self.players)
        named = tuple(name for seat, name in zip(self.players, self.seats, strict=True) if seat in winners)
        return Outcome(ending.id, named, dict(zip(self.seats, scores, strict=True)))

    @property
    def moves(self) -> list[tuple[str, str]]:
        """Every choice, secret ones too, as the seat and the option's text. Dealing secrets anew clears them."""
        moves: list[tuple[str, str]] = []
        for event in since(self.past, BEGINNING):
            if isinstance(event[1], Option):
                moves.append((self.seats[event[2] - 1], event[1].text))
            elif event[1] == RESAMPLED:
                moves = []
        return moves

    def seat_number(self, seat: str | None) -> int:
        """Besides the seats, `None` is a spectator and `all` sees everything."""
        if seat in self.seats:
            return self.seats.index(seat) + 1
        if seat not in (None, "all"):
            raise ValueError(f"there is no seat {seat!r}; this game has {', '.join(self.seats)}")
        return REFEREE if seat else SPECTATOR

    def view(self, seat: str | None, language: str = "en") -> dict[str, Any]:
        """All that this seat knows, its log too, as JSON-ready data."""
        return views.view(self, self.seat_number(seat), language)

    def resample(self, seat: str | None, seed: int | None = None) -> Game:
        """A copy in which all that the seat cannot know is dealt anew, and future chance too."""
        return worlds.resample(self, self.seat_number(seat), seed)[0]

    def evaluate(self, expression: str, seat: str | None = "all") -> Any:
        """Any expression, on the true state or as a seat sees it. Things, cells and words come back as their ids."""
        term = self.machine.checker.query(expression)
        return plain(self.machine.model, self.machine.evaluate(self, term, {}, self.seat_number(seat)), term.type)

    def check_invariants(self, among: Iterable[Invariant] | None = None) -> None:
        """Raises RuleFault if one of those that must hold at every decision does not."""
        for invariant in self.machine.model.invariants.values() if among is None else among:
            if invariant.after is None and not self.machine.evaluate(self, invariant.condition, {}):
                raise RuleFault(faults.broken_invariant(self, invariant, {}), self)

    def ratings(self) -> list[int]:
        """How good the rulebook's advice finds each option, from what the deciding seat sees."""
        return advice.ratings(self)

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()


def _finished(game: Game, frame: object, answer: object) -> object:
    game.decision = None
    return ...


def _unfinished(game: Game, frame: object, answer: object) -> object:
    raise Mistake("no-ending", "the rule `game` has finished without an ending", "call `end(...)` or `check_endings()`")
