"""Takes one step of a seat's history in an imagined world."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from ...language.model import BOARD, BOX, Action, Attribute, Question
from ...language.ops import Probe
from ...language.secrecy import Read
from ...language.terms import Routine
from ...messages import Place
from ..chance import Chance, SeededChance
from ..errors import Fault
from ..event_reader import Peeked
from ..events import BEGINNING, Line, since
from ..options import Decision, Option, handle_of, part_types
from ..position import Position
from .audit import Step
from .deal import ask_again
from .equal_copies import printed_likeness
from .foresight import Foresight, values_seen
from .held_things import held_by_attributes, held_by_rules, suspended
from .log import Chose, Moved, Revealed, Rolled, Seen
from .mismatches import Comparison, Difference
from .observations import Picture
from .tape import Draw, Sort
from .veiled_options import gather

T = TypeVar("T")
MOST_WAYS = 500
MOST_UNHEARD = 2_000  # decisions in a row


class Look(NamedTuple):
    """A probe that ran, and the hidden things that it looked at, each with its zone. Listing options is no probe."""

    probe: Probe | None
    result: Any
    things: Sequence[tuple[int, int, Read]]
    slots: Sequence[tuple[int, Read]] = ()  # the private attributes that the seat did not see


class SecretDraw(NamedTuple):
    """One of a value that the seat did not hear. `whose` is the private attribute that got it, with its thing."""

    draw: Draw
    whose: tuple[Attribute, int | None] | None
    place: Place
    name: str


def answers(options: Sequence[Option]) -> list[Any]:
    """What a draw among these options is made from."""
    return [option.handles[0] if isinstance(option.source, Question) else option for option in options]


class Reenactment:
    """It is its own source of chance, which follows the `wishes` where it can.

    If `is_lenient`, another seat may make its move even where that is not allowed, and hold its things in any order.
    `results` replace those of the probes, by their turn. The things put in `overlooked` drop out of their lists.
    """

    def __init__(
        self,
        step: Step,
        before: Position,
        wishes: Sequence[Draw],
        chance: SeededChance,
        is_lenient: bool,
        results: Mapping[int, Look] | None = None,
        foresight: Foresight | None = None,
    ) -> None:
        self.looks: list[Look] = []
        self.secret_draws: list[SecretDraw] = []
        self.overlooked: set[int] = set()
        self.comparison, self.work = Comparison(step, before), 1
        self._step, self._chance, self._is_lenient, self._results = step, chance, is_lenient, results or {}
        self._choice = next((draw.outcome for draw in wishes if draw.sort is Sort.CHOSEN), ())
        self._wishes = (draw for draw in wishes if draw.is_by_chance)
        self._rolls = (record.faces for record in step.after.known.log.open if isinstance(record, Rolled))
        self.game, self._foresight, self._compared = before.copy(self), foresight or Foresight(), BEGINNING

    def play(self) -> Difference | None:
        """The first thing that the seat would see differ, if any."""
        game, move, has_failed = self.game, self._step.move, False
        game.past, game.on_probe = BEGINNING, self._probe
        if self._is_lenient:
            self._sort_what_is_shown()
        try:
            try:
                if isinstance(move, Option):
                    game.choose(self._option(move))
                elif move:
                    game.run(*move, is_blank=True)
                else:
                    self._play_unheard()
                if self._step.is_first_look:
                    self._sort_hands()
            except Fault:
                has_failed = True
            self._compare_so_far()
            if has_failed:
                raise Difference("fault")
            self.comparison.finish(game)
            self.comparison.foresee(game, self._foresight.faces)
        except Difference as difference:
            if difference.what in ("option", "options"):
                self.note_options()
            return difference
        finally:
            game.on_probe, game.script = None, self._chance
        return None

    def _compare_so_far(self) -> None:
        history, self._compared = since(self.game.past, self._compared), self.game.past
        self.work += len(history) // 8
        self.comparison.compare(history)

    def _play_unheard(self) -> None:
        """Each such choice is a draw. If the seat is still waiting, it stops as early as it can."""
        game, comparison = self.game, self.comparison
        for _ in range(MOST_UNHEARD):
            if not game.decision or game.is_heard_by(comparison.listener):
                return
            self._compare_so_far()
            if not comparison.records_left and self._could_stop():
                return
            self.work += 1
            game.choose(self._unheard_option(game.decision))

    def _could_stop(self) -> bool:
        step = self._step
        if step.after.is_heard and not step.is_first_look:
            return False
        return Picture.of(self.game, step.after.known.seat).outline == step.picture.outline

    def _unheard_option(self, decision: Decision) -> Option:
        items = answers(decision.options)
        (item,) = self._unseen_draw(items, 1)
        is_of_things = isinstance(decision.prompt, Question) and decision.prompt.choice.is_component
        is_taken = is_of_things and not self.game.model.stands_on_board(decision.options[0].types[0])
        self.comparison.draws.append(draw := Draw(Sort.TAKEN if is_taken else Sort.VALUE, tuple(items), (item,)))
        if not is_taken:
            verb = "choose" if isinstance(decision.prompt, Question) else "offer"
            self._note_secret(draw, decision.prompt.place, f"{verb}({decision.seat}, …)")
        return decision.options[items.index(item)]

    def _note_secret(self, draw: Draw, place: Place, name: str) -> None:
        whose = self.game.private_at(slot) if (slot := self.comparison.hush.slot) else None
        if whose:
            attribute, thing = whose
            place = attribute.place
            name = f"{self.game.model.things[thing].id}.{attribute.id}" if thing else attribute.id
        if draw.outcome:
            self.secret_draws.append(SecretDraw(draw, whose, place, name))

    def _unseen_draw(self, items: Sequence[T], amount: int) -> tuple[T, ...]:
        """As wished; or else, if it goes into a private attribute, mostly as the seat is going to see that."""
        wish, slot = next(self._wishes, None), self.comparison.hush.slot
        outcome = wish.outcome if wish else ()
        if slot and not (len(outcome) == amount and all(each in items for each in outcome)) and self._chance.below(16):
            whose = self.game.private_at(slot)
            foreseen = (self._foresight.values | values_seen(self._step, self.comparison.records_left)).get(whose, ())
            outcome = foreseen if isinstance(foreseen, tuple) else (foreseen,)
        if len(outcome) == amount and all(each in items for each in outcome):
            return outcome
        return tuple([items[self._chance.below(len(items))] for _ in range(amount)])

    def _sort_hands(self) -> None:
        """A seat that first sees its hand in a world dealt anew must not rely on the order, which nobody could know."""
        game, true, likeness = self.game, self._step.after.game, printed_likeness(self.game.machine)
        for zone in sorted(self._step.after.known.sight - self._step.before.known.sight):
            left, things = list(game.zones[zone]), []
            if len(left) == len(true.zones[zone]):
                for wanted in true.zones[zone]:
                    thing = next((each for each in left if likeness[each] == likeness[wanted]), 0)
                    things.append(thing and left.pop(left.index(thing)))
                game.lay_out({zone: [thing or left.pop() for thing in things]})
        if game.decision and game.decision.player == self._step.after.known.seat:
            ask_again(game, self._step.after.listing)

    def _sort_what_is_shown(self) -> None:
        """The order in which things come out of a hand tells when each went in, which is given up with the rest."""
        game, likeness, orders = self.game, printed_likeness(self.game.machine), defaultdict[int, list[int]](list)
        for record in self._step.after.known.log.open:
            if isinstance(record, Moved | Revealed) and record[1] not in (BOX, BOARD):
                orders[record[1]] += (likeness[seen.thing] for seen in record.things if seen.thing)
        for number, order in orders.items():
            zone, things = game.model.numbered_zones[number][0], game.zones[number]
            if not (zone.pile or zone.active or self._step.before.known.sees(number)):
                shown: list[int] = []
                for wanted in order:
                    shown += [each for each in things if likeness[each] == wanted and each not in shown][:1]
                in_order = iter(shown)
                if (ordered := tuple(next(in_order) if each in shown else each for each in things)) != things:
                    game.lay_out({number: ordered})

    def tells_no_more_than(self, other: Reenactment) -> bool:
        """Whether the rules keep the same in both, and say no number, flag or word here that they do not there."""
        games = self.game, other.game
        if any(kept(games[0]) != kept(games[1]) for kept in (suspended, held_by_rules, held_by_attributes)):
            return False
        ours, theirs = ([each for each in since(game.past) if isinstance(each, Line)] for game in games)
        return all(term.type.tag == "thing" for line in ours if line not in theirs for term in line.text.terms)

    def note_options(self) -> None:
        """Adds what listing the options of an open window looks at."""
        if self.game.decision:
            self._note_looks(None, gather(self.game), self.game.decision.arguments, None)

    def pick(self, items: Sequence[T]) -> T | None:
        if not items:
            return None
        if self.game.model.has_privacy:
            self._compare_so_far()
        (item,) = self._unseen_draw(items, 1)
        self.comparison.ahead.append(draw := Draw(Sort.VALUE, tuple(items), (item,)))
        if self.comparison.hush.slot and not self.comparison.hears:
            self._note_secret(draw, self.game.model.root.place, "pick")
        return item

    def roll(self, faces: Sequence[int], amount: int) -> tuple[int, ...]:
        if self.game.model.has_privacy:
            self._compare_so_far()
        if not self.comparison.hears:
            self.comparison.ahead.append(Draw(Sort.VALUE, tuple(faces), rolled := self._unseen_draw(faces, amount)))
            self._note_secret(self.comparison.ahead[-1], self.game.model.rules["game"].place, "roll(…)")
            return rolled
        rolled = next(self._rolls, ())
        return rolled if len(rolled) == amount and set(rolled) <= set(faces) else self._chance.roll(faces, amount)

    def shuffled(self, things: Sequence[int]) -> list[int]:
        wish, present = next(self._wishes, None), set(things)
        wished = wish.items if wish and wish.sort is Sort.MIXED else ()
        new = self._chance.shuffled(sorted(present.difference(wished)))
        order = [each if each in present else new.pop() for each in wished if each in present or new] + new
        self.comparison.ahead.append(Draw(Sort.MIXED, tuple(order)))
        return order

    def copy(self) -> Chance:
        return self._chance

    def _probe(self, game: Position, probe: Probe, arguments: tuple[Any, ...], result: Any) -> Any:
        if probe.veiled:
            if (given := self._results.get(len(self.looks))) and given.probe is probe:
                result = given.result
            if self.overlooked and probe.plain.gives.item and probe.plain.gives.item.is_component:
                result = tuple(thing for thing in result if thing not in self.overlooked)
            self._note_looks(probe, probe.veiled, arguments, result)
        return result

    def _note_looks(self, probe: Probe | None, veiled: Routine | None, arguments: Sequence[Any], result: Any) -> None:
        if not veiled:
            return
        game, seat, looks = self.game, self._step.after.known.seat, list[int]()
        with suppress(Fault):
            game.call(veiled, arguments, looks=looks)
        sees, where, reads = game.sees, game.where, game.machine.storage.objects
        pairs = [(each, reads[read]) for each, read in zip(looks[::2], looks[1::2], strict=True) if read]
        hidden = [(each, where[each], read) for each, read in pairs if each > 0 and not sees[where[each]] >> seat & 1]
        peeks = ((Peeked.of(each), read) for each, read in pairs if each < 0)
        slots = [(peeked.slot, read) for peeked, read in peeks if not peeked.seats >> seat & 1]
        self.looks.append(Look(probe, result, hidden, slots))

    def _option(self, move: Option) -> Option:
        game, true, chose = self.game, self._step.before.game.decision, self._step.after.known.log.open[0]
        assert game.decision and true and isinstance(chose, Chose)
        options: Sequence[Option] = game.decision.options
        if chose.player == self._step.after.known.seat:
            if len(options) != len(true.options):
                raise Difference("option", chose)
            at_its_place = options[[each.text for each in true.options].index(move.text)]
            option = next((each for each in (at_its_place, *options) if self._fits(each, chose)), at_its_place)
        else:
            options = [each for each in options if self._fits(each, chose)]
            if self._is_lenient and (not options or isinstance(chose.source, Question)):
                options = self._forced(move, chose) or options
            if not options:
                raise self._missing(move, chose)
            things = [game.things_of(each) for each in options]
            index = things.index(self._choice) if self._choice in things else self._chance.below(len(things))
            option, among = options[index], tuple(dict.fromkeys(thing for each in things for thing in each))
            if len(options) > 1:
                self.comparison.draws.append(Draw(Sort.CHOSEN, among, things[index]))
            game.decision = game.decision.with_options((option,))
        for seen, (value, of) in zip(chose.values, game.values_of(option), strict=True):
            self.comparison.value(seen, value, of)
        return option

    def _fits(self, option: Option, chose: Chose) -> bool:
        if option.source is not chose.source and Action in (type(option.source), type(chose.source)):
            return False
        pairs = zip(chose.values, self.game.values_of(option), strict=False)
        return all(self.comparison.fits(seen, value) for seen, (value, _) in pairs)

    def _in_its_place(self, move: Option, part: int) -> Sequence[int]:
        """The things that lie where one that the seat saw used did."""
        true = self._step.before.game
        thing: int = true.values_of(move)[part][0]
        return self.game.zones[true.where[thing]]

    def _forced(self, move: Option, chose: Chose) -> list[Option]:
        """The ways to make the move if no rule stood against it."""
        game, model = self.game, self.game.model
        assert game.decision
        source = chose.source if isinstance(chose.source, Action) else game.decision.prompt
        offered = {game.where[thing] for each in game.decision.options for thing in game.things_of(each)}
        ways: list[tuple[Any, ...]] = [()]
        for part, (seen, of) in enumerate(zip(chose.values, part_types(source), strict=False)):
            if not isinstance(seen, Seen):
                ways = [(*way, seen) for way in ways]
                continue
            things = (
                self._in_its_place(move, part) if seen.thing else [t for z in sorted(offered) for t in game.zones[z]]
            )
            things = [
                each for each in things if model.things[each].kind.type == of and self.comparison.fits(seen, each)
            ]
            handles = [handle_of(model, game.cell, each, of) for each in things]
            ways = [(*way, handle) for way in ways for handle in handles][:MOST_WAYS]
        return [game.machine.option(source, handles) for handles in ways]

    def _missing(self, move: Option, chose: Chose) -> Difference:
        if isinstance(chose.source, Action) and chose.source.this:
            seen, among = chose.values[0], self._in_its_place(move, 0)
            if not any(self.comparison.fits(seen, each) for each in among):
                return Difference("face", chose, among, self.comparison.like(seen.thing))
        return Difference("option", chose)
