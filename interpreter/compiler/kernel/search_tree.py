"""Playouts in an imagined world, and the tree of what each seat has learnt from them.

Each seat has its own branches, so that none of them answers a move that it could not have seen. A node is the hash of
the moves that its seat has seen, and an arm that of a node and an option. Both live in one table.
"""

from ...limits import STEPS
from .draws import below, permute
from .intrinsics import Stop, copy, wrapped
from .lists import position, reserve
from .memory import (
    ASKED,
    ASKING,
    ENDED,
    FUEL,
    HEAP,
    OPTIONS,
    OPTIONS_TOP,
    PLAYERS,
    PLAYOUTS,
    SECOND_DETAIL,
    SPENT,
    STREAM_SIZE,
    THIRD_DETAIL,
    L,
    Memory,
)
from .policies import BY_ADVICE, bring_back, by_policy, option_count, put_aside, take_option
from .rulebook_code import standing
from .turns import begin, ratings

HORIZON = 8  # decisions played before the advice's `standing` is asked
LONGEST_PLAYOUT = 300  # without a `standing`, a game that lasts longer counts as a draw
UNRATED = 1  # the rating of an action about which the advice says nothing
WIDENING = 8  # with advice, a seat tries its second option after so many visits, its third after four times as many
ONE, EXPLORATION, LOG_OF_2 = 256, 179, 177  # 1, 0.7 and 0.69 in fixed point
MOVE_COST, OPTION_COST, RATING_COST = 4, 1, 5
STEPS_IN_A_UNIT = 100  # of work; usual rules take fewer

# What the host writes. HIDDEN_ANSWERS lists the questions whose answers only their seat sees.
SEARCH, WORK_DONE, MOST_WORK, POLICY, HAS_STANDING, HIDDEN_ANSWERS, LOWEST, HIGHEST = range(PLAYOUTS, PLAYOUTS + 8)
CANDIDATE_COUNT, TRIED_COUNT = range(PLAYOUTS + 8, PLAYOUTS + 10)
BOT_STREAM = PLAYOUTS + 32
NODES = BOT_STREAM + STREAM_SIZE  # by seat
SEAT_RESULTS = NODES + 32
TRIED_ARMS = SEAT_RESULTS + 32  # each with its seat
CANDIDATES = PLAYOUTS + (1 << 10)  # each an option, then its result
TREE = PLAYOUTS + (1 << 19)
WORLD = TREE + (1 << 18)
KEY, OFFERED, TRIED, TOTAL, ARM_SIZE = range(5)


def try_candidates(m: Memory) -> int:
    """A playout for each, until a rule fails or the work runs out. Gives how many there were."""
    seat = m[ASKED]
    played = 0
    try:
        put_aside(m, WORLD)
        while played < m[CANDIDATE_COUNT]:
            candidate = CANDIDATES + played * (L.option_size + 1)
            bring_back(m, WORLD)
            if not _playout(m, candidate, seat):
                break
            m[candidate + L.option_size] = m[SEAT_RESULTS + seat]
            played += 1
    except Stop:
        pass
    return played


