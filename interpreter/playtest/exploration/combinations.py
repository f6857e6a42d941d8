"""Lists what a rulebook's parts name together, where a fault that needs a rare combination usually hides."""

from __future__ import annotations

from collections.abc import Iterable

from ...language.model import Site
from ...runtime import Rulebook
from ..luck import Luck, lucky_names

NOT_RULES = ("advice", "display", "names", "rulings", "examples", "example_defaults", "kinds", "words", "dice", "setup")
NOT_SCRIPTS = ("copies", "numbers")
LONGEST = 4  # more names than so many do not make a part likelier
OWN, UNREACHED = 8, 4  # how much likelier a part is if a variant wrote it, and if it has not all run yet


def combinations(book: Rulebook, unreached: Iterable[Site]) -> dict[Luck, int]:
    """Each with its weight. A variant as a whole is one too."""
    document, known = book.document, set(lucky_names(book.model))
    own = {_part(change.path) for change in document.changes if document.is_own(change.place)}
    idle = {_part(site.path) for site in unreached}
    parts = {entry.path: [entry.id] for entry in book.model.entries.values() if entry.things}
    for reference in document.references.under():
        keys = reference.keys
        is_printed = len(keys) == 3 and (entry := book.model.entries.get(keys[1])) and keys[2] in entry.printed
        if keys[0] not in NOT_RULES and not is_printed and not set(keys[2:3]) & set(NOT_SCRIPTS):
            parts.setdefault(_part(reference.path), []).extend(word for word in reference.words if word in known)
    named = [(names, part in own, part in idle) for part, names in parts.items()]
    named.append(([name for part, names in parts.items() if part in own for name in names], True, False))
    weights: dict[Luck, int] = {}
    for names, is_own, is_idle in named:
        if combination := tuple(dict.fromkeys(names)):
            weight = min(len(combination), LONGEST) ** 2 * (OWN if is_own else 1) * (UNREACHED if is_idle else 1)
            weights[combination] = max(weight, weights.get(combination, 0))
    return weights


def _part(path: str) -> str:
    return ".".join(path.split(".")[:2])
