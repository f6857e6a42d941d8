"""Chance events, with their exact probabilities."""

from collections import Counter
from fractions import Fraction

import pytest
import ruleplay
from trial_books import load, written

DECK = """
kinds: {card: {starts_in: deck, has: {mark: 0}}}
cards: {low: {copies: 2}, high: {copies: 1}}
zones:
  deck: {holds: card, pile: yes, seen_by: nobody}
  hand: {holds: card, seen_by: everyone}
state: {total: 0}
dice: {coin: [heads, heads, tails]}
rules:
  game: |
"""


def book_that(folder, *lines):
    return written(folder, DECK + "".join(f"    {line}\n" for line in (*lines, "end(over)")))


def chances(node, expression, share=Fraction(1)):
    if not node.event:
        return Counter({str(node.game.evaluate(expression)): share})
    assert len(node.falls) > 1
    return sum((chances(node.after(fall), expression, share * fall.probability) for fall in node.falls), Counter())


def listed(node):
    return node.event, [(fall.value, str(fall.probability)) for fall in node.falls]


def test_each_die_is_an_event_and_equal_faces_are_one_fall(tmp_path):
    node = book_that(tmp_path, "total = count(roll(coin, 2) where it == heads) + sum(roll([5, 5], 2))").tree()
    assert listed(node) == listed(node.after(node.falls[1])) == ("roll", [("heads", "2/3"), ("tails", "1/3")])
    assert chances(node, "total") == {"12": Fraction(4, 9), "11": Fraction(4, 9), "10": Fraction(1, 9)}


def test_a_shuffle_is_dealt_from_the_top_with_equal_copies_as_one(tmp_path):
    node = book_that(tmp_path, "shuffle(deck)").tree()
    assert listed(node) == ("shuffle", [("low_1", "2/3"), ("high", "1/3")])
    assert node.after(node.falls[1]).game.evaluate("top(deck)") == "high"
    assert list(chances(node, "[card.entry for card in deck]").values()) == [Fraction(1, 3)] * 3


@pytest.mark.parametrize(
    ("lines", "share"),
    [
        (["let a = pick(deck)", "total = 1 if a == pick(deck) else 0"], "1/3"),
        (["let a = first(deck)", "shuffle(deck)", "total = 1 if top(deck) == a else 0"], "1/3"),
        (["first(deck).mark = 1", "shuffle(deck)", "total = top(deck).mark"], "1/3"),
        (["shuffle(deck)", "move(pick(deck), hand)", "total = 1 if top(deck) == high else 0"], "1/3"),
        (["let a = take(deck, 2)", "shuffle(deck)", "total = 1 if top(deck) in a else 0"], "2/3"),
        (["let a = first(deck)", "let b = [a]", "shuffle(deck)", "total = 1 if top(deck) in b else 0"], "1/3"),
        (["let a = pick(deck)", "move(deck, hand)", "total = 1 if pick(hand) == a else 0"], "1/3"),
        (["move(deck, hand)", "total = 1 if first(hand) == pick(hand) else 0"], "1/3"),
        (["for a in take(deck, 1):", "  total = 1 if pick(deck) == a else 0"], "1/3"),
        (["shuffle(deck)", "total = 1 if top(deck) == first(cards) else 0"], "1/3"),
        (["total = pick([1, 1, 2, 3])"], "1/2"),
        (["total = first(pick([[1], [1], [2]]))"], "2/3"),
    ],
)
def test_only_what_the_rules_cannot_tell_apart_is_merged(tmp_path, lines, share):
    assert chances(book_that(tmp_path, *lines).tree(), "total")["1"] == Fraction(share)


def test_a_long_shuffle_plays_the_move_only_when_it_is_complete():
    node, positions = load("bang").tree(4), []
    while node.event:
        positions.append(node._draw.earlier)
        node = node.after(node.falls[-1])
    assert len(positions) > 80
    assert len(set(positions)) < 10
    game = node.game
    assert game.resample("p1", 0).view("p1") == game.view("p1")


def test_a_node_never_changes_and_refuses_what_is_not_on_offer():
    root = load("leduc").tree()
    node = ruleplay.Node(load("leduc").start(seed=1))
    node.game.choose("raise")
    assert node.game.moves == []
    assert node.after("call").after("call").event == "pick"
    for at, step in [(root, "call"), (node, "fold"), (node, root.falls[0]), (root.after(root.falls[0]), root.falls[0])]:
        with pytest.raises(ruleplay.IllegalChoice):
            at.after(step)
