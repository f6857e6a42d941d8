"""Which things are equal copies to a seat: those printed alike, on which it has seen the same written."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any

from ...language import ops
from ...language.model import Attribute
from ..machine import Machine
from ..position import Position


def printed_likeness(machine: Machine) -> list[int]:
    """For each thing, the first that is printed alike. A copy that a rule names is like no other."""

    def likenesses() -> list[int]:
        named = {
            term.value for term in machine.terms_of_play if isinstance(term, ops.Constant) and term.type.is_component
        }
        firsts: dict[Hashable, int] = {}
        likeness = [0]
        for number, thing in machine.model.things.items():
            print_ = (thing.entry, thing.marks) if thing.entry and number not in named else number
            likeness.append(firsts.setdefault(print_, number))
        return likeness

    return machine.derived(printed_likeness, likenesses)


def changing_attributes(machine: Machine) -> list[Attribute]:
    attributes = machine.model.attributes
    return machine.derived(
        changing_attributes, lambda: [each for each in attributes if each.is_set and not each.for_advice]
    )


def in_order_of_places(game: Position) -> dict[int, int]:
    """The exchange that numbers equal copies as they lie, so that their true numbers can decide nothing."""
    copies: dict[int, list[int]] = {}
    likeness = printed_likeness(game.machine)
    for thing in chain.from_iterable(game.zones):
        copies.setdefault(likeness[thing], []).append(thing)
    pairs = (pair for things in copies.values() for pair in zip(things, sorted(things), strict=True))
    return {old: new for old, new in pairs if old != new}


def notes_on(game: Position, thing: int) -> dict[Attribute, Any]:
    """Its attributes that are not as printed."""
    machine, kind = game.machine, game.model.things[thing].kind
    values = ((each, game.get(each, thing)) for each in changing_attributes(machine) if each.kind is kind)
    return {attribute: value for attribute, value in values if value != attribute.start[thing]}


@dataclass(frozen=True)
class Notes:
    """What scripts have `written` on things that can be hidden, and how much of it a seat has `seen`."""

    written: Mapping[int, Mapping[Attribute, Any]] = field(default_factory=dict)
    seen: Mapping[int, Mapping[Attribute, Any]] = field(default_factory=dict)
    likenesses: Mapping[Hashable, int] = field(default_factory=dict)

    def with_written(self, thing: int, attribute: Attribute, value: Any) -> Notes:
        notes = {**self.written.get(thing, {}), attribute: value}
        if value == attribute.start[thing]:
            del notes[attribute]
        return Notes({**self.written, thing: notes}, self.seen, self.likenesses)

    def with_seen(self, machine: Machine, thing: int) -> tuple[Notes, int]:
        """Also gives the thing's likeness from now on."""
        printed, notes, likenesses = printed_likeness(machine), self.written[thing], self.likenesses
        key = printed[thing], frozenset(notes.items())
        if notes and key not in likenesses:
            likenesses = {**likenesses, key: len(printed) + len(likenesses)}
        return Notes(self.written, {**self.seen, thing: notes}, likenesses), likenesses.get(key, printed[thing])

    def written_as_in(self, world: Position) -> Notes:
        machine = world.machine
        kinds = {each.kind for each in changing_attributes(machine)} & machine.model.hidden_kinds
        notes = ((thing, notes_on(world, thing)) for kind in kinds if kind for thing in kind.things)
        return replace(self, written={thing: each for thing, each in notes if each or thing in self.seen})


def name_copies(
    machine: Machine,
    known: dict[int, list[int]],
    hidden: Callable[[], dict[int, list[int]]],
    last_seen: Mapping[int, int],
) -> None:
    """Puts a thing in place of each likeness in `known`, by zone: the copy last seen there, or else the latest seen."""
    printed = printed_likeness(machine)
    lone = machine.derived(name_copies, lambda: {each for each, copies in Counter(printed).items() if copies == 1})
    unnamed = [(zone, at, each) for zone, tokens in known.items() for at, each in enumerate(tokens) if each not in lone]
    if not unnamed:
        return
    free, order = hidden(), {thing: index for index, thing in enumerate(last_seen)}
    for likeness in {likeness for _, _, likeness in unnamed}:
        free[likeness].sort(key=lambda thing: -order.get(thing, -1))
    left = []
    for zone, at, likeness in reversed(unnamed):
        if thing := next((each for each in free[likeness] if last_seen.get(each) == zone), None):
            known[zone][at] = thing
            free[likeness].remove(thing)
        else:
            left.append((zone, at, likeness))
    for zone, at, likeness in reversed(left):
        known[zone][at] = free[likeness].pop(0)
