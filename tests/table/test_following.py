"""A seat can tell why it is asked, what has happened to it, and what its choices may lead to."""

from fractions import Fraction
from math import comb
from pathlib import Path

import pytest
import ruleplay
from ruleplay.runtime import dice_outcomes
from ruleplay.saves.recording import Recording
from ruleplay.saves.save import Rules, Save, Seat
from ruleplay.saves.save_files import SaveFile
from ruleplay.table import glossary
from ruleplay.table.cursor import Cursor
from ruleplay.table.data import line
from ruleplay.table.hot_seat import HotSeat
from ruleplay.table.news import fitted
from ruleplay.table.presenter import SeatPresenter
from ruleplay.table.session import Session
from ruleplay.table.typed_moves import NoSuchMove

STAGE = """
extends: {base}
change:
  rules.deal_characters: |
    move(character_pile, box)
    move(spare({first}), p1.character)
    move(spare(willy_the_kid), p2.character)
    move(spare(paul_regret), p3.character)
    move(spare(rose_doolan), p4.character)
  rules.game: |
    set_up()
    for player in players:
      move(player.hand, discard_pile)
    move(deck, discard_pile)  # face up, so that the script looks at no secret
    {script}
    move(discard_pile, deck)
    shuffle(deck)
    {later}
    while yes:
      play_phase(p1)
      turn(p2)
add:
  rules.give:
    takes: {{card: card, player: player}}
    do: move(card, player.hand)
"""
MASKED = """
format: 1
name: Masked
players: 2
kinds:
  card: {name: a card, starts_in: deck}
cards: {odd: {}, even: {}}
zones:
  deck: {holds: card, pile: yes, seen_by: nobody}
windows:
  act:
    actions:
      peek:
        do: |
          if top(deck) == odd:
            choose(p2, [yes, no], sure)
questions: {sure: Are you sure?}
rules:
  game: |
    shuffle(deck)
    offer(act, p1)
    if top(deck) == even:
      choose(p2, [yes, no], sure)
    end(over)
endings: {over: {name: Over}}
"""
DICE = """
format: 1
name: Dice
players: 2
dice: {d: [1, 2, 3]}
windows:
  act:
    actions:
      throw: {do: "score(%s)"}
rules:
  score: {takes: {points: number}, says: "{points} points."}
  game: |
    while yes:
      offer(act, p1)
endings: {over: {name: Over}}
"""


def session_of(book, players, seed=1, people=None):
    if "\n" in book:
        Path(name := f"{abs(hash(book))}.yaml").write_text(book, encoding="utf-8")
        book = str(Path(name).absolute())
    book = ruleplay.load(book)
    seats = (*[Seat()] * (people or players), *[Seat(bot="advised")] * (players - (people or players)))
    return Session(Recording(book, Save(Rules.of(book.document), seed, seats)), SaveFile(Path(f"{seed}.json")), "en")


def staged(script, *moves, first="sid_ketchum", later="nothing", base="bang"):
    session = session_of(STAGE.format(base=base, first=first, script=script.replace("; ", "\n    "), later=later), 4)
    for move in moves:
        session.choose(session.game.option(move))
    return session


def texts(lines):
    return [each["text"] for each in lines]


def keys(step):
    return {each["label"]: each["key"] for each in step["steps"] if each["is_open"]}


@pytest.mark.parametrize(
    ("card", "moves", "cause"),
    [
        ("duel_QD", ["duel p2"], "Player 1 uses Duel Q♦ on Player 2."),
        ("indians_KD", ["indians"], "Player 1 uses Indians! K♦."),
        ("gatling_10H", ["gatling", "missed"], "Player 1 uses Gatling 10♥."),
    ],
)
def test_the_prompt_names_the_card_that_is_being_resolved(card, moves, cause):
    session = staged(f"give({card}, p1); give(bang_2D, p2); give(missed_2S, p2); give(missed_3S, p3)", *moves)
    assert SeatPresenter(session, session.asked, "en").menu()["cause"] == cause
    assert SeatPresenter(staged(f"give({card}, p1)"), 1, "en").menu()["cause"] == ""


