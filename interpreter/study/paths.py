"""What a path into a rulebook leads to: words for people, or something that bears on how games go."""

from __future__ import annotations

from collections.abc import Collection

from ..language.model import Model

NOT_RULES = {"format", "name", "text", "names", "rulings", "display", "examples", "example_defaults", "invariants"}
NOT_RULES |= {"measures", "players", "usual_players"}
DATA = ("settings", "setup", "state", "dice", "words", "board")  # where any key is the author's own
NOT_ENTRIES = {"kinds", "zones", "rules", "values", "windows", "questions", "endings"}
LABELS = {"name", "text", "symbol"}
WORDING = LABELS | {"says", "otherwise", "ask", "pass", "none", "several", "heard_by"}
HOLD_IDS = {"numbers", "has", "choose", "during", "actions", "rules", "values", "requires", "forbids", "substitutes"}
HOLD_IDS |= {"before", "instead", "after", "modify"}  # under these, `ask` or `name` is an id like any other


def within(path: str, outer: str) -> bool:
    return f"{path}.".startswith(f"{outer}.")


def changes_play(path: str) -> bool:
    """Words for people, and what only checks a game, cannot change how it goes."""
    section = path.partition(".")[0]
    return section not in NOT_RULES and (section in (*DATA, "advice") or not is_wording(path))


def is_wording(path: str) -> bool:
    section, *keys = path.removesuffix(".en").removesuffix(".ko").split(".")
    if len(keys) < 2 or keys[-2] in HOLD_IDS:
        return False
    may_be_an_attribute = section not in NOT_ENTRIES and keys[1] not in (*HOLD_IDS, "questions")
    return keys[-1] in (LABELS if may_be_an_attribute else WORDING)


def is_by_players(model: Model, rows: Collection[str]) -> bool:
    """Whether a table has a row for each number of players that the game takes."""
    return len(model.player_counts) > 1 and all(str(count) in rows for count in model.player_counts)
