"""Whatever is done to a rulebook's text, loading ends in a rulebook or in findings at real places.

Set RULEPLAY_DAMAGE to a range of seeds, such as 1000-5000, for a longer search.
"""

import os
import random
import re
import shutil
from pathlib import Path

import pytest
import ruleplay
from ruleplay.playtest.validation import validate
from ruleplay.source.files import shipped_files

FIRST, LAST = map(int, os.environ.get("RULEPLAY_DAMAGE", "1-50").split("-"))
WORD = re.compile(r"\w+|[^\w\s]")
RETYPED = [
    "0",
    "-1",
    "1.5",
    "9999",
    "yes",
    "none",
    "[]",
    "{}",
    "[1, 2]",
    "{a: b}",
    '""',
    "맥주",
    "p1",
    "players",
    "this",
    ":",
    "(",
]


def damaged_items(items, chance, others):
    at, other = chance.randrange(len(items)), chance.randrange(len(items))
    match chance.choice(["drop", "double", "swap", "retype"]):
        case "drop":
            items[at] = ""
        case "double":
            items[at] *= 2
        case "swap":
            items[at], items[other] = items[other], items[at]
        case "retype":
            items[at] = others(items[at])
    return "".join(items)


def damaged(text, chance):
    def word():
        return chance.choice(RETYPED if chance.random() < 0.4 else re.findall(r"[a-z_]+", text))

    lines = text.splitlines(keepends=True)
    if chance.random() < 0.4:
        return damaged_items(lines, chance, lambda line: f"{line.partition(':')[0]}: {word()}\n")
    at = chance.choice([number for number, line in enumerate(lines) if WORD.search(line)])
    pieces = re.findall(rf"\s*(?:{WORD.pattern})", lines[at])
    lines[at] = damaged_items(pieces, chance, lambda piece: WORD.sub(lambda _: word(), piece)) + "\n"
    return "".join(lines)


def damaged_copy(seed, folder):
    chance = random.Random(seed)
    main = chance.choice(list(shipped_files().values()))
    if main.name == "rulebook.yaml":
        shutil.copytree(main.parent, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("variants"))
    else:
        shutil.copy(main, folder)
    files = sorted(folder.rglob("*.yaml"))
    # Examples are long and alike, so they would otherwise take most of the damage.
    weights = [path.stat().st_size / (10 if "example" in str(path.relative_to(folder)) else 1) for path in files]
    for path in chance.choices(files, weights, k=chance.choice([1, 1, 2, 3])):
        path.write_text(damaged(path.read_text(encoding="utf-8"), chance), encoding="utf-8")
    return folder / main.name


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
def test_damage_ends_in_a_rulebook_or_a_placed_finding(seed, tmp_path, monkeypatch):
    monkeypatch.setattr("ruleplay.playtest.validation.QUICK_GAMES", 1)
    try:
        findings = validate(ruleplay.load(damaged_copy(seed, tmp_path))).findings
    except ruleplay.RulebookError as error:
        findings = error.findings
        assert any(finding.severity == "error" for finding in findings)
    for finding in findings:
        place = finding.place
        assert Path(place.source.name).is_relative_to(tmp_path), finding
        lines = Path(place.source.name).read_text(encoding="utf-8").split("\n")
        assert 1 <= place.line <= len(lines), finding
        assert 1 <= place.column <= len(lines[place.line - 1]) + 1, finding
