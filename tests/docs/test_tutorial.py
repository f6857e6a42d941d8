"""Follows the tutorials: YAML goes at the end of the file or under `add`, a diff mends it, and commands run."""

import re
import shlex
from pathlib import Path

import pytest
from command_line import invoke

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize(("page", "name"), [("tutorial.md", "my_bang.yaml"), ("ko/tutorial.md", "내뱅.yaml")])
def test_the_tutorial_goes_as_it_says(page, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tutorial, file, verbs = (DOCS / page).read_text(encoding="utf-8"), Path(name), []
    for sort, block in re.findall(r"^```(\w+)\n(.*?)^```", tutorial, re.DOTALL | re.MULTILINE):
        if sort == "yaml" and block.startswith(" "):
            file.write_text(file.read_text(encoding="utf-8").replace("\nadd:\n", f"\nadd:\n{block}"), encoding="utf-8")
        elif sort == "yaml":
            file.write_text(file.read_text(encoding="utf-8") + block, encoding="utf-8")
        elif sort == "diff":
            old, new = (line[1:] for line in block.splitlines())
            file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
        for command, shown in re.findall(r"^\$ ruleplay (.*)\n((?:[^$\n].*\n|\n)*)", block, re.MULTILINE):
            result = invoke(*shlex.split(command))
            pattern = ".*".join(map(re.escape, shown.replace("...\n", "...").split("...")))
            assert re.fullmatch(pattern, result.output, re.DOTALL), result.output
            assert result.exit_code == ("^^^" in shown), result.output
            verbs.append(command.split()[0])
    assert set(verbs) == {"new", "show", "validate", "test", "diff", "play"}
