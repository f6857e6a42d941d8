"""The checked form of every script: a tree in which each name is resolved and each part has a type."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from ..messages import Place
from ..source.yaml.nodes import Node, Scalar
from .types import FLAG, NOTHING, Type


@dataclass(frozen=True, slots=True, eq=False)
class Span:
    """Part of a node's text. Its place in the file is worked out only when someone needs it."""

    node: Node
    start: int = 0
    end: int = 0

    @property
    def place(self) -> Place:
        if isinstance(self.node, Scalar) and self.end:
            return self.node.place_at(self.start, self.end - self.start)
        return self.node.place

    @property
    def text(self) -> str:
        return " ".join(self.node.text[self.start : self.end or None].split()) if isinstance(self.node, Scalar) else ""


@dataclass(slots=True, eq=False)
class Variable:
    id: str
    type: Type
    settable: bool = False
    is_set: bool = False


@dataclass(slots=True, eq=False)
class Term:
    """`op` says what it is; `data` is whatever that needs besides its parts: a constant, a variable, a zone."""

    op: str
    type: Type
    parts: tuple[Term, ...] = ()
    data: Any = None
    span: Span | None = None

    def walk(self) -> Iterator[Term]:
        waiting = [self]
        while waiting:
            term = waiting.pop()
            yield term
            waiting.extend(reversed(term.parts))


def constant(value: object, of: Type, span: Span | None = None) -> Term:
    return Term("constant", of, (), value, span)


def read(variable: Variable) -> Term:
    return Term("variable", variable.type, (), variable)


def block(*steps: Term) -> Term:
    return Term("block", NOTHING, steps)


def when(condition: Term | None, *steps: Term) -> Term:
    if condition is None:
        return block(*steps)
    return Term("if", NOTHING, (condition, block(*steps), block()), span=condition.span)


def for_each(variable: Variable, source: Term, *steps: Term) -> Term:
    return Term("for", NOTHING, (source, block(*steps)), variable, source.span)


def let(variable: Variable, value: Term) -> Term:
    return Term("let", NOTHING, (value,), variable, value.span)


def where(variable: Variable, source: Term, condition: Term) -> Term:
    return Term("where", source.type, (source, condition), variable, source.span)


def negation(condition: Term) -> Term:
    return Term("not", FLAG, (condition,), span=condition.span)


@dataclass(eq=False)
class Routine:
    """Anything that can be called: a rule with its hooks, a value with its modifiers, an action, a text's values."""

    label: str
    parameters: list[Variable]
    gives: Type
    body: Term = field(default_factory=block)
    is_value: bool = False
    on_use: Term | None = None  # tells a watcher that a value is asked for

    def call(self, *arguments: Term, span: Span | None = None) -> Term:
        return Term("call", self.gives, arguments, self, span)


def value_of(label: str, parameters: list[Variable], term: Term) -> Routine:
    return Routine(label, parameters, term.type, term, is_value=True)
