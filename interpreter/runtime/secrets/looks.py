"""What an expression looked at, as veiled code reports it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ...language.model import Kind
from ...language.secrecy import Read
from ..state import State


class Veil:
    """Veiled code asks it before it looks at a thing. This one lets it, and keeps a list."""

    def __init__(self, game: State) -> None:
        self.game = game
        self.looks: list[tuple[int, Read]] = []
        self.listed: set[int] = set()  # things that were found by going through their zone

    def look(self, thing: int, read: Read, entry: int | None) -> int:
        self.looks.append((thing, read))
        return thing

    def identity(self, things: Any, read: Read, entry: int | None = None) -> Any:
        """With an entry, it asks only whether the thing is one of those."""
        if isinstance(things, tuple):
            return tuple(self.identity(each, read) for each in things)
        return things and self.look(things, read, entry)

    def location(self, thing: int | None, read: Read) -> int | None:
        return thing and self.look(thing, read, None)

    def listing(self, things: tuple[int, ...]) -> tuple[int, ...]:
        self.listed.update(things)
        return things

    def active(self, things: tuple[int, ...], read: Read, kind: Kind) -> tuple[int, ...]:
        for thing in self.listing(self._in_active_zones(kind)):
            self.look(thing, read, None)
        return things

    def _in_active_zones(self, kind: Kind) -> tuple[int, ...]:
        zones = zip(self.game.model.numbered_zones, self.game.zones, strict=True)
        return tuple(thing for (zone, _), things in zones if zone.active and zone.kind is kind for thing in things)


class Quote(NamedTuple):
    """A gap of a text. It shows only to those who can identify all that it looked at."""

    value: Any
    looked_at: Sequence[int]
    listed: set[int]


def quote(game: State, veiled: Callable[..., Any], arguments: Sequence[Any]) -> Quote:
    veil = game.veil = Veil(game)
    value = veiled(game, *arguments)
    del game.veil
    game.fuel -= len(veil.looks) + len(veil.listed)
    return Quote(value, [thing for thing, _ in veil.looks], veil.listed)
