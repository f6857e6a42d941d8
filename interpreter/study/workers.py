"""Where batches are played: in this process, on this machine's cores, or on a Dask cluster."""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from .plans import StudyError
from .playing import Batch

CLUSTER_PATIENCE = 15  # seconds
# A forked worker starts with the rulebook compiled. Elsewhere forking is unsafe or missing.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"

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
    try:
        yield Workers(jobs, partial(_submit, pool))
    except BrokenExecutor:
        raise StudyError("a worker process was stopped from outside; if memory ran out, lower `--jobs`") from None
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown()


def _submit(pool: ProcessPoolExecutor, job: Job) -> Job:
    """This may start a worker, which inherits the mask and so is deaf to Ctrl-C even while it is starting."""
    if sys.platform == "win32":
        return pool.submit(job).result
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        return pool.submit(job).result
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


@contextmanager
def on_cluster(address: str) -> Iterator[Workers]:
    """Dask plays the batches of a lost worker again on another."""
    try:
        import distributed
    except ImportError:
        raise StudyError("`--cluster` needs Dask: install ruleplay with its `cluster` extra") from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=CLUSTER_PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        raise StudyError(f"no Dask scheduler answers at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=CLUSTER_PATIENCE)
        except TimeoutError:
            raise StudyError(f"the cluster at {address} has no workers") from None
        _check_installations(client)
        try:
            yield Workers(sum(client.nthreads().values()), lambda job: client.submit(job, pure=False).result)
        except (dask.KilledWorker, CancelledError, dask.comm.CommClosedError) as error:
            raise StudyError(f"the cluster at {address} gave up: {error}") from None


def _check_installations(client: Any) -> None:
    """Another version might play the same seed differently."""
    from importlib.metadata import version

    ask = partial(version, "ruleplay")
    for worker, found in client.run(ask, on_error="return").items():
        if found != ask() and not isinstance(found, OSError):
            has = f"ruleplay {found}" if isinstance(found, str) else "no ruleplay"
            raise StudyError(f"the worker at {worker} has {has}; install ruleplay {ask()} there")
