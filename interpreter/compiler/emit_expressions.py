"""Code for the terms that give one value."""

from __future__ import annotations

import operator

from .. import limits
from ..language import ops
from ..language.terms import Term
from ..language.types import FLAG, NUMBER, blank
from .function_writer import UNCOUNTED_ITEMS, VALUES, WEIGHT_OF_AN_EVENT, Writer, handles
from .python_ir import If

SIGNS = {"+": "+", "-": "-", "*": "*", "/": "//"}
SMALL_STEP = 10  # adding so little is not checked against the limit on numbers
FOLDS = {"+": operator.add, "-": operator.sub}


@handles(VALUES, ops.Constant)
def constant(w: Writer, term: ops.Constant) -> str:
    return w.compiler.constant(term.value)


@handles(VALUES, ops.Local)
def variable(w: Writer, term: ops.Local) -> str:
    return w.names[term.variable]


@handles(VALUES, ops.Me)
def me(w: Writer, term: ops.Me) -> str:
    return "(me or None)"


@handles(VALUES, ops.Players)
def players(w: Writer, term: ops.Players) -> str:
    return "g.players"


def as_seen(w: Writer, term: Term, code: str) -> str:
    return f"mask(g, me, {code})" if w.masked and term.type.holds_components else code


@handles(VALUES, ops.GetState)
def state(w: Writer, term: ops.Get) -> str:
    if not term.attribute.is_set:
        return w.compiler.constant(term.attribute.default)
    return as_seen(w, term, f"g.{w.compiler.slots[term.attribute]}")


def by_number(w: Writer, term: Term, table: str) -> str:
    """To a seat, an attribute of something that it cannot see is blank."""
    subject = w.value(term.parts[0])
    if not w.masked or subject in w.never_none:
        return w.marked(term, f"{table}[{subject}]")
    subject = w.atom(subject, term.parts[0].type)
    return (
        f"({table}[{subject}] if {subject} else {blank(term.type)!r})" if subject != "None" else repr(blank(term.type))
    )


@handles(VALUES, ops.GetAttribute)
def attribute(w: Writer, term: ops.Get) -> str:
    attribute = term.attribute
    table = f"g.{w.compiler.slots[attribute]}" if attribute.is_set else w.compiler.constant(attribute.start)
    if w.masked and attribute.is_set and attribute.kind in w.model.hidden_kinds and not attribute.for_advice:
        subject = w.store(as_seen(w, term.parts[0], w.value(term.parts[0])), term.parts[0].type)
        return as_seen(w, term, f"({table}[{subject}] if {subject} else {blank(term.type)!r})")
    return as_seen(w, term, by_number(w, term, table))


@handles(VALUES, ops.Printed)
def printed(w: Writer, term: ops.Printed) -> str:
    return by_number(w, term, w.compiler.constant(term.table))


@handles(VALUES, ops.CellOf)
def cell_of(w: Writer, term: ops.CellOf) -> str:
    return by_number(w, term, "g.cell")


@handles(VALUES, ops.EntryOf)
def entry_of(w: Writer, term: ops.EntryOf) -> str:
    return f"ENTRY[{w.value(term.parts[0])}]"


@handles(VALUES, ops.OwnerOf, ops.Holder)
def owner_of(w: Writer, term: ops.OwnerOf | ops.Holder) -> str:
    thing = w.value(term.parts[0])
    if w.masked and isinstance(term, ops.OwnerOf):
        return f"owner_seen(g, me, {thing})"
    return w.marked(term, f"OWNER[g.where[{thing}]]")


@handles(VALUES, ops.Occupant)
def occupant(w: Writer, term: ops.Occupant) -> str:
    cell = w.value(term.parts[0])
    return f"g.occupant[{cell}]" if cell in w.never_none else f"g.occupant[{cell} or 0]"


def zone_number(w: Writer, zone: Term) -> str:
    if not zone.parts:
        return str(ops.zone_of(zone).number)
    owner = w.value(zone.parts[0])
    if owner.isdigit() and int(owner) > min(w.model.player_counts) and not w.masked:
        owner = f"g.players[{owner} - 1]"  # fails in a game without that seat
    if w.masked and owner not in w.never_none:
        owner = w.atom(owner, zone.parts[0].type)
        return f"({owner} and {owner} + {ops.zone_of(zone).number})"
    return w.marked(zone, f"({owner} + {ops.zone_of(zone).number})")


@handles(VALUES, ops.Contents)
def zone(w: Writer, term: ops.Contents) -> str:
    if w.masked and (term.parts or term.zone.seen_by != "everyone"):
        return f"sight(g, me, {zone_number(w, term)})"
    return f"g.zones[{zone_number(w, term)}]"


