"""Numbers the steps of options: a small one whole, else its action, then each part, and a number digit by digit."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import product
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..language import ops
from ..language.model import Action, Model, Window
from ..language.types import CELL, Type
from ..limits import NUMBER
from ..messages import Message
from ..runtime import Game, IllegalChoice, Option
from ..runtime.options import part_types, plain
from ..runtime.seat_table import Census, SeatTable

Symbol = tuple[str, Any]
Steps = tuple[int, ...]
PASS, NONE, MINUS = ("pass", None), ("none", None), ("minus", None)
FORKS_KEPT = 2_000
MOST_WHOLE = 128  # options of one action that get a number each, where its numbers have one digit


def values_of(model: Model, of: Type) -> Sequence[int]:
    """Each that a thing, cell, word, entry or action of this type can be."""
    if of.tag == "thing":
        return model.kinds[of.name].things
    if of.tag == "entry":
        return [entry.number for entry in model.kinds[of.name].entries]
    if of.tag == "word":
        return [number for number, type_ in model.words.values() if type_ == of]
    if of.tag == "action":
        return range(1, len(model.actions) + 1)
    return model.board.cells if model.board and of.tag == "cell" else ()


class Fork:
    """A choice under way. After the steps `taken`, each of `ways` leads to an option or to another fork."""

    def __init__(self, paths: Mapping[Steps, Option], taken: Steps, size: int) -> None:
        self.paths, self.taken, self._size = paths, taken, size
        groups: dict[int, dict[Steps, Option]] = {}
        for path, option in sorted(paths.items()):
            groups.setdefault(path[len(taken)], {})[path] = option
        self._groups = groups
        self.ways = list(groups)
        self._next: dict[int, Fork | Option] = {}

    @classmethod
    def first_open(cls, paths: Mapping[Steps, Option], size: int) -> Fork:
        """Skips the steps that all share, since the seat knows its options. A lone option still takes one step."""
        low, high = min(paths), max(paths)
        shared = next((at for at, (a, b) in enumerate(zip(low, high, strict=False)) if a != b), 0)
        return cls(paths, low[:shared], size)

    @cached_property
    def mask(self) -> NDArray[np.int8]:
        mask = np.zeros(self._size, np.int8)
        mask[self.ways] = 1
        return mask

    def after(self, step: int) -> Fork | Option:
        try:
            return self._next[step]
        except KeyError:
            if not (paths := self._groups.get(step)):
                legal = ", ".join(map(str, self.ways))
                raise IllegalChoice(Message("adapter.illegal-step", step=str(step), legal=legal)) from None
            found = Fork.first_open(paths, self._size) if len(paths) > 1 else next(iter(paths.values()))
            return self._next.setdefault(step, found)


class Numbering:
    """`names` has one for each step. `longest` is the most steps of an option. `most_parts` counts its action too."""

    def __init__(self, blank: Game) -> None:
        model, census = blank.model, Census.of(blank)
        self._model, self._has_anonymous = model, bool(census.anonymous)
        shapes = [[None, *part_types(action)] for action in model.actions]
        shapes += [[question.choice] for question in census.questions]
        types = {of for shape in shapes for of in shape if of}
        types |= {CELL for of in types if model.stands_on_board(of)}
        names: dict[Symbol, str] = {("action", action): action.full_id for action in model.actions}
        names |= {PASS: "pass"} if any(map(_may_pass, model.windows.values())) else {}
        for of in sorted(types, key=lambda each: (each.tag, each.name)):
            names |= self._symbols(of)
        names |= {NONE: "none"} if any(of.may_be_none for of in types) else {}
        for action in model.actions:
            names |= self._wholes(action)
        if not names:
            raise ValueError(Message("adapter.no-decisions"))
        self.names, self.symbols = list(names.values()), list(names)
        self._numbers = {symbol: number for number, symbol in enumerate(names)}
        digits = len(str(NUMBER)) + 1
        self.longest = max((sum(digits if _is_number(of) else 1 for of in shape) for shape in shapes), default=1)
        self.most_parts = max(map(len, shapes), default=1)
        self._open_fork = lru_cache(FORKS_KEPT)(self._fork)
        self._open_path = lru_cache(10 * FORKS_KEPT)(self._path)

    def _symbols(self, of: Type) -> dict[Symbol, str]:
        if of.tag == "number":
            last = {("digit", digit): str(digit) for digit in range(10)}
            return {**last, **{("leading", digit): f"{digit}_" for digit in range(10)}, MINUS: "-"}
        if of.tag == "flag":
            return {("flag", False): "no", ("flag", True): "yes"}
        return {(of.tag, value): plain(self._model, value, of) for value in values_of(self._model, of)}

    def _wholes(self, action: Action) -> dict[Symbol, str]:
        types = part_types(action)
        parts = [
            {symbol: name for symbol, name in self._symbols(of).items() if symbol[0] not in ("leading", "minus")}
            | ({NONE: "none"} if of.may_be_none else {})
            for of in types
        ]
        if not parts or any(of.is_component for of in types) or prod(map(len, parts)) > MOST_WHOLE:
            return {}
        ways = product(*(part.items() for part in parts))
        return {
            ("whole", (("action", action), *(symbol for symbol, _ in way))): " ".join(
                [action.full_id, *(name for _, name in way)]
            )
            for way in ways
        }

    def fork(self, game: Game) -> Fork:
        """Of the seat that is asked."""
        decision = game.decision
        assert decision
        if self._has_anonymous and (aliases := SeatTable(game, decision.player).offered_aliases()):
            return Fork.first_open({self._path(each, aliases): each for each in decision.options}, len(self.names))
        return self._open_fork(decision.options)

    def _fork(self, options: tuple[Option, ...]) -> Fork:
        return Fork.first_open({self._open_path(each): each for each in options}, len(self.names))

    def _path(self, option: Option, aliases: Mapping[int, int] = {}) -> Steps:
        source = option.source
        symbols: list[Symbol] = [("action", source)] if isinstance(source, Action) else []
        symbols += [PASS] * isinstance(source, Window)
        for handle, of in zip(option.handles, option.types, strict=True):
            symbols += self._spelling(handle, of, aliases)
        whole = self._numbers.get(("whole", tuple(symbols)))
        return tuple([self._numbers[each] for each in symbols]) if whole is None else (whole,)

    def _spelling(self, handle: Any, of: Type, aliases: Mapping[int, int]) -> Iterator[Symbol]:
        if of.tag == "number":
            *leading, last = map(int, str(abs(handle)))
            yield from [MINUS] * (handle < 0)
            yield from (("leading", digit) for digit in leading)
            yield "digit", last
        elif handle is None:
            yield NONE
        elif self._model.stands_on_board(of) and handle > 0:
            yield "cell", handle
        else:
            yield of.tag, aliases.get(abs(handle), abs(handle)) if of.is_component else handle


def _may_pass(window: Window) -> bool:
    return not isinstance(window.may_pass, ops.Constant) or bool(window.may_pass.value)


def _is_number(of: Type | None) -> bool:
    return of is not None and of.tag == "number"
