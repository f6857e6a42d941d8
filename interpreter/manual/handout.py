"""Cuts a variant's manual down to what it changes, for a table that knows the plain game."""

from __future__ import annotations

from collections.abc import Iterator

from ..messages import say
from ..runtime import Rulebook
from .change_marks import VARIANTS, manual_for
from .structure import COUNT, DASH, NAME, TEXT, Fragment, Item, Manual, Part, Section, paragraphs


def handout_for(book: Rulebook, language: str) -> Manual:
    """The rulebook must have variants."""
    manual = manual_for(book, language)
    opening = manual.sections.pop(VARIANTS)
    variants = opening.parts["variants"]
    variants.items = {key: item for key, item in variants.items.items() if item.cells[TEXT]}
    if notes := opening.parts.get("notes"):
        notes.items["marks"] = Item({TEXT: say(language, "manual.handout.the-rest")})
    else:
        opening.parts["notes"] = paragraphs(marks=say(language, "manual.handout.no-base"))
    changed = {key: Section(each.title, _changed_parts(each)) for key, each in manual.sections.items()}
    about = changed.pop("", Section("", {}))
    sections = {VARIANTS: Section("", opening.parts | about.parts), **changed}
    _drop_told_choices(sections)
    return Manual(manual.title, language, sections, is_handout=True).without_empty_parts()


def _changed_parts(section: Section) -> dict[str, Part]:
    """A board is shown whole, with its legend, if anything about it has changed."""
    board = {key: part for key, part in section.parts.items() if key == "board" or part.form == "board"}
    is_redrawn = any(item.mark or item.marked_cells for part in board.values() for item in part.items.values())
    parts = dict(board) if is_redrawn else {}
    for key, part in section.parts.items():
        items = {id_: _in_a_line(item, part) for id_, item in part.items.items() if item.mark}
        if key not in board:
            parts[key] = Part("list", items, part.title)
    return parts


def _drop_told_choices(sections: dict[str, Section]) -> None:
    """The prompts of something that is on the sheet anyway would only repeat it."""
    parts = [(key, part) for section in sections.values() for key, part in section.parts.items()]
    told = {item.cells.get(NAME) for key, part in parts if key != "choices" for item in part.items.values()}
    for part in (part for key, part in parts if key == "choices"):
        part.items = {id_: item for id_, item in part.items.items() if item.cells[NAME] not in told}


def _in_a_line(item: Item, part: Part) -> Item:
    marked = {TEXT: list(_facts(item, part))}
    if NAME in item.cells:
        is_bare = item.cells[NAME].isdigit() and part.columns.get(NAME)
        marked[NAME] = [Fragment(f"{part.columns[NAME]}: " if is_bare else ""), *item.fragments(NAME)]
    cells = {column: "".join(each.text for each in fragments) for column, fragments in marked.items()}
    return Item(cells, mark=item.mark, marked_cells=marked)


def _facts(item: Item, part: Part) -> Iterator[Fragment]:
    """Of something changed, only the cells that have. The copies of something new need no count."""
    stated = [column for column, text in item.cells.items() if text not in ("", DASH)]
    stated = [column for column in stated if column != COUNT or "copies" not in stated]
    columns = [column for column in (stated if item.mark == "new" else item.marked_cells) if column != NAME]
    for at, column in enumerate(sorted(columns, key=lambda column: column != TEXT)):
        header = "" if column in (TEXT, "value") else part.columns.get(column)
        yield Fragment(" · " * bool(at) + (f"{header}: " if header else ""))
        yield from item.fragments(column)
