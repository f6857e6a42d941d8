"""Random play agrees with a separate, hard-coded implementation of the same rules."""

import random
from math import sqrt
from statistics import fmean, stdev

import pytest

GAMES, REFERENCE_GAMES = 2_000, 100_000
STANDARD_ERRORS = 3.5  # twenty figures then pass together about 99 times in 100
FIGURES = ("law", "outlaws", "renegade", "turns", "decisions with a choice")
REFERENCE = {
    4: (0.497, 0.418, 0.085, 27.1, 107.5),
    5: (0.453, 0.483, 0.064, 30.5, 123.9),
    6: (0.394, 0.559, 0.047, 34.5, 147.1),
    7: (0.372, 0.591, 0.037, 36.9, 162.5),
}


def figures_of(game, chooser):
    choices = 0
    while game.decision:
        choices += len(game.decision.options) > 1
        game.choose(chooser.choice(game.decision.options))
    return *(game.outcome.ending == ending for ending in FIGURES[:3]), game.evaluate("turns"), choices


@pytest.mark.parametrize("players", REFERENCE)
def test_endings_and_length_are_within_sampling_error(players, shipped_book):
    chooser = random.Random(players)
    games = [figures_of(shipped_book("bang").start(players, seed), chooser) for seed in range(GAMES)]
    for figure, sample, expected in zip(FIGURES, zip(*games, strict=True), REFERENCE[players], strict=True):
        error = stdev(sample) * sqrt(1 / GAMES + 1 / REFERENCE_GAMES)
        assert fmean(sample) == pytest.approx(expected, abs=STANDARD_ERRORS * error), figure
