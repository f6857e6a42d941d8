"""Times `resample` and random play beside another release: `python benchmarks/resampling.py OTHER/bin/python`."""

import gc
import json
import random
import statistics
import subprocess
import sys
import time

import ruleplay
from ruleplay.bots import make_bot
from timing import processor_time

BOOKS = ["bang", "bang/dodge_city bang/high_noon", "bang/tornado", "bang/pick_a_character", "bang/informant"]
BOOKS += ["leduc", "goofspiel", "lionheart", "lionheart/muster"]
COLUMNS = ["At every move", "Again", "Once, in mid-game", "A random move"]
MOVES, ROUNDS = 4_000, 3


def costs(names):
    """Mean seconds: for the seat that is asked at every move, then once more there, and once in a game that is new."""
    book, found = ruleplay.load(names.split()[0], names.split()[1:]), [[] for _ in COLUMNS]
    for seed in range(MOVES):
        if seed == 15:  # Code is compiled when it is first needed.
            found = [[] for _ in COLUMNS]
            gc.freeze()
        if seed > 15 and len(found[0]) >= MOVES:
            break
        game, bot = book.start(seed=seed), make_bot("advised", seed)
        while game.decision:
            for column in found[:2]:
                column.append(processor_time(lambda: game.resample(game.decision.seat, seed)))  # noqa: B023
            game.choose(bot.choose(game))
        moves, game = game.moves, book.start(seed=seed)
        for _, move in moves[: len(moves) // 2]:
            game.choose(move)
        found[2].append(processor_time(lambda: game.resample(game.decision.seat, seed)))  # noqa: B023
    draw, moves, start = random.Random(0).random, 0, time.process_time()
    while moves < 10 * MOVES:
        game = book.start(seed=moves)
        while decision := game.decision:
            game.choose(decision.options[int(draw() * len(decision.options))])
            moves += 1
    return [*map(statistics.fmean, found[:3]), (time.process_time() - start) / moves]


if __name__ == "__main__" and sys.argv[1] == "--measure":
    print(json.dumps(costs(sys.argv[2])))
elif __name__ == "__main__":
    print(f"| Rulebook | {' | '.join(COLUMNS)} |\n|{' --- |' * 5}")
    for names in BOOKS:
        runs = [
            [
                json.loads(subprocess.check_output([python, __file__, "--measure", names]))
                for python in (sys.executable, sys.argv[1])
            ]
            for _ in range(ROUNDS)
        ]
        ratios = (statistics.median(ours[at] / theirs[at] for ours, theirs in runs) for at in range(len(COLUMNS)))
        print(f"| {names.replace(' bang/', ' with ')} | {' | '.join(f'{each:.2f}' for each in ratios)} |", flush=True)
