import json
import os
import re
import shlex
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
from rich.cells import cell_len
from ruleplay.source import shipped

ODDITY = Path(__file__).with_name("oddity.yaml")
TRADITIONAL = Path(__file__).parents[1] / "games" / "traditional"
# p1 is asked first in its own turn, as a Deputy with three BANG!, a Duel, a Volcanic and a Winchester.
BANG = ("play", "bang", "--seed", 1, "--players", 7, "--bot", "random", "--save", "game.json")
LIONHEART = ("play", "lionheart", "--seed", 3, "--humans", 2, "--save", "game.json")


def moves():
    return [f"{move['seat']} {move['option']}" for move in json.loads(Path("game.json").read_bytes())["moves"]]


@pytest.mark.parametrize("book", shipped())
def test_every_shipped_rulebook_can_be_played(run, book):
    shown = run("play", book, "--seed", 2, "--bot", "random", "--lang", "ko", typed=["왜", "?", *"1234560" * 2])
    assert "목록의 번호를 입력하거나" in shown or "게임 종료" in shown
    assert "게임 종료" in shown or len(set(re.findall(r"(?s)\n플레이어1: .*?\n> ", shown))) > 1
    assert not re.search("이/가|을/를|은/는|으로/로", shown)


def test_a_game_ends_with_every_role_the_reason_and_the_seed(run):
    shown = run("play", "bang", "--seed", 987654, "--players", 4, "--bot", "advised", typed=[*"1234560"] * 200)
    during, _, result = shown.partition("Game over: ")
    last_table = during.rpartition("Life Role")[2]
    assert sorted(re.findall("Sheriff|Outlaw|Renegade", last_table)[:4]) == ["Outlaw", "Outlaw", "Renegade", "Sheriff"]
    assert re.search(r"is out\.|are out\.|last one alive\.", result)
    assert "Seed: 987654" in result
    assert "987654" not in during


def test_a_card_comes_first_and_then_its_target(run):
    first, second = run(*BANG, typed=["bang"]).split("> bang")
    assert "→" not in first.rpartition("Play a card?")[2]
    assert "on whom?\n  2. Bot 2\n  7. Bot 7\n" in second


@pytest.mark.parametrize("typed", ["bang p2", "BANG! Bot 2", "뱅 p2", "bang_5D p2", "ｂａｎｇ　ｐ２"])
def test_a_whole_move_can_be_typed(run, typed):
    run(*BANG, typed=[typed])
    assert any(re.fullmatch(r"p1 bang_5D p2" if "5D" in typed else r"p1 bang_\w+ p2", move) for move in moves())


@pytest.mark.parametrize(
    "typed", [["move e7 e6"], ["e7 e6"], ["e7-e6"], ["e7", "이동", "e6"], ["e7 move", "1"], ["c7", "b", "e7 e6"]]
)
def test_a_unit_comes_first_and_then_its_action(run, typed):
    run(*LIONHEART, typed=typed)
    assert moves() == ["p2 move e7 e6"]


@pytest.mark.parametrize("typed", ["why", "bang p6", "뱅! Bot 6", "why bang p6"])
def test_why_not_gives_the_numbers(run, typed):
    assert "distance 2, your reach is 1" in run(*BANG, typed=[typed]).partition(f"> {typed}")[2]


@pytest.mark.parametrize("slip", ["99", "-1", "①①①", "bangg", "!", "9" * 5000, "[/b]", "\x1b[2J", "bang bang p9"])
def test_a_slip_asks_again_and_changes_nothing(run, slip):
    shown = run(*BANG, typed=[slip])
    assert "is not one of the choices" in shown
    assert "\x1b" not in shown
    assert not any(move.startswith("p1 bang") for move in moves())


@pytest.mark.parametrize("name", ["? 역마차", "?stagecoach", "help Stage coach", "? stagecoch"])
def test_help_knows_a_name_in_either_language(run, name):
    assert "Stagecoach (역마차)\nDraw 2 cards." in run(*BANG, typed=[name])


def test_the_board_shows_sides_figures_facing_and_reach(run):
    shown = run(*LIONHEART, "--ascii", typed=["c8"])
    assert shown.isascii()
    board = shown.partition("> c8")[2]
    assert re.search(r"8 +\. +\. +>\(A4v\) \(N2v\) \(K1v\)", board)
    assert re.search(r"5 +\. +\+ +\+ +\+ +\. ", board)
    assert "[K1^]" in board
    assert "Last roll: [axe]" in board


def test_a_korean_locale_gives_korean_in_columns_that_line_up(run, monkeypatch):
    monkeypatch.setenv("LC_ALL", "ko_KR.UTF-8")
    shown = run(*BANG, typed=["왜", "기록"]).partition("게임을 저장했습니다")[0]
    assert not re.search("[a-z]{2}", shown.replace("(BANG!)", ""))
    rows = re.findall(r"^(.(?:봇\d|플레이어1 \(나\)) +)\d/\d", shown, re.MULTILINE)
    assert len(rows) == 7
    assert len(set(map(cell_len, rows))) == 1


