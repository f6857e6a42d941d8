"""Deals anew all that one seat cannot know."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from ..language.model import Attribute, Question, Window
from ..language.types import Type
from .chance import SeededChance
from .events import RESAMPLED, unwatched
from .knowledge import Knowledge, knowledge
from .options import Decision

if TYPE_CHECKING:
    from .game import Game

Swaps = dict[int, int]  # the thing that takes each hidden thing's place


def resample(game: Game, seat: int, seed: int | None) -> Game:
    chance = SeededChance(f"resampled {secrets.randbits(64) if seed is None else seed}")
    known = knowledge(game, seat)
    twin = game.copy(chance)
    twin.seed, twin.watcher = None, unwatched  # What a bot imagines does not belong in the real game's trace.
    if not known.pools and not known.singled_out:
        return twin
    # The seat may know every thing in a zone, and still not which of them a rule is holding.
    singled_out = [thing for thing in _mentioned(game, in_lists=False) if thing in known.singled_out]
    singled_out = [thing for thing in singled_out if not known.sees(game.where[thing])]
    mentioned = [thing for thing in dict.fromkeys(_mentioned(game)) if thing not in singled_out]
    swaps = _swaps(game, known, mentioned, chance)
    zones = game.machine.places.zones
    for number, things in enumerate(game.zones):
        if things and not known.sees(number):
            dealt = twin.zones[number] = [swaps.get(thing, thing) for thing in things]
            if not zones[number].pile:
                dealt.sort()  # The order of a hidden hand would tell of the deal that was replaced.
            for thing in dealt:
                twin.where[thing] = number
    held = swaps | {thing: chance.pick(twin.zones[game.where[thing]]) or thing for thing in singled_out}

    def swap(value: Any, of: Type) -> Any:
        return _swap(value, of, swaps if of.item else held)

    for attribute, slot in _references(game):
        value = getattr(game, slot)
        swapped = [swap(each, attribute.type) for each in value] if attribute.kind else swap(value, attribute.type)
        setattr(twin, slot, swapped)
    twin.acting_as = {swaps.get(thing, thing): entry for thing, entry in game.acting_as.items()}
    twin.machine.places.register_all(twin)
    twin.past = (game.past, RESAMPLED, seat, tuple(map(tuple, twin.zones)), twin.sees)
    twin.known = {seat: known}
    if game.decision:
        twin.decision = _decision(twin, game.decision, swap, swaps, seat)
    return twin


def _references(game: Game) -> list[tuple[Attribute, str]]:
    slots = game.machine.compiler.slots.items()
    return [(owner, slot) for owner, slot in slots if isinstance(owner, Attribute) and owner.type.holds_components]


def _frames(game: Game, frame: tuple[Any, ...] | None) -> Iterator[tuple[tuple[Any, ...], list[Type]]]:
    while frame:
        resumption = game.machine.resumptions.get(frame[0])
        yield frame, resumption.types if resumption else []
        frame = frame[1]


def _mentioned(game: Game, in_lists: bool = True) -> Iterator[int]:
    """The things that attributes and suspended rules refer to."""
    held: list[tuple[Any, Type]] = []
    for attribute, slot in _references(game):
        values = getattr(game, slot)
        held += [(value, attribute.type) for value in (values if attribute.kind else [values])]
    if decision := game.decision:
        held += zip(decision.about[1:], (each.type for each in decision.prompt.variables), strict=True)
        for frame, types in _frames(game, decision.frame):
            held += zip(frame[2:], types, strict=True)
        if in_lists and isinstance(decision.prompt, Question):
            held += [
                (_chosen_thing(option.handles[0], game, decision.prompt), decision.prompt.choice)
                for option in decision.options
            ]
    while held:
        value, of = held.pop()
        if value and of.is_component:
            yield value
        elif in_lists and value and of.item and of.holds_components and not of.key:
            held += [(item, of.item) for item in value]


def _chosen_thing(handle: Any, game: Game, question: Question) -> Any:
    if handle and game.machine.model.stands_on_board(question.choice):
        return game.occupant[handle] if handle > 0 else -handle
    return handle


def _swaps(game: Game, known: Knowledge, in_order: list[int], chance: SeededChance) -> Swaps:
    """Places are taken in an order that does not depend on what lies in them."""
    mentioned = {thing: index for index, thing in enumerate(in_order)}
    places: dict[frozenset[int], list[int]] = {}
    for zone, things in zip(game.machine.places.zones, game.zones, strict=True):
        if mentioned and not zone.pile:
            things = sorted(things, key=lambda thing: mentioned.get(thing, len(mentioned)))
        for thing in things:
            if pool := known.pools.get(thing):
                places.setdefault(pool, []).append(thing)
    swaps: Swaps = {}
    for pool in sorted(places, key=min):
        swaps.update(zip(places[pool], chance.shuffled(sorted(pool)), strict=True))
    return swaps


def _swap(value: Any, of: Type, swaps: Swaps) -> Any:
    if not value or not of.holds_components or of.key:
        return value
    return tuple(_swap(item, of.item, swaps) for item in value) if of.item else swaps.get(value, value)


def _decision(twin: Game, old: Decision, swap: Callable[[Any, Type], Any], swaps: Swaps, seat: int) -> Decision:
    machine, prompt, new = twin.machine, old.prompt, Decision()
    arguments = [swap(value, each.type) for value, each in zip(old.about[1:], prompt.variables, strict=True)]
    new.seat, new.about, new.options = old.seat, (prompt, *arguments), old.options
    caller = None
    for frame, types in reversed(list(_frames(twin, old.frame))):
        caller = new.frame = (
            frame[0],
            caller,
            *(swap(value, of) for value, of in zip(frame[2:], types, strict=True)),
        )
    if old.about[1] == seat:
        return new
    if isinstance(prompt, Window):
        new.options = machine.call(twin, prompt.gather, arguments) or old.options
    elif isinstance(prompt, Question) and prompt.choice.is_component:
        things = [_chosen_thing(option.handles[0], twin, prompt) for option in old.options]
        items = sorted((swaps.get(thing, thing) for thing in things), key=lambda thing: (thing is None, thing))
        new.options = machine.choices(twin, machine.compiler.table_of(prompt), prompt, items)
    return new
