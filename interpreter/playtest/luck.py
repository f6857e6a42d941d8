"""Chance that favours some things and faces. Whatever it gives, fair chance could have given."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from functools import lru_cache
from itertools import cycle, islice
from typing import TypeVar

from ..language.model import Model
from ..runtime import SeededChance
from ..runtime.options import plain

T = TypeVar("T")
Luck = tuple[str, ...]  # ids of entries, copies and words, and faces of dice
FAVOURS = 200  # then it is fair, or a game might never end for lack of some face


class LuckyChance:
    """Pasted examples depend on every draw made here, so their order is part of the format.

    Fair chance is drawn as usual and then overruled, so that a name less changes as little as it can.
    """

    def __init__(self, model: Model, seed: int, luck: Luck = ()) -> None:
        self._things = [things for name in luck if (things := things_called(model, name))]
        self._faces = [value for name in luck if (value := face_called(model, name)) is not None]
        self._fair = SeededChance(seed)
        self._picks, self._rolls, self._shuffles = (SeededChance(f"{seed} {use}") for use in ("pick", "roll", "deal"))
        self._favours = self._faces_shown = 0

    def pick(self, items: Sequence[T]) -> T | None:
        """Mostly the first that is named."""
        fair = self._fair.pick(items)
        named = next((item for things in self._things for item in items if item in things), None)
        return named if named is not None and self._favours_now(self._picks) else fair

    def roll(self, faces: Sequence[int], amount: int) -> tuple[int, ...]:
        """Mostly the named faces, in turn."""
        fair, named = self._fair.roll(faces, amount), [face for face in self._faces if face in faces]
        if not named or not self._favours_now(self._rolls):
            return fair
        self._faces_shown += amount
        return tuple(islice(cycle(named), self._faces_shown - amount, self._faces_shown))

    def shuffled(self, things: Sequence[int]) -> list[int]:
        """The named things lie in runs, in their order, and more often near the top, which is the end."""
        rest = self._fair.shuffled(things)
        if not self._things or self._favours >= FAVOURS:
            return rest
        self._favours += 1
        runs = list[list[int]]()
        while (run := self._take_run(rest)) and (not runs or len(run) == len(runs[0])):
            runs.append(run)
        stacks, below = [[thing] for thing in (*run, *rest)], self._shuffles.below
        for run in runs:
            stacks.insert(len(stacks) - below(below(len(stacks) + 1) + 1), run[::-1])
        return [thing for stack in stacks for thing in stack]

    def copy(self) -> LuckyChance:
        twin = copy(self)
        twin._fair, twin._picks = self._fair.copy(), self._picks.copy()
        twin._rolls, twin._shuffles = self._rolls.copy(), self._shuffles.copy()
        return twin

    def _favours_now(self, chance: SeededChance) -> bool:
        self._favours += 1
        return self._favours <= FAVOURS and chance.below(8) > 0

    def _take_run(self, pile: list[int]) -> list[int]:
        run = []
        for things in self._things:
            if found := next((thing for thing in pile if thing in things), None):
                pile.remove(found)
                run.append(found)
        return run


@lru_cache(maxsize=1024)
def things_called(model: Model, name: str) -> frozenset[int]:
    """A word, such as a suit, stands for the things that start with it."""
    if name in model.words:
        word, of = model.words[name]
        attributes = (each for each in model.attributes if each.kind and each.type == of)
        return frozenset(
            thing for each in attributes if each.kind for thing in each.kind.things if each.start[thing] == word
        )
    if name in model.entries:
        return frozenset(model.entries[name].things)
    thing = model.thing_numbers.get(name)
    return frozenset([thing] if thing and model.things[thing].entry else [])


def face_called(model: Model, name: str) -> int | None:
    return next((face for spelt, face in faces(model) if spelt == name), None)


@lru_cache(maxsize=16)
def faces(model: Model) -> list[tuple[str, int]]:
    """Of all dice, each as it is spelt and as its value."""
    found = ((str(plain(model, face, of)), face) for sides, of in model.dice.values() for face in sides)
    return list(dict.fromkeys(found))


def lucky_names(model: Model) -> list[str]:
    names = (*model.entries, *model.thing_numbers, *model.words)
    return [*(name for name in names if things_called(model, name)), *(spelt for spelt, _ in faces(model))]
