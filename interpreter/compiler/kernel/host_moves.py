"""One move at a time, for the host. It is told of a decision in as few words as can be, since Python reads slowly."""

from .memory import ASKED, ASKING, LOOKS, OPTIONS, OPTIONS_TOP, TOP, L, Memory
from .turns import play_on, start_game

KEYS_AT = LOOKS  # which no rule is using between moves
SEAT_BITS, COUNT_BITS, KEY_BITS = 5, 15, 60


def make_move(m: Memory) -> int:
    """If no rule waits, it starts the game. A second entry point for that would compile all the rules again."""
    return outline(m, play_on(m) if m[TOP] > L.stack else start_game(m))


def outline(m: Memory, status: int) -> int:
    """For a decision: its point, its seat, how many options it has, whether they have keys. Or minus the status."""
    if status != ASKING:
        return -status
    count = (m[OPTIONS_TOP] - OPTIONS) // L.option_size
    return (((m[m[TOP] - 1] << SEAT_BITS | m[ASKED]) << COUNT_BITS | count) << 1) | _write_keys(m, count)


def _write_keys(m: Memory, count: int) -> int:
    """A key is all the words of an option in one, each in an equal share of the bits. Gives 0 if one does not fit."""
    bits = KEY_BITS // L.option_size
    for index in range(0, count):
        key = 0
        option = OPTIONS + index * L.option_size
        for word in m[option : option + L.option_size]:
            if word >> bits:
                return 0
            key = key << bits | word
        m[KEYS_AT + index] = key
    return 1
