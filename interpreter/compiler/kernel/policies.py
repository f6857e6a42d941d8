"""How the simple bots choose, and what the loops that play many moves have in common."""

from ...limits import STEPS
from .draws import below
from .intrinsics import copy, stop
from .memory import (
    CHOSEN,
    END,
    EPOCH,
    FUEL,
    HEAP,
    OPTIONS,
    OPTIONS_TOP,
    OUT_OF_ROOM,
    SPENT,
    STATE,
    STEPS_OF_A_MOVE,
    L,
    Memory,
)
from .turns import play_on, ratings

BY_CHANCE, BY_ADVICE = range(2)


def option_count(m: Memory) -> int:
    return (m[OPTIONS_TOP] - OPTIONS) // L.option_size


def by_policy(m: Memory, policy: int, stream: int) -> int:
    """The index of the option that RandomBot or AdvisedBot would take."""
    count = option_count(m)
    if policy == BY_CHANCE:
        return below(m, stream, count)
    if count == 1:
        return 0
    rated = ratings(m) + 1
    m[SPENT] += STEPS - m[FUEL]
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


def put_aside(m: Memory, at: int) -> None:
    """Copies the state there."""
    if m[END] - STATE > HEAP - at:
        stop(m, OUT_OF_ROOM)
    copy(m, at, STATE, m[END] - STATE)


def bring_back(m: Memory, at: int) -> None:
    copy(m, STATE, at, m[at + END - STATE] - STATE)
    m[EPOCH] += 1
