"""Plays batches on a Dask cluster, and only on machines that would play them as this one does."""

from __future__ import annotations

import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from hashlib import blake2b
from importlib.metadata import version
from pathlib import Path
from typing import Any

from ..messages import Message
from .batches import Batch
from .plans import StudyError
from .workers import Job, Workers

TIMEOUT = 15  # seconds


@contextmanager
def on_cluster(address: str) -> Iterator[Workers]:
    """Dask plays the batches of a lost worker again on another."""
    try:
        import distributed
    except ImportError:
        raise StudyError(Message("study.cluster.needs-dask")) from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=TIMEOUT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise StudyError(Message("study.cluster.no-scheduler", address=address, detail=str(error))) from None
    with client:
        with _reporting(address):
            _check(address, _installations(client.run_on_scheduler))
            try:
                client.wait_for_workers(1, timeout=TIMEOUT)
            except TimeoutError:
                raise StudyError(Message("study.cluster.no-workers", address=address)) from None
            for worker, found in _installations(partial(client.run, on_error="return")).items():
                _check(worker, found)
            size = sum(client.nthreads().values())

        def submit(job: Job) -> Job:
            with _reporting(address):
                future = client.submit(
                    pickle.loads, _pickled_call(_play, installation(), pickle.dumps(job)), pure=False
                )
            return partial(_result, future, address)

        yield Workers(size, submit)


@cache
def installation() -> str:
    """The version, and a digest of the code: two copies of one version may be from different days."""
    files = sorted(Path(__file__).parent.parent.rglob("*.py"), key=Path.as_posix)
    # A wheel has two `__init__.py` files more than a checkout, in its folders of data.
    code = "".join(file.read_text("utf-8") for file in files if file.stem != "__init__")
    return f"{version('ruleplay')} ({blake2b(code.encode(), digest_size=4).hexdigest()})"


def _play(expected: str, job: bytes) -> Batch | str:
    """Runs on a worker, which may have joined at any time. One that is refused gives its installation."""
    if installation() != expected:
        return installation()
    batch: Batch = pickle.loads(job)()
    return batch


@dataclass
class _Call:
    function: Callable[..., object]
    arguments: tuple[object, ...]

    def __reduce__(self) -> tuple[Callable[..., object], tuple[object, ...]]:
        return self.function, self.arguments


def _pickled_call(function: Callable[..., object], *arguments: object) -> bytes:
    """Loading it makes the call. If Dask unpacked the function itself, a worker that lacks it would crash."""
    return pickle.dumps(_Call(function, arguments))


def _result(future: Any, address: str) -> Batch:
    with _reporting(address):
        try:
            found: Batch | str | Exception = future.result()
        except ImportError as error:
            found = error
    if isinstance(found, Batch):
        return found
    if isinstance(found, str):
        raise StudyError(Message("study.cluster.joined-with-other", found=found, wanted=installation()))
    raise StudyError(Message("study.cluster.joined-without", wanted=installation()))


def _installations(run: Callable[..., Any]) -> Any:
    try:
        return run(pickle.loads, _pickled_call(installation))
    except ImportError as error:
        return error


def _check(machine: str, found: object) -> None:
    """A worker that has just left gives an OSError."""
    if isinstance(found, str) and found != installation():
        raise StudyError(Message("study.cluster.has-other", machine=machine, found=found, wanted=installation()))
    if not isinstance(found, str | OSError):
        raise StudyError(Message("study.cluster.lacks", machine=machine, wanted=installation()))


@contextmanager
def _reporting(address: str) -> Iterator[None]:
    """Dask hands on whatever went wrong on another machine, as an error of any class."""
    try:
        yield
    except StudyError:
        raise
    except Exception as error:
        raise StudyError(Message("study.cluster.gave-up", address=address, detail=str(error))) from None
