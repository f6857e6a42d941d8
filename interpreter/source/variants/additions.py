"""Which attributes variants add to a rulebook whose display hints were written without them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ..yaml.nodes import Node, entries_of
from .edits import Change

ATTRIBUTE = re.compile(r"(state|kinds\.[^.]+\.has)\.[^.]+")
REPLACED_BY = {"state": "display.status", "kinds.player.has": "display.players"}


def added_attributes(changes: Sequence[Change]) -> tuple[str, ...]:
    """Their paths, less those that the same variant or a later one leaves off the screen by writing its own hints."""
    added = []
    for index, change in enumerate(changes):
        if change.verb == "add" and (paths := list(_declared(change.path, change.value))):
            source = change.place.source
            since = [each for at, each in enumerate(changes) if at > index or each.place.source is source]
            added += [path for path in paths if not any(_leaves_out(each, path) for each in since)]
    return tuple(dict.fromkeys(added))


def _declared(path: str, node: Node | None) -> Iterator[str]:
    if ATTRIBUTE.fullmatch(path):
        yield path
    elif path.partition(".")[0] in ("state", "kinds"):
        for key, child in entries_of(node).items():
            yield from _declared(f"{path}.{key}", child)


def _leaves_out(change: Change, path: str) -> bool:
    table, _, id_ = path.rpartition(".")
    hints = REPLACED_BY.get(table)
    return hints is not None and change.path in ("display", hints, f"{hints}.{id_}")
