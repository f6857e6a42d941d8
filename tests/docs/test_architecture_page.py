"""The architecture page keeps up with the code."""

import re
from pathlib import Path
from typing import get_args

from ruleplay.language import ops
from ruleplay.runtime.events import Event

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")


def named_under(heading):
    table = PAGE.partition(f"## {heading}\n")[2].partition("\n## ")[0].partition("|")[2]
    return set(re.findall(r"`([A-Z]\w+)`", table))


def test_it_lists_the_ops():
    classes = {each for each in vars(ops).values() if isinstance(each, type) and issubclass(each, ops.Term)}
    assert named_under("Ops") == {each.__name__ for each in classes if not each.__subclasses__()} | {"AddOption"}


def test_it_lists_the_events():
    assert named_under("Events") == {each.__name__ for each in get_args(Event)}


def test_the_files_that_it_names_exist():
    files = [path.as_posix() for folder in ("interpreter", "docs", "tests") for path in (ROOT / folder).rglob("*.py")]
    named = re.findall(r"`([a-z0-9_/]+\.py)`", PAGE)
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []
