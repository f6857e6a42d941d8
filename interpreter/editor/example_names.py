"""The names that may stand in an example, outside its scripts."""

from __future__ import annotations

from collections.abc import Iterable

from lsprotocol.types import CompletionItemKind as Kind

from ..language.model import Model
from ..source.references import Keys
from .symbols import Symbol, attribute, cells_and_copies, declared
from .yaml_holes import Cursor

MOVE_WORDS = ("pass", "as", "yes", "no", "none")


def names_in_example(model: Model, keys: Keys, cursor: Cursor, *, is_key: bool) -> list[Symbol]:
    """`keys` lead from the example to the cursor."""

    def ids(*groups: Iterable[str], sort: str = "") -> list[Symbol]:
        return [declared(model, name, sort) for group in groups for name in group]

    def zones(per_player: bool) -> list[Symbol]:
        return ids((id_ for id_, it in model.zones.items() if it.kind and it.per_player == per_player), sort="zone")

    many = cells_and_copies(model, cursor.typed)
    seats = [Symbol(model.things[seat].id, Kind.Constant, "player") for seat in model.kinds["player"].things]
    match (*keys[:1], is_key):
        case ("play", False) | ("refused", True) if not cursor.before.strip():
            return seats
        case ("play" | "options", False) | ("refused", True):
            return [*ids(each.id for each in model.actions), *seats, *ids(model.entries, model.words, MOVE_WORDS, many)]
        case ("refused", False):
            return ids((each.id for action in model.actions for each in action.requirements), ["unavailable"])
        case ("asked", False) | ("knows" | "does_not_know", True):
            return seats
        case ("ending", False):
            return ids(model.endings, sort="ending")
        case ("play_from", False):
            return ids(model.rules, model.windows)
        case ("given", True) if len(keys) == 1:
            return [
                *seats,
                *ids(model.state),
                *zones(per_player=False),
                *ids(name for name in many if name not in model.thing_numbers),
            ]
        case ("given", True):
            is_seat = any(keys[1] == seat.label for seat in seats)
            kind = model.kinds["player"] if is_seat else model.zones["pieces"].kind
            own = [attribute(model, each) for each in kind.attributes.values() if not each.for_advice] if kind else []
            return [*own, *(zones(per_player=True) if is_seat else ids(["is"]))]
        case ("given", False) if (zone := model.zones.get(keys[-1])) and zone.kind:
            return ids((entry.id for entry in zone.kind.entries), (it for it in many if it in model.thing_numbers))
        case ("given" | "dice" | "picks" | "luck", False):
            return [*ids(model.entries, model.words, ["yes", "no"], many), *seats]
    return []
