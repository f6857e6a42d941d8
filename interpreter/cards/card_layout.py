"""Lays out the front and the back of one card. All lengths are millimetres."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple
from xml.etree.ElementTree import Element

from ..documents.html import tag
from ..messages import harmless_lines
from .faces import Back, Face
from .type_sizes import BOLD, LINE_HEIGHT, fitting_size, height_needed

WIDTH, HEIGHT = 63, 88
LEFT, INNER = 6, 51  # of what is written
HEADING, BODY, FOOT = 4.5, 19, 80  # where each starts
CORNER = 11
TEXT_SIZE, LONE_TEXT_SIZE, FACT_SIZE = 3.7, 4.4, 3.5
LEGIBLE = 1.75  # 5 points
SET_AT = 4.5  # Type is set at this size and then scaled, since browsers have a smallest size.
SUITS = dict.fromkeys("♥♦♡♢", "red") | dict.fromkeys("♠♣♤♧", "black")


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class Body(NamedTuple):
    emblem: Box
    text: Box
    facts: Box


def front(face: Face) -> Element:
    body, emblem, indent = _body(face), _emblem(face), CORNER - 1 if face.marks else 0
    parts = [
        _fitted(
            f"marks {_suit(face.marks)}", "\n".join(face.marks), Box(LEFT - 1.5, HEADING, CORNER, 12), 6, is_bold=True
        ),
        _fitted("name", face.name, Box(LEFT + indent, HEADING, INNER - indent, 12), 5.6, is_bold=True),
        _fitted(f"emblem {_suit(emblem)}", emblem, body.emblem, 16, is_bold=True),
        _fitted("text", face.text, body.text, TEXT_SIZE if emblem else LONE_TEXT_SIZE),
        _fitted("facts", _facts(face), body.facts, FACT_SIZE, is_bold=True),
        _fitted(
            "foot",
            " · ".join(filter(None, (face.back.game, face.back.kind, face.variant))),
            Box(LEFT, FOOT, INNER, 4),
            2.3,
        ),
    ]
    return tag("div", tag("div", class_="frame"), *parts, class_="card", style=f"--ink:{face.ink}")


def back(of: Back) -> Element:
    game = _fitted("game", of.game, Box(11, 24, 41, 24), 11, is_bold=True)
    kind = _fitted("kind", of.kind, Box(11, 51, 41, 10), 4.2)
    return tag("div", tag("div", class_="frame"), game, kind, class_="card back", style=f"--ink:{of.ink}")


def is_hard_to_read(face: Face) -> bool:
    box = _body(face).text
    return fitting_size(harmless_lines(face.text), TEXT_SIZE, box.width, box.height) < LEGIBLE


def _facts(face: Face) -> str:
    return "\n".join(f"{name}: {value}" if value else name for name, value in face.facts)


def _emblem(face: Face) -> str:
    """What stands large in the middle, in place of a picture."""
    parts = (face.name, *face.marks) if len(face.name) <= 2 and face.name.isascii() else face.marks
    marks = ("" if all(len(part) <= 2 for part in parts) else " ").join(parts)
    return face.symbol or marks or ("" if face.text else face.name)


def _suit(marks: Iterable[str]) -> str:
    return next((SUITS[mark] for mark in marks if mark in SUITS), "")


def _body(face: Face) -> Body:
    """The emblem gets what the words leave, if that is enough."""
    room = FOOT - BODY - 1
    facts = height_needed(harmless_lines(_facts(face)), FACT_SIZE, INNER / BOLD)
    text = height_needed(harmless_lines(face.text), TEXT_SIZE, INNER)
    gap = 2 if facts else 0
    facts = min(facts, max(room * 0.45, room - text - gap))
    spare = room - facts - gap - (text and max(text + 1, 26 - facts))
    emblem = spare if spare >= 9 and _emblem(face) else 0
    return Body(
        Box(LEFT, BODY, INNER, emblem),
        Box(LEFT, BODY + emblem, INNER, room - emblem - facts - gap),
        Box(LEFT, BODY + room - facts, INNER, facts),
    )


def _fitted(role: str, text: str, box: Box, largest: float, *, is_bold: bool = False) -> Element | str:
    if not text.strip() or not box.height:
        return ""
    scale = fitting_size(harmless_lines(text), largest, box.width, box.height, is_bold=is_bold) / SET_AT
    style = (
        f"left:{box.left:.2f}mm;top:{box.top:.2f}mm;width:{box.width / scale:.2f}mm;height:{box.height / scale:.2f}mm;"
        f"font-size:{SET_AT}mm;line-height:{LINE_HEIGHT};transform:scale({scale:.5f})"
    )
    return tag("div", tag("p", text), class_=f"{role} fitted" + " bold" * is_bold, style=style)
