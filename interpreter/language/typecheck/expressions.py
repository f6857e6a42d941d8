"""Checks operators, lists and the ways of going through them."""

from __future__ import annotations

from ... import limits
from ..builtins import BUILTINS
from ..syntax.script_parser import Syntax
from ..terms import Term, Variable, constant, negation, read, where
from ..types import BROKEN, FLAG, NUMBER, PLAYER, Type, common, list_of
from .scope import Scope, form


@form("number")
def number(scope: Scope, syntax: Syntax) -> Term:
    digits = syntax.words[0].lstrip("0") or "0"
    if len(digits) > 18 or int(digits) > limits.NUMBER:
        return scope.fail(syntax, "limit", f"a number may be {limits.NUMBER:,} at most", "use a smaller one")
    return constant(int(digits), NUMBER)


@form("group", "line")
def group(scope: Scope, syntax: Syntax) -> Term:
    return scope.check(syntax.parts[0])


@form("list")
def list_literal(scope: Scope, syntax: Syntax) -> Term:
    return scope.list_from([scope.check(part) for part in syntax.parts])


def condition(scope: Scope, syntax: Syntax) -> Term:
    return scope.fit(scope.check(syntax), FLAG, "a condition")


@form("not", "and", "or")
def logic(scope: Scope, syntax: Syntax) -> Term:
    parts = tuple(scope.check(part) for part in syntax.parts)
    last = parts[-1]
    if (
        len(parts) > 1
        and syntax.parts[0].form == "comparison"
        and last.op == "constant"
        and last.type.tag in ("entry", "word", "thing")
    ):
        message = f"`{syntax.form}` joins two whole conditions, and this alone always holds"
        return scope.fail(last, "type", message, "write the comparison again, or `X in [A, B]`")
    return Term(syntax.form, FLAG, tuple(scope.fit(part, FLAG, "a condition") for part in parts))


@form("conditional")
def conditional(scope: Scope, syntax: Syntax) -> Term:
    then, test, otherwise = (
        scope.check(syntax.parts[0]),
        condition(scope, syntax.parts[1]),
        scope.check(syntax.parts[2]),
    )
    both = common(then.type, otherwise.type)
    if both is None:
        message = f"this is {otherwise.type.in_words}, but the value before `if` is {then.type.in_words}"
        return scope.fail(otherwise, "type", message, "make both the same sort")
    return Term("conditional", both, (test, then, otherwise))


@form("negative")
def negative(scope: Scope, syntax: Syntax) -> Term:
    operand = scope.fit(scope.check(syntax.parts[0]), NUMBER, "what follows `-`")
    if operand.op == "constant" and operand.type == NUMBER:
        return constant(-operand.data, NUMBER)
    return Term("arithmetic", NUMBER, (constant(0, NUMBER), operand), "-")


@form("arithmetic")
def arithmetic(scope: Scope, syntax: Syntax) -> Term:
    return combine(scope, syntax.words[0], *map(scope.check, syntax.parts))


def combine(scope: Scope, sign: str, left: Term, right: Term) -> Term:
    if left.type.is_broken or right.type.is_broken:
        return constant(None, BROKEN)
    if left.type.tag == "list" and sign == "+":
        both = common(left.type, right.type)
        if both is None:
            fix = (
                "put a single item in brackets: `[item]`"
                if right.type.tag != "list"
                else "keep each sort in a list of its own"
            )
            return scope.fail(right, "type", f"{right.type.in_words} cannot be added to {left.type.in_words}", fix)
        return Term("concat", both, (left, right))
    if left.type.tag == "list" and sign == "-" and right.type != NUMBER:
        return scope.fail(right, "type", "`-` takes nothing out of a list", "write `LIST where it != ITEM`")
    operands = _numbers(scope, sign, left, right)
    if sign == "/" and right.op == "constant" and right.type == NUMBER and right.data == 0:
        return scope.fail(right, "type", "this divides by 0", "divide by another number")
    return Term("arithmetic", NUMBER, operands, sign)


def _numbers(scope: Scope, sign: str, left: Term, right: Term) -> tuple[Term, Term]:
    """If neither side is a number, that is one mistake."""
    fitted = scope.fit(left, NUMBER, f"each side of `{sign}`")
    return fitted, right if fitted is not left else scope.fit(right, NUMBER, f"each side of `{sign}`")


