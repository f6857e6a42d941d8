from pathlib import Path

import pytest
import ruleplay
from ruleplay.manual.change_marks import manual_for

TRADITIONAL = Path(__file__).parents[1] / "games" / "traditional"


def rows(book, part, language="en"):
    parts = (each.parts[part] for each in manual_for(book, language).sections.values() if part in each.parts)
    return {name: rest for each in parts for name, *rest in (item.cells.values() for item in each.items.values())}


def test_the_components_are_the_things_and_what_to_keep_count_of(market):
    assert rows(market(), "components") == {
        "Cards": ["7", "Apple ×3, Pear ×2, Plum ×1, Quince ×1"],
        "Badges": ["3", ""],
        "Counters, or pen and paper": ["as needed", "To keep track of: coins"],
    }


@pytest.mark.parametrize(
    ("name", "component", "count"),
    [
        ("lionheart", "Units", "20"),
        ("lionheart/overwatch", "Units", "20"),
        ("werewolf", "Roles", "12"),
        ("tic_tac_toe", "Board", "1"),
        ("tic_tac_toe", "Marks", "as needed"),
        (TRADITIONAL / "draughts.yaml", "Pieces", "as needed"),
        ("yut", "Stick", "4"),
        ("yut", "Throws", None),
        ("liars_dice", "Dice", "as needed"),
    ],
)
def test_a_count_is_what_a_table_needs_and_not_the_size_of_a_supply(name, component, count):
    assert rows(ruleplay.load(name), "components").get(component, [None])[0] == count


@pytest.mark.parametrize(
    "script",
    [
        "repeat pick([1, 2, 3]):\n  move(spare(trader), p1.worn)",
        "repeat 300:\n  if choose(p1, [yes, no], more) or yes:\n    move(spare(trader), p1.worn)",
    ],
)
def test_a_supply_has_no_count_if_chance_or_a_long_game_decides_it(market, script):
    change = {"kinds.badge.copies": 300, "rules.set_up": script}
    assert rows(market(change=change, add={"questions.more": "More?"}), "components")["Badges"][0] == "as needed"


def test_a_question_stands_under_the_described_rule_that_leads_to_it(market):
    assert rows(market(), "choices") == {
        "Game": ["Sell?"],
        "Closing": [
            "That player may bin 1 of …, (first / later). Which? (Or: Keep all.) All choose at once, in secret."
        ],
    }


def test_a_question_that_no_described_rule_leads_to_stands_under_its_own(market):
    assert rows(market(remove=["rules.close.text"]), "choices").keys() == {"Game", "Vote"}


def test_a_move_that_is_only_a_choice_is_in_the_manual():
    assert rows(ruleplay.load("tic_tac_toe"), "choices", "ko") == {"차례": ["어느 칸에 표시할까요?"]}


def test_an_action_from_a_template_is_listed_once_with_what_it_chooses(market):
    swap = {"choose": {"other": "player.hand", "rival": "players"}, "do": "move(other, rival.hand)"}
    gift = {"choose": {"friend": {"from": "players", "ask": "To whom?"}}, "do": "move(this, friend.hand)"}
    book = market(add={"templates.ware.during.turn as swap": swap, "cards.plum.during.turn as gift": gift})
    assert rows(book, "actions") == {
        "Swap (Apple, Pear, Plum, Quince)": ["Choose a card, a player."],
        "Gift (Plum)": [""],
    }
    assert rows(book, "choices")["Gift"] == ["To whom?"]


def test_an_entry_that_things_only_become_has_its_row(market):
    add = {"cards.jam": {"name": "Jam", "text": "Worth {this.bonus}.", "copies": 0}}
    book = market(add=add, change={"cards.plum.during.turn": "become(this, jam)"})
    assert rows(book, "entries")["Jam"][0] == "Worth …."
