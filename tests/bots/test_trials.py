"""`advised` judges what has no advice by trying it."""

from collections import Counter
from functools import cache
from pathlib import Path

import pytest
import ruleplay
from bots.small_games import after, choices, written
from ruleplay.bots import make_bot
from ruleplay.study.batches import Simulator
from ruleplay.study.plans import plan_for

DUEL = Path(__file__).with_name("duel.yaml")
PIG = """
dice: {d6: [1, 2, 3, 4, 5, 6]}
state: {pot: 0}
kinds: {player: {has: {points: 0}}}
rules:
  game: |
    while yes:
      for player in players:
        turn(player)
  turn:
    takes: {player: player}
    do: |
      pot = 0
      while offer(again, player):
        let thrown = sum(roll(d6, 1))
        if thrown == 1:
          return
        pot += thrown
      player.points += pot
      if player.points >= 20:
        end(goal, player)
windows: {again: {actions: {throw: nothing}}}
endings: {goal: {name: Goal}}
"""
SHOP = """
dice: {d6: [1, 2, 3, 4, 5, 6]}
kinds: {player: {has: {life: 5, gold: 0}}}
rules:
  game: |
    while yes:
      for player in players:
        player.gold += 1
        VISIT
        let foe = last(clockwise(player))
        foe.life -= sum(roll(d6, 1)) / 3
        if foe.life <= 0:
          end(won, player)
windows:
  shop:
    actions:
      heal:
        requires: {has_gold: player.gold >= 2}
        do: |
          player.gold -= 2
          player.life = min(5, player.life + 1)
endings: {won: {name: Won}}
"""


@cache
def duel():
    return ruleplay.load(DUEL)


@pytest.fixture(scope="module")
def aims():
    """How often each card went to its own player, and how often to the other."""
    found = Counter()
    for game, words in choices(duel(), 12):
        if words[-1] in game.seats:
            found[words[0].split("_")[0] if words[1:] else "bomb", words[-1] == game.decision.seat] += 1
    return found


@pytest.mark.parametrize(("card", "helps"), [("salve", True), ("bomb", False), ("curse", False), ("charm", True)])
def test_a_card_goes_where_it_serves_its_player_whatever_otherwise_says(aims, card, helps):
    assert aims[card, helps] >= 9
    assert aims[card, not helps] == 0


def test_pig_is_finished_and_a_winning_pot_is_kept(tmp_path):
    made = [
        (game.evaluate(f"{game.decision.seat}.points + pot >= 20"), words)
        for game, words in choices(written(tmp_path, PIG), 8)
    ]
    assert [words for has_won, words in made if has_won] == [["pass"]] * 8


@pytest.mark.parametrize("visit", ["offer(shop, player)", "while offer(shop, player):\n          nothing"])
def test_healing_is_not_bought_at_full_life(tmp_path, visit):
    made = Counter(
        (game.evaluate(f"{game.decision.seat}.life") == 5, *words)
        for game, words in choices(written(tmp_path, SHOP.replace("VISIT", visit)), 40)
    )
    assert made[True, "pass"] >= 5 and made[True, "heal"] == 0 and made[False, "heal"] >= 40


def test_a_switch_that_does_nothing_is_not_thrown(tmp_path):
    book = written(
        tmp_path,
        """
state: {is_on: no}
rules:
  game: |
    while offer(go, p1):
      nothing
    end(over)
windows: {go: {actions: {switch: is_on = not is_on, wait: nothing}}}
endings: {over: {name: Over}}
advice: {rate: {go: {otherwise: 0}}, standing: 50}
""",
    )
    assert {words[0] for _, words in choices(book, 5, most_moves=200)} == {"pass"}


@pytest.mark.parametrize("watched", [(), ("rules.hurt", "cards.salve.during.play", "values.foe")])
def test_the_kernel_plays_the_same_games_and_counts_nothing_imagined(watched):
    def simulator(paths):
        return Simulator(plan_for(duel().document, ("advised",) * 2, 7, watched=frozenset(paths)), duel())

    counting, plain = simulator(watched), simulator(())
    in_kernel = counting.play_many(range(6), True, 0)[1]
    assert in_kernel == [counting.play(number)[0] for number in range(6)]
    assert [each.outcome for each in in_kernel] == [plain.play(number)[0].outcome for number in range(6)]


