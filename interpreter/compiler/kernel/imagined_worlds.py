"""Deals the world in which a bot tries its options, by exchanging things that its seat could not tell apart."""

from .draws import below, seed_quickly
from .frames import fetch_attributes, keep_attributes
from .intrinsics import Stop, clear
from .memory import ASKING, EMPTY, FINISHED, HEAP, OPTIONS, PLACES_VERSION, STATUS, TOUCHED, L, Memory
from .places import lay_out
from .policies import bring_back, put_aside, swap, traits
from .rulebook_code import forget, reopen
from .thinking import (
    BOT_STREAM,
    DEAL_STREAM,
    EXCHANGEABLE,
    GROUP_OF,
    HIDDEN_KINDS,
    HIDDEN_PILES,
    IS_NEW_WORLD,
    THINKER,
    TRAIT_BITS,
    WEIGHTS_OF,
    WORK_DONE,
    WORLD,
    WORLD_SEED,
)
from .turns import begin

SETTLING = 8  # sweeps after which a new world has come to follow the weights
FEWEST_EXCHANGES = 24  # in a sweep
EXCHANGE_COST = 6
ODDS = 1 << 16
TOP_THINGS, TOP_TRIES, PILE_SEEDS = 6, 12, 1 << 22


def next_world(m: Memory) -> None:
    """From the state if the host has just put one there, and otherwise from the last. Leaves it at WORLD."""
    if m[IS_NEW_WORLD]:
        _note_groups(m)
    else:
        bring_back(m, WORLD)
    m[WORLD_SEED] = below(m, DEAL_STREAM, 1 << 26) << 32
    for _ in range(0, SETTLING if m[IS_NEW_WORLD] and m[WEIGHTS_OF] else 1):
        things = EXCHANGEABLE
        while m[things]:
            _sweep(m, things)
            things += m[things] + 1
    if m[EXCHANGEABLE]:
        begin(m, HEAP)
        lay_out(m, EMPTY, EMPTY)
    m[IS_NEW_WORLD] = 0
    put_aside(m, WORLD)


def _note_groups(m: Memory) -> None:
    clear(m, GROUP_OF, L.next - L.where)
    things = EXCHANGEABLE
    while m[things]:
        for thing in m[things + 1 : things + 1 + m[things]]:
            m[GROUP_OF + thing] = things
        things += m[things] + 1


def deal_tops_anew(m: Memory, seed: int) -> None:
    """Of each hidden pile, from the things that could as well lie there and have not moved in this playout.

    So playouts with one seed draw alike in a turn even if one of them has drawn more before.
    """
    for pile in m[m[HIDDEN_PILES] + 1 : m[HIDDEN_PILES] + 1 + m[m[HIDDEN_PILES]]]:
        _deal_top(m, m[L.last + pile], (seed + pile * PILE_SEEDS) * TOP_THINGS, TOP_THINGS)
    m[PLACES_VERSION] += 1


def _deal_top(m: Memory, thing: int, seed: int, count: int) -> None:
    things = m[GROUP_OF + thing]
    if not things or not count or m[TOUCHED + thing]:
        return
    seed_quickly(m, BOT_STREAM, seed)
    for _ in range(0, TOP_TRIES):
        other = m[things + 1 + below(m, BOT_STREAM, m[things])]
        if m[L.where + other] == m[L.where + thing] and not m[TOUCHED + other]:
            _exchange(m, thing, other)
            thing = other
            break
    m[WORK_DONE] += 2 * EXCHANGE_COST
    m[TOUCHED + thing] = 1
    _deal_top(m, m[L.previous + thing], seed + 1, count - 1)
    m[TOUCHED + thing] = 0


def _sweep(m: Memory, things: int) -> None:
    """A shuffle in which an exchange for the less likely may be turned down, as Metropolis has it."""
    count = m[things]
    exchanges = max(count, FEWEST_EXCHANGES) if m[WEIGHTS_OF] else count
    m[WORK_DONE] += EXCHANGE_COST * exchanges
    for turn in range(0, exchanges):
        index = turn % count
        one = m[things + 1 + index]
        other = m[things + 1 + index + below(m, DEAL_STREAM, count - index)]
        if m[WEIGHTS_OF]:
            now = _weight(m, one, one) * _weight(m, other, other)
            then = _weight(m, one, other) * _weight(m, other, one)
            if then < now and then * ODDS <= now * below(m, DEAL_STREAM, ODDS):
                continue
        _exchange(m, one, other)


def _weight(m: Memory, thing: int, in_place_of: int) -> int:
    weights = m[WEIGHTS_OF + m[L.where + in_place_of]]
    return m[weights + thing] if weights else 1


def _exchange(m: Memory, one: int, other: int) -> None:
    swap(m, L.where + one, L.where + other)
    swap(m, L.next + one, L.next + other)
    swap(m, L.previous + one, L.previous + other)
    _relink(m, one, other)
    _relink(m, other, one)


def _relink(m: Memory, thing: int, other: int) -> None:
    """Neighbours that were exchanged each point at themselves."""
    before = other if m[L.previous + thing] == thing else m[L.previous + thing]
    after = other if m[L.next + thing] == thing else m[L.next + thing]
    m[L.previous + thing] = before
    m[L.next + thing] = after
    m[L.next + before if before else L.first + m[L.where + thing]] = thing
    m[L.previous + after if after else L.last + m[L.where + thing]] = thing


def world_from_sight(m: Memory) -> int:
    """Makes the state one that depends only on what the seat sees now, and gives whether it is asked there.

    The rules that were waiting may hold secrets, so they are dropped, and the loop that offers the window starts anew.
    """
    prompt = traits(m, OPTIONS) >> TRAIT_BITS
    for zone in range(0, L.zones):
        if m[L.sees + zone] != -1:
            m[L.sees + zone] = m[L.usual_sees + zone] | m[L.sees + zone] & 1 << m[THINKER]
    things = EXCHANGEABLE
    for at in range(m[HIDDEN_KINDS] + 1, m[HIDDEN_KINDS] + m[m[HIDDEN_KINDS]], 2):
        _put_in_order(m, things, m[at], m[at + 1])
        things += m[things] + (m[things] > 0)
    m[things] = 0
    begin(m, HEAP)
    lay_out(m, EMPTY, EMPTY)
    fetch_attributes(m)
    try:
        reopen(m, prompt)
        m[STATUS] = FINISHED
    except Stop:
        pass
    keep_attributes(m)
    return m[STATUS] == ASKING


def _put_in_order(m: Memory, things: int, first: int, end: int) -> None:
    """Lists a kind's unseen things, as they were printed, and lays them out by their numbers."""
    m[things] = 0
    for thing in range(first, end):
        if not m[L.sees + m[L.where + thing]] >> m[THINKER] & 1:
            m[things] += 1
            m[things + m[things]] = thing
            m[L.acting_as + thing] = 0
            forget(m, thing)
    at = things
    for zone in range(0, L.zones):
        thing = 0 if m[L.sees + zone] >> m[THINKER] & 1 else m[L.first + zone]
        while first <= thing and thing < end:
            at += 1
            _exchange(m, thing, m[at])
            thing = m[L.next + m[at]]
