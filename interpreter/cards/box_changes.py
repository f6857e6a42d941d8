"""What variants change in a box that people already have."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from pathlib import PurePath

from ..language import fields
from ..manual.fixed_texts import ManualWording
from ..messages import RulebookError
from ..runtime import Rulebook, from_document
from ..source import Document, differences
from .faces import Face, faces_of


def box_under(document: Document) -> Rulebook | None:
    """The game with the variants that the others extend. None if there is no variant. Raises RulebookError."""
    if not document.variants or not document.restacked:
        return None
    extended = {base for variant in document.variants if not variant.is_setting for base in variant.bases}
    return from_document(document.restacked([variant for variant in document.variants if variant in extended]))


def lacking(faces: Iterable[Face], others: Iterable[Face]) -> list[Face]:
    """Those for which `others` has no equal, copy for copy. Of equal copies, they are the last."""
    return [face for face, is_matched in _matched(faces, others) if not is_matched]


def _matched(faces: Iterable[Face], others: Iterable[Face]) -> Iterator[tuple[Face, bool]]:
    spare = Counter(others)
    for face in faces:
        spare[face] -= 1
        yield face, spare[face] >= 0


def faces_with_variants(wording: ManualWording, sections: Collection[str]) -> list[Face]:
    """Each names the first variant with which the box has it, so that it can be sorted out of the deck again."""
    document = wording.book.document
    labels = (
        fields.label(each.name, each.label if each.is_setting else PurePath(each.label).stem)
        for each in document.variants
    )
    names = ["", *map(wording.label, labels)]
    faces = [replace(face, variant=names[-1]) for face in faces_of(wording, sections)]
    for count in reversed(range(len(document.variants))):
        assert document.restacked
        try:
            book = from_document(document.restacked(document.variants[:count]))
        except RulebookError:  # It needs the variants above it.
            continue
        earlier = faces_of(ManualWording(book, wording.language), sections)
        faces = [
            replace(face, variant=names[count]) if is_older else face for face, is_older in _matched(faces, earlier)
        ]
    return faces


def changed_entries(box: Document, document: Document) -> set[tuple[str, ...]]:
    """Each as its section and id."""
    return {tuple(each.path.split(".")[:2]) for each in differences(box, document)}
