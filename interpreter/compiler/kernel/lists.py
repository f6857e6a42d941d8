"""Making, comparing and searching lists. `nesting` is 0 for a single value, 1 for a list of those, and so on."""

from ...limits import LIST_LENGTH
from .host_calls import fail
from .intrinsics import clear, copy, stop
from .memory import (
    BUILD_TOP,
    EMPTY,
    EMPTY_LIST,
    FUEL,
    HEAP_TOP,
    LOOKS,
    NO_ITEM,
    NO_ROW,
    NONE_NEEDED,
    NOT_IN_CIRCLE,
    OUT_OF_ROOM,
    STATE,
    TOO_LONG,
    Memory,
)


def allocate(m: Memory, length: int) -> int:
    """A list whose items the caller fills in."""
    if length > LIST_LENGTH:
        stop(m, TOO_LONG)
    return reserve(m, length)


def reserve(m: Memory, length: int) -> int:
    """The same, of any length."""
    items = m[HEAP_TOP]
    if items + length >= STATE:
        stop(m, OUT_OF_ROOM)
    m[HEAP_TOP] = items + length + 1
    m[items] = length
    m[FUEL] -= length >> 3
    return items


def push(m: Memory, item: int) -> None:
    """Adds an item to the list that is being built."""
    top = m[BUILD_TOP]
    if top == LOOKS:
        stop(m, TOO_LONG)
    m[top] = item
    m[BUILD_TOP] = top + 1


def built(m: Memory, start: int) -> int:
    """The list of all that was pushed since BUILD_TOP was `start`."""
    length = m[BUILD_TOP] - start
    if not length:
        return EMPTY
    items = allocate(m, length)
    copy(m, items + 1, start, length)
    m[BUILD_TOP] = start
    return items


def clone(m: Memory, items: int, nesting: int, top: int, end: int) -> int:
    """A deep copy, in the region whose first free address is in the register `top`."""
    length = m[items]
    if not length:
        return EMPTY
    twin = m[top]
    if twin + length >= end:
        stop(m, OUT_OF_ROOM)
    m[top] = twin + length + 1
    copy(m, twin, items, length + 1)
    m[FUEL] -= length >> 6
    if nesting > 1:
        for at in range(twin + 1, twin + length + 1):
            m[at] = clone(m, m[at], nesting - 1, top, end)
    return twin


def concat(m: Memory, left: int, right: int) -> int:
    items = allocate(m, m[left] + m[right])
    copy(m, items + 1, left + 1, m[left])
    copy(m, items + 1 + m[left], right + 1, m[right])
    return items


def take(m: Memory, items: int, amount: int) -> int:
    taken = allocate(m, max(0, min(amount, m[items])))
    copy(m, taken + 1, items + 1, m[taken])
    return taken


def sorted_by(m: Memory, items: int, keys: int) -> int:
    """A heap sort of each key with its position, so that equals keep their order."""
    length = m[items]
    order = allocate(m, length)
    for index in range(1, length + 1):
        m[order + index] = m[keys + index] * (LIST_LENGTH + 1) + index
    for index in range(length // 2, 0, -1):
        _sift(m, order, index, length)
    for last in range(length, 0, -1):
        highest = m[order + 1]
        m[order + 1] = m[order + last]
        _sift(m, order, 1, last - 1)
        m[order + last] = m[items + highest % (LIST_LENGTH + 1)]
    m[FUEL] -= 2 * length
    return order


def _sift(m: Memory, heap: int, at: int, length: int) -> None:
    key = m[heap + at]
    while 2 * at <= length:
        child = 2 * at + (2 * at < length and m[heap + 2 * at + 1] > m[heap + 2 * at])
        if m[heap + child] <= key:
            break
        m[heap + at] = m[heap + child]
        at = child
    m[heap + at] = key


def numbers_between(m: Memory, low: int, high: int) -> int:
    numbers = allocate(m, max(0, high - low + 1))
    for index in range(0, m[numbers]):
        m[numbers + 1 + index] = low + index
    m[FUEL] -= m[numbers] >> 1
    return numbers


def item_at(m: Memory, items: int, at: int) -> int:
    if at < 1 or at > m[items]:
        fail(m, NO_ITEM, at, m[items], 0)
    return m[items + at]


def same(m: Memory, one: int, other: int, nesting: int) -> int:
    if one == other or not nesting:
        return one == other
    if m[one] != m[other]:
        return 0
    m[FUEL] -= m[one] >> 3
    index = m[one]
    while index and same(m, m[one + index], m[other + index], nesting - 1):
        index -= 1
    return not index


def position(m: Memory, item: int, items: int, nesting: int) -> int:
    m[FUEL] -= m[items] >> 4
    for index in range(1, m[items] + 1):
        if m[items + index] == item or (nesting and same(m, m[items + index], item, nesting)):
            return index
    return 0


def steps_between(m: Memory, one: int, other: int, circle: int, nesting: int) -> int:
    start = position(m, one, circle, nesting)
    end = position(m, other, circle, nesting)
    if not start or not end:
        stop(m, NOT_IN_CIRCLE)
    apart = abs(start - end)
    return min(apart, m[circle] - apart)


def distinct(m: Memory, items: int) -> int:
    """The first of each item, found through a hash table of their positions."""
    if m[items] < 2:
        return items
    mask = 7
    while mask < 2 * m[items]:
        mask = 2 * mask + 1
    kept = allocate(m, m[items])
    table = reserve(m, mask + 1) + 1
    clear(m, table, mask + 1)
    length = 0
    for item in m[items + 1 : items + 1 + m[items]]:
        slot = (item & 0x7FFFFFFF) * 0x61C88647 >> 15 & mask
        while m[table + slot] and m[kept + m[table + slot]] != item:
            slot = (slot + 1) & mask
        if not m[table + slot]:
            length += 1
            m[kept + length] = item
            m[table + slot] = length
    m[kept] = length
    m[HEAP_TOP] = kept + length + 1
    return kept


def row(m: Memory, table: int, key: int, key_type: int) -> int:
    if not table:
        stop(m, NONE_NEEDED)
    index = position(m, key, table, 0)
    if not index:
        fail(m, NO_ROW, table, key, key_type)
    return m[table + m[table] + index]


def extreme(m: Memory, numbers: int, sign: int) -> int:
    """The highest, or with a `sign` of -1 the lowest."""
    if not m[numbers]:
        stop(m, EMPTY_LIST)
    m[FUEL] -= m[numbers] >> 3
    best = m[numbers + 1] * sign
    for number in m[numbers + 2 : numbers + 1 + m[numbers]]:
        best = max(best, number * sign)
    return best * sign


def absolute(m: Memory, number: int) -> int:
    return abs(number)
