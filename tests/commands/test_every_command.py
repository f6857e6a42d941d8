"""Every command works on the streams that Windows gives it when output is redirected."""

import json
import shlex
from pathlib import Path

import pytest
from commands.processes import run
from ruleplay.commands import application
from web.tables import Table

TOSS = Path(__file__).parents[1] / "study" / "toss.yaml"
VARIANT = f"""
extends: {json.dumps(str(TOSS))}
name: 던지기 ♦ Zoë 🎲
change:
  teams.red.name: {{en: 빨강 ♦ Zoë 🎲, ko: 빨강 ♦ Zoë 🎲}}
  settings.edge: 6
examples:
  빨강_é: {{start: toss(), dice: [3], expect: thrown > 0}}
"""
GAME = "--seed 1 --plain --bot random"
# In order, each with its status and something that it prints.
COMMANDS = [
    ("--help", 0, "--lang ko"),
    ("list --lang ko", 0, "tic_tac_toe"),
    ("show 놀é.yaml teams.red", 0, " D Zo"),
    ("new 새é.yaml --from 놀é.yaml", 0, "Wrote"),
    (f"diff {shlex.quote(str(TOSS))} 놀é.yaml", 0, " D Zo"),
    ("validate 놀é.yaml --set teams.red.없é=♦", 1, "=D"),
    ("test 놀é.yaml --games 5 --seed 1", 0, "5 games"),
    (f"play 놀é.yaml {GAME} --name 민é♦ --lang ko --save 판é.json", 0, "resume"),
    ("resume 판é.json --plain", 0, "resume"),
    ("replay 판é.json --plain", 0, "Zo"),
    ("host 놀é.yaml --address 집é♦ --port 0", 2, "D` is no IP address"),
    ("join 표é♦ --lang ko", 2, "ruleplay host"),
    ("simulate 놀é.yaml --games 5 --jobs 1 --lang ko --report 보é.html", 0, " D Zo"),
    ("compare 놀é.yaml --set settings.edge=0 --games 40 --jobs 2 --out 표é.csv", 0, "100.0% "),
    ("sweep 놀é.yaml hats.hat_a.size 1 2 --games 30 --jobs 1 --aim red=50%", 0, " D Zo"),
    ("manual 놀é.yaml --out 책é.html", 0, ""),
    ("cards 놀é.yaml --out 패é.html", 0, "A4"),
    ("lsp", 0, ""),
]


def test_no_command_is_left_out():
    assert {line.split()[0] for line, _, _ in COMMANDS} == {"--help", *application.COMMANDS}


@pytest.mark.parametrize("encoding", ["cp949", "cp1252"])
def test_what_the_encoding_lacks_stops_no_table(tmp_path, monkeypatch, encoding):
    (tmp_path / "놀é.yaml").write_text(VARIANT, "utf-8")
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    with Table(tmp_path, "놀é.yaml", "--humans", 1, "--pace", 0, encoding=encoding) as table:
        done = run(tmp_path, "join", table.invitation, "--name", "민é♦", "--plain", encoding=encoding)
        assert " D Zo" in done.stdout and not done.stderr
        assert "D has joined" in table.stop()


@pytest.mark.parametrize("encoding", ["cp949", "cp1252"])
def test_what_the_encoding_lacks_stops_no_command(tmp_path, encoding):
    (tmp_path / "놀é.yaml").write_text(VARIANT, "utf-8")
    for line, status, expected in COMMANDS:
        done = run(tmp_path, *shlex.split(line), encoding=encoding)
        shown = done.stdout + done.stderr
        assert done.returncode == status and expected in shown and "Traceback" not in shown, f"{line}\n{shown}"
        if line.startswith("show"):
            assert ("빨강 D Zo\\xeb" if encoding == "cp949" else "\\ube68\\uac15 D Zoë") in shown
    for name in ("보é.html", "표é.csv", "책é.html"):
        assert "빨강 ♦ Zoë 🎲" in (tmp_path / name).read_text("utf-8")
