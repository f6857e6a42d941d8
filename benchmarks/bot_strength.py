"""Measures how well the bots play: one seat has one bot, and the other seats another.

python benchmarks/bot_strength.py bang advised random --games 2000 --players 5
"""

from __future__ import annotations

import argparse
import time
from collections import Counter
from math import sqrt

import ruleplay
from ruleplay.bots import check_bot, make_bot
from ruleplay.runtime import Game

LONGEST_GAME = 20_000  # decisions


class Timing:
    """The processor time of one seat's decisions."""

    def __init__(self) -> None:
        self.decisions, self.total, self.longest = 0, 0.0, 0.0

    def add(self, seconds: float) -> None:
        self.decisions += 1
        self.total += seconds
        self.longest = max(self.longest, seconds)


def play(game: Game, hero: str, bot: str, others: str, timing: Timing) -> None:
    bots = {seat: make_bot(bot if seat == hero else others, f"{game.seed} {seat}") for seat in game.seats}
    for _ in range(LONGEST_GAME):
        if game.decision is None:
            return
        seat, started = game.decision.seat, time.process_time()
        option = bots[seat].choose(game)
        if seat == hero:
            timing.add(time.process_time() - started)
        game.choose(option)


def result(game: Game, hero: str) -> str:
    if game.outcome is None:
        return "unfinished"
    return "won" if hero in game.outcome.winners else "lost" if game.outcome.winners else "drawn"


def rate(count: int, games: int) -> str:
    """With Wilson's 95% interval."""
    spread = 1.96 * sqrt(count * (games - count) / games + 1.96**2 / 4)
    low, high = ((count + 1.96**2 / 2 + each) / (games + 1.96**2) for each in (-spread, spread))
    return f"{count / games:.1%} ({low:.1%} to {high:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("book")
    parser.add_argument("bot", type=check_bot, help="plays one seat, which moves on with each game")
    parser.add_argument("others", type=check_bot, help="plays the other seats")
    parser.add_argument("--with", dest="variants", action="append", default=[], metavar="VARIANT")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--players", type=int)
    parser.add_argument("--seed", type=int, default=1_000_000, help="of the first game; the others count up from it")
    arguments = parser.parse_args()

    book, timing = ruleplay.load(arguments.book, arguments.variants), Timing()
    results: Counter[str] = Counter()
    endings: Counter[str] = Counter()
    for seed in range(arguments.seed, arguments.seed + arguments.games):
        game = book.start(arguments.players, seed)
        hero = game.seats[seed % len(game.seats)]
        play(game, hero, arguments.bot, arguments.others, timing)
        results[result(game, hero)] += 1
        endings[game.outcome.ending if game.outcome else "unfinished"] += 1

    print(f"{arguments.bot} among {arguments.others} won {rate(results['won'], arguments.games)}")
    print("  results:", ", ".join(f"{count} {name}" for name, count in results.most_common()))
    print("  endings:", ", ".join(f"{count} {name}" for name, count in endings.most_common()))
    mean = timing.total / max(1, timing.decisions)
    print(f"  its {timing.decisions} decisions: {mean * 1000:.3f} ms each, {timing.longest * 1000:.0f} ms at most")


if __name__ == "__main__":
    main()
