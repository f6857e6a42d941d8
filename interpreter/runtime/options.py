"""Decisions and their options, and how an option is spelt."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar

from ..language.model import Action, Model, Prompt, Question
from ..language.types import Type
from .chance import SeededChance

Occupants = Sequence[int | None] | Mapping[int, int]  # by cell


class Option:
    """One thing that a player can do. `str(option)` is the same in every language, and unique in its decision.

    `source` is the action; for passing, the window; for an answer, the question.
    `handles` are what it names. A thing that can stand on the board goes by its cell, or off it by minus its number.
    `record` is the option as the compiled code holds it.
    """

    __slots__ = ("_pieces", "_things", "handles", "record", "source", "text", "types")

    def __init__(self, model: Model, source: Action | Prompt, handles: tuple[Any, ...], record: bytes) -> None:
        self.source, self.handles, self.record, self.types = source, handles, record, part_types(source)
        self._things = tuple(each for each, of in zip(handles, self.types, strict=True) if each and of.is_component)
        self._pieces = [at for at, of in enumerate(self.types) if handles[at] and model.stands_on_board(of)]
        self.text = " ".join(spelling(model, source, handles))

    def values(self, occupants: Occupants) -> list[tuple[Any, Type]]:
        """What it names, each with its type, and with things in place of pieces' handles."""
        values = list(zip(self.handles, self.types, strict=True))
        for at in self._pieces:
            handle, of = values[at]
            values[at] = occupants[handle] if handle > 0 else -handle, of
        return values

    def things(self, occupants: Occupants) -> tuple[int, ...]:
        if not self._pieces:
            return self._things
        return tuple(value for value, of in self.values(occupants) if value and of.is_component)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<option {self.text}>"


class Decision:
    """`seat` must take one of `options`."""

    __slots__ = ("memory", "options", "player", "prompt", "seat")
    seat: str
    player: int
    options: tuple[Option, ...]
    prompt: Prompt
    memory: bytes
    reader: ClassVar[Callable[[bytes], tuple[Any, ...]]]

    @property
    def arguments(self) -> tuple[Any, ...]:
        """For the prompt's variables: the player, then its parameters."""
        return type(self).reader(self.memory) if self.prompt.variables[1:] else (self.player,)

    def with_options(self, options: tuple[Option, ...]) -> Decision:
        twin = type(self)()
        twin.seat, twin.player, twin.prompt, twin.memory = self.seat, self.player, self.prompt, self.memory
        twin.options = options
        return twin

    def __repr__(self) -> str:
        return f"<decision for {self.seat}: {', '.join(map(str, self.options))}>"


def favourite(options: Sequence[Option], ratings: list[int], chance: SeededChance) -> Option:
    """With lots drawn between equals, as the kernel's `best_rated` draws them."""
    best = max(ratings)
    index = ratings.index(best)
    if (equals := ratings.count(best)) > 1:
        for _ in range(chance.below(equals)):
            index = ratings.index(best, index + 1)
    return options[index]


def handle_of(model: Model, cells: Sequence[int | None], value: Any, of: Type) -> Any:
    return value and (cells[value] or -value) if model.stands_on_board(of) else value


@lru_cache(1_024)
def part_types(source: Action | Prompt) -> list[Type]:
    if isinstance(source, Action):
        return [variable.type for variable in source.variables]
    return [source.choice] if isinstance(source, Question) else []


def spelling(model: Model, source: Action | Prompt, handles: Sequence[Any]) -> list[str]:
    words = [_spell_handle(model, handle, of) for handle, of in zip(handles, part_types(source), strict=False)]
    if not isinstance(source, Action):
        return words or ["pass"]
    if source.entry is None:
        return [source.id, *words]
    if source.this and not model.stands_on_board(source.this.type):
        is_own = model.things[handles[0]].entry is source.entry and not source.has_own_name
        return words if is_own else [words[0], "as", source.id, *words[1:]]
    return [words[0], "as", source.id, *words[1:]] if handles[0] < 0 else [source.id, *words]


def _spell_handle(model: Model, handle: Any, of: Type) -> str:
    if handle and model.board and model.stands_on_board(of):
        return model.board.name(handle) if handle > 0 else model.things[-handle].id
    if of.tag == "flag":
        return "yes" if handle else "no"
    return "none" if handle is None else str(plain(model, handle, of))


def plain(model: Model, value: Any, of: Type) -> Any:
    """A value as JSON-ready data, with ids in place of numbers."""
    if value is None:
        return None
    if of.key:
        return {plain(model, key, of.key): plain(model, item, of.element) for key, item in value.items()}
    if of.item:
        return [plain(model, item, of.item) for item in value]
    if of.tag == "thing":
        return model.things[value].id
    if of.tag == "action":
        return model.actions[value - 1].full_id
    if of.tag in ("entry", "word"):
        return model.ids[of.tag][value - 1]
    return model.board.name(value) if of.tag == "cell" and model.board else value


def _generalised(model: Model, word: str) -> str:
    thing = model.things.get(model.thing_numbers.get(word, 0))
    return thing.entry.id if thing and thing.entry else word


def _ways_to_type(model: Model, word: str) -> tuple[str, ...]:
    thing = model.things.get(model.thing_numbers.get(word, 0))
    return (word, thing.entry.id, thing.spelt) if thing and thing.entry else (word,)


def _is_lent(words: Sequence[str]) -> bool:
    """Whether a thing is used as something else. A card, word or point may itself be called `as`."""
    return len(words) > 2 and words[1] == "as"


def abbreviates(model: Model, typed: Sequence[str], words: Sequence[str]) -> bool:
    """Case does not matter, a copy may go by its entry's id or by its spelling, and `as ENTRY` may be left out."""
    if _is_lent(words) and words[2] in model.entries and [each.lower() for each in typed[1:2]] != ["as"]:
        words = [words[0], *words[3:]]
    return len(typed) == len(words) and all(
        short.lower() in map(str.lower, _ways_to_type(model, word)) for short, word in zip(typed, words, strict=True)
    )


def matching(model: Model, text: str, options: Iterable[Option]) -> list[Option]:
    """The options that a text may mean, one for each that differs in more than which copy it uses."""
    typed, options = text.split(), list(options)
    if exact := [option for option in options if option.text == " ".join(typed)]:
        return exact
    if [each.lower() for each in typed] == ["pass"]:
        typed = ["pass"] if any(option.text == "pass" for option in options) else ["none"]
    found: dict[tuple[str, ...], Option] = {}
    for option in options:
        if abbreviates(model, typed, words := option.text.split()):
            found.setdefault(tuple(_generalised(model, word) for word in words), option)
    same_case = {words: option for words, option in found.items() if set(typed) <= set(words)}
    found = same_case or found  # Two ids may differ only in case.
    unlent = [option for words, option in found.items() if not _is_lent(words)]
    return unlent or list(found.values())