def test_a_shot_says_how_many_cards_it_still_takes():
    session = staged("give(bang_2D, p1); give(missed_2S, p2); give(missed_3S, p2)", "bang p2", first="slab_the_killer")
    victim = SeatPresenter(session, 2, "en")
    assert "It takes 2 Missed!" in victim.menu()["root"]["prompt"]
    victim.choose("missed_2S")
    assert victim.menu()["root"]["prompt"].endswith("Dodge with a Missed!?")


def test_the_prompt_names_the_ability_that_asks():
    session = staged("give(beer_6H, p2)", later="draw_phase(p1, 2)", first="jesse_jones")
    assert SeatPresenter(session, session.asked, "en").menu()["cause"] == "(because of Jesse Jones)"


def test_a_prompt_that_only_one_action_leads_to_has_its_cause_whatever_the_rules_have_looked_at():
    book = MASKED.replace("    if top(deck) == even:\n      choose(p2, [yes, no], sure)\n", "")
    sessions = [session_of(book, 2, seed) for seed in range(6)]
    for session in sessions:
        session.choose(session.game.option("peek"))
    assert {SeatPresenter(each, 2, "en").menu()["cause"] for each in sessions if each.asked} == {"Player 1: peek"}


def test_no_cause_is_named_where_that_would_tell_a_secret():
    depths = set()
    for seed in range(6):
        session = session_of(MASKED, 2, seed)
        session.choose(session.game.option("peek"))
        depths.add(session.game.snapshot.actions_under_way)
        assert SeatPresenter(session, 2, "en").menu()["cause"] == ""
    assert depths == {0, 1}


@pytest.mark.parametrize(("card", "result"), [("beer_6H", "A heart"), ("missed_2S", "No heart")])
def test_a_check_says_what_was_needed_and_what_came(card, result):
    session = staged("give(bang_2D, p1); move(barrel_QS, p2.table)", "bang p2", later=f"move({card}, deck)")
    needed, came = texts(SeatPresenter(session, 3, "en").recent_log()["news"])[-2:]
    assert needed == "Player 2's Barrel needs a heart."
    assert came.startswith("Player 2 turns up") and result in came


def test_the_news_is_led_by_what_happened_to_the_seat_and_a_hit_keeps_its_cause():
    script = "give(indians_KD, p1); give(cat_balou_KH, p1); move(scope_AS, p2.table); give(beer_6H, p2)"
    session = staged(script, "indians", "pass", "pass", "pass", "cat_balou p2", "scope", "pass")
    log = SeatPresenter(session, 2, "en").recent_log()
    life = session.game.evaluate("p2.max_life")
    assert texts(log["lead"])[0].startswith(f"You: Life {life}/{life} → {life - 1}/{life} · lost Scope A♠ · got ")
    assert "Player 1 plays no more cards." not in texts(log["news"])
    onlooker = SeatPresenter(session, 4, "en")
    assert "Player 1 plays no more cards." in texts(onlooker.log())
    kept = fitted(onlooker.log()[-14:], 2, lambda _: 1)
    assert texts(kept) == [
        "Player 1 uses Indians! K♦.",
        "Player 4 loses 1 life.",
    ]


def test_a_piece_that_arrives_where_it_was_chosen_to_is_one_line_of_news():
    session = session_of("hex", 2)
    session.choose(session.game.option("c3"))
    assert texts(SeatPresenter(session, 2, "en").recent_log()["news"]) == ["Player 1 chooses c3."]


def test_the_lightest_and_oldest_lines_go_first():
    lines = [line("said", text, int(text[0])) for text in ("2a", "4b", "1c", "2d", "5e")]
    assert texts(fitted(lines, 3, lambda _: 1)) == ["4b", "2d", "5e"]
    assert fitted(lines, 5, lambda _: 1) == lines


