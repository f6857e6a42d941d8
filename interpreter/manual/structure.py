"""The parts of a manual, already in words, for HTML or Markdown to lay out."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from ..language.board import Board

NAME, TEXT = "", "text"  # the keys of an item's first and main cells; no id is empty, and no attribute is `text`
COUNT, DASH = "#", "–"


class Fragment(NamedTuple):
    """A run of words, with whether a variant put them there."""

    text: str
    is_changed: bool = False


@dataclass
class Item:
    """A paragraph or a row. `paths` are the parts of the rulebook that it describes."""

    cells: dict[str, str]
    paths: tuple[str, ...] = ()
    inherited_paths: tuple[str, ...] = ()  # of what those are `like`
    mark: Literal["", "new", "changed"] = ""
    marked_cells: dict[str, list[Fragment]] = field(default_factory=dict)

    def fragments(self, column: str) -> list[Fragment]:
        return self.marked_cells.get(column) or [Fragment(self.cells.get(column, ""))]

    def is_marked_at(self, column: str) -> bool:
        """The mark follows the name, or the text if there is none."""
        return bool(self.mark) and column == (NAME if NAME in self.cells else TEXT)


@dataclass
class Figure:
    """A board that no table can show. Its part has one item, with what stands on each cell under the cell's id."""

    board: Board
    names: dict[str, str]  # of the cells, for people
    arrows: dict[str, str]  # for the facing of the pieces, by cell
    edges: dict[str, str]  # what is written along each marked side


@dataclass
class Part:
    """Items of one form, by keys that a variant and its base share. `columns` are a table's headers, by cell."""

    form: Literal["prose", "list", "table", "board"]
    items: dict[str, Item]
    title: str = ""
    columns: dict[str, str] = field(default_factory=dict)
    figure: Figure | None = None


@dataclass
class Section:
    title: str
    parts: dict[str, Part]


@dataclass
class Manual:
    title: str
    language: str
    sections: dict[str, Section]
    is_handout: bool = False

    def without_empty_parts(self) -> Manual:
        sections = {
            key: Section(section.title, {id_: part for id_, part in section.parts.items() if part.items})
            for key, section in self.sections.items()
        }
        return replace(self, sections={key: section for key, section in sections.items() if section.parts})


def paragraphs(title: str = "", /, **texts: str) -> Part:
    return Part("prose", {key: Item({TEXT: text}) for key, text in texts.items() if text}, title)


def named(name: str, path: str, cells: dict[str, str]) -> Item:
    return Item({NAME: capitalised(name), **cells}, (path,))


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]
