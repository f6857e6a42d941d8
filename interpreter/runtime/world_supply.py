"""Gives the kernel the worlds in which a bot thinks."""

from __future__ import annotations

from itertools import chain
from math import prod

from ..compiler.kernel import thinking
from ..compiler.kernel.deliberation import ENDLESS
from .chance import SeededChance
from .errors import NoWorldFound
from .position import Position
from .secrets.tells import Weights, tells
from .secrets.worlds import World, imagine
from .workspace import Workspace

# In the kernel's units of work: finding a world, a thing in it, and a move of the past that is played again.
WORLD_COST, THING_COST, REPLAY_COST = 15_000, 600, 50_000
REPLAYED_IN_A_TRIAL, REPLAYED_IN_A_SEARCH = 100, 1_500  # moves, after which the search for a world is given up
DEALING_SHARE = 8  # Where the kernel can vary a world, a new one is dealt for one part in so many of the work.
HEAVIEST, LEAST_LIKELY = 1 << 20, 1e-200


class WorldSupply:
    """Where worlds are hard to find, those at hand are used again, with new chance, until they have repaid it."""

    def __init__(self, game: Position, seed: int, is_for_search: bool) -> None:
        assert game.decision
        self._game, self._seat, self._is_for_search = game, game.decision.player, is_for_search
        self._chance, self._spent, self._rounds = SeededChance(f"worlds {seed}"), 0, 0
        self._cost = WORLD_COST + THING_COST * len(game.model.things)
        self._found: list[World] = []
        self._weights: Weights = {}
        self._likelihoods: list[float] = []

    def __call__(self, workspace: Workspace) -> None:
        """Raises NoWorldFound."""
        done, spent = workspace.m[thinking.WORK_DONE], self._spent
        if not self._found and self._is_for_search:
            self._weights = tells(self._game, self._seat)
        world = self._new() if 2 * spent <= done else None
        if world is None or (self._weights and not world.exchangeable):
            world = self._found[self._chance.weighted(self._likelihoods)]
        workspace.m[thinking.WORK_DONE] += self._spent - spent if spent else 0
        rounds = 1 + (DEALING_SHARE * self._cost * self._rounds // done if world.exchangeable and done else 0)
        self._rounds += rounds
        put_world(workspace, world, self._weights, ENDLESS if world.is_the_only_one else rounds)

    def _new(self) -> World | None:
        most = REPLAYED_IN_A_SEARCH if self._is_for_search else REPLAYED_IN_A_TRIAL
        try:
            world = imagine(self._game, self._seat, self._chance, most)
        except NoWorldFound:
            if not self._found:
                raise
            self._spent += most * REPLAY_COST
            return None
        self._spent += self._cost + world.work * REPLAY_COST
        self._found.append(world)
        zones = world.game.zones if self._weights else ()
        each = (by_thing.get(it, 1.0) for zone, by_thing in self._weights.items() for it in zones[zone])
        self._likelihoods.append(LEAST_LIKELY + prod(each))
        return world


def put_world(workspace: Workspace, world: World, weights: Weights, rounds: int) -> None:
    game = world.game
    workspace.load(game.machine.storage, game.memory)
    workspace.put(thinking.EXCHANGEABLE, [*chain.from_iterable((len(it), *it) for it in world.exchangeable), 0])
    workspace.put(thinking.ROUNDS_LEFT, [rounds, True])
    things, zones = len(game.model.things) + 1, [0] * len(game.model.numbered_zones)
    at = thinking.WEIGHTS_OF + len(zones)
    for zone, by_thing in weights.items() if world.exchangeable else ():
        if at + things <= thinking.WEIGHTS_END:
            scale = HEAVIEST / max(1.0, *by_thing.values())
            workspace.put(at, [1 + int(scale * by_thing.get(thing, 1.0)) for thing in range(things)])
            zones[0] = zones[zone] = at  # The box has no weights, so its word says whether any zone has.
            at += things
    workspace.put(thinking.WEIGHTS_OF, zones if zones[0] else [0])
