import html
import re
from pathlib import Path

import pytest
import ruleplay
import yaml
from command_line import invoke
from markdown_it import MarkdownIt
from ruleplay.manual.change_marks import manual_for
from ruleplay.manual.html_layout import as_html
from ruleplay.manual.markdown_layout import as_markdown
from ruleplay.source import shipped

TRADITIONAL = Path(__file__).parents[1] / "games" / "traditional"


def run(*words):
    return invoke("manual", *words)


def manual(*words):
    result = run(*words)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def line(text, start):
    return next(each for each in text.splitlines() if each.startswith(start))


def variant(folder, base="bang", **sections):
    file = folder / "variant.yaml"
    file.write_text(yaml.safe_dump({"extends": base, **sections}, allow_unicode=True), "utf-8")
    return file


@pytest.mark.parametrize("name", shipped())
def test_every_shipped_manual_names_every_component_in_both_languages(name):
    book = ruleplay.load(name)
    for language in ("en", "ko"):
        composed = manual_for(book, language)
        for text in (as_markdown(composed), html.unescape(as_html(composed))):
            assert all(entry.name.get(language, entry.name["en"]) in text for entry in book.model.entries.values())
        assert not re.search("[{}]|이/가|을/를", as_markdown(composed))


def test_a_card_game_has_its_setup_turn_cards_endings_and_rulings():
    text = manual("bang")
    assert "For 4 to 7 players." in text and "| 7 | 1 | 1 | 3 | 2 |" in text
    assert "Draw 2 cards, play as many as you like" in text and "| Cards | 80 |" in text
    assert line(text, "| Schofield").endswith("| 2 | 3 | J♣ Q♣ K♠ |") and "reach of 2." in line(text, "| Schofield")
    assert line(text, "| El Gringo").endswith("| 3 |")
    assert "- The law wins — " in text and "you cannot jail yourself" in text
    assert "**" not in text and "What is different" not in text


@pytest.mark.parametrize(
    ("counts", "english", "korean"),
    [
        ("1", "1 player", "1"),
        ("2", "2 players", "2"),
        ("[2, 3]", "2 to 3 players", "2~3"),
        ("[2, 3, 5]", "2, 3 or 5 players", "2, 3, 5"),
    ],
)
def test_the_number_of_players_is_one_number_a_range_or_a_list(counts, english, korean):
    words = (
        Path(__file__).parents[1] / "study" / "toss.yaml",
        "--set",
        f"players={counts}",
        "--set",
        "kinds.team.copies=3",
    )
    assert f"For {english}." in manual(*words).replace("**", "")
    assert f"{korean}인용 게임입니다." in manual(*words, "--lang", "ko").replace("\\", "").replace("**", "")


def test_a_board_game_has_its_opening_position_dice_and_unit_stats():
    text = manual("lionheart")
    assert "| 1 |  |  | A1 | N1 | K1 | N1 | A1 |  |  |" in text
    assert "axe, axe, axe, arrow, arrow, panic" in text and "- Move — " in text
    assert "| 4 | " in line(text, "| Archers | A |") and "Count" not in line(text, "| Name | Symbol")


def test_a_number_inside_a_text_follows_the_rules_and_is_marked():
    text = manual("bang", "--set", "settings.cards_per_turn=3", "--set", "cards.beer.numbers.amount=2")
    assert "### A turn *(changed)*\n\nDraw **3** cards" in text
    assert line(text, "| Beer").startswith("| Beer *(changed)* | Regain **2** life")
    assert "| Cards drawn each turn *(changed)* | **3** (was 2) |" in text
    assert text.count("*(changed)*") == 3


def test_what_is_added_changed_and_removed_is_told_apart(tmp_path):
    added = {"cards.indians.copies": ["7D"], "cards.tea": {"like": "saloon", "name": "Tea", "copies": ["2H"]}}
    text = manual(variant(tmp_path, add=added, remove=["characters.el_gringo"]))
    assert "| Tea *(new)* |" in text and line(text, "| Indians").endswith("**3** (was 2) | K♦ A♦ **7♦** |")
    assert "Left out: El Gringo." in text and "| El Gringo" not in text


def test_a_changed_script_under_an_old_text_is_pointed_out(tmp_path):
    changes = {"cards.saloon.during.play": "nothing", "rules.spend.do": "move(card, discard_pile)"}
    text = manual(variant(tmp_path, change=changes))
    assert "works differently" in line(text, "| Saloon *(changed)*")
    assert "with no description: rules.spend." in text


def test_a_variant_introduces_itself_with_its_own_numbers():
    text = manual("lionheart/flanking", "--set", "settings.rear_rerolls=3", "--lang", "ko")
    assert text.startswith("# 라이온하트 + 측면 공격") and "뒤쪽이면 3개" in text


def test_a_map_is_drawn_with_its_legend():
    text = manual("lionheart/terrain")
    assert r"| 4 |  | **\~** |  | **T** |" in text and "T = woods" in text


def test_a_gap_that_needs_a_game_does_not_stop_the_manual():
    text = manual("bang", "--set", "cards.beer.text=Gives {amount} to {active.life}.")
    assert "Gives 1 to …." in text.replace("**", "")


@pytest.mark.parametrize(
    "words",
    ["<script>x</script> &amp;", "*a* _b_ `c` ~~d~~ | e \\", "[a](b) ![c](d)", "# a", "- a", "1. a", "> a", "---"],
)
def test_an_authors_text_stays_text(tmp_path, words):
    file = variant(tmp_path, "leduc", change={"text": words, "cards.jack.name": words}, add={"rulings.odd": words})
    page = tmp_path / "manual.html"
    manual(file, "--out", page)
    rendered = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(manual(file))
    for shown in (rendered, page.read_text("utf-8")):
        assert html.unescape(re.sub("<[^>]*>", "", shown)).count(words) == 4


def test_out_writes_markdown_but_never_over_a_rulebook(tmp_path):
    manual("leduc", "--out", tmp_path / "rules.md")
    assert (tmp_path / "rules.md").read_text("utf-8") == manual("leduc")
    file = variant(tmp_path)
    assert run(file, "--out", file).exit_code == 2 and "extends" in file.read_text("utf-8")


def test_a_rule_without_a_name_is_headed_by_its_id():
    text = manual(TRADITIONAL / "draughts.yaml")
    assert "### Set up\n\nEach side puts" in text and "### Turn\n\nMove or jump." in text
    assert "neighbours" not in text


def test_an_entry_with_an_empty_name_goes_by_its_id_and_can_be_marked():
    text = manual(TRADITIONAL / "crazy_eights.yaml", "--set", "cards.card.text=Eights are wild.")
    assert "| card *(changed)* | **Eights are wild.** | 52 | A♣ 2♣ " in text
