"""Games of kinds that are not shipped, each written from the docs alone."""

from pathlib import Path

import pytest
import ruleplay
from ruleplay.playtest.examples.example_runner import Examples
from ruleplay.playtest.validation import validate

FOLDER = Path(__file__).with_name("traditional")


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.yaml")), ids=lambda path: path.stem)
def test_it_is_valid_and_its_examples_pass(path):
    book = ruleplay.load(path)
    assert validate(book).findings == []
    assert {result.failure for result in Examples(book).run_all()} == {None}


def test_a_card_played_face_up_is_named_in_one_line():
    game = ruleplay.load(FOLDER / "crazy_eights.yaml").start(seed=2)
    before = game.view("p2")["log"]
    assert len(before) == 3  # a line for each hand, and the card turned up
    copy = next(str(option) for option in game.decision.options if str(option).startswith("play")).rpartition("_")[2]
    game.choose(f"play {copy}")
    assert game.view("p2")["log"][3:] == [f"p1: play {copy.translate(str.maketrans('CDHS', '♣♦♥♠'))}"]


def test_a_capture_is_in_the_log():
    game = ruleplay.load(FOLDER / "draughts.yaml").start(seed=1)
    for move in ("move b2 c3", "move c5 d4", "move a1 b2", "move a5 b4"):
        game.choose(move)
    game.choose("jump c3 a5")
    assert game.view("p2")["log"][-1] == "Taken off the board: Man (b4)."
