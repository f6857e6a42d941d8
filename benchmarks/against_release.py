"""Times whole commands and `search` beside release 1.0.0: `python benchmarks/against_release.py OTHER/bin/python`."""

import os
import random
import re
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import ruleplay
from ruleplay.bots import make_bot
from timing import missed, processor_time, table, target

SAMPLE = 50  # The other release plays one in so many games of a long study; its time grows in step with them.
PLAYOUTS = 600


def run(python, words):
    """Processor time, and the output."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    line = [Path(python).with_name("ruleplay"), *words.split()]
    output = subprocess.run(line, input=b"", capture_output=True, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, output


def long_study(other, name, games):
    def seconds(python, count):
        return run(python, f"simulate {name} --games {count} --jobs 1 --seed 1")[0]

    start = seconds(other, 1)
    return (start + (seconds(other, games // SAMPLE) - start) * SAMPLE) / seconds(sys.executable, games)


def moves_a_second(python, words):
    seconds, output = run(python, f"test {words} --seed 1")
    return int(re.search(rb"\(([\d,]+) moves", output)[1].replace(b",", b"")) / seconds


def search_seconds(name):
    """For the same playouts at the same positions, the best of four passes, since code is compiled in some."""
    book, chance, positions = ruleplay.load(name), random.Random(1), []
    while len(positions) < 6:
        game = book.start(seed=chance.randrange(10**6))
        for _ in range(chance.randrange(20)):
            if game.decision:
                game.choose(chance.choice(game.decision.options))
        positions += [game] * bool(game.decision and len(game.decision.options) > 2)
    bot = make_bot(f"search:{PLAYOUTS}", 1)
    return min(processor_time(lambda: [bot.choose(game) for game in positions]) for _ in range(4))


def main(other):
    pythons = (other, sys.executable)
    table("Our speed over that of 1.0.0", "Measured", "Target")
    for name, games in (("bang", 150_000), ("lionheart", 15_000)):
        target(f"`simulate {name} --games {games} --jobs 1`", long_study(other, name, games), least=20)
    for name in ("bang", "lionheart", "tic_tac_toe"):
        theirs, ours = (float(subprocess.check_output([python, __file__, "--search", name])) for python in pythons)
        target(f"Playouts of `search` in `{name}`", theirs / ours, least=10)
    for words in ("bang --games 10000", "lionheart --games 1000"):
        theirs, ours = (moves_a_second(python, words) for python in pythons)
        target(f"Moves of `test {words}`", ours / theirs, least=10)
    table("Our time over that of 1.0.0", "Measured", "Target")
    for form in ("validate {}", "play {} --bot advised --seed 1", "simulate {} --games 100 --jobs 1"):
        for words in map(form.format, ("bang", "lionheart")):
            ratios = (run(sys.executable, words)[0] / run(other, words)[0] for _ in range(3))
            target(f"`{words}`", statistics.median(ratios), most=1.15)


if __name__ == "__main__" and sys.argv[1] == "--search":
    print(search_seconds(sys.argv[2]))
elif __name__ == "__main__":
    os.environ["LC_ALL"] = "C.UTF-8"
    with tempfile.TemporaryDirectory() as os.environ["XDG_DATA_HOME"]:
        main(sys.argv[1])
    sys.exit(bool(missed))
