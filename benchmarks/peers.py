"""Uniformly random play in other engines, each through its own public interface."""

import random
from collections.abc import Callable

import numpy
import pyspiel
import rlcard
from open_spiel.python.games import tic_tac_toe  # noqa: F401  Registers python_tic_tac_toe.
from pettingzoo.classic.tictactoe.tictactoe import raw_env
from timing import Playout


def open_spiel(name: str) -> Playout:
    game = pyspiel.load_game(name)

    def play(rng: random.Random, seed: int) -> int:
        state, draw, decisions = game.new_initial_state(), rng.random, 0
        while not state.is_terminal():
            actions = state.legal_actions()
            decisions += len(actions) > 1 and not state.is_chance_node()
            state.apply_action(actions[int(draw() * len(actions))])
        return decisions

    return play


def open_spiel_games(name: str) -> Callable[[int], None]:
    """Whole games inside its C++."""
    game = pyspiel.load_game(name)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]

    def play(count: int) -> None:
        for seed in range(count):
            pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)

    return play


def petting_zoo() -> Playout:
    environment = raw_env()

    def play(rng: random.Random, seed: int) -> int:
        environment.reset()
        draw, decisions = rng.random, 0
        while not environment.terminations[environment.agent_selection]:
            actions = numpy.flatnonzero(environment.observe(environment.agent_selection)["action_mask"])
            decisions += len(actions) > 1
            environment.step(int(actions[int(draw() * len(actions))]))
        return decisions

    return play


def rl_card() -> Playout:
    environment = rlcard.make("leduc-holdem")

    def play(rng: random.Random, seed: int) -> int:
        (state, _), draw, decisions = environment.reset(), rng.random, 0
        while not environment.is_over():
            actions = list(state["legal_actions"])
            decisions += len(actions) > 1
            state, _ = environment.step(actions[int(draw() * len(actions))])
        return decisions

    return play
