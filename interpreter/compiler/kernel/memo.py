"""Keeps the results of costly values.

A result is good while its `stamp` is the same. That is a sum of counters that only rise, one for each part of the game
that the value reads, so nothing has to be forgotten when the game changes.
"""

from .intrinsics import wrapped
from .lists import clone
from .memory import ARENA, ARENA_EPOCH, ARENA_TOP, CONSTANTS, COUNTS, EPOCH, MEMO, Memory

RESULT, VALUE, STAMP, KEYS, SLOT_SIZE = 0, 1, 2, 3, 8


def memo_slot(m: Memory, value: int, a: int, b: int, c: int, d: int, e: int) -> int:
    mixed = wrapped(((((value * 1009 + a) * 211 + b) * 223 + c) * 227 + d) * 229 + e)
    return MEMO + (mixed * SLOT_SIZE & (ARENA - MEMO - 1))


def recalls(m: Memory, slot: int, value: int, stamp: int, a: int, b: int, c: int, d: int, e: int) -> int:
    if m[slot + STAMP] != stamp or m[slot + VALUE] != value or m[slot + KEYS] != a or m[slot + KEYS + 1] != b:
        return 0
    return m[slot + KEYS + 2] == c and m[slot + KEYS + 3] == d and m[slot + KEYS + 4] == e


def remember(
    m: Memory, slot: int, value: int, stamp: int, a: int, b: int, c: int, d: int, e: int, result: int, nesting: int
) -> int:
    if nesting and result < CONSTANTS:
        if m[ARENA_TOP] + _words(m, result, nesting) >= COUNTS:
            return result
        result = clone(m, result, nesting, ARENA_TOP, COUNTS)
    m[slot + RESULT] = result
    m[slot + VALUE] = value
    m[slot + STAMP] = stamp
    m[slot + KEYS] = a
    m[slot + KEYS + 1] = b
    m[slot + KEYS + 2] = c
    m[slot + KEYS + 3] = d
    m[slot + KEYS + 4] = e
    return result


def _words(m: Memory, items: int, nesting: int) -> int:
    words = m[items] + 1
    for index in range(1, m[items] + 1 if nesting > 1 else 0):
        words += _words(m, m[items + index], nesting - 1)
        if words > COUNTS:
            break
    return words


def forget_all(m: Memory) -> None:
    """Only while no rule is running, since one may hold a list in the arena."""
    m[ARENA_TOP] = ARENA
    m[ARENA_EPOCH] -= 1
    m[EPOCH] += 1 << 32
