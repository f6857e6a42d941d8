"""The docs work as written."""

import os
import re
import runpy
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from command_line import invoke
from ruleplay.commands.application import COMMANDS
from ruleplay.source import shipped
from web.tables import Table

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("docs/ko/*.md")]
BLOCK = re.compile(r"(?ms)^```(\w+)\n(.*?)^```")


def run(arguments, folder):
    environment = os.environ | {"XDG_DATA_HOME": str(folder / "data"), "PYTHONUTF8": "1"}
    done = subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=environment, input="", capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def run_command(words, folder):
    if words[0] != "host":
        return run([ROOT / "cli.py", *words], folder)
    if "--url" in words:
        with Table(folder, *words[1:], "--port", 0) as table:
            assert table.invitation.startswith(words[words.index("--url") + 1].lower())
    else:
        with Table(folder, *words[1:]) as table:
            assert [guest["name"] for guest in table.guest("Ann").room["guests"]] == ["Ann"]
    return table.printed


@pytest.mark.parametrize(
    "page", ["README.md", "README.ko.md", "docs/ko/hosting.md", "docs/new-game.md", "docs/api.md", "docs/research.md"]
)
def test_files_commands_and_snippets_work(page, tmp_path):
    text, outputs = (ROOT / page).read_text(encoding="utf-8"), []
    for block in BLOCK.finditer(text):
        language, content = block.groups()
        if language == "yaml":
            name = re.findall(r"`(\w+\.yaml)`", text[: block.start()])[-1]
            (tmp_path / name).write_text(content, encoding="utf-8")
        elif language == "python":
            outputs.append(run(["-c", content], tmp_path))
        else:
            commands = (
                shlex.split(line, comments=True) for line in content.splitlines() if line.startswith("ruleplay ")
            )
            outputs += [run_command(command[1:], tmp_path) for command in commands]
    assert outputs
    assert [output for output in outputs if ": warning:" in output] == []


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", BLOCK.sub("", page.read_text(encoding="utf-8")))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", BLOCK.sub("", page.read_text(encoding="utf-8")))
    targets = [(page.parent / path if path else page, anchor) for path, anchor in links]
    assert [(to, anchor) for to, anchor in targets if not to.exists() or (anchor and anchor not in anchors(to))] == []


def test_the_reference_lists_the_built_ins_as_they_are():
    writer = runpy.run_path(str(ROOT / "docs" / "write_builtins.py"))
    assert writer["page"]() == writer["PAGE"].read_text(encoding="utf-8")


def test_the_cookbook_has_every_shipped_variant():
    cookbook = (ROOT / "docs" / "cookbook.md").read_text(encoding="utf-8")
    assert [name for name in shipped() if "/" in name and f"[{name}]" not in cookbook] == []


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_an_example(command):
    assert re.search(rf"Examples?:\s+ruleplay {command}", invoke(command, "--help").output)


def test_the_bare_command_says_how_to_start():
    result = invoke()
    assert result.exit_code == 0
    assert "ruleplay play bang" in result.output
