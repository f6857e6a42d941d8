"""Choosing without looking ahead, and what the loops that play many moves have in common."""

from ...limits import STEPS
from .draws import below
from .intrinsics import copy, stop
from .memory import (
    CHOSEN,
    END,
    EPOCH,
    FUEL,
    OPTIONS,
    OPTIONS_TOP,
    OUT_OF_ROOM,
    SPENT,
    STATE,
    STEPS_OF_A_MOVE,
    L,
    Memory,
)
from .thinking import IS_ANSWER, RATED, SOURCES, STATE_ROOM, TRAIT_BITS
from .turns import play_on, ratings

BY_CHANCE, BY_ADVICE = range(2)
NEVER = -1 << 60


def option_count(m: Memory) -> int:
    return (m[OPTIONS_TOP] - OPTIONS) // L.option_size


def traits(m: Memory, option: int) -> int:
    return m[m[SOURCES] + 1 + m[option]]


def is_passing(m: Memory, option: int) -> int:
    return m[option] == traits(m, option) >> TRAIT_BITS and not traits(m, option) & IS_ANSWER


def best_rated(m: Memory, stream: int, needs_own_advice: int) -> int:
    """The option's index, with lots drawn between equals. Those that lack advice can be left out, unless all do."""
    count = option_count(m)
    if count == 1:
        return 0
    rated = ratings(m) + 1
    m[SPENT] += STEPS - m[FUEL]
    for index in range(0, count if needs_own_advice else 0):
        if not traits(m, OPTIONS + index * L.option_size) & RATED:
            m[rated + index] += NEVER
    best = m[rated]
    equals = 0
    for rating in m[rated : rated + count]:
        if rating > best:
            best = rating
            equals = 0
        equals += rating == best
    skipped = below(m, stream, equals) if equals > 1 else 0
    index = 0
    while m[rated + index] != best or skipped:
        skipped -= m[rated + index] == best
        index += 1
    return index


def take_option(m: Memory, index: int) -> int:
    """Gives the status. SPENT counts steps, so that a long run can answer Ctrl-C."""
    copy(m, CHOSEN, OPTIONS + index * L.option_size, L.option_size)
    status = play_on(m)
    m[SPENT] += STEPS - m[FUEL] + STEPS_OF_A_MOVE
    return status


def swap(m: Memory, one: int, other: int) -> None:
    word = m[one]
    m[one] = m[other]
    m[other] = word


def offer_only(m: Memory, option: int) -> None:
    copy(m, OPTIONS, option, L.option_size)
    m[OPTIONS_TOP] = OPTIONS + L.option_size


def put_aside(m: Memory, at: int) -> None:
    """Copies the state there."""
    if m[END] - STATE > STATE_ROOM:
        stop(m, OUT_OF_ROOM)
    copy(m, at, STATE, m[END] - STATE)


def bring_back(m: Memory, at: int) -> None:
    copy(m, STATE, at, m[at + END - STATE] - STATE)
    m[EPOCH] += 1
