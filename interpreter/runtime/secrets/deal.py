"""Deals hidden things anew, as one seat believes that they may lie."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Sequence
from typing import Any

from ...language.model import Question, Window
from ...language.ops import Probe
from ..chance import SeededChance
from ..errors import Fault
from ..options import handle_of
from ..position import Position
from .bags import Bags
from .knowledge import Knowledge

TRIES = 40  # to trace what has come to light back through the bags, before two of them are made one

Listing = tuple[Probe, Sequence[Any]]  # what gave the items of the question that is being asked


def deal(game: Position, known: Knowledge[Any], chance: SeededChance) -> tuple[Position, list[tuple[int, ...]]]:
    """A copy of the game, and each group of things that were mixed on their way, the earliest first."""
    while (bags := _traced(known.belief.bags, chance)) is None:
        known = known.copy()
        if not known.belief.coarsen():
            known.belief.forget(each for copies in known.hidden_copies().values() for each in copies)
    belief, free, names = known.belief, known.hidden_copies(), known.names()
    for things in names.values():
        for thing in things:
            free[belief.likeness[thing]].remove(thing)
    drawn: dict[int, list[int]] = {}
    groups = []
    for bag, tokens in bags.items():
        drawn[bag] = chance.shuffled([drawn[each].pop() if each < 0 else free[each].pop() for each in tokens])
        groups.append(tuple(drawn[bag]))
    zones = {}
    for zone in known.zones_out_of_sight():
        named = iter(names.get(zone, ()))
        things = [drawn[token].pop() if token < 0 else next(named) for token in known.tokens_in(zone)]
        if zone in belief.unordered:
            things = chance.shuffled(things)
            groups.append(tuple(things))
        zones[zone] = things
    world = game.copy()
    world.lay_out(zones)
    return world, groups


def _traced(bags: Bags, chance: SeededChance) -> dict[int, Sequence[int]] | None:
    """Each bag's tokens, less those that are supposed to have come to light."""
    if not any(bag.seen for bag in bags.values()):
        return {token: bag.tokens for token, bag in bags.items()}
    odds = {likeness: bags.odds(likeness) for bag in bags.values() for likeness in bag.seen}
    seen = [(token, likeness) for token, bag in bags.items() for likeness in bag.seen]
    for _ in range(TRIES):
        left = {token: list(bag.tokens) for token, bag in bags.items()}
        stuck = next((each for each in seen if not _trace(left, *each, dict(odds[each[1]]), chance)), None)
        if stuck is None:
            return dict(left)
        seen.remove(stuck)
        seen.insert(0, stuck)
    return None


def _trace(left: dict[int, list[int]], bag: int, likeness: int, odds: dict[int, float], chance: SeededChance) -> bool:
    """Takes one such thing out of a bag, and out of each that it came through. `odds` become 0 where there is none."""
    tokens = left[bag]
    if likeness in tokens:
        tokens.remove(likeness)
        return True
    drawn = tokens[: bisect(tokens, 0)]
    while any(shares := [odds[each] for each in drawn]):
        source = drawn[chance.weighted(shares)]
        if _trace(left, source, likeness, odds, chance):
            tokens.remove(source)
            return True
    odds[bag] = 0
    return False


def ask_again(world: Position, listing: Listing | None) -> bool:
    """Lists the options of the decision afresh. False if there is none, or a rule fails."""
    if (decision := world.decision) is None:
        return True
    machine, prompt, options = world.machine, decision.prompt, decision.options
    try:
        if isinstance(prompt, Window):
            options = machine.options_in(world.call(prompt.gather, decision.arguments))
        elif listing and isinstance(prompt, Question):
            items = dict.fromkeys(world.call(listing[0].plain, listing[1]))
            handles = (handle_of(world.model, world.cell, item, prompt.choice) for item in items)
            options = tuple(machine.option(prompt, (handle,)) for handle in handles)
    except Fault:
        options = ()
    world.decision = decision.with_options(options)
    return bool(options)
