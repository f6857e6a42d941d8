"""How a study writes its figures and their intervals."""

from __future__ import annotations

from collections.abc import Callable
from math import ceil, log10

from ..messages import say
from .figures import Figure
from .intervals import Interval


def percent(share: float) -> str:
    """Only none is 0%, and only all is 100%."""
    return "<0.1%" if 0 < share < 0.0005 else ">99.9%" if 0.9995 <= share < 1 else f"{share:.1%}"


def level(figure: Figure, value: float, more_places: int = 0) -> str:
    places = _places(figure) + more_places
    return f"{value:,.{places}f}" if not figure.is_rate else f"{value:.{places}%}" if more_places else percent(value)


def signed(figure: Figure, value: float, more_places: int = 0) -> str:
    return f"{100 * value if figure.is_rate else value:+,.{_places(figure) + more_places}f}"


def span(figure: Figure, interval: Interval, written: Callable[[Figure, float, int], str], language: str) -> str:
    """With enough decimal places that rounding cannot close the interval. `written` is `level` or `signed`."""
    width = (interval.high - interval.low) * (100 if figure.is_rate else 1)
    more = max(0, ceil(-log10(width)) - _places(figure))
    low, high = (written(figure, end, more) for end in (interval.low, interval.high))
    return say(language, "study.span", low=low, high=high)


def with_margin(figure: Figure) -> str:
    """Briefly. The margin is the longer side of the interval, rounded up."""
    mean, interval, places = figure.sums.mean, figure.interval(), _places(figure)
    if not interval:
        return level(figure, mean)
    margin = max(mean - interval.low, interval.high - mean) * (100 if figure.is_rate else 1)
    return f"{level(figure, mean)} ±{ceil(margin * 10**places) / 10**places:,.{places}f}"


def _places(figure: Figure) -> int:
    size = abs(figure.sums.mean)
    return 1 if figure.is_rate or size >= 10 else 2 if size >= 1 else 3
