"""What the kernel cannot say in its own Python. This is how CPython does each; llvm_ir.py has the machine's way."""

import sys
from collections.abc import Iterable
from hashlib import blake2b
from traceback import walk_stack
from types import FrameType
from typing import Any, NoReturn

from .memory import DIGEST, HOST_FAILED, MESSAGE, STATUS, TRACE, TRACE_LENGTH, VERSIONS, Memory

FILE_PREFIX = "<rules> "  # of compiled functions, before the number of their first line


class Stop(Exception):
    """Leaves every function up to the nearest `try`. STATUS says why."""


def stop(m: Memory, status: int) -> NoReturn:
    m[STATUS] = status
    if status > HOST_FAILED:
        note_trace(m, walk_stack(sys._getframe()))
    raise Stop


def note_trace(m: Memory, frames: Iterable[tuple[FrameType, int]]) -> None:
    """The innermost comes first."""
    m[TRACE_LENGTH] = 0
    for frame, line in frames:
        name = frame.f_code.co_filename
        if name.startswith(FILE_PREFIX) and TRACE + m[TRACE_LENGTH] < VERSIONS:
            m[TRACE + m[TRACE_LENGTH]] = int(name.removeprefix(FILE_PREFIX)) + line
            m[TRACE_LENGTH] += 1
        elif frame.f_code is _CALLING_HOST:
            break


def call_host(m: Memory, request: int) -> int:
    workspace: Any = m.obj
    answer: int = workspace.serve(request)
    return answer


_CALLING_HOST = call_host.__code__


def copy(m: Memory, to: int, source: int, count: int) -> None:
    m[to : to + count] = m[source : source + count]


def clear(m: Memory, at: int, count: int) -> None:
    m[at : at + count] = memoryview(bytes(8 * count)).cast("q")


def wrapped(number: int) -> int:
    """As 64 bits hold it."""
    return (number + (1 << 63)) % (1 << 64) - (1 << 63)


def rotated(number: int, bits: int) -> int:
    """To the right, in 64 bits."""
    number %= 1 << 64
    return wrapped(number >> bits | number << (64 - bits))


def hash_by_library(m: Memory, length: int, digest_size: int) -> None:
    """CPython's stand-in for blake2.py, which would take it a thousand times as long."""
    digest = blake2b(m[MESSAGE:DIGEST].tobytes()[:length], digest_size=digest_size).digest()
    m[DIGEST : DIGEST + 8] = memoryview(digest.ljust(64, b"\0")).cast("q")
