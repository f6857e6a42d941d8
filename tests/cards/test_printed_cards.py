"""What `cards` puts on the cards, and which of them it prints."""

import re
from collections import Counter
from html import unescape
from pathlib import Path

import pytest
from cards.desk import cards, write


def printed(*words):
    """The words of each card, and what the command said."""
    said = cards(*words, "--out", "a.html")
    fronts = Path("a.html").read_text("utf-8").split('<div class="card"')[1:]
    return [[unescape(each) for each in re.findall(r"(?s)<p>(.*?)</p>", front)] for front in fronts], said


def test_every_copy_shows_its_name_marks_text_and_numbers():
    hat = ["Hat", "Hat", "Price: -1\nRare", "Tavern · Cards"]
    assert printed("tavern.yaml")[0] == [
        ["1\n♥", "Ale", "1♥", "Gain 2.", "Price: 3\nTip: 1", "Tavern · Cards"],
        ["2\n♠", "Ale", "2♠", "Gain 2.", "Price: 3\nTip: 1", "Tavern · Cards"],
        *(hat, hat, ["Monk", "Monk", "Tavern · Guests"]),
    ]


def test_cards_are_in_the_language_asked_for():
    ale = printed("tavern.yaml", "--lang", "ko", "--only", "cards")[0][0]
    assert ale[1:4] == ["맥주", "1♥", "2를 얻습니다."] and ale[4].startswith("값: 3")


def test_text_stays_text():
    markup = "<script>alert(1)</script> &amp;"
    assert printed("tavern.yaml", "--set", f"guests.monk.name={markup}")[0][-1][0] == markup
    assert "<script" not in Path("a.html").read_text("utf-8")


def test_changed_prints_what_to_add_and_lists_what_to_take_out():
    more = "remove: [guests.monk]\nchange: {cards.hat.price: 2}\nadd: {cards.ale.copies: [1H]}"
    fronts, said = printed(write("more.yaml", f"extends: tavern.yaml\n{more}"), "--changed")
    assert [front[:2] for front in fronts] == [["1\n♥", "Ale"], ["Hat", "Hat"], ["Hat", "Hat"]]
    assert "Take out of the box: Hat ×2, Monk\n" in said
    assert re.findall("<li>(.*?)</li>", Path("a.html").read_text("utf-8")) == ["Hat ×2", "Monk"]


def test_what_a_variant_extends_is_taken_to_be_in_the_box():
    write("more.yaml", "extends: tavern.yaml\nadd: {guests.cook: {}}")
    write("mine.yaml", "extends: more.yaml\nadd: {guests.smith: {}}")
    assert [front[0] for front in printed("mine.yaml", "--changed")[0]] == ["smith"]


def test_each_copy_names_the_variant_that_brought_it():
    write("more.yaml", "extends: tavern.yaml\nname: Feast\nchange: {cards.hat.copies: 3}")
    write("mine.yaml", "extends: more.yaml\nchange: {cards.hat.copies: 4}")
    feet = ["Tavern · Cards"] * 4 + ["Tavern · Cards · Feast", "Tavern · Cards · mine"]
    assert [front[-1] for front in printed("mine.yaml", "--only", "cards")[0]] == feet
    assert [front[-1] for front in printed("mine.yaml", "--changed")[0]] == feet[-1:]


def test_of_a_supply_only_what_a_table_needs_is_printed():
    roles = Counter(front[0] for front in printed("bang", "--only", "roles")[0])
    assert roles == {"Sheriff": 1, "Deputy": 2, "Outlaw": 3, "Renegade": 1}


def test_a_change_to_scripts_alone_needs_no_cards():
    assert printed("tavern.yaml", "--set", "templates.drink.cost=pot += 2", "--changed") == (
        [],
        "There are no cards to add.\n",
    )


def test_type_that_is_too_small_to_read_is_pointed_out():
    assert "smaller than 5 points: Ale\n" in printed("tavern.yaml", "--set", "cards.ale.text=" + "Gain one. " * 200)[1]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("tavern.yaml --out a.pdf", "must end in one of"),
        ("tavern.yaml --out a.html --paper a3", "`a3` is not one of a4, letter"),
        ("tavern.yaml --out a.html --only card", "`card` is not one of cards, guests"),
        ("tavern.yaml --out a.html --changed", "there is no variant"),
        ("liars_dice --out a.html", "has no cards"),
        (f"tavern.yaml --out a.xlsx --set guests.monk.name={'a' * 40_000}", "`name` of `monk`"),
    ],
    ids=range(6),
)
def test_what_cannot_be_written_is_explained(words, cause):
    assert cause in cards(*words.split(), status=2)
    assert list(Path().glob("a.*")) == []
