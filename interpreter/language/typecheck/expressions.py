"""Checks operators, lists and the ways of going through them."""

from __future__ import annotations

from ... import limits
from ...messages import Message
from .. import ops
from ..builtins import BUILTINS
from ..ops import constant, negation, read, where
from ..syntax.script_parser import Syntax
from ..terms import Term, Variable
from ..types import BROKEN, FLAG, NUMBER, PLAYER, Type, common, list_of
from .scope import CONDITION, Scope, as_entry, form, stand_in_for_none

LOGIC = {"not": ops.Not, "and": ops.And, "or": ops.Or}


@form("number")
def number(scope: Scope, syntax: Syntax) -> Term:
    digits = syntax.words[0].lstrip("0") or "0"
    if len(digits) > 18 or int(digits) > limits.NUMBER:
        return scope.fail(syntax, "limit.number-written", limit=limits.NUMBER)
    return constant(int(digits), NUMBER)


@form("group", "line")
def group(scope: Scope, syntax: Syntax) -> Term:
    return scope.check(syntax.parts[0])


@form("list")
def list_literal(scope: Scope, syntax: Syntax) -> Term:
    return scope.list_from([scope.check(part) for part in syntax.parts])


def condition(scope: Scope, syntax: Syntax) -> Term:
    return scope.fit(scope.check(syntax), FLAG, CONDITION)


@form(*LOGIC)
def logic(scope: Scope, syntax: Syntax) -> Term:
    parts = tuple(scope.check(part) for part in syntax.parts)
    is_bare_name = isinstance(parts[-1], ops.Constant) and parts[-1].type.tag in ("entry", "word", "thing")
    if len(parts) > 1 and syntax.parts[0].form == "comparison" and is_bare_name:
        return scope.fail(parts[-1], "type.half-a-condition", word=syntax.form)
    return LOGIC[syntax.form](FLAG, tuple(scope.fit(part, FLAG, CONDITION) for part in parts))


@form("conditional")
def conditional(scope: Scope, syntax: Syntax) -> Term:
    then, test = scope.check(syntax.parts[0]), condition(scope, syntax.parts[1])
    otherwise = scope.check(syntax.parts[2])
    both = common(then.type, otherwise.type)
    if both is None:
        found, fix = otherwise.type.in_words, stand_in_for_none(then.type, otherwise.type)
        return scope.fail(otherwise, "type.unlike-branches", found=found, before=then.type.in_words, fix=fix)
    return ops.Conditional(both, (test, then, otherwise))


@form("negative")
def negative(scope: Scope, syntax: Syntax) -> Term:
    operand = scope.fit(scope.check(syntax.parts[0]), NUMBER, Message("what.after-minus"))
    if isinstance(operand, ops.Constant) and operand.type == NUMBER:
        return constant(-operand.value, NUMBER)
    return ops.Arithmetic(NUMBER, (constant(0, NUMBER), operand), "-")


@form("arithmetic")
def arithmetic(scope: Scope, syntax: Syntax) -> Term:
    return combine(scope, syntax.words[0], *map(scope.check, syntax.parts))


def combine(scope: Scope, sign: str, left: Term, right: Term) -> Term:
    if left.type.is_broken or right.type.is_broken:
        return constant(None, BROKEN)
    if left.type.tag == "list" and sign == "+":
        both = common(left.type, right.type)
        if both is None:
            fix = Message("hint.separate-lists" if right.type.tag == "list" else "hint.item-in-brackets")
            fix = stand_in_for_none(left.type, list_of(right.type.item or right.type)) or fix
            return scope.fail(right, "type.cannot-join", right=right.type.in_words, left=left.type.in_words, fix=fix)
        return ops.Concat(both, (left, right))
    if left.type.tag == "list" and sign == "-" and right.type != NUMBER:
        return scope.fail(right, "type.minus-list")
    operands = _numbers(scope, sign, left, right)
    if sign in "/%" and isinstance(right, ops.Constant) and right.type == NUMBER and right.value == 0:
        return scope.fail(right, "type.divides-by-zero")
    return ops.Arithmetic(NUMBER, operands, sign)