def test_names_and_texts_stay_text(run):
    card = 'cards.duel.name.en="[red]D\\e]0;x\\a:smile:"'
    shown = run(*BANG, "--name", "[bold]{name}\x1b[31m", "--set", card)
    assert "[bold]{name}?[31m" in shown
    assert "[red]D?]0;x?:smile:" in shown
    assert not re.search("[\x1b\a]", shown + run("replay", "game.json"))


def test_alone_a_forced_pass_is_skipped_but_among_friends_the_victim_is_always_asked(run):
    only_a_pass = r"Missed!\?\n  0\. Take the hit"
    table = ("play", "bang", "--seed", 4, "--players", 4, "--bot", "advised")
    alone = run(*table, typed=["0", "1"] * 80)
    assert "Player 1 does not dodge." in alone
    assert not re.search(only_a_pass, alone)
    assert re.search(only_a_pass, run(*table, "--humans", 4, typed=["y", *"123420"] * 40))


def test_only_y_lifts_the_curtain(run):
    table = ("play", "bang", "--seed", 1, "--name", "Ann", "--name", "Ben", "--bot", "random")
    assert "Hand:" not in run(*table, typed=["", "n", "no", "1", "pass", "아니요"] * 5)
    assert "Hand:" in run(*table, typed=["", "y"])


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_on_a_terminal_the_scrollback_is_wiped_before_another_person_chooses():
    outer, inner = os.openpty()
    words = ["play", "bang", "--seed", "3", "--players", "4", "--humans", "4", "--plain"]
    command = [sys.executable, "-P", "-c", "from ruleplay.commands import main; main()", *words]

    def read_until(end):
        shown = b""
        while end not in shown:
            shown += os.read(outer, 65536)
        return shown

    with subprocess.Popen(command, stdin=inner, stdout=inner) as game, open(outer, "wb", buffering=0) as keys:
        os.close(inner)
        try:
            read_until(b"is looking:")
            keys.write(b"y\n")
            assert b"Hand: " in read_until(b"\n> ")
            keys.write(b"general store\n1\n")
            _, wipe, left = read_until(b"y. Look at my own").rpartition(b"\x1b[2J\x1b[3J")
            assert wipe
            assert b"Hand: " not in left
        finally:
            game.kill()


def test_a_game_without_secrets_has_no_curtain(run):
    assert "keyboard" not in run(*LIONHEART, typed=["e7 e6", "e6 e5", "e2 e3"])
    assert moves()[-1] == "p1 move e2 e3"


def test_undo_takes_back_moves_until_the_dice(run):
    opening = ["d7 d6", "d6 d5", "d2 d3", "d3 d4"]
    shown = run(*LIONHEART, typed=[*opening, "attack d5 d4", "c7 c6", "undo", "undo"])
    assert moves()[-1] == "p2 attack d5 d4"
    assert "taken back" in shown
    assert "has since been rolled" in shown


def test_undo_stops_at_what_another_seat_answered(run):
    shown = run(*BANG, typed=["bang p2", "volcanic", "undo", "undo"])
    assert not any("p1 volcanic" in move for move in moves())
    assert "p1 bang_5D p2" in moves()
    assert re.search("taken back.*That move stands", shown, re.DOTALL)


def test_undo_stops_at_a_drawn_card(run):
    shown = run(*BANG, "--set", "cards.volcanic.during.play=draw(player, 1)", typed=["volcanic", "undo"])
    assert "it showed you something new" in shown


@pytest.mark.parametrize(("answer", "verdict"), [("yes", "it showed you something new"), ("no", "taken back")])
def test_undo_stops_at_a_secret_that_was_told_but_not_shown(run, answer, verdict):
    assert verdict in run("play", ODDITY, "--seed", 1, "--bot", "random", typed=["3", answer, "undo"])


def test_an_unusual_rulebook_needs_no_hints(run):
    shown = run("play", ODDITY, "--seed", 1, "--bot", "random", "--save", "game.json", typed=["3", "no", "2", "1"])
    assert moves()[:3] == ["p1 3", "p1 no", "p1 a2"]
    assert len(re.findall(r"^ +\d+\. ", shown.partition("Plant it where?")[2].partition(">")[0], re.MULTILINE)) <= 30
    assert "8:P" in shown
    assert "Scores: Player 1 3," in shown


def test_trace_shows_each_rule_with_its_line_and_values(run):
    assert re.search(
        r"rulebook.yaml:\d+: rule rules.shoot \(attacker=p1, victim=p2", run(*BANG, "--trace", typed=["bang p2"])
    )


