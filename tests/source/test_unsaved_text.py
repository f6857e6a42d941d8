"""An editor's unsaved text stands in for the file on disk, wherever that file is named."""

from pathlib import Path

import pytest
from ruleplay import limits
from ruleplay.messages import RulebookError
from ruleplay.source import lookup, read_leniently


def name_of(book, unsaved, variants=()):
    document = read_leniently(book, variants, unsaved={Path(path): text for path, text in unsaved.items()})
    assert document.findings == []
    return lookup(document, "name").text


def renaming(name):
    return f"extends: duel.yaml\nchange:\n  name: {name}\n"


def test_it_is_read_in_place_of_the_file_and_only_when_given(write):
    write("mine.yaml", renaming("Saved"))
    assert name_of("mine.yaml", {"mine.yaml": renaming("Typed")}) == "Typed"
    assert name_of("mine.yaml", {}) == "Saved"


def test_the_path_may_be_spelt_in_another_way(write, tmp_path):
    assert name_of("mine.yaml", {tmp_path / "folder/../mine.yaml": renaming("Typed")}) == "Typed"


@pytest.mark.parametrize(
    ("book", "variants", "unsaved"),
    [
        ("duel.yaml", ["new.yaml"], {"new.yaml": "change: {name: Typed}"}),
        ("a.yaml", [], {"a.yaml": "extends: b.yaml", "b.yaml": renaming("Typed")}),
        ("a.yaml", [], {"a.yaml": "extends: duel.yaml\ninclude: new/b.yaml", "new/b.yaml": "change: {name: Typed}"}),
        (
            "new",
            [],
            {
                "new/rulebook.yaml": "extends: b.yaml",
                "new/b.yaml": "{format: 1, name: Typed, players: 2, rules: {game: a}}",
            },
        ),
    ],
    ids=["with", "extends", "include", "folder"],
)
def test_the_file_need_not_exist(book, variants, unsaved, write):
    assert name_of(book, unsaved, variants) == "Typed"


def test_findings_quote_the_unsaved_text(write, duel):
    typed = "\ufeff" + duel.replace("format: 1", "format: 1\ntxet: Hello").replace("\n", "\r\n")
    [finding] = read_leniently("duel.yaml", unsaved={Path("duel.yaml"): typed}).findings
    assert finding.place.source.line(finding.place.line) == "txet: Hello"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("#" * (limits.FILE_BYTES + 1), "too-large"),
        ("name: \ud800", "encoding"),
        ("extends: ../duel.yaml\ninclude: ../duel.yaml", "outside-folder"),
        ('extends: "a\\0.yaml"', "unknown-book"),
    ],
    ids=["too large", "half a character", "outside its folder", "an impossible name"],
)
def test_it_is_refused_where_a_file_would_be(text, code, write, duel):
    with pytest.raises(RulebookError) as raised:
        name_of("book/mine.yaml", {"book/mine.yaml": text, "duel.yaml": duel})
    assert code in [finding.code for finding in raised.value.findings]
