"""Playouts in imagined worlds, and the tree of what each seat has learnt from them."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from math import inf, isqrt, log, sqrt

from ..language.model import Question
from ..runtime import Decision, Game, Option, RuleFault, SeededChance
from .simple import playout_policy
from .work import cost_of_a_move

HORIZON = 8  # decisions played before the advice's `standing` is asked
LONGEST_PLAYOUT = 300  # without a `standing`, a game that lasts longer counts as a draw
UNRATED = 1  # the rating of an action about which the advice says nothing
EXPLORATION = 0.7
WIDENING = 8  # with advice, a seat tries its second option after so many visits, its third after four times as many


class Arm:
    """One option at one point of a seat's knowledge."""

    __slots__ = ("offered", "total", "tried")

    def __init__(self) -> None:
        self.offered = self.tried = 0
        self.total = 0.0


class Node:
    """All the positions that one seat reaches by the same moves, as far as it can see them."""

    __slots__ = ("arms", "children", "visits")

    def __init__(self) -> None:
        self.arms: dict[str, Arm] = {}
        self.children: dict[Hashable, Node] = {}
        self.visits = 0


def by_advice(options: Sequence[Option], ratings: Sequence[int], chance: SeededChance) -> list[Option]:
    """Best first, with equals in random order. Left out: what is rated below 0, and 0 too if the advice wants more."""
    best = max(ratings)
    floor = UNRATED if best > UNRATED else min(0, best)
    order = chance.shuffled([index for index, rating in enumerate(ratings) if rating >= floor])
    return [options[index] for index in sorted(order, key=ratings.__getitem__, reverse=True)]


class Tree:
    """Each seat has its own branches, so that none of them answers a move that it could not have seen."""

    def __init__(self, game: Game, chance: SeededChance, most_work: float) -> None:
        model = game.model
        self.work, self._most_work = 0, most_work
        self._chance, self._standing, self._advised = chance, model.standing, model.has_advice
        self._policy = playout_policy(game, chance)
        self._roots = {seat: Node() for seat in game.players}
        self._lowest, self._highest = inf, -inf

    def playout(self, world: Game, first: Option) -> float | None:
        """Plays on from the option. Gives the result for its seat, or None if a rule fails or the work runs out."""
        assert world.decision
        seat = world.decision.player
        try:
            tried = self._play(world, first)
            if self.work >= self._most_work:
                return None
            results = {each: self._result(world, each) for each in {seat, *(chooser for chooser, _ in tried)}}
        except RuleFault:
            return None
        self._lowest, self._highest = min(self._lowest, *results.values()), max(self._highest, *results.values())
        for chooser, arm in tried:
            arm.tried += 1
            arm.total += results[chooser]
        return results[seat]

    def _play(self, world: Game, first: Option) -> list[tuple[int, Arm]]:
        nodes = self._roots
        tried: list[tuple[int, Arm]] = []
        for played in range(HORIZON if self._standing else LONGEST_PLAYOUT):
            if (decision := world.decision) is None or self.work >= self._most_work:
                break
            chooser, options = decision.player, decision.options
            if not played:
                option = first
            elif nodes and len(options) > 1:
                option, arm = self._select(world, nodes[chooser], options)
                tried.append((chooser, arm))
                if not arm.tried:
                    nodes = {}
            else:
                option = self._policy.choose(world)
            if nodes:
                nodes = _advanced(nodes, decision, option)
            self.work += cost_of_a_move(len(options), self._advised)
            world.choose(option)
        return tried

    def _select(self, world: Game, node: Node, options: Sequence[Option]) -> tuple[Option, Arm]:
        """UCB1, counting only the visits at which an option was on offer."""
        node.visits += 1
        if self._advised:
            options = by_advice(options, world.ratings(), self._chance)[: 1 + isqrt(node.visits // WIDENING)]
        arms = [node.arms.get(option.text) or node.arms.setdefault(option.text, Arm()) for option in options]
        for arm in arms:
            arm.offered += 1
        if untried := [index for index, arm in enumerate(arms) if not arm.tried]:
            index = untried[0 if self._advised else self._chance.below(len(untried))]
        else:
            weight = EXPLORATION * (self._highest - self._lowest or 1)
            bounds = [arm.total / arm.tried + weight * sqrt(log(arm.offered) / arm.tried) for arm in arms]
            index = bounds.index(max(bounds))
        return options[index], arms[index]

    def _result(self, world: Game, seat: int) -> float:
        outcome, name = world.outcome, world.seats[seat - 1]
        if self._standing is None:
            return outcome.scores[name] if outcome else 0
        if outcome:
            return 100 * (name in outcome.winners) if outcome.winners else 50
        return float(min(100, max(0, world.call(self._standing, [seat], seat))))


def _advanced(nodes: dict[int, Node], decision: Decision, option: Option) -> dict[int, Node]:
    """The chooser knows its options and its choice. Others see an action, but not which thing answers a question."""
    source, chooser = option.source, decision.player
    public = source if isinstance(source, Question) and source.choice.is_component else option.text
    children = {}
    for seat, node in nodes.items():
        seen = option.text if seat == chooser else public
        children[seat] = node.children.get(seen) or node.children.setdefault(seen, Node())
    return children
