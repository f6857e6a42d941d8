"""How well a seat's belief keeps up with what the rules select, for an audit."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from ...language.model import Kind, Model
from ...language.ops import Way


@dataclass(slots=True)
class Tracking:
    """Since the last decision:

    `is_rough` if the rules could tell the seat more than its belief holds. Rules may hold things of the `stirred` kinds
    without the seat knowing which. `has_learnt` if it has seen a face that it did not know.
    """

    model: Model
    is_rough: bool = False
    has_learnt: bool = False
    stirred: frozenset[Kind] = frozenset()
    dealt_into: frozenset[int] = frozenset()  # zones that have got unknown things
    changed_unseen: frozenset[int] = frozenset()
    selected: frozenset[int] = frozenset()  # just picked, chosen or found, and not yet moved
    way: Way | None = None  # in which they were found, if they were
    is_fair: bool = False  # whether, for all that the seat can tell, they could as well be any others of their zone
    awaits_sight: bool = False  # whether only seeing them would tell the seat all that the rules know of them

    def copy(self) -> Tracking:
        return replace(self)

    @property
    def ends_rough(self) -> bool:
        return self.is_rough or (self.awaits_sight and bool(self.selected)) or bool(self.changed_unseen)

    def select(self, things: Iterable[int], way: Way | None, is_fair: bool, awaits_sight: bool = False) -> None:
        self.selected, self.way, self.is_fair, self.awaits_sight = frozenset(things), way, is_fair, awaits_sight

    def settle(self, identifies: Callable[[int], bool]) -> None:
        """What was selected has not been moved straight away, so a rule may be keeping it."""
        if self.selected:
            self.is_rough |= self.awaits_sight
            self.stirred |= {self.model.things[each].kind for each in self.selected if not identifies(each)}
            self.selected, self.awaits_sight = frozenset(), False

    def accounts_for(self, things: Sequence[int]) -> bool:
        """Whether seeing these tells the seat all that the rules know of where they lay."""
        return self.way is not Way.SIFTED and self.selected.issuperset(things)

    def stir(self, zone: int) -> None:
        """The seat loses track of the positions in a zone."""
        if zone in self.dealt_into and (kind := self.model.numbered_zones[zone][0].kind):
            self.stirred |= {kind}
