"""Code for the terms that give one value."""

from __future__ import annotations

import operator

from .. import limits
from ..language.terms import Term
from ..language.types import FLAG, NUMBER, blank
from .function_writer import UNCOUNTED_ITEMS, VALUES, WEIGHT_OF_AN_EVENT, Writer, handles
from .python_ir import If

SIGNS = {"+": "+", "-": "-", "*": "*", "/": "//"}
SMALL_STEP = 10  # adding so little is not checked against the limit on numbers
FOLDS = {"+": operator.add, "-": operator.sub}


@handles(VALUES, "constant")
def constant(w: Writer, term: Term) -> str:
    return w.compiler.constant(term.data)


@handles(VALUES, "variable")
def variable(w: Writer, term: Term) -> str:
    return w.names[term.data]


@handles(VALUES, "me")
def me(w: Writer, term: Term) -> str:
    return "(me or None)"


@handles(VALUES, "players")
def players(w: Writer, term: Term) -> str:
    return "g.players"


def as_seen(w: Writer, term: Term, code: str) -> str:
    return f"mask(g, me, {code})" if w.masked and term.type.holds_components else code


@handles(VALUES, "state")
def state(w: Writer, term: Term) -> str:
    if not term.data.is_set:
        return w.compiler.constant(term.data.default)
    return as_seen(w, term, f"g.{w.compiler.slots[term.data]}")


def by_number(w: Writer, term: Term, table: str) -> str:
    """To a seat, an attribute of something that it cannot see is blank."""
    subject = w.value(term.parts[0])
    if not w.masked or subject in w.never_none:
        return w.marked(term, f"{table}[{subject}]")
    subject = w.atom(subject, term.parts[0].type)
    return (
        f"({table}[{subject}] if {subject} else {blank(term.type)!r})" if subject != "None" else repr(blank(term.type))
    )


@handles(VALUES, "attribute")
def attribute(w: Writer, term: Term) -> str:
    attribute = term.data
    table = f"g.{w.compiler.slots[attribute]}" if attribute.is_set else w.compiler.constant(attribute.start)
    if w.masked and attribute.is_set and attribute.kind in w.model.hidden_kinds and not attribute.for_advice:
        subject = w.store(as_seen(w, term.parts[0], w.value(term.parts[0])), term.parts[0].type)
        return as_seen(w, term, f"({table}[{subject}] if {subject} else {blank(term.type)!r})")
    return as_seen(w, term, by_number(w, term, table))


@handles(VALUES, "by_number")
def printed(w: Writer, term: Term) -> str:
    return by_number(w, term, w.compiler.constant(term.data))


@handles(VALUES, "cell_of")
def cell_of(w: Writer, term: Term) -> str:
    return by_number(w, term, "g.cell")


@handles(VALUES, "entry_of")
def entry_of(w: Writer, term: Term) -> str:
    return f"ENTRY[{w.value(term.parts[0])}]"


@handles(VALUES, "owner_of", "holder")
def owner_of(w: Writer, term: Term) -> str:
    thing = w.value(term.parts[0])
    if w.masked and term.op == "owner_of":
        return f"owner_seen(g, me, {thing})"
    return w.marked(term, f"OWNER[g.where[{thing}]]")


@handles(VALUES, "occupant")
def occupant(w: Writer, term: Term) -> str:
    cell = w.value(term.parts[0])
    return f"g.occupant[{cell}]" if cell in w.never_none else f"g.occupant[{cell} or 0]"


def zone_number(w: Writer, zone: Term) -> str:
    if not zone.parts:
        return str(zone.data.number)
    owner = w.value(zone.parts[0])
    if owner.isdigit() and int(owner) > min(w.model.player_counts) and not w.masked:
        owner = f"g.players[{owner} - 1]"  # fails in a game without that seat
    if w.masked and owner not in w.never_none:
        owner = w.atom(owner, zone.parts[0].type)
        return f"({owner} and {owner} + {zone.data.number})"
    return w.marked(zone, f"({owner} + {zone.data.number})")


@handles(VALUES, "zone")
def zone(w: Writer, term: Term) -> str:
    if w.masked and (term.parts or term.data.seen_by != "everyone"):
        return f"sight(g, me, {zone_number(w, term)})"
    return f"g.zones[{zone_number(w, term)}]"


@handles(VALUES, "present")
def present(w: Writer, term: Term) -> str:
    things = f"g.{w.compiler.slots[term.data]}"
    return f"tuple(filter(None, mask(g, me, {things})))" if w.masked and w.facts.can_act_unseen(term.data) else things


@handles(VALUES, "test")
def test(w: Writer, term: Term) -> str:
    if term.op == "truth":
        inner = term.parts[0]
        return w.value(inner.parts[0] if inner.op == "only" and not w.masked else inner)
    if term.op == "not":
        return f"(not {w.test(term.parts[0])})"
    if term.op not in ("and", "or"):
        return w.value(term)
    left = w.test(term.parts[0])
    with w.nested() as needed:
        right = w.test(term.parts[1])
    if not needed:
        return f"({left} {term.op} {right})"
    result = w.store(f"not not {left}", FLAG)
    with w.branch(result if term.op == "and" else f"not {result}"):
        w.block += needed
        w.line(f"$ = {right}", result)
    return result


@handles(VALUES, "truth", "and", "or", "not")
def flag(w: Writer, term: Term) -> str:
    return w.test(term) if term.op == "not" else f"(not not {w.test(term)})"


@handles(VALUES, "conditional")
def conditional(w: Writer, term: Term) -> str:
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


@handles(VALUES, "compare")
def compare(w: Writer, term: Term) -> str:
    left, right = w.operands(term.parts)
    return w.marked(term, f"({w.counted(left, term.parts[0])} {term.data} {right})")


@handles(VALUES, "arithmetic")
def arithmetic(w: Writer, term: Term) -> str:
    left, right = w.operands(term.parts)
    is_literal = [side.lstrip("-").isdigit() for side in (left, right)]
    if all(is_literal) and term.data in FOLDS:
        return str(FOLDS[term.data](int(left), int(right)))
    code = w.marked(term, f"({left} {SIGNS[term.data]} {right})")
    is_small_step = any(side.isdigit() and int(side) <= SMALL_STEP for side in (left, right))
    if term.data == "*" or (term.data in FOLDS and not is_small_step):
        code = w.store(code, NUMBER)
        w.line(f"if not -{limits.NUMBER} <= {code} <= {limits.NUMBER}: {w.marked(term, 'too_large()')}")
    return code


@handles(VALUES, "result")
def result(w: Writer, term: Term) -> str:
    w.facts.free(term)
    for step in term.parts[:-1]:
        w.step(step)
    return w.kept(term.parts[-1])


@handles(VALUES, "builtin")
def builtin(w: Writer, term: Term) -> str:
    known = term.data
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
