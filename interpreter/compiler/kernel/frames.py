"""Keeps the rules that wait for a decision, and every list that must outlast one, inside the game's state.

A frame is its lists, its locals, the address at which it began, and the number of the point at which it waits.
"""

from .intrinsics import Stop, stop
from .lists import clone
from .memory import CONSTANTS, EMPTY, END, EPOCH, HEAP_TOP, OUT_OF_ROOM, STATE, TOP, L, Memory


def keep(m: Memory, items: int, nesting: int, may_share: int) -> int:
    """A list of things is kept even if it is a constant, so that others can be put in their place."""
    return items if may_share and items >= CONSTANTS else clone(m, items, nesting, END, CONSTANTS)


def fetch(m: Memory, items: int, nesting: int) -> int:
    return items if items >= CONSTANTS else clone(m, items, nesting, HEAP_TOP, STATE)


def push_frame(m: Memory, start: int, size: int, point: int) -> int:
    """Gives the address for its locals."""
    frame = m[END]
    if frame + size + 2 >= CONSTANTS:
        stop(m, OUT_OF_ROOM)
    m[frame + size] = start
    m[frame + size + 1] = point
    m[TOP] = frame + size + 2
    return frame


def keep_attributes(m: Memory) -> None:
    """Puts their lists above the frames, which makes the state whole up to END."""
    m[END] = m[TOP]
    for at in range(L.list_attributes + 1, L.list_attributes + m[L.list_attributes], 4):
        for slot in range(m[at], m[at] + m[at + 1]):
            try:
                m[slot] = keep(m, m[slot], m[at + 2], m[at + 3])
            except Stop:  # STATUS now tells of the fault, and the state must still be readable.
                m[slot] = EMPTY


def fetch_attributes(m: Memory) -> None:
    """Takes their lists out of the way of new frames."""
    for at in range(L.list_attributes + 1, L.list_attributes + m[L.list_attributes], 4):
        for slot in range(m[at], m[at] + m[at + 1]):
            m[slot] = fetch(m, m[slot], m[at + 2])


def set_word(m: Memory, address: int, word: int) -> None:
    """For the host, which sets attributes so."""
    m[address] = word
    m[EPOCH] += 1
