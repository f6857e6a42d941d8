"""Why an action is not on offer, told with only what the asked seat can see."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ..language import ops
from ..language.effects import variables_in
from ..language.model import Action, Requirement, Text, Window
from ..language.terms import Term, Variable
from ..language.types import ANYTHING, CELL, NUMBER, list_of
from ..messages import Message, Translated, did_you_mean
from .errors import Fault, IllegalChoice
from .explanations import explain
from .options import abbreviates, handle_of, spelling
from .position import Position
from .secrets.seen_texts import can_tell
from .wording import Wording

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

    def words(self, game: Position) -> list[str]:
        """Spelt as the start of an option's text."""
        model = game.model
        pairs = zip(self.values, self.action.variables, strict=False)
        handles = [handle_of(model, game.cell, value, each.type) for value, each in pairs]
        return spelling(model, self.action, handles)

    def reason(self, game: Position, wording: Wording) -> str:
        seat, requirement = self.given[self.action.window.variables[0]], self.requirement
        if requirement is None:
            missing = self.action.variables[len(self.values)]
            is_target = missing.id == "target"
            lacking = "cell" if missing.type == CELL else "target" if is_target else "candidate"
            return wording.phrase(f"refusal.no-{lacking}")
        if requirement.forbidder:
            return wording.phrase("refusal.forbidden", by=wording.label(requirement.forbidder.name))
        if own_words := self.own_words:
            return wording.text_now(game, *own_words, seat)
        values = explain(game, requirement.condition, self.given, seat, only=NUMBER)
        return wording.phrase("refusal.requires", name=wording.name(requirement.id)) + (
            f" ({values.render(wording.language)})" if values else ""
        )


def refusals(game: Position) -> Iterator[Refusal]:
    """Everything in the open window that the seat might try, but may not do."""
    decision = game.decision
    if decision is None or not isinstance(window := decision.prompt, Window):
        return
    given = dict(zip(window.variables, decision.arguments, strict=True))
    usable = iter(game.value(game.machine.derived((refusals, window), lambda: _sources(window)), given))
    for action in window.actions:
        if action.this is None:
            yield from _attempts(game, action, given, 0)
        for thing in dict.fromkeys(thing for _ in action.sources for thing in next(usable)):
            if action.this and game.masked(thing, decision.player):
                yield from _attempts(game, action, given | {action.this: thing}, 0)


def _sources(window: Window) -> Term:
    """The things that could be used for each action, all in one value."""
    return ops.ListOf(list_of(ANYTHING), tuple(source for action in window.actions for source in action.sources))


def _attempts(
    game: Position, action: Action, given: dict[Variable, Any], level: int, secret: Requirement | None = None
) -> Iterator[Refusal]:
    """A requirement that fails for a `secret` reason is named only where nothing else is in the way."""
    seat = given[action.window.variables[0]]
    later = {variable for variable, _ in action.parameters[level:]}
    for requirement in action.requirements:
        if variables_in(requirement.condition) & later:
            continue
        try:
            if game.value(requirement.condition, given):
                continue
        except Fault:
            if not secret:  # Otherwise it may rest on the one that failed.
                raise
            continue
        if can_tell(game, requirement.condition, given, seat):
            yield Refusal(action, given, requirement)
            return
        secret = secret or requirement
    if not later:
        if secret:
            yield Refusal(action, given, secret)
        return
    variable, candidates = action.parameters[level]
    try:
        values = game.value(candidates, given)
    except Fault:
        if not secret:
            raise
        values = ()
    if not values:
        yield Refusal(action, given, None)
    is_last = level + 1 == len(action.parameters)
    if is_last and not secret and not any(variable in variables_in(each.condition) for each in action.requirements):
        return
    for value in dict.fromkeys(values):
        if not variable.type.is_component or game.masked(value, seat):
            yield from _attempts(game, action, given | {variable: value}, level + 1, secret)


def refusal_of(game: Position, text: str) -> Refusal | None:
    """The refusal that a typed move runs into, if it names one."""
    model, typed = game.model, text.split()
    for refusal in refusals(game):
        words = refusal.words(game)
        if any(abbreviates(model, typed[:length], words) for length in range(1, len(typed) + 1)):
            return refusal
    return None


def illegal(game: Position, text: str) -> IllegalChoice:
    assert game.decision
    seat = game.decision.seat
    if refusal := refusal_of(game, text):
        requirement = refusal.requirement.id if refusal.requirement else None
        suffix = f" (`{requirement}`)" if requirement else ""
        reason = Translated.of(lambda language: refusal.reason(game, Wording(game.model, language)) + suffix)
        return IllegalChoice(Message("choice.refused", seat=seat, text=text, reason=reason), requirement)
    options = [option.text for option in game.decision.options]
    hint = did_you_mean(text, options) or Message("choice.options-start", options=", ".join(options[:OPTIONS_LISTED]))
    return IllegalChoice(Message("choice.not-offered", seat=seat, text=text, hint=hint))
