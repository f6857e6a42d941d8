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
