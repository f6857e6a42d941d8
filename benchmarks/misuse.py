"""Counts how often a bot uses the cards of new_cards.yaml, which have no advice, against its plain interest.

That is to help a player whom it takes for an enemy, to harm itself or one whom it takes for a friend, or to do nothing.

python benchmarks/misuse.py --games 300
"""

from __future__ import annotations

import argparse
from collections import Counter
from pathlib import Path

import ruleplay
from bot_strength import rate
from ruleplay.bots import check_bot, make_bot

# When each card is misused on the target {0}.
MISUSE = {
    "doctor": "hostility({0}) > 0 or not wounded({0})",
    "sandstorm": "hostility({0}) < 0 or not {0}.table",
    "salvo": "hostility({0}) < 0",
    "courier": "hostility({0}) > 0",
    "shackle": "hostility({0}) < 0",
    "vest": "hostility({0}) > 0",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--bot", type=check_bot, default="advised")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1_000_000)
    arguments = parser.parse_args()

    book = ruleplay.load(Path(__file__).with_name("new_cards.yaml"))
    uses: Counter[str] = Counter()
    misuses: Counter[str] = Counter()
    for seed in range(arguments.seed, arguments.seed + arguments.games):
        game, bot = book.start(5, seed), make_bot(arguments.bot, seed)
        while decision := game.decision:
            words = str(option := bot.choose(game)).split()
            if decision.prompt.id == "whom_to_bury":
                words = ["sandstorm", *words]
            if (card := words[0].split("_")[0]) in MISUSE and len(words) == 2:
                uses[card] += 1
                misuses[card] += bool(game.evaluate(MISUSE[card].format(words[1]), decision.seat))
            game.choose(option)
    for card in MISUSE:
        print(f"{card}: {misuses[card]} of {uses[card]} uses, {rate(misuses[card], uses[card])}")
    print(f"all: {rate(misuses.total(), uses.total())}")


if __name__ == "__main__":
    main()
