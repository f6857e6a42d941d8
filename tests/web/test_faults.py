"""A table deals only what it has tried out, and a fault in play does not cost the game."""

import asyncio
import json
import re

import pytest
import ruleplay
from ruleplay.saves.recording import Recording
from ruleplay.saves.save import Rules, Save, Seat
from ruleplay.saves.save_files import SaveFile
from ruleplay.web.connection import Connection
from ruleplay.web.evening import Evening
from ruleplay.web.requests import carry_out
from ruleplay.web.room import Room
from ruleplay.web.rules_page import RulesPages

BOOK = """
format: 1
name: Trap
players: 2
state: {points: 0}
settings: {gain: 1}
names: {gain: Points for resting}
endings: {over: {name: Over}}
rules:
  game: |
    offer(turn, p1)
    offer(turn, p2)
    end(over)
windows:
  turn:
    may_pass: no
    actions:
      trap: {do: "points = choose(p2, [7, 8]) / %s"}
      slip: {do: "points = 1 / %s"}
      rest: {do: "points += settings.gain"}
"""
FAULTY, SOUND = BOOK % ("(points - points)", "(points - points)"), BOOK % (1, 1)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("ruleplay.saves.save_files.user_data_path", lambda *_, **__: tmp_path / "data")
    return tmp_path


class Party:
    """Ann is the host, and Ben reads Korean. No socket is opened."""

    def __init__(self, path, starts_at=None):
        self.evening = Evening(str(path), [], [], ".", "random", 0, starts_at=starts_at)
        self.room = Room(self.evening, ruleplay.load(path), "http://table", lambda _: None)
        self.ann, self.ben = Connection(True, "en"), Connection(False, "ko")
        for guest in (self.ann, self.ben):
            self.room.arrive(guest, None)

    async def do(self, guest, type_, **fields):
        await carry_out(self.room, guest, {"type": type_, **fields})

    async def join(self):
        await self.do(self.ann, "join", name="Ann", plays=True)
        await self.do(self.ben, "join", name="Ben", plays=True)

    async def take_up(self, recording):
        await self.join()
        self.ann.guest.seat, self.ben.guest.seat = 0 if recording.seats[0].bot else 1, 2
        self.room.take_up(recording, SaveFile.for_new_game(recording.book))
        self.room.changed()

    async def move(self, guest, text):
        path = self.room.game.asked(guest.seat, "en").read([], text)
        await self.do(guest, "move", state=latest(guest, "game")["state"], path=path)


def latest(guest, type_):
    found = next(each for each in map(json.loads, reversed(guest.outbox._queue)) if each["type"] == type_)
    return found.get("data", found.get("text"))


def faulty_game(folder, first):
    (path := folder / "trap.yaml").write_text(FAULTY)
    book = ruleplay.load(path)
    return Party(path), Recording(book, Save(Rules.of(book.document), 987654321, (first, Seat("Ben"))))


@pytest.mark.parametrize("starts_at", [None, 2])
def test_a_start_reads_the_files_again_and_tries_them_out(folder, starts_at):
    async def play():
        (path := folder / "trap.yaml").write_text(SOUND)
        party = Party(path, starts_at)
        path.write_text(FAULTY)
        await party.join()
        if not starts_at:
            await party.do(party.ann, "start", players=2, bot=None)
        assert not party.room.game and "divides by 0" in latest(party.ann, "room")["findings"]
        assert not latest(party.ben, "room")["findings"]
        path.write_text(SOUND.replace("Trap", "Mended"))
        await party.do(party.ann, "start", players=2, bot=None)
        assert latest(party.ben, "game")["scene"]["name"] == "Mended"

    asyncio.run(play())


@pytest.mark.parametrize("is_resumed", [False, True])
def test_the_host_takes_back_the_action_that_leaves_no_move(folder, is_resumed):
    async def play():
        party, recording = faulty_game(folder, Seat("Ann"))
        ann, ben = party.ann, party.ben
        await party.take_up(Recording.reopen(recording.save()) if is_resumed else recording)
        await party.move(ann, "slip")
        assert "Try another move" in latest(ann, "notice") and not latest(ann, "room")["can_take_back"]
        await party.move(ann, "trap")
        await party.move(ben, "7")
        findings = latest(ann, "room")["findings"]
        assert latest(ann, "room")["can_take_back"] and "되돌리거나" in latest(ben, "game")["status"]
        assert ("trap.yaml:18:" in findings) != is_resumed and not re.search("saved rules|987654321|divides", findings)
        await party.do(ben, "take-back")
        assert latest(ann, "room")["phase"] == "stopped"
        await party.do(ann, "take-back")
        assert "되돌렸습니다" in latest(ben, "notice") and not party.room.game.session.file.read().moves
        await party.move(ann, "rest")
        await party.move(ben, "rest")
        assert latest(ben, "room")["phase"] == "over"

    asyncio.run(play())


def test_a_bot_does_not_repeat_what_was_taken_back(folder):
    async def play():
        party, recording = faulty_game(folder, Seat(bot="random"))
        recording.choose(recording.offered("trap"))
        await party.take_up(recording)
        await party.move(party.ben, "8")
        for _ in range(2):  # It may try the other faulty move first.
            await party.do(party.ann, "take-back")
            while not party.room.game.is_stopped and not recording.moves:
                await asyncio.sleep(0.001)
        assert [move.option for move in recording.moves] == ["rest"]

    asyncio.run(play())


def test_answers_that_were_given_together_are_given_again_after_a_fault(folder):
    sealed = """
format: 1
name: Sealed
players: 2
kinds: {player: {has: {bid: {is: number, seen_by: owner}}}}
endings: {over: {name: Over}}
rules:
  game: |
    together for player in players:
      player.bid = choose(player, [0, 1])
    p2.bid = 1 / p1.bid
    end(over)
"""

    async def play():
        (path := folder / "sealed.yaml").write_text(sealed)
        party = Party(path)
        book = party.room.book
        await party.take_up(Recording(book, Save(Rules.of(book.document), 1, (Seat("Ann"), Seat("Ben")))))
        await party.move(party.ann, "0")
        await party.move(party.ben, "1")
        assert latest(party.ann, "room")["can_take_back"]
        await party.do(party.ann, "take-back")
        await party.move(party.ann, "1")
        await party.move(party.ben, "1")
        assert latest(party.ben, "room")["phase"] == "over"

    asyncio.run(play())


def test_a_variant_opens_the_rules_and_keeps_its_name_when_resumed(folder):
    (folder / "trap.yaml").write_text(SOUND)
    (path := folder / "rich.yaml").write_text("extends: trap.yaml\nname: Rich\nchange: {settings.gain: 55}\n")

    async def play():
        party = Party(path, starts_at=2)
        await party.join()
        recording = Recording.reopen((file := party.room.game.session.file).read())
        room = Room(Evening.read(file.path), recording.book, "http://table", lambda _: None)
        room.arrive(guest := Connection(False, "en"), None)
        room.take_up(recording, file)
        room.changed()
        assert latest(guest, "room")["title"] == "Trap + Rich"

    asyncio.run(play())
    assert "55" in RulesPages(ruleplay.load(path)).html("en").decode().split("<h2>")[1]
