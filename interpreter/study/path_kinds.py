"""What a path into a rulebook leads to: words for people, or something that bears on how games go."""

from __future__ import annotations

from collections.abc import Collection

from ..language.model import Model
from ..source import Difference

NOT_RULES = {"format", "name", "text", "names", "rulings", "display", "examples", "example_defaults", "invariants"}
NOT_RULES |= {"measures", "players", "usual_players"}


def within(path: str, outer: str) -> bool:
    return f"{path}.".startswith(f"{outer}.")


def changes_play(difference: Difference) -> bool:
    """Words for people, and what only checks a game, cannot change how it goes."""
    return difference.path.partition(".")[0] not in NOT_RULES and not difference.is_wording


def is_by_players(model: Model, rows: Collection[str]) -> bool:
    """Whether a table has a row for each number of players that the game takes."""
    return len(model.player_counts) > 1 and all(str(count) in rows for count in model.player_counts)
