"""The blocks of memory in which the code runs. A game is copied into a free one for each move, unless it is there."""

from __future__ import annotations

import mmap
from array import array
from collections.abc import Generator, Sequence
from ctypes import CFUNCTYPE, addressof, c_char, c_int64, c_void_p, cast
from typing import Protocol

from ..compiler.executable import MEMORIES
from ..compiler.kernel.memo import forget_all
from ..compiler.kernel.memory import ASKING, CONSTANTS, EPOCH, SIZE, STATE, STATUS
from ..compiler.llvm_ir import HOST, TOTAL_WORDS
from ..compiler.storage import Storage

FREE: list[Workspace] = []  # `pop` and `append` are atomic, so threads need no lock


class Host(Protocol):
    def answer(self, workspace: Workspace, request: int) -> int: ...


class Workspace(mmap.mmap):
    """The system gives it memory only where it is used. `host` answers the code that is running in it."""

    __slots__ = ("_callback", "address", "constants", "failure", "holds", "host", "m", "serve", "storage")
    host: Host

    def __new__(cls) -> Workspace:
        return super().__new__(cls, -1, 8 * TOTAL_WORDS, access=mmap.ACCESS_COPY)

    def __init__(self) -> None:
        self.m = memoryview(self).cast("q")
        self.address = addressof(c_char.from_buffer(self))
        MEMORIES[self.address] = self.m
        self.holds: bytes | None = None  # the state that it has
        self.storage: Storage | None = None
        self.constants = 0  # how many of the storage's it has
        self.failure: BaseException | None = None
        answers = self._answers()
        next(answers)
        self.serve = answers.send
        self._callback = CFUNCTYPE(c_int64, c_int64)(answers.send)
        self.m[HOST] = cast(self._callback, c_void_p).value or 0

    def load(self, storage: Storage, state: bytes) -> None:
        if storage is not self.storage:
            self.holds, self.storage, self.constants = None, storage, 0
            forget_all(self.m)
        if self.constants != len(storage.constants):
            new = storage.constants[self.constants :]
            self.put(CONSTANTS + self.constants, new)
            self.constants += len(new)
        if state is not self.holds:
            self.holds = None
            self[8 * STATE : 8 * STATE + len(state)] = state
            self.m[EPOCH] += 1
            self.holds = state

    def put(self, address: int, words: Sequence[int]) -> None:
        assert address + len(words) <= SIZE
        self.m[address : address + len(words)] = memoryview(array("q", words))

    def take_failure(self) -> BaseException:
        """What the host raised. Only a second Ctrl-C can get past `_answers`."""
        failure, self.failure = self.failure, None
        return failure or KeyboardInterrupt()

    def _answers(self) -> Generator[int, int, None]:
        """A generator, because Ctrl-C strikes as soon as Python is entered, and that must be inside the `try`."""
        while True:
            try:
                answer = 0
                while True:
                    request = yield answer
                    answer = self.host.answer(self, request)
                    self.m[STATUS] = ASKING
            except GeneratorExit:
                return
            except BaseException as failure:
                self.failure = failure


def borrow(storage: Storage, state: bytes) -> Workspace:
    """Give it back to FREE."""
    try:
        workspace = FREE.pop()
    except IndexError:
        workspace = Workspace()
    workspace.load(storage, state)
    return workspace
