"""What players and bots can find out, in small rulebooks written as a newcomer would."""

import random
from collections import Counter
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest
import ruleplay
from ruleplay.bots import make_bot
from ruleplay.playtest.random_play import by_action
from ruleplay.runtime.secrets.worlds import resample
from ruleplay.table.undo import objection

HERE = Path(__file__).with_name("secrets")


@cache
def load(name, *sets):
    return ruleplay.load(HERE / f"{name}.yaml", sets=sets)


def script(*lines):
    return "rules.game=" + '"' + "\\n".join(lines) + '"'


def wins(book, seat, games):
    won = 0
    for seed in range(games):
        game = book.start(seed=seed)
        game.choose(make_bot("search:60", seed).choose(game))
        won += seat in game.outcome.winners
    return won


def at_random(game, moves, seed=0):
    chance = random.Random(seed)
    for _ in range(moves):
        if game.decision:
            game.choose(by_action(game.decision, chance.getrandbits(30)))
    return game


def deals(game, seat, expression, count=60):
    return Counter(str(game.resample(seat, seed).evaluate(expression)) for seed in range(count))


def test_a_card_that_was_turned_over_by_its_number_is_remembered():
    game = load("pairs").start(seed=3)
    game.choose("5")
    shown = game.evaluate("table[5].entry")
    assert [at for at, card in enumerate(game.view("p2")["zones"]["table"], 1) if card] == [5]
    assert deals(game, "p2", "table[5].entry", 10) == {str(shown): 10}


@pytest.mark.parametrize("seed", range(3))
def test_a_world_is_found_after_many_cards_were_asked_for(seed):
    game = at_random(load("go_fish").start(seed=seed), 40, seed)
    seat = game.decision.seat
    world = resample(game, game.seat_number(seat), 0, most_work=10_000)[0]
    assert world.view(seat) == game.view(seat) and world.evaluate("deck") != game.evaluate("deck")


def test_a_bot_names_a_hidden_card_one_time_in_six():
    assert 3 <= wins(load("guess"), "p1", 60) <= 18


def test_a_bot_is_right_about_half_of_the_bluffs():
    assert 18 <= wins(load("bluff"), "p2", 60) <= 42


def test_a_bot_does_not_know_a_number_that_was_picked():
    rules = script("let n = pick(range(1, 6))", "if n == choose(p1, range(1, 6)):", "  end(guessed, p1)", "end(missed)")
    assert 3 <= wins(load("guess", rules), "p1", 60) <= 18


@pytest.mark.parametrize("seed", range(6))
def test_a_wrong_guess_stands(seed):
    before = load("undo").start(seed=seed)
    guess = next(str(each) for each in before.decision.options if str(each) != str(before.evaluate("top(deck).rank")))
    after = before.copy()
    after.choose(guess)
    move = SimpleNamespace(seat="p1", option=guess, chance=())
    assert (
        objection(SimpleNamespace(book=load("undo"), states=[before], game=after, moves=[move]), 0)
        == "table.undo.secret"
    )
    assert guess not in deals(after, "p1", "top(deck).rank") and len(deals(after, "p1", "top(deck).rank")) == 5


def test_what_the_seer_was_told_stays_true():
    game = load("seer").start(seed=5)
    for seat in (2, 5, 1, 1, 1):
        game.choose(next(each for each in game.decision.options if str(each).startswith(f"vote_{seat}")))
    assert "Is p2 a wolf? yes" in game.view("p1")["log"]
    assert deals(game, "p1", "p2.role.entry") == {"wolf": 60}
    assert len(deals(game, "p3", "p2.role.entry")) > 1


def test_a_text_shows_nothing_of_a_hidden_thing():
    view = load("says").start(seed=1).view("p1")
    assert view["log"][0] == "p2 draws a card / ? / ? of ?."
    assert view["decision"]["prompt"] == "About a card / ? / ??"


def test_a_text_shows_a_thing_to_the_seat_that_has_just_seen_it():
    rules = script("shuffle(deck)", "reveal(top(deck), p1)", "give(p2, top(deck))", "choose(p1, [1, 2])", "end(over)")
    game = load("says", rules).start(seed=1)
    rank = game.evaluate("first(p2.hand).rank")
    assert f"/ {rank} of" in game.view("p1")["log"][1] and "/ ? of" in game.view("p2")["log"][1]


