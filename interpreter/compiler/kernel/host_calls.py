"""Leaving the compiled code: for a fault, or to ask something of the Python that runs it."""

from typing import NoReturn

from .intrinsics import call_host, stop
from .memory import FIRST_DETAIL, HOST_FAILED, SECOND_DETAIL, STATUS, THIRD_DETAIL, Memory


def fail(m: Memory, cause: int, first: int, second: int, third: int) -> NoReturn:
    m[FIRST_DETAIL] = first
    m[SECOND_DETAIL] = second
    m[THIRD_DETAIL] = third
    stop(m, cause)


def ask_host(m: Memory, request: int, first: int, second: int, third: int) -> int:
    """The host changes STATUS only if it gets as far as an answer."""
    m[FIRST_DETAIL] = first
    m[SECOND_DETAIL] = second
    m[THIRD_DETAIL] = third
    m[STATUS] = HOST_FAILED
    answer = call_host(m, request)
    if m[STATUS] == HOST_FAILED:
        stop(m, HOST_FAILED)
    return answer
