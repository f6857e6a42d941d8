"""The Python API, as a program sees it."""

import hashlib
import json

import pytest
import ruleplay
from ruleplay.runtime import SeededChance

BANG = ruleplay.load("bang")


def play_on(game, seed, until=lambda game: False):
    chance = SeededChance(seed)
    while game.decision and not until(game):
        game.choose(chance.pick(game.decision.options))
    return game


def first_game_where(condition, book=BANG):
    return next(game for seed in range(200) if (game := play_on(book.start(seed=seed), seed, condition)).decision)


def test_a_game_runs_to_an_outcome():
    game = play_on(BANG.start(players=6, seed=1), 1)
    assert game.seats == ("p1", "p2", "p3", "p4", "p5", "p6")
    assert game.outcome.ending in ("law", "outlaws", "renegade")
    assert game.outcome.scores == {seat: 1 if seat in game.outcome.winners else -1 for seat in game.seats}
    with pytest.raises(ruleplay.IllegalChoice, match="the game is over"):
        game.choose("pass")


def test_chance_is_the_same_on_every_platform():
    """Saves and shared seeds rest on these values."""
    chance = SeededChance(1)
    drawn = [chance.shuffled(range(80)), chance.roll(range(6), 300), chance.pick(range(1000))]
    assert hashlib.sha256(json.dumps(drawn).encode()).hexdigest()[:16] == "4b3e58d753553714"


@pytest.mark.parametrize(("name", "digest"), [("bang", "dae0735cac7e5c9d"), ("lionheart", "b443a4178b43ef87")])
def test_a_seed_gives_the_same_game_everywhere(name, digest):
    game = play_on(ruleplay.load(name).start(seed=7), 7)
    assert hashlib.sha256(json.dumps(game.moves).encode()).hexdigest()[:16] == digest


def test_a_copy_in_the_middle_of_a_duel_is_independent():
    game = first_game_where(
        lambda game: game.moves and game.moves[-1][1].startswith("duel") and len(game.decision.options) > 1
    )
    before, twin = game.view("all"), game.copy()
    play_on(twin, 5)
    assert game.view("all") == before
    assert play_on(game, 5).view("all") == twin.view("all")


def test_an_illegal_choice_names_the_requirement_and_changes_nothing():
    def out_of_reach(game):
        return game.decision.prompt.id == "play" and game.evaluate(
            "bang in active.hand and may_bang(active) and reach(active) == 1"
            " and any(distance(active, p) == 2 for p in others(active))"
        )

    game = first_game_where(out_of_reach)
    target = game.evaluate("first(others(active) where distance(active, it) == 2)")
    before = game.view("all")
    with pytest.raises(ruleplay.IllegalChoice, match="distance 2, your reach is 1") as refusal:
        game.choose(f"bang {target}")
    assert refusal.value.requirement == "in_reach"
    for nonsense in ("", "fly p9", None, 3):
        with pytest.raises(ruleplay.IllegalChoice):
            game.choose(nonsense)
    assert game.view("all") == before


def test_a_card_may_be_called_as(tmp_path):
    (file := tmp_path / "aces.yaml").write_text(
        "format: 1\nname: Aces\nplayers: 2\nkinds: {card: {}}\ncards: {as: {}, ks: {}}\nendings: {over: {}}\n"
        "windows: {turn: {actions: {call: {choose: {named: cards}, do: end(over)}}}}\n"
        "rules: {game: 'while yes: offer(turn, p1)'}\n",
        encoding="utf-8",
    )
    game = ruleplay.load(file).start()
    assert [game.option(text).text for text in ("CALL AS", "CALL KS")] == ["call as", "call ks"]
    with pytest.raises(ruleplay.IllegalChoice):
        game.choose("call")


def test_an_option_of_another_copy_of_the_rulebook_is_taken_by_its_text():
    one, other = BANG.start(seed=3), ruleplay.load("bang").start(seed=3)
    other.choose(one.decision.options[0])
    assert other.moves == [(one.decision.seat, str(one.decision.options[0]))]


def test_expressions_give_plain_data():
    game = BANG.start(players=5, seed=1)
    assert game.evaluate("sum(p.life for p in players)") == sum(
        seat["life"] for seat in game.view("p1")["players"].values()
    )
    assert game.evaluate("first_player.role.entry") == "sheriff"
    assert game.evaluate("setup.roles[4]") == {"sheriff": 1, "renegade": 1, "outlaw": 2}
    assert game.evaluate("top(deck)", seat="p1") is None
    with pytest.raises(ruleplay.RulebookError, match="did you mean `life`"):
        game.evaluate("p1.lfie")


def test_a_wrong_player_count_or_seat_is_refused():
    with pytest.raises(ValueError, match="4, 5, 6, 7 players, not 3"):
        BANG.start(players=3)
    with pytest.raises(ValueError, match="no seat 'p6'"):
        BANG.start(players=5).view("p6")
