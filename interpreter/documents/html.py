"""Builds self-contained HTML pages as element trees, so that a string is only ever text."""

from __future__ import annotations

from collections.abc import Iterable
from importlib.resources import files
from xml.etree.ElementTree import Element, tostring

from ..messages import harmless_lines

POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def tag(element: str, /, *children: Element | str, **attributes: object) -> Element:
    """`class_` is `class`, and `text_anchor` is `text-anchor`. An empty attribute is left out."""
    named = {key.rstrip("_").replace("_", "-"): str(value) for key, value in attributes.items() if value != ""}
    made = Element(element, named)
    for child in children:
        if not isinstance(child, str):
            made.append(child)
        elif len(made):
            made[-1].tail = (made[-1].tail or "") + harmless_lines(child)
        else:
            made.text = (made.text or "") + harmless_lines(child)
    return made


def scrolling(table: Element) -> Element:
    """Lets a table be wider than a phone."""
    return tag("div", table, class_="wide")


def page(title: str, language: str, style_sheet: str, body: Iterable[Element]) -> str:
    """`style_sheet` names a file in this folder."""
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=POLICY),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        tag("style", files(__package__).joinpath(style_sheet).read_text("utf-8")),
    )
    parts = list(body)
    for part in parts:
        part.tail = "\n"
    html = tag("html", head, tag("body", *parts), lang=language)
    return f"<!doctype html>\n{tostring(html, encoding='unicode', method='html')}\n"
