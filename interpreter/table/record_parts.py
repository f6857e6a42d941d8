"""What a record of a seat's log is about: the action that it tells of, and the values that it names."""

from typing import Any

from ..language.model import Action, Model
from ..language.types import PLAYER, Type
from ..runtime.options import part_types
from ..runtime.secrets.log import Chose, Record, Said, Told


def action_in(record: Record, model: Model) -> Action | None:
    """The one whose use it tells of."""
    if isinstance(record, Said):
        return model.actions_by_line.get(record.text)
    return record.source if isinstance(record, Chose) and isinstance(record.source, Action) else None


def named_in(record: Record) -> list[tuple[Any, Type]]:
    """For a choice, the player who made it comes first."""
    if isinstance(record, Said):
        return [(value, term.type) for value, term in zip(record.values, record.text.terms, strict=True)]
    if isinstance(record, Chose):
        return [(record.player, PLAYER), *zip(record.values, part_types(record.source), strict=False)]
    return [(record.thing, PLAYER)] if isinstance(record, Told) else []
