"""The names that may stand at the cursor in a script, an expression or a text's gap."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from lsprotocol.types import CompletionItemKind as Kind

from ..language.builtins import BUILTINS
from ..language.syntax.syntax_errors import KEYWORDS
from ..language.typecheck import Scope
from ..language.typecheck.names import TABLES
from ..language.typecheck.texts import IF
from ..language.wiring.signatures import RESERVED
from ..source.references import GAP
from ..source.yaml.nodes import entries_of
from .script_holes import Hole, hole_in, parsed
from .symbols import Symbol, attribute, callable_named, cells_and_copies, declared, of_term
from .yaml_holes import HOLE, Cursor

STATEMENT_WORDS = ("stop", "break", "nothing", "together", "privately")


def gap_around(text: str) -> str | None:
    """The expression that has the hole, if that is in a gap. The gap need not be closed yet."""
    before, _, after = text.partition(HOLE)
    last = [*GAP.finditer(before)][-1:]
    if not last or last[0][0] != "{":
        return None
    closed = re.match(r"[^{}]*(?=\})", after)
    inside = before[last[0].end() :] + HOLE + (closed[0] if closed else "")
    return IF.sub("", inside, 1) if IF.match(inside) else inside


def names_in(scope: Scope, text: str, start: str, cursor: Cursor) -> Iterator[Symbol]:
    """`start` is the grammar's."""
    line = text.partition(HOLE)[0].rpartition("\n")[2]
    if "#" in line:
        return
    syntax = parsed(text, start)
    hole = hole_in(scope, syntax, text) if syntax else None
    if not hole:
        if not syntax and not line.rstrip().endswith("."):
            yield from (Symbol(each, Kind.Keyword) for each in sorted(KEYWORDS))
    elif hole.around.parts:
        yield from _after_dot(hole)
    elif hole.id == "unknown-name.callable":
        yield from _callables(hole.scope)
    elif hole.id != "unknown-name.name":
        yield from (declared(scope.model, name, hole.id) for name in hole.known)
    else:
        yield from _bare(hole, cursor.word, cursor.typed)
        yield from _callables(hole.scope)
        words = (*sorted(KEYWORDS), *(STATEMENT_WORDS if start == "script" and not line.strip() else ()))
        yield from (Symbol(each, Kind.Keyword) for each in words)


def _bare(hole: Hole, word: str, typed: str) -> Iterator[Symbol]:
    scope, model = hole.scope, hole.scope.model
    seats = (model.things[seat].id for seat in model.kinds["player"].things)
    many = (*cells_and_copies(model, typed), word)
    for name in dict.fromkeys((*hole.known, *RESERVED, *seats, *entries_of(model.root, "templates"), *many)):
        if name in TABLES and entries_of(model.root, name):
            yield Symbol(name, Kind.Module, "", (name,))
        elif name and (term := hole.filled(name)):
            yield of_term(scope, name, term)
    yield Symbol("box", Kind.Field)
    yield from [Symbol("board", Kind.Module, "", ("board",))] if model.board else ()
    # Before a dot, a window's id leads to its actions.
    yield from (Symbol(id_, Kind.Class, "", ("windows", id_)) for id_, each in model.windows.items() if each.actions)


def _callables(scope: Scope) -> Iterator[Symbol]:
    model, may_change = scope.model, scope.may_change and not scope.advice
    values = (id_ for id_, each in model.values.items() if scope.advice or not each.for_advice)
    builtins = (
        name
        for name, each in BUILTINS.items()
        if (may_change or not each.changes) and (model.board or each.group != "Board")
    )
    names = (*(model.rules if may_change else ()), *values, *builtins)
    yield from filter(None, (callable_named(model, name) for name in names))


def _after_dot(hole: Hole) -> Iterator[Symbol]:
    model = hole.scope.model
    for name in hole.known:
        term = hole.filled(name)
        if hole.id in ("unknown-name.setting", "unknown-name.row"):
            if name.isidentifier():
                yield Symbol(name, Kind.Field, str(term.type) if term else "", (*hole.dotted, name))
        elif hole.id == "unknown-name.action-of-window":
            action = next(each for each in model.windows[hole.dotted[0]].actions if each.id == name)
            yield Symbol(name, Kind.Method, "action", tuple(action.path.split(".")))
        elif term and hole.id == "unknown-name.attribute":
            kind = model.kinds.get(hole.subject.name)
            found = kind.attributes.get(name) if kind and name != "entry" else None
            yield attribute(model, found) if found else replace(of_term(hole.scope, name, term), kind=Kind.Field)
        elif term:
            yield Symbol(name, Kind.Field, str(term.type))