def test_passing_is_0_a_target_is_its_seat_and_cards_come_as_the_hand_shows_them():
    session = staged("give(wells_fargo_3H, p1); give(cat_balou_KH, p1); give(bang_2D, p1); give(beer_6H, p3)")
    seat = SeatPresenter(session, 1, "en")
    root = seat.menu()["root"]
    hand = next(zone for zone in seat.scene()["players"][0]["zones"] if zone["name"] == "Hand")
    assert list(keys(root)) == [*(run["name"] for run in hand["things"]), "End my turn"]
    assert keys(root)["End my turn"] == "0"
    assert keys(root["steps"][0]) == {"Player 2": "2", "Player 4": "4"}


def test_a_pieces_actions_and_directions_keep_their_keys():
    session = session_of("lionheart", 2, seed=3)
    cursor = Cursor(SeatPresenter(session, session.asked, "en").menu())
    free, blocked = (next(each for each in cursor.current["steps"] if each["cell"] == cell) for cell in ("e7", "e8"))
    assert (keys(free), keys(blocked)) == ({"Move": "1", "Turn": "2"}, {"Turn": "2"})
    cursor.enter(blocked)
    assert cursor.current is blocked
    assert keys(blocked["steps"][0]) == {"north": "1", "east": "2", "west": "4"}


def test_attacks_are_counted_and_a_kindness_is_not():
    script = "give(bang_2D, p1); give(tequila_9C, p1); give(beer_6H, p1)"
    session = staged(script, "bang p2", "pass", "tequila p4", "beer", base="bang/dodge_city")
    aims = SeatPresenter(session, 3, "en").scene()["players"][0]["aims"]
    assert [(aim["seat"], [run["name"] for run in aim["means"]]) for aim in aims] == [(2, ["BANG!"])]


def test_a_suspicion_is_private_and_is_saved():
    session = session_of("bang", 5)
    one, other = (SeatPresenter(session, seat, "en") for seat in (1, 2))
    seat = next(each["seat"] for each in one.scene()["players"][2:] if each["can_be_suspected"])
    one.suspect(seat, "outlaw")
    resumed = Session(Recording.reopen(session.file.read()), session.file, "en")
    shown = (each.scene()["players"][seat - 1] for each in (one, other, SeatPresenter(resumed, 1, "en")))
    assert [player["zones"][0]["things"][0]["name"] for player in shown] == ["Outlaw?", "?", "Outlaw?"]
    for wrong in ((1, "outlaw"), (seat, "beer"), (99, None)):
        with pytest.raises(NoSuchMove):
            one.suspect(*wrong)


def test_the_odds_of_an_attack_are_exact():
    session = session_of("lionheart", 2, seed=3)
    for move in ("move e7 e6", "move e6 e5", "move e2 e3", "move e3 e4"):
        session.choose(session.game.option(move))
    seat = SeatPresenter(session, 2, "en")
    outcomes = seat._seen.odds(session.game.option("attack e5 e4"))
    assert sum(share for share, _ in outcomes) == 1
    assert min(share for share, _ in outcomes) == Fraction(1, 6**4)
    shares = "/".join(str(round(100 * comb(4, hits) / 16)) for hits in range(1, 5))
    odds = {each["name"]: each["value"] for each in seat.odds(seat.read([], "attack e5 e4"))}
    assert odds["Player 1 loses 1/2/3/4 of 4 Infantry"] == f"{shares}%"
    assert odds["No loss to Player 1's Infantry"] == odds["Destroyed: Player 1's Infantry"] == "6%"


@pytest.mark.parametrize(
    ("points", "odds"),
    [
        ("max(roll(d, 2))", [{"name": "1/2/3 points", "value": "11/33/56%"}]),
        ("first(roll(d, 2))", []),
        ("roll(d, 3)[2]", []),
        (
            "1 if max(roll(d, 1)) == 3 else 0); score(1",
            [{"name": "0/1 points", "value": "67/67%"}, {"name": "1 points ×2", "value": "33%"}],
        ),
        ("sum(roll(d, 500))", []),
    ],
)
def test_odds_are_given_only_where_they_are_exact(points, odds):
    seat = SeatPresenter(session_of(DICE % points.replace("; ", "\\n"), 2), 1, "en")
    assert seat.odds([0]) == odds


