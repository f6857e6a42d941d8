"""Follows docs/tutorial.md: YAML goes at the end of the file, a diff mends it, and commands print what is shown."""

import re
import shlex
from pathlib import Path

from command_line import invoke

TUTORIAL = (Path(__file__).parents[2] / "docs" / "tutorial.md").read_text(encoding="utf-8")


def test_the_tutorial_goes_as_it_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    file, verbs = Path("my_bang.yaml"), []
    for sort, block in re.findall(r"^```(\w+)\n(.*?)^```", TUTORIAL, re.DOTALL | re.MULTILINE):
        if sort == "yaml":
            file.write_text(file.read_text(encoding="utf-8") + block, encoding="utf-8")
        elif sort == "diff":
            old, new = (line[1:] for line in block.splitlines())
            file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
        for command, shown in re.findall(r"^\$ ruleplay (.*)\n((?:[^$\n].*\n|\n)*)", block, re.MULTILINE):
            result = invoke(*shlex.split(command))
            pattern = ".*".join(map(re.escape, shown.replace("...\n", "...").split("...")))
            assert re.fullmatch(pattern, result.output, re.DOTALL), result.output
            assert result.exit_code == ("error:" in shown), result.output
            verbs.append(command.split()[0])
    assert set(verbs) == {"new", "show", "validate", "test", "diff", "play"}
