"""Ranks the candidates by successive halving. In each round all meet the same world, so that luck cancels out."""

from .draws import below
from .imagined_play import MOVE_COST, play_out
from .intrinsics import Stop, clear
from .memory import Memory
from .policies import is_passing, swap
from .search_tree import estimate, plant_tree, square_root
from .thinking import (
    C_ANSWER,
    C_IS_IDLE,
    C_LATEST,
    C_LEAD,
    C_ONLY_COSTS,
    C_OPTION,
    C_PLAYED,
    C_RANK,
    C_SQUARES,
    C_TOTAL,
    CURSOR,
    DEAL_STREAM,
    DEFAULT,
    ENTRANTS,
    HAS_STANDING,
    HIGHEST,
    HORIZON,
    IS_SEARCH,
    IS_SPOILT,
    KEEPS_ALL,
    LOWEST,
    MOST_PLAYED,
    MOST_ROUNDS,
    MOST_WORK,
    ORDER,
    PLAYED,
    RACING,
    ROUND,
    STAGE,
    WORK_DONE,
)

SEARCH_HORIZON, FEWEST_PLAYOUTS = 4, 300  # turns, where there is work for fewer games to the end than that
WHOLE = 1 << 10  # of the progress
# In tenths of a standard error: the lead that overrules the advice, and the gap that needs no more rounds.
OVERRULING, CLEAR_IN_A_TRIAL, CLEAR_IN_A_SEARCH = 15, 20, 28
# After so many rounds without a difference, none is expected.
ALIKE_BY_STANDING, ALIKE = 8, 48
LEAST_GAIN = 100  # to overrule it by less than one part in so many of all that is at stake is not worth it
LARGEST_LEAD, LAST = 1 << 18, -1 << 60


def start_race(m: Memory) -> None:
    for candidate in m[ORDER : ORDER + m[RACING]]:
        clear(m, candidate, C_ANSWER)
    m[ROUND] = 0
    m[STAGE] = 1
    m[LOWEST] = -LAST
    m[HIGHEST] = LAST
    plant_tree(m)


def start_round(m: Memory) -> None:
    """In a fixed order, other seats would learn to expect a secret choice by its turn."""
    m[IS_SPOILT] = 0
    for at in range(ORDER, ORDER + m[RACING]):
        swap(m, at, at + below(m, DEAL_STREAM, ORDER + m[RACING] - at))
    if not m[IS_SEARCH]:
        to_front(m, m[DEFAULT])


def to_front(m: Memory, candidate: int) -> None:
    for at in range(ORDER + m[RACING] - 1, ORDER, -1):
        if m[at] == candidate:
            swap(m, at, at - 1)


def run_next(m: Memory) -> int:
    """One playout. Gives whether the race is over, with the best first in ORDER."""
    try:
        m[IS_SPOILT] = not play_out(m, m[ORDER + m[CURSOR]])
    except Stop:
        m[IS_SPOILT] = 1
    m[CURSOR] += 1
    m[WORK_DONE] += m[IS_SPOILT] * MOVE_COST
    is_costly = m[WORK_DONE] * FEWEST_PLAYOUTS > (m[PLAYED] + 2) * m[MOST_WORK]
    if is_costly and not m[ROUND] and m[IS_SEARCH] and m[HAS_STANDING] and not m[HORIZON]:
        m[HORIZON] = SEARCH_HORIZON
        m[CURSOR] = 0
        start_race(m)
        return 0
    if m[CURSOR] < m[RACING] and not m[IS_SPOILT] and _progress(m) < WHOLE:
        return 0
    # A comparison that was cut short is unfair, but better than none.
    if not m[IS_SPOILT] and (m[CURSOR] == m[RACING] or not m[ROUND]):
        _count_round(m)
    m[CURSOR] = 0
    return _thin_out(m)


