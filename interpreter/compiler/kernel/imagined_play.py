"""Plays on from a candidate in the imagined world, and says how well that went."""

from ...language.model import BOX
from ...limits import STEPS
from .draws import below, seed_quickly
from .frames import set_word
from .imagined_worlds import deal_tops_anew
from .intrinsics import Stop, clear, copy
from .lists import position
from .memory import (
    ASKED,
    ASKING,
    CHANCE,
    END,
    ENDED,
    FINISHED,
    FIRST_DETAIL,
    FUEL,
    HEAP,
    OPTIONS,
    OWN_STATE,
    SECOND_DETAIL,
    SPENT,
    STATE,
    THIRD_DETAIL,
    TOP,
    TOUCHED,
    L,
    Memory,
)
from .places import move
from .policies import best_rated, bring_back, offer_only, option_count, put_aside, take_option, traits
from .rulebook_code import standing
from .search_tree import descend, learn, note_placement, return_to_root, seats_on_path, select
from .thinking import (
    AFTER,
    AIMS,
    BOT_STREAM,
    C_ANSWER,
    C_IS_IDLE,
    C_LATEST,
    C_ONLY_COSTS,
    C_OPTION,
    C_PLAYED,
    C_STAKE,
    CANDIDATE_COUNT,
    CANDIDATES,
    CANDIDATES_END,
    DEFAULT,
    EFFECTS,
    EXCHANGEABLE,
    GUIDED,
    HAS_HOPE,
    HAS_STANDING,
    HIGHEST,
    HIGHEST_SCORE,
    HORIZON,
    IS_ANSWER,
    IS_COOPERATIVE,
    IS_LAID,
    IS_PAIRED,
    IS_SEARCH,
    IS_SURVEY,
    LOWEST,
    LOWEST_SCORE,
    MOST_WORK,
    NESTING_POINTS,
    ORDER,
    OWN_NUMBERS,
    PLAYED,
    RACING,
    RATED,
    ROUND,
    SCORED_ENDINGS,
    SEAT_RESULTS,
    STANDING_NUMBERS,
    THINKER,
    TRAIT_BITS,
    TURN_OF,
    WORK_DONE,
    WORLD,
    WORLD_SEED,
)
from .turns import begin

# A unit of work is a step, or about three nanoseconds of machine code.
MOVE_COST, OPTION_COST, RATING_COST = 20, 2, 25
FLAT_STEPS = 600  # A move's first steps are mostly flat charges on long rules, of which little runs.
LONGEST_PLAYOUT, MOVES_IN_A_TURN = 2_000, 15
LONGEST_SHARE = 50  # where `standing` could be asked instead, a playout may take one part in so many of all the work
FULL = 10_000  # a `standing` of 100
MARGIN_OF_AN_END = 1_000  # by which a result is beyond any `standing`
PATIENCE = 200  # turns after which an ending counts half, so that a sooner win and a later loss are better
MOST_ANSWERS = 24
EFFECT_UNIT, TIE_BREAK = 256, 8


def imagine(m: Memory, candidate: int, seed: int) -> None:
    """The world, with nothing on offer but the candidate."""
    bring_back(m, WORLD)
    offer_only(m, candidate + C_OPTION)
    if m[EXCHANGEABLE]:
        clear(m, TOUCHED, L.next - L.where)
    _reseed(m, seed)


def _reseed(m: Memory, seed: int) -> None:
    """Also at each turn, so that playouts that differ by a move or two still meet the same luck."""
    seed_quickly(m, CHANCE, 2 * seed)
    seed_quickly(m, BOT_STREAM, 2 * seed + 1)


def imagined_move(m: Memory, index: int, since: int) -> int:
    """Counts its work, with what was spent on choosing it `since`."""
    count = option_count(m)
    usual = MOVE_COST + count * (RATING_COST if traits(m, OPTIONS) & GUIDED else OPTION_COST)
    status = take_option(m, index)
    steps = m[SPENT] - since
    m[WORK_DONE] += usual + steps - min(steps, FLAT_STEPS) * 2 // 3
    return status


def is_within_an_action(m: Memory) -> int:
    top = m[TOP]
    while top > L.stack:
        if m[m[NESTING_POINTS] + 1 + m[top - 1]]:
            return 1
        top = m[top - 2]
    return 0


