"""Menus of copies and numbers, attributes on the table, and particles."""

import json
import re
import unicodedata
from pathlib import Path

import pytest
import ruleplay
from rich.console import Console
from ruleplay.runtime.wording import fill
from ruleplay.saves.recording import Recording
from ruleplay.saves.save import Rules
from ruleplay.saves.save_files import SaveFile
from ruleplay.source import shipped
from ruleplay.table.labels import shown_attributes
from ruleplay.table.presenter import Presenter
from ruleplay.terminal.painter import Painter
from ruleplay.terminal.scene_picture import ScenePicture

MARKET = Path(__file__).parents[1] / "terminal" / "market.yaml"


def play(run, variant, *typed, book=MARKET):
    (mine := Path("mine.yaml").absolute()).write_text(f"extends: {book}\n{variant}\n", "utf-8")
    return run("play", mine, "--seed", 1, "--bot", "random", "--save", "game.json", typed=typed)


def asking(*lines):
    return "change:\n  rules.ask: |\n" + "".join(f"    {line}\n" for line in lines)


def last_menu(shown):
    return re.findall(r"^ +(\w+\. .*?) *$", shown.rpartition("Player 1: ")[2], re.MULTILINE)


def moves():
    return [move["option"] for move in json.loads(Path("game.json").read_bytes())["moves"]]


def test_equal_copies_are_one_row_with_their_count(run):
    assert last_menu(play(run, asking("move(choose(p1, supply), box)"))) == ["1. Copper ×25", "2. Silver ×5"]


@pytest.mark.parametrize(("typed", "move"), [("2", "silver_1"), ("copper", "copper_1"), ("Copper_17", "copper_17")])
def test_any_copy_can_be_named(run, typed, move):
    play(run, asking("move(choose(p1, supply), box)"), typed)
    assert moves() == [move]


@pytest.mark.parametrize(
    ("typed", "rows"),
    [
        ([], ["1. Smith ×2", "0. Pass"]),
        (["1"], ["1. Copper ×25", "2. Silver ×5", "b. Back"]),
        (["1", "2"], ["1. Copper ×25", "2. Silver (the same one)", "3. Silver ×4", "b. Back"]),
    ],
)
def test_equal_copies_are_one_row_at_every_step(run, typed, rows):
    assert last_menu(play(run, asking("offer(turn, p1)"), *typed)) == rows


@pytest.mark.parametrize("typed", [["smith_2 silver_4 silver_2"], ["smith_2", "silver_4", "copper_9"]])
def test_the_copies_that_are_named_are_the_ones_used(run, typed):
    play(run, asking("offer(turn, p1)"), *typed)
    assert moves() == [" ".join(typed)]


def test_copies_that_differ_say_how(run):
    script = asking(
        "let coin = last(supply)",
        "coin.rust = 2",
        "move(first(supply), p2.hand)",
        "move(choose(p1, supply + p2.hand), box)",
    )
    shown = play(run, script, "silver (rust: 2)")
    assert last_menu(shown) == [
        "1. Copper (the supply) ×24",
        "2. Silver (rust: 0) ×4",
        "3. Silver (rust: 2)",
        "4. Copper (Bot 2's hand)",
    ]
    assert "supply: Copper ×24, Silver ×4, Silver (rust: 2)" in shown
    assert moves() == ["silver_5"]


@pytest.mark.parametrize(
    ("numbers", "listed", "typed", "move"),
    [
        ("[-1, 0, 1]", "-1, 0, 1", "-1", "-1"),
        ("[5, 2, 3]", "2, 3, 5", "3", "3"),
        ("range(3, 30) + [50]", "3 to 30, 50", "+012", "12"),
    ],
)
def test_a_number_is_chosen_by_typing_it(run, numbers, listed, typed, move):
    slips = ["31", "1.5", "1,2", "1 2", "-3"]
    shown = play(run, asking(f"got = choose(p1, {numbers})"), *slips, typed)
    assert f"  Type a number: {listed}\n> " in shown
    assert shown.count("is not one of the choices") == len(slips)
    assert moves() == [move]


@pytest.mark.parametrize(("typed", "move"), [("5", "silver_1"), ("1", "smith_1"), ("x", "none")])
def test_a_card_that_is_called_by_a_number_is_chosen_by_that_number(run, typed, move):
    names = "  cards.copper.name: '2'\n  cards.silver.name: '5'"
    shown = play(run, asking("move(choose(p1, cards + [none]), box)") + names, typed)
    assert "Type a number: 2 ×25, 5 ×5\n  1. Smith ×2\n  x. none\n" in shown
    assert moves() == [move]


