"""The things that attributes and suspended rules hold, and putting others in their place."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from ...language.model import Attribute
from ...language.types import Type
from ..machine import Machine
from ..options import Decision, Option, handle_of
from ..position import Position


def held_by_rules(game: Position) -> list[int]:
    """By the rules that wait for the decision, and by its parameters."""
    held: list[int] = []
    if decision := game.decision:
        _gather(held, decision.arguments, [each.type for each in decision.prompt.variables])
        frame, resumptions = decision.frame, game.machine.resumptions
        while frame:
            if (resumption := resumptions.get(frame[0])) and resumption.holds_components:
                _gather(held, frame[2:], resumption.types)
            frame = frame[1]
    return held


def held_by_attributes(game: Position) -> list[int]:
    held: list[int] = []
    for attribute, slot in _attributes(game.machine):
        values = getattr(game, slot) if attribute.kind else [getattr(game, slot)]
        _gather(held, values, [attribute.type] * len(values))
    return held


def suspended(game: Position) -> list[tuple[Any, ...]]:
    """Where each waiting rule stands, and all that it keeps except things."""
    frames = _frames(game.machine, game.decision.frame if game.decision else None)
    return [
        (frame[0], *(value for value, of in zip(frame[2:], types, strict=True) if not of.holds_components))
        for frame, types in frames
    ]


def exchanged(game: Position, others: Mapping[int, int], with_attributes: bool) -> Position:
    """A copy with each of these things replaced by another, wherever it lies or is held."""
    machine, twin = game.machine, game.copy()
    for old, new in others.items():
        zone = twin.where[new] = game.where[old]
        twin.zones[zone][game.zones[zone].index(old)] = new
        if machine.model.board:
            twin.cell[new] = game.cell[old]
            twin.occupant[game.cell[old] or 0] = new if game.cell[old] else None
    for owner, slot in machine.compiler.slots.items() if with_attributes else ():
        for old, new in others.items() if isinstance(owner, Attribute) and owner.kind else ():
            if machine.model.things[old].kind is owner.kind:  # type: ignore[attr-defined]
                getattr(twin, slot)[new] = getattr(game, slot)[old]
    for attribute, slot in _attributes(machine):
        of = Type("list", item=attribute.type) if attribute.kind else attribute.type
        value = _exchanged(getattr(twin, slot), of, others)
        setattr(twin, slot, list(value) if attribute.kind else value)
    twin.acting_as = {others.get(thing, thing): entry for thing, entry in game.acting_as.items()}
    machine.places.register_all(twin)
    if old_decision := game.decision:
        types = [each.type for each in old_decision.prompt.variables]
        arguments = tuple(all_exchanged(old_decision.arguments, types, others))
        caller: Any = None
        for frame, types in reversed(list(_frames(machine, old_decision.frame))):
            caller = (frame[0], caller, *all_exchanged(frame[2:], types, others))
        options = tuple(_exchanged_option(game, twin, each, others) for each in old_decision.options)
        twin.decision = decision_with(old_decision, options)
        twin.decision.arguments, twin.decision.frame = arguments, caller
    return twin


def decision_with(old: Decision, options: tuple[Option, ...]) -> Decision:
    new = Decision()
    new.seat, new.prompt, new.arguments, new.frame = old.seat, old.prompt, old.arguments, old.frame
    new.options = options
    return new


def _exchanged_option(game: Position, twin: Position, option: Option, others: Mapping[int, int]) -> Option:
    values = [(_exchanged(value, of, others), of) for value, of in game.values_of(option)]
    handles = tuple(handle_of(game.model, twin.cell, value, of) for value, of in values)
    return option if handles == option.handles else game.machine.option(option.source, handles)


def _attributes(machine: Machine) -> list[tuple[Attribute, str]]:
    def find() -> list[tuple[Attribute, str]]:
        slots = machine.compiler.slots.items()
        return [(owner, slot) for owner, slot in slots if isinstance(owner, Attribute) and owner.type.holds_components]

    return machine.derived(_attributes, find)


def _frames(machine: Machine, frame: tuple[Any, ...] | None) -> Iterator[tuple[tuple[Any, ...], list[Type]]]:
    while frame:
        resumption = machine.resumptions.get(frame[0])
        yield frame, resumption.types if resumption else []
        frame = frame[1]


def _gather(held: list[int], values: Any, types: list[Type]) -> None:
    for value, of in zip(values, types, strict=True):
        if value and of.is_component:
            held.append(value)
        elif value and of.item and not of.key and of.holds_components:
            _gather(held, value, [of.item] * len(value))


def all_exchanged(values: Any, types: list[Type], others: Mapping[int, int]) -> Iterator[Any]:
    return (_exchanged(value, of, others) for value, of in zip(values, types, strict=True))


def _exchanged(value: Any, of: Type, others: Mapping[int, int]) -> Any:
    if not value or not of.holds_components or of.key:
        return value
    return tuple(_exchanged(item, of.item, others) for item in value) if of.item else others.get(value, value)
