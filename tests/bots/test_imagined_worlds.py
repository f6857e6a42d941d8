"""The worlds in which `search` thinks follow what others have done, and are found however long the history."""

from collections import Counter

import pytest
import ruleplay
from bots.small_games import after, written
from ruleplay.bots import make_bot
from ruleplay.runtime import SeededChance
from ruleplay.runtime.secrets import tells as reading
from ruleplay.runtime.secrets.audit import first_audit
from ruleplay.runtime.secrets.tells import tells
from ruleplay.runtime.secrets.worlds import imagine
from ruleplay.saves.recording import Recording
from ruleplay.saves.save import Rules, Save, Seat
from ruleplay.saves.save_files import SaveFile
from ruleplay.table.session import Session

GUESSING = """
kinds: {card: {has: {is_red: no}, starts_in: deck, used_from: hand}}
cards:
  red: {is_red: yes, copies: 6, during: {go: "move(this, shown)"}}
  black: {copies: 2}
zones:
  deck: {holds: card, pile: yes, seen_by: nobody}
  hand: {holds: card, per: player, seen_by: owner}
  shown: {holds: card, seen_by: everyone}
rules:
  game: |
    shuffle(deck)
    move(top(deck), p2.hand)
    offer(go, p2)
    let guess = choose(p1, [yes, no])
    end(over, p1 if guess == any(card.is_red for card in p2.hand) else p2)
endings: {over: {name: Over}}
"""


@pytest.mark.parametrize(
    ("rest", "guess"),
    [
        ("windows: {go: {ask: Go}}", "yes"),
        ("windows: {go: {ask: Go}}\nadvice: {rate: {go: {red: 5}}}", "no"),
        ('windows: {go: {may_pass: "not any(card.is_red for card in player.hand)"}}', "no"),
    ],
    ids=["nothing to go by", "would have played it", "would have had to play it"],
)
def test_a_player_who_passed_is_taken_to_lack_what_they_would_have_played(tmp_path, rest, guess):
    book = written(tmp_path, GUESSING + rest)
    games = (book.start(seed=seed) for seed in range(50))
    game = next(each for each in games if [str(option) for option in each.decision.options] == ["pass"])
    game.choose("pass")
    assert {str(make_bot("search:400", seed).choose(game)) for seed in range(4)} == {guess}


def test_behaviour_gives_roles_away():
    book, found = ruleplay.load("bang"), Counter()
    for seed in range(8):
        game, bot = book.start(5, seed), make_bot("advised", seed)
        while game.decision and game.evaluate("turns") < 11:
            game.choose(bot.choose(game))
        sheriff = game.seat_number(game.evaluate("first_player"))
        for zone, weights in tells(game, sheriff).items():
            if game.model.numbered_zones[zone][0].id == "role" and not game.sees[zone] >> sheriff & 1:
                likeliest = game.model.things[max(weights, key=weights.get)].entry.id
                found[(likeliest == "outlaw") == (game.model.things[game.zones[zone][0]].entry.id == "outlaw")] += 1
    assert found[True] >= 20 and found[False] <= found[True] / 5


def test_a_world_that_is_carried_along_depends_only_on_what_the_seat_saw(tmp_path):
    """The rule keeps a secret number from the start, so every world must be played from there."""
    book = written(
        tmp_path,
        """
kinds: {card: {has: {rank: 0}, starts_in: deck}}
cards: {one: {rank: 1}, two: {rank: 2}, three: {rank: 3}}
zones: {deck: {holds: card, pile: yes, seen_by: nobody}}
rules:
  game: |
    shuffle(deck)
    let secret = top(deck).rank
    repeat 40:
      for player in players:
        let said = choose(player, [1, 2])
    end(over, p1 if choose(p1, [1, 2, 3]) == secret else p2)
endings: {over: {name: Over}}
""",
    )
    games = [after(book, *["1"] * 80, seed=seed) for seed in range(6)]
    assert len({game.evaluate("top(deck).rank") for game in games}) == 3
    stepwise = book.start(seed=0)
    for _ in range(40):
        imagine(stepwise, 1, SeededChance(0), 0)
        stepwise.choose("1")
        stepwise.choose("1")

    def winning_guesses(game):
        world = imagine(game, 1, SeededChance(0), 0).game
        ends = [world.copy() for _ in range(3)]
        return tuple(end.choose(str(guess)) or end.outcome.winners for guess, end in enumerate(ends, 1))

    assert len({winning_guesses(game) for game in (*games, stepwise)}) == 1


def test_equal_copies_may_come_out_of_a_hand_in_any_order(tmp_path):
    """Once the search is lenient it sorts the hand as it was shown, which must not put equal copies side by side."""
    book = written(
        tmp_path,
        """
kinds: {card: {has: {rank: 0}, starts_in: deck}}
cards: {one: {rank: 1, copies: 4}, two: {rank: 2, copies: 4}}
zones:
  deck: {holds: card, pile: yes, seen_by: nobody}
  hand: {holds: card, per: player, seen_by: owner}
  shown: {holds: card, pile: yes, seen_by: everyone}
rules:
  game: |
    shuffle(deck)
    let secret = top(deck).rank
    repeat 2:
      repeat 6 if not shown else 0:
        move(top(deck), p2.hand)
      let said = choose(p1, [1, 2])
      move(p2.hand, shown)
    end(over, p1 if secret == 1 else p2)
endings: {over: {name: Over}}
""",
    )
    for seed in range(5):
        game = after(book, "1", seed=seed)
        world = imagine(game, 1, SeededChance(0), 0).game
        assert world.evaluate("shown") == game.evaluate("shown")


def test_at_a_table_a_bot_reads_each_move_of_the_history_once(tmp_path, monkeypatch):
    book = ruleplay.load("leduc")
    recording = Recording(book, Save(Rules.of(book.document), 3, (Seat(bot="search:4"),) * 2))
    session = Session(recording, SaveFile(tmp_path / "game.json"), "en")
    fresh = []
    monkeypatch.setattr(
        reading, "first_audit", lambda *given, **named: fresh.append(given[1]) or first_audit(*given, **named)
    )
    while session.game.decision:
        session.choose(session.thinking()())
    assert len(session.recording.moves) > 2 and sorted(fresh) == [1, 2]
