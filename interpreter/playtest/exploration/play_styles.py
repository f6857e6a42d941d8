"""Plays so that what luck has brought together also meets."""

from __future__ import annotations

import random
from dataclasses import dataclass

from ...language.model import Action
from ...runtime import Decision, Game, Option
from ..luck import Luck, things_called
from ..random_play import by_action, grouped
from ..trials import Chooser, Trials

OPTIONS_WEIGHED = 12


@dataclass(frozen=True)
class Plan:
    """`preferred` and `avoided` hold paths of actions, and ids of windows for passing in them."""

    players: int
    seed: int
    luck: Luck = ()
    preferred: frozenset[str] = frozenset()
    avoided: frozenset[str] = frozenset()
    target: int = 0  # a seat that is singled out
    steering: int = 0  # percent of the moves that follow the plan


class Style:
    """A chooser for one game. It prefers to use the lucky things in their order, and to aim at whoever has one."""

    def __init__(self, trials: Trials, plan: Plan, seed: int) -> None:
        self._trials, self._plan, self._random = trials, plan, random.Random(seed)
        model = self._model = trials.book.model
        self._lucky = [things for name in plan.luck if (things := things_called(model, name))]
        self._all_lucky = frozenset[int]().union(*self._lucky)
        self._active_zones = [zone.number for zone in model.zones.values() if zone.per_player and zone.active]
        self._next = 0  # in the run of lucky things

    def __call__(self, decision: Decision) -> Option:
        options, chance, game = decision.options, self._random, self._trials.latest
        assert game
        if len(options) == 1:
            return options[0]
        if chance.random() * 100 >= self._plan.steering:
            return by_action(decision, chance.getrandbits(30))
        if len(options) > OPTIONS_WEIGHED:
            groups = grouped(decision)
            options = tuple(chance.choice(chance.choice(groups)) for _ in range(OPTIONS_WEIGHED))
        best = max(options, key=lambda option: self._score(game, option) + chance.random())
        if (ahead := self._ahead(self._things(game, best))) is not None:
            self._next = (self._next + ahead + 1) % len(self._lucky)
        return best

    def _score(self, game: Game, option: Option) -> float:
        plan, source, things = self._plan, option.source, self._things(game, option)
        id_ = source.path if isinstance(source, Action) else source.id
        score = 2.0 * (id_ in plan.preferred) - 4 * (id_ in plan.avoided) + 0.5 * isinstance(source, Action)
        score += plan.target in things
        score += sum(thing in self._all_lucky or self._has_lucky(game, thing) for thing in things)
        if (ahead := self._ahead(things)) is not None:
            score += 2 - 2 * ahead / len(self._lucky)
        return score

    def _things(self, game: Game, option: Option) -> list[int]:
        """The seats and things that it names, also by their cells."""
        model, words = self._model, option.text.split()
        things = [model.thing_numbers.get(word) for word in words]
        if model.board:
            things += [game.occupant[cell] for word in words if (cell := model.board.by_name.get(word))]
        return list(filter(None, things))

    def _has_lucky(self, game: Game, seat: int) -> bool:
        if seat > len(game.seats):
            return False
        zones = game.zones
        return any(not self._all_lucky.isdisjoint(zones[number + seat]) for number in self._active_zones)

    def _ahead(self, things: list[int]) -> int | None:
        """How far on in the run the first of them is."""
        if self._all_lucky.isdisjoint(things):
            return None
        run = [*self._lucky[self._next :], *self._lucky[: self._next]]
        return next(ahead for ahead, lucky in enumerate(run) if not lucky.isdisjoint(things))


def at_most(moves: int, chooser: Chooser) -> Chooser:
    turns = iter(range(moves))
    return lambda decision: None if next(turns, None) is None else chooser(decision)
