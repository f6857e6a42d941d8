"""Small rulebooks of unusual shapes, in which the right play is plain."""

from collections import Counter
from pathlib import Path

import pytest
import ruleplay
from bots.small_games import after, choices, written
from ruleplay.bots import make_bot
from ruleplay.language.effects import is_cooperative
from ruleplay.runtime.lookahead import hints

BOTH = pytest.mark.parametrize("bot", ["advised", "search:200"])
LOOP_IN_THE_GAME = """
kinds:
  player: {has: {points: 0}}
  card: {starts_in: deck, used_from: hand}
zones:
  deck: {holds: card, pile: yes, seen_by: nobody}
  hand: {holds: card, per: player, seen_by: owner}
  used: {holds: card, seen_by: everyone}
cards:
  coin:
    copies: 10
    cost: move(this, used)
    during: {play: player.points += 1}
  gem:
    copies: 10
    cost: move(this, used)
    during: {play: player.points += 3}
windows:
  play: {ask: "Play?"}
rules:
  game: |
    shuffle(deck)
    repeat 5:
      for player in players:
        move(top(deck), player.hand)
        move(top(deck), player.hand)
        while offer(play, player):
          nothing
    end(over, players where it.points == max(p.points for p in players))
endings: {over: {name: Over}}
advice:
  standing: 50 + 2 * player.points - sum(p.points for p in players)
"""
GUESS = """
kinds:
  player: {has: {points: 0}}
  card: {starts_in: deck, has: {rank: 0}}
zones:
  deck: {holds: card, pile: yes, seen_by: nobody}
  table: {holds: card, active: yes, seen_by: everyone}
cards:
  mimic: {}
  ace: {rank: 1, modify: {copied: 1}}
  king: {rank: 9, modify: {copied: 9}}
values: {copied: 0}
windows:
  play:
    takes: {given: number}
    actions:
      high: {requires: {once: player.points == 0}, do: player.points += 5 if SECRET > 5 else -1}
      low: {requires: {once: player.points == 0}, do: player.points += 5 if SECRET < 5 else -1}
rules:
  game: |
    move(mimic, table)
    shuffle(deck)
    act_as(mimic, top(deck))
    turn(p1, top(deck).rank)
    end(over, p1 if p1.points > 0 else p2)
  turn:
    takes: {player: player, rank: number}
    do: |
      while offer(play, player, GIVEN):
        nothing
endings: {over: {name: Over}}
advice: {standing: 50 + player.points}
"""
CLIMB = """
state: {height: 0}
windows:
  play:
    may_pass: no
    actions:
      climb: height += 1
      jump: end(all_dead)
rules:
  game: |
    while height < 20:
      for player in players:
        offer(play, player)
    end(summit, players)
endings: {summit: {name: All win}, all_dead: {name: All lose}}
advice:
  standing: 5 * height
"""
DIG = """
kinds:
  player: {has: {gold: 0}}
windows:
  play:
    may_pass: no
    actions:
      dig: player.gold += 1
      retire: end(over)
rules:
  game: |
    repeat 10:
      offer(play, p1)
    end(over)
endings: {over: {name: Over, score: player.gold}}
advice:
  standing: player.gold
"""
FRAGILE_STANDING = """
kinds:
  player: {has: {points: 0, shield: 0, life: 3}}
windows:
  play:
    may_pass: no
    actions:
      guard: player.shield += 1
      wall: player.shield += 2
      cash:
        requires: {has: player.shield > 0}
        do: player.points += player.shield
rules:
  game: |
    repeat 3:
      for player in players:
        offer(play, player)
    p1.life -= 1
    end(over)
endings: {over: {name: Over, score: player.points}}
advice:
  rate: {play: {cash: 5}}
  standing: "[20, 40, 60][player.life]"
"""
FIDGET = """
kinds:
  player: {has: {points: 0, pose: 0}}
windows:
  play:
    actions:
      arrange: {choose: {n: "range(1, 30)"}, do: player.pose = n}
rules:
  game: |
    repeat 2:
      for player in players:
        while offer(play, player):
          nothing
        player.points += sum(roll([1,2,3,4,5,6], 1))
    end(over)
endings: {over: {name: Over, score: player.points}}
"""


def moves(book, bot, games=2):
    return Counter(words[0].partition("_")[0] for _, words in choices(book, games, bot, most_moves=300))


def test_a_loop_inside_the_games_own_loops_is_not_taken_for_the_last(tmp_path):
    assert "pass" not in moves(written(tmp_path, LOOP_IN_THE_GAME), "advised")


@pytest.mark.parametrize(("secret", "given"), [("given", "rank"), ("copied", "0")])
def test_a_trial_reads_no_secret_from_a_parameter_or_a_copied_ability(tmp_path, secret, given):
    book = written(tmp_path, GUESS.replace("SECRET", secret).replace("GIVEN", given))
    games = {game.evaluate("top(deck)"): game for game in (book.start(seed=seed) for seed in range(10))}
    ace, king = ([str(make_bot("advised", seed).choose(games[top])) for seed in range(10)] for top in ("ace", "king"))
    assert ace == king


@BOTH
def test_in_a_cooperative_game_an_ending_without_winners_is_a_defeat(tmp_path, bot):
    assert moves(written(tmp_path, CLIMB), bot).keys() == {"climb"}


@BOTH
def test_a_game_for_one_is_played_for_its_score(tmp_path, bot):
    assert moves(written(tmp_path, DIG, players=1), bot).keys() == {"dig"}


def test_standing_may_fail_for_numbers_that_no_game_has(tmp_path):
    assert moves(written(tmp_path, FRAGILE_STANDING), "advised").total() == 12


@pytest.mark.parametrize(
    ("bot", "advice"),
    [("advised", ""), ("search:200", ""), ("advised", "advice: {standing: 50 + player.points + 0 * player.pose}")],
)
def test_a_free_action_that_changes_nothing_is_left_alone(tmp_path, bot, advice):
    assert moves(written(tmp_path, FIDGET + advice), bot).keys() == {"pass"}


def test_a_copied_ability_that_everyone_sees_keeps_a_study_in_the_kernel():
    book = ruleplay.load("bang/dodge_city", [Path(__file__).parents[2] / "benchmarks/new_cards.yaml"])
    assert [window.id for window in hints(book.start()).loops] == ["play"]


def test_an_answer_that_only_costs_is_never_taken_on_a_tie(tmp_path):
    text = """
kinds: {player: {has: {gold: 5}}}
windows:
  play:
    may_pass: no
    actions:
      fine: choose(player, players).gold -= 1
rules:
  game: |
    for player in players:
      offer(play, player)
    end(over)
endings: {over: {score: 0}}
"""
    book = written(tmp_path, text)
    for seed in range(10):
        game = after(book, "fine", seed=seed)
        assert str(make_bot("advised", seed).choose(game)) == "p2"


@pytest.mark.parametrize(("other", "expected"), [("{}", True), ("{score: height}", False), ("{winners: p1}", False)])
def test_a_game_is_cooperative_only_if_nobody_can_win_alone(tmp_path, other, expected):
    assert is_cooperative(written(tmp_path, CLIMB.replace("{name: All lose}", other)).model) == expected
