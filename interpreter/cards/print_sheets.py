"""Puts cards nine to a sheet, with cut marks and a ruler, as a page to print. All lengths are millimetres."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from ..documents.html import page, tag
from ..messages import Message, Words, say
from .card_layout import HEIGHT, WIDTH, back, front
from .faces import Face

SIDE = 3  # cards in a row, and rows on a sheet
RULER = 50


class Paper(NamedTuple):
    name: str
    width: float
    height: float


PAPERS = {"a4": Paper("A4", 210, 297), "letter": Paper("Letter", 215.9, 279.4)}


def sheet_count(faces: Sequence[Face]) -> int:
    return -(-len(faces) // SIDE**2)


def counted(faces: Sequence[Face]) -> list[Words | str]:
    titles = Counter(face.title for face in faces)
    return [
        Message("cards.times", name=title, number=number) if number > 1 else title for title, number in titles.items()
    ]


def printable(
    title: str, language: str, paper: Paper, faces: Sequence[Face], taken_out: Sequence[Face], *, with_backs: bool
) -> str:
    advice = say(language, "cards.how-to-print", paper=paper.name, length=RULER)
    advice += " " + say(language, "cards.how-to-print-backs") if with_backs else ""
    size = f"@page {{ size: {paper.width}mm {paper.height}mm; margin: 0 }}"
    body = [
        tag("style", size),
        tag("header", tag("h1", title), tag("p", advice if faces else say(language, "cards.none-to-add"))),
    ]
    for index in range(sheet_count(faces)):
        some = faces[index * SIDE**2 :][: SIDE**2]
        caption = say(language, "cards.caption", number=index + 1, total=sheet_count(faces), length=RULER)
        body.append(_sheet(paper, [front(face) for face in some], _margins(paper, caption)))
        if with_backs:
            body.append(_sheet(paper, [back(face.back) for face in some], None))
    if taken_out:  # last, so that fronts and backs stay in pairs
        items = (tag("li", each if isinstance(each, str) else each.render(language)) for each in counted(taken_out))
        body.append(tag("aside", tag("h2", say(language, "cards.take-out")), tag("ul", *items)))
    return page(title, language, "../cards/cards.css", body)


def _corner(paper: Paper) -> tuple[float, float]:
    """The cards are centred, so that a sheet that is turned over has them at the same place."""
    return (paper.width - SIDE * WIDTH) / 2, (paper.height - SIDE * HEIGHT) / 2


def _sheet(paper: Paper, cards: list[Element], margins: Element | None) -> Element:
    """One without `margins` is a back, whose rows run from the right."""
    left, top = _corner(paper)
    for index, card in enumerate(cards):
        row, column = divmod(index, SIDE)
        column = SIDE - 1 - column if margins is None else column
        card.set("style", f"{card.get('style')};left:{left + column * WIDTH:.2f}mm;top:{top + row * HEIGHT:.2f}mm")
        card.tail = "\n"
    style = f"width:{paper.width}mm;height:{paper.height - 1:.1f}mm"  # Rounding must not spill onto another page.
    return tag("section", *cards, "" if margins is None else margins, class_="sheet", style=style)


def _margins(paper: Paper, caption: str) -> Element:
    left, top = _corner(paper)
    middle = paper.height / 2
    ruler = [f"M{left - 2:.2f} {middle - RULER / 2:.2f}v{RULER}"]
    ruler += [f"M{left - 2:.2f} {middle - RULER / 2 + at:.2f}h-{1 if at % 10 else 2.5}" for at in range(RULER + 1)]
    turned = f"translate({paper.width - left + 2:.2f} {middle:.2f}) rotate(90) scale(0.15)"
    return tag(
        "svg",
        tag("path", d="".join(_cut_marks(left, top)), class_="cut-marks"),
        tag("path", d="".join(ruler), class_="ruler"),
        tag("text", caption, transform=turned),
        viewBox=f"0 0 {paper.width} {paper.height}",
        style=f"width:{paper.width}mm;height:{paper.height}mm",
    )


def _cut_marks(left: float, top: float) -> Iterator[str]:
    """A cross at each corner of a card, since the first cut takes off the margin. Those at the edge reach into it."""
    for row in range(SIDE + 1):
        for column in range(SIDE + 1):
            x, y = left + column * WIDTH, top + row * HEIGHT
            west, east, north, south = (
                6 if at_edge else 1.5 for at_edge in (not column, column == SIDE, not row, row == SIDE)
            )
            yield f"M{x - west:.2f} {y:.2f}h{west + east}M{x:.2f} {y - north:.2f}v{north + south}"
