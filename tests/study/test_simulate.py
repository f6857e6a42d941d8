import csv
import io
import json
import os
import re
import shlex
import signal
import subprocess
import sys
from collections import Counter
from functools import partial
from pathlib import Path

import pytest
import ruleplay
from ruleplay.compiler.executable import Entry, Executable
from ruleplay.source import shipped
from ruleplay.study import workers
from ruleplay.study.batches import Simulator
from ruleplay.study.plans import plan_for
from study.studies import TOSS, data, run, study, variant
from tiers import OPTIMISED, needs_llvm


def rows(result):
    return list(csv.DictReader(io.StringIO(result.stdout_bytes.decode("utf-8-sig"))))


@pytest.mark.parametrize("book", [name for name in shipped() if "/" not in name])
def test_every_shipped_game_can_be_simulated(book):
    result = data("simulate", book, games=3)
    assert (result["games"], result["unfinished"], sum(result["endings"].values())) == (3, 0, 3)


def test_the_rows_add_up_to_the_summary():
    summary, games = data("simulate", TOSS), rows(study("simulate", TOSS, "--csv"))
    assert [int(game["game"]) for game in games] == list(range(1, 201))
    assert summary["endings"] == Counter(game["ending"] for game in games)
    assert summary["wins"] == Counter(seat for game in games for seat in game["winners"].split())
    wearers = [game[f"{seat}_won"] for game in games for seat in summary["wins"] if game[f"{seat}.hat"] == "hat a"]
    hat = summary["figures"]["zones.hat"]["hat_a"]
    assert (hat["count"], hat["of"]) == (wearers.count("1"), len(wearers))
    assert summary["figures"]["measures"]["pips"]["value"] == sum(int(game["measures.pips"]) for game in games) / 200


def test_two_seats_that_always_win_together_are_one_sample():
    figures = data("simulate", TOSS)["figures"]
    team, ending = figures["zones.team"]["red"], figures["endings"]["low"]
    assert team["of"] == 2 * ending["of"]
    assert (team["low"], team["high"]) == pytest.approx((ending["low"], ending["high"]))


def test_a_seed_gives_the_same_result_on_any_number_of_cores():
    alone = data("simulate", "bang", games=30)
    assert data("simulate", "bang", games=30, jobs=3) == alone
    assert data("simulate", "bang", games=30, seed=2)["figures"] != alone["figures"]


def test_the_luckiest_of_sixteen_is_not_called_strong():
    assert "Among 16, some lead by luck alone. None is clearly above" in study("simulate", TOSS, games=1000).stdout


def test_one_that_is_strong_is_named(tmp_path):
    strong = variant(tmp_path, add={"hats.hat_c.modify.bar": "6 if owner.team == red else 0"})
    assert "Clearly above the average: hat c." in study("simulate", strong, games=1000).stdout


def test_a_seat_has_its_own_bot_whatever_the_order():
    bots = data("simulate", TOSS, "--bot", "p2=search:2", "--bot", "random", games=2)["bots"]
    assert bots == {"p1": "random", "p2": "search:2", "p3": "random", "p4": "random"}
    assert set(data("simulate", TOSS, games=2)["bots"].values()) == {"advised"}


def test_a_game_at_the_move_limit_is_counted_apart_and_can_be_replayed():
    result = data("simulate", TOSS, "--max-moves", 2, "--set", "settings.edge=4")
    assert result["unfinished"] == len(result["unfinished_games"]) > 0
    assert result["figures"]["endings"]["low"]["of"] == 200 - result["unfinished"]
    first = result["unfinished_games"][0]
    log = run(*shlex.split(first["replay"])[1:]).stdout
    assert log.count("p1 answers: 1") == 2
    assert f"Game {first['game']} reached the limit of 2 moves." in log


def test_a_failing_rule_is_shown_in_the_users_file_and_can_be_replayed(tmp_path):
    broken = variant(tmp_path, add={"hooks.bad": {"after": {"toss": "thrown = 6 / (thrown - 1)"}}})
    result = study("simulate", broken, "--json", jobs=2)
    assert result.exit_code == 1
    assert "my variant.yaml:4:" in result.stderr and "divides by 0" in result.stderr
    replay = run(*shlex.split(json.loads(result.stdout)["unfinished_games"][0]["replay"])[1:])
    assert replay.exit_code == 1
    assert "Dice: 1" in replay.stdout and "divides by 0" in replay.stderr


