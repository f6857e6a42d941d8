"""Hands out a study's games in batches, and adds up what comes back."""

from __future__ import annotations

import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial

from ..language.model import Model
from ..messages import Finding, Words
from .batches import Batch, Simulator, cache_simulators, play_batch
from .plans import Plan, StudyError
from .tallies import Tally
from .workers import Job, Workers

BATCH_SECONDS = 0.15
LARGEST_BATCH = 20_000
BATCHES_A_WORKER = 4  # handed out ahead, so that nobody waits while one slow game holds up the count


@dataclass
class Sample:
    """One rulebook's games so far."""

    simulator: Simulator
    tally: Tally = field(default_factory=Tally)

    @property
    def plan(self) -> Plan:
        return self.simulator.plan

    @property
    def model(self) -> Model:
        return self.simulator.book.model

    def first_fault(self) -> Finding | None:
        """Played again here, because only this process knows the lines of the user's files."""
        return self.simulator.play(self.tally.first_fault)[2] if self.tally.first_fault else None


@dataclass
class Study:
    """`wanted` games of each sample's plan. `failure` is what cut it short, if Ctrl-C did not."""

    samples: list[Sample]
    wanted: int
    failure: Words | None = None

    @property
    def played(self) -> int:
        return self.samples[0].tally.games

    @property
    def is_cut_short(self) -> bool:
        return self.played < self.wanted

    def run(
        self, pool: AbstractContextManager[Workers], on_batch: Callable[[Batch], None], keep_games: bool = False
    ) -> None:
        """Batches are counted in order, so a study that is cut short is the same as one that asked for fewer games."""
        cache_simulators([sample.simulator for sample in self.samples])
        plans = [sample.plan for sample in self.samples]
        try:
            with suppress(KeyboardInterrupt), pool as workers:
                for batch in _batches(plans, self.wanted, workers, keep_games):
                    with _uninterrupted():
                        for sample, tally in zip(self.samples, batch.tallies, strict=True):
                            sample.tally.merge(tally)
                        on_batch(batch)
        except StudyError as error:
            self.failure = error.cause


def _batches(plans: Sequence[Plan], games: int, workers: Workers, keep_games: bool) -> Iterator[Batch]:
    """They grow until one takes a moment, and shrink towards the end so that the workers finish together."""
    waiting: deque[Job] = deque()
    handed_out, size, counted, seconds = 0, 1, 0, 0.0
    while counted < games:
        while handed_out < games and len(waiting) < workers.size * BATCHES_A_WORKER:
            amount = max(1, min(size, (games - handed_out) // (workers.size * BATCHES_A_WORKER)))
            numbers = range(handed_out + 1, handed_out + amount + 1)
            waiting.append(
                workers.submit(partial(play_batch, plans, numbers, keep_games, (games - handed_out) // workers.size))
            )
            handed_out += amount
        batch = waiting.popleft()()
        counted += batch.tallies[0].games
        seconds += batch.seconds
        size = min(2 * size + 1, LARGEST_BATCH, int(BATCH_SECONDS * counted / max(seconds, 1e-6)))
        yield batch


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C waits until a batch has been counted whole."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    pressed: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, frame: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if pressed:
        signal.raise_signal(signal.SIGINT)