def play_out(m: Memory, candidate: int) -> int:
    """Writes its latest result. Gives 0 if a rule failed, as it may in a world that real play could never reach."""
    seed = m[WORLD_SEED] + (0 if m[IS_PAIRED] else m[PLAYED] * LONGEST_PLAYOUT)
    m[PLAYED] += 1
    imagine(m, candidate, seed)
    if not m[candidate + C_PLAYED] and m[m[AIMS] + 1 + m[OPTIONS]]:
        m[candidate + C_STAKE] = _stake(m, m[m[AIMS] + 1 + m[OPTIONS]] - 1)
    if m[IS_SURVEY] and candidate == m[DEFAULT]:
        _put_away_laid_things(m)
    return_to_root(m)
    descend(m, OPTIONS)
    note_placement(m, OPTIONS)
    status = imagined_move(m, 0, m[SPENT])
    if not m[candidate + C_PLAYED]:
        m[candidate + C_IS_IDLE] = status == ASKING and _is_asked_again(m, candidate)
    if not m[IS_SEARCH] and not m[IS_SURVEY]:
        _note_cost(m, candidate, status)
    is_in_tree = m[IS_SEARCH]
    may_answer = m[HORIZON] and not m[IS_SEARCH] and not m[IS_SURVEY]
    turn_of = m[TURN_OF]
    turns = 0
    moves_left = m[HORIZON] * MOVES_IN_A_TURN if m[HORIZON] else LONGEST_PLAYOUT
    most_work = m[WORK_DONE] + m[MOST_WORK] // (LONGEST_SHARE if m[HAS_STANDING] and not m[HORIZON] else 1)
    while status == ASKING and moves_left and m[WORK_DONE] < most_work:
        if m[ASKED] != turn_of and not is_within_an_action(m):
            turn_of = m[ASKED]
            turns += 1
            if turns == m[HORIZON]:
                break
            if m[EXCHANGEABLE]:
                deal_tops_anew(m, seed + turns)
            _reseed(m, seed + turns)
        since = m[SPENT]
        count = option_count(m)
        kind = traits(m, OPTIONS)
        is_own_turn = not turns and m[ASKED] == m[THINKER] and not m[IS_SEARCH]
        index = 0
        if count > 1:
            is_in_tree = is_in_tree and (m[HORIZON] or not kind & GUIDED)
            index = select(m, count) if is_in_tree else -1
            is_in_tree = index >= 0
            if is_in_tree:
                descend(m, OPTIONS + index * L.option_size)
            elif may_answer and is_own_turn and kind & (IS_ANSWER | RATED) == IS_ANSWER:
                index = _answer(m, candidate, count)
                may_answer = 0
            else:
                index = best_rated(m, BOT_STREAM, is_own_turn) if kind & GUIDED else below(m, BOT_STREAM, count)
            note_placement(m, OPTIONS + index * L.option_size)
        status = imagined_move(m, index, since)
        moves_left -= 1
    if status > FINISHED:
        return 0
    m[HAS_HOPE] |= not is_beaten(m, status)
    _judge(m, status, turns)
    m[candidate + C_LATEST] = m[SEAT_RESULTS + m[THINKER]]
    if status == ENDED and m[HORIZON] and not m[IS_SEARCH]:  # A game that is decided is still played in earnest.
        m[candidate + C_LATEST] += (_last_standing(m, m[THINKER]) - FULL // 2) // TIE_BREAK
    for at in range(m[EFFECTS] + 1, m[EFFECTS] + m[m[EFFECTS]], 2):
        if m[at] == m[candidate + C_OPTION] and status != ENDED:
            m[candidate + C_LATEST] += m[at + 1] * m[candidate + C_STAKE] // EFFECT_UNIT
    return 1


def _is_asked_again(m: Memory, candidate: int) -> int:
    """The same, with every thing where it was. Such a move could be made for ever."""
    if m[ASKED] != m[THINKER] or traits(m, OPTIONS) >> TRAIT_BITS != traits(m, candidate + C_OPTION) >> TRAIT_BITS:
        return 0
    return _is_same(m, WORLD - STATE, L.where, L.next) and _is_same(m, WORLD - STATE, L.cell, L.first)


def _last_standing(m: Memory, seat: int) -> int:
    """`standing` need not work once the game has ended."""
    try:
        return _standing(m, seat)
    except Stop:
        return FULL // 2


def _stake(m: Memory, handle: int) -> int:
    """What the seat's standing would gain if the numbers of the option's target, or else its own, rose by one."""
    player = m[OPTIONS + handle] if handle else m[THINKER]
    if not player:
        return 0
    begin(m, HEAP)
    before = standing(m, m[THINKER])
    _raise_numbers(m, player, 1)
    try:
        gain = standing(m, m[THINKER]) - before
    except Stop:  # No real game need have such numbers.
        gain = 0
    _raise_numbers(m, player, -1)
    return max(-FULL, min(FULL, gain))


def _raise_numbers(m: Memory, player: int, by: int) -> None:
    begin(m, HEAP)
    for slot in m[m[STANDING_NUMBERS] + 1 : m[STANDING_NUMBERS] + 1 + m[m[STANDING_NUMBERS]]]:
        set_word(m, slot + player, m[slot + player] + by)


def _answer(m: Memory, candidate: int, count: int) -> int:
    """An option is as good as the best answer to the question that it raises, so each answer becomes a candidate."""
    size = C_OPTION + L.option_size
    if not m[ROUND] and not m[candidate + C_ANSWER]:
        for answer in range(1, min(count, MOST_ANSWERS)):
            twin = CANDIDATES + m[CANDIDATE_COUNT] * size
            if twin + size <= CANDIDATES_END and m[RACING] < MOST_ANSWERS * MOST_ANSWERS:
                copy(m, twin, candidate, size)
                m[twin + C_ANSWER] = answer
                m[ORDER + m[RACING]] = twin
                m[CANDIDATE_COUNT] += 1
                m[RACING] += 1
    return m[candidate + C_ANSWER] % count


def _judge(m: Memory, status: int, turns: int) -> None:
    if status != ENDED and m[HAS_STANDING]:
        _put_away_laid_things(m)
    seats = seats_on_path(m)
    for seat in range(1, 32):
        if seats >> seat & 1:
            result = _ending(m, seat, turns) if status == ENDED else _standing(m, seat)
            m[SEAT_RESULTS + seat] = result
            m[LOWEST] = min(m[LOWEST], result)
            m[HIGHEST] = max(m[HIGHEST], result)
    learn(m)


def _put_away_laid_things(m: Memory) -> None:
    """A thing on trial is judged by what it has done, not by the `worth` that `standing` would guess for it."""
    begin(m, HEAP)
    for candidate in m[ORDER : ORDER + (0 if m[IS_SEARCH] else m[CANDIDATE_COUNT])]:
        if traits(m, candidate + C_OPTION) & IS_LAID:
            move(m, m[candidate + C_OPTION + 1], BOX)


def is_beaten(m: Memory, status: int) -> int:
    if status != ENDED or m[SECOND_DETAIL] >> m[THINKER] & 1:
        return 0
    return m[SECOND_DETAIL] != 0 or m[IS_COOPERATIVE]


def is_scored(m: Memory) -> int:
    """For the ending that has just come."""
    return position(m, m[FIRST_DETAIL], m[SCORED_ENDINGS], 0)


def _ending(m: Memory, seat: int, turns: int) -> int:
    score = m[m[THIRD_DETAIL] + seat]
    m[LOWEST_SCORE] = min(m[LOWEST_SCORE], score)
    m[HIGHEST_SCORE] = max(m[HIGHEST_SCORE], score)
    if m[m[SCORED_ENDINGS]] and not m[HORIZON]:
        return FULL // 2 + max(-FULL * FULL, min(FULL * FULL, 100 * score))
    if not m[SECOND_DETAIL] and is_scored(m) and m[HAS_STANDING] and not m[IS_COOPERATIVE]:
        return _last_standing(m, seat)  # A shared score, or that of a game for one.
    if not m[SECOND_DETAIL] and not m[IS_COOPERATIVE]:
        return FULL // 2
    lead = (FULL // 2 + MARGIN_OF_AN_END) * PATIENCE // (PATIENCE + turns)
    return FULL // 2 + (lead if m[SECOND_DETAIL] >> seat & 1 else -lead)


def _standing(m: Memory, seat: int) -> int:
    """Beyond 0 and 100 it counts for little, but more is still better."""
    if not m[HAS_STANDING]:
        return FULL // 2
    begin(m, HEAP)
    value = standing(m, seat)
    m[WORK_DONE] += MOVE_COST + RATING_COST + STEPS - m[FUEL]
    excess = value - max(0, min(FULL, value))
    return value - excess + excess * MARGIN_OF_AN_END // (2 * abs(excess) + FULL)


def _note_cost(m: Memory, candidate: int, status: int) -> None:
    """The default is played first in each round."""
    if candidate == m[DEFAULT]:
        put_aside(m, AFTER)
        m[candidate + C_ONLY_COSTS] = 0
    elif m[candidate + C_ONLY_COSTS] and not m[DEFAULT]:  # An answer's whole effect shows once its action is over.
        is_over = status == ASKING and not m[TURN_OF] and not is_within_an_action(m)
        m[candidate + C_ONLY_COSTS] = is_over and _has_only_lost(m, WORLD - STATE)
    elif m[candidate + C_ONLY_COSTS] and status == ASKING:
        m[candidate + C_ONLY_COSTS] = _is_only_poorer(m, WORLD) or _is_only_poorer(m, AFTER)


def _is_only_poorer(m: Memory, than: int) -> int:
    """Whether the state is that one, except that the seat may have lower numbers and fewer things."""
    then = than - STATE
    is_same_decision = m[END] == m[then + END] and m[ASKED] == m[then + ASKED] and _is_same(m, then, L.stack, m[END])
    return is_same_decision and _has_only_lost(m, then)


def _has_only_lost(m: Memory, then: int) -> int:
    for at in range(OWN_STATE, L.where):
        if m[at] != m[then + at] and (m[at] > m[then + at] or not position(m, at - m[THINKER], m[OWN_NUMBERS], 0)):
            return 0
    for at in range(L.where, L.next):
        if m[at] != m[then + at] and (m[L.owners + m[then + at]] != m[THINKER] or m[L.traits + m[at]]):
            return 0
        if m[at] != m[then + at] and (m[L.owners + m[at]] or (L.cells and m[L.cell + at - L.where])):
            return 0
    return _is_same(m, then, L.cell, L.first)


def _is_same(m: Memory, offset: int, start: int, end: int) -> int:
    while start < end and m[start] == m[offset + start]:
        start += 1
    return start >= end