def test_trace_leaves_out_what_bots_imagine(run):
    shown = run("play", "tic_tac_toe", "--humans", 0, "--bot", "search:20", "--trace", "--save", "game.json")
    assert shown.count("rule rules.turn") == len(moves())


@pytest.mark.parametrize("is_resumed", [False, True])
def test_a_fault_shows_its_finding_and_a_command_that_reproduces_it(run, is_resumed):
    words = [
        "play",
        ODDITY,
        "--set",
        "rules.score_for={takes: {player: player}, do: player.points = 1 / player.points}",
    ]
    if is_resumed:
        run(*words)
    shown = run(*(["resume"] if is_resumed else words), typed=["0"], status=1)
    assert re.search(r":\d+:\d+: error: this divides by 0", shown)
    command = shlex.split(re.search("ruleplay (test .*)", shown)[1])
    assert "error: this divides by 0" in run(*command, status=1)
    assert "How many points?" in run("resume")


def test_on_a_terminal_a_move_that_leads_to_a_fault_can_be_taken_back(run, monkeypatch):
    monkeypatch.setattr("ruleplay.commands.terminal_game.is_interactive", lambda: True)
    monkeypatch.setattr("ruleplay.commands.terminal_game.forget_typing", lambda: None)
    trap = "rules.verdict={takes: {right: flag}, do: 'p1.points = choose(p1, [1, 2]) / p1.points'}"
    shown = run("play", ODDITY, "--set", trap, "--plain", "--save", "game.json", typed=["0", "yes", "1", "y", "no"])
    assert "A rule cannot go on" in shown and "--seed" not in shown
    assert len(moves()) == 2 and "Plant it where?" in shown


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--humans", 9], "only 7 seats"),
        (["--bot", "clever"], "no bot `clever`"),
        (["--bot", "p1=random"], "not a bot's seat"),
        (["--lang", "fr"], "use en or ko"),
        (["--humans", 1, "--name", "a", "--name", "b"], "more names"),
    ],
)
def test_a_wrong_command_line_is_named(run, words, message):
    assert message in run("play", "bang", *words, status=2)


def test_arrows_point_the_way_that_units_face(run):
    shown = run(*LIONHEART, typed=["turn e7 east", "turn d7 west"])
    assert "(I4↓) (I4←) (I4→)" in shown.replace("!", " ")
    assert "[K1↑]" in shown


def test_an_action_that_takes_a_card_is_listed_by_its_name(run):
    Path("trap.yaml").write_text(
        "extends: bang\nadd:\n  windows.play.actions.set_trap: {choose: {card: player.hand}, do: discard(card)}\n"
    )
    listed = run("play", "trap.yaml", *BANG[2:], typed=[]).rpartition("Play a card?")[2]
    assert "set trap" in listed
    assert listed.count("Volcanic") == 1


def test_games_and_variants_go_by_their_names_for_people(run):
    shown = run("play", "뱅", "--with", "Dodge City", "--players", 8, "--seed", 1, "--bot", "random", typed=[])
    assert "Bot 8" in shown


def test_a_mark_touches_the_ground_that_it_marks(run):
    shown = run("play", TRADITIONAL / "draughts.yaml", "--humans", 2, typed=["b2"]).partition("> b2")[2]
    assert re.search(r"^3 +\*# +\. +\*# +\. +# ", shown, re.MULTILINE), shown


def test_a_card_with_an_empty_name_shows_in_play(run):
    Path("open.yaml").write_text(
        f"extends: {TRADITIONAL / 'crazy_eights.yaml'}\nchange:\n"
        "  zones.hand: {holds: card, per: player, seen_by: everyone, active: yes}\n"
    )
    assert re.search(r"\(you\) +7♠, J♦, A♥", run("play", "open.yaml", "--seed", 1, "--bot", "random"))


def test_a_name_written_with_decomposed_letters_can_be_typed(run):
    name = unicodedata.normalize("NFD", "마차")
    assert (
        "Draw 2 cards." in run(*BANG, "--set", f"cards.stagecoach.name.ko={name}", typed=["? 마차"]).partition("> ?")[2]
    )


def test_the_event_in_force_is_explained_above_the_role(run):
    shown = run("play", "bang/high_noon", "--seed", 6, "--bot", "advised", typed=["pass", "1"] * 6)
    table = shown.rpartition("BANG!   Turn:")[2]
    event = re.search(r"Event: ([A-Za-z ]+?)(  |\n)", table)[1]
    assert table.index(f"\n{event}: ") < re.search(r"\n(Sheriff|Deputy|Outlaw|Renegade): ", table).start()


def test_among_many_cells_one_can_be_typed_by_its_name(run):
    shown = run("play", "hex", "--bot", "random", "--seed", "1", typed=["f6"])
    assert "Or type its name, such as a1." in shown and "Player 1 chooses f6." in shown
