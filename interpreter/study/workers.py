"""Where batches are played: in this process, or on this machine's cores."""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from functools import partial
from itertools import count
from multiprocessing import connection
from typing import NamedTuple

from ..compiler.background import finish_compiling
from ..messages import Message
from .batches import Batch, batches_to_warm_up
from .plans import StudyError

# A forked worker starts with the rulebook compiled. Elsewhere forking is unsafe or missing.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"
GLANCE = 0.5  # seconds between looks at whether the workers are alive

Job = Callable[[], Batch]


class Workers(NamedTuple):
    """`submit` starts a job, and gives a function that waits for its result."""

    size: int
    submit: Callable[[Job], Job]


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


@contextmanager
def on_cores(jobs: int) -> Iterator[Workers]:
    if jobs == 1:
        yield Workers(1, lambda job: job)
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context(START_METHOD), _serve_parent)
    submitted, played_here = count(), batches_to_warm_up() if START_METHOD == "fork" else 0

    def submit(job: Job) -> Job:
        """The first are played before any worker is forked, so that all inherit the machine code."""
        if next(submitted) < played_here:
            batch = job()
            return lambda: batch
        finish_compiling()  # A fork would wait for it too, but deaf to Ctrl-C.
        return partial(_result, pool, _submit(pool, job))

    try:
        yield Workers(jobs, submit)
    except BrokenExecutor:
        raise StudyError(Message("study.worker-stopped")) from None
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        # The pool would wait for the rest of a half-written result for as long as anyone could still write it.
        pool._result_queue._writer.close()  # type: ignore[attr-defined]
        pool.shutdown()


def _result(pool: ProcessPoolExecutor, future: Future[Batch]) -> Batch:
    """The pool misses the death of a worker that was writing a result, because it is waiting for the rest of that."""
    while not wait([future], GLANCE).done:
        if connection.wait([worker.sentinel for worker in list(pool._processes.values())], 0):
            raise BrokenExecutor
    return future.result()


def _submit(pool: ProcessPoolExecutor, job: Job) -> Future[Batch]:
    """This may start a worker, which inherits the mask and so is deaf to Ctrl-C even while it is starting."""
    if sys.platform == "win32":
        return pool.submit(job)
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        return pool.submit(job)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def _serve_parent() -> None:
    """Ctrl-C is for the parent to answer, and a worker must not outlive a parent that was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()  # or the collector would walk, and so copy, all the memory that is shared with the parent
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