def test_a_trial_without_history_sees_neither_hidden_things_nor_what_rules_keep(tmp_path):
    book = written(
        tmp_path,
        """
kinds:
  player: {has: {points: 0}}
  card: {has: {rank: 0, mark: 0}, starts_in: deck}
cards: {one: {rank: 1}, two: {rank: 2}, three: {rank: 3}}
zones: {deck: {holds: card, pile: yes, seen_by: nobody}}
rules:
  game: |
    shuffle(deck)
    let secret = top(deck).rank
    guessing(p1)
    p1.points += 10 if p1.points == secret else 0
    end(over, p1 if p1.points > 5 else p2)
  guessing:
    takes: {player: player}
    do: |
      while player.points == 0 and offer(go, player):
        nothing
windows:
  go:
    may_pass: no
    actions:
      name:
        choose: {rank: "[1, 2, 3]"}
        do: player.points = rank + (20 if rank == top(deck).rank else 0)
endings: {over: {name: Over}}
advice: {standing: 50 + player.points / 20}
""",
    )
    games = [book.start(seed=seed) for seed in range(8)]
    assert {game.evaluate("top(deck).rank") for game in games} == {1, 2, 3}
    for seed in range(4):
        assert len({str(make_bot("advised", seed).choose(game)) for game in games}) == 1
    assert not any(game.audits for game in games), "the history was used after all"


@pytest.fixture(scope="module")
def five_in_a_row(tmp_path_factory):
    return written(
        tmp_path_factory.mktemp("five"),
        """
board: {files: 11, ranks: 11}
kinds: {mark: {on_board: yes, copies: 61}}
marks: {cross: {symbol: X}, nought: {symbol: O}}
rules:
  game: |
    while yes:
      turn(p1, cross)
      turn(p2, nought)
  turn:
    takes: {player: player, sign: mark entry}
    do: |
      move(spare(sign), choose(player, cells where not occupant(it)))
      if any(all(occupant(cell) == sign for cell in line) for line in lines(5)):
        end(five, player)
      if count(pieces) == count(cells):
        end(draw)
endings: {five: {name: Five}, draw: {name: Draw}}
""",
    )


@pytest.mark.parametrize("bot", ["advised", "search:1", "search:200"])
def test_a_win_in_one_move_is_taken_and_a_loss_in_one_prevented(five_in_a_row, bot):
    four = ("a1", "k11", "b1", "k9", "c1", "i11", "d1")
    for moves in (four, (*four, "f6")):
        assert {str(make_bot(bot, seed).choose(after(five_in_a_row, *moves))) for seed in range(3)} == {"e1"}


@pytest.mark.parametrize("scripts", [("end(over, p1)", "nothing"), ("nothing", "end(over, p2)")])
def test_search_wins_at_once_or_avoids_a_loss_against_the_advice(tmp_path, scripts):
    book = written(
        tmp_path,
        f"""
windows: {{go: {{may_pass: no, actions: {{rash: "{scripts[0]}", wise: "{scripts[1]}"}}}}}}
rules:
  game: |
    offer(go, p1)
    end(over, choose(p1, players))
endings: {{over: {{name: Over}}}}
advice: {{rate: {{go: {{rash: -1, wise: 5}}}}}}
""",
    )
    assert str(make_bot("search", 1).choose(book.start())) == "rash"


@pytest.mark.parametrize("bot", ["advised", "search:40"])
@pytest.mark.parametrize("ending", ["winners: p2", "score: 5 if player == p2 else 1"])
@pytest.mark.parametrize("meanwhile", ["nothing", "delays += 1", "choose(p2, [1, 2])"])
def test_a_bot_that_must_lose_does_not_stall_for_ever(tmp_path, bot, ending, meanwhile):
    text = f"""
state: {{delays: 0}}
rules:
  game: |
    while choose(p1, [yes, no]):
      {meanwhile}
    end(over)
endings:
  over:
    {ending}
"""
    assert len(list(choices(written(tmp_path, text), 2, bot, most_moves=400))) < 500
