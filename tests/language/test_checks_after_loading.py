"""Advice is matched by the names that it uses, and one game's mistakes stay out of another's."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import ruleplay

BOOK = """
format: 1
name: Aim
players: 2
settings: {target_bonus: 50, target: 40}
kinds: {card: {starts_in: deck, used_from: hand}}
zones: {deck: {holds: card, seen_by: nobody}, hand: {holds: card, per: player, seen_by: owner}}
templates: {plain: {during: {play: nothing}}}
cards: {ace: {like: plain}}
windows: {play: {ask: Play?}}
rules:
  game: |
    move(deck, p1.hand)
    offer(play, p1)
    end(over)
endings: {over: {}}
advice: {rate: {play: {otherwise: 7, plain: RATING}}}
"""


@pytest.mark.parametrize(
    ("rating", "expected"),
    [
        ("settings.target_bonus", 50),
        ("settings.target", 40),
        ("count(target for target in players)", 2),
        ("count(target.hand)", 7),
    ],
)
def test_advice_is_passed_over_only_if_it_needs_a_target(rating, expected, tmp_path):
    (tmp_path / "aim.yaml").write_text(BOOK.replace("RATING", rating), "utf-8")
    assert ruleplay.load(tmp_path / "aim.yaml").start().ratings() == [expected, 0]


def test_threads_that_evaluate_get_their_own_results_and_errors():
    book = ruleplay.load("leduc")

    def evaluate(thread):
        game = book.start(seed=thread)
        for number in range(thread, 600, 4):
            if thread % 2:
                with pytest.raises(ruleplay.RulebookError) as raised:
                    game.evaluate(f"1 + wrong_{number}")
                assert [each.message for each in raised.value.findings] == [f"there is no name `wrong_{number}`"]
            else:
                assert game.evaluate(f"count(players) + {number}") == number + 2

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as threads:
            list(threads.map(evaluate, range(4)))
    finally:
        sys.setswitchinterval(interval)
