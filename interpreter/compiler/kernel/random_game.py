"""Plays one game on at random, and sees that the invariants hold at each decision."""

from ...limits import STEPS
from .intrinsics import Stop
from .memory import ASKING, BROKEN_INVARIANT, ENDED, FUEL, HEAP, PLAYOUTS, SPENT, STATUS, Memory
from .policies import option_count, take_option
from .rulebook_code import invariants_hold, write_measures
from .turns import begin

# The host writes two words of the Mersenne Twister for each move from DRAWS on, which give what `random()` would.
DRAWS_USED, DRAWS_GIVEN, CHECKS_INVARIANTS, CHECKS_MEASURES, DRAWS = range(PLAYOUTS, PLAYOUTS + 5)


def play_at_random(m: Memory) -> int:
    """Gives the status, which is ASKING if the draws have run out or SPENT has passed 0."""
    try:
        while m[DRAWS_USED] < m[DRAWS_GIVEN] and m[SPENT] < 0:
            begin(m, HEAP)
            if m[CHECKS_INVARIANTS] and not invariants_hold(m):
                return BROKEN_INVARIANT
            m[SPENT] += STEPS - m[FUEL]
            draw = m[DRAWS + m[DRAWS_USED]]
            m[DRAWS_USED] += 1
            count = option_count(m)
            status = take_option(m, (draw >> 5 & 0x7FFFFFF) * count + ((draw >> 38 & 0x3FFFFFF) * count >> 26) >> 27)
            if status == ENDED and m[CHECKS_MEASURES]:
                begin(m, HEAP)
                write_measures(m, DRAWS)
            if status != ASKING:
                return status
    except Stop:
        return m[STATUS]
    return ASKING


def check_invariants(m: Memory) -> int:
    begin(m, HEAP)
    return invariants_hold(m)
