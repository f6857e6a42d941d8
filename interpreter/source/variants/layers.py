"""One variant of a stack, and how it stands to the others."""

from __future__ import annotations

from dataclasses import dataclass

from ...messages import Place
from ..yaml.nodes import Node, Scalar
from .edits import Verb

Operation = tuple[Verb, Scalar, Node | None]


class ImpliedPath(Scalar):
    """A path that is not written out where it stands."""

    def place_at(self, offset: int, length: int = 1) -> Place:
        return self.place


@dataclass(frozen=True, eq=False)
class Variant:
    """A file of changes, or a `--set`. `bases` are the variants that it goes on top of, and so may overrule."""

    label: str
    operations: list[Operation]
    bases: frozenset[Variant]
    name: Node | None = None
    text: Node | None = None
    is_setting: bool = False
    is_shipped: bool = False
    extends: bool = False  # Without `extends` it is written for whatever it is put on.

    def builds_on(self, other: Variant | None) -> bool:
        """`None` is the game itself."""
        return other is None or other in self.bases

    def is_peer_of(self, other: Variant | None) -> bool:
        """Neither was written with the other in mind."""
        return other is not None and other is not self and not self.builds_on(other) and not other.builds_on(self)
