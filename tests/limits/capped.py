"""Opens and plays a rulebook in a process of its own, under caps on memory and CPU time."""

import multiprocessing
import resource
from pathlib import Path

import ruleplay
from tiers import INTERPRETED, at_least

MORE_MEMORY = 600 * 2**20  # than the process starts with
CPU_SECONDS = 10
MOVES = 3

ruleplay.load("tic_tac_toe")  # builds the parser and the schemas once, for every process to inherit


def _open_and_play(file, tier, answer):
    at_least(tier).start()
    in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (in_use + MORE_MEMORY,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS,) * 2)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        game = ruleplay.load(file).start(seed=1)
        for _ in range(MOVES):
            if game.decision:
                game.check_invariants()
                game.view(game.decision.seat)
                game.resample(game.decision.seat, 1)
                game.choose(game.decision.options[0])
        answer.send("it plays")
    except ruleplay.RulebookError as error:
        answer.send(str(error)[:2000])


def outcome(file, tier=INTERPRETED):
    """The refusal, or `it plays`."""
    context = multiprocessing.get_context("fork")
    reading, writing = context.Pipe(duplex=False)
    process = context.Process(target=_open_and_play, args=(file, tier, writing))
    process.start()
    process.join()
    assert process.exitcode == 0, "it crashed, or ran out of memory or time"
    return reading.recv()
