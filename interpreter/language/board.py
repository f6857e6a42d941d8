"""The geometry of a rectangular board. Cells are numbered from 1, a rank at a time."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from string import ascii_lowercase

COMPASS = {
    "north": (0, 1),
    "east": (1, 0),
    "south": (0, -1),
    "west": (-1, 0),
    "northeast": (1, 1),
    "southeast": (1, -1),
    "southwest": (-1, -1),
    "northwest": (-1, 1),
}
VECTORS = dict(enumerate(COMPASS.values(), start=1))  # directions are the first words of every rulebook with a board
NORTH, EAST, NORTHEAST, SOUTHEAST = (
    list(COMPASS).index(way) + 1 for way in ("north", "east", "northeast", "southeast")
)


def file_letters(file: int) -> str:
    rounds, letter = divmod(file - 1, 26)
    return "a" * rounds + ascii_lowercase[letter]


@dataclass(eq=False)
class Board:
    files: int
    ranks: int
    diagonals: bool = False
    terrain: list[int | None] = field(default_factory=list)  # by cell; empty without a map
    legend: dict[int, str] = field(default_factory=dict)  # the character that draws each terrain

    @cached_property
    def cells(self) -> tuple[int, ...]:
        return tuple(range(1, self.files * self.ranks + 1))

    @cached_property
    def by_name(self) -> dict[str, int]:
        return {self.name(cell): cell for cell in self.cells}

    @property
    def directions(self) -> tuple[int, ...]:
        return tuple(VECTORS)[: 8 if self.diagonals else 4]

    def name(self, cell: int) -> str:
        return f"{file_letters(self.file(cell))}{self.rank(cell)}"

    def file(self, cell: int) -> int:
        return (cell - 1) % self.files + 1

    def rank(self, cell: int) -> int:
        return (cell - 1) // self.files + 1

    def cell(self, file: int, rank: int) -> int | None:
        return (rank - 1) * self.files + file if 1 <= file <= self.files and 1 <= rank <= self.ranks else None
