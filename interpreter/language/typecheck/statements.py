"""Checks statements."""

from __future__ import annotations

import re
from dataclasses import replace

from ...messages import Message, nearest
from .. import ops
from ..ops import block, constant, for_each, let, read
from ..syntax.script_parser import Syntax
from ..terms import Term, Variable
from ..types import ANYTHING, FLAG, NONE, NOTHING, NUMBER, Type, blank, common
from .expressions import combine, condition
from .names import is_declared
from .private_blocks import concealed
from .scope import Scope, form

MEANT = {"==": Message("hint.set-not-compare"), "+": Message("hint.plus-equals"), "-": Message("hint.minus-equals")}


@form("script", "block")
def statements(scope: Scope, syntax: Syntax) -> Term:
    inner = scope.having()
    return block(*(inner.check(part) for part in syntax.parts))


@form("nothing")
def nothing(scope: Scope, syntax: Syntax) -> Term:
    return block()


@form("do")
def do(scope: Scope, syntax: Syntax) -> Term:
    inner = syntax.parts[0]
    if inner.words == ("break",):  # It is no keyword, since a rulebook may have the name.
        return ops.Break(NOTHING, ()) if "break" in scope.may else _out_of_place(scope, syntax, "break")
    term = scope.check(inner)
    is_value = isinstance(term, ops.Call) and term.routine.is_value
    only_looks = is_value or (isinstance(term, ops.Apply) and not term.builtin.changes)
    if not term.type.is_broken and (inner.form != "call" or only_looks):
        fix = Message("hint.value-is-read") if is_value else MEANT.get(inner.words[0] if inner.words else "")
        return scope.fail(syntax, "no-effect.unused-value", fix=fix)
    return ops.Do(NOTHING, (term,))


@form("let")
def declaration(scope: Scope, syntax: Syntax) -> Term:
    name, value = syntax.parts[0], scope.check(syntax.parts[1])
    if value.type == NOTHING:
        value = scope.fail(value, "type.nothing-to-keep", fix=Message("hint.say-gives"))
    if name.words[0] in scope.variables:
        scope.fail(name, "name-taken.variable", name=name.words[0], fix=Message("hint.drop-let"))
    variable = scope.variables[name.words[0]] = Variable(name.words[0], value.type, settable=True)
    if _is_open(value.type):
        earlier = scope.checker.started_empty.get((scope.node, name.start), variable)
        variable.type = value.type if earlier.type.is_broken else earlier.type
        scope.checker.started_empty[scope.node, name.start] = variable
    return let(variable, value)


def _is_open(of: Type) -> bool:
    return of == NONE or of.element in (ANYTHING, NONE)


@form("assign")
def assignment(scope: Scope, syntax: Syntax) -> Term:
    place, sign = syntax.parts[0], syntax.words[0]
    if place.form == "name" and sign == "=" and not is_declared(scope, place.words[0]):
        value = scope.check(syntax.parts[1])
        owned = place.words[0] in scope.model.kinds["player"].attributes
        known = [*scope.variables, *scope.model.state]
        fix = None if nearest(place.words[0], known) else Message("hint.start-with-let", name=place.words[0])
        failed = scope.check(place) if owned else scope.unknown(place, "unknown-name.name", known, fix=fix)
        scope.variables[place.words[0]] = Variable(place.words[0], failed.type, settable=True)
        return failed
    target, value = scope.check(place), scope.check(syntax.parts[1])
    if target.type.is_broken:
        return target
    if refusal := _why_fixed(scope, target):
        return scope.fail(place, "fixed.cannot-be-set", written=scope.span(place).text, fix=refusal)
    if sign != "=" and target.type.tag not in ("number", "list"):
        return scope.fail(place, "type.cannot-add-to", sign=sign, found=target.type.in_words)
    first = []
    if sign != "=" and target.parts and not isinstance(target.parts[0], ops.Local):
        subject = Variable("subject", target.parts[0].type)  # It may be a choice or a pick, which must happen once.
        first, target.parts = [let(subject, target.parts[0])], (read(subject),)
    if sign != "=":
        value = combine(scope, sign[0], target, value)
        value.span = scope.span(syntax)
    if isinstance(target, ops.Local) and _is_open(target.type):
        target.type = target.variable.type = common(target.type, value.type) or target.type
    assert isinstance(target, ops.Local | ops.Get)
    (target.variable if isinstance(target, ops.Local) else target.attribute).is_set = True
    value = scope.fit(value, target.type, f"`{scope.span(place).text}`")
    return block(*first, concealed(ops.Assign(NOTHING, (target, value), span=scope.span(syntax))))


