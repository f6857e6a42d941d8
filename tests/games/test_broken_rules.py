"""Breaks each rule of the two games in turn, to show that an example guards it."""

from pathlib import Path

import pytest
import ruleplay
import yaml
from ruleplay.playtest.examples.example_runner import Examples
from ruleplay.source import lookup

HERE = Path(__file__).parent
BOOKS = {"bang_expansions": HERE / "stacks" / "everything.yaml"}
BREAKAGES = [
    pytest.param(BOOKS.get(path.stem, path.stem), breakage, id=f"{path.stem}: {rule}")
    for path in sorted((HERE / "broken_rules").glob("*.yaml"))
    for rule, breakage in yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader).items()
]


class ScriptDumper(yaml.SafeDumper):
    """Writes a script of several lines after `|`, as a rulebook must."""

    def represent_scalar(self, tag, value, style=None):
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def variant_of(document, breakage):
    variant = {verb: breakage[verb] for verb in ("remove", "change", "add") if verb in breakage}
    for path, (old, new) in breakage.get("rewrite", {}).items():
        script = lookup(document, path).text
        assert old in script, f"{path} no longer says `{old}`"
        variant["change"] = variant.get("change", {}) | {path: script.replace(old, new)}
    return variant


@pytest.mark.parametrize(("name", "breakage"), BREAKAGES)
def test_an_example_fails_when_the_rule_is_broken(name, breakage, shipped_book, tmp_path):
    file = tmp_path / "broken.yaml"
    variant = variant_of(shipped_book(name).document, breakage)
    file.write_text(yaml.dump(variant, Dumper=ScriptDumper, sort_keys=False, width=1000), encoding="utf-8")
    [result] = Examples(ruleplay.load(name, [file])).run_all([breakage["fails"]])
    failure = result.failure
    assert failure, "the example still passes"
    assert failure.code == "example", f"the variant is at fault, not just different: {failure.message}"
