"""Holds the adapters against OpenSpiel's and PettingZoo's own games. It takes several minutes."""

import random
import statistics
import sys
import time

import pyspiel
import ruleplay
from open_spiel.python import policy
from open_spiel.python.algorithms import cfr, expected_game_score, exploitability
from pettingzoo.classic.tictactoe import tictactoe
from ruleplay.adapters import openspiel_game, pettingzoo_env
from timing import ROUNDS, WARM_UP, missed, table, target

LEDUC_VALUE = -0.0856
PAIRS = {
    "leduc_poker": ("leduc", []),
    "liars_dice": ("liars_dice", ["settings.dice=1"]),
}


def steps_a_second(env, seconds: float, with_resets: bool) -> float:
    """Observing and stepping. Choosing the action is left out, by playing games that were chosen beforehand."""
    rng, games = random.Random(0), []
    for _ in range(2_000):
        env.reset(seed=0)
        games.append([])
        while not env.terminations[env.agent_selection]:
            games[-1].append(int(rng.choice(env.observe(env.agent_selection)["action_mask"].nonzero()[0])))
            env.step(games[-1][-1])
    clock, spent = time.perf_counter, []
    end = clock() + seconds
    while clock() < end:
        actions, before = games[len(spent) % len(games)], clock()
        env.reset()
        start = before if with_resets else clock()
        for action in actions:
            env.last()
            env.step(action)
        spent.append((clock() - start) / len(actions))
    return 1 / statistics.median(spent)


def speed() -> None:
    ours = pettingzoo_env("tic_tac_toe")
    steps_a_second(ours, WARM_UP, True)
    table("Tic-tac-toe steps with observations, against", "Times as fast", "Target")
    for name, theirs, with_resets in [
        ("PettingZoo's `env()`", tictactoe.env(), False),
        ("its `raw_env()`, without wrappers", tictactoe.raw_env(), False),
        ("the same, counting resets", tictactoe.raw_env(), True),
    ]:
        rounds = [[steps_a_second(each, 0.3, with_resets) for each in (ours, theirs)] for _ in range(ROUNDS)]
        ratio = statistics.median(a / b for a, b in rounds)
        target(name, ratio, least=2) if theirs is not theirs.unwrapped else print(f"| {name} | {ratio:.2f} | |")


def uniform_play() -> None:
    table("Exploitability of uniform play", "Ours", "OpenSpiel's")
    for name, (book, sets) in PAIRS.items():
        games = openspiel_game(ruleplay.load(book, sets=sets), 2), pyspiel.load_game(name)
        ours, theirs = (exploitability.exploitability(each, policy.UniformRandomPolicy(each)) for each in games)
        print(f"| {name} | {ours:.9f} | {theirs:.9f} |")
        if abs(ours - theirs) > 1e-9:
            missed.append(name)


def solving() -> None:
    game = openspiel_game("leduc")
    solver = cfr.CFRPlusSolver(game)
    table("CFR+ on Leduc, iterations", f"Value, known to be {LEDUC_VALUE}", "Exploitability")
    for iteration in range(1, 101):
        solver.evaluate_and_update_policy()
        if iteration in (10, 30, 100):
            average = solver.average_policy()
            value = expected_game_score.policy_value(game.new_initial_state(), [average] * 2)[0]
            print(f"| {iteration} | {value:.4f} | {exploitability.exploitability(game, average):.4f} |")
    if abs(value - LEDUC_VALUE) > 0.005:
        missed.append("CFR")


if __name__ == "__main__":
    for part in (speed, uniform_play, solving):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
    sys.exit(f"Missed: {', '.join(missed)}" if missed else 0)
