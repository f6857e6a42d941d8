"""Code for the terms that give one value."""

from __future__ import annotations

import operator

from .. import limits
from ..language import ops
from ..language.terms import Term
from ..language.types import FLAG, NOTHING, NUMBER, PLAYER, Type
from .emit_privacy import if_seen
from .function_writer import TESTS, VALUES, Writer, handles, is_literal, word_at
from .kernel_source import kernel
from .python_ir import If
from .storage import nesting

SMALL_STEP = 10  # adding so little is not checked against the limit on numbers
FOLDS = {"+": operator.add, "-": operator.sub}
NEVER_NONE = ("cell", "direction", "player", "entry")  # as the types of a built-in's parameters


@handles(VALUES, ops.Constant)
def constant(w: Writer, term: ops.Constant) -> str:
    is_object = term.type == NOTHING and term.value is not None
    return str(w.storage.number(term.value) if is_object else w.storage.word(term.value, term.type))


@handles(VALUES, ops.Local)
def local(w: Writer, term: ops.Local) -> str:
    return w.names[term.variable]


@handles(VALUES, ops.Me)
def me(w: Writer, term: ops.Me) -> str:
    return "me"


@handles(VALUES, ops.Players)
def players(w: Writer, term: ops.Players) -> str:
    return "m[PLAYERS]"


def as_seen(w: Writer, term: Term, code: str) -> str:
    if not w.masked or not term.type.holds_components or term.type.key:
        return code
    if depth := nesting(term.type):
        return w.call("masked", ["me", code, depth], term.type, term)
    return f"seen(m, me, {code})"


@handles(VALUES, ops.GetState)
def state(w: Writer, term: ops.GetState) -> str:
    if not term.attribute.is_set:
        return str(w.storage.word(term.attribute.default, term.attribute.type))
    return as_seen(w, term, if_seen(w, term.attribute, "0", f"m[{w.storage.attribute(term.attribute)}]"))


def _look_up(w: Writer, term: Term, table: int, subject: str) -> str:
    """To a seat, an attribute of something that it cannot see is blank."""
    if not w.masked:
        return word_at(table, w.something(subject, term.parts[0].type, term))
    subject = w.atom(subject, term.parts[0].type)
    return word_at(table, subject) if subject in w.never_none else f"({word_at(table, subject)} if {subject} else 0)"


@handles(VALUES, ops.GetAttribute)
def attribute(w: Writer, term: ops.GetAttribute) -> str:
    attribute, subject = term.attribute, w.value(term.parts[0])
    if attribute.goes_by_entry and not attribute.is_set:
        by_entry = (each.printed.get(attribute.id) for each in w.model.entries.values())
        table = w.storage.table(attribute, [None, *by_entry], attribute.type)
        return as_seen(w, term, _look_up(w, term, table, _entry(w, subject, term.parts[0].type)))
    if attribute.is_set and attribute.kind in w.model.hidden_kinds and not attribute.for_advice:
        subject = as_seen(w, term.parts[0], subject)
    subject = w.atom(subject, term.parts[0].type) if attribute.privacy else subject
    return as_seen(w, term, if_seen(w, attribute, subject, _look_up(w, term, w.storage.attribute(attribute), subject)))


@handles(VALUES, ops.Printed)
def printed(w: Writer, term: ops.Printed) -> str:
    return _look_up(w, term, w.storage.table(term.table, term.table, term.type), w.value(term.parts[0]))


@handles(VALUES, ops.CellOf)
def cell_of(w: Writer, term: ops.CellOf) -> str:
    return _look_up(w, term, w.layout.cell, w.value(term.parts[0]))


@handles(VALUES, ops.EntryOf)
def entry_of(w: Writer, term: ops.EntryOf) -> str:
    return _entry(w, w.value(term.parts[0]), term.parts[0].type)


def _entry(w: Writer, thing: str, of: Type) -> str:
    if identity := w.model.kinds[of.name].identity:
        thing = w.atom(thing, of)
        return f"({word_at(w.storage.attribute(identity), thing)} if {thing} else 0)"
    return word_at(w.layout.entry_of, thing)


@handles(TESTS, ops.LiesIn)
def lies_in(w: Writer, term: ops.LiesIn) -> str:
    zone, where = term.zone, word_at(w.layout.where, w.value(term.parts[0]))
    seats = len(w.model.kinds["player"].things)
    return f"({zone.number} < {where} <= {zone.number + seats})" if zone.per_player else f"({where} == {zone.number})"


@handles(VALUES, ops.OwnerOf, ops.Holder)
def owner_of(w: Writer, term: Term) -> str:
    thing, is_masked = w.value(term.parts[0]), w.masked and isinstance(term, ops.OwnerOf)
    thing = f"seen(m, me, {thing})" if is_masked else w.something(thing, term.parts[0].type, term)
    return word_at(w.layout.owners, word_at(w.layout.where, thing))