@handles(VALUES, ops.Present)
def present(w: Writer, term: ops.Present) -> str:
    things = f"g.{w.compiler.slots[term.entry]}"
    return f"tuple(filter(None, mask(g, me, {things})))" if w.masked and w.model.can_act_unseen(term.entry) else things


@handles(VALUES, "test")
def test(w: Writer, term: ops.Apply) -> str:
    if isinstance(term, ops.Truth):
        inner = term.parts[0]
        return w.value(inner.parts[0] if isinstance(inner, ops.Only) and not w.masked else inner)
    if isinstance(term, ops.Not):
        return f"(not {w.test(term.parts[0])})"
    if not isinstance(term, ops.And | ops.Or):
        return w.value(term)
    left = w.test(term.parts[0])
    with w.nested() as needed:
        right = w.test(term.parts[1])
    if not needed:
        return f"({left} {'and' if isinstance(term, ops.And) else 'or'} {right})"
    result = w.store(f"not not {left}", FLAG)
    with w.branch(result if isinstance(term, ops.And) else f"not {result}"):
        w.block += needed
        w.line(f"$ = {right}", result)
    return result


@handles(VALUES, ops.Truth, ops.And, ops.Or, ops.Not)
def flag(w: Writer, term: ops.Truth | ops.And | ops.Or | ops.Not) -> str:
    return w.test(term) if isinstance(term, ops.Not) else f"(not not {w.test(term)})"


@handles(VALUES, ops.Conditional)
def conditional(w: Writer, term: ops.Conditional) -> str:
    condition = w.test(term.parts[0])
    if condition in ("True", "False"):
        return w.kept(term.parts[1 if condition == "True" else 2])
    code, origin, results = If(condition, w.origin, []), w.origin, []
    for arm, part in zip((code.then, code.otherwise), term.parts[1:], strict=True):
        with w.nested() as needed:
            results.append(w.kept(part))
        arm += needed
    if not code.then and not code.otherwise:
        return f"({results[0]} if {condition} else {results[1]})"
    result = w.local(term.type)
    for arm, value in zip((code.then, code.otherwise), results, strict=True):
        with w.nested() as needed:
            w.line(f"$ = {value}", result)
        arm += needed
    w.block.append(code)
    w.origin = origin
    return result


@handles(VALUES, ops.Compare)
def compare(w: Writer, term: ops.Compare) -> str:
    left, right = w.operands(term.parts)
    return w.marked(term, f"({w.counted(left, term.parts[0])} {term.sign} {right})")


@handles(VALUES, ops.Arithmetic)
def arithmetic(w: Writer, term: ops.Arithmetic) -> str:
    left, right = w.operands(term.parts)
    is_literal = [side.lstrip("-").isdigit() for side in (left, right)]
    if all(is_literal) and term.sign in FOLDS:
        return str(FOLDS[term.sign](int(left), int(right)))
    code = w.marked(term, f"({left} {SIGNS[term.sign]} {right})")
    is_small_step = any(side.isdigit() and int(side) <= SMALL_STEP for side in (left, right))
    if term.sign == "*" or (term.sign in FOLDS and not is_small_step):
        code = w.store(code, NUMBER)
        w.line(f"if not -{limits.NUMBER} <= {code} <= {limits.NUMBER}: {w.marked(term, 'too_large()')}")
    return code


@handles(VALUES, ops.Result)
def result(w: Writer, term: ops.Result) -> str:
    w.facts.free(term)
    for step in term.parts[:-1]:
        w.step(step)
    return w.kept(term.parts[-1])


@handles(VALUES, ops.Apply)
def builtin(w: Writer, term: ops.Apply) -> str:
    known = term.builtin
    arguments = w.operands(term.parts, borrow=known.name in ("pick", "position", "steps_between"))
    if known.name != "pick":
        arguments = [w.counted(code, part, 2) for code, part in zip(arguments, term.parts, strict=True)]
    w.extra_weight += sum(min(w.facts.longest(part), UNCOUNTED_ITEMS) // 10 for part in term.parts if part.type.item)
    if known.remembered:
        arguments = [w.atom(code, part.type) for code, part in zip(arguments, term.parts, strict=True)]
    if known.name == "pick":
        w.extra_weight += WEIGHT_OF_AN_EVENT
        items = arguments[0] if term.type.may_be_none else f"not_empty({arguments[0]})"
        return w.store(w.marked(term, f"pick(g, {items}, {term.type.is_component})"), term.type)
    code = w.marked(term, known.code.format(*arguments, all=", ".join(arguments)))
    if known.remembered:
        code = w.remembered(w.compiler.table((known.name, len(arguments))), arguments, code, term.type)
    if term.type.item and not term.parts[0].type.item:  # a list out of nothing, whose items take memory
        return w.counted(code, term, 1)
    return w.store(code, term.type) if known.changes else code
