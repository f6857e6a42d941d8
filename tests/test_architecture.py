"""The interpreter knows no game, and its files import in one direction."""

import ast
import re
from collections import Counter
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest
import ruleplay
from ruleplay.source import shipped

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "interpreter"
# A folder may import from those before it. The files that lie beside subfolders are held only to have no circles.
FOLDERS = [
    "messages",
    *("source", "source.yaml", "source.schema", "source.sheets", "source.variants"),
    *("language", "language.syntax", "language.declarations", "language.typecheck", "language.wiring"),
    "language.secrecy",
    *("compiler", "compiler.kernel"),
    *("runtime", "runtime.secrets"),
    *("saves", "bots", "lint"),
    *("playtest", "playtest.examples", "playtest.exploration"),
    *("documents", "study", "manual", "cards", "table", "terminal", "web", "editor", "adapters", "commands"),
]
SOURCES = sorted(
    path
    for folder in ("interpreter", "schema")
    for path in (ROOT / folder).rglob("*.*")
    if "__pycache__" not in path.parts
)
MODULES = {".".join(path.relative_to(PACKAGE).with_suffix("").parts): path for path in PACKAGE.rglob("*.py")}
# Ids of shipped entries that are also ordinary words, or the names of things in Python and on screens.
ORDINARY = {"missed", "scope", "blank", "saved", "cross", "dodge", "do", "black", "white", "swap"}
KNOW_KOREAN = {"messages.particles", "source.language_codes"}
HANGUL = re.compile("[\u1100-\u11ff\u3131-\u3163\uac00-\ud7a3]")


@cache
def game_words():
    books = [ruleplay.load(name) for name in shipped()]
    return ({id_ for book in books for id_ in book.model.entries} | {name.rpartition("/")[2] for name in shipped()}) - {
        *ORDINARY,
        "terrain",
        "hex",
        "hexes",
    }


def named_games(text, words):
    """A command's help may give a shipped rulebook as an example."""
    text = re.sub(r"ruleplay [a-z]+ .*", "", text)
    return sorted(set(re.findall(r"[a-z_]+", text.lower())) & words)


def imports(module, text=None):
    """Those inside functions and those only for the type checker count too."""
    folder, found = module.split(".")[:-1], set()
    for node in ast.walk(ast.parse(text or MODULES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.level:
            home = folder[: len(folder) + 1 - node.level] + (node.module.split(".") if node.module else [])
            for alias in node.names:
                choices = ([*home, alias.name], [*home, alias.name, "__init__"], home, [*home, "__init__"])
                found.add(next(name for name in map(".".join, choices) if name in MODULES))
        elif isinstance(node, ast.Import | ast.ImportFrom):
            names = [node.module] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]
            found |= {"__init__" for name in names if name.partition(".")[0] in ("ruleplay", "interpreter")}
    return found


def backward_imports(module, text=None):
    def is_backward(other):
        here, there = module.rpartition(".")[0], other.rpartition(".")[0]
        if not there:
            return other == "__init__"
        return bool(here) and FOLDERS.index(there) > FOLDERS.index(here) and not there.startswith(f"{here}.")

    return sorted(filter(is_backward, imports(module, text)))


def circle(graph):
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def korean_in(text):
    """Hangul, and the code `ko`, by which a language could be singled out."""
    codes = [node.value for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Constant) and node.value == "ko"]
    return HANGUL.findall(text) + codes


def test_the_interpreter_names_no_game():
    words = game_words()
    found = {str(path.relative_to(ROOT)): named_games(path.read_text(encoding="utf-8"), words) for path in SOURCES}
    assert {path: names for path, names in found.items() if names} == {}


def test_every_folder_has_its_place_in_the_order():
    assert {module.rpartition(".")[0] for module in MODULES} - {""} == set(FOLDERS)


def test_folders_import_only_from_those_before_them():
    assert {module: found for module in MODULES if (found := backward_imports(module))} == {}


def test_later_stages_leave_the_machine_to_the_runtime():
    later = FOLDERS[FOLDERS.index("runtime.secrets") + 1 :]
    reaching = {
        module
        for module, path in MODULES.items()
        if module.rpartition(".")[0] in later and re.search(r"\.machine\b", path.read_text(encoding="utf-8"))
    }
    assert reaching <= set()


def test_no_files_import_each_other_in_a_circle():
    assert circle({module: imports(module) for module in MODULES}) == []


def test_no_two_modules_share_a_name():
    names = Counter(path.stem for path in MODULES.values() if path.stem != "__init__")
    assert [name for name, times in names.items() if times > 1] == []


def test_korean_is_left_to_its_catalogue():
    assert {module for module, path in MODULES.items() if korean_in(path.read_text(encoding="utf-8"))} == KNOW_KOREAN


def test_a_circle_would_be_noticed():
    graph = {module: imports(module) for module in ("messages.report", "messages.findings")}
    graph["messages.catalogue"] = imports("messages.catalogue", "def late():\n    from .report import Report")
    assert {"messages.catalogue", "messages.report"} <= set(circle(graph))


@pytest.mark.parametrize("line", ["word = '카드'", "plain = language == 'ko'", "plain = language in ('en', 'ko')"])
def test_korean_in_the_source_would_be_noticed(line):
    assert korean_in(line)


@pytest.mark.parametrize("line", ["if role == 'sheriff':", "# as in Lionheart", "ARCHER = 1"])
def test_a_game_in_the_source_would_be_noticed(line):
    assert named_games(line, game_words())


@pytest.mark.parametrize(
    "line",
    [
        "from ...runtime import Game",
        "from ... import bots",
        "import ruleplay.runtime",
        "def late():\n    from ..wiring.windows import gather",
    ],
)
def test_a_backward_import_would_be_noticed(line):
    assert backward_imports("language.typecheck.scope", line)
