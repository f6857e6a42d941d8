"""What each seat has learnt from the playouts so far.

Each seat has its own branches, so that none of them answers a move that it could not have seen. A node is the hash of
the moves that its seat has seen, and an arm that of a node and an option. Both live in one table. An option that names
a cell also gets the results of playouts in which it was taken later, which is known as RAVE.
"""

from ...limits import STEPS
from .draws import below, permute
from .intrinsics import clear, wrapped
from .lists import reserve
from .memory import ASKED, DEAF, FUEL, HEAP, OPTIONS, PLAYERS, SPENT, L, Memory
from .policies import traits
from .thinking import (
    BOT_STREAM,
    CANDIDATES,
    GENERATION,
    GUIDED,
    HIGHEST,
    IS_SECRET,
    LOWEST,
    NAMES_A_CELL,
    NODES,
    PATH,
    PATH_LENGTH,
    PLACED_COUNT,
    PLACEMENTS,
    SEAT_RESULTS,
    THINKER,
    TREE,
    WORK_DONE,
    WORLD,
)
from .turns import begin, ratings

UNRATED = 1  # the rating of an action about which the advice says nothing
WIDENING = 8  # with advice, a seat tries its second option after so many visits, its third after four times as many
ONE = 64  # in fixed point
EXPLORATION = 64
LATER_TRUST = 200  # all the later results of an option together count for at most so many of its own
ARM_COST = 6
MIXER = 0x2545F4914F6CDD1D

A_GENERATION, A_KEY, A_OFFERED, A_TRIED, A_TOTAL, A_LATER, A_LATER_TOTAL = range(7)
ARM_SIZE = 8
P_NODE, P_CODE, P_SEAT, P_PLACED, PATH_STEP = range(5)


def plant_tree(m: Memory) -> None:
    """Arms of other generations count as empty, which saves clearing the table."""
    m[GENERATION] = wrapped(m[GENERATION] * MIXER + 1)


def return_to_root(m: Memory) -> None:
    for player in range(1, m[m[PLAYERS]] + 1):
        m[NODES + player] = _root_of(m, player)
    m[PATH_LENGTH] = 0
    m[PLACED_COUNT] = 0


def _root_of(m: Memory, player: int) -> int:
    return _child(m, MIXER, player)


def _child(m: Memory, node: int, code: int) -> int:
    return wrapped((node ^ node >> 29 ^ code) * MIXER + 1)


def _code(m: Memory, option: int) -> int:
    """Those of neighbouring cells are close, and so are their arms."""
    code = 0
    for word in m[option : option + L.option_size]:
        code = wrapped(code * 4099 + word)
    return code


def _arm(m: Memory, node: int, code: int) -> int:
    """Of two places, a new one takes the one that has been offered less."""
    key = node ^ code
    one = TREE + (wrapped(((node >> 20) + code) * ARM_SIZE) & (WORLD - TREE - 1))
    if m[one + A_KEY] == key and m[one + A_GENERATION] == m[GENERATION]:
        return one
    other = TREE + (wrapped(((node >> 40) + code) * ARM_SIZE) & (WORLD - TREE - 1))
    if m[other + A_GENERATION] != m[GENERATION]:
        arm = one if m[one + A_GENERATION] != m[GENERATION] else other
    elif m[other + A_KEY] == key:
        return other
    else:
        arm = one if m[one + A_GENERATION] != m[GENERATION] or m[one + A_OFFERED] <= m[other + A_OFFERED] else other
    clear(m, arm, ARM_SIZE)
    m[arm + A_GENERATION] = m[GENERATION]
    m[arm + A_KEY] = key
    return arm


def descend(m: Memory, option: int) -> None:
    """Notes a move that is made in the tree."""
    code = _code(m, option)
    step = PATH + PATH_STEP * m[PATH_LENGTH]
    if step + PATH_STEP <= PLACEMENTS:
        m[step + P_NODE] = m[NODES + m[ASKED]]
        m[step + P_CODE] = code
        m[step + P_SEAT] = m[ASKED]
        m[step + P_PLACED] = m[PLACED_COUNT]
        m[PATH_LENGTH] += 1
    heard = m[option] if traits(m, option) & IS_SECRET else code
    for player in range(1, m[m[PLAYERS]] + 1):
        if player == m[ASKED] or not m[DEAF] >> player & 1:
            m[NODES + player] = _child(m, m[NODES + player], code if player == m[ASKED] else heard)


def note_placement(m: Memory, option: int) -> None:
    at = PLACEMENTS + 2 * m[PLACED_COUNT]
    if at < CANDIDATES and traits(m, option) & (NAMES_A_CELL | GUIDED) == NAMES_A_CELL:
        m[at] = m[ASKED]
        m[at + 1] = _code(m, option)
        m[PLACED_COUNT] += 1


