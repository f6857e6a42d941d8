"""BANG! has the cards and characters of the printed game."""

from collections import Counter

# fmt: off
COPIES = {
    "bang": 25, "missed": 12, "beer": 6, "saloon": 1, "stagecoach": 2, "wells_fargo": 1, "general_store": 2,
    "panic": 4, "cat_balou": 4, "gatling": 1, "indians": 2, "duel": 3,
    "volcanic": 2, "schofield": 3, "remington": 1, "rev_carabine": 1, "winchester": 1,
    "mustang": 2, "scope": 1, "barrel": 2, "jail": 3, "dynamite": 1,
}
# fmt: on


def test_the_deck_has_its_eighty_cards(shipped_book):
    evaluate = shipped_book("bang").start(seed=1).evaluate
    assert Counter(evaluate("[card.entry for card in cards]")) == COPIES
    assert Counter(evaluate("[card.border for card in cards]")) == {"brown": 63, "blue": 17}
    assert Counter(evaluate("[card.suit for card in cards]")) == dict.fromkeys(
        ["hearts", "diamonds", "clubs", "spades"], 20
    )
    assert evaluate("count(cards where it.suit == spades and it.rank <= 9)") == 10


def test_of_sixteen_characters_only_two_have_three_life(shipped_book):
    evaluate = shipped_book("bang").start(seed=1).evaluate
    assert Counter(evaluate("[character.life for character in characters]")) == {4: 14, 3: 2}
    assert evaluate("characters where it.life == 3") == ["el_gringo", "paul_regret"]
