"""Answers what the compiled code asks in the middle of a move: for a trace, an audit, or chance that is scripted."""

from __future__ import annotations

from typing import Any, Protocol

from ..compiler.kernel import memory
from ..compiler.kernel.memory import FIRST_DETAIL, HEAP_TOP, LOOKS, LOOKS_TOP, STATE, THIRD_DETAIL
from ..compiler.storage import NUMBERS
from ..language.types import Type, list_of
from .errors import Mistake
from .state import State
from .values import Encoder, decoded
from .workspace import Workspace


class Supposition(Protocol):
    """Hears of each look of veiled code. `is_listed` if the thing was found by going through its zone."""

    def identity(self, thing: int, entry: int, is_listed: bool) -> int: ...

    def location(self, thing: int, is_listed: bool) -> None: ...

    def active(self, things: tuple[int, ...]) -> None: ...

    def value(self, slot: int, seats: int) -> None: ...


def answer(game: State, workspace: Workspace, request: int) -> int:
    m, storage = workspace.m, game.compiler.storage
    first, second, third = m[FIRST_DETAIL : THIRD_DETAIL + 1]

    def read(word: int, of: Type) -> Any:
        return decoded(storage, m, 0, word, of)

    def written(value: Any, of: Type) -> int:
        encoder = Encoder(storage, m[HEAP_TOP])
        word = encoder.word(value, of)
        if m[HEAP_TOP] + len(encoder.words) >= STATE:
            raise Mistake("limit.room")
        workspace.put(m[HEAP_TOP], encoder.words)
        m[HEAP_TOP] += len(encoder.words)
        return word

    if request == memory.WATCH and game.watcher:
        term = storage.objects[first]
        values = tuple([read(m[second + at], part.type) for at, part in enumerate(term.parts, 1)])
        return int(bool(game.watcher(game, term.site, values)))
    if request == memory.PROBE and game.on_probe:
        term = storage.objects[first]
        given = tuple([read(m[second + at], part.type) for at, part in enumerate(term.parts[1:], 1)])
        result = read(third, term.type)
        other = game.on_probe(game, term.probe, given, result)
        return third if other is result else written(other, term.type)
    if request == memory.PICK:
        of = storage.objects[second].type
        return written(game.chance.pick(read(first, list_of(of))), of)
    if request == memory.ROLL:
        return written(game.chance.roll(read(first, NUMBERS), second), NUMBERS)
    if request == memory.SHUFFLE:
        return written(game.chance.shuffled(read(first, NUMBERS)), NUMBERS)
    return 0


class Supposing:
    """The host of veiled code that runs under a Supposition."""

    def __init__(self, game: State, supposition: Supposition) -> None:
        self._game, self._supposition = game, supposition
        self._listed: set[int] = set()

    def answer(self, workspace: Workspace, request: int) -> int:
        m, supposition = workspace.m, self._supposition
        thing, entry = m[FIRST_DETAIL], m[FIRST_DETAIL + 1]
        self._listed.update(m[LOOKS : m[LOOKS_TOP] : 2])
        m[LOOKS_TOP] = LOOKS
        if request == memory.SUPPOSE_IDENTITY:
            return supposition.identity(thing, entry, thing in self._listed)
        if request == memory.SUPPOSE_LOCATION:
            supposition.location(thing, thing in self._listed)
        elif request == memory.SUPPOSE_VALUE:
            supposition.value(thing, entry)
        elif request == memory.SUPPOSE_ACTIVE:
            supposition.active(decoded(self._game.compiler.storage, m, 0, thing, NUMBERS))
        return 0
