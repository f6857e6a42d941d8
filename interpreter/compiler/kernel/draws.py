"""Chance. A stream draws as SeededChance does; a game in SCRIPTED mode asks the host instead."""

from ...language.model import BOX
from ...limits import LIST_LENGTH
from .blake2 import append_number, hash_message
from .event_log import begin_event, log, log_value
from .host_calls import ask_host, fail
from .intrinsics import copy, stop, wrapped
from .lists import allocate
from .memory import (
    BLOCKS,
    CHANCE,
    DICE_AMOUNT,
    DIGEST,
    FUEL,
    LIMB_COUNT,
    LIMBS,
    MESSAGE,
    MODES,
    PICK,
    PICK_FROM_BOX,
    RECORDING,
    ROLL,
    SCRIPTED,
    SEED,
    SEED_LENGTH,
    SHUFFLE,
    SHUFFLED,
    STREAM_SIZE,
    L,
    Memory,
)
from .places import contents, fill_zone

LIMB_BYTES = 5
LIMB_BITS = 8 * LIMB_BYTES


def _refill(m: Memory, stream: int) -> None:
    m[stream + BLOCKS] += 1
    copy(m, MESSAGE, stream + SEED, SEED_LENGTH)
    hash_message(m, append_number(m, MESSAGE, m[stream + SEED_LENGTH], m[stream + BLOCKS]), 64)
    limb = 1
    at = stream + STREAM_SIZE - 1
    left = LIMB_BYTES - 1
    for index in range(0, 64):
        limb = limb << 8 | m[DIGEST + (index >> 3)] >> (8 * (index & 7)) & 255
        left -= 1
        if not left:
            m[at] = limb
            at -= 1
            limb = 0
            left = LIMB_BYTES
    m[stream + LIMB_COUNT] = STREAM_SIZE - LIMBS


def seed_quickly(m: Memory, stream: int, seed: int) -> None:
    """For imagined games, which need neither the hash's strength nor its cost."""
    seed = wrapped((seed ^ seed >> 31) * 0x2545F4914F6CDD1D)
    m[stream + BLOCKS] = -1
    m[stream + LIMBS] = wrapped((seed ^ seed >> 29) * 0x2545F4914F6CDD1D)


def is_undrawn(m: Memory, stream: int) -> int:
    """For one that was seeded quickly."""
    return m[stream + BLOCKS] == -1


def below(m: Memory, stream: int, limit: int) -> int:
    low = stream + LIMBS
    if m[stream + BLOCKS] < 0:
        m[stream + BLOCKS] = -2
        m[low] = wrapped(m[low] * 6364136223846793005 + 1442695040888963407)
        return (m[low] >> 33 & 0x7FFFFFFF) * limit >> 31
    count = m[stream + LIMB_COUNT]
    if count < 3 or (count == 3 and m[low + 2] == 1 and not m[low + 1] and not m[low]):
        _refill(m, stream)
        count = m[stream + LIMB_COUNT]
    rest = 0
    for at in range(low + count - 1, low - 1, -1):
        rest = rest << LIMB_BITS | m[at]
        m[at] = rest // limit
        rest %= limit
    if not m[low + count - 1]:
        m[stream + LIMB_COUNT] = count - 1
    return rest


def permute(m: Memory, stream: int, items: int) -> None:
    """In place: each position in turn takes one of the items that are left."""
    length = m[items]
    for at in range(items + 1, items + 1 + length):
        index = below(m, stream, items + 1 + length - at)
        item = m[at + index]
        copy(m, at + 1, at, index)
        m[at] = item
    m[FUEL] -= (length >> 2) + (length * length >> 12)


def shuffle(m: Memory, zone: int) -> None:
    things = contents(m, zone)
    if m[MODES] & SCRIPTED:
        things = ask_host(m, SHUFFLE, things, 0, 0)
        m[FUEL] -= m[things]
    else:
        permute(m, CHANCE, things)
    fill_zone(m, zone, things)
    if m[MODES] & RECORDING:
        begin_event(m, SHUFFLED)
        log(m, zone)
        log_value(m, things, 1)


def pick(m: Memory, items: int, zone: int, are_things: int, shape: int, nesting: int) -> int:
    """`zone` is -1 unless the items are all of one."""
    item = 0
    if m[MODES] & SCRIPTED:
        item = ask_host(m, PICK, items, shape, 0)
    elif m[items]:
        item = m[items + 1 + below(m, CHANCE, m[items])]
    if are_things and item and m[L.where + item] == BOX and m[L.can_hide + item]:
        stop(m, PICK_FROM_BOX)
    if m[MODES] & RECORDING and m[items]:
        begin_event(m, shape)
        log_value(m, item, nesting)
        log(m, zone)
        log(m, m[items])
    return item


def roll(m: Memory, faces: int, amount: int, shape: int) -> int:
    if not 0 <= amount <= LIST_LENGTH:
        fail(m, DICE_AMOUNT, amount, 0, 0)
    m[FUEL] -= amount
    if m[MODES] & SCRIPTED:
        rolled = ask_host(m, ROLL, faces, amount, 0)
    else:
        rolled = allocate(m, amount)
        for at in range(rolled + 1, rolled + 1 + amount):
            m[at] = m[faces + 1 + below(m, CHANCE, m[faces])]
    if m[MODES] & RECORDING:
        begin_event(m, shape)
        log_value(m, rolled, 1)
    return rolled
