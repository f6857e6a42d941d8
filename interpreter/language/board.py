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

    def step(self, cell: int, way: int, steps: int = 1) -> int | None:
        across, up = VECTORS[way]
        return self.cell(self.file(cell) + across * steps, self.rank(cell) + up * steps)

    def opposite(self, way: int) -> int:
        return way + 2 if (way - 1) % 4 < 2 else way - 2

    def cells_ahead(self, cell: int, way: int, depth: int, spread: int = 0) -> tuple[int, ...]:
        across, up = VECTORS[way]
        file, rank = self.file(cell), self.rank(cell)
        found: list[int | None] = []
        for _ in range(depth):
            file, rank, low, high = file + across, rank + up, -spread, spread
            for at, sideways, size in ((file, up, self.files), (rank, -across, self.ranks)):
                if sideways:
                    first, last = sorted(((1 - at) * sideways, (size - at) * sideways))
                    low, high = max(low, first), min(high, last)
                elif not 1 <= at <= size:
                    high = low - 1
            if low > high:
                break
            found += (self.cell(file + up * aside, rank - across * aside) for aside in range(low, high + 1))
        return tuple(filter(None, found))

    def lines(self, length: int) -> tuple[tuple[int, ...], ...]:
        if not 1 <= length <= max(self.files, self.ranks):
            return ()
        ways = [way for way, vector in VECTORS.items() if vector > (0, 0)][: 4 if length > 1 else 1]
        starts = ((cell, way) for cell in self.cells for way in ways if self.step(cell, way, length - 1))
        return tuple((cell, *self.cells_ahead(cell, way, length - 1)) for cell, way in starts)

    def gap(self, start: int, end: int) -> int:
        across, up = abs(self.file(start) - self.file(end)), abs(self.rank(start) - self.rank(end))
        return max(across, up) if self.diagonals else across + up
