"""Reads out a rulebook's texts and fixed values while no game is being played."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from ..language import ops
from ..language.declarations.constants import named_constant
from ..language.effects import Analysis
from ..language.model import Fork, Form, Label, Text
from ..language.terms import Term, Variable
from ..language.types import CELL, DIRECTION, FLAG, NONE, NUMBER, PLAYER, Type
from ..messages.particles import fitted
from ..runtime import Rulebook, RuleFault, SeededChance, Wording
from ..runtime.events import REFEREE
from ..source import Items, Node, Scalar


class _StandIn(str):
    """Words in place of a value that only a game under way has."""


LATER = _StandIn("…")


class ManualWording(Wording):
    """`game` is one in which no rule has run."""

    def __init__(self, book: Rulebook, language: str) -> None:
        super().__init__(book.model, language)
        self.book, self.game = book, book.blank(None, SeededChance(0))
        self.analysis = Analysis(book.model, None, False)

    def title(self, name: Label, id_: str) -> str:
        """A rule need not have a name, and an entry's may be empty."""
        return self.label(name) or self.name(id_)

    def read(self, text: Text | None, *arguments: int) -> str:
        """A gap that has no value until a game is under way is left as an ellipsis."""
        if text is None:
            return ""
        if len(arguments) == len(text.parameters):
            with suppress(RuleFault):
                return self.text_now(self.game, text, arguments, REFEREE)
        given = dict(zip(text.parameters, arguments, strict=False))
        return self.text(text, [self._fixed(term, given) for term in text.terms])

    def read_prompt(self, text: Text) -> str:
        """It is about some moment of play, so even a gap that has a value before play is put in general words."""
        values = (LATER if self.analysis.of(term).reads else self._fixed(term, {}) for term in text.terms)
        pairs = zip(values, text.terms, strict=True)
        return self.text(text, [self._in_general(term) if value is LATER else value for value, term in pairs])

    def _fixed(self, term: Term, given: dict[Variable, int]) -> Any:
        with suppress(RuleFault):
            if self.analysis.free(term) <= given.keys():
                return self.game.value(term, given)
        return LATER

    def _in_general(self, term: Term) -> _StandIn:
        whole = term.parts[0] if isinstance(term, ops.Only) else term
        if isinstance(whole, ops.Contents) and not whole.zone.per_player:
            return _StandIn(self.zone(whole.zone.number))
        if term.type in (PLAYER, CELL):
            return _StandIn(self.phrase("manual.that-player" if term.type == PLAYER else "manual.that-cell"))
        return _StandIn(self.one_of(term.type)) if term.type.is_component else LATER

    def one_of(self, of: Type) -> str:
        """Such as "a card", or nothing if there is no word for it."""
        if of.tag in ("thing", "entry") and of != PLAYER:
            return self.title(self.model.kinds[of.name].name, of.name)
        id_ = {PLAYER: "player", CELL: "cell", NUMBER: "number", DIRECTION: "direction"}.get(of)
        return self.phrase(f"manual.a.{id_}") if id_ else ""

    def value(self, value: Any, of: Type) -> str:
        return value if isinstance(value, _StandIn) else super().value(value, of)

    def _pieces(self, form: Form, text: Text, values: Sequence[Any]) -> Iterator[tuple[str, bool]]:
        """A fork that only play decides shows both its ways."""
        for piece in form:
            if isinstance(piece, Fork) and isinstance(values[piece.condition], _StandIn):
                ways = (fitted(self._pieces(way, text, values)) for way in (piece.then, piece.otherwise))
                yield f"({' / '.join(filter(None, ways))})", True
            else:
                yield from super()._pieces((piece,), text, values)

    def word(self, written: str) -> str:
        known = named_constant(self.model, written)
        return self.value(*known) if known else self.name(written)

    def data(self, node: Node) -> str:
        """What stands under `settings` or `setup`, in a line."""
        if isinstance(node, Scalar):
            return self.word(node.text) if node.flag is None else self.value(node.flag, FLAG)
        if isinstance(node, Items):
            return ", ".join(map(self._nested, node.items)) or self.value(None, NONE)
        return "; ".join(f"{self.word(key)}: {self._nested(child)}" for key, child in node.entries.items())

    def _nested(self, node: Node) -> str:
        return self.data(node) if isinstance(node, Scalar) else f"({self.data(node)})"