def _progress(m: Memory) -> int:
    if m[MOST_PLAYED]:
        return m[PLAYED] * WHOLE // m[MOST_PLAYED]
    return max(m[WORK_DONE] * WHOLE // m[MOST_WORK], m[ROUND] * WHOLE // m[MOST_ROUNDS])


def _count_round(m: Memory) -> None:
    has_default = m[DEFAULT] and (m[CURSOR] == m[RACING] or m[ORDER] == m[DEFAULT])
    for candidate in m[ORDER : ORDER + m[CURSOR]]:
        m[candidate + C_PLAYED] += 1
        m[candidate + C_TOTAL] += m[candidate + C_LATEST]
        if has_default:
            lead = max(-LARGEST_LEAD, min(LARGEST_LEAD, m[candidate + C_LATEST] - m[m[DEFAULT] + C_LATEST]))
            m[candidate + C_LEAD] += lead
            m[candidate + C_SQUARES] += lead * lead
    if not m[ROUND]:
        m[ENTRANTS] = m[RACING]
    m[ROUND] += 1


def _lead(m: Memory, candidate: int) -> int:
    """Over the default, in tenths of the standard error that it would have if the two were equal."""
    if not m[candidate + C_SQUARES]:
        return 0
    return 10 * m[candidate + C_LEAD] // square_root(m, m[candidate + C_SQUARES])


def _thin_out(m: Memory) -> int:
    progress = _progress(m)
    if not m[ROUND]:
        return _finish(m) if progress >= WHOLE else 0
    if m[DEFAULT] and not m[MOST_PLAYED] and not m[KEEPS_ALL] and _drop_the_beaten(m):
        return _finish(m)
    stages = 1
    while m[ENTRANTS] - 1 >> stages:
        stages += 1
    if progress >= WHOLE:
        return _finish(m)
    if progress * stages >= m[STAGE] * WHOLE and not m[KEEPS_ALL]:
        _rank(m)
        m[STAGE] = progress * stages // WHOLE + 1
        kept = (m[ENTRANTS] - 1 >> m[STAGE] - 1) + 1
        for at in range(ORDER + kept, ORDER + m[RACING]):
            if m[at] == m[DEFAULT]:
                swap(m, at, ORDER + kept)
                kept += 1
        m[RACING] = min(m[RACING], kept)
    return 0


def _drop_the_beaten(m: Memory) -> int:
    """Gives whether what is left needs no more rounds."""
    clear_gap = CLEAR_IN_A_SEARCH if m[IS_SEARCH] else CLEAR_IN_A_TRIAL
    differing = 0
    ahead = 0
    for at in range(ORDER + m[RACING] - 1, ORDER - 1, -1):
        lead = _lead(m, m[at])
        if lead <= -clear_gap:
            m[RACING] -= 1
            swap(m, at, ORDER + m[RACING])
        else:
            differing += m[m[at] + C_SQUARES] > 0
            ahead += 2 * lead >= 3 * clear_gap
    if m[RACING] == 1 or (differing == 1 and ahead):
        return 1
    return not differing and m[ROUND] >= (ALIKE_BY_STANDING if m[HORIZON] and not m[IS_SEARCH] else ALIKE)


def _finish(m: Memory) -> int:
    for at in range(ORDER, ORDER + m[RACING]):
        swap(m, at, at + below(m, DEAL_STREAM, ORDER + m[RACING] - at))
    # Of equals, acting mostly comes before the default. Always, and a piece might be moved back and forth for ever.
    for at in range(ORDER, ORDER + m[RACING] - 1 if below(m, DEAL_STREAM, 8) else 0):
        if m[at] == m[DEFAULT]:
            swap(m, at, at + 1)
    _rank(m)
    if not m[ROUND]:
        to_front(m, m[DEFAULT])
    elif m[IS_SEARCH] and m[DEFAULT]:
        at = ORDER
        while m[at] != m[DEFAULT] and not _overrules(m, m[at]):
            at += 1
        to_front(m, m[at])
    return 1


def _overrules(m: Memory, candidate: int) -> int:
    """People take a departure from sound play for a blunder, and holding back most of all, so it must be worth it."""
    is_large = m[candidate + C_LEAD] * LEAST_GAIN >= m[candidate + C_PLAYED] * (m[HIGHEST] - m[LOWEST])
    return is_large and _lead(m, candidate) >= OVERRULING * (2 if is_passing(m, candidate + C_OPTION) else 1)


def _rank(m: Memory) -> None:
    """Shell sort, best first. What does nothing but cost comes last, unless it is clearly ahead."""
    for candidate in m[ORDER : ORDER + m[RACING]]:
        m[candidate + C_RANK] = LAST
        if m[ROUND]:
            rank = estimate(m, candidate + C_OPTION, m[candidate + C_PLAYED], m[candidate + C_TOTAL])
            is_a_waste = m[candidate + C_ONLY_COSTS] and 2 * _lead(m, candidate) < 3 * CLEAR_IN_A_TRIAL
            m[candidate + C_RANK] = rank - m[candidate + C_IS_IDLE] + LAST * is_a_waste
    gap = m[RACING]
    while gap > 1:
        gap = max(1, gap // 3)
        for start in range(ORDER + gap, ORDER + m[RACING]):
            at = start
            while at >= ORDER + gap and m[m[at] + C_RANK] > m[m[at - gap] + C_RANK]:
                swap(m, at, at - gap)
                at -= gap
