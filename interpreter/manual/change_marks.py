"""Marks what variants changed, by holding the manual against that of the plain game."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from functools import lru_cache

from ..language import fields
from ..language.typecheck import check_text
from ..messages import RulebookError
from ..runtime import Rulebook, from_document
from ..source import Document, differences
from ..study.path_kinds import changes_play, within
from .behaviour import reworked_paths
from .fixed_texts import ManualWording
from .outline import compose
from .structure import DASH, NAME, TEXT, Fragment, Item, Manual, Part, Section, paragraphs

VARIANTS = "+"  # the key of their section
SHORT = 16  # a cell of no more characters also says what it was
SCRIPTED = ("rules", "values", "windows", "endings")  # other data shows itself, while a script is only ever described


def manual_for(book: Rulebook, language: str) -> Manual:
    wording = ManualWording(book, language)
    manual = compose(wording)
    if book.document.variants:
        _introduce_variants(manual, wording)
    return manual.without_empty_parts()


def _introduce_variants(manual: Manual, wording: ManualWording) -> None:
    checker, items = wording.book.checker, {}
    for variant in wording.book.document.variants:
        text = check_text(checker.scope(), variant.text)
        checker.problems.raise_any()
        name = wording.label(fields.label(variant.name, variant.label))
        items[variant.label] = Item({NAME: name, TEXT: wording.read(text)})
    parts = {"variants": Part("list", items)}
    if base := _base_of(wording.book):
        parts["notes"] = _mark(manual, wording, base)
    opening, *rest = manual.sections.items()
    manual.sections = dict([opening, (VARIANTS, Section(wording.phrase("manual.variants"), parts)), *rest])


@lru_cache(maxsize=1)  # for its other language
def _base_of(book: Rulebook) -> Rulebook | None:
    """A base need not be playable without its variants; there is then nothing to mark against."""
    try:
        return from_document(book.document.base) if book.document.base else None
    except RulebookError:
        return None


def _items(manual: Manual) -> Iterator[tuple[tuple[str, str, str], Part, Item]]:
    for section_key, section in manual.sections.items():
        for part_key, part in section.parts.items():
            for key, item in part.items.items():
                yield (section_key, part_key, key), part, item


def _mark(manual: Manual, wording: ManualWording, base: Rulebook) -> Part:
    """Gives the notes on whatever has no place in the manual to be marked at."""
    plain = ManualWording(base, wording.language)
    before = {key: (part, item) for key, part, item in _items(compose(plain))}
    paths = [each.path for each in differences(base.document, wording.book.document) if changes_play(each)]
    unshown = dict.fromkeys(paths)
    reworked = reworked_paths(plain, wording)
    scripts = [path for path in paths if path.partition(".")[0] in SCRIPTED]
    for key, part, item in _items(manual):
        for path in paths:
            if _touches(path, (*item.paths, *item.inherited_paths)):
                unshown.pop(path, None)
        if key in before:
            is_reworked = any(path in reworked or _touches(path, scripts) for path in item.paths)
            _mark_item(wording, item, before.pop(key)[1], part, is_reworked)
        elif part.form != "board":
            item.mark = "new"
    gone = [(part, item) for part, item in before.values() if part.form != "board"]
    names = [" ".join(filter(None, (part.title * (part.form == "table"), _name(item)))) for part, item in gone]
    undescribed, gone_paths = _undescribed(wording.book.document), [path for _, item in gone for path in item.paths[:1]]
    left = (path for path in unshown if _touches(path, undescribed) and not _touches(path, gone_paths))
    unmentioned = dict.fromkeys(".".join(path.split(".")[:2]) for path in left)
    return paragraphs(
        removed=wording.phrase("manual.removed", names=", ".join(names)) if names else "",
        undescribed=wording.phrase("manual.undescribed", names=", ".join(unmentioned)) if unmentioned else "",
        marks=wording.phrase("manual.marks"),
    )


def _touches(path: str, others: Iterable[str]) -> bool:
    return any(within(path, other) or within(other, path) for other in others)


def _undescribed(document: Document) -> list[str]:
    """The paths changed by variants that do not describe themselves, as all the shipped ones do."""
    described = {variant.text.place.source for variant in document.variants if variant.text}
    return [
        change.path
        for change in document.changes
        if not (change.place.source in described or change.place.source.shipped or within(change.path, "advice"))
    ]


def _name(item: Item) -> str:
    return item.cells.get(NAME) or f"“{item.cells[TEXT]}”"


def _mark_item(wording: ManualWording, item: Item, old: Item, part: Part, is_reworked: bool) -> None:
    for column, text in item.cells.items():
        was = old.cells.get(column)
        if was == text or (was is None and (part.form != "board" and text in ("", DASH))):
            continue
        words = item.marked_cells[column] = _word_diff(was or "", text)
        if was and part.form == "table" and column != "copies" and len(was) <= SHORT:
            words.append(Fragment(" " + wording.phrase("manual.was", old=was)))
        if column == "copies" and (gone := Counter((was or "").split()) - Counter(text.split())):
            words += [Fragment(" "), Fragment(wording.phrase("manual.without", copies=" ".join(gone.elements())), True)]
    if is_reworked and TEXT not in item.marked_cells and item.cells.get(TEXT):
        item.marked_cells[TEXT] = [Fragment(f"{item.cells[TEXT]} {wording.phrase('manual.reworked')}")]
    if (item.marked_cells or is_reworked) and part.form != "board":
        item.mark = "changed"


def _word_diff(old: str, new: str) -> list[Fragment]:
    """Whole words are marked, with the spaces between them but not those round them."""
    tokens = re.findall(r"(\s*)(\S+)", new)
    was, now = ([word.rstrip(",") for word in text.split()] for text in (old, new))
    matcher = SequenceMatcher(None, was, now, autojunk=False)
    fragments = []
    for verdict, _, _, start, end in matcher.get_opcodes():
        if start < end:
            text = "".join(space + word for space, word in tokens[start:end])
            fragments += [Fragment(tokens[start][0]), Fragment(text.lstrip(), verdict != "equal")]
    return fragments
