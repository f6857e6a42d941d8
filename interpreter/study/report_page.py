"""Lays a report out as one page, with its plots drawn in it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from ..documents.html import page, scrolling, tag
from ..messages import say
from .blocks import Block, Chart, Histogram, Line, Listing, Row

TAGS = {"title": "h1", "heading": "h2", "command": "pre"}
SIDES = ("a", "b")
ROW_HEIGHT = 22
WIDTH, HEIGHT, MARGIN = 760, 150, 40  # of a histogram


def report_page(blocks: Sequence[Block], language: str) -> str:
    title = next(block.text for block in blocks if isinstance(block, Line))
    body = [element for block in blocks for element in _elements(block)]
    return page(title, language, "report.css", [*body, tag("p", say(language, "study.plot-key"), class_="closing")])


def _elements(block: Block) -> Iterator[Element]:
    if isinstance(block, Line):
        yield tag(TAGS.get(block.tone, "p"), block.text, class_=block.tone)
    elif isinstance(block, Histogram):
        yield tag("figure", _histogram(block), tag("figcaption", block.title, *_legend(len(block.shares))))
    else:
        yield tag("h2", block.title)
        yield scrolling(_listing(block) if isinstance(block, Listing) else _chart(block))


def _legend(sides: int) -> list[Element]:
    return [tag("span", side.upper(), class_=f"key {side}") for side in SIDES] if sides > 1 else []


def _listing(listing: Listing) -> Element:
    rows = (
        tag("tr", tag("th", label), tag("td", *(tag("div", remark) for remark in remarks)))
        for label, remarks in listing.items
    )
    return tag("table", *rows, class_="listing")


def _chart(chart: Chart) -> Element:
    axis = [tag("span", f"{chart.axis_end * part:.4g}%") for part in (0, 50, 100)] if chart.axis_end else []
    keys = _legend(len(chart.rows[0].bars))
    names: list[Element | str] = [*keys, *chart.headers[len(keys) :]]
    headers = (tag("th", name) for name in names)
    head = tag("tr", tag("th"), tag("th", tag("div", *axis, class_="axis"), class_="plot"), *headers)
    rows = (
        tag(
            "tr",
            tag("th", row.label, scope="row"),
            tag("td", *([_bars(row)] if any(row.bars) else []), class_="plot"),
            *(tag("td", cell) for cell in row.cells),
            class_="change" if row.stands_out else "",
        )
        for row in chart.rows
    )
    return tag("table", tag("thead", head), tag("tbody", *rows), class_="chart")


def _bars(row: Row) -> Element:
    height = (ROW_HEIGHT - 4) / len(row.bars)
    marks = [tag("line", x1=at, x2=at, y1=0, y2=ROW_HEIGHT, class_="grid") for at in ("0%", "50%", "100%")]
    for index, bar in enumerate(row.bars):
        if bar:
            top, low, high = 2 + index * height, f"{bar.low:.2%}", f"{bar.high:.2%}"
            middle = top + (height - 1) / 2
            marks.append(tag("rect", y=top, width=f"{bar.value:.2%}", height=height - 1, class_=SIDES[index]))
            marks.append(tag("line", x1=low, x2=high, y1=middle, y2=middle))
            marks += [tag("line", x1=end, x2=end, y1=middle - 3, y2=middle + 3) for end in (low, high)]
    return tag("svg", *marks, width="100%", height=ROW_HEIGHT, aria_hidden="true")


def _histogram(histogram: Histogram) -> Element:
    tallest = max(max(shares) for shares in histogram.shares)
    bins, sides = len(histogram.shares[0]), len(histogram.shares)
    step = (WIDTH - MARGIN) / bins
    marks = [
        tag("line", x1=MARGIN, x2=WIDTH, y1=0, y2=0, class_="grid"),
        tag("text", f"{tallest:.0%}", x=MARGIN - 6, y=4, text_anchor="end"),
        tag("text", "0%", x=MARGIN - 6, y=HEIGHT, text_anchor="end"),
    ]
    for side, shares in enumerate(histogram.shares):
        for index, share in enumerate(shares):
            width, height = (step - 2) / sides, HEIGHT * share / tallest
            box = {"x": MARGIN + index * step + side * width, "y": HEIGHT - height, "width": width, "height": height}
            marks.append(tag("rect", class_=SIDES[side], **{key: f"{size:.1f}" for key, size in box.items()}))
    for index in range(bins - 1, -1, -max(1, bins // 8)):
        label = f"{histogram.start + index * histogram.width:,}{'+' * (index == bins - 1 and histogram.width > 1)}"
        marks.append(tag("text", label, x=f"{MARGIN + (index + 0.5) * step:.1f}", y=HEIGHT + 16, text_anchor="middle"))
    return tag("svg", *marks, viewBox=f"0 -10 {WIDTH + 20} {HEIGHT + 32}", role="img", aria_label=histogram.title)
