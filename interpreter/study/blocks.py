"""The parts of a report, already in words, for the screen or a page to lay out."""

from __future__ import annotations

from typing import Literal, NamedTuple

from .intervals import Interval


class Line(NamedTuple):
    text: str
    tone: Literal["title", "heading", "plain", "strong", "item", "note", "warning", "command", "closing"] = "plain"


class Row(NamedTuple):
    """`bars` has a place for each rulebook. They run from 0 to 1, whatever the figure's own scale."""

    label: str
    cells: list[str]
    bars: list[Interval | None]
    stands_out: bool = False


class Chart(NamedTuple):
    """`axis_end` is the rate at the end of the bars' axis, if the rows share one."""

    title: str
    headers: list[str]
    rows: list[Row]
    axis_end: float | None


class Histogram(NamedTuple):
    """For each rulebook, the share of games in each run of `width` values from `start`."""

    title: str
    start: int
    width: int
    shares: list[list[float]]


class Listing(NamedTuple):
    title: str
    items: list[tuple[str, list[str]]]


class Grid(NamedTuple):
    """A table without bars. What `is_detail` is left out of the terminal."""

    title: str
    headers: list[str]
    rows: list[tuple[str, list[str]]]
    is_detail: bool = False


class Point(NamedTuple):
    """`cells` are the estimate and its interval, in words."""

    label: str
    estimate: Interval | None
    cells: tuple[str, str]
    stands_out: bool


class Plot(NamedTuple):
    """One figure for each value of what is `across`. Its axis shows the estimates times `scale`, in that `unit`."""

    title: str
    across: str
    points: list[Point]
    scale: int
    unit: str
    target: float | None
    is_detail: bool = False


Block = Line | Chart | Histogram | Listing | Grid | Plot
