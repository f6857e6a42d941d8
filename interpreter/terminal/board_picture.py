"""Draws a board: its lines, pieces with their side and facing, and the cells that matter to a choice."""

from collections.abc import Callable, Hashable, Iterator
from functools import cached_property, lru_cache
from typing import TypeVar

from rich.segment import Segment
from rich.text import Text

from ..documents.board_plan import (
    ARROWS,
    Edge,
    Pair,
    Plan,
    Site,
    Slot,
    Stroke,
    in_lines,
    link_strokes,
    plan_of,
    point_name,
)
from ..table.cursor import Marks
from ..table.data import Cell, Grid, Piece
from .painter import Painter, seat_colour

USUAL_PIECE = 5  # columns that each point keeps free, so that the board does not shift as pieces come
BRACKETS = ("[]", "()", "{}")
REMEMBERED = 20_000  # drawings of cells
T = TypeVar("T")


def side_sign(sides: int, seat: int, inside: str) -> str:
    """Sides differ in their brackets, or in their numbers if there are many, and never in colour alone."""
    return f"{seat}:{inside}" if sides > len(BRACKETS) else BRACKETS[seat - 1][0] + inside + BRACKETS[seat - 1][1]


def _looks(piece: Piece) -> tuple[str, int | None, str | None]:
    return piece["symbol"], piece["owner"], piece["facing"]


@lru_cache(1_024)
def _piece(paint: Painter, sides: int, symbol: str, owner: int | None, facing: str | None) -> Text:
    inside = " ".join((symbol + ARROWS.get(facing or "", ("", ""))[paint.ascii_only]).split())
    return (
        paint.text(side_sign(sides, owner, inside), f"bold {seat_colour(owner)}")
        if owner
        else paint.text(inside, "bold")
    )


@lru_cache(4)
def _plan(
    shape: str, sites: tuple[Site, ...], links: tuple[Pair, ...], edges: tuple[tuple[str, Edge], ...], spacing: int
) -> Plan:
    return plan_of(shape, sites, links, dict(edges), spacing)


