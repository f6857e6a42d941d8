"""Draws a board: coordinates, pieces with their side and facing, and the cells that matter to a choice."""

from __future__ import annotations

from dataclasses import dataclass

from rich.text import Text

from ..language.board import file_letters
from ..language.types import DIRECTION
from ..runtime import Game
from ..runtime.options import plain
from .attributes import facing_of
from .choices import Choice, Menu
from .voice import Voice, seat_colour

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


@dataclass(frozen=True)
class Marks:
    """`chosen` ends with the cell that is being pointed at."""

    chosen: tuple[int, ...] = ()
    offered: frozenset[int] = frozenset()

    @classmethod
    def of(cls, menu: Menu, pointed_at: Choice | None = None) -> Marks:
        steps = (*menu.path, *filter(None, [pointed_at]))
        start = pointed_at if pointed_at and pointed_at.following else menu.current if steps else Choice("")
        offered = (path[-1].cell for path in start.paths() if path[-1].is_open)
        return cls(tuple(step.cell for step in steps if step.cell), frozenset(filter(None, offered)))


def side_sign(game: Game, seat: int, inside: str) -> str:
    """Sides differ in their brackets, or in their numbers if there are many, and never in colour alone."""
    if len(game.players) > len(BRACKETS):
        return f"{seat}:{inside}"
    return BRACKETS[seat - 1][0] + inside + BRACKETS[seat - 1][1]


class BoardPicture:
    def __init__(self, voice: Voice, game: Game, seat: int, marks: Marks) -> None:
        assert voice.model.board
        self._voice, self._game, self._seat, self._marks, self._board = voice, game, seat, marks, voice.model.board
        self._reach = self._reach_of(next(filter(None, (game.occupant[cell] for cell in marks.chosen)), None))
        self._pieces = {cell: self._piece(thing) for cell, thing in enumerate(game.occupant) if thing}
        labels = (len(file_letters(self._board.files)), *(piece.cell_len for piece in self._pieces.values()))
        self._inner, self._margin = max(3, *labels), len(str(self._board.ranks)) + 1
        self.width = self._margin + self._board.files * (self._inner + 1)

    def spot(self, cell: int, spacing: int) -> tuple[int, int]:
        """The column and line at which a cell is drawn."""
        column = self._margin + (self._board.file(cell) - 1) * (self._inner + 1)
        return column, 1 + (self._board.ranks - self._board.rank(cell)) * spacing

    def drawn(self, spacing: int = 1) -> Text:
        board = self._board
        letters = "".join(f" {file_letters(file):^{self._inner}}" for file in range(1, board.files + 1))
        lines = [self._voice.text(" " * self._margin + letters, "dim")]
        for rank in range(board.ranks, 0, -1):
            cells = board.cells[(rank - 1) * board.files : rank * board.files]
            number = self._voice.text(f"{rank:>{self._margin - 1}} ", "dim")
            lines += [Text.assemble(number, *map(self._cell, cells)), *[Text()] * (spacing - 1) * (rank > 1)]
        return Text("\n", no_wrap=True, overflow="crop").join(lines)

    def _reach_of(self, piece: int | None) -> frozenset[int]:
        reach = self._voice.model.display.reach
        return frozenset(self._game.call(reach, [piece], self._seat) if reach and piece else ())

    def _piece(self, thing: int) -> Text:
        voice, game, model = self._voice, self._game, self._voice.model
        entry, attributes = model.things[thing].entry, model.things[thing].kind.attributes
        assert entry
        inside = voice.wording.label(entry.symbol) or voice.wording.label(entry.name)[:1].upper()
        if model.display.piece:
            inside += voice.wording.text_now(game, model.display.piece, [thing], self._seat)
        facing = facing_of(model.things[thing].kind)
        if facing and (way := game.get(facing, thing)):
            inside += ARROWS[plain(model, way, DIRECTION)][voice.ascii_only]
        inside = " ".join(inside.split())
        if owner := "owner" in attributes and game.get(attributes["owner"], thing):
            return voice.text(side_sign(game, owner, inside), f"bold {seat_colour(owner)}")
        return voice.text(inside, "bold")

    def _cell(self, cell: int) -> Text:
        voice, marks, terrain = self._voice, self._marks, self._board.terrain
        ground = self._board.legend.get(terrain[cell] or 0, "·") if terrain else "·"
        mark, style = " ", "dim"
        if cell in marks.chosen:
            mark, style = "▸", "bold reverse"
        elif cell in marks.offered:
            mark, style = "*", "bold bright_green"
        elif cell in self._reach:
            mark, style = "+", "bright_red"
        if cell in self._pieces:
            body = self._pieces[cell].copy()
            body.stylize("reverse" if cell in marks.chosen else "underline" if mark != " " else "")
        elif ground in "·. " and mark != " ":
            body, mark = voice.text(mark, style), " "
        else:
            body = voice.text(ground, style)
        # The mark touches what it marks, or it would seem to be a cell of its own.
        drawn = voice.text(mark, style.replace(" reverse", "")) + body
        drawn.pad_left((self._inner - body.cell_len) // 2)
        drawn.align("left", self._inner + 1)
        drawn.apply_meta({"cell": cell})
        return drawn
