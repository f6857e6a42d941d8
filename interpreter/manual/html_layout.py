"""Lays a manual out as one page that prints well."""

from __future__ import annotations

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from rich.cells import cell_len

from ..documents.html import page, scrolling, tag
from ..messages import say
from .board_svg import as_svg
from .structure import NAME, TEXT, Item, Manual, Part

LONG_TABLE = 10  # rows; a shorter one is kept on one sheet
DENSITIES = {"": 3_600, "close": 7_000}  # styles of a handout, each with the letters that it fits on a sheet
LINE_END, PICTURE = 50, 1_800  # the room that these take, in letters
Content = list[Element | str]


def as_html(manual: Manual) -> str:
    body = [tag("h1", manual.title)]
    for section in manual.sections.values():
        body += [tag("h2", section.title)] if section.title else []
        for part in section.parts.values():
            body += [tag("h3", part.title)] if part.title else []
            body += _elements(part, manual.language)
    if manual.is_handout:
        body = [tag("main", *body, class_=f"handout {_density(body)}".strip())]
    return page(manual.title, manual.language, "manual.css", body)


def _density(body: list[Element]) -> str:
    """The more a handout has to say, the smaller it is set."""
    lines = (each for element in body for each in element.iter() if each.tag in ("h1", "h2", "h3", "p", "li"))
    room = sum(cell_len("".join(line.itertext())) + LINE_END for line in lines)
    room += PICTURE * sum(element.tag == "div" for element in body)
    return next((style for style, most in DENSITIES.items() if room <= most), "tight")


def _cell(item: Item, column: str, language: str) -> Content:
    content: Content = [tag("mark", text) if changed else text for text, changed in item.fragments(column)]
    if item.is_marked_at(column):
        content += [" ", tag("small", say(language, f"manual.mark.{item.mark}"), class_=item.mark)]
    return content


def _elements(part: Part, language: str) -> Iterator[Element]:
    items = part.items.values()
    if part.form == "prose":
        for item in items:
            if NAME in item.cells:
                yield tag("h3", *_cell(item, NAME, language))
            yield tag("p", *_cell(item, TEXT, language))
    elif part.form == "list":
        yield tag("ul", *(tag("li", *_list_item(item, language)) for item in items))
    elif part.figure:
        yield from (scrolling(as_svg(part.figure, item, say(language, "manual.board"))) for item in items)
    else:
        yield scrolling(_table(part, language))


def _list_item(item: Item, language: str) -> Content:
    name: Content = [tag("b", *_cell(item, NAME, language))] if NAME in item.cells else []
    return [*name, " — " if name and item.cells[TEXT] else "", *_cell(item, TEXT, language)]


def _table(part: Part, language: str) -> Element:
    def cell(item: Item, column: str) -> Element:
        style = column if column in (TEXT, "copies") else ""
        return tag("th" if column == NAME else "td", *_cell(item, column, language), class_=style)

    head = tag("tr", *(tag("th", header) for header in part.columns.values()))
    rows = (tag("tr", *(cell(item, column) for column in part.columns)) for item in part.items.values())
    heads = [tag("thead", head)] if any(part.columns.values()) else []
    size = "long" if len(part.items) > LONG_TABLE and part.form == "table" else "short"
    return tag("table", *heads, tag("tbody", *rows), class_=f"{part.form} {size}")
