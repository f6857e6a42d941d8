"""The things that attributes and suspended rules hold, and putting others in their place."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ...compiler.kernel.memory import CONSTANTS, STATE, Memory
from ...language.types import Type
from ..machine import Machine
from ..options import Option, handle_of
from ..position import Position

Slot = tuple[int, Type]  # an address, and what it holds


def held_by_rules(game: Position) -> list[int]:
    """By the rules that wait for the decision, and by its parameters."""
    return _held(game, _slots_of_rules(game))


def held_by_attributes(game: Position) -> list[int]:
    return _held(game, _slots_of_attributes(game.machine))


def suspended(game: Position) -> list[tuple[Any, ...]]:
    """Where each waiting rule stands, and all that it keeps except things."""
    snapshot = game.snapshot
    return [
        (id(point), *(snapshot.value(at, of) for at, of in enumerate(point.types, first) if not of.holds_components))
        for point, first in (snapshot.frames() if game.decision else ())
    ]


def exchanged(game: Position, others: Mapping[int, int], with_attributes: bool) -> Position:
    """A copy with each of these things replaced by another, wherever it lies or is held."""
    layout, memory = game.compiler.layout, bytearray(game.memory)
    before, words = game.snapshot.words, memoryview(memory).cast("q")
    for old, new in others.items():
        arrays, kind = [layout.acting_as], game.model.things[old].kind
        if game.model.board:
            arrays.append(layout.cell)
            words[layout.occupant + game.cell[old] - STATE] = new if game.cell[old] else 0
        if with_attributes:
            arrays += (game.machine.storage.slots[each] for each in kind.attributes.values() if each.is_set)
        for array in arrays:
            words[array + new - STATE] = before[array + old - STATE]
    for index in _indices(words, [*_slots_of_attributes(game.machine), *_slots_of_rules(game)]):
        words[index] = others.get(words[index], words[index])
    twin = game.rewritten(bytes(memory))
    zones = {game.where[thing] for thing in others}
    twin.lay_out({zone: tuple(map(others.get, game.zones[zone], game.zones[zone])) for zone in zones})
    if decision := game.decision:
        twin.decision = decision.with_options(tuple(_option(game, twin, each, others) for each in decision.options))
        twin.decision.memory = twin.memory
    return twin


def all_exchanged(values: Any, types: list[Type], others: Mapping[int, int]) -> Iterator[Any]:
    return (_exchanged(value, of, others) for value, of in zip(values, types, strict=True))


def _exchanged(value: Any, of: Type, others: Mapping[int, int]) -> Any:
    if not value or not of.holds_components or of.key:
        return value
    return tuple(_exchanged(item, of.item, others) for item in value) if of.item else others.get(value, value)


def _option(game: Position, twin: Position, option: Option, others: Mapping[int, int]) -> Option:
    values = [(_exchanged(value, of, others), of) for value, of in game.values_of(option)]
    handles = tuple(handle_of(game.model, twin.cell, value, of) for value, of in values)
    return option if handles == option.handles else game.machine.option(option.source, handles)


def _slots_of_rules(game: Position) -> list[Slot]:
    frames = game.snapshot.frames() if game.decision else ()
    return [(at, of) for point, first in frames for at, of in enumerate(point.types, first) if of.holds_components]


def _slots_of_attributes(machine: Machine) -> list[Slot]:
    def find() -> list[Slot]:
        holding = (each for each in machine.storage.slots if each.type.holds_components)
        return [(address, each.type) for each in holding for address in machine.storage.extent(each)]

    return machine.derived(_slots_of_attributes, find)


def _held(game: Position, slots: Iterable[Slot]) -> list[int]:
    words = game.snapshot.words
    return list(filter(None, map(words.__getitem__, _indices(words, slots))))


def _indices(words: Memory, slots: Iterable[Slot]) -> Iterator[int]:
    """Of each word that holds a thing. A game keeps its own copy of every list of things."""
    for address, of in slots:
        word = words[address - STATE]
        if not of.item:
            yield address - STATE
        elif word and not of.key:
            assert word < CONSTANTS
            yield from _indices(words, ((word + at, of.item) for at in range(1, words[word - STATE] + 1)))