def _entry_if_needed(term: Term, other: Type) -> Term:
    """A thing equals an entry when it is one of that entry's copies."""
    if other.tag == "entry" and term.type == Type("thing", other.name):
        return Term("entry_of", other, (term,), span=term.span)
    return term


@form("comparison")
def comparison(scope: Scope, syntax: Syntax) -> Term:
    sign = syntax.words[0]
    left, right = map(scope.check, syntax.parts)
    if sign not in ("==", "!="):
        return Term("compare", FLAG, _numbers(scope, sign, left, right), sign)
    left, right = _entry_if_needed(left, right.type), _entry_if_needed(right, left.type)
    if common(left.type, right.type) is None or left.type.tag == "nothing":
        fix = "compare two of the same sort"
        if "list" in (left.type.tag, right.type.tag):
            is_count = NUMBER in (left.type, right.type)
            fix = (
                "`count(...)` gives the length of a list"
                if is_count
                else "`ITEM in LIST` asks whether a list has an item"
            )
        elif right.type == NUMBER and left.type.tag == "thing":
            fix = scope.way_to(NUMBER, left)
        elif left.type == PLAYER and (zone := _single_zone(scope, right.type)) and left.span:
            fix = f"write `{left.span.text}.{zone}`"
        return scope.fail(syntax, "type", f"{left.type.in_words} can never equal {right.type.in_words}", fix)
    return Term("compare", FLAG, (left, right), sign)


def _single_zone(scope: Scope, entry: Type) -> str:
    zones = (zone for zone in scope.model.zones.values() if zone.single and zone.per_player)
    return next((zone.id for zone in zones if zone.kind and zone.kind.id == entry.name), "")


@form("membership")
def membership(scope: Scope, syntax: Syntax) -> Term:
    item = scope.check(syntax.parts[0])
    if syntax.parts[1].words == ("box",) and item.type.is_component:
        items = Term("zone", list_of(item.type), (), scope.model.zones["box"])
    else:
        items = scope.check(syntax.parts[1])
    if items.op == "only":
        items = items.parts[0]
    items = scope.as_list(items, "`in`")
    item = _entry_if_needed(item, items.type.element)
    if item.type.tag == "entry" and items.type.element == Type("thing", item.type.name):
        thing = Variable("it", items.type.element)
        same = Term("compare", FLAG, (_entry_if_needed(read(thing), item.type), item), "==")
        term = Term("builtin", FLAG, (Term("map", list_of(FLAG), (items, same), thing),), BUILTINS["any"])
    elif common(item.type, items.type.element) is None:
        return scope.fail(
            syntax,
            "type",
            f"{item.type.in_words} can never be in {items.type.in_words}",
            f"put {items.type.element.in_words} before `in`",
        )
    else:
        term = Term("contains", FLAG, (item, items))
    return negation(term) if "not" in syntax.words else term


@form("index")
def index(scope: Scope, syntax: Syntax) -> Term:
    subject, key = map(scope.check, syntax.parts)
    if subject.type.key:
        key = scope.fit(key, subject.type.key, "this table's key")
        return Term("lookup", subject.type.element, (subject, key))
    subject = scope.as_list(subject, "`[...]`")
    return Term("item_at", subject.type.element, (subject, scope.fit(key, NUMBER, "a position in a list")))


def _going_through(scope: Scope, id_: str, source: Term) -> tuple[Variable, Scope]:
    variable = Variable(id_, source.type.element)
    inner = scope.having(variable)
    inner.may_change = False
    return variable, inner


@form("where")
def filtered(scope: Scope, syntax: Syntax) -> Term:
    source = scope.as_list(scope.check(syntax.parts[0]), "`where`")
    item, inner = _going_through(scope, "it", source)
    return where(item, source, condition(inner, syntax.parts[1]))


@form("generator")
def generator(scope: Scope, syntax: Syntax) -> Term:
    result, clause, *later = syntax.parts
    source = scope.as_list(scope.check(clause.parts[1]), "`for`")
    item, inner = _going_through(scope, clause.parts[0].words[0], source)
    if len(clause.parts) > 2:
        source = where(item, source, condition(inner, clause.parts[2]))
    if later:
        rest = inner.check(Syntax("generator", (result, *later), (), syntax.start, syntax.end))
        return Term("flat", rest.type, (source, rest), item)
    each = inner.check(result)
    return Term("map", list_of(each.type), (source, each), item)
