"""Lays a report out as one page, with its plots drawn in it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from ..documents.html import page, scrolling, tag
from ..messages import say
from .blocks import Block, Chart, Grid, Histogram, Line, Listing, Plot, Row
from .plot_axis import Axis, axis_of

TAGS = {"title": "h1", "heading": "h2", "command": "pre"}
SIDES = ("a", "b")
ROW_HEIGHT = 22
WIDTH, HEIGHT, MARGIN = 760, 150, 40  # of a histogram
PLOT_WIDTHS = {False: 640, True: 260}  # by whether it is a detail
LETTER_WIDTH = 7


def report_page(blocks: Sequence[Block], language: str) -> str:
    title = next(block.text for block in blocks if isinstance(block, Line))
    body = [element for block in blocks for element in _elements(block)]
    key = "sweep.plot-key" if any(isinstance(block, Plot) for block in blocks) else "study.plot-key"
    return page(title, language, "report.css", [*body, tag("p", say(language, key), class_="closing")])


def _elements(block: Block) -> Iterator[Element]:
    if isinstance(block, Line):
        yield tag(TAGS.get(block.tone, "p"), block.text, class_=block.tone)
    elif isinstance(block, Histogram):
        yield tag("figure", _histogram(block), tag("figcaption", block.title, *_legend(len(block.shares))))
    elif isinstance(block, Plot):
        if axis := axis_of(block):
            size = "small" if block.is_detail else ""
            yield tag("figure", _plot(block, axis), tag("figcaption", block.title), class_=size)
    elif isinstance(block, Grid):
        yield tag("h2", block.title)
        yield scrolling(_grid(block))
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


def _grid(grid: Grid) -> Element:
    head = tag("tr", tag("th"), *(tag("th", name, scope="col") for name in grid.headers))
    rows = (tag("tr", tag("th", label, scope="row"), *(tag("td", it) for it in cells)) for label, cells in grid.rows)
    return tag("table", tag("thead", head), tag("tbody", *rows), class_="figures")


def _plot(plot: Plot, axis: Axis) -> Element:
    """The values stand at even steps, in the order in which they were given."""
    width = PLOT_WIDTHS[plot.is_detail]
    height, step = width // 2 - width // 8, width / len(plot.points)

    def y(value: float) -> str:
        return f"{height * (1 - axis.share(value)):.1f}"

    marks = [tag("text", plot.across, x=width / 2, y=height + 34, text_anchor="middle")]
    for value, words in axis.ticks:
        marks.append(tag("line", x1=0, x2=width, y1=y(value), y2=y(value), class_="grid"))
        marks.append(tag("text", words, x=-6, y=y(value), dy=4, text_anchor="end"))
    if plot.target is not None:
        marks.append(tag("line", x1=0, x2=width, y1=y(plot.target), y2=y(plot.target), class_="target"))
    placed = [(round((index + 0.5) * step, 1), point) for index, point in enumerate(plot.points)]
    corners = " ".join(f"{x},{y(point.estimate.value)}" for x, point in placed if point.estimate)
    marks.append(tag("polyline", points=corners))
    labelled = 1 + int(LETTER_WIDTH * max(len(point.label) for point in plot.points) / step)
    marks += [tag("text", point.label, x=x, y=height + 18, text_anchor="middle") for x, point in placed[::labelled]]
    for x, point in placed:
        if estimate := point.estimate:
            low, high = y(estimate.low), y(estimate.high)
            tip = tag("title", "{}: {} ({})".format(point.label, *point.cells))
            marks.append(tag("circle", tip, cx=x, cy=y(estimate.value), r=4, class_=SIDES[point.stands_out]))
            marks.append(tag("line", x1=x, x2=x, y1=low, y2=high))
            marks += [tag("line", x1=x - 3, x2=x + 3, y1=end, y2=end) for end in (low, high)]
    box = f"{-MARGIN - 10} -10 {width + MARGIN + 20} {height + 50}"
    return tag("svg", *marks, viewBox=box, role="img", aria_label=plot.title)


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
