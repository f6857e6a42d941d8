"""Each bot plays every rulebook, repeatably, and as well as it should."""

from functools import cache

import pytest
import ruleplay
from bots.small_games import written
from ruleplay.bots import DEFAULT_OPPONENT, make_bot
from ruleplay.compiler.kernel.thinking import PLAYED
from ruleplay.runtime.workspace import FREE
from ruleplay.source import shipped

load = cache(ruleplay.load)


def results(book, bot, others, games):
    """The bot's score in each game. Its seat moves on each time."""
    scores = []
    for seed in range(games):
        game = book.start(seed=seed)
        hero = game.seats[seed % len(game.seats)]
        bots = {seat: make_bot(bot if seat == hero else others, f"{seed} {seat}") for seat in game.seats}
        while game.decision:
            game.choose(bots[game.decision.seat].choose(game))
        scores.append(game.outcome.scores[hero])
    return scores


def test_an_advised_seat_wins_most_games_of_bang_among_random_ones():
    assert results(load("bang"), "advised", "random", 500).count(1) >= 0.75 * 500


def test_advised_beats_random_at_lionheart():
    assert results(load("lionheart"), "advised", "random", 30) == [1] * 30


def test_search_does_not_lose_tic_tac_toe():
    assert min(results(load("tic_tac_toe"), "search", "random", 6)) >= 0


def test_search_answers_an_opening_in_the_corner_in_the_centre():
    game = load("tic_tac_toe").start(seed=1)
    game.choose(next(option for option in game.decision.options if "a1" in str(option)))
    assert all("b2" in str(make_bot("search", seed).choose(game)) for seed in range(5))


@pytest.mark.parametrize("name", shipped())
def test_bots_choose_repeatably_and_leave_the_game_alone(name):
    game, untouched = (load(name).start(seed=3) for _ in range(2))
    for turn in range(12):
        if game.decision:
            bot = ("random", "advised", "search:1", "search:8")[turn % 4]
            option = make_bot(bot, turn).choose(game)
            assert make_bot(bot, turn).choose(game) == option
            game.choose(option)
            untouched.choose(str(option))
    assert game.view("all") == untouched.view("all")


def test_search_chooses_alike_however_much_was_played_before():
    def thoughts(book):
        game, bot = book.start(seed=5), make_bot("search", 5)
        return str(bot.choose(game)), FREE[-1].m[PLAYED]

    book = ruleplay.load("lionheart")
    assert thoughts(book) == thoughts(book)


def test_search_overrules_advice_that_loses(tmp_path):
    book = written(
        tmp_path,
        """
windows: {go: {may_pass: no, actions: {left: "end(over, p2)", right: "end(over, p1)"}}}
rules: {game: "offer(go, p1)"}
endings: {over: {name: Over}}
advice: {rate: {go: {left: 9, right: 5}}}
""",
    )
    assert [str(make_bot(name, 1).choose(book.start())) for name in ("advised", "search:20")] == ["left", "right"]


def test_search_does_not_expect_a_secret_choice_to_be_answered(tmp_path):
    """A bluff wins half the time and the safe move a third, unless the other seat is imagined to see the bluff."""
    book = written(
        tmp_path,
        """
dice: {die: [1, 2, 3]}
kinds: {coin: {has: {side: 0}}}
coins: {heads: {side: 1}, tails: {side: 2}, safe: {side: 0}}
zones:
  hand: {holds: coin, per: player, seen_by: owner}
  fist: {holds: coin, per: player, seen_by: owner, single: yes}
rules:
  game: |
    move(coins, p1.hand)
    move(choose(p1, p1.hand), p1.fist)
    let guess = choose(p2, [1, 2])
    if p1.fist == safe:
      end(over, p1 if first(roll(die, 1)) == 1 else p2)
    end(over, p2 if guess == p1.fist.side else p1)
endings: {over: {name: Over}}
""",
    )
    assert "safe" not in {str(make_bot("search:600", seed).choose(book.start())) for seed in range(5)}


@pytest.mark.parametrize("divisor", ["top(pile).size", "0"])
def test_search_survives_imagined_worlds_in_which_a_rule_fails(tmp_path, divisor):
    book = written(
        tmp_path,
        f"""
kinds: {{stone: {{has: {{size: 0}}, starts_in: pile}}}}
stones: {{empty: {{size: 0}}, full: {{size: 1}}}}
zones: {{pile: {{holds: stone, pile: yes, seen_by: nobody}}}}
rules:
  game: |
    shuffle(pile)
    let number = choose(p1, [1, 2, 3])
    end(over, p1 if number / ({divisor} * count(pile) / 2) == 2 else p2)
endings: {{over: {{name: Over}}}}
""",
    )
    chosen = str(make_bot("search:60", 1).choose(book.start(seed=1)))
    assert chosen in (["1", "2", "3"] if divisor == "0" else ["2"])


def test_the_default_opponent_thinks_less_where_rules_cost_more(tmp_path):
    book = written(
        tmp_path,
        """
state: {total: 0}
rules:
  game: |
    while yes:
      total = choose(p1, [1, 2])
      repeat 300:
        repeat 100:
          total = total / 7 + 1
endings: {over: {when: no}}
""",
    )
    playouts = []
    for game in (book.start(), load("tic_tac_toe").start()):
        assert make_bot(DEFAULT_OPPONENT, 1).choose(game) in game.decision.options
        playouts.append(FREE[-1].m[PLAYED])
    assert 0 < playouts[0] < playouts[1] / 10


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("clever", "there is no bot `clever`; the bots are `random`, `advised`, `search`"),
        ("advised:5", "only `search` takes a budget"),
        *((f"search:{budget}", "needs a number of playouts") for budget in ("", "0", "-5", "lots", "1.5", "9" * 5000)),
    ],
    ids=lambda text: text[:12],
)
def test_a_wrong_name_is_explained(name, message):
    with pytest.raises(ValueError, match=message):
        make_bot(name, 1)


@pytest.mark.parametrize("name", ["hex", "hex/swap", "yut", "lionheart/hexes"])
def test_advice_for_a_board_beats_random_play(name):
    assert results(load(name), "advised", "random", 20).count(1) >= 16
