"""Every kind of finding past reading, as a broken rulebook and what `validate` says of it.

Each case in findings/*.yaml has `says`, and one or more of these, from which `mine.yaml` is made:
  do:       the script of a new card in skirmish.yaml, whose action has a `target`
  when:     the condition of a hook on `hurt`
  variant:  the rest of a variant of skirmish.yaml, or of the rulebook that `extends` names
  edit:     pairs of text in skirmish.yaml and what is typed in its place, to make a whole rulebook
Shipped files are named without line numbers, which are no part of what is tested.
"""

import json
import re
import textwrap
from functools import cache
from pathlib import Path

import pytest
import yaml
from command_line import invoke
from ruleplay import RulebookError
from ruleplay.commands import validate as command

HERE = Path(__file__).parent
SKIRMISH = (HERE / "skirmish.yaml").read_text(encoding="utf-8")
CASES = {
    f"{path.stem}: {name}": case
    for path in sorted((HERE / "findings").glob("*.yaml"))
    for name, case in yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader).items()
}
CARD = "add:\n  cards.axe:\n    like: spent\n    during:\n      play:\n        target: players\n        do: |\n"
HOOK = "add:\n  hooks.house:\n    after:\n      hurt:\n        do: nothing\n        when: |\n"


def written(case):
    if "edit" in case:
        text = SKIRMISH
        for old, new in case["edit"].items():
            assert old in text
            text = text.replace(old, new, 1)
        return text
    parts = [
        start + textwrap.indent(case[key], " " * 10) for key, start in (("do", CARD), ("when", HOOK)) if key in case
    ]
    return "\n".join([f"extends: {case.get('extends', 'skirmish.yaml')}", *parts, case.get("variant", "")])


def where(spot):
    if "rulebooks" in Path(spot["file"]).parts:
        return "(shipped)"
    marked = Path(spot["file"]).read_text(encoding="utf-8").split("\n")[spot["line"] - 1][spot["column"] - 1 :]
    return f"{spot['file']}:{spot['line']}:{spot['column']} «{marked[: spot['length']]}»"


def validated(case, language):
    Path("skirmish.yaml").write_text(SKIRMISH, encoding="utf-8")
    Path("mine.yaml").write_text(written(case), encoding="utf-8")
    result = invoke("validate", "mine.yaml", "--json", "--lang", language)
    findings = json.loads(result.stdout)["findings"]
    assert result.exit_code == any(finding["severity"] == "error" for finding in findings)
    return findings


def told(case):
    lines = []
    for finding in validated(case, "en"):
        lines.append(f"{where(finding)} {finding['severity']}: {finding['message']} [{finding['code']}]")
        lines += [f"  {where(other)} {other['message']}" for other in finding["related"]]
        lines += [f"  {line}" for line in f"fix: {finding['fix']}".split("\n") if finding["fix"]]
    return "".join(f"{line}\n" for line in lines)


def english_in(text, authors_words):
    """What is to be typed stands in backticks, or is a command at the end of a line."""
    prose = re.sub(r"`[^`]*`|ruleplay .*", "", text)
    return [run for run in re.findall("[a-z]+(?: [a-z]+)+", prose) if run not in authors_words]


def remembered(function):
    """It runs once, and then gives or raises the same again."""

    @cache
    def outcome(*arguments):
        try:
            return function(*arguments)
        except RulebookError as error:
            return error

    def again(*arguments):
        if isinstance(result := outcome(*arguments), RulebookError):
            raise result
        return result

    return again


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_the_author_is_told_in_english_and_korean(case, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for step in ("load", "validate"):  # Neither is told the language.
        monkeypatch.setattr(command, step, remembered(getattr(command, step)))
    pattern = re.escape(case["says"]).replace("…", ".*")
    said = told(case)
    assert said == case["says"] or re.fullmatch(pattern, said, re.DOTALL), said

    findings = validated(case, "ko")
    korean = [part["message"] for finding in findings for part in (finding, *finding["related"])]
    korean += [finding["fix"] for finding in findings if finding["fix"]]
    assert bool(findings) == bool(case["says"])
    assert [text for text in korean if text.isascii() or english_in(text, SKIRMISH + written(case))] == []


def chain_of_values(length):
    return "".join(f"  values.v{number}: v{number + 1} + 1\n" for number in range(length)) + f"  values.v{length}: 1\n"


def nested_blocks(depth):
    return "".join(f"{'  ' * level}for p{level}_ in players:\n" for level in range(depth)) + "  " * depth + "round += 1"


@pytest.mark.parametrize(
    ("case", "message"),
    [
        ({"variant": "add:\n" + chain_of_values(400)}, "rests on too long a chain of values [limit]"),
        ({"do": nested_blocks(30)}, "is too long or nested too deeply [limit]"),
        (
            {"do": "draw(player, count(settings.long))", "variant": f"  settings.long: {[1] * 10_001}"},
            "a list may have 10,000 items at most [limit]",
        ),
    ],
    ids=["values", "blocks", "list"],
)
def test_what_is_too_large_is_refused_at_the_authors_line(case, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first = told(case).partition("\n")[0]
    assert first.startswith("mine.yaml:")
    assert first.endswith(message)
