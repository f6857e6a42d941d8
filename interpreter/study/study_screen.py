"""Shows a study in the terminal: its progress, then its report."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..messages import harmless
from .blocks import Block, Chart, Grid, Line, Listing, Plot, Row
from .intervals import Interval
from .plot_axis import Axis, axis_of

STYLES = {"title": "bold", "heading": "bold", "strong": "bold", "note": "dim", "warning": "yellow", "command": "cyan"}
INDENTS = {"item": "  - ", "note": "  ", "command": "  "}
LONGEST_BAR = 30
SHORTEST_BAR = 4
USUAL_WIDTH = 80
NARROWEST_LABEL, NARROWEST_PLOT = 14, 12
FILE_WIDTH = 120  # for output that goes to a file


@contextmanager
def progress_bar(label: str, total: int, plain: bool) -> Iterator[Callable[[int], None]]:
    """Gives a function to tell how many are done. It draws without a thread, which forking would not survive."""
    if plain or not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=Console(stderr=True), auto_refresh=False, transient=True, redirect_stdout=False
    ) as progress:
        task = progress.add_task(label, total=total)
        yield lambda done: progress.update(task, completed=done, refresh=True)


def show(blocks: Iterable[Block], plain: bool) -> None:
    width = None if sys.stdout.isatty() else FILE_WIDTH
    console = Console(color_system=None if plain else "auto", width=width)
    for block in blocks:
        if isinstance(block, Line):
            _line(console, block)
        elif isinstance(block, Chart):
            console.line()
            console.print(_chart(console, block, "#" if plain or console.options.ascii_only else "█"))
        elif isinstance(block, Grid) and not block.is_detail:
            for table in _grid(block, console.width if console.is_terminal else USUAL_WIDTH):
                console.line()
                console.print(table, width=None if console.is_terminal else USUAL_WIDTH)
        elif isinstance(block, Plot) and not block.is_detail and (axis := axis_of(block)):
            _line(console, Line(block.title, "heading"))
            console.print(_plot(block, axis, min(console.width, USUAL_WIDTH)))
        elif isinstance(block, Listing):
            _line(console, Line(block.title, "heading"))
            for label, remarks in block.items:
                _line(console, Line(f"  {label}: {remarks[0]}" if len(remarks) == 1 else f"  {label}"))
                for remark in remarks if len(remarks) > 1 else ():
                    _line(console, Line(f"    {remark}"))


def _text(words: str, style: str = "") -> Text:
    return Text(harmless(words), style)


def _line(console: Console, line: Line) -> None:
    if line.tone in ("heading", "closing"):
        console.line()
    text = _text(INDENTS.get(line.tone, "") + line.text, STYLES.get(line.tone, ""))
    console.print(text, soft_wrap=line.tone == "command" or not console.is_terminal)


def _chart(console: Console, chart: Chart, fill: str) -> Table:
    """The bars take whatever room the figures leave."""
    figures = _table(chart, 0, fill)
    room = min(LONGEST_BAR, console.width - console.measure(figures).maximum - 2)
    return _table(chart, room, fill) if chart.axis_end and room >= SHORTEST_BAR else figures


def _table(chart: Chart, room: int, fill: str) -> Table:
    table = Table(box=None, pad_edge=False)
    table.add_column(_text(chart.title), overflow="fold")
    for index, header in enumerate(chart.headers):
        widest = max(map(cell_len, [*header.split(), *(row.cells[index] for row in chart.rows)]))
        table.add_column(_text(header, "not bold dim"), justify="right", overflow="fold", max_width=widest)
    for row in chart.rows:
        bars = [_bars(row.bars, room, fill)] if room else []
        table.add_row(_text(f"  {row.label}"), *map(_text, row.cells), *bars, style="bold" if row.stands_out else None)
    return table


def _grid(grid: Grid, width: int) -> Iterator[Table]:
    """Columns that do not fit go on in another table."""
    parts: list[list[int]] = []
    room = 0
    for index, header in enumerate(grid.headers):
        needed = 2 + max(map(cell_len, [*header.split(), *(cells[index] for _, cells in grid.rows)]))
        if needed > room:
            parts.append([])
            room = width - NARROWEST_LABEL
        parts[-1].append(index)
        room -= needed
    for part in parts:
        rows = [Row(label, [cells[index] for index in part], []) for label, cells in grid.rows]
        table = _table(Chart(grid.title, [grid.headers[index] for index in part], rows, None), 0, "")
        for column in table.columns[1:]:
            column.width = column.max_width  # so that only the labels fold
        yield table


def _plot(plot: Plot, axis: Axis, width: int) -> Table:
    """A line for each value: `o` is the estimate, dashes its interval, and `|` the target."""
    labels = [f"{'>' if point.stands_out else ' '} {point.label}" for point in plot.points]
    table = Table(box=None, pad_edge=False, show_header=False)
    table.add_column(overflow="fold", max_width=NARROWEST_LABEL)
    widest = [max(cell_len(point.cells[index]) for point in plot.points) for index in range(2)]
    for each in widest:
        table.add_column(justify="right", width=each)
    room = max(NARROWEST_PLOT, width - min(NARROWEST_LABEL, max(map(cell_len, labels))) - sum(widest) - 6)

    def column(value: float) -> int:
        return round(axis.share(value) * (room - 1))

    for label, point in zip(labels, plot.points, strict=True):
        marks = [" "] * room
        if estimate := point.estimate:
            low, high = column(estimate.low), column(estimate.high) + 1
            marks[low:high] = "-" * (high - low)
        if plot.target is not None:
            marks[column(plot.target)] = "|"
        if estimate:
            marks[column(estimate.value)] = "o"
        cells = map(_text, (label, *point.cells))
        table.add_row(*cells, Text("".join(marks), "cyan", no_wrap=True), style="bold" if point.stands_out else None)
    rule, numbers = ["-"] * room, ""
    for value, words in axis.ticks:
        rule[column(value)] = "+"
        start = max(0, min(column(value) - len(words) // 2, room - len(words)))
        numbers = numbers.ljust(start) + words if not numbers or start > len(numbers) else numbers
    for line in ("".join(rule), numbers):
        table.add_row("", "", "", Text(line, "dim", no_wrap=True))
    return table


def _bars(bars: list[Interval | None], room: int, fill: str) -> Text:
    """Two rulebooks' bars share a line: what they have in common, then what the second gains or loses."""
    lengths = [round(bar.value * room) for bar in bars if bar] or [0]
    gain = lengths[-1] - lengths[0]
    return Text.assemble((fill * min(lengths), "cyan"), ("+" * gain, "green"), ("-" * -gain, "red"))
