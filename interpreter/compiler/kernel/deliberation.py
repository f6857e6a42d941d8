"""How a bot that looks ahead comes to its choice: a race among the candidates, and then tactics.

`advised` holds a short trial of the options that lack advice. `search` gets its candidates from the host.
"""

from .draws import below, seed_quickly
from .imagined_play import is_within_an_action
from .imagined_worlds import next_world, world_from_sight
from .intrinsics import Stop, clear, copy, stop
from .memo import forget_all
from .memory import ASKED, DEAF, FINISHED, OPTIONS, OPTIONS_TOP, PLAYERS, SPENT, L, Memory
from .policies import best_rated, bring_back, is_passing, offer_only, put_aside, traits
from .race import SEARCH_HORIZON, run_next, start_race, start_round, to_front
from .tactics import concedes, loses_at_once, wins_at_once
from .thinking import (
    C_LATEST,
    C_ONLY_COSTS,
    C_OPTION,
    CANDIDATE_COUNT,
    CANDIDATES,
    CANDIDATES_END,
    CURSOR,
    DEAL_STREAM,
    DECIDED,
    DEFAULT,
    EXCHANGEABLE,
    FIRST_FIT,
    GIVES_UP,
    GUIDED,
    HAS_ADVICE,
    HAS_DEFAULT,
    HAS_HOPE,
    HAS_SECRETS,
    HAS_STANDING,
    HIGHEST_SCORE,
    HORIZON,
    IN_RACE,
    IS_ANSWER,
    IS_NEW_WORLD,
    IS_PAIRED,
    IS_SEARCH,
    IS_SECRET,
    IS_SURVEY,
    KEEPS_ALL,
    LASTS,
    LOWEST_SCORE,
    MOST_PLAYED,
    MOST_ROUNDS,
    MOST_WORK,
    NAMES_A_CELL,
    ORDER,
    PHASE,
    PLAYED,
    RACING,
    RATED,
    REOPENS,
    ROUND,
    ROUNDS_LEFT,
    SEEKING_SAFETY,
    SEEKING_WIN,
    STARTING_SEARCH,
    STARTING_SURVEY,
    STARTING_TRIAL,
    THINKER,
    THOUGHT_SEED,
    THREAT,
    THRIFT,
    TRUE_GAME,
    TURN_OF,
    WANTS_WORLD,
    WAS_LUCK,
    WEIGHTS_OF,
    WORK_DONE,
)

# For one decision, in the units of imagined_play.py, before THRIFT divides them.
SEARCH_WORK, TRIAL_WORK, LONG_TRIAL_WORK, TACTICAL_WORK = 18_000_000, 300_000, 5_000_000, 100_000_000
CARD_SEARCH_WORK = 50_000_000  # With advice and secrets, most decisions are plain and take little of it or none.
SEARCH_ROUNDS, SHORT_TRIAL_ROUNDS, TRIAL_ROUNDS = 3_000, 16, 200
TRIAL_HORIZON, LASTING_ROUNDS = 2, 2  # turns; and rounds of the table, for what lasts
SURE = 32  # worlds in all of which a move must win, or lose
STUBBORNNESS = 16  # A bot that sees no way to win concedes once in so many chances, or it might stall for ever.
SEED_HALF = 1 << 22
ENDLESS = 1 << 40


def think(m: Memory) -> int:
    """Until SPENT passes 0 or the host is needed. Gives the phase; once DECIDED, the choice alone is on offer."""
    phase = think_a_little(m)
    while phase < DECIDED and m[SPENT] < 0:
        phase = think_a_little(m)
    return phase


def by_trial(m: Memory, stream: int) -> None:
    """Leaves the choice alone on offer. Stops if it takes the game's history to imagine a world."""
    put_aside(m, TRUE_GAME)
    m[PHASE] = STARTING_TRIAL
    m[THOUGHT_SEED] = below(m, stream, SEED_HALF) * SEED_HALF
    m[THOUGHT_SEED] += below(m, stream, SEED_HALF)
    m[THRIFT] = 1
    m[MOST_PLAYED] = 0
    phase = think_a_little(m)
    while phase < DECIDED:
        phase = think_a_little(m)
    bring_back(m, TRUE_GAME)
    if phase == WANTS_WORLD:
        stop(m, FINISHED)


