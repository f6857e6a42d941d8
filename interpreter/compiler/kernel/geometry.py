"""The built-ins of a rectangular board."""

from ...language.board import EAST, NORTH, NORTHEAST, SOUTHEAST
from .intrinsics import copy
from .lists import allocate, built, push, reserve
from .memo import memo_slot, recalls, remember
from .memory import ARENA_EPOCH, BUILD_TOP, EMPTY, FUEL, L, Memory

LINES, CELLS_AHEAD = -1, -2  # their numbers among the memoised values


def cell_at(m: Memory, file: int, rank: int) -> int:
    return (rank - 1) * L.files + file if 1 <= file <= L.files and 1 <= rank <= L.ranks else 0


def step(m: Memory, cell: int, way: int, steps: int = 1) -> int:
    return cell_at(m, m[L.file_of + cell] + m[L.across + way] * steps, m[L.rank_of + cell] + m[L.up + way] * steps)


def opposite(m: Memory, way: int) -> int:
    return way + 2 if (way - 1) & 3 < 2 else way - 2


def gap(m: Memory, one: int, other: int) -> int:
    across = abs(m[L.file_of + one] - m[L.file_of + other])
    up = abs(m[L.rank_of + one] - m[L.rank_of + other])
    return max(across, up) if L.diagonals else across + up


def open_cells(m: Memory, cell: int, way: int, depth: int) -> int:
    start = m[BUILD_TOP]
    for _ in range(0, depth):
        cell = step(m, cell, way, 1)
        if not cell or m[L.occupant + cell]:
            break
        push(m, cell)
    return built(m, start)


def cells_ahead(m: Memory, cell: int, way: int, depth: int, spread: int = 0) -> int:
    slot = memo_slot(m, CELLS_AHEAD, cell, way, depth, spread, 0)
    if recalls(m, slot, CELLS_AHEAD, m[ARENA_EPOCH], cell, way, depth, spread, 0):
        m[FUEL] -= m[m[slot]] >> 3
        return m[slot]
    cells = _cells_ahead(m, cell, way, depth, spread)
    return remember(m, slot, CELLS_AHEAD, m[ARENA_EPOCH], cell, way, depth, spread, 0, cells, 1)


def _cells_ahead(m: Memory, cell: int, way: int, depth: int, spread: int) -> int:
    across = m[L.across + way]
    up = m[L.up + way]
    start = m[BUILD_TOP]
    reach = min(spread, L.files + L.ranks)
    for ahead in range(1, depth + 1):
        before = m[BUILD_TOP]
        for aside in range(-reach, reach + 1):
            file = m[L.file_of + cell] + across * ahead + up * aside
            found = cell_at(m, file, m[L.rank_of + cell] + up * ahead - across * aside)
            if found:
                push(m, found)
        m[FUEL] -= reach >> 3
        if m[BUILD_TOP] == before:
            break
    return built(m, start)


def lines(m: Memory, length: int) -> int:
    if not 1 <= length <= max(L.files, L.ranks):
        return EMPTY
    slot = memo_slot(m, LINES, length, 0, 0, 0, 0)
    if recalls(m, slot, LINES, m[ARENA_EPOCH], length, 0, 0, 0, 0):
        return m[slot]
    start = m[BUILD_TOP]
    for cell in range(1, L.files * L.ranks + 1):
        _add_line(m, cell, NORTH, length)
        if length > 1:
            _add_line(m, cell, EAST, length)
            _add_line(m, cell, NORTHEAST, length)
            _add_line(m, cell, SOUTHEAST, length)
    # The largest boards have more lines than a script's own list may have items.
    found = reserve(m, m[BUILD_TOP] - start)
    copy(m, found + 1, start, m[found])
    m[BUILD_TOP] = start
    m[FUEL] -= m[found]
    return remember(m, slot, LINES, m[ARENA_EPOCH], length, 0, 0, 0, 0, found, 2)


def _add_line(m: Memory, cell: int, way: int, length: int) -> None:
    if step(m, cell, way, length - 1):
        line = allocate(m, length)
        for steps in range(0, length):
            m[line + 1 + steps] = step(m, cell, way, steps)
        push(m, line)
