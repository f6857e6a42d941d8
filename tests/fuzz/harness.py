"""What the two fuzzers share: a mutator that knows words and lines, a short game, and the call to libFuzzer."""

import os
import random
import re
import sys
import tempfile
from pathlib import Path

import atheris

assert "ruleplay" not in sys.modules, "import the harness first, or no coverage is measured"
with atheris.instrument_imports(include=["ruleplay"]):
    from ruleplay import limits

    # Instrumented code is some ten times slower, and an endless loop would spend all its time in the same few lines.
    limits.STEPS = 20_000

    from ruleplay.playtest.trials import Inspector

ARENA = Path(__file__).with_name("arena.yaml")
MOVES = 6
SIGNS = ["+", "*", "==", "<", "in", "and", "or", "where", "if yes else", "for x in"]
SECONDS_FOR_A_HANG = 30

sys.path.append(str(Path(__file__).parents[1]))
from tiers import INTERPRETED, QUICK, at_least  # noqa: E402

at_least(QUICK if os.environ.get("MACHINE_CODE") else INTERPRETED).start()


def play_a_little(book):
    game = book.instrumented().start(seed=1)
    inspector, chance = Inspector(game), random.Random(1)
    for _ in range(MOVES):
        if game.decision:
            game = inspector.game = game.resample(game.seats[0], 1)
            inspector.choose(chance.choice(game.decision.options))
    game.view(game.seats[0], "ko")


def _pieces(text, pattern):
    return re.findall(pattern, text) or [""]


def fuzz(test, seeds, extra_words):
    """Arguments go to libFuzzer. Without a folder among them, the corpus is temporary."""
    patterns = [r"[^\n]*\n?", r"\w+|\s+|[^\w\s]+", r"\w+(?:\.\w+|\([^()]*\))*|\W"]
    stock = {pattern: sorted({each for seed in seeds for each in _pieces(seed, pattern)}) for pattern in patterns}
    stock[patterns[1]] += extra_words

    def mutate(data, longest, seed):
        chance = random.Random(seed)
        if chance.random() < 0.2:
            return atheris.Mutate(data, longest)
        pattern = chance.choice(patterns)
        pieces = _pieces(data.decode(errors="replace"), pattern)
        at, other = chance.randrange(len(pieces)), chance.choice(chance.choice([stock[pattern], pieces]))
        here = pieces[at]
        alike = [each for each in chance.choices(stock[pattern], k=30) if each[:1].isalnum() == here[:1].isalnum()]
        joined = f"{here} {chance.choice(SIGNS)} {other}"
        pieces[at] = chance.choice(["", here * 2, here + other, other, joined, f"[{here}]", *alike[:6]])
        return "".join(pieces).encode()[:longest]

    with tempfile.TemporaryDirectory() as folder:
        for number, seed in enumerate(seeds):
            Path(folder, str(number)).write_text(seed, encoding="utf-8")
        options = [f"-timeout={SECONDS_FOR_A_HANG}", "-entropic_scale_per_exec_time=1", "-print_final_stats=1"]
        atheris.Setup([sys.argv[0], *options, *sys.argv[1:], folder], test, custom_mutator=mutate)
        atheris.Fuzz()
