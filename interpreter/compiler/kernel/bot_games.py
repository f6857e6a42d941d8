"""Plays a study's games between simple bots, and writes a record of each."""

from .blake2 import append_byte, append_number, hash_message
from .deliberation import by_trial
from .draws import below
from .intrinsics import Stop, clear, copy
from .memory import (
    ASKED,
    ASKING,
    CHANCE,
    DIGEST,
    ENDED,
    FIRST_DETAIL,
    HEAP,
    LIMBS,
    MESSAGE,
    OPTIONS,
    OPTIONS_TOP,
    PLAYOUTS,
    SECOND_DETAIL,
    SEED_LENGTH,
    SPENT,
    STATUS,
    STEPS_OF_A_MOVE,
    STREAM_SIZE,
    THIRD_DETAIL,
    TOP,
    L,
    Memory,
)
from .policies import BY_CHANCE, best_rated, bring_back, option_count, take_option, traits
from .rulebook_code import advised_choice, write_measures
from .thinking import RATED
from .turns import begin, start_game

# What the host writes first. The blank game lies at BLANK, and the lists at PLAN_LISTS.
NUMBER_OF_GAME, LAST_GAME, MOVE_LIMIT, RECORD, MEASURES, POLICIES, IDENTITY_ZONES, COUNTED, READ = range(
    PLAYOUTS, PLAYOUTS + 9
)
TRACKED_ACTIONS, DEALT_TO, FIRST_WANTED, AFTER_WANTED = range(PLAYOUTS + 9, PLAYOUTS + 13)
MOVES_MADE, REDEALS, DEALING, STUDY_SEED_LENGTH, STUDY_SEED = range(PLAYOUTS + 13, PLAYOUTS + 18)
BOT_STREAMS = PLAYOUTS + 64
HANDS = PLAYOUTS + (1 << 10)  # for each seat in turn: how many wanted things it was dealt, and how many of their kind
PLAN_LISTS = HANDS + 64
KEPT_COUNTS = PLAYOUTS + (3 << 15)
ASKED_AT = PLAYOUTS + (1 << 17)  # how often each point has asked
RECORDS = PLAYOUTS + (1 << 18)
CHOSEN_BY = RECORDS - (1 << 12)  # for each tracked action, a bit for each seat that has taken it
BLANK = PLAYOUTS + (1 << 19)

# A record starts so. Then come the scores, the measures, each identity zone's entries and shares, and the words read.
# R_DEALT is what HANDS counts for all seats, and R_DEALT_TO_WINNERS the same for those that won.
R_MOVES, R_REDEALS, R_ENDING, R_WINNERS, R_DEALT = range(5)
R_DEALT_TO_WINNERS, R_SCORES = R_DEALT + 2, R_DEALT + 4
AT_LIMIT, AT_FAULT = 0, -1  # in place of an ending
SHARE = 32  # a share is `(entry * SHARE + seats that have it) * SHARE + those of them that won`
BOT_SPACE, SLASH, LETTER_P = 0x20746F62, 47, 112  # "bot ", "/" and "p"

# How a deal stands. After one of the last two, the game starts again with its next seed.
DEAL_KEPT, DEAL_UNDER_WAY, DEAL_MISSED, DEAL_NOT_MADE = range(4)
DEALING_MOVES = 10  # for each player; what is gained later comes of play, so choosing by it would skew the results
MOST_REDEALS = 10_000


def play_games(m: Memory) -> int:
    """Returns when SPENT passes 0, perhaps in the middle of a game, to go on when it is called again."""
    while m[SPENT] < 0 and m[NUMBER_OF_GAME] <= m[LAST_GAME]:
        status = ASKING
        try:
            if m[MOVES_MADE] < 0:
                status = _deal(m)
            while status == ASKING and m[MOVES_MADE] < m[MOVE_LIMIT] and m[DEALING] < DEAL_MISSED:
                if m[SPENT] >= 0:
                    return 0
                m[ASKED_AT + min(m[m[TOP] - 1], CHOSEN_BY - ASKED_AT - 1)] += 1
                seat = m[ASKED]
                stream = BOT_STREAMS + seat * STREAM_SIZE
                is_random = m[m[POLICIES] + seat] == BY_CHANCE
                index = below(m, stream, option_count(m)) if is_random else advised_choice(m, stream)
                _track_choice(m, seat, m[OPTIONS + index * L.option_size])
                status = take_option(m, index)
                m[MOVES_MADE] += 1
                if m[DEALING] == DEAL_UNDER_WAY:
                    m[DEALING] = judge_deal(m)
            m[STATUS] = status
            if m[DEALING] < DEAL_MISSED:
                describe_game(m)
            else:
                m[m[RECORD] + R_ENDING] = AT_FAULT  # unless a later deal is kept
        except Stop:
            m[m[RECORD] + R_ENDING] = AT_FAULT
        m[MOVES_MADE] = -1
        if m[DEALING] >= DEAL_MISSED and m[REDEALS] < MOST_REDEALS:
            m[REDEALS] += 1
        else:
            m[RECORD] += record_size(m)
            m[REDEALS] = 0
            m[NUMBER_OF_GAME] += 1
    return 0


def by_advice_or_trial(m: Memory, stream: int) -> int:
    """The index of the option that AdvisedBot would take. What runs in imagined games is not counted."""
    is_all_rated = RATED
    for option in range(OPTIONS, m[OPTIONS_TOP], L.option_size):
        is_all_rated &= traits(m, option)
    if is_all_rated or option_count(m) == 1:
        return best_rated(m, stream, 0)
    counted = m[COUNTED]
    for index in range(1, m[counted] + 1):
        m[KEPT_COUNTS + index] = m[m[counted + index]]
    by_trial(m, stream)
    for index in range(1, m[counted] + 1):
        m[m[counted + index]] = m[KEPT_COUNTS + index]
    return 0


