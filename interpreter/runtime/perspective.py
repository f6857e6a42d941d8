"""The one way out of a game for what a seat knows. Views, scenes, menus and help are built from it alone."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from itertools import takewhile
from typing import Any

from ..compiler import Origin
from ..language.model import Action, Attribute, Ending, Entry, Measure, Prompt, Text
from ..language.terms import Routine
from ..language.types import NUMBER
from .chance import SeededChance
from .dice_outcomes import Result, outcomes, rolling_actions
from .errors import Fault, IllegalChoice
from .events import REFEREE, SPECTATOR
from .options import Decision, Option, part_types
from .position import Outcome, Position
from .refusals import refusal_of, refusals
from .secrets.equal_copies import notes_on, printed_likeness
from .secrets.knowledge import Knowledge, knowledge
from .secrets.log import UNKNOWN, Log, Record, Seen
from .secrets.openness import is_cause_known, is_plain_to
from .wording import Wording


class Perspective:
    """Good until the game's next move. Things go by their numbers, which stay inside the program: see `order`."""

    def __init__(self, game: Position, seat: int, answers: bool = False) -> None:
        """An onlooker who `answers` gets the decision, which must be one that `is_open`."""
        self._game, self.seat, self._answers = game, seat, answers
        self.model, self.players, self.seats = game.model, game.players, game.seats

    @cached_property
    def _known(self) -> Knowledge[Log]:
        return knowledge(self._game, self.seat)

    def before_play(self) -> Perspective:
        """Of a game for as many players in which no rule has run, so that there is nothing to give away."""
        blank = self._game.blank(len(self.players)).copy(SeededChance(0))
        assert isinstance(blank, Position)
        return Perspective(blank, REFEREE)

    # Things

    def sees(self, zone: int) -> bool:
        return self._known.sees(zone)

    def contents(self, zone: int) -> list[int | None]:
        """With `None` for each thing that the seat cannot identify."""
        return self._known.contents(zone)

    def goes_by_position(self, zone: int) -> bool:
        """Whether the rules name the zone's things by their places, and `contents` gives those."""
        return self._known.goes_by_position(zone)

    @cached_property
    def places(self) -> dict[int, tuple[int, int]]:
        """The zone and the position of each thing that the seat can find."""
        zones = range(len(self.model.numbered_zones))
        return {thing: (zone, at) for zone in zones for at, thing in enumerate(self.contents(zone)) if thing}

    @cached_property
    def pieces(self) -> dict[int, int]:
        """By cell."""
        return {cell: thing for cell, thing in enumerate(self._game.occupant) if thing}

    def attribute(self, attribute: Attribute, thing: int | None = None) -> Any:
        """UNKNOWN if it is private to others."""
        if attribute.privacy and not self._game.is_shown_to(self.seat, attribute, thing):
            return UNKNOWN
        return self._known.attribute(self._game, attribute, thing)

    def entry(self, thing: int) -> Entry | None:
        """What it is now."""
        identity = self.model.things[thing].kind.identity
        return self.model.entry(self.attribute(identity, thing)) if identity else self.model.things[thing].entry

    def owner(self, thing: int) -> int | None:
        """The side of a piece."""
        kind = self.model.things[thing].kind
        return self.attribute(kind.attributes["owner"], thing) if kind.on_board and "owner" in kind.attributes else None

    def changes(self, thing: int) -> dict[Attribute, Any]:
        """Its attributes that are not as printed, as far as the seat has seen."""
        attributes = self.model.things[thing].kind.attributes.values()
        values = ((each, self.attribute(each, thing)) for each in attributes if each.is_set and not each.for_advice)
        return {attribute: value for attribute, value in values if value != attribute.start[thing]}

    def likeness(self, thing: int) -> object:
        """The same for equal copies in one zone, between which there is nothing to choose."""
        game, changes = self._game, self.changes(thing)
        if thing not in self.places or changes != notes_on(game, thing):
            return thing
        notes = repr([(attribute.id, value) for attribute, value in changes.items()])
        return printed_likeness(game.machine)[thing], self.places[thing][0], game.snapshot.acting_as(thing), notes

    def is_anonymous(self, thing: int) -> bool:
        """Whether its number and id would tell it from an equal copy that the seat has lost sight of."""
        printed = printed_likeness(self._game.machine)
        return self.model.things[thing].kind in self.model.hidden_kinds and printed.count(printed[thing]) > 1

    def order(self, thing: int | None) -> tuple[int, ...]:
        """Sorts things as the rulebook lists them, but copies that can be hidden as they lie."""
        if thing and self.model.things[thing].kind in self.model.hidden_kinds:
            return printed_likeness(self._game.machine)[thing], *self.places.get(thing, ())
        return (thing or 0,)

    # Texts and hints

    def value(self, routine: Routine, *arguments: int) -> Any:
        return self._game.call(routine, arguments, self.seat)

    def text(self, wording: Wording, text: Text, arguments: Iterable[int | None] = ()) -> str:
        return wording.text_now(self._game, text, arguments, self.seat)

    def is_out(self, player: int) -> bool:
        return bool(self.model.display.out and self.value(self.model.display.out, player))

    # The log

    @property
    def log_length(self) -> int:
        return len(self._known.log)

    def log(self, start: int = 0) -> list[Record]:
        return self._known.log.between(start)

    def log_length_before(self, moves: int) -> int:
        return self._known.log.length_before(moves)

    def log_lines(self, language: str) -> list[str]:
        """With the seats called by their ids."""
        return self._known.log.lines(language, Wording(self.model, language).log)

    # The decision

    @property
    def asked(self) -> int:
        """SPECTATOR if nobody is, or if the seat may not know who."""
        return self._game.decision.player if self._game.decision and self._game.is_heard_by(self.seat) else SPECTATOR

    @property
    def asked_about(self) -> Prompt | None:
        return self._game.decision.prompt if self._game.decision and self.asked else None

    @property
    def is_waiting(self) -> bool:
        return self._game.decision is not None

    @property
    def _own_decision(self) -> Decision | None:
        decision = self._game.decision
        return decision if decision and (self._answers or self.seat in (decision.player, REFEREE)) else None

    def prompt(self, wording: Wording) -> str:
        return wording.prompt(self._game, self.seat if self._answers else None) if self._own_decision else ""

    def cause(self, earlier: Sequence[Position]) -> int | None:
        """How many moves ago the action began that is being resolved, given the game before each move.

        None also if where the rules stand may rest on a secret.
        """
        depth = self._game.snapshot.actions_under_way if self.asked else 0
        if not depth or not is_cause_known(self._game, self.seat):
            return None
        moves, start = next(
            each for each in enumerate(reversed(earlier), 1) if each[1].snapshot.actions_under_way < depth
        )
        return moves if start.is_heard_by(self.seat) else None

    def asking_entry(self) -> Entry | None:
        """The one whose hook has led to the decision, within the action under way. None if that may be a secret."""
        frames = takewhile(lambda frame: not frame[0].runs_action, self._game.snapshot.frames() if self.asked else ())
        for point, _ in frames:
            origin: Origin | None = point.origin
            while origin:
                section, id_, group, *_ = *origin.label.split("."), "", ""
                if group in ("before", "instead", "after") and section != "hooks":
                    return self.model.entries.get(id_) if is_plain_to(self._game, self.seat) else None
                origin = origin.caller
        return None

    @property
    def options(self) -> Sequence[Option]:
        return decision.options if (decision := self._own_decision) else ()

    @property
    def rolling(self) -> Collection[Action]:
        """The actions that may have odds."""
        return self._game.machine.derived(rolling_actions, lambda: rolling_actions(self._game.machine))

    def odds(self, option: Option) -> list[tuple[Fraction, Result]]:
        return outcomes(self._game, option) if self._own_decision and option.source in self.rolling else []

    def parts(self, option: Option) -> list[Any]:
        """What one of its options names, with a piece on the board as the thing and its cell."""
        assert self._own_decision
        return self._placed(option.source, [value for value, _ in self._game.values_of(option)])

    def option(self, text: str) -> Option | None:
        try:
            return self._game.option(text) if self._own_decision else None
        except IllegalChoice:
            return None

    def refusals(self, wording: Wording) -> list[tuple[Action, list[Any], str]]:
        """What the seat might try but may not do: the action, as many parts as it took to fail, and the reason."""
        found = refusals(self._game) if self._own_decision and not self._answers else ()
        return [
            (each.action, self._placed(each.action, each.values), each.reason(self._game, wording)) for each in found
        ]

    def refusal(self, wording: Wording, text: str) -> str:
        """The reason that a typed move runs into, if it names one."""
        found = refusal_of(self._game, text) if self._own_decision and not self._answers else None
        return found.reason(self._game, wording) if found else ""

    def _placed(self, source: Action | Prompt, values: list[Any]) -> list[Any]:
        return [self._game.as_seen(value, of) for value, of in zip(values, part_types(source), strict=False)]

    def ask(self, wording: Wording, action: Action, values: Sequence[Any]) -> str:
        """The action's own prompt for the part that follows these, if it has one."""
        decision, text = self._own_decision, action.asks.get(action.variables[len(values)])
        chosen = (each.thing if isinstance(each, Seen) else each for each in values)
        return self.text(wording, text, [*decision.arguments, *chosen]) if decision and text else ""

    # The end

    @property
    def outcome(self) -> Outcome | None:
        return self._game.outcome

    @property
    def ending(self) -> Ending | None:
        return self._game.ended[0] if self._game.ended else None

    @property
    def is_scored(self) -> bool:
        """Whether the rules gave scores, and not only winners."""
        return bool(self._game.ended and self._game.ended[0].has_score)

    def measures(self) -> Iterator[tuple[Measure, int]]:
        """Of a game that is over. One that cannot be worked out for this game must not spoil its end."""
        for measure in self.model.measures.values() if self.ending else ():
            if measure.value.gives == NUMBER:
                with suppress(Fault):
                    yield measure, self._game.call(measure.value)

    def ending_text(self, wording: Wording) -> str:
        """It may show anything, since the game is over."""
        text = self.ending.text if self.ending else None
        return wording.text_now(self._game, text, (), REFEREE) if text else ""

    @property
    def seed(self) -> int | None:
        """Not before the end, because every secret follows from it."""
        return self._game.seed if self._game.ended else None