def think_a_little(m: Memory) -> int:
    if m[PHASE] <= STARTING_SEARCH:
        _start_thinking(m)
    if m[PHASE] < DECIDED and not m[CURSOR]:
        if not m[ROUNDS_LEFT]:
            return WANTS_WORLD
        _start_round(m)
    if m[PHASE] == IN_RACE:
        if run_next(m):
            m[MOST_WORK] = m[WORK_DONE] + TACTICAL_WORK // m[THRIFT]
            m[GIVES_UP] = m[ROUND] > 0 and not m[HAS_HOPE] and not below(m, DEAL_STREAM, STUBBORNNESS)
            _start_tactics(m, DECIDED if m[IS_SURVEY] else SEEKING_WIN)
    elif m[PHASE] < DECIDED:
        _try_tactics(m)
    if m[PHASE] == DECIDED:
        offer_only(m, m[ORDER] + C_OPTION)
    return m[PHASE]


def _start_thinking(m: Memory) -> None:
    forget_all(m)  # What is remembered costs no steps, and steps count as work.
    seed_quickly(m, DEAL_STREAM, m[THOUGHT_SEED])
    is_unheard = m[DEAF]
    m[THINKER] = m[ASKED]
    m[IS_SEARCH] = m[PHASE] == STARTING_SEARCH
    m[IS_SURVEY] = m[PHASE] == STARTING_SURVEY
    m[CANDIDATE_COUNT] = 0
    m[WORK_DONE] = 0
    m[PLAYED] = 0
    m[CURSOR] = 0
    m[THREAT] = 0
    m[HAS_HOPE] = 0
    m[GIVES_UP] = 0
    m[LOWEST_SCORE] = ENDLESS
    m[HIGHEST_SCORE] = -ENDLESS
    m[EXCHANGEABLE] = 0
    m[WEIGHTS_OF] = 0
    m[IS_NEW_WORLD] = 1
    m[ROUNDS_LEFT] = 0 if m[HAS_SECRETS] else ENDLESS
    m[PHASE] = IN_RACE
    if m[IS_SEARCH] or m[IS_SURVEY]:
        _start_search(m)
    else:
        _start_trial(m)
    m[IS_PAIRED] = traits(m, m[ORDER] + C_OPTION) & (NAMES_A_CELL | GUIDED) != NAMES_A_CELL or m[HORIZON]
    # If only a few secret choices stayed in the race, the other seats would learn to expect them.
    kind = traits(m, m[ORDER] + C_OPTION)
    m[KEEPS_ALL] = m[IS_SURVEY] or (m[IS_SEARCH] and not kind & GUIDED and (kind & IS_SECRET or is_unheard))
    start_race(m)
    if m[RACING] == 1:
        m[MOST_WORK] = TACTICAL_WORK // m[THRIFT]
        _start_tactics(m, SEEKING_WIN)


def _enter(m: Memory, option: int) -> int:
    """Gives the candidate, or 0 if there is no room."""
    candidate = CANDIDATES + m[CANDIDATE_COUNT] * (C_OPTION + L.option_size)
    if candidate + C_OPTION + L.option_size > CANDIDATES_END:
        return 0
    clear(m, candidate, C_OPTION)
    copy(m, candidate + C_OPTION, option, L.option_size)
    m[ORDER + m[CANDIDATE_COUNT]] = candidate
    m[CANDIDATE_COUNT] += 1
    return candidate


def _start_search(m: Memory) -> None:
    """The options come best first, and RACING says how many of them to race."""
    for option in range(OPTIONS, m[OPTIONS_TOP], L.option_size):
        _enter(m, option)
    m[RACING] = min(m[RACING], m[CANDIDATE_COUNT])
    m[DEFAULT] = CANDIDATES if m[HAS_DEFAULT] else 0
    if m[IS_SURVEY]:
        m[MOST_WORK] = LONG_TRIAL_WORK
        m[MOST_ROUNDS] = SHORT_TRIAL_ROUNDS if m[HORIZON] == TRIAL_HORIZON else TRIAL_ROUNDS
        return
    m[HORIZON] = SEARCH_HORIZON if m[HAS_STANDING] and not m[HAS_ADVICE] else 0
    m[MOST_WORK] = (CARD_SEARCH_WORK if m[HAS_ADVICE] and m[HAS_SECRETS] else SEARCH_WORK) // m[THRIFT]
    m[MOST_ROUNDS] = SEARCH_ROUNDS


