"""Plays Hex without its advice: `search` against OpenSpiel's C++ MCTS, which is given the same processor time.

python benchmarks/against_mcts.py --games 200
"""

from __future__ import annotations

import argparse
import tempfile
import time
from pathlib import Path

import pyspiel
import ruleplay
from bot_strength import Timing, rate
from ruleplay.bots import make_bot

WARM_UP_SECONDS = 6  # until the machine code is optimised


def without_advice(size: int) -> ruleplay.Rulebook:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "plain.yaml")
        file.write_text(f"extends: hex\nremove: [advice, examples]\nchange: {{settings.size: {size}}}\n")
        return ruleplay.load(file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--size", type=int, default=7)
    parser.add_argument("--exploration", type=float, default=0.7, help="OpenSpiel's uct_c")
    parser.add_argument("--seed", type=int, default=1_000_000)
    arguments = parser.parse_args()

    size = arguments.size
    book, peer = without_advice(size), pyspiel.load_game("hex", {"board_size": size})
    while time.process_time() < WARM_UP_SECONDS:
        make_bot("search", 0).choose(book.start(seed=0))
    ours, theirs, won = Timing(), Timing(), 0
    simulations_a_second = 50_000.0
    for seed in range(arguments.seed, arguments.seed + arguments.games):
        game, state, bot = book.start(seed=seed), peer.new_initial_state(), make_bot("search", seed)
        hero = game.seats[seed % 2]
        while game.decision:
            started = time.process_time()
            if game.decision.seat == hero:
                cell = str(bot.choose(game))
                ours.add(time.process_time() - started)
            else:
                # It is given our mean so far, and whatever it has used less than that.
                mean = ours.total / ours.decisions if ours.decisions else 0.1
                seconds = min(3 * mean, max(mean / 3, mean * (theirs.decisions + 1) - theirs.total))
                simulations = int(seconds * simulations_a_second)
                evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
                rival = pyspiel.MCTSBot(peer, evaluator, arguments.exploration, simulations, 1_000, True, seed, False)
                rank, file = divmod(rival.step(state), size)
                theirs.add(spent := time.process_time() - started)
                simulations_a_second = min(2 * simulations_a_second, simulations / spent)
                cell = f"{chr(ord('a') + file)}{rank + 1}"
            game.choose(cell)
            state.apply_action((int(cell[1:]) - 1) * size + ord(cell[0]) - ord("a"))
        assert game.outcome and state.returns() == list(game.outcome.scores.values())
        won += hero in game.outcome.winners

    print(f"search won {won} of {arguments.games}: {rate(won, arguments.games)}")
    for name, timing in (("search", ours), ("OpenSpiel", theirs)):
        print(f"  {name}: {1000 * timing.total / timing.decisions:.0f} ms a move")


if __name__ == "__main__":
    main()
