"""Every kind of finding, as a broken rulebook and what its author is told.

Each case in mistakes/*.yaml has some of these keys:
  edit:   pairs of text in duel.yaml and what is typed in its place
  files:  more files, by name; `mine.yaml` is read if there is one, and else `duel.yaml`
  with, set:  as on the command line
  says:   every finding, with its code in brackets and its fix
"""

import re
from pathlib import Path

import pytest
import yaml
from ruleplay.messages import RulebookError
from ruleplay.source import read

CASES = {
    f"{path.stem}: {name}": case
    for path in sorted((Path(__file__).parent / "mistakes").glob("*.yaml"))
    for name, case in yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader).items()
}


# What the author wrote or must type, and proper names.
QUOTED = re.compile(r'`[^`]*`|"(?:[^"\\]|\\.)*"|U\+[0-9A-F]{4}|\b(?:YAML|UTF-8|Windows|ruleplay|id)(?![a-z])')

# Keys and files that stand without backticks: with `_` in them, as `a, b` or `a -> b`, or alone after a colon.
BARE_NAMES = re.compile(r"[\w./]+(?:(?:, | -> )[\w./]+)+|\w+_\w+|(?<=: )[\w.]+$", re.ASCII)


def findings_of(case, write, duel):
    for old, new in case.get("edit", {}).items():
        assert old in duel
        duel = duel.replace(old, new, 1)
    files = {"duel.yaml": duel, **case.get("files", {})}
    for name, text in files.items():
        write(name, text)
    book = "mine.yaml" if "mine.yaml" in files else "duel.yaml"
    try:
        return read(book, case.get("with", ()), case.get("set", ())).findings
    except RulebookError as error:
        return error.findings


def told(findings):
    return "".join(
        f"{it.heading()} [{it.code}]\n"
        + "".join(f"  {place}: {remark}\n" for place, remark in it.related)
        + (f"  fix: {it.fix}\n" if it.fix else "")
        for it in findings
    )


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_the_author_is_told(case, write, duel):
    assert told(findings_of(case, write, duel)) == case["says"] != ""


def english_in(text):
    return re.findall("[A-Za-z]+", BARE_NAMES.sub("", QUOTED.sub("", text)))


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_the_author_is_told_in_korean(case, write, duel):
    for finding in findings_of(case, write, duel):
        for words in filter(None, [finding.cause, finding.remedy, *(remark for _, remark in finding.related)]):
            assert english_in(words.render("en")) != []
            assert english_in(words.render("ko")) == [], words.render("ko")
