"""Has the checker tell what may stand in the hole of a script or expression, which need not be finished."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..language.builtins import BUILTINS
from ..language.syntax.script_parser import Syntax, parse
from ..language.syntax.syntax_errors import Misprint
from ..language.terms import Term
from ..language.typecheck import Observer, Scope
from ..language.typecheck.scope import STARTS_EMPTY
from ..language.types import Type
from ..source.yaml.nodes import Scalar
from ..source.yaml.rough_lines import indent_of
from .grafts import Gap, Silence
from .watched_files import NOWHERE
from .yaml_holes import HOLE, closers_for

ENDINGS = ("", ": nothing", " nothing", " else none")
NONE = Syntax("name", (), ("none",), 0, 0)


@dataclass(frozen=True)
class Hole:
    """`around` is the hole, or the `thing.attribute` that it ends. `id` is the finding that it would get."""

    scope: Scope
    around: Syntax
    id: str
    known: tuple[str, ...]

    def filled(self, name: str) -> Term | None:
        """What that name would be here, if it can stand here."""
        word = replace(NONE, words=(name,))
        term = self.scope.check(replace(self.around, parts=(self.around.parts[0], word)) if self.around.parts else word)
        return None if term.type.is_broken else term

    @property
    def subject(self) -> Type:
        """Of what stands before the dot."""
        return self.scope.check(self.around.parts[0]).type

    @property
    def dotted(self) -> tuple[str, ...]:
        """The names before the dot, if there is nothing else."""
        names, syntax = list[str](), self.around
        while syntax.form == "attribute":
            syntax, key = syntax.parts
            names.insert(0, key.words[0])
        return (syntax.words[0], *names[:-1]) if syntax.form == "name" else ()


class _Listener(Observer):
    def misses(self, scope: Scope, name: Syntax, id_: str, known: list[str]) -> None:
        if name.words[0] == HOLE:
            raise Gap(id_, tuple(known), scope)


def parsed(text: str, start: str) -> Syntax | None:
    """The text itself, or else the least that makes sense of the hole's line."""
    for attempt in _attempts(text, start):
        if syntax := _parsed(attempt, start):
            return _with_all_arguments(syntax)
    return None


def hole_in(scope: Scope, syntax: Syntax, text: str) -> Hole | None:
    """None where a name is declared."""
    checker = scope.checker
    own = replace(checker, problems=Silence(), observer=_Listener(), started_empty={}, reused=dict(checker.reused))
    scope = replace(scope, checker=replace(own, unwritten=[]), node=Scalar(text, NOWHERE), offset=0)
    try:
        if STARTS_EMPTY.search(text):
            replace(scope, checker=scope.checker.apart()).check(syntax)
        scope.having().check(syntax)
    except Gap as gap:
        if gap.scope and (around := _around(syntax)):
            return Hole(gap.scope, around, gap.id, gap.known)
    simpler = _without_call(syntax)
    return hole_in(scope, simpler, text) if simpler else None


def _parsed(text: str, start: str) -> Syntax | None:
    try:
        return parse(text, start)
    except Misprint:
        return None


def _attempts(text: str, start: str) -> Iterator[str]:
    yield text
    before, _, after = text.partition(HOLE)
    if start == "script":
        before, after = _leading_to(before), _statements(after)[0]
    for whole in dict.fromkeys((before + HOLE + after.rstrip(), before + HOLE)):
        closers = closers_for(whole)
        yield from (whole + closers + ending for ending in ENDINGS)
        yield from (f"{whole}{closers[:at]} else none{closers[at:]}" for at in range(min(4, len(closers))))


def _statements(text: str) -> list[str]:
    """Its lines without comments, joined while a bracket is open and they are indented further."""
    found: list[str] = []
    for line in re.sub("#.*", "", text).split("\n"):
        if found and closers_for(found[-1]) and indent_of(line) > indent_of(found[-1]):
            found[-1] += line
        else:
            found.append(line)
    return found


def _leading_to(before: str) -> str:
    """Of the statements above the hole, only the sound ones that give it names: its loops and their `let`s."""
    *earlier, last = _statements(before)
    depth, kept = indent_of(last), [re.sub(r"^elif\b", "if", re.sub(r"^else *: *", "", last.lstrip()))]
    for line in filter(str.strip, reversed(earlier)):
        statement = line.strip()
        if indent_of(line) < depth:
            depth = indent_of(line)
            if _parsed(f"{statement} nothing", "script"):
                kept = [statement, *(f" {each}" for each in kept)]
        elif indent_of(line) == depth and statement.startswith("let ") and _parsed(statement, "script"):
            kept.insert(0, statement)
    return "\n".join(kept)


def _with_all_arguments(syntax: Syntax) -> Syntax:
    """A built-in that is given too few is refused before they are looked at."""
    parts = tuple(map(_with_all_arguments, syntax.parts))
    if syntax.form == "call" and (builtin := BUILTINS.get(parts[0].words[0])):
        needed = sum(not name.endswith("?") for name, _ in builtin.parameters)
        parts += (NONE,) * (needed + 1 - len(parts))
    return replace(syntax, parts=parts)


def _without_call(syntax: Syntax) -> Syntax | None:
    """A call that is wrong may hide its arguments, so the innermost gives way to the one that has the hole."""
    for index, part in enumerate(syntax.parts):
        if _around(part):
            if inner := _without_call(part):
                return replace(syntax, parts=(*syntax.parts[:index], inner, *syntax.parts[index + 1 :]))
            return part if syntax.form == "call" and index else None
    return None


def _around(syntax: Syntax) -> Syntax | None:
    if (syntax.parts[1] if syntax.form == "attribute" else syntax).words == (HOLE,):
        return syntax
    return next(filter(None, map(_around, syntax.parts)), None)
