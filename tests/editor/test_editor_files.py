"""Which files are a rulebook's, how positions are counted in them, and what quick fixes do to them."""

import json
import unicodedata

import pytest
import yaml
from desk import GAME, ROOT, SCRIPT, VARIANT, lay_out
from jsonschema import Draft202012Validator
from lsprotocol.types import Position
from referencing import Registry, Resource
from ruleplay.editor.analysis import analyse
from ruleplay.editor.columns import Buffer
from ruleplay.editor.diagnostics import Desk, OpenFile, shown
from ruleplay.editor.ownership import main_file_of
from ruleplay.editor.quick_fixes import quick_fix
from ruleplay.editor.watched_files import files_of
from ruleplay.source import schema_path


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return lay_out(tmp_path_factory.mktemp("editor").resolve())


@pytest.mark.parametrize(
    ("text", "is_ours"),
    [
        (GAME, True),
        ("format: 1\nname: Begun\nplayers: 2\nrules: [\n", True),
        ('{"format": 1, "players": 2}', True),
        ("extends: bnag", True),
        ("extends: [bang/high_noon]\nname: Ours", True),
        (VARIANT, True),
        ("extends: lost.yaml\nchange:\n", True),
        ("# For any game.\nchange:\n  settings.goal: 3", True),
        ("", False),
        ("extends: default\nrules:\n  line-length: disable", False),
        ("extends: eslint:recommended", False),
        ("extends: mine.yaml", False),
        ("name: CI\non: push\njobs: {}", False),
        ("name: League\nplayers: [Kim, Lee]\nrules: [No running]", False),
        ("format: json\nrules: []", False),
        ("add: [milk, eggs]", False),
        ("- hosts: all", False),
    ],
)
def test_other_yaml_is_told_from_a_rulebook(text, is_ours, folder):
    file = folder / "mine.yaml"
    assert main_file_of(file, {file: text}) == (file if is_ours else None)


def test_a_part_belongs_to_the_file_that_includes_it_at_any_depth():
    game = ROOT / "rulebooks/bang"
    assert main_file_of(game / "examples/turns.yaml", {}) == game / "rulebook.yaml"
    assert main_file_of(game / "variants/dodge_city/cards.yaml", {}) == game / "variants/dodge_city/rulebook.yaml"


def test_parts_that_include_each_other_belong_to_nothing(folder):
    texts = {folder / "a.yaml": "include: b.yaml", folder / "b.yaml": "include: a.yaml"}
    assert main_file_of(folder / "a.yaml", texts) is None


def test_files_that_are_missing_are_watched_too_but_none_outside_the_folder(folder):
    file = folder / "mine.yaml"
    found = files_of([file], {file: f"{VARIANT}include: [later.csv, ../outside.yaml]"})
    assert {file, folder / "game.yaml", folder / "parts/cards.yaml", folder / "later.csv"} <= found
    assert all(path.is_relative_to(folder) for path in found)


@pytest.mark.parametrize(
    ("encoding", "codec", "width"), [("utf-8", "utf-8", 1), ("utf-16", "utf-16-le", 2), ("utf-32", "utf-32-le", 4)]
)
@pytest.mark.parametrize(
    "before",
    [
        "",
        "\ufeff",
        "금덩이 😀 ",
        unicodedata.normalize("NFD", "금덩이 é"),
        "a\r\n\r\n😀",
        "a\rb",
        "a\u2028b\x0c\n\x85가",
    ],
)
def test_positions_count_what_was_typed(before, encoding, codec, width):
    buffer = Buffer(f"{before}X 끝\r\n", encoding)
    *above, last = before.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    position = Position(len(above), len(last.encode(codec)) // width)
    [(row, column)] = [(row, line.index("X")) for row, line in enumerate(buffer.lines) if "X" in line]
    assert buffer.position(row + 1, column + 1) == position
    assert buffer.spot(position) == (row, column)


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        (f"{SCRIPT}gain(«traget», «traget».gold)", "target"),
        (f"{SCRIPT}target.«glod» = 1", "gold"),
        (f"{SCRIPT}«gold» += 1", "player.gold"),
        (f"{SCRIPT}gain(player, «len»(deck))", "count"),
        (f"{SCRIPT}this.shiny = this == «금덩이»", "nugget"),
        (f"{VARIANT}change:\n  cards.«nuget».copies: 3", "nugget"),
        (f"{VARIANT}change:\n  cards.«금덩이».copies: 3", "nugget"),
        (f"{VARIANT}change:\n  «nugget.copies»: 3", "cards.nugget.copies"),
        (f"{VARIANT}remove: [«nugget»]", "cards.nugget"),
        (f"{VARIANT}«chnage»:\n  settings.goal: 3", "change"),
        (f"{VARIANT}add:\n  hooks.x: {{after: {{use «nuget»: nothing}}}}", "nugget"),
        (f"{VARIANT}add:\n  rules.x: {{takes: {{y: list of «crad»}}}}", "card"),
        (f"{VARIANT}add:\n  rules.x: {{tone: «luod»}}", "loud"),
        ("extends: «gmae.yaml»", "game.yaml"),
        ("extends: «tic_tac_to»", "tic_tac_toe"),
    ],
)
def test_a_quick_fix_replaces_just_what_is_wrong(wrong, right, folder):
    file, text = folder / "mine.yaml", wrong.replace("«", "").replace("»", "")
    [finding] = analyse(file, {file: text}).findings
    fix, lines = quick_fix(finding), text.split("\n")
    for place in sorted(fix.places, key=lambda each: -each.column):
        line, start = lines[place.line - 1], place.column - 1
        lines[place.line - 1] = f"{line[:start]}«{line[start : start + place.length]}»{line[start + place.length :]}"
    assert ("\n".join(lines), fix.new) == (wrong, right)
    mended = text.replace(wrong.partition("«")[2].partition("»")[0], right)
    assert analyse(file, {file: mended}).findings == []


@pytest.mark.parametrize("row", ["ore,heavy", "ore,1\nore,2"])
def test_a_finding_in_a_spreadsheet_is_shown_at_its_include(row, folder):
    file, text = folder / "mine.yaml", f"{VARIANT}include: [cards.csv]"
    (folder / "cards.csv").write_text(f"id,weight\n{row}\n")
    [finding] = analyse(file, {file: text}).findings
    [told] = shown([finding], file, Desk({file: OpenFile(file.as_uri(), 1, Buffer(text))}), "en")
    assert (told.file, told.diagnostic.range.start) == (file, Position(1, 10))
    assert told.diagnostic.message.startswith(f"in {str(finding.place).removeprefix(f'{folder}/')}: {finding.message}")


def test_one_schema_takes_every_shipped_file_and_still_refuses_mistakes():
    schemas = {name: json.loads(schema_path(name).read_bytes()) for name in ("rulebook", "variant", "any_file")}
    registry = Registry().with_resources(
        (f"{name}.schema.json", Resource.from_contents(schema)) for name, schema in schemas.items()
    )
    validator = Draft202012Validator(schemas["any_file"], registry=registry)
    assert schemas["any_file"]["$defs"]["sections"]["properties"].keys() == schemas["rulebook"]["properties"].keys()
    files = (ROOT / "rulebooks").rglob("*.yaml")
    as_json = {file: json.loads(json.dumps(yaml.load(file.read_bytes(), yaml.CSafeLoader))) for file in files}
    assert [file for file, data in as_json.items() if not validator.is_valid(data)] == []
    for wrong in ({"zones": {"deck": {}}}, {"cards": {"beer": 1}}, {"extends": "bang", "rules": {}}):
        assert not validator.is_valid(wrong)