def seats_on_path(m: Memory) -> int:
    seats = 0
    for step in range(PATH, PATH + PATH_STEP * m[PATH_LENGTH], PATH_STEP):
        seats |= 1 << m[step + P_SEAT]
    return seats


def learn(m: Memory) -> None:
    """From SEAT_RESULTS."""
    for step in range(PATH, PATH + PATH_STEP * m[PATH_LENGTH], PATH_STEP):
        result = m[SEAT_RESULTS + m[step + P_SEAT]]
        arm = _arm(m, m[step + P_NODE], m[step + P_CODE])
        m[arm + A_TRIED] += 1
        m[arm + A_TOTAL] += result
        for at in range(PLACEMENTS + 2 * m[step + P_PLACED], PLACEMENTS + 2 * m[PLACED_COUNT], 2):
            if m[at] == m[step + P_SEAT]:
                arm = _arm(m, m[step + P_NODE], m[at + 1])
                m[arm + A_LATER] += 1
                m[arm + A_LATER_TOTAL] += result
                m[WORK_DONE] += ARM_COST // 2


def estimate(m: Memory, option: int, played: int, total: int) -> int:
    """A first move's mean result in fixed point."""
    if traits(m, option) & NAMES_A_CELL:
        return _mean(m, _arm(m, _root_of(m, m[THINKER]), _code(m, option)), played, total, m[LOWEST])
    return total * ONE // played if played else m[LOWEST] * ONE


def _mean(m: Memory, arm: int, played: int, total: int, otherwise: int) -> int:
    later = m[arm + A_LATER]
    if not later:
        return total * ONE // played if played else otherwise * ONE
    return (total * (later + LATER_TRUST) + m[arm + A_LATER_TOTAL] * LATER_TRUST) // (
        (played * (later + LATER_TRUST) + later * LATER_TRUST) // ONE + 1
    )


def select(m: Memory, count: int) -> int:
    """The index of the option to explore, or -1 at a node that has had too few visits to repay a branch."""
    key = m[NODES + m[ASKED]]
    node = _arm(m, key, -1)
    m[node + A_OFFERED] += 1
    visits = m[node + A_OFFERED]
    is_guided = traits(m, OPTIONS) & GUIDED
    if visits <= (1 if is_guided else 1 + count // 4):
        return -1
    indices = _by_advice(m, count, 1 + square_root(m, visits // WIDENING)) if is_guided else _in_any_order(m, count)
    weight = EXPLORATION * max(1, m[HIGHEST] - m[LOWEST])
    m[WORK_DONE] += ARM_COST * m[indices]
    chosen = -1
    best = 0
    offered = 0
    bonus = 0
    for index in m[indices + 1 : indices + 1 + m[indices]]:
        arm = _arm(m, key, _code(m, OPTIONS + index * L.option_size))
        m[arm + A_OFFERED] += 1
        if m[arm + A_OFFERED] != offered:
            offered = m[arm + A_OFFERED]
            bonus = weight * square_root(m, offered) // m[indices]
        bound = _mean(m, arm, m[arm + A_TRIED], m[arm + A_TOTAL], m[HIGHEST]) + bonus // (1 + m[arm + A_TRIED])
        if chosen < 0 or bound > best:
            chosen = index
            best = bound
    return chosen


def _in_any_order(m: Memory, count: int) -> int:
    """The indices of the options, starting from any one."""
    begin(m, HEAP)
    indices = reserve(m, count)
    index = below(m, BOT_STREAM, count)
    for at in range(indices + 1, indices + 1 + count):
        m[at] = index
        index = index + 1 if index + 1 < count else 0
    return indices


def _by_advice(m: Memory, count: int, most: int) -> int:
    """The indices of the best few, equals in random order. Left out: what is rated below 0, or 0 if more is wanted."""
    rated = ratings(m) + 1
    m[SPENT] += STEPS - m[FUEL]
    best = m[rated]
    for rating in m[rated : rated + count]:
        best = max(best, rating)
    floor = UNRATED if best > UNRATED else min(0, best)
    indices = reserve(m, count)
    m[indices] = 0
    for index in range(0, count):
        if m[rated + index] >= floor:
            m[indices] += 1
            m[indices + m[indices]] = index
    permute(m, BOT_STREAM, indices)
    end = indices + 1 + m[indices]
    m[indices] = min(m[indices], most)
    for at in range(indices + 1, indices + 1 + m[indices]):
        for other in range(at + 1, end):
            if m[rated + m[other]] > m[rated + m[at]]:
                index = m[at]
                m[at] = m[other]
                m[other] = index
    return indices


def square_root(m: Memory, number: int) -> int:
    """Rounded down."""
    bit = 1
    while bit * bit <= number >> 2:
        bit <<= 1
    root = 0
    while bit:
        if (root + bit) * (root + bit) <= number:
            root += bit
        bit >>= 1
    return root
