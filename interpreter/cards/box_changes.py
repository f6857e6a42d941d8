"""What variants change in a box that people already have."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from ..runtime import Rulebook, from_document
from ..source import Document, differences
from .faces import Face


def box_under(document: Document) -> Rulebook | None:
    """The game with the variants that the others extend. None if there is no variant. Raises RulebookError."""
    if not document.variants or not document.restacked:
        return None
    extended = {base for variant in document.variants if not variant.is_setting for base in variant.bases}
    return from_document(document.restacked([variant for variant in document.variants if variant in extended]))


def lacking(faces: Iterable[Face], others: Iterable[Face]) -> list[Face]:
    """Those for which `others` has no equal, copy for copy."""
    return list((Counter(faces) - Counter(others)).elements())


def changed_entries(box: Document, document: Document) -> set[tuple[str, ...]]:
    """Each as its section and id."""
    return {tuple(each.path.split(".")[:2]) for each in differences(box, document)}
