"""Draws a board: coordinates, pieces with their side and facing, and the cells that matter to a choice."""

from rich.text import Text

from ..table.cursor import Marks
from ..table.data import Cell, Grid, Piece
from .painter import Painter, seat_colour

ARROWS = {  # each with its ASCII form
    "north": ("↑", "^"),
    "east": ("→", ">"),
    "south": ("↓", "v"),
    "west": ("←", "<"),
    "northeast": ("↗", "^>"),
    "southeast": ("↘", "v>"),
    "southwest": ("↙", "<v"),
    "northwest": ("↖", "<^"),
}
BRACKETS = ("[]", "()", "{}")


def side_sign(sides: int, seat: int, inside: str) -> str:
    """Sides differ in their brackets, or in their numbers if there are many, and never in colour alone."""
    return f"{seat}:{inside}" if sides > len(BRACKETS) else BRACKETS[seat - 1][0] + inside + BRACKETS[seat - 1][1]


class BoardPicture:
    def __init__(self, paint: Painter, grid: Grid, sides: int, marks: Marks) -> None:
        self._paint, self.grid, self._sides, self._marks = paint, grid, sides, marks
        pieces = {cell["name"]: piece for cell in grid["cells"] if (piece := cell["piece"])}
        self._reach = next((pieces[cell]["reach"] for cell in marks.chosen if cell in pieces), [])
        self._pieces = {cell: self._piece(piece) for cell, piece in pieces.items()}
        labels = (len(grid["files"][-1]), *(piece.cell_len for piece in self._pieces.values()))
        self._inner, self._margin = max(3, *labels), len(str(grid["ranks"])) + 1
        self.width = self._margin + len(grid["files"]) * (self._inner + 1)

    def spot(self, name: str, spacing: int) -> tuple[int, int]:
        """The column and line at which a cell is drawn."""
        cell = next(each for each in self.grid["cells"] if each["name"] == name)
        return self._margin + (cell["file"] - 1) * (self._inner + 1), 1 + (self.grid["ranks"] - cell["rank"]) * spacing

    def drawn(self, spacing: int = 1) -> Text:
        files = self.grid["files"]
        lines = [self._paint.text(" " * self._margin + "".join(f" {each:^{self._inner}}" for each in files), "dim")]
        for rank in range(self.grid["ranks"], 0, -1):
            cells = self.grid["cells"][(rank - 1) * len(files) : rank * len(files)]
            number = self._paint.text(f"{rank:>{self._margin - 1}} ", "dim")
            lines += [Text.assemble(number, *map(self._cell, cells)), *[Text()] * (spacing - 1) * (rank > 1)]
        return Text("\n", no_wrap=True, overflow="crop").join(lines)

    def _piece(self, piece: Piece) -> Text:
        arrow = ARROWS[piece["facing"]][self._paint.ascii_only] if piece["facing"] else ""
        inside = " ".join((piece["symbol"] + arrow).split())
        if owner := piece["owner"]:
            return self._paint.text(side_sign(self._sides, owner, inside), f"bold {seat_colour(owner)}")
        return self._paint.text(inside, "bold")

    def _cell(self, cell: Cell) -> Text:
        paint, marks, name, ground = self._paint, self._marks, cell["name"], cell["ground"] or "·"
        mark, style = " ", "dim"
        if name in marks.chosen:
            mark, style = "▸", "bold reverse"
        elif name in marks.offered:
            mark, style = "*", "bold bright_green"
        elif name in self._reach:
            mark, style = "+", "bright_red"
        if name in self._pieces:
            body = self._pieces[name].copy()
            body.stylize("reverse" if name in marks.chosen else "underline" if mark != " " else "")
        elif ground in "·. " and mark != " ":
            body, mark = paint.text(mark, style), " "
        else:
            body = paint.text(ground, style)
        # The mark touches what it marks, or it would seem to be a cell of its own.
        drawn = paint.text(mark, style.replace(" reverse", "")) + body
        drawn.pad_left((self._inner - body.cell_len) // 2)
        drawn.align("left", self._inner + 1)
        drawn.apply_meta({"cell": name, "topic": cell["piece"] and cell["piece"]["topic"]})
        return drawn