def _start_trial(m: Memory) -> None:
    """The default is the advice's favourite among the options that it rates, or else passing."""
    favourite = OPTIONS + L.option_size * (best_rated(m, DEAL_STREAM, 1) if traits(m, OPTIONS) & GUIDED else 0)
    m[DEFAULT] = _enter(m, favourite) if traits(m, favourite) & RATED else 0
    kinds = 0
    for option in range(OPTIONS, m[OPTIONS_TOP], L.option_size):
        if not traits(m, option) & RATED:
            kinds |= traits(m, option)
            candidate = _enter(m, option)
            if not m[DEFAULT] and is_passing(m, option):
                m[DEFAULT] = candidate
    m[RACING] = m[CANDIDATE_COUNT]
    for candidate in m[ORDER : ORDER + m[RACING]]:
        m[candidate + C_ONLY_COSTS] = m[DEFAULT] != 0 or kinds & IS_ANSWER != 0
    m[HORIZON] = 0
    m[MOST_WORK] = TRIAL_WORK // m[THRIFT]
    m[MOST_ROUNDS] = TRIAL_ROUNDS
    if m[HAS_STANDING] and kinds & LASTS:
        m[HORIZON] = LASTING_ROUNDS * m[m[PLAYERS]] + 1
        m[MOST_WORK] = LONG_TRIAL_WORK // m[THRIFT]
    elif m[HAS_STANDING]:
        m[HORIZON] = TRIAL_HORIZON
        m[MOST_ROUNDS] = SHORT_TRIAL_ROUNDS
        if m[HAS_SECRETS] and kinds & REOPENS and world_from_sight(m):
            m[ROUNDS_LEFT] = ENDLESS


def _start_round(m: Memory) -> None:
    m[ROUNDS_LEFT] -= 1
    if m[IS_NEW_WORLD]:
        m[TURN_OF] = 0 if is_within_an_action(m) else m[THINKER]
    try:
        next_world(m)
    except Stop:
        to_front(m, m[DEFAULT])
        m[PHASE] = DECIDED
    if m[PHASE] == IN_RACE:
        start_round(m)


def _start_tactics(m: Memory, phase: int) -> None:
    m[PHASE] = phase
    m[RACING] = m[CANDIDATE_COUNT]
    m[FIRST_FIT] = m[CANDIDATE_COUNT]
    m[CURSOR] = 0
    m[ROUND] = 0
    m[WAS_LUCK] = m[HAS_SECRETS]
    for candidate in m[ORDER : ORDER + m[CANDIDATE_COUNT]]:
        m[candidate + C_LATEST] = 1


def _try_tactics(m: Memory) -> None:
    """FIRST_FIT is the first candidate that has won in every world, or that has not lost in some world."""
    candidate = m[ORDER + m[CURSOR]]
    if m[PHASE] == SEEKING_SAFETY:
        if concedes(m, candidate) if m[GIVES_UP] else not loses_at_once(m, candidate):
            m[FIRST_FIT] = m[CURSOR]
    else:
        if not m[CURSOR]:
            m[FIRST_FIT] = m[CANDIDATE_COUNT]
        m[candidate + C_LATEST] = m[candidate + C_LATEST] and wins_at_once(m, candidate)
        if m[candidate + C_LATEST]:
            m[FIRST_FIT] = min(m[FIRST_FIT], m[CURSOR])
    m[CURSOR] += 1
    is_late = m[WORK_DONE] >= m[MOST_WORK]
    if m[CURSOR] < (m[FIRST_FIT] if m[PHASE] == SEEKING_SAFETY else m[CANDIDATE_COUNT]) and not is_late:
        return
    m[CURSOR] = 0
    m[ROUND] += 1
    is_found = m[FIRST_FIT] < m[CANDIDATE_COUNT]
    if m[PHASE] == SEEKING_WIN and not is_found:
        _start_tactics(m, SEEKING_SAFETY)
    elif is_late or m[ROUND] == SURE or not m[WAS_LUCK] or (m[PHASE] == SEEKING_SAFETY and not m[FIRST_FIT]):
        to_front(m, m[ORDER + m[FIRST_FIT]] if is_found else 0)
        m[PHASE] = DECIDED
