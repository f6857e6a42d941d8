"""Each file in the reference and the cookbook is valid and does what it says, and together they use every key."""

import json
import re
from pathlib import Path

import pytest
import ruleplay
import yaml
from ruleplay.playtest.examples.example_runner import Examples
from ruleplay.playtest.validation import validate

ROOT = Path(__file__).parents[2]
SCHEMA = json.loads((ROOT / "schema/rulebook.schema.json").read_text(encoding="utf-8"))
EXAMPLES = yaml.load(Path(__file__).with_name("card_examples.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)


def files_of(page):
    blocks = re.findall(r"(?ms)^```yaml\n(.*?)^```", (ROOT / "docs" / page).read_text(encoding="utf-8"))
    return {re.match(r"# (\w+)\.yaml\n", block)[1]: block for block in blocks}


REFERENCE = files_of("format.md")
FILES = REFERENCE | files_of("cookbook.md")


@pytest.mark.parametrize("name", [name for name, text in FILES.items() if re.search("(?m)^(extends|format):", text)])
def test_it_is_valid_and_does_what_it_says(name, tmp_path):
    unseen = {f"unseen_{number}": example for number, example in enumerate(EXAMPLES.get(name, ()))}
    for stem, text in FILES.items():
        more = yaml.safe_dump({"examples": unseen}) if stem == name and unseen else ""
        (tmp_path / f"{stem}.yaml").write_text(text + more, encoding="utf-8")
    book = ruleplay.load(tmp_path / f"{name}.yaml")
    assert [str(finding.message) for finding in validate(book).findings] == []
    own = [*unseen, *yaml.safe_load(FILES[name]).get("examples", ())]
    results = list(Examples(book).run_all(own))
    assert len(results) == len(own) > 0
    assert [str(result.failure.message) for result in results if result.failure] == []


def nested(file):
    """A variant's paths, written out as a rulebook has them."""
    tree = {key: value for key, value in file.items() if key not in ("add", "change")}
    for path, value in file.get("add", {}).items():
        *parents, last = path.split(".")
        table = tree
        for key in parents:
            table = table.setdefault(key, {})
        table[last] = value
    return tree


def keys_in(schema, value, where="#"):
    """Each key that the value uses, with the place in the schema that allows it; for None, every key."""
    if reference := schema.get("$ref"):
        if value is not None:
            yield from keys_in(SCHEMA["$defs"][reference.rpartition("/")[2]], value, reference)
        return
    for each in schema.get("anyOf", ()):
        yield from keys_in(each, value, where)
    known, other = schema.get("properties", {}), schema.get("additionalProperties")
    if isinstance(value, list) and "items" in schema:
        for item in value:
            yield from keys_in(schema["items"], item, where)
    for key, item in (
        dict.fromkeys([*known, None]) if value is None else value if isinstance(value, dict) else {}
    ).items():
        if key in known:
            yield where, key
            yield from keys_in(known[key], item, f"{where}/{key}")
        elif isinstance(other, dict):
            yield from keys_in(other, item, f"{where}/*")


def test_the_reference_shows_every_key_at_work():
    allowed = {*keys_in(SCHEMA, None)}
    allowed |= {key for name, schema in SCHEMA["$defs"].items() for key in keys_in(schema, None, f"#/$defs/{name}")}
    files = [nested(yaml.load(text, yaml.BaseLoader)) for text in REFERENCE.values()]
    shown = {key for file in files for key in keys_in(SCHEMA, file)}

    def alike(keys):
        """Keys are the same under `hooks` as in any entry, and in `example_defaults` as in any example."""
        same = {"#/$defs/standing_entry": "#/$defs/entry", "#/example_defaults": "#/$defs/example"}
        return {(same.get(where, where), key) for where, key in keys if not where.endswith("edges")}

    assert len(allowed) > 150
    assert alike(allowed) - alike(shown) == set()
