"""How long a seat that has no choice seems to think, so that the wait does not tell that it had none."""

from collections import defaultdict, deque
from collections.abc import Hashable
from random import SystemRandom

REMEMBERED = 20
# Seconds. A longer pretence is mostly cut short, but at no fixed time, which a slower pass would show up.
PATIENCE = 15.0
TYPICAL_PERSON, TYPICAL_BOT = 3.0, 0.3


class ThinkingTimes:
    """It draws from how long the same player really took over the same prompt. Its chance is not the game's."""

    def __init__(self) -> None:
        self._times: dict[Hashable, deque[float]] = defaultdict(lambda: deque(maxlen=REMEMBERED))
        self._chance = SystemRandom()

    def note(self, key: Hashable, seconds: float) -> None:
        self._times[key].append(seconds)

    def pretence(self, key: Hashable, typical: float) -> float:
        """`typical` counts as one more time taken, with a wide spread."""
        like = self._chance.choice([None, *self._times[key]])
        centre, spread = (typical, 0.5) if like is None else (like, 0.15)
        return min(PATIENCE * self._chance.paretovariate(2), centre * self._chance.lognormvariate(0, spread))
