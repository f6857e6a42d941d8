"""Times two things in turns, so that a busy machine slows both alike, and prints the tables."""

import random
import statistics
import time
from collections.abc import Callable

import ruleplay

Playout = Callable[[random.Random, int], int]  # plays the game of a seed, and counts the decisions that had a choice
ROUNDS = 5
WARM_UP = 4  # seconds, in which rules become machine code
missed: list[str] = []


def target(what: str, ratio: float, least: float = 0, most: float = float("inf")) -> None:
    met = least <= ratio <= most
    print(
        f"| {what} | {ratio:.2f} | {f'at least {least}' if least else f'at most {most}'}{'' if met else ', MISSED'} |"
    )
    if not met:
        missed.append(what)


def table(*headings: str) -> None:
    print(f"\n| {' | '.join(headings)} |\n|{' --- |' * len(headings)}")


def processor_time(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def random_play(book: ruleplay.Rulebook, players: int | None = None) -> Playout:
    def play(rng: random.Random, seed: int) -> int:
        game, draw, decisions = book.start(players, seed), rng.random, 0
        while decision := game.decision:
            options = decision.options
            decisions += len(options) > 1
            game.choose(options[int(draw() * len(options))])
        return decisions

    return play


def rates(playouts: dict[str, Playout], seconds: float = 0.5) -> dict[str, float]:
    """Decisions a second of processor time, the median of several rounds. Setting up each game is included."""
    found: dict[str, list[float]] = {name: [] for name in playouts}
    for turn, length in enumerate([WARM_UP, *[seconds] * ROUNDS]):
        for name, playout in playouts.items():
            rng, seed, decisions, start = random.Random(turn), turn * 1_000_000, 0, time.process_time()
            while time.process_time() - start < length:
                for _ in range(10):
                    seed += 1
                    decisions += playout(rng, seed)
            found[name].append(decisions / (time.process_time() - start))
    return {name: statistics.median(each[1:]) for name, each in found.items()}


def seconds_for(work: Callable[[], object], repeats: int = 1, rounds: int = ROUNDS) -> float:
    """By the clock, the median of several rounds."""
    times = []
    for _ in range(rounds):
        start = time.perf_counter()
        for _ in range(repeats):
            work()
        times.append((time.perf_counter() - start) / repeats)
    return statistics.median(times)
