"""Warns of each line of a rulebook that gives a secret away."""

from __future__ import annotations

from collections.abc import Sequence

from ..language.model import Model
from ..messages import Finding, Message, Place, warning
from ..runtime import Rulebook
from ..runtime.events import SPECTATOR
from .leak_search import Leak, find_leaks

THOROUGH, QUICK = 12_000, 3_000  # moves played again in looking


def leaks(book: Rulebook, player_counts: Sequence[int], moves: int) -> list[Finding]:
    """The same rulebook always gives the same."""
    found = find_leaks(book, player_counts, moves) if book.model.hidden_kinds else {}
    return [_warning(book.model, place, leak) for place, leak in found.items()]


def _warning(model: Model, place: Place, leak: Leak) -> Finding:
    zone, owner = model.numbered_zones[leak.zone]
    what = leak.difference.what
    is_public = leak.seat == SPECTATOR or what in ("asked", "move", "roll")
    face_down = next((entry for entry in model.entries.values() if place == entry.node.place), None)
    place = face_down.place if face_down else place
    about = {
        "secret": f"{model.things[owner].id}.{zone.id}" if owner else zone.id,
        "audience": Message("leak.everyone") if is_public else model.things[leak.seat].id,
        "if_meant": Message("hint.reveal-first" if face_down else "hint.disclose"),
    }
    if what != "attributes":
        return warning(place, f"leak.by-{what if what in ('asked', 'options', 'line') else 'movement'}", **about)
    found, wanted = leak.difference.about
    attribute = next(each for each, values in found.items() if values != wanted[each])
    declared = (attribute.place, Message("hint.declared-here"))
    return warning(place, "leak.by-attribute", related=[declared], name=attribute.id, **about)
