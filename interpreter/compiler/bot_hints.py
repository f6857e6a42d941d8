"""What the bots' kernel needs to know of a rulebook, in order to try options that have no advice."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import takewhile

from ..language import ops
from ..language.effects import is_cooperative, terms_run_by
from ..language.model import Action, Attribute, Prompt, Question, Window
from ..language.terms import Block, Routine, Term
from ..language.types import CELL, NUMBER, PLAYER
from .driver import Compiler
from .kernel.thinking import (
    ALSO_PRIVATE,
    GUIDED,
    IS_ANSWER,
    IS_LAID,
    IS_SECRET,
    LASTS,
    NAMES_A_CELL,
    RATED,
    REOPENS,
    TRAIT_BITS,
)
from .storage import NUMBERS

LOOPS = (ops.For, ops.Repeat, ops.While)


class BotHints:
    """For the code that has been written so far."""

    def __init__(self, compiler: Compiler, has_secrets: bool = False) -> None:
        self._compiler, self._model, self._has_secrets = compiler, compiler.model, has_secrets

    def sources(self) -> Iterator[tuple[Action | Prompt, Prompt]]:
        for prompt in self._compiler.prompts():
            yield prompt, prompt
            yield from ((action, prompt) for action in (prompt.actions if isinstance(prompt, Window) else ()))

    @cached_property
    def registers(self) -> list[int]:
        """From SOURCES up to EFFECTS, in kernel/thinking.py."""
        model, storage, points = self._model, self._compiler.storage, self._compiler.listing.points
        traits = {storage.number(source): self._traits(source, prompt) for source, prompt in self.sources()}
        aims = {storage.number(action): 1 + handle for action, handle in self.aims.items()}
        sources = range(max(traits, default=0) + 1)
        hidden = (kind.things for kind in model.kinds.values() if kind in model.hidden_kinds)
        lists = (
            [traits.get(number, 0) for number in sources],
            [aims.get(number, 0) for number in sources],
            [0, *(point.runs_action for point in points.values())],
            [storage.slots[each] for each in self._numbers],
            [storage.slots[each] for each in self._standing_numbers],
            [end for things in hidden for end in (things.start, things.stop)],
            self.hidden_piles,
            [storage.number(ending) for ending in model.endings.values() if ending.has_score],
        )
        secrets = ALSO_PRIVATE if model.has_privacy else self._has_secrets
        flags = bool(model.standing), model.has_advice, secrets, is_cooperative(model)
        return [*(storage.word(tuple(each), NUMBERS) for each in lists), *flags]

    @property
    def hidden_piles(self) -> list[int]:
        return [at for at, (zone, _) in enumerate(self._model.numbered_zones) if zone.pile and zone.seen_by == "nobody"]

    @cached_property
    def _numbers(self) -> list[Attribute]:
        attributes = self._model.kinds["player"].attributes.values()
        return [each for each in attributes if each.is_set and each.type == NUMBER and not each.for_advice]

    @cached_property
    def _standing_numbers(self) -> list[Attribute]:
        return [each for each in self._numbers if each in self._read_by_standing]

    @cached_property
    def _read_by_standing(self) -> frozenset[object]:
        return self._compiler.analysis.of_routine(self._model.standing).reads if self._model.standing else frozenset()

    @cached_property
    def aims(self) -> dict[Action, int]:
        """Actions whose lasting effect can be measured once for all, each with the handle of its target, or 0."""
        return {
            action: len(action.variables) if action.parameters else 0
            for action in self._model.actions
            if not action.is_rated and action.window.is_rated and self._standing_numbers
            if [each.type for each, _ in action.parameters] in ([], [PLAYER]) and self._lasts(action)
        }

    def _traits(self, source: Action | Prompt, prompt: Prompt) -> int:
        traits = (
            self._compiler.storage.number(prompt) << TRAIT_BITS | RATED * source.is_rated | GUIDED * prompt.is_rated
        )
        if isinstance(source, Question):
            return traits | IS_ANSWER | IS_SECRET * source.choice.is_component | NAMES_A_CELL * (source.choice == CELL)
        traits |= REOPENS * (prompt in self.loops)
        if isinstance(source, Action) and not source.is_rated:
            if self._lasts(source):
                traits |= LASTS * (source not in self.aims) | IS_LAID * bool(source.zone and not source.zone.active)
            traits |= NAMES_A_CELL * any(each.type == CELL for each in source.variables)
        return traits

    def _lasts(self, action: Action) -> bool:
        """Whether it may leave something behind that `standing` cannot see, and that only later turns will show."""
        if not self._model.standing:
            return False
        lays = (ops.zone_of(it.parts[1]).active for it in terms_run_by(action.routine) if isinstance(it, ops.Move))
        return bool((action.entry and action.entry.has_abilities) or any(lays) or _set_by(action) - self._understood)

    @cached_property
    def _understood(self) -> set[object]:
        rated = (each for action in self._model.actions if action.is_rated for each in _set_by(action))
        return {*self._read_by_standing, *rated}

    @cached_property
    def loops(self) -> dict[Window, Routine]:
        """For windows in which a seat acts for as long as it likes, the rest of the rule from that loop on.

        It takes the window's variables. So an action can be tried there without the waiting rules, which may hold
        secrets, and without the history that it takes to imagine those.
        """
        model = self._model
        windows = {action.window for action in model.actions if not action.is_rated}
        if not windows or not model.standing or not self._keeps_secrets_in_zones():
            return {}
        reactions = {
            it.window for action in model.actions for it in terms_run_by(action.routine) if isinstance(it, ops.Offer)
        }
        play = model.rules["game"].routine
        found: dict[Window, list[Routine | None]] = {}
        for routine in sorted({play, *self._compiler.analysis.reached_from(play)}, key=lambda each: each.label):
            for term in routine.body.walk():
                if isinstance(term, ops.Offer) and term.window in windows - reactions:
                    found.setdefault(term.window, []).append(self._rest_of(routine, term))
        return {window: each[0] for window, each in found.items() if each[0] and len(each) == 1}

    def _keeps_secrets_in_zones(self) -> bool:
        model = self._model
        terms = terms_run_by(*model.routines_of_play)
        if any(ops.applies(term, "act_as") and self._may_be_hidden(term.parts[1]) for term in terms):
            return False
        return not (model.has_privacy or model.sights) and not any(
            each.is_set and (each.type.holds_components or (each.type.item and each.kind in model.hidden_kinds))
            for each in model.attributes
        )

    def _may_be_hidden(self, thing: Term) -> bool:
        if isinstance(thing, ops.Only):
            return ops.zone_of(thing.parts[0]).seen_by != "everyone"
        return thing.type.is_component and self._model.kinds[thing.type.name] in self._model.hidden_kinds

    def _rest_of(self, routine: Routine, offer: ops.Offer) -> Routine | None:
        rest, _ = _from_loop(routine.body, offer)
        given = [
            ops.variable_of(part) or replace(own) for part, own in zip(offer.parts, offer.window.variables, strict=True)
        ]
        # Any parameter but the player may have been worked out from a secret.
        is_plain = all(isinstance(it, ops.Constant) and not it.type.holds_components for it in offer.parts[1:])
        if rest and is_plain and self._compiler.analysis.free(rest) <= set(given):
            return replace(routine, parameters=given, body=rest)
        return None


def _from_loop(term: Term, offer: Term) -> tuple[Term | None, bool]:
    """It ends with the turn of any outer loop, since how far that has come is not known. Also gives whether it does."""
    if isinstance(term, ops.While) and offer in term.parts[0].walk():
        return term, False
    for index, part in enumerate(term.parts):
        rest, is_cut = _from_loop(part, offer)
        if rest and isinstance(term, Block) and not is_cut:
            later = list(takewhile(lambda each: not _leaves_a_loop(each), term.parts[index + 1 :]))
            return ops.block(rest, *later), len(later) < len(term.parts[index + 1 :])
        if rest:
            return rest, is_cut or isinstance(term, LOOPS)
    return None, False


def _leaves_a_loop(term: Term) -> bool:
    return isinstance(term, ops.Break) or (not isinstance(term, LOOPS) and any(map(_leaves_a_loop, term.parts)))


def _set_by(action: Action) -> set[Attribute]:
    targets = (term.parts[0] for term in terms_run_by(action.routine) if isinstance(term, ops.Assign))
    return {each.attribute for each in targets if isinstance(each, ops.Get)}


def in_hundredths(term: Term) -> Term:
    """A `standing` that ends by dividing keeps what the division would round away."""
    parts = term.parts
    if isinstance(term, ops.Arithmetic) and term.sign in ("*", "/"):
        return replace(term, parts=(in_hundredths(parts[0]), parts[1]))
    if isinstance(term, ops.Conditional):
        return replace(term, parts=(parts[0], *map(in_hundredths, parts[1:])))
    is_sum = isinstance(term, ops.Arithmetic) and term.sign in ("+", "-")
    if is_sum or isinstance(term, ops.ListOf) or (ops.applies(term, "min", "max") and isinstance(parts[0], ops.ListOf)):
        return replace(term, parts=tuple(map(in_hundredths, parts)))
    return ops.Arithmetic(NUMBER, (term, ops.constant(100, NUMBER)), "*", span=term.span)