def _why_fixed(scope: Scope, target: Term) -> Message | None:
    if isinstance(target, ops.Local):
        is_in_use_hook = ".use " in str(scope.checker.problems.context)
        fix = Message("hint.perform-again" if is_in_use_hook else "hint.copy-with-let")
        return None if target.variable.settable else fix
    if isinstance(target, ops.Get):
        if scope.advice and (not target.attribute.for_advice or target.attribute.id == "worth"):
            return Message("hint.only-notes")
        return Message("hint.never-changes") if scope.model.sealed and not target.attribute.is_set else None
    if isinstance(target, ops.Contents | ops.Only | ops.CellOf | ops.OwnerOf):
        return Message("hint.use-move")
    if isinstance(target, ops.ItemAt) and (items := target.parts[0].span) and (at := target.parts[1].span):
        each = "k" if re.search(r"\bn\b", f"{items.text} {at.text}") else "n"
        anew = f"[new if {each} == {at.text} else {items.text}[{each}] for {each} in range(1, count({items.text}))]"
        return _why_fixed(scope, target.parts[0]) or Message("hint.build-list-anew", line=f"{items.text} = {anew}")
    if isinstance(target, ops.Printed) and target.parts[0].type.tag == "entry" and (span := target.parts[0].span):
        kind = scope.model.kinds[target.parts[0].type.name]
        return Message("hint.which-copy", example=f"first({kind.section} where it == {span.text})")
    if target.span and target.span.text.startswith("settings."):
        return Message("hint.setting-is-fixed")
    if isinstance(target, ops.Call):
        return Message("hint.value-is-afresh")
    return Message("hint.what-can-change")


@form("if")
def branch(scope: Scope, syntax: Syntax) -> Term:
    parts = list(syntax.parts)
    otherwise = parts.pop() if len(parts) % 2 else None
    arms = [(condition(scope, test), scope.check(body)) for test, body in zip(parts[::2], parts[1::2], strict=True)]
    term = scope.check(otherwise) if otherwise else block()
    for test, body in reversed(arms):
        term = ops.If(NOTHING, (test, body, term), span=test.span)
    return term


def _loop_body(scope: Scope, syntax: Syntax) -> Term:
    return replace(scope, may=scope.may | {"break"}).check(syntax)


@form("while")
def while_loop(scope: Scope, syntax: Syntax) -> Term:
    return ops.While(NOTHING, (condition(scope, syntax.parts[0]), _loop_body(scope, syntax.parts[1])))


@form("for")
def for_loop(scope: Scope, syntax: Syntax) -> Term:
    source = scope.as_list(scope.check(syntax.parts[1]), "for")
    item = Variable(syntax.parts[0].words[0], source.type.element)
    return for_each(item, source, _loop_body(scope.having(item), syntax.parts[2]))


@form("repeat")
def repeat_loop(scope: Scope, syntax: Syntax) -> Term:
    times = scope.fit(scope.check(syntax.parts[0]), NUMBER, Message("what.repeat-count"))
    return ops.Repeat(NOTHING, (times, _loop_body(scope, syntax.parts[1])))


def _out_of_place(scope: Scope, syntax: Syntax, word: str) -> Term:
    if "private" in scope.may:
        return scope.fail(syntax, "out-of-place.leaves-private-block", word=word)
    return scope.fail(syntax, f"out-of-place.{word}")


@form("return", "stop")
def jump(scope: Scope, syntax: Syntax) -> Term:
    if syntax.form not in scope.may:
        return _out_of_place(scope, syntax, syntax.form)
    if not syntax.parts:
        if syntax.form == "return" and scope.gives != NOTHING:
            return scope.fail(syntax, "type.bare-return", gives=scope.gives.in_words)
        return ops.Return(NOTHING, (constant(blank(scope.gives), scope.gives),))
    value = scope.check(syntax.parts[0])
    if "return no" in scope.may and value.type != NOTHING:
        return ops.Return(NOTHING, (scope.fit(value, FLAG, Message("what.action-result")),))
    if scope.gives == NOTHING and value.type != NOTHING and not value.type.is_broken:
        return scope.fail(value, "type.nothing-given-back", type=str(value.type))
    return ops.Return(NOTHING, (scope.fit(value, scope.gives, Message("what.result")),))
