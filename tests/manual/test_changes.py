import re

import pytest
import ruleplay
from command_line import invoke
from ruleplay.manual.change_marks import manual_for
from ruleplay.manual.handout import handout_for
from ruleplay.manual.markdown_layout import as_markdown

SCRIPT = "templates.ware.during.turn"
SELL = "move(this, player.stall)\nplayer.coins += 1\n"


def reworked(book):
    return re.findall(r"(?m)^[|-] (.*?) \*\(changed\)\*.*works differently", as_markdown(manual_for(book, "en")))


@pytest.mark.parametrize(
    ("verb", "path", "value", "names"),
    [
        ("change", SCRIPT, SELL + "player.coins += 1", ["Apple", "Pear"]),
        ("change", SCRIPT, "# A comment.\n" + SELL, []),
        ("change", SCRIPT, SELL + "if this == pear:\n  player.coins += 1", ["Pear"]),
        ("change", SCRIPT, SELL + "if this != pear and player.coins > 3:\n  player.coins += 1", ["Apple"]),
        ("change", SCRIPT, SELL.replace("+= 1", "+= 1 + this.bonus"), ["Pear"]),
        ("change", SCRIPT, SELL + "repeat this.bonus:\n  tip(player)", ["Pear"]),
        ("change", "templates.ware.numbers.price", 2, ["Quince"]),
        ("change", "templates.ware.rules.tip.do", "player.coins += 3", ["Plum"]),
        ("change", "cards.pear.bonus", 2, []),
        ("change", "cards.pear.during.turn", "nothing", ["Pear"]),
        ("add", "templates.ware.requires.rich", "player.coins > 0 or this != plum", ["Plum"]),
        ("add", "templates.ware.after.close", {"when": "this in [apple, plum]", "do": "tip(owner)"}, ["Apple", "Plum"]),
        ("add", "templates.ware.after.close", "tip(owner)", ["Apple", "Pear", "Plum", "Quince"]),
        ("add", "templates.ware.during.turn as bin", "move(this, box)", []),
        ("add", "cards.apple.forbids.pear", "yes", ["Apple"]),
        ("add", "cards.apple.substitutes.pear", "owner.hand", ["Apple"]),
    ],
)
def test_only_entries_that_end_up_doing_something_else_are_said_to(market, verb, path, value, names):
    assert reworked(market(**{verb: {path: value}})) == names


def test_a_hook_on_moving_neither_hides_a_change_nor_makes_one(market):
    watch = {"hooks.watch": {"after": {"leave hand": "player.coins += 1"}}}
    script = SELL + "if this == pear:\n  tip(player)"
    assert reworked(market(add=watch, change={SCRIPT: script})) == ["Pear"]
    assert reworked(market(add=watch, change={SCRIPT: SELL.replace("stall", "hand")})) == ["Apple", "Pear"]


def test_a_change_to_all_blue_cards_that_singles_one_out_marks_that_one():
    path = "templates.blue_card.during.play.requires.not_twice.that"
    book = ruleplay.load("bang", sets=[f"{path}=this == mustang or this.entry not in player.table"])
    assert reworked(book) == ["Mustang"]


def test_a_handout_names_the_copies_to_take_out():
    book = ruleplay.load("bang", sets=["cards.beer.copies=[6H, 7H, 8H, 9H, 2C]"])
    assert "9♥ **2♣** **(without 10♥ J♥)**" in as_markdown(handout_for(book, "en"))


def test_a_handout_has_what_is_new_changed_and_gone_and_nothing_else(market):
    book = market(
        name="Figs",
        text="Figs are in season.",
        add={"cards.fig": {"like": "ware", "name": "Fig", "text": "Sweet.", "copies": 2}},
        change={"cards.apple.copies": 4, "settings.pay": 2},
        remove=["cards.plum"],
    )
    text = as_markdown(handout_for(book, "en"))
    assert text.startswith("# Market + Figs\n\n- Figs — Figs are in season.\n\nLeft out: Plum.")
    assert "- Fig *(new)* — Sweet. · Count: 2\n" in text and "- Apple *(changed)* — Count: **4** (was 3)\n" in text
    assert "- Pay *(changed)* — **2** (was 1)" in text
    assert not re.search("Sell it|shuts|Nobody wins|Badges|- Pear", text)


def test_a_handout_shows_the_board_only_if_that_differs(tmp_path):
    assert "| 4 |  | **\\~** |" in invoke("manual", "lionheart/terrain", "--changed").stdout
    page = tmp_path / "handout.html"
    assert invoke("manual", "lionheart/three_actions", "--changed", "--lang", "ko", "--out", page).exit_code == 0
    assert "(원래 2)" in page.read_text("utf-8") and "<table" not in page.read_text("utf-8")


def test_a_plain_game_has_no_handout():
    result = invoke("manual", "leduc", "--changed")
    assert result.exit_code == 2 and "leduc has no variant" in result.stderr