def test_a_hint_and_a_refusal_show_nothing_of_a_hidden_thing(tmp_path):
    (tmp_path / "v.yaml").write_text(
        "extends: bang\nadd:\n  display.status.next: {show: 'Next: {top(deck).rank}'}\n"
        "  cards.beer.requires.never: {that: turns < 0, otherwise: 'a {top(deck).rank} is next'}\n"
    )
    book = ruleplay.load(tmp_path / "v.yaml")
    game = next(g for seed in range(99) if (g := book.start(seed=seed)).evaluate("beer in active.hand and turns == 1"))
    hint = book.model.display.status[-1].show
    assert ruleplay.runtime.Wording(book.model).text_now(game, hint, (), 1) == "Next: ?"
    with pytest.raises(ruleplay.IllegalChoice, match=r"a \? is next"):
        game.choose("beer")


def test_the_log_is_the_same_whichever_card_was_moved():
    games = [load("merged_line").start(seed=seed) for seed in range(12)]
    for game in games:
        game.choose("king")
    assert len({game.evaluate("king in p2.aside") for game in games}) == 2
    assert len({str(game.view("p1")) for game in games}) == 1


def test_equal_copies_cannot_be_told_apart():
    games = (load("which_copy").start(seed=seed) for seed in range(200))
    games = [game for game in games if game.evaluate("all(card == guard for card in p2.hand)")]
    for game, option in zip(games, (0, 1), strict=False):
        game.choose(game.decision.options[option])
        assert game.view("p1")["players"]["p2"]["hand"] == [None]
        assert set(deals(game, "p1", "first(p2.hand).entry")) == {"guard", "king"}
    assert len(games) >= 2


def test_a_known_card_is_followed_where_it_can_be_in_only_one_place():
    game = load("swap").start(seed=1)
    assert game.view("p3")["players"]["p1"]["hand"] == game.evaluate("p1.hand")
    assert game.view("p3")["players"]["p2"]["hand"] == [None]


def test_a_card_that_was_in_one_of_two_hands_is_never_dealt_into_the_deck():
    lines = ["move(pick(deck), p2.hand)", "reveal(p2.hand, p3)", "move(pick(deck), p2.hand)"]
    game = load("swap", script(*lines, "move(pick(p2.hand), p1.hand)", "choose(p3, players)", "end(over)")).start(
        seed=1
    )
    card = f"c_{game.view('p3')['log'][1].split()[-1].rstrip('.')}"
    assert set(deals(game, "p3", f"{card}.owner")) == {"p1", "p2"}


def test_the_rest_of_a_goofspiel_hand_is_known():
    game = ruleplay.load("goofspiel").start(seed=1)
    game.choose("spade_2")
    assert game.view("p2")["players"]["p1"]["hand"] == [None] * 3
    game.choose("club_1")
    assert game.view("p2")["players"]["p1"]["hand"] == ["spade_1", "spade_3", "spade_4"]


def test_a_house_card_does_not_let_a_bot_read_roles(tmp_path):
    (tmp_path / "v.yaml").write_text(
        "extends: bang\nadd:\n  hooks.hunch:\n    after:\n      set_up: |\n"
        "        let suspect = first(players where it.role == renegade)\n"
        "        if choose(active, others(active)) == suspect:\n"
        "          end(law, active)\n"
        "        end(outlaws, suspect)\n"
    )
    book, right = ruleplay.load(tmp_path / "v.yaml"), 0
    for seed in range(24):
        game = book.start(5, seed)
        game.choose(make_bot("search:24", seed).choose(game))
        right += game.outcome.ending == "law"
    assert right <= 12


def test_a_player_who_could_not_follow_suit_is_dealt_none_of_it():
    checked = 0
    for seed in range(6):
        game, chance = at_random(load("tricks").start(seed=seed), 8), random.Random(seed)
        while game.decision:
            seat, led = game.decision.seat, game.evaluate("led")
            game.choose(chance.choice(game.decision.options))
            if led and game.evaluate(f"trick and top(trick).suit != led and count({seat}.hand) > 1"):
                assert deals(game, game.decision.seat, f"count({seat}.hand where it.suit == {led})", 5) == {"0": 5}
                checked += 1
    assert checked > 10


