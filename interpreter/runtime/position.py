"""A game that can be played on and asked about, with no notion of what a seat knows."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from ..language.model import Attribute
from ..language.terms import Routine, Term, Variable
from ..language.types import Type
from ..limits import STEPS
from .errors import GameOver, Mistake
from .events import REFEREE, Choice, Start
from .machine import Machine
from .options import Option
from .state import State


@dataclass(frozen=True)
class Outcome:
    ending: str
    winners: tuple[str, ...]
    scores: dict[str, int]


class Position(State):
    __slots__ = ()
    machine: ClassVar[Machine]

    def option(self, text: str) -> Option:
        raise NotImplementedError

    def fault(self, error: Exception, callers: tuple[Any, ...] | None = None) -> Exception:
        raise NotImplementedError

    def choose(self, option: Option | str) -> None:
        """Takes an option, or its text. Raises IllegalChoice, and changes nothing, if it is not on offer."""
        decision = self.decision
        if decision is None or option not in decision.options:
            option = self.option(str(option))
            assert decision
        self.past = (
            self.past,
            Choice,
            option,
            decision.arguments[0],
            decision.options if decision.prompt.may_show else (),
        )
        self.fuel = STEPS
        frame, answer = decision.frame, option
        try:
            while (answer := frame[0](self, frame, answer)) is not ...:
                frame = frame[1]
        except Exception as error:
            self._stop(error, frame[1])

    def run(self, routine: Routine, must_end: bool, is_blank: bool = False) -> None:
        """Plays a script up to its first decision."""
        self.past = (self.past, Start, routine, must_end, None if is_blank else self.copy())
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

    def call(self, routine: Routine, arguments: Iterable[Any] = (), seat: int = REFEREE) -> Any:
        """A value's result as the seat sees it."""
        machine, game = self.machine, self
        game.fuel, game.advice_memo = STEPS, {}
        try:
            if seat == REFEREE and not machine.compiler.analysis.mentions_viewer(routine):
                return machine.function(routine)(game, *arguments)
            if seat == REFEREE:
                game, seat = game.copy(), 0
                game.sees, game.advice_memo = (-1,) * len(game.sees), {}
            pairs = zip(routine.parameters, arguments, strict=True)
            seen = (game.masked(value, seat) if each.type.holds_components else value for each, value in pairs)
            return machine.function(routine, True)(game, seat, *seen)
        except Exception as error:
            raise game.fault(error) from None

    def value(self, term: Term, given: Mapping[Variable, Any] = {}, seat: int = REFEREE) -> Any:
        routine = self.machine.as_value(term)
        return self.call(routine, [given[each] for each in routine.parameters], seat)

    def masked(self, things: Any, seat: int) -> Any:
        """A thing or a list of them, with `None` for each that the seat cannot see now."""
        return self.machine.places.mask(self, seat, things)

    def get(self, attribute: Attribute, thing: int | None = None) -> Any:
        slot = self.machine.compiler.slots.get(attribute)
        if thing is None:
            return getattr(self, slot) if slot else attribute.default
        return (getattr(self, slot) if slot else attribute.start)[thing]

    def set(self, attribute: Attribute, thing: int | None, value: Any) -> None:
        compiler = self.machine.compiler
        if thing is None:
            setattr(self, compiler.slots[attribute], value)
        else:
            getattr(self, compiler.slots[attribute])[thing] = value
        for slot in compiler.readers.get(attribute, ()):
            setattr(self, slot, {})

    def move(self, thing: int, zone: int) -> None:
        self.machine.places.move(self, thing, zone)

    def place(self, thing: int, cell: int) -> None:
        self.machine.places.place(self, thing, cell)

    def values_of(self, option: Option) -> list[tuple[Any, Type]]:
        return option.values(self.occupant)

    def things_of(self, option: Option) -> tuple[int, ...]:
        return option.things(self.occupant)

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


def _finished(game: State, frame: object, answer: object) -> object:
    game.decision = None
    return ...


def _unfinished(game: State, frame: object, answer: object) -> object:
    raise Mistake("no-ending.game-finished")
