"""What a seat is shown comes from its Perspective alone, and the terminal only draws it."""

import ast
import re
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[2] / "interpreter"
BUILDERS = [
    "runtime/views",
    "table/labels",
    "table/scene",
    "table/board_scene",
    "table/choices",
    "table/menu",
    "table/typed_moves",
    "table/glossary",
    "table/aims",
    "table/news",
    "table/odds",
    "table/recap",
    "table/record_parts",
]
# The rest of table/ holds games, to play them and to hand out Perspectives, or needs only the data.
OTHERS = {
    "__init__",
    "session",
    "undo",
    "fault_notice",
    "rounds",
    "pacing",
    "presenter",
    "hot_seat",
    "playback",
    "simultaneous",
    "seat_protocols",
    "data",
    "cursor",
}
WITHOUT_A_GAME = {
    "Perspective",
    "Wording",
    "Option",
    "part_types",
    "plain",
    "REFEREE",
    "UNKNOWN",
    "Seen",
    "Record",
    *("Rolled", "Chose", "Moved", "Revealed", "Said", "Told", "Result"),
    "Seat",
}
TRUE_STATE = {"game", "machine", "decision", "where", "occupant", "past", "known", "chance", "states"}


def source(name):
    return (PACKAGE / f"{name}.py").read_text(encoding="utf-8")


def modules(folder):
    return [f"{folder}/{path.stem}" for path in (PACKAGE / folder).glob("*.py")]


def imported(text, *folders):
    return {
        alias.name
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
        if (getattr(node, "module", None) or alias.name).partition(".")[0] in folders
    }


def reaches(text):
    """For the true game: by one of its names, or through another object's private attribute."""
    found = set()
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Attribute):
            owner, name = ast.unparse(node.value), node.attr
            is_private = re.fullmatch("_[a-z_]*[a-z]", name) and name != "_replace" and owner != "self"
            is_place = name in ("zones", "cell") and not owner.endswith(("model", "part", "self", "each", "value"))
            found |= {ast.unparse(node)} if is_private or is_place or name in TRUE_STATE else set()
    return found


@pytest.mark.parametrize("name", BUILDERS)
def test_what_a_seat_is_shown_is_built_without_the_game(name):
    text = re.sub(r"from \.(?=\w)", "from .runtime." if name.startswith("runtime") else "from .", source(name))
    assert imported(text, "runtime", "saves") <= WITHOUT_A_GAME
    assert imported(text, *OTHERS - {"data"}) | reaches(text) == set()


def test_every_file_of_the_table_is_a_builder_or_is_known_not_to_be():
    assert {name.removeprefix("table/") for name in modules("table") if name not in BUILDERS} == OTHERS


@pytest.mark.parametrize("line", ["seen._game", "state.zones[2]", "state.cell[thing]", "book.machine"])
def test_a_reach_for_the_game_would_be_noticed(line):
    assert reaches(line)


def test_the_table_knows_no_terminal():
    texts = list(map(source, modules("table")))
    names = {node.arg for text in texts for node in ast.walk(ast.parse(text)) if isinstance(node, ast.arg)}
    assert {name for text in texts for name in imported(text, "rich", "textual")} == set()
    assert names & {"width", "height", "style", "ascii_only"} == set()


def test_the_terminal_has_only_what_the_table_gives():
    texts = list(map(source, modules("terminal")))
    assert {name for text in texts for name in imported(text, "runtime", "language", "saves", "bots")} == {"Fault"}
    assert {name for text in texts for name in reaches(text)} == set()
