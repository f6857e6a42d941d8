"""What other seats' moves suggest that they hold: what would have made a move illegal, or the advice prefer another.

It reads only a seat's log, and moments that are alike in all the games that the seat could be in.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...language.model import BOX, Action, Kind, Window
from ..errors import Fault
from ..options import Option, handle_of, part_types
from ..position import Position
from .audit import Audit, Moment, Step, advanced, first_audit
from .deal import ask_again
from .log import Chose, Moved, Seen

Weights = dict[int, dict[int, float]]  # by zone, how many times likelier than usual each thing is there; 1 if left out

# How likely a player is to take an option that is not the advice's best, to take one that it is against, and to hold
# back a thing that it would use. People do all three, so none rules anything out.
SECOND_BEST, AGAINST_ADVICE, HELD_BACK = 0.3, 0.05, 0.1
LEAST = 1e-4
MOST_IDENTITIES = 8


class _Reading(NamedTuple):
    audit: Audit
    weights: Weights


def tells(game: Position, seat: int) -> Weights:
    """Copies of the game share what has been read so far."""
    reading: _Reading = game.audits.get((_Reading, seat)) or _Reading(first_audit(game, seat, keeps_all=True), {})
    if reading.audit.upto is not game.past:
        audit, weights = advanced(reading.audit, game.past), dict(reading.weights)
        for step in audit.steps:
            if choice := _seen_choice(step):
                _Evidence(step.before, *choice, weights).weigh(step.implies_more)
            _follow_moves(step, weights)
        reading = _Reading(replace(audit, steps=()), weights)
        game.audits = game.audits | {(_Reading, seat): reading}
    return reading.weights


def _seen_choice(step: Step) -> tuple[Option, list[int]] | None:
    """Another seat's option, and the hidden things that it named, as the log has them."""
    game, known, records = step.before.game, step.before.known, step.after.known.log.open
    chose = next((each for each in records if isinstance(each, Chose)), None)
    if not (chose and game.decision and step.move and step.before.is_clear_from(step.before)):
        return None
    if chose.player == known.seat or step.is_first_look:
        return None
    shown = (
        seen.thing
        for each in records
        if isinstance(each, Moved) and game.model.numbered_zones[each.source][1] == chose.player
        if not known.sees(each.source)
        for seen in each.things
    )
    named = [each.thing for each in chose.values if isinstance(each, Seen)]
    others = (thing for thing in shown if thing not in named or thing is None)
    things = [thing or next(others, None) for thing in named]
    if None in things:
        return None
    left, types = iter(things), part_types(chose.source)
    values = [next(left) if isinstance(each, Seen) else each for each in chose.values]
    handles = tuple(handle_of(game.model, game.cell, value, of) for value, of in zip(values, types, strict=True))
    hidden = [thing for thing in things if thing and not known.sees(game.where[thing])]
    return game.machine.option(chose.source, handles), hidden


def _follow_moves(step: Step, weights: Weights) -> None:
    """Of what comes into a zone, nothing is known yet."""
    sizes: dict[int, int] = {}
    for record in step.after.known.log.open if weights else ():
        if isinstance(record, Moved):
            count, zones = len(record.things), step.before.game.zones
            sizes[record.source] = sizes.get(record.source, len(zones[record.source])) - count
            old = max(0, sizes.get(record.to, len(zones[record.to])))
            sizes[record.to] = old + count
            if record.to in weights and old:
                weights[record.to] = {it: (old * w + count) / (old + count) for it, w in weights[record.to].items()}
            else:
                weights.pop(record.to, None)


