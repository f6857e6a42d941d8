"""Why an action is not on offer, told with only what the asked seat can see."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ..language.effects import variables_in
from ..language.model import Action, Requirement, Text, Window
from ..language.terms import Variable
from ..language.types import CELL, NUMBER
from ..messages import suggestion
from .errors import IllegalChoice, RuleFault
from .explanations import explain
from .options import abbreviates, piece_handle, spelling
from .secrets.seen_texts import can_tell
from .wording import Wording

if TYPE_CHECKING:
    from .game import Game

OPTIONS_LISTED = 12


@dataclass(frozen=True)
class Refusal:
    """An action, with as many parts as it took to fail. Without a requirement, the next part has no candidate."""

    action: Action
    given: dict[Variable, Any]
    requirement: Requirement | None

    @property
    def values(self) -> list[Any]:
        return [self.given[each] for each in self.action.variables if each in self.given]

    @property
    def own_words(self) -> tuple[Text, list[Any]] | None:
        """The rulebook's text for it and that text's arguments, if all that it names has been chosen."""
        text = self.requirement.otherwise if self.requirement else None
        if not text or any(variables_in(term) & set(self.action.variables) - set(self.given) for term in text.terms):
            return None
        return text, [self.given.get(each) for each in text.parameters]

    def words(self, game: Game) -> list[str]:
        """Spelt as the start of an option's text."""
        model = game.model
        pairs = zip(self.values, self.action.variables, strict=False)
        handles = [piece_handle(game, value) if model.stands_on_board(each.type) else value for value, each in pairs]
        return spelling(model, self.action, handles)

    def reason(self, game: Game, wording: Wording) -> str:
        seat, requirement = self.given[self.action.window.variables[0]], self.requirement
        if requirement is None:
            missing = self.action.variables[len(self.values)]
            is_target = missing.id == "target"
            return wording.phrase("no_cell" if missing.type == CELL else "no_target" if is_target else "no_candidate")
        if requirement.forbidder:
            return wording.phrase("forbidden", by=wording.label(requirement.forbidder.name))
        if own_words := self.own_words:
            return wording.text_now(game, *own_words, seat)
        values = explain(game, requirement.condition, self.given, seat, only=NUMBER)
        if wording.language != "en":
            values = values.replace(" is ", " = ")
        return wording.phrase("requires", name=wording.name(requirement.id)) + (f" ({values})" if values else "")


def refusals(game: Game) -> Iterator[Refusal]:
    """Everything in the open window that the seat might try, but may not do."""
    decision = game.decision
    if decision is None or not isinstance(window := decision.prompt, Window):
        return
    given = dict(zip(window.variables, decision.arguments, strict=True))
    for action in window.actions:
        if action.this is None:
            yield from _attempts(game, action, given, 0)
            continue
        for thing in dict.fromkeys(
            thing for source in action.sources for thing in game.machine.evaluate(game, source, given)
        ):
            if game.machine.places.mask(game, decision.player, thing):
                yield from _attempts(game, action, given | {action.this: thing}, 0)


def _attempts(
    game: Game, action: Action, given: dict[Variable, Any], level: int, secret: Requirement | None = None
) -> Iterator[Refusal]:
    """A requirement that fails for a `secret` reason is named only where nothing else is in the way."""
    machine, seat = game.machine, given[action.window.variables[0]]
    later = {variable for variable, _ in action.parameters[level:]}
    for requirement in action.requirements:
        if variables_in(requirement.condition) & later:
            continue
        try:
            if machine.evaluate(game, requirement.condition, given):
                continue
        except RuleFault:
            if not secret:  # Otherwise it may rest on the one that failed.
                raise
            continue
        if can_tell(game, requirement.condition, given, seat):
            yield Refusal(action, given, requirement)
            return
        secret = secret or requirement
    if not later:
        yield from [Refusal(action, given, secret)] if secret else []
        return
    variable, candidates = action.parameters[level]
    try:
        values = machine.evaluate(game, candidates, given)
    except RuleFault:
        if not secret:
            raise
        values = ()
    if not values:
        yield Refusal(action, given, None)
    for value in dict.fromkeys(values):
        if not variable.type.is_component or machine.places.mask(game, seat, value):
            yield from _attempts(game, action, given | {variable: value}, level + 1, secret)


def refusal_of(game: Game, text: str) -> Refusal | None:
    """The refusal that a typed move runs into, if it names one."""
    model, typed = game.model, text.split()
    for refusal in refusals(game):
        words = refusal.words(game)
        if any(abbreviates(model, typed[:length], words) for length in range(1, len(typed) + 1)):
            return refusal
    return None


def illegal(game: Game, text: str) -> IllegalChoice:
    assert game.decision
    start = f"{game.decision.seat} cannot choose `{text}`"
    if refusal := refusal_of(game, text):
        reason = refusal.reason(game, Wording(game.model))
        requirement = refusal.requirement.id if refusal.requirement else None
        return IllegalChoice(f"{start}: {reason}" + (f" (`{requirement}`)" if requirement else ""), requirement)
    options = [option.text for option in game.decision.options]
    hint = suggestion(text, options) or f"the options start with: {', '.join(options[:OPTIONS_LISTED])}"
    return IllegalChoice(f"{start}: it is not on offer; {hint}")
