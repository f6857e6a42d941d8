"""Takes a win that is one move away, and avoids a loss that is. Moves that leave no choice do not count."""

from .draws import is_undrawn
from .imagined_play import imagine, imagined_move, is_beaten, is_scored
from .intrinsics import Stop, copy
from .memory import ASKED, ASKING, CHANCE, ENDED, OPTIONS, OPTIONS_TOP, SECOND_DETAIL, SPENT, THIRD_DETAIL, L, Memory
from .policies import bring_back, offer_only, option_count, put_aside
from .thinking import (
    AFTER,
    ALSO_PRIVATE,
    C_PLAYED,
    C_TOTAL,
    HAS_SECRETS,
    HIGHEST_SCORE,
    LOWEST_SCORE,
    MOST_WORK,
    ORDER,
    THINKER,
    THREAT,
    TREE,
    WAS_LUCK,
    WORK_DONE,
    WORLD,
    WORLD_SEED,
)

FORCED_MOVES = 30


def _settle(m: Memory) -> int:
    """Takes the only option, and any others that leave no choice. Gives the status."""
    status = imagined_move(m, 0, m[SPENT])
    for _ in range(0, FORCED_MOVES):
        if status != ASKING or option_count(m) > 1:
            break
        status = imagined_move(m, 0, m[SPENT])
    m[WAS_LUCK] |= not is_undrawn(m, CHANCE)
    return status


def wins_at_once(m: Memory, candidate: int) -> int:
    """Where scores count, no playout may have done better."""
    imagine(m, candidate, m[WORLD_SEED])
    if _settle(m) != ENDED or not m[SECOND_DETAIL] >> m[THINKER] & 1:
        return 0
    return not is_scored(m) or m[m[THIRD_DETAIL] + m[THINKER]] >= m[HIGHEST_SCORE]


def _is_lost(m: Memory, status: int) -> int:
    if not is_beaten(m, status):
        return 0
    return not is_scored(m) or m[m[THIRD_DETAIL] + m[THINKER]] <= m[LOWEST_SCORE]


def concedes(m: Memory, candidate: int) -> int:
    """Whether it ends the game, with no worse a score than the winner of the race would get."""
    imagine(m, candidate, m[WORLD_SEED])
    if _settle(m) != ENDED:
        return 0
    best = m[ORDER]
    is_as_good = m[candidate + C_TOTAL] * m[best + C_PLAYED] >= m[best + C_TOTAL] * m[candidate + C_PLAYED]
    return not is_scored(m) or (m[candidate + C_PLAYED] > 0 and is_as_good)


def _keeps_secrets_from(m: Memory, rival: int) -> int:
    """Then a reply that wins may be a lucky guess, and it is for the playouts to weigh."""
    keeps = m[HAS_SECRETS] == ALSO_PRIVATE
    for zone in range(0, L.zones if m[HAS_SECRETS] else 0):
        keeps |= m[L.size + zone] > 0 and m[L.sees + zone] >> m[THINKER] & 1 > m[L.sees + zone] >> rival & 1
    return keeps


def loses_at_once(m: Memory, candidate: int) -> int:
    """Or to the next seat's winning move. The race is over, so the replies can lie in place of its tree."""
    imagine(m, candidate, m[WORLD_SEED])
    status = _settle(m)
    if status != ASKING or m[ASKED] == m[THINKER]:
        return _is_lost(m, status)
    rival = m[ASKED]
    if _keeps_secrets_from(m, rival):
        return 0
    count = min(option_count(m), (WORLD - TREE) // L.option_size)
    copy(m, TREE, OPTIONS, min(m[OPTIONS_TOP] - OPTIONS, WORLD - TREE))
    try:
        put_aside(m, AFTER)
    except Stop:
        return 0
    for turn in range(0, count):
        if m[WORK_DONE] >= m[MOST_WORK]:
            break
        index = (m[THREAT] + turn) % count
        bring_back(m, AFTER)
        offer_only(m, TREE + index * L.option_size)
        if _is_lost(m, _settle(m)) and m[SECOND_DETAIL] >> rival & 1:
            m[THREAT] = max(0, index - 1)  # The same reply will probably beat the next candidate.
            return 1
    return 0
