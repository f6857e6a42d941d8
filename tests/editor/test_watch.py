"""`validate --watch` reports again at each save."""

import json

from command_line import invoke
from desk import CARDS, VARIANT, lay_out


def watch(monkeypatch, saves, *words):
    """Each time that it waits for a save, the next one happens. Then comes Ctrl-C."""
    from ruleplay.commands import validate

    def sleep(seconds):
        if seconds == validate.POLL_SECONDS:
            if not saves:
                raise KeyboardInterrupt
            saves.pop(0)()

    monkeypatch.setattr(validate.time, "sleep", sleep)
    return invoke("validate", *words, "--watch")


def test_it_follows_bases_parts_and_files_that_come_and_go(tmp_path, monkeypatch):
    mine, part = lay_out(tmp_path) / "mine.yaml", tmp_path / "parts/cards.yaml"
    mine.write_text(VARIANT)
    saves = [
        lambda: part.write_text(CARDS.replace("gain(", "gains("), encoding="utf-8"),
        lambda: (tmp_path / "unrelated.yaml").write_text("a: 1"),
        part.unlink,
        lambda: part.write_text(CARDS, encoding="utf-8"),
        lambda: mine.write_text(f"{VARIANT}include: more.yaml"),
        lambda: (tmp_path / "more.yaml").write_text("change: {settings.goal: 3}"),
    ]
    result = watch(monkeypatch, saves, mine, "--json")
    codes = [[each["code"] for each in json.loads(line)["findings"]] for line in result.stdout.splitlines()]
    assert codes == [[], ["unknown-name"], ["missing-file"], [], ["missing-file"], []]
    assert result.exit_code == 130


def test_it_follows_a_spreadsheet(tmp_path, monkeypatch):
    mine, sheet = tmp_path / "mine.yaml", tmp_path / "marks.csv"
    mine.write_text("extends: tic_tac_toe\ninclude: marks.csv")
    sheet.write_text("id,symbol\ncross,Y")
    result = watch(monkeypatch, [lambda: sheet.write_text("id,symbl\ncross,Y")], mine, "--json")
    assert [json.loads(line)["valid"] for line in result.stdout.splitlines()] == [True, False]


def test_it_says_how_to_stop_and_does_not_wait_for_a_book_that_never_was(monkeypatch):
    assert "Ctrl-C" in watch(monkeypatch, [], "tic_tac_toe").stdout
    assert watch(monkeypatch, [], "no_such.yaml").exit_code == 2