def test_every_clue_holds_for_an_imagined_code():
    game = at_random(load("mastermind").start(seed=3), 12)
    guesses = [[colour for _, colour in game.moves[start : start + 4]] for start in (0, 4, 8)]

    def clues(world):
        code = world.evaluate("[peg.colour for peg in code]")
        return [(sum(map(str.__eq__, code, each)), (Counter(code) & Counter(each)).total()) for each in guesses]

    worlds = [game.resample("p1", seed) for seed in range(8)]
    assert all(clues(world) == clues(game) for world in worlds)
    assert len({str(world.evaluate("[peg.colour for peg in code]")) for world in worlds}) > 1


@pytest.mark.parametrize(("name", "moves"), [("fleet", 28), ("old_maid", 6), ("night", 4), ("tough_renegade", 60)])
def test_a_long_history_is_played_again(name, moves):
    game, total = at_random(load(name).start(seed=4), moves), 0
    for seat in game.seats[:2]:
        world, work = resample(game, game.seat_number(seat), 1)
        assert world.view(seat) == game.view(seat)
        assert at_random(world, 2_000).outcome
        total += work
    assert total


def test_the_extra_life_stays_with_the_renegade():
    game = at_random(load("tough_renegade").start(5, 1), 30)
    seats = "[p for p in players if p.role == renegade]"
    assert deals(game, game.evaluate("first_player"), seats, 8) == {str(game.evaluate(seats)): 8}


def test_a_world_that_was_dealt_anew_keeps_its_secrets_from_the_other_seat():
    world = load("bluff").start(seed=1).resample("p1", 1)
    outcomes = Counter()
    for seed in range(20):
        other = world.resample("p2", seed)
        card = other.evaluate("first(p1.hand).entry")
        other.choose("call")
        outcomes[card, other.outcome.winners] += 1
    assert set(outcomes) == {("joker", ("p2",)), ("king", ("p1",))}


def test_a_search_that_finds_no_world_says_so_and_a_bot_still_moves(monkeypatch):
    game = at_random(load("mastermind").start(seed=3), 24)
    with pytest.raises(ruleplay.NoWorldFound, match="in 10 imagined moves"):
        resample(game, 1, 1, 10)
    monkeypatch.setattr("ruleplay.runtime.world_supply.REPLAYED_IN_A_SEARCH", 10)
    assert make_bot("search", 1).choose(game) in game.decision.options


def test_a_rulebook_keeps_its_own_rule_called_disclose(tmp_path):
    text = (HERE / "undo.yaml").read_text().replace("wrong", "disclose")
    (tmp_path / "book.yaml").write_text(text)
    game = ruleplay.load(tmp_path / "book.yaml").start(seed=3)
    game.choose(str(game.evaluate("top(deck).rank") % 6 + 1))
    assert game.view("p1")["log"][-1] == "Wrong."


@pytest.mark.parametrize("place", [1, 2, 3])
def test_a_card_that_is_pointed_out_in_an_unseen_hand_shows_in_its_place(tmp_path, place):
    (tmp_path / "book.yaml").write_text("""
format: 1
name: Hint
players: 2
kinds: {card: {starts_in: deck}}
cards: {a: {}, b: {}, c: {}, d: {}}
zones:
  deck: {holds: card, pile: yes, seen_by: nobody}
  hand: {holds: card, per: player, seen_by: players where it != owner}
endings: {over: {}}
rules:
  game: |
    shuffle(deck)
    move(take(deck, 3), p1.hand)
    reveal(p1.hand[choose(p2, [1, 2, 3])])
    choose(p1, [yes])
    end(over)
""")
    game = ruleplay.load(tmp_path / "book.yaml").start(seed=1)
    game.choose(str(place))
    shown = [card if at == place else None for at, card in enumerate(game.evaluate("p1.hand"), 1)]
    assert game.view("p1")["players"]["p1"]["hand"] == shown
    assert game.resample("p1", 0).view("p1") == game.view("p1")
