"""Code for lists. Filters and the like become one plain loop, with no list between them."""

from __future__ import annotations

from dataclasses import replace

from ..language import ops
from ..language.builtins import BUILTINS
from ..language.ops import read
from ..language.terms import Variable
from ..language.types import FLAG, NUMBER, blank
from .emit_expressions import zone_number
from .function_writer import STREAMS, VALUES, Each, Writer, handles
from .python_ir import as_tuple


@handles(VALUES, ops.ListOf)
def literal(w: Writer, term: ops.ListOf) -> str:
    return as_tuple(w.operands(term.parts))


@handles(VALUES, ops.Concat)
def concat(w: Writer, term: ops.Concat) -> str:
    return w.counted(w.marked(term, "bounded({} + {})".format(*w.operands(term.parts))), term)


@handles(VALUES, ops.Keys)
def keys(w: Writer, term: ops.Keys) -> str:
    return w.marked(term, f"tuple({w.value(term.parts[0])})")


@handles(VALUES, ops.ItemAt, ops.Lookup)
def item_at(w: Writer, term: ops.ItemAt | ops.Lookup) -> str:
    subject, key = w.operands(term.parts, borrow=True)
    if isinstance(term, ops.Lookup):
        return w.marked(term, f"row({subject}, {key}, {w.compiler.constant(term.parts[1].type)})")
    return w.marked(term, f"item_at({subject}, {key})")


@handles(STREAMS, ops.Where)
def filtered(w: Writer, term: ops.Where, each: Each, one_loop: bool) -> None:
    def keep_some(item: str) -> None:
        item = w.names[term.variable] = w.atom(item, term.variable.type)
        with w.branch(w.test(term.parts[1])):
            each(item)

    w.stream(term.parts[0], keep_some, one_loop)


@handles(STREAMS, ops.Map, ops.Flat)
def mapped(w: Writer, term: ops.Map | ops.Flat, each: Each, one_loop: bool) -> None:
    def transform(item: str) -> None:
        w.names[term.variable] = w.atom(item, term.variable.type)
        if isinstance(term, ops.Flat):
            w.stream(term.parts[1], each)
        else:
            each(w.kept(term.parts[1]))

    if isinstance(term, ops.Flat) and one_loop:
        w.stream_built(term, w.collect(term), each)
    else:
        w.stream(term.parts[0], transform, one_loop)


@handles(STREAMS, ops.Present)
def present(w: Writer, term: ops.Present, each: Each, one_loop: bool) -> None:
    things = w.value(term)
    with w.branch(things):
        w.stream_built(term, things, each)


@handles(STREAMS, "open_cells")
def open_cells(w: Writer, term: ops.Apply, each: Each, one_loop: bool) -> None:
    def until_blocked(cell: str) -> None:
        with w.branch(f"g.occupant[{cell}]"):
            w.line("break", ends=True)
        each(cell)

    w.stream(replace(term, builtin=BUILTINS["cells_ahead"]), until_blocked)


@handles(VALUES, "count")
def count(w: Writer, term: ops.Apply) -> str:
    items = term.parts[0]
    if isinstance(items, ops.Constant):
        return str(len(items.value))
    if not isinstance(items, ops.Where | ops.Map | ops.Flat):
        return f"len({w.value(items)})"
    total = w.store("0", NUMBER)
    w.stream(items, lambda item: w.line(f"{total} += 1"))
    return total


@handles(VALUES, "sum")
def total(w: Writer, term: ops.Apply) -> str:
    result = w.store("0", NUMBER)
    w.stream(term.parts[0], lambda item: w.line(f"{result} += {item}"))
    return w.store(w.marked(term, f"in_bounds({result})"), NUMBER)


@handles(VALUES, "any", "all")
def any_or_all(w: Writer, term: ops.Apply) -> str:
    wanted = term.builtin.name == "any"
    items, result = term.parts[0], w.store(repr(not wanted), FLAG)

    def look(item: str) -> None:
        if isinstance(items, ops.Map):
            w.names[items.variable] = w.atom(item, items.variable.type)
            item = w.test(items.parts[1])
        with w.branch(item if wanted else f"not {item}"):
            w.line(f"$ = {wanted}", result)
            w.line("break", ends=True)

    w.stream(items.parts[0] if isinstance(items, ops.Map) else items, look, one_loop=True)
    return result


@handles(VALUES, "first", "last", "top", ops.Only)
def one_end(w: Writer, term: ops.Apply | ops.Only) -> str:
    items, from_start = term.parts[0], not ops.applies(term, "last", "top")
    if not term.type.may_be_none:
        return w.marked(term, f"item_at({w.value(items)}{'' if from_start else '[-1:]'}, 1)")
    if isinstance(term, ops.Only) and w.masked and isinstance(items, ops.Contents):
        zone = w.atom(zone_number(w, items), NUMBER)
        is_seen = f"{zone} and g.sees[{zone}] >> me & 1 and g.zones[{zone}]"
        return f"(g.zones[{zone}][0] if {is_seen} else None)"
    if from_start and isinstance(items, ops.Where | ops.Map):
        result = w.store("None", term.type)

        def found(item: str) -> None:
            w.line(f"$ = {item}", result)
            w.line("break", ends=True)

        w.stream(items, found, one_loop=True)
        return result
    code = w.atom(w.value(items), items.type)
    return f"({code}[{0 if from_start else -1}] if {code} else {blank(term.type)})" if code != "()" else "None"


@handles(VALUES, "min", "max")
def extreme(w: Writer, term: ops.Apply) -> str:
    codes = list(map(w.counted, w.operands(term.parts), term.parts))
    if len(codes) == 2:
        left, right = (w.atom(code, NUMBER) for code in codes)
        return f"({left} if {left} {'<' if term.builtin.name == 'min' else '>'} {right} else {right})"
    return w.marked(term, f"{term.builtin.name}({', '.join(codes) if len(codes) > 1 else f'not_empty({codes[0]})'})")


@handles(VALUES, ops.Contains)
def contains(w: Writer, term: ops.Contains) -> str:
    item, items = term.parts
    if (
        not isinstance(item, ops.Local)
        and isinstance(items, ops.Where | ops.Conditional | ops.Contents)
        and not w.facts.of(term).changes
    ):
        alias = Variable("it", item.type)
        w.bind(alias, w.kept(item))
        return contains(w, replace(term, parts=(read(alias), items)))
    if isinstance(item, ops.Local) and not w.facts.of(items).changes:
        if isinstance(items, ops.Contents) and not (w.masked and w.facts.of(items).secret):
            thing = w.value(item)
            return (
                f"({thing} is not None and g.where[{thing}] == {zone_number(w, items)})"
                if thing[0] == "v"
                else f"({thing} in {w.value(items)})"
            )
        if isinstance(items, ops.Where):
            passes = ops.Result(FLAG, (ops.Let(FLAG, (item,), items.variable), items.parts[1]))
            return w.value(ops.And(FLAG, (replace(term, parts=(item, items.parts[0])), passes)))
        if isinstance(items, ops.Conditional):
            arms = (replace(term, parts=(item, arm)) for arm in items.parts[1:])
            return w.value(ops.Conditional(FLAG, (items.parts[0], *arms)))
    if isinstance(items, ops.Constant) and len(items.value) > 4:
        return f"({w.kept(item)} in {w.compiler.constant(frozenset(items.value))})"
    w.extra_weight += w.facts.longest(items) // 20
    return "({} in {})".format(*w.operands(term.parts, borrow=True))
