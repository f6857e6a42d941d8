"""A designer's folder: a small game, the `cards` command, and edits to what that wrote."""

import csv
from pathlib import Path

import ruleplay
from click.testing import CliRunner
from ruleplay.commands import cards as command
from ruleplay.commands.usage import Command
from ruleplay.messages import RulebookError
from ruleplay.source import differences, read
from ruleplay.source.yaml.nodes import to_data

TAVERN = (Path(__file__).parent / "tavern.yaml").read_text(encoding="utf-8")


def cards(*words, status=0):
    result = CliRunner().invoke(Command("cards", command.run), list(words), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def write(name, content):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def including(*sheets, base="tavern.yaml", more=""):
    return write("mine.yaml", f"extends: {base}\ninclude: [{', '.join(sheets)}]\n{more}")


def edits(book, base="tavern.yaml"):
    """Each path that differs, with its new value."""
    return {each.path: each.new and to_data(each.new) for each in differences(read(base), ruleplay.load(book).document)}


def findings(book):
    try:
        found = ruleplay.load(book).document.findings
    except RulebookError as failure:
        found = failure.findings
    return [(str(each.place), each.cause.id) for each in found]


def exported(book="tavern.yaml"):
    Path("list.csv").unlink(missing_ok=True)
    cards(book, "--out", "list.csv")
    with open("list.csv", encoding="utf-8-sig", newline="") as file:
        return {row["id"]: row for row in csv.DictReader(file)}


def saved(rows):
    with open("list.csv", "w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, dict.fromkeys(key for row in rows.values() for key in row))
        writer.writeheader()
        writer.writerows(rows.values())
    return "list.csv"
