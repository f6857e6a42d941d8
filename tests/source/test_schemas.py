"""The schemas are sound for editors, and whatever our conformance checker accepts, jsonschema accepts too."""

import json
import random
import re

import pytest
import yaml
from jsonschema import Draft202012Validator
from referencing import Registry, Resource
from ruleplay.messages import RulebookError, render
from ruleplay.source import dump, from_data, read, read_leniently, schema_path, shipped
from ruleplay.source.files import shipped_files
from ruleplay.source.outside_words import schema_words

SCHEMAS = {name: json.loads(schema_path(name).read_text(encoding="utf-8")) for name in ("rulebook", "variant")}
REGISTRY = Registry().with_resource("rulebook.schema.json", Resource.from_contents(SCHEMAS["rulebook"]))
RULEBOOK, VARIANT = (Draft202012Validator(schema, registry=REGISTRY) for schema in SCHEMAS.values())
MARKS = [*"\t :#-,'\"{}[]|>&*!?.\\%@“：\u3000\xa0", ": ", "- ", "<<: ", "---", "[]", "{}", "0", "+1"]
VARIANT_TEXT = """extends: duel.yaml
remove: [cards.sword.copies.7, cards.potion]
change:
  cards.sword.modify.reach.to: 3
  cards.sword.name.en: Sabre
  rules.game.do: nothing
add:
  players: [4]
  kinds.event:
    has: {wind: 0}
  events.storm:
    wind: 1
  cards.sword.during.play.requires.sharp: yes
examples:
  mine: {expect: yes}
"""


@pytest.mark.parametrize("name", SCHEMAS)
def test_every_key_has_a_description(name):
    Draft202012Validator.check_schema(SCHEMAS[name])

    def look(schema):
        assert all("description" in key for key in schema.get("properties", {}).values())
        return schema

    json.loads(json.dumps(SCHEMAS[name]), object_hook=look)


@pytest.mark.parametrize("name", SCHEMAS)
def test_the_words_that_findings_take_from_a_schema_are_in_the_catalogue(name):
    def look(schema):
        if "title" in schema:
            assert str(schema_words(schema["title"])) == schema["title"]
        required = [*schema.get("required", ()), *schema.get("x-required-or-inherited", ())]
        for key in schema.get("properties", {}).keys() & required:
            description = schema["properties"][key]["description"]
            assert str(schema_words(description)) == description.partition(".")[0].lower()
        return schema

    json.loads(json.dumps(SCHEMAS[name]), object_hook=look)


@pytest.mark.parametrize("name", shipped())
def test_a_shipped_rulebook_is_flawless(name):
    document = read(name)
    assert document.findings == []
    assert from_data(document.to_data(), name).to_data() == document.to_data()
    if "/" in name:
        VARIANT.validate(yaml.load(shipped_files()[name].read_bytes(), yaml.CBaseLoader))
    else:
        RULEBOOK.validate(document.to_data())


def test_an_included_part_need_not_have_what_a_whole_rulebook_must():
    part = shipped_files()["bang"].with_name("cards.yaml")
    RULEBOOK.validate(yaml.load(part.read_bytes(), yaml.CBaseLoader))


@pytest.mark.parametrize("key", ["format", "name", "players", "rules"])
def test_a_whole_rulebook_is_refused_without(key):
    data = read("tic_tac_toe").to_data()
    del data[key]
    with pytest.raises(RulebookError, match=f"has no `{key}`"):
        from_data(data, "whole")


@pytest.fixture
def conformed(monkeypatch):
    """Reads with our own checker alone: the reader would otherwise hide a disagreement by asking jsonschema too."""

    def conformed(path):
        with monkeypatch.context() as patch:
            patch.setattr("ruleplay.source.document.schema_errors", lambda root: ())
            return read_leniently(path)

    return conformed


@pytest.mark.parametrize(
    "added",
    ["settings.\U00020000: 1", "rules.more: {takes: {\U00020000: number}}"],
    ids=["pattern", "anyOf"],
)
def test_what_only_jsonschema_refuses_is_noticed_here_and_by_the_reader(added, write, conformed):
    """The schema's pattern for ids stops at U+FFFF, and ours does not."""
    write("mine.yaml", f"extends: duel.yaml\nadd:\n  {added}\n")
    [misfit] = RULEBOOK.iter_errors(conformed("mine.yaml").to_data())
    with pytest.raises(RulebookError) as raised:
        read("mine.yaml")
    [finding] = raised.value.findings
    assert (finding.code, finding.message) == ("schema", f"this does not fit the schema: {misfit.message}")
    assert misfit.message not in render(finding, "ko")


def damaged(text, rng):
    lines = text.split("\n")
    for _ in range(rng.randint(1, 3)):
        here, there = rng.randrange(len(lines)), rng.randrange(len(lines))
        parts = re.findall(r"\w+|.", lines[here]) or [""]
        spot = rng.randrange(len(parts))
        word = rng.choice(re.findall(r"\w+", lines[there]) or [""])
        parts[spot] = rng.choice(["", word, rng.choice(MARKS), parts[spot] * 2, parts[spot] + rng.choice(MARKS)])
        match rng.randrange(8):
            case 0:
                del lines[here]
            case 1:
                lines.insert(there, lines[here])
            case 2:
                lines[here], lines[there] = lines[there], lines[here]
            case _:
                lines[here] = "".join(parts)
    return "\n".join(lines)


@pytest.mark.parametrize(("sample", "rounds"), [("duel", 300), ("variant", 300), ("lionheart", 30)])
def test_damage_ends_in_a_rulebook_or_a_placed_finding(sample, rounds, write, duel, conformed):
    text = {"duel": duel, "variant": VARIANT_TEXT}.get(sample) or dump(read(sample).root)
    for seed in range(rounds):
        write("damaged.yaml", damaged(text, random.Random(seed)))
        try:
            document = conformed("damaged.yaml")
        except RulebookError as error:
            findings = error.findings
            assert any(finding.severity == "error" for finding in findings), seed
        else:
            findings = document.findings
            assert RULEBOOK.is_valid(document.to_data()), seed
        for finding in findings:
            assert re.match(r"\w+\.yaml:[1-9]\d*:[1-9]\d*: (error|warning): ", render(finding)), seed
