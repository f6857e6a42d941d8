"""Gives Hypothesis its randomness from a seed alone.

Its own source changes from one of its releases to the next, and mixes in constants from whatever source files it takes
for the user's, which depends on how the package is installed.
"""

from __future__ import annotations

from typing import Any, NoReturn

from hypothesis.internal.conjecture.providers import AVAILABLE_PROVIDERS, PrimitiveProvider

from ...runtime import SeededChance


class SeededProvider(PrimitiveProvider):
    """Plans are made of bounded integers only."""

    chance: SeededChance

    def draw_integer(self, min_value: Any = None, max_value: Any = None, **hints: Any) -> int:
        return int(min_value) + self.chance.below(max_value - min_value + 1)

    def _unsupported(self, *arguments: Any, **constraints: Any) -> NoReturn:
        raise NotImplementedError

    draw_boolean = draw_float = draw_string = draw_bytes = _unsupported


def seeded_backend(seed: int) -> str:
    """The name of a backend for Hypothesis's settings, good for one run."""
    SeededProvider.chance = SeededChance(f"plans {seed}")
    AVAILABLE_PROVIDERS[__name__] = f"{__name__}.{SeededProvider.__name__}"
    return __name__
