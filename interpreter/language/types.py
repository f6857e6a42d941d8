"""The types of the language. While a game runs, everything but a list or table is a small integer, a flag or None."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from ..messages import Message


@dataclass(frozen=True)
class Type:
    tag: str
    name: str = ""
    item: Type | None = None
    key: Type | None = None

    def __hash__(self) -> int:
        return hash((self.tag, self.name))

    @property
    def element(self) -> Type:
        return self.item or BROKEN

    @property
    def may_be_none(self) -> bool:
        return self.tag in ("thing", "entry", "word", "cell", "action", "none")

    @cached_property
    def is_component(self) -> bool:
        """A thing that can be moved and hidden, which a player cannot."""
        return self.tag == "thing" and self.name != "player"

    @cached_property
    def holds_components(self) -> bool:
        return self.is_component or (self.item is not None and self.item.holds_components)

    @property
    def is_broken(self) -> bool:
        return self.tag == "broken" or (self.item is not None and self.item.is_broken)

    def __str__(self) -> str:
        if self.tag in ("list", "table"):
            return f"{self.tag} of {self.item}" if self.item != ANYTHING else "list"
        return f"{self.name} entry" if self.tag == "entry" else self.name or self.tag

    @property
    def in_words(self) -> Message:
        return self._words(count=1)

    def _words(self, count: int) -> Message:
        """For one or for several. What an author has named keeps its id."""
        if self.item == ANYTHING and count == 1:
            return Message("noun.empty-list")
        if self.item:
            return Message(f"noun.{self.tag}", count=count, items=self.item._words(count=2))
        if not self.name or self in (PLAYER, DIRECTION, FACE, TERRAIN):
            return Message(f"noun.{self}", count=count)
        sort = "entry" if self.tag == "entry" else "named"
        return Message(f"noun.{sort}{'-vowel' * (self.name[0] in 'aeio')}", count=count, name=self.name)


NUMBER = Type("number")
FLAG = Type("flag")
CELL = Type("cell")
ACTION = Type("action")
NONE = Type("none")
NOTHING = Type("nothing")  # what a rule without `gives` gives
ANYTHING = Type("anything")  # the items of an empty list
BROKEN = Type("broken")  # already reported, so it fits everywhere
PLAYER = Type("thing", "player")
DIRECTION, FACE, TERRAIN = Type("word", "direction"), Type("word", "face"), Type("word", "terrain")


def list_of(item: Type) -> Type:
    return Type("list", item=item)


PLAYERS = list_of(PLAYER)


def common(a: Type, b: Type) -> Type | None:
    """The type that holds both, if there is one."""
    if a == b or b == ANYTHING:
        return a
    if a == ANYTHING:
        return b
    if BROKEN in (a, b):
        return BROKEN
    if NONE in (a, b):
        other = a if b == NONE else b
        return other if other.may_be_none else None
    if a.tag == b.tag and a.item and b.item and a.key == b.key and (item := common(a.item, b.item)):
        return Type(a.tag, item=item, key=a.key)
    return None


def fits(found: Type, wanted: Type) -> bool:
    return found.is_broken or wanted.is_broken or common(found, wanted) == wanted


def blank(of: Type) -> object:
    """What something of this type is until it is set."""
    return {"number": 0, "flag": False, "list": ()}.get(of.tag)
