"""Writes a value of each type as a fixed run of numbers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from ..language.model import Model
from ..language.types import CELL, Type
from ..runtime.secrets.log import UNKNOWN
from .numbering import values_of

Array = NDArray[np.float32]
LIST_ITEMS = 10  # that are written one by one


class Encoding(Protocol):
    width: int

    def add(self, out: Array, at: int, value: Any) -> None: ...


class Amount:
    width = 1

    def add(self, out: Array, at: int, value: Any) -> None:
        out[at] += value


class OneOf:
    """All are 0 for none."""

    def __init__(self, values: Sequence[Any]) -> None:
        self.values, self.width = values, len(values)
        self._columns = {value: column for column, value in enumerate(values)}

    def add(self, out: Array, at: int, value: Any) -> None:
        if value is not None:
            out[at + self._columns[value]] += 1


class Thing:
    """Its cell if it stands on one, and else its alias."""

    def __init__(self, things: OneOf, cells: OneOf) -> None:
        self._things, self._cells, self.width = things, cells, things.width + cells.width

    def add(self, out: Array, at: int, value: Any) -> None:
        if value:
            self._things.add(out, at, value.thing)
            self._cells.add(out, at + self._things.width, value.cell)


class Several:
    """The length, the sum of all the items, then the first of them."""

    def __init__(self, item: Encoding) -> None:
        self._item, self.width = item, 1 + (1 + LIST_ITEMS) * item.width

    def add(self, out: Array, at: int, value: Any) -> None:
        for index, item in enumerate(value.values() if isinstance(value, dict) else value or (), 1):
            out[at] += 1
            self._item.add(out, at + 1, item)
            if index <= LIST_ITEMS:
                self._item.add(out, at + 1 + index * self._item.width, item)


class IfKnown:
    """Whether the seat knows it, then the value."""

    def __init__(self, inner: Encoding) -> None:
        self._inner, self.width = inner, 1 + inner.width

    def add(self, out: Array, at: int, value: Any) -> None:
        if value is not UNKNOWN:
            out[at] += 1
            self._inner.add(out, at + 1, value)


def encoding_of(model: Model, of: Type) -> Encoding:
    if of.item:
        return Several(encoding_of(model, of.item))
    if of.tag in ("number", "flag"):
        return Amount()
    if of.is_component:
        return Thing(OneOf(values_of(model, of)), OneOf(values_of(model, CELL) if model.stands_on_board(of) else ()))
    return OneOf(values_of(model, of))
