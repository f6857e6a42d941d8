"""Checks the expressions inside texts."""

from __future__ import annotations

from ...source.references import GAP
from ...source.yaml.nodes import Node, Scalar
from .. import fields
from ..model import Text
from ..terms import Term
from .scope import Scope


def check_text(scope: Scope, node: Node | None) -> Text | None:
    if node is None:
        return None
    terms: dict[str, Term] = {}
    forms = {language: _form(scope, written, terms) for language, written in fields.translations(node).items()}
    return Text(forms, list(terms.values()), list(scope.variables.values()))


def _form(scope: Scope, written: Scalar, terms: dict[str, Term]) -> tuple[str | int, ...]:
    pieces: list[str | int] = []
    done = 0
    for gap in GAP.finditer(written.text):
        pieces.append(written.text[done : gap.start()])
        done = gap.end()
        if gap[0] in ("{{", "}}"):
            pieces.append(gap[0][0])
        elif gap[1] is not None and not gap[1].strip():
            scope.checker.problems.error(written.place_at(gap.start(), len(gap[0])), "syntax.empty-braces")
        elif gap[1] is None:
            scope.checker.problems.error(written.place_at(gap.start()), "syntax.lone-brace", brace=gap[0])
        else:
            if gap[1] not in terms:
                term = terms[gap[1]] = scope.source(written, "expression", gap[1], gap.start(1))
                if term.type.tag == "table":
                    scope.fail(term, "type.table-in-text")
            pieces.append(list(terms).index(gap[1]))
    pieces.append(written.text[done:].rstrip("\n"))
    return tuple(piece for piece in pieces if piece != "")
