"""A game in progress, as programs use it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Self

from ..compiler import Origin
from ..compiler.kernel.memory import PICK, SECOND_DETAIL
from ..language import ops
from ..language.model import Invariant, Text
from ..messages import OR, Message, joined
from . import faults, refusals, views
from .errors import Fault, IllegalChoice
from .events import REFEREE, SPECTATOR, Choice, Redeal, since
from .given_draws import GivenDraws
from .options import Option, matching, plain
from .perspective import Perspective
from .position import Position
from .secrets import worlds
from .secrets.seen_texts import text_values
from .workspace import Workspace


class Game(Position):
    """Get one from `Rulebook.start`."""

    __slots__ = ()

    def fault(self, error: BaseException, origins: Sequence[Origin]) -> BaseException:
        """The error as the rulebook's author needs it."""
        finding = faults.describe(self, error, origins)
        return RuleFault(finding, self) if finding else error

    def answer(self, workspace: Workspace, request: int) -> int:
        if request == PICK and isinstance(self.script, GivenDraws):
            self.script.picking = self.machine.storage.objects[workspace.m[SECOND_DETAIL]].type
        return super().answer(workspace, request)

    def option(self, text: str) -> Option:
        """The option that a text means. It may be shortened where no difference is lost."""
        if self.decision is None:
            raise IllegalChoice(Message("choice.game-over"))
        found = matching(self.machine.model, text, self.decision.options)
        if len(found) == 1:
            return found[0]
        if found:
            raise IllegalChoice(
                Message("choice.ambiguous", text=text, options=joined((f"`{each}`" for each in found), OR))
            )
        raise refusals.illegal(self, text)

    @property
    def moves(self) -> list[tuple[str, str]]:
        """Every choice, secret ones too, as the seat and the option's text. Dealing secrets anew clears them."""
        moves: list[tuple[str, str]] = []
        for event in since(self.past):
            if isinstance(event, Choice):
                moves.append((self.seats[event.player - 1], event.option.text))
            elif isinstance(event, Redeal):
                moves = []
        return moves

    @property
    def has_secrets(self) -> bool:
        return self.machine.has_secrets

    def seat_number(self, seat: str | None) -> int:
        """Besides the seats, `None` is a spectator and `all` sees everything."""
        if seat in self.seats:
            return self.seats.index(seat) + 1
        if seat not in (None, "all"):
            raise ValueError(f"there is no seat {seat!r}; this game has {', '.join(self.seats)}")
        return REFEREE if seat else SPECTATOR

    def view(self, seat: str | None, language: str = "en") -> dict[str, Any]:
        """All that this seat knows, its log too, as JSON-ready data."""
        return views.view(Perspective(self, self.seat_number(seat)), language)

    def resample(self, seat: str | None, seed: int | None = None) -> Self:
        """A copy in which all that the seat cannot know is dealt anew, and future chance too."""
        return worlds.resample(self, self.seat_number(seat), seed)[0]

    def evaluate(self, expression: str, seat: str | None = "all") -> Any:
        """Any expression, on the true state or as a seat sees it. Things, cells and words come back as their ids."""
        term = self.machine.checker.query(expression)
        viewer = self.seat_number(seat)
        if isinstance(term, ops.Get) and term.attribute.privacy:
            holder = self.value(term.parts[0], {}, viewer) if term.parts else None
            if (term.parts and not holder) or not self.is_shown_to(viewer, term.attribute, holder):
                return None
        return plain(self.machine.model, self.value(term, {}, viewer), term.type)

    def gaps(self, text: Text, arguments: Iterable[Any], seat: int) -> tuple[Any, ...]:
        """The values for a text, as far as the seat can work them out."""
        return text_values(self, text, arguments, seat)

    def check_invariants(self, among: Iterable[Invariant] | None = None) -> None:
        """Raises RuleFault if one of those that must hold at every decision does not."""
        if among is None and self.invariants_hold():
            return
        for invariant in self.model.invariants.values() if among is None else among:
            if invariant.after is None and not self.value(invariant.condition):
                raise RuleFault(faults.broken_invariant(self, invariant, {}), self)

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()


class RuleFault(Fault):
    """A rule could not go on, or broke an invariant. `game` cannot be played further; its `moves` led here."""

    game: Game