def test_a_fault_comes_back_from_a_worker_in_the_language_of_the_study_but_for_a_spreadsheet():
    change = "rules.toss=thrown = 1 / (thrown - thrown)"
    book, words = ruleplay.load(TOSS, sets=[change]), ("simulate", TOSS, "--set", change, "--lang", "ko")
    fault = Simulator(plan_for(book.document, ("advised",) * 4, 1), book).play(1)[2]
    korean = fault.to_json("ko")["message"]
    assert f"오류: {korean}" in study(*words, games=4, jobs=2).stdout
    assert data(*words, games=4, jobs=2)["unfinished_games"][0]["fault"] == korean
    assert rows(study(*words, "--csv", games=4))[0]["unfinished"] == fault.message


def test_unfinished_games_do_not_pile_up_but_each_has_its_row():
    endless = ("simulate", TOSS, "--set", "rules.toss=thrown = 1 / (thrown - thrown)")
    result = data(*endless, games=150)
    assert (result["unfinished"], len(result["unfinished_games"])) == (150, 100)
    assert rows(study(*endless, "--csv", games=150))[-1]["replay"].endswith("--seed 1 --game 150")
    assert "No game finished" in study(*endless).stdout


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1+1", "@SUM(A1)", "1/2", "TRUE", "May 1"])
def test_names_stay_text_in_a_spreadsheet(tmp_path, name):
    book = variant(tmp_path, change={"teams.red.name": name})
    assert {game["p1.team"] for game in rows(study("simulate", book, "--csv", games=20))} == {f"'{name}", "Blue"}


def test_names_stay_text_on_the_screen_and_the_page(tmp_path):
    book, page = variant(tmp_path, change={"teams.red.name": "[bold]<script>x</script>"}), tmp_path / "report.html"
    assert "[bold]<script>x</script>" in study("simulate", book, "--report", page).stdout
    html = page.read_text("utf-8")
    assert "&lt;script&gt;x" in html and "<script" not in html
    assert "<svg" in html and "http:" not in html and "https:" not in html


def test_the_report_speaks_korean():
    report = study("simulate", TOSS, "--lang", "ko").stdout
    assert "4인 게임 200판" in report and "빨강" in report and "자리별 승률" in report


@pytest.mark.skipif(sys.platform == "win32", reason="it has no way to send Ctrl-C to one process")
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_reports_what_has_finished(tmp_path, jobs):
    page = tmp_path / "report.html"
    words = ["simulate", TOSS, "--games", "100000000", "--seed", "1", "--jobs", str(jobs), "--lang", "en"]
    start = "import signal; signal.signal(2, signal.default_int_handler); from ruleplay.commands import main; main()"
    command = [sys.executable, "-P", "-c", start, *words, "--csv", "--report", str(page)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        lines = [process.stdout.readline() for _ in range(50)]
        process.send_signal(signal.SIGINT)
        lines += process.stdout.readlines()
        errors = process.stderr.read()
    assert process.returncode == 130 and "Traceback" not in errors
    assert f"Stopped after {len(lines) - 1:,} of 100,000,000 games." in page.read_text("utf-8")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--bot", "clever"], "there is no bot `clever`"),
        (["--bot", "p9=random"], "there is no seat `p9`"),
        (["--bot", "random", "--bot", "advised"], "is given two bots"),
        (["--players", "3"], "is for 4 players"),
        (["--games", "0"], "--games"),
        (["--game", "3"], "add the `--seed`"),
        (["--json", "--csv"], "choose one"),
        (["--report", "rules.yaml"], "must end in"),
        (["--report", "no/such/folder.html"], "there is no folder"),
        (["--lang", "fr"], "use en or ko"),
    ],
)
def test_a_wrong_command_line_is_explained(words, message):
    result = run("simulate", TOSS, *words)
    assert result.exit_code == 2
    assert message in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="it has no signal masks")
def test_ctrl_c_cannot_reach_a_worker_that_is_still_starting(monkeypatch):
    monkeypatch.setattr(workers, "START_METHOD", "spawn")
    blocked = partial(signal.pthread_sigmask, signal.SIG_BLOCK, [])
    with workers.on_cores(2) as pool:
        assert signal.SIGINT in pool.submit(blocked)()
        assert signal.SIGINT not in blocked()


