"""Chance that falls as an example says."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

from ...language import fields
from ...language.model import Model
from ...source import Scalar, Table
from ..luck import LuckyChance
from .failures import fail

T = TypeVar("T")


class ScriptedChance:
    """The example's `dice` and `picks`, and after those its seed and luck. Without a seed, shuffles change nothing."""

    def __init__(self, example: Table, model: Model) -> None:
        self.example, self.model = example, model
        self.dice = fields.scalars(example.entries.get("dice"))
        self.picks = fields.scalars(example.entries.get("picks"))
        self.last_move = ""  # of those that the example writes, once it is made
        luck = tuple(name.text for name in fields.scalars(example.entries.get("luck")))
        self._seeded = LuckyChance(model, fields.number(example, "seed"), luck) if "seed" in example.entries else None

    def pick(self, items: Sequence[T]) -> T | None:
        if not items:
            return None
        if not self.picks:
            return self._seeded.pick(items) if self._seeded else items[0]
        wanted = self.picks.pop(0)
        for item in items:
            thing = self.model.things.get(item) if isinstance(item, int) else None
            if thing and wanted.text in (thing.id, thing.entry and thing.entry.id):
                return item
        value = self._value(wanted)
        for item in items:
            if item == value:
                return item
        fail(wanted.place, "example.not-a-pick", name=wanted.text)

    def roll(self, faces: Sequence[int], amount: int) -> tuple[int, ...]:
        rolled, self.dice = self.dice[:amount], self.dice[amount:]
        if len(rolled) < amount and not self._seeded:
            place = self.example.entries.get("dice", self.example).place
            if self.last_move:
                fail(place, "example.dice-after-last-move", count=amount, left=len(rolled), move=self.last_move)
            fail(place, "example.too-few-dice", count=amount, left=len(rolled))
        values = []
        for face in rolled:
            value = self._value(face)
            if value is None or value not in faces:
                fail(face.place, "example.no-such-face", face=face.text)
            values.append(value)
        return (*values, *(self._seeded.roll(faces, amount - len(values)) if self._seeded else ()))

    def shuffled(self, things: Sequence[int]) -> list[int]:
        return self._seeded.shuffled(things) if self._seeded else list(things)

    def copy(self) -> ScriptedChance:
        twin = ScriptedChance(self.example, self.model)
        twin.dice, twin.picks, twin._seeded = list(self.dice), list(self.picks), self._seeded and self._seeded.copy()
        return twin

    def _value(self, written: Scalar) -> int | None:
        word = self.model.words.get(written.text)
        return word[0] if word else written.number