def _numbers(scope: Scope, sign: str, left: Term, right: Term) -> tuple[Term, Term]:
    """If neither side is a number, that is one mistake."""
    what = Message("what.each-side", sign=sign)
    fitted = scope.fit(left, NUMBER, what)
    return fitted, right if fitted is not left else scope.fit(right, NUMBER, what)


@form("comparison")
def comparison(scope: Scope, syntax: Syntax) -> Term:
    sign = syntax.words[0]
    left, right = map(scope.check, syntax.parts)
    if sign not in ("==", "!="):
        return ops.Compare(FLAG, _numbers(scope, sign, left, right), sign)
    left, right = as_entry(left, right.type), as_entry(right, left.type)
    if common(left.type, right.type) is None or left.type.tag == "nothing":
        fix = stand_in_for_none(left.type, right.type)
        if "list" in (left.type.tag, right.type.tag):
            fix = Message("hint.count-for-length" if NUMBER in (left.type, right.type) else "hint.item-in-list")
        elif right.type == NUMBER and left.type.tag == "thing":
            fix = scope.way_to(NUMBER, left)
        elif left.type == PLAYER and (zone := _single_zone(scope, right.type)) and left.span:
            fix = Message("hint.write-this", text=f"{left.span.text}.{zone}")
        return scope.fail(syntax, "type.never-equal", left=left.type.in_words, right=right.type.in_words, fix=fix)
    return ops.Compare(FLAG, (left, right), sign)


def _single_zone(scope: Scope, entry: Type) -> str:
    zones = (zone for zone in scope.model.zones.values() if zone.single and zone.per_player)
    return next((zone.id for zone in zones if zone.kind and zone.kind.id == entry.name), "")


@form("membership")
def membership(scope: Scope, syntax: Syntax) -> Term:
    item = scope.check(syntax.parts[0])
    if syntax.parts[1].words == ("box",) and item.type.is_component:
        items: Term = ops.Contents(list_of(item.type), (), scope.model.zones["box"])
    else:
        items = scope.check(syntax.parts[1])
    if isinstance(items, ops.Only):
        items = items.parts[0]
    items = scope.as_list(items, "in")
    item = as_entry(item, items.type.element)
    if item.type.tag == "entry" and items.type.element == Type("thing", item.type.name):
        thing = Variable("it", items.type.element)
        same = ops.Compare(FLAG, (as_entry(read(thing), item.type), item), "==")
        term: Term = ops.Apply(FLAG, (ops.Map(list_of(FLAG), (items, same), thing),), BUILTINS["any"])
    elif common(item.type, items.type.element) is None:
        found, wanted = item.type.in_words, items.type.element.in_words
        return scope.fail(syntax, "type.never-in", found=found, items=items.type.in_words, wanted=wanted)
    else:
        term = ops.Contains(FLAG, (item, items))
    return negation(term) if "not" in syntax.words else term


@form("index")
def index(scope: Scope, syntax: Syntax) -> Term:
    subject, key = map(scope.check, syntax.parts)
    if subject.type.key:
        key = scope.fit(key, subject.type.key, Message("what.table-key"))
        return ops.Lookup(subject.type.element, (subject, key))
    subject = scope.as_list(subject, "[...]")
    return ops.ItemAt(subject.type.element, (subject, scope.fit(key, NUMBER, Message("what.list-position"))))


@form("where")
def filtered(scope: Scope, syntax: Syntax) -> Term:
    source = scope.as_list(scope.check(syntax.parts[0]), "where")
    item, inner = scope.going_through("it", source)
    return where(item, source, condition(inner, syntax.parts[1]))


@form("generator")
def generator(scope: Scope, syntax: Syntax) -> Term:
    result, clause, *later = syntax.parts
    source = scope.as_list(scope.check(clause.parts[1]), "for")
    item, inner = scope.going_through(clause.parts[0].words[0], source)
    if len(clause.parts) > 2:
        source = where(item, source, condition(inner, clause.parts[2]))
    if later:
        rest = inner.check(Syntax("generator", (result, *later), (), syntax.start, syntax.end))
        return ops.Flat(rest.type, (source, rest), item)
    each = inner.check(result)
    return ops.Map(list_of(each.type), (source, each), item)
