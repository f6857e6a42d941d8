"""Luck in examples and searches, and that a seed repeats both."""

import re
import sys
from pathlib import Path

import pytest
import ruleplay
from ruleplay.playtest.exploration import fault_search
from ruleplay.playtest.luck import LuckyChance

DICE = """add:
  dice.die: [1, 2, 3, 4, 5, 6]
  state.streak: 0
  hooks.throw: {after: {advance: "streak = streak + 1 if first(roll(die, 1)) == 6 else 0"}}
  invariants.no_miracle: streak < 8"""


def test_a_run_of_dice_is_found_and_shrunk_to_what_it_needs(run):
    found = run("test a.yaml --seed 1", a=DICE).stdout
    assert "players: 2\n    luck: [6]\n" in found
    assert len(re.search(r"play: \[(.*?)\]", found, re.DOTALL)[1].split(",")) == 8


def test_a_pasted_example_keeps_its_deal():
    book = ruleplay.load("bang")
    luck = ("kit_carlson", "lucky_duke", "dynamite", "saloon", "scope")
    game = book.start(4, chance=LuckyChance(book.model, 514271, luck))
    assert game.evaluate("[p1.character, p2.character]") == ["kit_carlson", "lucky_duke"]
    assert game.evaluate("p1.hand") == ["gatling_10H", "cat_balou_JD", "dynamite_2H", "saloon_5H", "scope_AS"]


def test_luck_gives_only_what_fair_chance_could():
    model = ruleplay.load("bang").model
    cards = list(model.kinds["card"].things)[:50]
    for seed in range(50):
        chance = LuckyChance(model, seed, ("duel", "spades", "bang", "bang_AS", "dynamite"))
        twin = chance.copy()
        dealt = chance.shuffled(cards)
        assert sorted(dealt) == cards
        assert twin.shuffled(cards) == dealt
        assert chance.pick(cards[30:33]) in cards[30:33]


def test_luck_runs_out_so_that_a_game_can_end(run):
    waits = 'add:\n  dice.die: [1, 2]\n  hooks.wait: {after: {advance: "while 1 in roll(die, 1) or 1 in roll(die, 1): '
    waits += 'stuck = no"}}'
    assert run("test a.yaml --seed 1 --players 2 --luck 1 --play=", a=waits).exit_code == 0


def test_a_seed_repeats_a_search_whatever_source_files_are_loaded(run, monkeypatch):
    """The number is the same from a wheel and a checkout, and with the oldest Hypothesis that is allowed."""
    monkeypatch.setattr(fault_search, "UNIFORM_SHARE", 0)
    first = run("test tic_tac_toe --seed 1 --games 200").stdout
    Path("my_numbers.py").write_text(f"NUMBERS = {list(range(100, 60_000, 97))}\n", "utf-8")
    monkeypatch.syspath_prepend(".")
    __import__("my_numbers")
    assert run("test tic_tac_toe --seed 1 --games 200").stdout == first
    assert "200 games (1,531 moves" in first
    del sys.modules["my_numbers"]


@pytest.mark.parametrize(
    ("options", "variant", "status", "message"),
    [
        ("--seed 1 --play= --luck wlak", "", 2, "did you mean `walk`?"),
        ("--luck walk", "", 2, "needs --play"),
        ("--games 0", "examples:\n  it: {seed: 1, luck: [wlak]}", 1, "did you mean `walk`?"),
        ("--games 0", "examples:\n  it: {luck: [walk]}", 1, "`luck` needs a `seed`"),
    ],
)
def test_luck_that_means_nothing_is_explained(run, options, variant, status, message):
    result = run(f"test a.yaml {options}", a=variant)
    assert (result.exit_code, message in result.output) == (status, True)