def test_odds_are_soon_given_up_where_rolls_can_go_on_for_ever(monkeypatch):
    again = "  again: |\n    while first(roll(d, 1)) == 3:\n      score(1)\n  game:"
    seat = SeatPresenter(session_of(DICE.replace("score(%s)", "again()").replace("  game:", again), 2), 1, "en")
    tries, tried = [], dice_outcomes._tried
    monkeypatch.setattr(dice_outcomes, "_tried", lambda *given: tries.append(given) or tried(*given))
    assert seat.odds([0]) == []
    assert len(tries) == dice_outcomes.MOST_ROLLS + 1


def test_a_board_opens_with_its_goal_and_marks_the_others_last_move():
    session = session_of("lionheart", 2, seed=3)
    seat = SeatPresenter(session, 1, "ko")
    assert "적의 왕을 잡으세요" in seat.lead()[0]["text"]
    for move in ("move e7 e6", "turn c7 west"):
        session.choose(session.game.option(move))
    assert {cell["name"] for cell in seat.scene()["board"]["cells"] if cell["is_recent"]} == {"e7", "e6", "c7"}
    for name in ("dice", "주사위"):
        assert "도끼 3/6" in glossary.named(seat.help, name)[0]["text"]
    assert "이동 거리: 제한 없음" in seat.help["units.knight"]["facts"]


def test_there_is_no_curtain_for_what_is_public():
    screen = HotSeat(staged("give(general_store_9C, p1)", later="draw(p2, 3)"), "en")
    screen.lift_curtain()
    screen.choose("general_store")
    screen.choose([0])
    for _ in range(2):
        assert (screen.is_curtained, screen.seat, screen.is_another_persons_move) == (False, 0, True)
        assert screen.scene() == SeatPresenter(screen._session, 0, "en").scene()
        assert {step["handles"][0].partition("/")[0] for step in screen.menu()["root"]["steps"]} == {"middle"}
        assert not screen.undo()
        screen.choose([0])
    assert screen.is_automatic


def test_only_a_seat_that_visibly_has_no_answer_is_passed_over():
    session = staged("give(gatling_10H, p1)", "gatling", later="draw(p3, 1)")
    assert session.is_automatic
    session.choose(session.thinking()())
    assert (session.asked, len(session.game.decision.options)) == (3, 1)
    assert HotSeat(session, "en").is_curtained


def test_the_end_has_a_recap():
    session = session_of("bang", 4, people=1)
    while session.asked:
        session.choose(session.thinking("advised")())
    summary, *story = texts(SeatPresenter(session, 1, "en").recent_log()["lead"])
    assert summary.startswith(f"{len(session.recording.moves)} moves · Turns ")
    assert len(story) == 4 - session.game.evaluate("count(living)")
    assert all("is eliminated" in each for each in story)


def test_a_measure_that_fails_does_not_spoil_the_end():
    session = session_of(MASKED + "measures: {broken: {is: 1 / (count(deck) - 2)}, left: {is: count(deck)}}\n", 2)
    while session.asked:
        session.choose(session.game.decision.options[-1])
    assert SeatPresenter(session, 1, "en").lead()[0]["text"].endswith(" · left 2")


def test_a_passing_line_tells_only_what_each_seat_sees():
    book = MASKED.replace("  act:\n", "  act:\n    says: The top card is {if top(deck) == odd}odd{else}even{end}.\n")
    session = session_of(book, 2)
    session.choose(session.game.option("pass"))
    assert "The top card is ?." in session.game.view("p2")["log"]


def test_a_question_may_word_its_answer():
    book = MASKED.replace("{sure: Are you sure?}", '{sure: {ask: Sure?, says: "{player} is sure: {%s}"}}')
    session = session_of(book.replace("{%s}", "{choice}"), 2)
    for move in ("peek", "yes"):
        session.choose(session.game.option(move))
    assert session.game.view("p1")["log"][-1] == "p2 is sure: yes"
    with pytest.raises(ruleplay.RulebookError, match=r"\{top\(deck\)\} cannot stand in the line for an answer"):
        session_of(book.replace("{%s}", "{top(deck)}"), 2)
