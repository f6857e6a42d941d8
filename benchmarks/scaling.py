"""Measures loading and playing with ten times the cards and ten times the board: python benchmarks/scaling.py"""

import random
import tempfile
import time
from pathlib import Path

import ruleplay
from ruleplay.language.syntax.script_parser import parse
from timing import WARM_UP

REPEATS = 3
MOVES = 3_000


def with_cards(times):
    """Each new card has its own script, hook and modifier, and the deck grows to 80 cards times `times`."""
    lines = ["extends: bang", "remove: [examples]", "add:"]
    for number in range(22 * (times - 1)):
        copies = ", ".join(["2H", "3S", "4D", "5C"][: 4 if number % 11 < 7 else 3])
        if number % 2:
            body = f"like: brown_card, during: {{play: 'draw(player, min(1, {number}))'}}"
        else:
            hook = f"{{when: victim == owner and owner.alive and turns != {number}, do: 'draw(owner, 1)'}}"
            modifier = f"{{when: player == owner and turns != {number}, to: value + 1}}"
            body = f"like: blue_card, after: {{damage: {hook}}}, modify: {{hand_limit: {modifier}}}"
        lines.append(f"  cards.extra_{number}: {{copies: [{copies}], {body}}}")
    return "\n".join(lines)


def with_board(times):
    """The same armies on 9x8 or 30x24."""
    files, ranks = {1: (9, 8), 10: (30, 24)}[times]
    return f"extends: lionheart\nremove: [examples]\nchange: {{board.files: {files}, board.ranks: {ranks}}}"


def cpu_seconds(work):
    def once():
        start = time.process_time()
        work()
        return time.process_time() - start

    return min(once() for _ in range(REPEATS))


def measure(text):
    """Milliseconds to load, compile and deal; then microseconds a move of random play, new deals included."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "scaled.yaml")
        file.write_text(text, encoding="utf-8")

        def load():
            parse.cache_clear()
            return ruleplay.load(file).start(seed=0)

        loading, book = cpu_seconds(load), ruleplay.load(file)

    def play():
        chance, game = random.Random(0), book.start(seed=0)
        for move in range(MOVES):
            game = game if game.decision else book.start(seed=move)
            game.choose(chance.choice(game.decision.options))

    warm = time.process_time() + WARM_UP
    while time.process_time() < warm:
        play()
    return loading * 1e3, cpu_seconds(play) / MOVES * 1e6


if __name__ == "__main__":
    print("| Ten times the | Loading, ms | Ratio | A move, µs | Ratio |\n| --- | --- | --- | --- | --- |")
    for name, write in (("cards", with_cards), ("board", with_board)):
        pairs = zip(measure(write(1)), measure(write(10)), strict=True)
        print(f"| {name} |", *(f"{usual:.0f} → {large:.0f} | {large / usual:.1f} |" for usual, large in pairs))