def _playout(m: Memory, first: int, seat: int) -> int:
    for player in range(1, m[m[PLAYERS]] + 1):
        m[NODES + player] = m[SEARCH] * 32 + player
    m[TRIED_COUNT] = 0
    copy(m, OPTIONS, first, L.option_size)
    m[OPTIONS_TOP] = OPTIONS + L.option_size
    is_in_tree = 1
    status = ASKING
    for played in range(0, HORIZON if m[HAS_STANDING] else LONGEST_PLAYOUT):
        if status != ASKING or m[WORK_DONE] >= m[MOST_WORK]:
            break
        m[SPENT] = 0
        count = option_count(m)
        if played and is_in_tree and count > 1:
            index = _select(m, count)
            is_in_tree = m[m[TRIED_ARMS + 2 * m[TRIED_COUNT] - 2] + TRIED] > 0
        else:
            index = by_policy(m, m[POLICY], BOT_STREAM) if played else 0
        if is_in_tree:
            _advance_nodes(m, OPTIONS + index * L.option_size)
        status = take_option(m, index)
        usual = MOVE_COST + count * (RATING_COST if m[POLICY] == BY_ADVICE else OPTION_COST)
        m[WORK_DONE] += max(usual, m[SPENT] // STEPS_IN_A_UNIT)
    if status > ENDED or m[WORK_DONE] >= m[MOST_WORK]:
        return 0
    _learn(m, status, seat)
    return 1


def _learn(m: Memory, status: int, seat: int) -> None:
    known = _note_result(m, status, seat)
    for at in range(TRIED_ARMS, TRIED_ARMS + 2 * m[TRIED_COUNT], 2):
        if not known >> m[at + 1] & 1:
            known |= _note_result(m, status, m[at + 1])
    for at in range(TRIED_ARMS, TRIED_ARMS + 2 * m[TRIED_COUNT], 2):
        m[m[at] + TRIED] += 1
        m[m[at] + TOTAL] += m[SEAT_RESULTS + m[at + 1]]


def _note_result(m: Memory, status: int, seat: int) -> int:
    """Gives the seat's bit."""
    if not m[HAS_STANDING]:
        result = m[m[THIRD_DETAIL] + seat] if status == ENDED else 0
    elif status == ENDED:
        result = 100 * (m[SECOND_DETAIL] >> seat & 1) if m[SECOND_DETAIL] else 50
    else:
        begin(m, HEAP)
        result = min(100, max(0, standing(m, seat)))
        m[WORK_DONE] += (STEPS - m[FUEL]) // STEPS_IN_A_UNIT
    m[SEAT_RESULTS + seat] = result
    m[LOWEST] = min(m[LOWEST], result)
    m[HIGHEST] = max(m[HIGHEST], result)
    return 1 << seat


def _hashed(m: Memory, key: int, words: int, count: int) -> int:
    for word in m[words : words + count]:
        key = wrapped((key ^ key >> 29 ^ word) * 0x2545F4914F6CDD1D + 1)
    return key


def _advance_nodes(m: Memory, option: int) -> None:
    public = 1 if position(m, m[option], m[HIDDEN_ANSWERS], 0) else L.option_size
    for player in range(1, m[m[PLAYERS]] + 1):
        m[NODES + player] = _hashed(m, m[NODES + player], option, L.option_size if player == m[ASKED] else public)


def _arm(m: Memory, key: int) -> int:
    """Of two places, a new one takes the one that has been offered less."""
    one = TREE + ((key >> 20) * ARM_SIZE & (WORLD - TREE - 1))
    other = one ^ ARM_SIZE
    if m[one + KEY] == key:
        return one
    if m[other + KEY] == key:
        return other
    arm = one if m[one + OFFERED] <= m[other + OFFERED] else other
    m[arm + KEY] = key
    m[arm + OFFERED] = 0
    m[arm + TRIED] = 0
    m[arm + TOTAL] = 0
    return arm


def _select(m: Memory, count: int) -> int:
    """UCB1, counting only the visits at which an option was on offer. Gives the option's index."""
    key = m[NODES + m[ASKED]]
    node = _arm(m, wrapped(key * 0x2545F4914F6CDD1D))
    m[node + OFFERED] += 1
    indices = (
        _by_advice(m, count, 1 + _root(m, m[node + OFFERED] // WIDENING))
        if m[POLICY] == BY_ADVICE
        else _in_any_order(m, count)
    )
    weight = EXPLORATION * max(1, m[HIGHEST] - m[LOWEST])
    chosen = -1
    best = 0
    best_arm = 0
    is_untried = 0
    for index in m[indices + 1 : indices + 1 + m[indices]]:
        arm = _arm(m, _hashed(m, key + 1, OPTIONS + index * L.option_size, L.option_size))
        m[arm + OFFERED] += 1
        if is_untried:
            continue
        tried = m[arm + TRIED]
        bound = 0
        if tried:
            bound = m[arm + TOTAL] * ONE // tried + weight * _root(m, _log(m, m[arm + OFFERED]) * ONE // tried) // ONE
        if chosen < 0 or not tried or bound > best:
            chosen = index
            best = bound
            best_arm = arm
            is_untried = not tried
    m[TRIED_ARMS + 2 * m[TRIED_COUNT]] = best_arm
    m[TRIED_ARMS + 2 * m[TRIED_COUNT] + 1] = m[ASKED]
    m[TRIED_COUNT] += 1
    return chosen


def _in_any_order(m: Memory, count: int) -> int:
    """The indices of the options, starting from any one."""
    begin(m, HEAP)
    indices = reserve(m, count)
    start = below(m, BOT_STREAM, count)
    for index in range(0, count):
        m[indices + 1 + index] = (start + index) % count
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


def _root(m: Memory, number: int) -> int:
    root = 0
    bit = 1 << 12
    while bit:
        if (root + bit) * (root + bit) <= number:
            root += bit
        bit >>= 1
    return root


def _log(m: Memory, number: int) -> int:
    """The natural logarithm in fixed point, straight between powers of 2."""
    bits = 0
    while number >> bits > 1:
        bits += 1
    return ((bits - 1) * ONE + (number * ONE >> bits)) * LOG_OF_2 // ONE
