"""BLAKE2b (RFC 7693) of a short text, from which all chance comes."""

from .intrinsics import rotated, wrapped
from .memory import DIGEST, MESSAGE, Memory

IV0, IV1, IV2, IV3 = 0x6A09E667F3BCC908, -0x4498517A7B3558C5, 0x3C6EF372FE94F82B, -0x5AB00AC5A0E2C90F
IV4, IV5, IV6, IV7 = 0x510E527FADE682D1, -0x64FA9773D4C193E1, 0x1F83D9ABFB41BD6B, 0x5BE0CD19137E2179


def append_byte(m: Memory, text: int, length: int, byte: int) -> int:
    """For ASCII text in words that start as 0. Gives the new length."""
    m[text + (length >> 3)] |= byte << (8 * (length & 7))
    return length + 1


def append_number(m: Memory, text: int, length: int, number: int) -> int:
    if number > 9:
        length = append_number(m, text, length, number // 10)
    return append_byte(m, text, length, 48 + number % 10)


def hash_message(m: Memory, length: int, digest_size: int) -> None:
    """From MESSAGE, which is 0 after its first `length` bytes, to the first words of DIGEST."""
    _start(m, DIGEST, digest_size)
    _start(m, DIGEST + 8, 0)
    m[DIGEST + 8] = IV0
    m[DIGEST + 12] ^= length
    m[DIGEST + 14] ^= -1
    for number in range(0, 12):
        order = _order(m, number % 10)
        _mix(m, 0, 4, 8, 12, order >> 56)
        _mix(m, 1, 5, 9, 13, order >> 48)
        _mix(m, 2, 6, 10, 14, order >> 40)
        _mix(m, 3, 7, 11, 15, order >> 32)
        _mix(m, 0, 5, 10, 15, order >> 24)
        _mix(m, 1, 6, 11, 12, order >> 16)
        _mix(m, 2, 7, 8, 13, order >> 8)
        _mix(m, 3, 4, 9, 14, order)
    for at in range(DIGEST, DIGEST + 8):
        m[at] ^= m[at + 8]
    _start(m, DIGEST + 8, digest_size)
    for at in range(DIGEST, DIGEST + 8):
        m[at] ^= m[at + 8]


def _start(m: Memory, at: int, digest_size: int) -> None:
    m[at] = IV0 ^ 0x01010000 ^ digest_size
    m[at + 1] = IV1
    m[at + 2] = IV2
    m[at + 3] = IV3
    m[at + 4] = IV4
    m[at + 5] = IV5
    m[at + 6] = IV6
    m[at + 7] = IV7


def _order(m: Memory, number: int) -> int:
    """In which a round takes the message's words, a hexadecimal digit each."""
    if number < 2:
        return wrapped(0xEA489FD61C02B753) if number else 0x0123456789ABCDEF
    if number < 4:
        return wrapped(0xB8C052FDAE367194) if number == 2 else 0x7931DCBE265A40F8
    if number < 6:
        return wrapped(0x905724AFE1BC683D) if number == 4 else 0x2C6A0B834D75FE19
    if number < 8:
        return wrapped(0xC51FED4A0763928B if number == 6 else 0xDB7EC13950F4862A)
    return 0x6FE9B308C2D714A5 if number == 8 else wrapped(0xA2847615FB9E3CD0)


def _mix(m: Memory, first: int, second: int, third: int, fourth: int, words: int) -> None:
    a = wrapped(m[DIGEST + first] + m[DIGEST + second] + m[MESSAGE + (words >> 4 & 15)])
    d = rotated(m[DIGEST + fourth] ^ a, 32)
    c = wrapped(m[DIGEST + third] + d)
    b = rotated(m[DIGEST + second] ^ c, 24)
    a = wrapped(a + b + m[MESSAGE + (words & 15)])
    d = rotated(d ^ a, 16)
    c = wrapped(c + d)
    m[DIGEST + first] = a
    m[DIGEST + second] = rotated(b ^ c, 63)
    m[DIGEST + third] = c
    m[DIGEST + fourth] = d
