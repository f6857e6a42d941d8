"""`--deal` puts one entry into every game."""

import csv
import io
import shlex
from collections import Counter

import pytest
import ruleplay
from ruleplay.study.batches import Simulator
from ruleplay.study.plans import plan_for
from study.studies import DRAFT, TOSS, data, run, study, variant

ACE_WINS = """
format: 1
name: Ace
players: 2
state: {lucky: player}
kinds: {card: {starts_in: deck}}
cards: {ace: {numbers: {idle: 1}}, blank: {copies: 5}}
zones:
  deck: {holds: card, pile: yes, seen_by: nobody}
  hand: {holds: card, per: player, seen_by: everyone}
rules:
  game: |
    shuffle(deck)
    move(take(deck, 3), p1.hand)
    move(take(deck, 1), p2.hand)
    lucky = p1 if any(card == ace for card in p1.hand) else p2
    if choose(p1, [1, 2], ready) > 0:
      move(p1.hand + p2.hand, deck)
    end(over)
questions: {ready: Ready?}
endings: {over: {winners: lucky}}
"""


def rows(*words, **sizes):
    return list(csv.DictReader(io.StringIO(study("simulate", *words, "--csv", **sizes).stdout)))


@pytest.mark.parametrize(("book", "hat", "players"), [(TOSS, "hat a", 4), (DRAFT, "fez", 3)])
def test_every_game_has_it_and_no_seat_is_favoured(book, hat, players):
    games = rows(book, "--deal", hat, "--bot", "random", games=200 * players)
    seats = Counter(column for game in games for column, name in game.items() if name == hat)
    assert seats.total() == len(games) and len(seats) == players
    assert all(160 < times < 240 for times in seats.values())


def test_a_character_is_set_up_by_the_rules_and_the_seed_deals_it_again():
    book = ruleplay.load("bang")
    for row in rows("bang", "--deal", "Paul Regret", "--bot", "random", "--max-moves", 1, games=6):
        game = book.start(5, int(row["seed"]))
        (seat,) = game.evaluate("players where it.character == paul_regret")
        assert game.evaluate(f"{seat}.max_life") == 3 + game.evaluate(f"{seat}.role == sheriff")


def test_the_replay_command_shows_the_same_game():
    games = rows(DRAFT, "--deal", "ace", "--bot", "random", "--max-moves", 4, games=5)
    assert ["Ace" in run(*shlex.split(game["replay"])[1:]).stdout for game in games] == [True] * 5


@pytest.mark.parametrize("card", ["ace", "blank_3"])
def test_a_card_that_is_dealt_after_some_choices_is_in_the_same_games_move_by_move(card):
    book = ruleplay.load(DRAFT)
    simulator = Simulator(plan_for(book.document, ("random",) * 3, 1, dealt=card), book)
    _, records = simulator.play_many(range(1, 21), True, 0)
    assert any(record.redeals for record in records)
    for record in records:
        again, game, _ = simulator.play(record.number)
        assert again == record and [card] in game.evaluate("[p.hand for p in players]")


def test_a_rulebook_without_it_is_dealt_as_usual(tmp_path):
    found = data("compare", TOSS, variant(tmp_path, add={"hats.new": {"size": 1}}), "--deal", "new", games=40)
    assert found["b"]["figures"]["zones.hat"]["new"]["games"] == 40
    assert found["a"]["figures"] == data("simulate", TOSS, games=40)["figures"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("crwon", "did you mean `crown`"),
        ("rain", "no zone that is `per: player`"),
        ("gold", "do not start by giving every player"),
        ("joker", "in 0 of 500 deals"),
        ("fez --deal cap", "only once"),
    ],
)
def test_what_cannot_be_dealt_is_refused(words, message):
    done = study("simulate", DRAFT, "--bot", "random", "--deal", *words.split())
    assert done.exit_code == 2 and message in done.stderr and not done.stdout


def test_whoever_is_dealt_the_winning_card_wins_even_if_it_has_left_the_hand(tmp_path):
    book = tmp_path / "ace.yaml"
    book.write_text(ACE_WINS, "utf-8")
    for bot in ("random", "search"):  # in the kernel, and from Python
        dealt = data("simulate", book, "--deal", "ace", "--bot", bot, games=40)["figures"]["dealt"]
        assert (dealt["holders"]["count"], dealt["holders"]["of"], dealt["everyone"]["of"]) == (40, 40, 4 * 40)
    report = study("simulate", book, "--deal", "ace", games=40).stdout
    assert "Clearly above the average: Whoever was dealt ace." in report


def test_a_card_that_does_nothing_is_average_though_the_largest_hand_wins(tmp_path):
    book = tmp_path / "ace.yaml"
    book.write_text(ACE_WINS, "utf-8")
    words = ("sweep", book, "cards.ace.numbers.idle", 1, 2, "--set", "endings.over.winners=p1")
    found = data(*words, "--deal", "ace", "--aim", "ace=average", games=400)
    assert found["results"][0]["figures"]["dealt"]["everyone"]["value"] == 3 / 4
    assert (found["aim"]["figure"], found["aim"]["target"], found["aim"]["meets"]) == ("dealt.holders", "average", True)
    assert "add --deal ace --aim ace=average" in study(*words, games=2).stdout
    assert "add `--deal ace`" in study(*words, "--aim", "ace=40%").stderr


def test_a_new_card_is_set_against_the_average_player(tmp_path):
    old, new = tmp_path / "old.yaml", tmp_path / "new.yaml"
    new.write_text(ACE_WINS, "utf-8")
    old.write_text(ACE_WINS.replace("ace", "king"), "utf-8")
    (outlier,) = data("compare", old, new, "--deal", "ace", games=40)["outliers"]
    assert (outlier["id"], outlier["value"]) == ("holders", 1) and 0.5 < outlier["average"] < 0.75