@handles(VALUES, ops.Occupant)
def occupant(w: Writer, term: ops.Occupant) -> str:
    return word_at(w.layout.occupant, w.value(term.parts[0]))


def zone_number(w: Writer, contents: Term) -> str:
    zone = ops.zone_of(contents)
    if not contents.parts:
        return str(zone.number)
    owner = w.atom(w.value(contents.parts[0]), PLAYER)
    if w.masked and owner not in w.never_none:
        return f"({owner} + {zone.number} if {owner} else {w.layout.zones})"
    w.something(owner, PLAYER, contents)
    if not is_literal(owner):
        return f"({owner} + {zone.number})"
    if int(owner) > min(w.model.player_counts):
        w.require(f"{owner} <= m[m[PLAYERS]]", "ABSENT_SEAT", contents)
    return str(int(owner) + zone.number)


@handles(TESTS, ops.Not)
def negation(w: Writer, term: ops.Not) -> str:
    test = w.test(term.parts[0])
    return str(int(test == "0")) if is_literal(test) else f"(not {test})"


@handles(TESTS, ops.And, ops.Or)
def logic(w: Writer, term: Term) -> str:
    left, is_and = w.test(term.parts[0]), isinstance(term, ops.And)
    with w.nested() as needed:
        right = w.test(term.parts[1])
    if not needed:
        return f"({left} {'and' if is_and else 'or'} {right})"
    result = w.store(left, FLAG)
    with w.branch(result if is_and else f"not {result}"):
        w.block += needed
        w.line(right, target=result)
    w.changing.add(result)
    return result


@handles(VALUES, ops.Conditional)
def conditional(w: Writer, term: ops.Conditional) -> str:
    test = w.test(term.parts[0])
    if is_literal(test):
        return w.value(term.parts[2 if test == "0" else 1])
    code = If(test, w.origin, [])
    with w.nested() as code.then:
        then = w.value(term.parts[1])
    with w.nested() as code.otherwise:
        otherwise = w.value(term.parts[2])
    if not code.then and not code.otherwise:
        return f"({then} if {test} else {otherwise})"
    result = w.local(term.type)
    for arm, value in ((code.then, then), (code.otherwise, otherwise)):
        with w.nested() as last:
            w.line(value, target=result)
        arm += last
    w.block.append(code)
    return result


@handles(VALUES, ops.Compare)
def compare(w: Writer, term: ops.Compare) -> str:
    left, right = w.operands(term.parts)
    if depth := max(nesting(part.type) for part in term.parts):
        return f"({w.call('same', [left, right, depth], FLAG, term)} {term.sign} 1)"
    if all(part.type.key for part in term.parts):
        left, right = (f"({table} and m[{table} - 1])" for table in (w.atom(left, NUMBER), w.atom(right, NUMBER)))
    return f"({left} {term.sign} {right})"


@handles(VALUES, ops.Arithmetic)
def arithmetic(w: Writer, term: ops.Arithmetic) -> str:
    left, right = w.operands(term.parts)
    if is_literal(left) and is_literal(right) and term.sign in FOLDS:
        folded = FOLDS[term.sign](int(left), int(right))
        if abs(folded) <= limits.NUMBER:
            return str(folded)
    if term.sign in "/%":
        right = w.atom(right, NUMBER)
        if right == "0" or not is_literal(right):
            w.require(right, "DIVISION", term)
        return f"({left} {'//' if term.sign == '/' else '%'} {right})"
    code = f"({left} {term.sign} {right})"
    if term.sign != "*" and any(side.isdigit() and int(side) <= SMALL_STEP for side in (left, right)):
        return code
    return in_bounds(w, w.store(code, NUMBER), term)


def in_bounds(w: Writer, number: str, term: Term) -> str:
    w.require(f"abs({number}) <= {limits.NUMBER}", "TOO_LARGE", term)
    return number


@handles(VALUES, ops.Result)
def result(w: Writer, term: ops.Result) -> str:
    w.facts.free(term)  # This finds its `unused_lets`.
    for step in term.parts[:-1]:
        w.step(step)
    return w.value(term.parts[-1])


@handles(VALUES, "disclose")
def disclose(w: Writer, term: ops.Apply) -> str:
    return w.value(term.parts[0])


@handles(VALUES, ops.Apply)
def builtin(w: Writer, term: ops.Apply) -> str:
    """A function of the kernel. It gets its defaults for what is left out, and the first argument's `nesting`."""
    arguments: list[object] = []
    required = [written in NEVER_NONE for _, written in term.builtin.parameters] + [False] * len(term.parts)
    for code, part, is_required in zip(w.operands(term.parts), term.parts, required, strict=False):
        arguments.append(w.something(code, part.type, term) if is_required else code)
    for name, default in kernel().parameters(term.builtin.function)[len(arguments) :]:
        arguments.append(nesting(term.parts[0].type) if name == "nesting" else default)
    return w.call(term.builtin.function, arguments, term.type, term, weight=4)