class _Evidence:
    """Asks the player's question again with other things in their hidden zones."""

    def __init__(self, moment: Moment, option: Option, named: Sequence[int], weights: Weights) -> None:
        game, known = moment.game, moment.known
        assert game.decision
        self._moment, self._option, self._weights, player = moment, option, weights, game.decision.player
        self._zones, self._is_rated = game.machine.zones, game.decision.prompt.is_rated
        owners = [owner for _, owner in game.model.numbered_zones]
        self._unseen = sorted(known.zones_out_of_sight(), key=lambda zone: owners[zone] is None)
        self._own = [zone for zone in self._unseen if owners[zone] == player and game.sees[zone] >> player & 1]
        self._hidden: dict[Kind | None, list[int]] = {}
        for thing in sorted(thing for zone in self._unseen for thing in game.zones[zone]):
            self._hidden.setdefault(game.model.things[thing].kind, []).append(thing)
        self._named: dict[int, list[int]] = {}
        for thing in named:
            kind = game.model.things[thing].kind
            fitting = [zone for zone in self._own if self._zones[zone].kind is kind]
            self._named.setdefault(fitting[0] if len(fitting) == 1 else BOX, []).append(thing)
        self._hands = [zone for zone in self._own if not self._zones[zone].single]

    def weigh(self, may_be_restricted: bool) -> None:
        if BOX in self._named:
            return
        for hand in self._hands if may_be_restricted else ():
            if self._asked({}):
                self._scale(hand, dict.fromkeys(self._forbidding(hand, self._possible(hand)), 0.0))
        if self._is_rated and (isinstance(self._option.source, Window) or self._option.source.is_rated):
            self._weigh_by_advice()

    def _possible(self, zone: int) -> list[int]:
        named = {thing for things in self._named.values() for thing in things}
        return [thing for thing in self._hidden[self._zones[zone].kind] if thing not in named]

    def _asked(self, holding: dict[int, Sequence[int]]) -> Position | None:
        """The hands hold only that and what was named. None unless the option is on offer then."""
        game = self._moment.game
        zones = {zone: [*self._named.get(zone, ()), *holding.get(zone, ())] for zone in {*self._hands, *self._named}}
        zones |= {zone: list(things) for zone, things in holding.items() if zone not in zones}
        placed = {thing for things in zones.values() for thing in things}
        left = {kind: [it for it in things if it not in placed] for kind, things in self._hidden.items()}
        for zone in self._unseen:
            if zone not in zones:
                things, size = left[self._zones[zone].kind], len(game.zones[zone])
                zones[zone], things[:] = things[:size], things[size:]
        world = game.copy()
        world.lay_out(zones | {BOX: [*game.zones[BOX], *(thing for things in left.values() for thing in things)]})
        is_asked = ask_again(world, self._moment.listing) and world.decision and self._option in world.decision.options
        return world if is_asked else None

    def _forbidding(self, hand: int, things: Sequence[int]) -> list[int]:
        """Those with which the move would not have been allowed."""
        if not things or self._asked({hand: things}):
            return []
        half = len(things) // 2
        return self._forbidding(hand, things[:half]) + self._forbidding(hand, things[half:]) if half else list(things)

    def _ratings(self, holding: dict[int, Sequence[int]]) -> tuple[Position, dict[Option, int]] | None:
        if not (world := self._asked(holding)) or not world.decision:
            return None
        try:
            return world, dict(zip(world.decision.options, world.ratings(), strict=True))
        except Fault:
            return None

    def _weigh_by_advice(self) -> None:
        """Each thing that the player's first single zone may hold, such as a role, is supposed in turn."""
        zone = next((each for each in self._own if self._zones[each].single and each not in self._named), None)
        identities: dict[int, list[int]] = {}
        for thing in self._possible(zone) if zone else ():
            identities.setdefault(self._moment.known.belief.likeness[thing], []).append(thing)
        groups = list(identities.values()) if 0 < len(identities) <= MOST_IDENTITIES else [[]]
        has_passed = isinstance(self._option.source, Window)
        if len(groups) == 1 and not has_passed:
            return
        suppositions: list[dict[int, Sequence[int]]] = [{zone: it[:1]} if zone and it else {} for it in groups]
        likelihoods = [self._likelihood(each) for each in suppositions]
        priors = [sum(self._weights.get(zone or 0, {}).get(it, 1.0) for it in group) or 1.0 for group in groups]
        for hand in self._hands if has_passed else ():
            wanted = [set(self._wanted(each, hand)) for each in suppositions]
            before, size = self._weights.get(hand, {}), len(self._moment.game.zones[hand])
            shares = {thing: before.get(thing, 1.0) for thing in self._possible(hand)}
            for index, things in enumerate(wanted):
                share = sum(shares[thing] for thing in sorted(things)) / sum(shares.values())
                likelihoods[index] *= (1 - (1 - HELD_BACK) * share) ** size
            odds = [prior * likelihood for prior, likelihood in zip(priors, likelihoods, strict=True)]
            factors = dict.fromkeys(shares, 1.0)
            for odd, things in zip(odds, wanted, strict=True):
                for thing in things:
                    factors[thing] -= (1 - HELD_BACK) * odd / (sum(odds) or 1.0)
            self._scale(hand, factors)
        if zone and len(groups) > 1 and any(likelihoods):
            self._scale(zone, {it: each for group, each in zip(groups, likelihoods, strict=True) for it in group})

    def _likelihood(self, supposition: dict[int, Sequence[int]]) -> float:
        if not (found := self._ratings(supposition)):
            return AGAINST_ADVICE
        rating, ratings = found[1][self._option], list(found[1].values())
        if rating == max(ratings):
            return max(SECOND_BEST, 1 / ratings.count(rating))
        return SECOND_BEST / 2 if rating > 0 else AGAINST_ADVICE

    def _wanted(self, supposition: dict[int, Sequence[int]], hand: int) -> Iterable[int]:
        """Things that the advice would rather have used. Half are tried at once, so that other zones keep theirs."""
        possible = self._possible(hand)
        for things in (possible[::2], possible[1::2]):
            world, ratings = self._ratings(supposition | {hand: things}) or (None, {})
            floor = ratings.get(self._option, 0)
            for option, rating in ratings.items():
                source = option.source
                if world and rating > floor and isinstance(source, Action) and source.this and source.is_rated:
                    yield from {world.things_of(option)[0]}.intersection(things)

    def _scale(self, zone: int, factors: dict[int, float]) -> None:
        """Weights keep a mean of 1, which is what a thing that arrives later has."""
        before = self._weights.get(zone, {})
        if factors:
            after = {thing: before.get(thing, 1.0) * factors.get(thing, 1.0) for thing in self._possible(zone)}
            mean = sum(after.values()) / len(after) or 1.0
            self._weights[zone] = {thing: max(LEAST, weight / mean) for thing, weight in after.items()}
