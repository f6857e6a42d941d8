"""The interpreter knows no game, and its folders import in one direction."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest
import ruleplay
from ruleplay.reading import shipped

ROOT = Path(__file__).parents[2]
FOLDERS = ["reading", "language", "runtime", "bots", "checking", "study", "manual", "terminal", "commands"]
SOURCES = sorted(
    path
    for folder in ("interpreter", "schema")
    for path in (ROOT / folder).rglob("*.*")
    if "__pycache__" not in path.parts
)
# Ids of shipped entries that are also ordinary words, or the names of things in Python and on screens.
ORDINARY = {"missed", "scope", "blank", "saved", "cross", "dodge"}


@cache
def game_words():
    books = [ruleplay.load(name) for name in shipped()]
    return ({id_ for book in books for id_ in book.model.entries} | {name.rpartition("/")[2] for name in shipped()}) - {
        *ORDINARY,
        "terrain",
    }


def named_games(text, words):
    """A command's help may give a shipped rulebook as an example."""
    text = re.sub(r"ruleplay [a-z]+ .*", "", text)
    return sorted(set(re.findall(r"[a-z_]+", text.lower())) & words)


def backward_imports(path, text):
    parts = path.relative_to(ROOT / "interpreter").parts
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.ImportFrom) and node.level == len(parts) and len(parts) > 1:
            for name in [node.module] if node.module else [alias.name for alias in node.names]:
                folder = name.partition(".")[0]
                if folder not in FOLDERS[: FOLDERS.index(parts[0]) + 1]:
                    yield folder
        elif isinstance(node, ast.Import | ast.ImportFrom) and not getattr(node, "level", 0):
            names = [node.module] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]
            yield from (name for name in names if name.partition(".")[0] in ("ruleplay", "interpreter"))


def test_the_interpreter_names_no_game():
    words = game_words()
    found = {str(path.relative_to(ROOT)): named_games(path.read_text(encoding="utf-8"), words) for path in SOURCES}
    assert {path: names for path, names in found.items() if names} == {}


def test_folders_import_only_from_those_before_them():
    modules = [path for path in SOURCES if path.suffix == ".py" and "interpreter" in path.parts]
    found = {
        str(path.relative_to(ROOT)): list(backward_imports(path, path.read_text(encoding="utf-8"))) for path in modules
    }
    assert {path: names for path, names in found.items() if names} == {}


@pytest.mark.parametrize("line", ["if role == 'sheriff':", "# as in Lionheart", "ARCHER = 1"])
def test_a_game_in_the_source_would_be_noticed(line):
    assert named_games(line, game_words())


@pytest.mark.parametrize("line", ["from ..runtime import Game", "from .. import bots", "import ruleplay.runtime"])
def test_a_backward_import_would_be_noticed(line):
    assert list(backward_imports(ROOT / "interpreter" / "language" / "model.py", line))
