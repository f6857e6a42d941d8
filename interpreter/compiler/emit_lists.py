"""Code for lists. Filters and the like become one plain loop, with no list between them."""

from __future__ import annotations

from dataclasses import replace

from ..language.builtins import BUILTINS
from ..language.terms import Term, Variable, read
from ..language.types import FLAG, NUMBER, blank
from .emit_expressions import zone_number
from .function_writer import STREAMS, VALUES, Each, Writer, handles, key_of
from .python_ir import as_tuple


@handles(VALUES, "list")
def literal(w: Writer, term: Term) -> str:
    return as_tuple(w.operands(term.parts))


@handles(VALUES, "concat")
def concat(w: Writer, term: Term) -> str:
    return w.counted(w.marked(term, "bounded({} + {})".format(*w.operands(term.parts))), term)


@handles(VALUES, "keys")
def keys(w: Writer, term: Term) -> str:
    return w.marked(term, f"tuple({w.value(term.parts[0])})")


@handles(VALUES, "item_at", "lookup")
def item_at(w: Writer, term: Term) -> str:
    subject, key = w.operands(term.parts, borrow=True)
    if term.op == "lookup":
        return w.marked(term, f"row({subject}, {key}, {w.compiler.constant(term.parts[1].type)})")
    return w.marked(term, f"item_at({subject}, {key})")


@handles(STREAMS, "where")
def filtered(w: Writer, term: Term, each: Each, one_loop: bool) -> None:
    def keep_some(item: str) -> None:
        item = w.names[term.data] = w.atom(item, term.data.type)
        with w.branch(w.test(term.parts[1])):
            each(item)

    w.stream(term.parts[0], keep_some, one_loop)


@handles(STREAMS, "map", "flat")
def mapped(w: Writer, term: Term, each: Each, one_loop: bool) -> None:
    def transform(item: str) -> None:
        w.names[term.data] = w.atom(item, term.data.type)
        if term.op == "flat":
            w.stream(term.parts[1], each)
        else:
            each(w.kept(term.parts[1]))

    if term.op == "flat" and one_loop:
        w.stream_built(term, w.collect(term), each)
    else:
        w.stream(term.parts[0], transform, one_loop)


@handles(STREAMS, "present")
def present(w: Writer, term: Term, each: Each, one_loop: bool) -> None:
    things = w.value(term)
    with w.branch(things):
        w.stream_built(term, things, each)


@handles(STREAMS, "open_cells")
def open_cells(w: Writer, term: Term, each: Each, one_loop: bool) -> None:
    def until_blocked(cell: str) -> None:
        with w.branch(f"g.occupant[{cell}]"):
            w.line("break", ends=True)
        each(cell)

    w.stream(replace(term, data=BUILTINS["cells_ahead"]), until_blocked)


@handles(VALUES, "count")
def count(w: Writer, term: Term) -> str:
    items = term.parts[0]
    if items.op == "constant":
        return str(len(items.data))
    if items.op not in ("where", "map", "flat"):
        return f"len({w.value(items)})"
    total = w.store("0", NUMBER)
    w.stream(items, lambda item: w.line(f"{total} += 1"))
    return total


@handles(VALUES, "sum")
def total(w: Writer, term: Term) -> str:
    result = w.store("0", NUMBER)
    w.stream(term.parts[0], lambda item: w.line(f"{result} += {item}"))
    return w.store(w.marked(term, f"in_bounds({result})"), NUMBER)


@handles(VALUES, "any", "all")
def any_or_all(w: Writer, term: Term) -> str:
    wanted = term.data.name == "any"
    items, result = term.parts[0], w.store(repr(not wanted), FLAG)

    def look(item: str) -> None:
        if items.op == "map":
            w.names[items.data] = w.atom(item, items.data.type)
            item = w.test(items.parts[1])
        with w.branch(item if wanted else f"not {item}"):
            w.line(f"$ = {wanted}", result)
            w.line("break", ends=True)

    w.stream(items.parts[0] if items.op == "map" else items, look, one_loop=True)
    return result


@handles(VALUES, "first", "last", "top", "only")
def one_end(w: Writer, term: Term) -> str:
    items, from_start = term.parts[0], key_of(term) in ("first", "only")
    if not term.type.may_be_none:
        return w.marked(term, f"item_at({w.value(items)}{'' if from_start else '[-1:]'}, 1)")
    if term.op == "only" and w.masked and items.op == "zone":
        zone = w.atom(zone_number(w, items), NUMBER)
        is_seen = f"{zone} and g.sees[{zone}] >> me & 1 and g.zones[{zone}]"
        return f"(g.zones[{zone}][0] if {is_seen} else None)"
    if from_start and items.op in ("where", "map"):
        result = w.store("None", term.type)

        def found(item: str) -> None:
            w.line(f"$ = {item}", result)
            w.line("break", ends=True)

        w.stream(items, found, one_loop=True)
        return result
    code = w.atom(w.value(items), items.type)
    return f"({code}[{0 if from_start else -1}] if {code} else {blank(term.type)})" if code != "()" else "None"


@handles(VALUES, "min", "max")
def extreme(w: Writer, term: Term) -> str:
    codes = list(map(w.counted, w.operands(term.parts), term.parts))
    if len(codes) == 2:
        left, right = (w.atom(code, NUMBER) for code in codes)
        return f"({left} if {left} {'<' if term.data.name == 'min' else '>'} {right} else {right})"
    return w.marked(term, f"{term.data.name}({', '.join(codes) if len(codes) > 1 else f'not_empty({codes[0]})'})")


@handles(VALUES, "contains")
def contains(w: Writer, term: Term) -> str:
    item, items = term.parts
    if item.op != "variable" and items.op in ("where", "conditional", "zone") and not w.facts.of(term).changes:
        alias = Variable("it", item.type)
        w.bind(alias, w.kept(item))
        return contains(w, replace(term, parts=(read(alias), items)))
    if item.op == "variable" and not w.facts.of(items).changes:
        if items.op == "zone" and not (w.masked and w.facts.of(items).secret):
            thing = w.value(item)
            return (
                f"({thing} is not None and g.where[{thing}] == {zone_number(w, items)})"
                if thing[0] == "v"
                else f"({thing} in {w.value(items)})"
            )
        if items.op == "where":
            passes = Term("result", FLAG, (Term("let", FLAG, (item,), items.data), items.parts[1]))
            return w.value(Term("and", FLAG, (replace(term, parts=(item, items.parts[0])), passes)))
        if items.op == "conditional":
            arms = (replace(term, parts=(item, arm)) for arm in items.parts[1:])
            return w.value(Term("conditional", FLAG, (items.parts[0], *arms)))
    if items.op == "constant" and len(items.data) > 4:
        return f"({w.kept(item)} in {w.compiler.constant(frozenset(items.data))})"
    w.extra_weight += w.facts.longest(items) // 20
    return "({} in {})".format(*w.operands(term.parts, borrow=True))
