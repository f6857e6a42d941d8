"""Seats share a session, each in its own language, and are given nothing but JSON."""

import json
from pathlib import Path

import pytest
import ruleplay
from ruleplay.runtime.events import SPECTATOR
from ruleplay.runtime.perspective import Perspective
from ruleplay.saves.recording import Recording
from ruleplay.saves.save import Rules, Save, Seat
from ruleplay.saves.save_files import SaveFile
from ruleplay.table.cursor import Cursor
from ruleplay.table.hot_seat import HotSeat
from ruleplay.table.presenter import SeatPresenter
from ruleplay.table.session import Session
from ruleplay.table.typed_moves import NoSuchMove

HIDDEN_COPIES = """
format: 1
name: Copies
players: 2
kinds:
  card: {name: a card, has: {mark: 0}, starts_in: deck}
cards:
  twin: {name: Twin, copies: 3}
zones:
  deck: {holds: card, pile: yes, seen_by: nobody}
  hand: {holds: card, per: player, seen_by: owner}
display: {hide: [%s]}
rules:
  game: |
    shuffle(deck)
    move(top(deck), p1.hand)
    move(top(deck), p1.hand)
    let marked = first(p1.hand)
    marked.mark = 1
    move(choose(p1, p1.hand), deck)
    end(over)
endings:
  over: {name: Over}
"""


def new_session(name, players, seed=1, variants=(), people=None):
    book = ruleplay.load(name, variants)
    seats = (*[Seat()] * (people or players), *[Seat(bot="random")] * (players - (people or players)))
    return Session(Recording(book, Save(Rules.of(book.document), seed, seats)), SaveFile(Path(f"{seed}.json")), "en")


def first_move(menu):
    step = menu["root"]
    while not step["is_move"]:
        step = step["steps"][0]
    return step


def sent(seat):
    return [seat.scene(), seat.menu(), seat.help, seat.log(), seat.recent_log()]


@pytest.mark.parametrize(("name", "players"), [("bang", 4), ("lionheart", 2), ("leduc", 2)])
def test_seats_in_two_languages_play_with_nothing_but_json(name, players):
    session = new_session(name, players)
    seats = [SeatPresenter(session, seat, ("en", "ko")[seat % 2]) for seat in range(1, players + 1)]
    while session.asked and len(session.recording.moves) < 12:
        assert all(json.loads(json.dumps(data)) == data for data in map(sent, seats))
        if session.is_automatic:
            session.choose(session.thinking()())
            continue
        assert [seat.seat for seat in seats if seat.menu()] == [session.asked]
        asked = seats[session.asked - 1]
        asked.choose(first_move(asked.menu())["path"])
        assert session.file.read().language == asked.language
    assert [seat.scene()["players"][0]["name"] for seat in seats[:2]] == ["플레이어1", "Player 1"]


def test_a_seat_that_is_not_asked_learns_nothing_by_trying_moves():
    session = new_session("bang", 4)
    texts = [option.text for option in session.game.decision.options]
    for seat in {SPECTATOR, 1, 2, 3, 4} - {session.asked}:
        other = SeatPresenter(session, seat, "en")
        for text in (*texts, "bang p1", "missed"):
            assert not other.offers(text)
            for attempt in (other.choose, lambda text, other=other: other.read([], text)):
                with pytest.raises(NoSuchMove, match="is not one of the choices"):
                    attempt(text)
    assert session.recording.moves == []


@pytest.mark.parametrize("move", [[], [0], [99], [-1], [0, 0, 0, 0, 0], "", "fly away"])
def test_what_is_no_whole_move_changes_nothing(move):
    session = new_session("lionheart", 2)
    with pytest.raises(NoSuchMove):
        SeatPresenter(session, session.asked, "en").choose(move)
    assert session.recording.moves == []


def test_a_move_can_be_sent_as_its_text():
    session = new_session("lionheart", 2, seed=3)
    SeatPresenter(session, 2, "ko").choose("move e7 e6")
    assert session.game.moves == [("p2", "move e7 e6")]


def test_a_thing_in_the_scene_leads_to_its_step_and_its_help():
    session = new_session("bang", 4)
    seat = SeatPresenter(session, session.asked, "en")
    you, cursor = seat.scene()["players"][seat.seat - 1], Cursor(seat.menu())
    (hand,) = (zone for zone in you["zones"] if zone["name"] == "Hand")
    steps = [(run, cursor.towards(lambda step, run=run: run["handle"] in step["handles"])) for run in hand["things"]]
    assert any(step for _, step in steps)
    for run, step in steps:
        assert run["name"].startswith(seat.help[run["topic"]]["name"])
        assert not step or step["label"] == run["name"]


@pytest.mark.parametrize(("hidden", "labels"), [("", ["mark: 1", "mark: 0"]), ("mark", ["#1", "#2"])])
def test_nothing_tells_which_of_the_hidden_copies_a_seat_was_dealt(hidden, labels):
    (book := Path("copies.yaml").absolute()).write_text(HIDDEN_COPIES % hidden)
    sessions = [new_session(book, 2, seed) for seed in range(8)]
    shown = [sent(SeatPresenter(session, 1, "en")) for session in sessions]
    assert len({session.game.decision.options[0].text for session in sessions}) == 3
    assert all(each == shown[0] for each in shown)
    assert [step["label"] for step in shown[0][1]["root"]["steps"]] == [f"Twin ({label})" for label in labels]


def test_the_seed_is_kept_until_the_end():
    session = new_session("leduc", 2, seed=987654, people=1)
    seat = HotSeat(session, "en")
    while not seat.is_over:
        assert Perspective(session.game, 1).seed is None and "987654" not in json.dumps(sent(seat))
        seat.choose(first_move(menu)["path"]) if (menu := seat.menu()) else seat.automatic_move()()()
    assert "Seed: 987654" in [line["text"] for line in seat.scene()["result"]]


def test_only_a_move_with_news_is_waited_for_and_skipping_ends_when_a_person_is_asked():
    pacing = HotSeat(new_session("leduc", 2, people=1), "en", pace=2).pacing
    assert (pacing.wait(has_news=True), pacing.wait(has_news=False)) == (2, 0)
    pacing.toggle_pause()
    assert pacing.is_held
    pacing.go_on(is_skipping=True)
    assert not pacing.is_held and pacing.wait(has_news=True) == 0
    pacing.person_is_asked()
    pacing.scale(100)
    assert pacing.wait(has_news=True) == 6.4
