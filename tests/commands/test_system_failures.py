"""What goes wrong outside the program gets one line, and loses nothing."""

import os

import pytest
from commands.processes import run

FULL = "/dev/full"
needs_full_disk = pytest.mark.skipif(not os.path.exists(FULL), reason="needs a device that is always full")
STUDY = ("simulate", "tic_tac_toe", "--games", 5, "--jobs", 1)


@needs_full_disk
@pytest.mark.parametrize(
    "words",
    [("--help",), ("manual", "leduc"), (*STUDY, "--csv"), ("play", "tic_tac_toe", "--humans", 0, "--bot", "random")],
    ids=lambda words: words[0],
)
def test_a_full_disk_is_named_in_one_line(tmp_path, words):
    with open(FULL, "w") as full:
        done = run(tmp_path, *words, stdout=full)
    assert (done.returncode, done.stderr) == (2, "error: the command could not finish: No space left on device\n")


@needs_full_disk
def test_the_report_is_written_although_the_output_fails(tmp_path):
    with open(FULL, "w") as full:
        assert run(tmp_path, *STUDY, "--report", "r.html", stdout=full, stderr=full).returncode == 2
    assert "Wins by seat" in (tmp_path / "r.html").read_text("utf-8")


@needs_full_disk
def test_the_results_are_shown_although_the_report_fails(tmp_path):
    (tmp_path / "r.html").symlink_to(FULL)
    done = run(tmp_path, *STUDY, "--report", "r.html")
    assert done.returncode == 2 and "Wins by seat" in done.stdout and "`r.html` cannot be written" in done.stderr


def test_a_command_needs_no_streams(tmp_path):
    done = run(tmp_path, *STUDY, "--out", "r.json", preamble="import sys; sys.stdin = sys.stdout = sys.stderr = None")
    assert done.returncode == 0 and '"games": 5' in (tmp_path / "r.json").read_text("utf-8")


@pytest.mark.parametrize("module", ["yaml", "click", "ruleplay.runtime"])
@pytest.mark.parametrize(("language", "line"), [("en", "Interrupted.\n"), ("ko", "중단했습니다.\n")])
def test_ctrl_c_while_starting_gives_one_line(tmp_path, module, language, line):
    preamble = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(lambda event, about: event == "import" and about[0] == {module!r} and signal.raise_signal(2))
"""
    done = run(tmp_path, "show", "leduc", "--lang", language, preamble=preamble)
    assert (done.returncode, done.stderr) == (130, line)


def test_pyyaml_without_libyaml_is_named_with_the_cure(tmp_path):
    done = run(tmp_path, "validate", "bang", preamble="import sys; sys.modules['yaml._yaml'] = None")
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2 and "without libyaml" in line and "pip install" in line


def test_the_mark_that_is_meant_for_powershell_is_ignored_from_cmd(tmp_path):
    assert "tic_tac_toe" in run(tmp_path, "--%", "list").stdout


@needs_full_disk
def test_a_full_disk_is_named_in_korean(tmp_path):
    with open(FULL, "w") as full:
        done = run(tmp_path, "list", "--lang", "ko", stdout=full)
    assert (done.returncode, done.stderr) == (2, "오류: 명령을 끝내지 못했습니다: 디스크에 남은 공간이 없습니다\n")


def test_without_the_catalogues_reader_there_is_still_one_line(tmp_path):
    done = run(tmp_path, "list", preamble="import sys; sys.modules['polib'] = None")
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2 and "polib" in line