def _track_choice(m: Memory, seat: int, source: int) -> None:
    for index in range(0, m[m[TRACKED_ACTIONS]]):
        if m[m[TRACKED_ACTIONS] + 1 + index] == source:
            m[CHOSEN_BY + index] |= 1 << seat


def judge_deal(m: Memory) -> int:
    """A deal is over once every seat has something in the zones DEALT_TO. Judging sooner would favour early seats."""
    if m[STATUS] != ASKING and m[STATUS] != ENDED:
        return DEAL_KEPT  # so that the fault is reported
    players = m[m[POLICIES]]
    served = 0
    verdict = DEAL_MISSED
    clear(m, HANDS, 2 * players)
    for seat in range(1, players + 1):
        hand = HANDS + 2 * (seat - 1)
        for zone in m[m[DEALT_TO] + 1 : m[DEALT_TO] + 1 + m[m[DEALT_TO]]]:
            thing = m[L.first + zone + seat]
            while thing:
                m[hand + 1] += 1
                if thing >= m[FIRST_WANTED] and thing < m[AFTER_WANTED]:
                    m[hand] += 1
                    verdict = DEAL_KEPT
                thing = m[L.next + thing]
        served += min(1, m[hand + 1])
    if served == players:
        return verdict
    return DEAL_UNDER_WAY if m[STATUS] == ASKING and m[MOVES_MADE] < DEALING_MOVES * players else DEAL_NOT_MADE


def record_size(m: Memory) -> int:
    return R_SCORES + m[m[POLICIES]] * (1 + 2 * m[m[IDENTITY_ZONES]]) + m[MEASURES] + m[m[READ]]


def _deal(m: Memory) -> int:
    """With the seeds that Plan.game_seed and make_bot give."""
    m[MOVES_MADE] = 0
    m[SPENT] += STEPS_OF_A_MOVE
    for address in m[m[COUNTED] + 1 : m[COUNTED] + 1 + m[m[COUNTED]]]:
        m[address] = 0
    bring_back(m, BLANK)
    copy(m, MESSAGE, STUDY_SEED, SEED_LENGTH)
    length = append_number(m, MESSAGE, m[STUDY_SEED_LENGTH], m[NUMBER_OF_GAME])
    if m[REDEALS]:
        length = append_number(m, MESSAGE, append_byte(m, MESSAGE, length, SLASH), m[REDEALS])
    hash_message(m, length, 6)
    seed = 0
    for index in range(0, 6):
        seed = seed << 8 | m[DIGEST] >> (8 * index) & 255
    clear(m, CHANCE, LIMBS)
    m[CHANCE + SEED_LENGTH] = append_byte(m, CHANCE, append_number(m, CHANCE, 0, seed), SLASH)
    clear(m, BOT_STREAMS, LIMBS)
    m[BOT_STREAMS] = BOT_SPACE
    length = append_byte(m, BOT_STREAMS, append_number(m, BOT_STREAMS, 4, seed), SLASH)
    length = append_byte(m, BOT_STREAMS, length, LETTER_P)
    for seat in range(1, m[m[POLICIES]] + 1):
        stream = BOT_STREAMS + seat * STREAM_SIZE
        copy(m, stream, BOT_STREAMS, LIMBS)
        m[stream + SEED_LENGTH] = append_byte(m, stream, append_number(m, stream, length, seat), SLASH)
    status = start_game(m)
    m[DEALING] = judge_deal(m) if m[AFTER_WANTED] else DEAL_KEPT
    return status


def describe_game(m: Memory) -> int:
    """Writes the record of a game that has just stopped, as STATUS and its details say."""
    record = m[RECORD]
    players = m[m[POLICIES]]
    clear(m, record, record_size(m))
    m[record + R_MOVES] = m[MOVES_MADE]
    m[record + R_REDEALS] = m[REDEALS]
    at = record + record_size(m) - m[m[READ]]
    for index in range(0, m[m[READ]]):
        m[at + index] = m[m[m[READ] + 1 + index]]
    if m[STATUS] != ENDED:
        m[record + R_ENDING] = AT_LIMIT if m[STATUS] == ASKING else AT_FAULT
        return 0
    m[record + R_ENDING] = m[FIRST_DETAIL]
    m[record + R_WINNERS] = m[SECOND_DETAIL]
    for index in range(0, 2 * players if m[AFTER_WANTED] else 0):
        m[record + R_DEALT + index % 2] += m[HANDS + index]
        m[record + R_DEALT_TO_WINNERS + index % 2] += m[HANDS + index] * (m[SECOND_DETAIL] >> index // 2 + 1 & 1)
    copy(m, record + R_SCORES, m[THIRD_DETAIL] + 1, players)
    at = record + R_SCORES + players + m[MEASURES]
    for zone in m[m[IDENTITY_ZONES] + 1 : m[IDENTITY_ZONES] + 1 + m[m[IDENTITY_ZONES]]]:
        _write_identities(m, at, zone, players, m[record + R_WINNERS])
        at += 2 * players
    begin(m, HEAP)
    return write_measures(m, record + R_SCORES + players)


def _write_identities(m: Memory, at: int, zone: int, players: int, winners: int) -> None:
    """Each seat's entry; then each entry's share, at the first seat that has it."""
    for index in range(0, players):
        entry = m[L.entry_of + m[L.first + zone + 1 + index]]
        m[at + index] = entry
        first = 0
        while m[at + first] != entry:
            first += 1
        if entry:
            m[at + players + first] += (
                (entry * SHARE * SHARE if first == index else 0) + SHARE + (winners >> index + 1 & 1)
            )
