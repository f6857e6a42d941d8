"""A game that stops at each chance event as well as at each decision, so that its whole tree can be walked."""

from __future__ import annotations

import secrets
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from ..language import ops
from ..language.types import NUMBER, Type
from ..messages import Message
from .chance import SeededChance
from .errors import IllegalChoice
from .game import Game
from .given_draws import GivenDraws, Undrawn
from .held_across_draws import held_across_draws
from .options import Option, plain
from .secrets.equal_copies import notes_on, printed_likeness
from .secrets.held_things import held_by_attributes, held_by_rules

UNUSED_CHANCE = SeededChance(0)  # of a position, which nobody plays on from


class Fall(NamedTuple):
    """One way in which a chance event can go. `value` is the face, item or thing, with ids as in a view."""

    value: Any
    probability: Fraction
    number: int  # among the falls of its event


class _Item(NamedTuple):
    item: Any
    value: Any
    likeness: Hashable


class _Draw(NamedTuple):
    """A pick, roll or shuffle under way, in a move that has had the `earlier` ones."""

    option: Option | None
    earlier: tuple[tuple[Any, ...], ...]
    sort: str
    amount: int
    left: tuple[_Item, ...]
    drawn: tuple[Any, ...] = ()

    def ways(self) -> list[tuple[_Item, int]]:
        """The first of each set of equal items, and how many they are."""
        firsts: dict[Hashable, _Item] = {}
        for each in self.left:
            firsts.setdefault(each.likeness, each)
        return [(firsts[likeness], count) for likeness, count in Counter(each.likeness for each in self.left).items()]

    def after(self, item: _Item) -> _Draw:
        left = tuple(each for each in self.left if each is not item) if self.sort == "shuffle" else self.left
        return self._replace(left=left, drawn=(*self.drawn, item.item))


class Node:
    """A chance event, a decision or the end. It never changes. Get one from `Rulebook.tree`, or from a game."""

    def __init__(self, game: Game) -> None:
        self.position = game.copy(UNUSED_CHANCE)  # at a chance event, from before the move; not to be played on
        self._draw: _Draw | None = None

    @classmethod
    def first(cls, blank: Game) -> Node:
        return _played(blank, None, ())

    @property
    def event(self) -> str | None:
        """`roll`, `pick` or `shuffle`, if chance is to fall."""
        return self._draw.sort if self._draw else None

    @cached_property
    def falls(self) -> tuple[Fall, ...]:
        if not (draw := self._draw):
            return ()
        ways = enumerate(draw.ways())
        return tuple(Fall(item.value, Fraction(count, len(draw.left)), index) for index, (item, count) in ways)

    @property
    def game(self) -> Game | None:
        """An ordinary game, with chance of its own from here on. None at a chance event."""
        return None if self._draw else self.position.copy(SeededChance(secrets.randbits(48)))

    def after(self, step: Fall | Option | str) -> Node:
        """Takes one of `falls` at a chance event, and else an option or its text. Raises IllegalChoice."""
        if not (draw := self._draw):
            return _played(self.position, step if isinstance(step, Option) else self.position.option(str(step)), ())
        if not isinstance(step, Fall) or step not in self.falls:
            raise IllegalChoice(Message("choice.not-a-fall", text=str(step)))
        draw = _unforced(draw.after(draw.ways()[step.number][0]))
        if len(draw.drawn) < draw.amount:
            return _node(self.position, draw)
        return _played(self.position, draw.option, (*draw.earlier, draw.drawn))


def _node(position: Game, draw: _Draw | None) -> Node:
    node = object.__new__(Node)
    node.position, node._draw = position, draw
    return node


def _unforced(draw: _Draw) -> _Draw:
    """Once all that is left is equal, the rest needs no event."""
    if any(each.likeness != draw.left[0].likeness for each in draw.left):
        return draw
    rest = draw.left if draw.sort == "shuffle" else draw.left[:1] * (draw.amount - len(draw.drawn))
    return draw._replace(drawn=(*draw.drawn, *(each.item for each in rest)))


def _played(before: Game, option: Option | None, results: tuple[tuple[Any, ...], ...]) -> Node:
    """Plays the move, or without one the start of the game, as far as these results take it."""
    while True:
        game = before.copy(GivenDraws(results))
        try:
            game.choose(option) if option else game.start(0)
        except Undrawn as wanted:
            draw = _unforced(_Draw(option, results, wanted.sort, wanted.amount, _items(before, game, wanted)))
        else:
            game.chance, game.seed = UNUSED_CHANCE, None
            return _node(game, None)
        if len(draw.drawn) < draw.amount:
            return _node(before, draw)
        results += (draw.drawn,)


def _items(before: Game, game: Game, wanted: Undrawn) -> tuple[_Item, ...]:
    model, items = game.model, wanted.items
    if wanted.sort == "shuffle":
        of = model.things[items[0]].kind.type
    else:
        of = wanted.type if wanted.sort == "pick" else _face_type(game, items)
    if not of.is_component:
        values = [plain(model, item, of) for item in items]
        return tuple(map(_Item, items, values, map(repr, values)))
    things = list(filter(None, items))
    likeness: Mapping[int, Hashable] = dict(zip(things, things, strict=True))
    if (wanted.sort, of.name) not in held_across_draws(game.machine):
        likeness = _likenesses(before, game, things, in_place=wanted.sort == "pick")
    return tuple(_Item(item, plain(model, item, of), likeness.get(item)) for item in items)


def _face_type(game: Game, faces: tuple[int, ...]) -> Type:
    types = game.machine.derived(
        _face_type, lambda: {term.type.element for term in game.machine.terms_of_play if isinstance(term, ops.Roll)}
    )
    if len(types) == 1:
        return next(iter(types))
    return next((of for each, of in game.model.dice.values() if each == faces), NUMBER)


def _likenesses(before: Game, game: Game, things: Sequence[int], in_place: bool) -> dict[int, Hashable]:
    """Copies that stay `in_place` are equal only side by side, or the order of what is left would tell them apart."""
    printed, found = printed_likeness(game.machine), dict[int, Hashable]()
    held = {*held_by_rules(before), *held_by_attributes(game)}
    for zone in {game.where[thing] for thing in things}:
        last: object = None
        for thing in game.zones[zone]:
            is_alone = thing in held or (game.cell and game.cell[thing])
            looks = thing if is_alone else (printed[thing], _notes(game, thing), game.snapshot.acting_as(thing))
            if looks != last:
                first, last = thing, looks
            found[thing] = first if in_place else looks
    return found


def _notes(game: Game, thing: int) -> str:
    return repr([(attribute.id, value) for attribute, value in notes_on(game, thing).items()])