class BoardPicture:
    """`spacing` is 2 where there is room for a line between the ranks."""

    def __init__(self, paint: Painter, grid: Grid, sides: int, marks: Marks, spacing: int = 1) -> None:
        self._paint, self.grid, self._marks = paint, grid, marks
        self._cells = {cell["name"]: cell for cell in grid["cells"]}
        pieces = {name: piece for name, cell in self._cells.items() if (piece := cell["piece"])}
        self._reach = next((pieces[cell]["reach"] for cell in marks.chosen if cell in pieces), [])
        self._pieces = {cell: _piece(paint, sides, *_looks(piece)) for cell, piece in pieces.items()}
        self._inner = max(3, len(grid["files"][-1]), *(piece.cell_len for piece in self._pieces.values()))
        self._links = [(one, other) for one, other in grid["links"]]
        edges = {side: Edge(seat, side_sign(sides, seat, "")) for side, seat in grid["edges"].items()}
        self._plan = _plan(grid["shape"], tuple(self._sites()), tuple(self._links), tuple(edges.items()), spacing)
        self.width, self.height = self._plan.width, self._plan.height

    def spot(self, name: str) -> tuple[int, int]:
        """The column and line at which a cell is drawn."""
        return self._plan.slots[name][:2]

    def lines(self) -> list[list[Segment]]:
        parts = [
            (column, line, len(words), self._remembered((words, seat), self._stroke, words, seat)[1])
            for column, line, words, seat in self._plan.strokes + self._drawn_links[0]
        ]
        parts += [(*slot, segments) for slot, segments in self._written.values()]
        return [
            [each for spaces, segments in line for each in ([Segment(" " * spaces), *segments] if spaces else segments)]
            for line in in_lines(parts, self.height)
        ]

    def _stroke(self, words: str, seat: int | None) -> tuple[None, Text]:
        return None, self._paint.text(words, seat_colour(seat) if seat else "dim")

    def _remembered(
        self, key: Hashable, draw: Callable[..., tuple[T, Text]], *arguments: object
    ) -> tuple[T, list[Segment]]:
        """Few cells change from one picture to the next. `key` has all that the drawing depends on."""
        if key not in (drawn := self._paint.drawn):
            if len(drawn) > REMEMBERED:
                drawn.clear()
            place, text = draw(*arguments)
            drawn[key] = place, self._paint.segments(text)
        return drawn[key]

    def unclear_links(self) -> list[Text]:
        """Those that the picture leaves in doubt, in words, after a title."""
        ends: dict[str, list[str]] = {}
        for one, other in self._drawn_links[1]:
            ends.setdefault(one, []).append(other)
        notes = [self._linked(name, others) for name, others in ends.items()]
        return [self._paint.phrase("terminal.unclear-links", "dim"), *notes] if notes else []

    def chosen_links(self) -> Text:
        """All those of the point that is pointed at, if the picture leaves any link in doubt."""
        name = self._marks.chosen[-1] if self._marks.chosen and self._drawn_links[1] else ""
        others = [end for link in self._links if name in link for end in link if end != name]
        return self._linked(name, others) if others else Text()

    def _linked(self, name: str, others: list[str]) -> Text:
        labels = ", ".join(self._cells[end]["label"] for end in others)
        return self._paint.text(f"{self._cells[name]['label']} – {labels}")

    def covered_points(self) -> list[Text]:
        """The pieces that leave no room for the name of their point, each with that name."""
        return [
            piece + self._paint.text(f" {self._cells[name]['label']}", cell=name)
            for name, piece in self._pieces.items()
            if self.grid["shape"] == "points" and self._written[name][0].width == 1 + piece.cell_len
        ]

    def _sites(self) -> Iterator[Site]:
        files, is_point = self.grid["files"], self.grid["shape"] == "points"
        for name, cell in self._cells.items():
            width = max(self._inner, USUAL_PIECE, self._label(cell).cell_len) if is_point else self._inner
            yield Site(name, cell["x"], cell["y"], files[cell["file"] - 1], cell["rank"], width + 1)
        for at, hole in enumerate(self.grid["holes"]):
            yield Site(str(at), hole["x"], hole["y"], files[hole["file"] - 1], hole["rank"], self._inner + 1)

    @cached_property
    def _written(self) -> dict[str, tuple[Slot, list[Segment]]]:
        written = {}
        for name, cell in self._cells.items():
            piece, slot = cell["piece"], self._plan.slots[name]
            key = name, slot, self.width, self._mark(name), piece and (_looks(piece), piece["topic"])
            written[name] = self._remembered(key, self._write, cell, slot)
        return written

    def _write(self, cell: Cell, slot: Slot) -> tuple[Slot, Text]:
        slot, text = self._point(cell, slot) if self.grid["shape"] == "points" else self._cell(cell, slot)
        text.apply_meta({"cell": cell["name"], "topic": cell["piece"] and cell["piece"]["topic"]})
        return slot, text

    @cached_property
    def _drawn_links(self) -> tuple[list[Stroke], list[Pair]]:
        if not self._links:
            return [], []
        return link_strokes(self._plan.slots, {name: slot for name, (slot, _) in self._written.items()}, self._links)

    def _label(self, cell: Cell, style: str = "") -> Text:
        return self._paint.text(point_name(cell["label"]), style)

    def _mark(self, name: str) -> tuple[str, str]:
        if name in self._marks.chosen:
            return "▸", "bold reverse"
        if name in self._marks.offered:
            return "*", "bold bright_green"
        if name in self._reach:
            return "+", "bright_red"
        return ("!", "bold yellow") if self._cells[name]["is_recent"] else (" ", "dim")

    def _marked(self, name: str, mark: str, style: str, otherwise: Text) -> Text:
        """The mark touches what it marks, or it would seem to be a cell of its own."""
        body = otherwise
        if name in self._pieces:
            body = self._pieces[name].copy()
            body.stylize("reverse" if name in self._marks.chosen else "underline" if mark in "*+" else "")
        return self._paint.text(mark, style.replace(" reverse", "")) + body

    def _cell(self, cell: Cell, slot: Slot) -> tuple[Slot, Text]:
        (mark, style), ground = self._mark(cell["name"]), cell["ground"] or "·"
        if not cell["piece"] and ground in "·. " and mark != " ":
            ground, mark = mark, " "
        drawn = self._marked(cell["name"], mark, style, self._paint.text(ground, style))
        drawn.pad_left((slot.width - drawn.cell_len) // 2)
        drawn.align("left", slot.width)
        return slot, drawn

    def _point(self, cell: Cell, slot: Slot) -> tuple[Slot, Text]:
        """A piece has the name of its point beside it, if that leaves room for the links."""
        mark, style = self._mark(cell["name"])
        label = self._label(cell, "" if mark == " " else style)
        drawn = self._marked(cell["name"], mark, style, label)
        column = slot.column + (slot.width - drawn.cell_len + 1) // 2
        later = (each for each in self._plan.slots.values() if each.line == slot.line and each.column > slot.column)
        if cell["piece"]:
            room = min((each.column - 2 for each in later), default=self.width - 5 * ("east" in self.grid["edges"]))
            if column + drawn.cell_len + label.cell_len <= room:
                drawn += self._label(cell, "dim")
        return Slot(column, slot.line, drawn.cell_len), drawn
