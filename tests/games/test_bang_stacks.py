"""BANG!'s expansions and house rules give the same rulings together, in whichever order they are stacked."""

from pathlib import Path

import pytest
import ruleplay
import yaml
from ruleplay.playtest.examples.example_runner import Examples
from ruleplay.source import shipped

EVERYTHING = Path(__file__).parent / "stacks" / "everything.yaml"
VARIANTS = [name for name in shipped() if name.startswith("bang/")]

# Cards in hand after the draw phase, at 3 life of 4 (a ghost has 0), from a deck of diamonds.
EVENTS = ("none", "thirst", "train_arrival", "hangover", "blessing", "curse", "high_noon", "ghost_town")
USUAL_DRAWS = (2, 1, 3, 2, 2, 2, 2, 3)
DRAWS = {
    "bart_cassidy": (2, 1, 3, 2, 2, 2, 3, 3),
    "bill_noface": (2, 1, 3, 2, 2, 2, 3, 5),
    "black_jack": (3, 1, 4, 2, 3, 2, 3, 4),
    "pixie_pete": (3, 2, 4, 2, 3, 3, 3, 3),
}


def failures(book, ids):
    results = list(Examples(book).run_all(ids))
    assert len(results) == len(ids) > 0
    return [result.failure.message for result in results if result.failure]


def examples_of(book):
    return book.document.to_data()["examples"].keys()


@pytest.mark.parametrize("order", [VARIANTS, VARIANTS[::-1]], ids=["forwards", "backwards"])
def test_no_variant_breaks_the_examples_of_another(order, shipped_book):
    book = ruleplay.load("bang", [*order, EVERYTHING])
    assert not failures(book, examples_of(book) - examples_of(shipped_book("bang")))


def draw_example(event, character, copied, cards):
    """p3 has the character, or copies it from p4. One card is in hand already, so that Suzy Lafayette draws no more."""
    seat = {"character": "vera_custer" if copied else character, "life": 3, "hand": ["scope"]}
    if event == "ghost_town":
        seat |= {"alive": "no", "life": 0}
    plays = ["p3 p4"] if copied and event != "hangover" else []
    if character == "kit_carlson" and event != "hangover":
        plays += {"thirst": ["p3 bang_4D"], "ghost_town": []}.get(event, ["p3 bang_2D"])
    deck = [f"bang_{rank}D" for rank in range(2, 8)]
    return {
        "given": {
            "current_event": event,
            "deck": deck,
            "p3": seat,
            "p4": {"character": character if copied else "none"},
        },
        "start": "pass_to(p3)",
        "play": plays,
        "expect": f"count(p3.hand) == {1 + cards}",
    }


def test_every_character_and_every_copy_draws_its_due_under_each_event(shipped_book, tmp_path):
    characters = shipped_book("bang/dodge_city").document.to_data()["characters"].keys() - {"vera_custer"}
    examples = {
        f"{character}_{event}_{copied}": draw_example(event, character, copied, cards)
        for character in characters
        for event, cards in zip(EVENTS, DRAWS.get(character, USUAL_DRAWS), strict=True)
        for copied in (False, True)
        if (character, event, copied) != ("bart_cassidy", "high_noon", True)  # She is wounded before she copies him.
    }
    file = tmp_path / "draws.yaml"
    file.write_text(yaml.safe_dump({"examples": examples}), encoding="utf-8")
    assert not failures(ruleplay.load("bang/dodge_city", ["high_noon", file]), examples)