@needs_llvm
@pytest.mark.skipif(workers.START_METHOD != "fork", reason="only forked workers inherit")
def test_workers_inherit_machine_code_and_do_not_compile_it_again(tmp_path, monkeypatch):
    usual, log = Executable.native, tmp_path / "log"

    def native(executable, name, modes, is_optimised):
        with log.open("a") as file:
            print(os.getpid(), name, is_optimised, file=file)
        return usual(executable, name, modes, is_optimised)

    monkeypatch.setattr(Executable, "native", native)
    monkeypatch.setattr(Entry, "expect", lambda entry, seconds: entry.promote(min(entry.tier + 1, OPTIMISED)))
    assert study("simulate", TOSS, games=40, jobs=2).exit_code == 0
    compiled = [line for line in log.read_text().splitlines() if "play_games" in line]
    assert compiled == [f"{os.getpid()} play_games False", f"{os.getpid()} play_games True"]


def test_an_entry_with_an_empty_name_goes_by_its_id(tmp_path):
    book = variant(tmp_path, change={"teams.red.name": ""})
    assert "\n  red " in study("simulate", book).stdout
    assert {game["p1.team"] for game in rows(study("simulate", book, "--csv"))} == {"red", "Blue"}


def test_a_page_holds_no_control_character_from_a_name(tmp_path):
    book = variant(tmp_path, change={"teams.red.name": "R\x1b\u202eed"})
    study("simulate", book, "--report", tmp_path / "report.html")
    assert ">R??ed<" in (tmp_path / "report.html").read_text("utf-8")


def test_a_measure_that_never_varied_has_no_interval(tmp_path):
    book = variant(tmp_path, change={"measures.pips.is": "100 if thrown == 7 else 0"})
    pips = data("simulate", book, games=50)["figures"]["measures"]["pips"]
    assert (pips["value"], pips["low"], pips["high"]) == (0, None, None)
    assert "never varied" in next(line for line in study("simulate", book).stdout.splitlines() if "pips" in line)


def test_rounding_does_not_close_an_interval(tmp_path):
    book = variant(tmp_path, change={"measures.pips.is": "101 if thrown == 6 else 100"})
    line = next(line for line in study("simulate", book, games=2000).stdout.splitlines() if "pips" in line)
    low, high = line.partition(" to ")[0].split()[-1], line.partition(" to ")[2].split()[0]
    assert float(low) < 100 + 1 / 6 < float(high)


@pytest.mark.parametrize("words", [("simulate", TOSS), ("compare", TOSS, "--set", "settings.edge=4")])
def test_data_goes_straight_to_a_file_and_the_report_to_the_screen(tmp_path, words):
    sheet, figures = tmp_path / "games.csv", tmp_path / "figures.json"
    sheet.write_text("an older study")
    assert study(*words, "--out", sheet).stdout == study(*words, "--out", figures).stdout == study(*words).stdout
    assert sheet.read_bytes() == b"\xef\xbb\xbf" + study(*words, "--csv").stdout_bytes
    assert figures.read_text("utf-8") == study(*words, "--json").stdout


@pytest.mark.parametrize("words", [("--out", "rules.yaml"), ("--json", "--out", "games.csv")])
def test_a_data_file_must_be_named_for_what_it_holds(words):
    result = study("simulate", TOSS, *words)
    assert result.exit_code == 2 and "must end in" in result.stderr


def test_a_game_for_one_has_a_score_and_no_table_of_wins(tmp_path):
    book = tmp_path / "solo.yaml"
    rules = {"rules": {"game": "n = pick([1, 2])\nend(over)"}, "endings": {"over": {"score": "n"}}}
    book.write_text(json.dumps({"format": 1, "name": "Solo", "players": 1, "state": {"n": 0}, **rules}), "utf-8")
    report = study("simulate", book, games=40).stdout
    assert "40 games, 1 player\n" in report and "Average score" in report and "Nobody" not in report
    report = study("compare", book, "--set", "endings.over.score=3 - n", games=40).stdout
    assert "Nobody" not in report and "an ending's share" not in report


def test_the_rating_that_the_report_suggests_can_be_pasted(tmp_path):
    game, more = tmp_path / "game.yaml", tmp_path / "more.yaml"
    game.write_text(re.sub("advice:.*", "", Path(TOSS).read_text("utf-8")), "utf-8")
    more.write_text("extends: game.yaml\n", "utf-8")
    for book, opening in ((more, "add:\n  "), (game, "")):
        (line,) = re.findall("`(advice.*?)`", study("simulate", book, games=1).stdout)
        book.write_text(book.read_text("utf-8") + opening + line, "utf-8")
        report = study("simulate", book, games=1).stdout
        assert "1 game" in report and "rating makes" not in report
