"""The calculations that compiled code calls on."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NoReturn, TypeVar

from .. import limits
from .errors import Mistake
from .state import State

T = TypeVar("T")
REMEMBERED_ITEMS = 1_000_000


def position(item: T, items: Sequence[T]) -> int:
    return items.index(item) + 1 if item in items else 0


def numbers_between(low: int, high: int) -> tuple[int, ...]:
    if high - low >= limits.LIST_LENGTH:
        too_long()
    return tuple(range(low, high + 1))


def steps_between(one: T, other: T, circle: Sequence[T]) -> int:
    try:
        apart = abs(circle.index(one) - circle.index(other))
    except ValueError:
        raise Mistake("fault.not-in-circle") from None
    back = len(circle) - apart
    return apart if apart < back else back


def item_at(items: Sequence[T], at: int) -> T:
    if 0 < at <= len(items):
        return items[at - 1]
    raise Mistake("fault.no-item", at=at, length=len(items))


def not_empty(numbers: Sequence[int]) -> Sequence[int]:
    if not numbers:
        raise Mistake("fault.empty-list")
    return numbers


def bounded(items: Sequence[T]) -> tuple[T, ...]:
    if len(items) > limits.LIST_LENGTH:
        too_long()
    return tuple(items)


def in_bounds(number: int) -> int:
    if abs(number) > limits.NUMBER:
        too_large()
    return number


def too_long() -> NoReturn:
    raise Mistake("limit.list-grown", limit=limits.LIST_LENGTH)


def too_large() -> NoReturn:
    raise Mistake("limit.number-grown", limit=limits.NUMBER)


def too_many_options() -> NoReturn:
    raise Mistake("limit.options", limit=limits.OPTIONS)


def out_of_steps() -> NoReturn:
    raise Mistake("endless.steps", limit=limits.STEPS)


def spend(g: State, steps: int) -> None:
    g.fuel -= steps
    if g.fuel < 0:
        out_of_steps()


def no_options() -> NoReturn:
    raise Mistake("no-options.must-decide")


class Memory:
    """Fills the tables of results that never change, and empties one that grows too large."""

    def __init__(self) -> None:
        self._sizes: dict[int, int] = {}

    def remember(self, table: dict[Any, Any], keys: tuple[Any, ...], value: T) -> T:
        size = self._sizes.get(id(table), 0) + len(keys) + (len(value) if isinstance(value, tuple) else 1)
        if size > REMEMBERED_ITEMS:
            table.clear()
            size = 0
        self._sizes[id(table)] = size
        for key in keys[:-1]:
            table = table.setdefault(key, {})
        table[keys[-1]] = value
        return value


HELPERS = (
    position,
    numbers_between,
    steps_between,
    item_at,
    not_empty,
    bounded,
    in_bounds,
    too_large,
    too_many_options,
    out_of_steps,
    spend,
    no_options,
)
