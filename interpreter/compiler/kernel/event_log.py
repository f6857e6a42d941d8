"""Writes events for runtime/event_reader.py: the number of a shape, then each value, a list with its length."""

from .host_calls import ask_host
from .intrinsics import copy, stop
from .memory import FETCH_LOG, LOG, LOG_TOP, OUT_OF_STEPS, PLAYOUTS, Memory


def begin_event(m: Memory, shape: int) -> None:
    if m[LOG_TOP] > (LOG + PLAYOUTS) // 2:
        ask_host(m, FETCH_LOG, 0, 0, 0)
    log(m, shape)


def log(m: Memory, value: int) -> None:
    m[m[LOG_TOP]] = value
    m[LOG_TOP] += 1


def log_value(m: Memory, value: int, nesting: int) -> None:
    if not nesting:
        log(m, value)
        return
    length = m[value]
    if m[LOG_TOP] + length > PLAYOUTS - (1 << 17):
        stop(m, OUT_OF_STEPS)
    if nesting == 1:
        copy(m, m[LOG_TOP], value, length + 1)
        m[LOG_TOP] += length + 1
    else:
        log(m, length)
        for item in m[value + 1 : value + 1 + length]:
            log_value(m, item, nesting - 1)
