"""Which copies of an entry are equal to the player who is choosing, and what tells the others apart."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from ..language.model import Attribute
from ..runtime import Game
from ..runtime.secrets.knowledge import knowledge
from .attributes import attribute_notes, seen_value
from .voice import Voice


class Copies:
    def __init__(self, game: Game, seat: int, voice: Voice) -> None:
        self._game, self._seat, self._voice = game, seat, voice
        known = knowledge(game, seat)
        self._zones = {thing: zone for zone in range(len(game.zones)) for thing in known.contents(zone) if thing}
        self._keys: dict[int, object] = {}

    def key(self, thing: int) -> object:
        """The same for things of one entry, with the same marks and attributes, in one zone."""
        if thing not in self._keys:
            game, copy, attributes = self._game, self._voice.model.things[thing], self._attributes(thing)
            values = [seen_value(game, self._seat, each, thing) for each in attributes]
            is_known = thing in self._zones and values == [game.get(each, thing) for each in attributes]
            self._keys[thing] = (
                (copy.entry, copy.marks, self._zones[thing], game.acting_as.get(thing), repr(values))
                if copy.entry and is_known
                else thing
            )
        return self._keys[thing]

    def notes(self, things: Sequence[int]) -> list[str]:
        """For unequal things of one name: where each lies and what it has, as far as they differ, or else its id."""
        voice, model = self._voice, self._voice.model
        shown = [each for each in self._attributes(things[0]) if each.id not in model.display.hide]
        facts = [
            [
                voice.wording.zone(self._zones[thing]) if thing in self._zones else "?",
                *attribute_notes(voice, self._game, self._seat, shown, thing),
            ]
            for thing in things
        ]
        differs = [len(set(column)) > 1 for column in zip(*facts, strict=True)]
        notes = [[fact for fact, tells in zip(row, differs, strict=True) if tells] for row in facts]
        counts = Counter(map(tuple, notes))
        return [
            ", ".join(note + [model.things[thing].id] * (counts[tuple(note)] > 1))
            for thing, note in zip(things, notes, strict=True)
        ]

    def _attributes(self, thing: int) -> list[Attribute]:
        return [each for each in self._voice.model.things[thing].kind.attributes.values() if not each.for_advice]