def test_what_a_variant_adds_is_on_the_table_after_a_resume_too(run):
    shown = play(run, "add:\n  kinds.player.has.gold: 7\n  state.pot: 31", book="bang")
    for each in (shown, run("resume"), run("replay", "game.json")):
        assert re.search(r"Life Dist gold Role.*\n.Player 1 \(you\) \d/\d +7 ", each)
        assert "pot: 31" in each
        assert "shots" not in each


@pytest.mark.parametrize(
    "more",
    [
        "  display.hide: [gold]",
        "  display.players.purse: {name: Purse, show: '{player.gold}'}",
        "change:\n  display.players: {life: {show: '{player.life}'}}",
    ],
)
def test_an_attribute_that_is_hidden_or_has_a_hint_gets_no_column_of_its_own(run, more):
    assert "gold" not in play(run, f"add:\n  kinds.player.has.gold: 7\n{more}", book="bang")


def test_what_a_variant_adds_to_a_piece_is_shown_when_it_changes_and_in_its_help(run):
    variant = "add:\n  kinds.unit.has.morale: 3\n  hooks.fear:\n    after:\n      deploy: occupant(e2).morale = 1"
    table, _, helped = play(run, variant, "? king", book="lionheart").partition("> ? king")
    assert re.findall(r"\w+ \(morale: \d\)", table) == ["e2 (morale: 1)"]
    assert "morale: 3" in helped


@pytest.mark.parametrize("name", shipped())
def test_a_shipped_rulebook_names_or_hides_each_attribute_that_changes(name):
    book = ruleplay.load(name)
    shown = shown_attributes(book.model, Rules.of(book.document).added)
    assert [each.id for each in shown if each.is_set and each.id not in book.model.names] == []


@pytest.mark.parametrize(
    ("names", "particles"),
    [
        ("민수|봇2|B|b|팀 P|봇B|TeamB|HP|mp|VIP|USB|F|S|Zoe|Sheep|Camp|Peter|7♥|50%|「마차」", "가 로"),
        ("봇3|봇10|M|N|GM|Ann|Anne|Jane|Bob|BOB|Jack|Kit|BANG!|León|궁병(c1)|궁병 (HP)|ㄱ|③|(왕)", "이 으로"),
        ("칼|봇7|L|R|HR|XL|Bill|Kyle|ㄹ", "이 로"),
    ],
)
def test_a_particle_follows_how_a_name_is_read(names, particles):
    for name in (*names.split("|"), *unicodedata.normalize("NFD", names).split("|")):
        assert fill("{name}이/가 {name}으로/로", name=name) == " ".join(name + each for each in particles.split())


def test_a_particle_fits_through_closing_quotes(run):
    assert "`춤`은 고를 수 없습니다" in run("play", MARKET, "--lang", "ko", typed=["춤"])


SLOTS = """
format: 1
name: Slots
players: [1, 2]
dice: {d: [1, 2]}
kinds: {card: {starts_in: deck}}
cards: {ace: {copies: 3}, king: {}}
zones:
  deck: {holds: card, seen_by: everyone}
  hand: {holds: card, per: player, seen_by: "players where it != owner"}
questions: {again: {takes: {n: number}, ask: "Roll {n} again?"}}
endings: {over: {name: Over, score: 3}}
rules:
  game: |
    for card in [ace, ace, king, ace]:
      move(first(deck where it == card), last(players).hand)
    roll(d, 0)
    if choose(p1, [yes, no], again, 2):
      move(last(players).hand[2], deck)
    end(over)
"""


def test_a_hand_in_sight_that_goes_by_position_is_shown_as_it_lies(run):
    Path("slots.yaml").write_text(SLOTS)
    run("play", Path("slots.yaml").absolute(), "--players", 2, "--save", "game.json")
    seat = Presenter(Recording.reopen(SaveFile(Path("game.json")).read()), 1, "en")
    console = Console(width=80)
    with console.capture() as drawn:
        console.print(ScenePicture(Painter("en", seat.names), seat.scene(), seat.help).table(80))
    assert "hand: ace, ace, king, ace" in drawn.get().lower()


@pytest.mark.parametrize("players", [1, 2])
def test_a_bare_answer_no_dice_and_equal_scores_read_well(run, players):
    Path("slots.yaml").write_text(SLOTS)
    shown = run("play", Path("slots.yaml").absolute(), "--players", players, typed=["no"])
    assert "Player 1 answers “Roll … again?”: no" in shown and not re.search("Dice|Nobody wins", shown)
    assert ("the same score" in shown) == (players == 2)
