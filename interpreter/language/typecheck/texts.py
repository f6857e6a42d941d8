"""Checks the expressions inside texts."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any

from ... import limits
from ...source.references import GAP
from ...source.yaml.nodes import Node, Scalar, Table
from .. import fields, ops
from ..model import Fork, Form, Text
from ..terms import Term
from ..types import FLAG, blank
from .scope import CONDITION, Scope

IF = re.compile(r"\s*if\b")
Guards = tuple[tuple[int, bool], ...]  # the conditions round a gap, each with whether it must hold
Key = tuple[str, Guards, bool]


def check_text(scope: Scope, node: Node | None) -> Text | None:
    if node is None:
        return None
    terms: dict[Key, Term] = {}
    forms = {language: _Reader(scope, each, terms).form() for language, each in fields.translations(node).items()}
    return Text(forms, list(terms.values()), list(scope.variables.values()))


def check_line(scope: Scope, table: Table) -> Text | None:
    """What something `says` in the log."""
    line = check_text(scope, table.entries.get("says"))
    return line and replace(line, tone=fields.word(table, "tone"))


class _Reader:
    """Reads one language's form. A gap inside `{if ...}` is worked out only where it shows."""

    def __init__(self, scope: Scope, written: Scalar, terms: dict[Key, Term]) -> None:
        self._scope, self._written, self._terms = scope, written, terms
        scope.enter(written)
        self._gaps, self._done = GAP.finditer(written.text), 0
        self._closer = ""  # `else` or `end`, if the latest form stopped at one

    def form(self, guards: Guards = ()) -> Form:
        pieces: list[str | int | Fork] = []
        for gap in self._gaps:
            pieces.append(self._written.text[self._done : gap.start()])
            self._done, inside = gap.end(), (gap[1] or "").strip()
            if guards and inside in ("else", "end"):
                self._closer = inside
                break
            pieces.append(self._piece(gap, guards))
        else:
            pieces.append(self._written.text[self._done :].rstrip("\n"))
            self._done, self._closer = len(self._written.text), ""
        return tuple(piece for piece in pieces if piece != "")

    def _piece(self, gap: re.Match[str], guards: Guards) -> str | int | Fork:
        if gap[0] in ("{{", "}}"):
            return gap[0][0]
        if gap[1] is None:
            self._error(gap, "syntax.lone-brace", brace=gap[0])
        elif not gap[1].strip():
            self._error(gap, "syntax.empty-braces")
        elif gap[1].strip() == "else":
            self._error(gap, "syntax.else-in-text")
        elif len(guards) > limits.TEXT_NESTING:
            self._error(gap, "syntax.too-deep")
        elif opening := IF.match(gap[1]):
            return self._fork(gap, opening.end(), guards)
        else:
            return self._term(gap[1], gap.start(1), guards)
        return ""

    def _fork(self, gap: re.Match[str], start: int, guards: Guards) -> Fork:
        index = self._term(gap[1][start:], gap.start(1) + start, guards, is_condition=True)
        then = self.form((*guards, (index, True)))
        otherwise = self.form((*guards, (index, False))) if self._closer == "else" else ()
        if self._closer != "end":
            self._error(gap, "syntax.if-in-text-never-ends")
        return Fork(index, then, otherwise)

    def _term(self, source: str, offset: int, guards: Guards, is_condition: bool = False) -> int:
        if (key := (source, guards, is_condition)) not in self._terms:
            term = self._scope.source(self._written, "expression", source, offset)
            if term.type.tag == "table":
                self._scope.fail(term, "type.table-in-text")
            term = self._scope.fit(term, FLAG, CONDITION) if is_condition else term
            for index, is_then in reversed(guards):
                arms = (term, ops.constant(blank(term.type), term.type))[:: 1 if is_then else -1]
                term = ops.Conditional(term.type, (list(self._terms.values())[index], *arms), span=term.span)
            self._terms[key] = term
        return list(self._terms).index(key)

    def _error(self, gap: re.Match[str], id_: str, **details: Any) -> None:
        self._scope.checker.problems.error(self._written.place_at(gap.start(), len(gap[0])), id_, **details)
