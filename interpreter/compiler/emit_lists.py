"""Code for lists. Filters and the like become one plain loop, with no list between them."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace

from .. import limits
from ..language import ops
from ..language.ops import read
from ..language.terms import Term, Variable
from ..language.types import CELL, FLAG, NUMBER
from .emit_expressions import as_seen, in_bounds, zone_number
from .function_writer import STREAMS, TESTS, VALUES, WEIGHT_OF_AN_EVENT, Each, Writer, handles, word_at
from .storage import nesting

COMPARED_IN_LINE = 6  # items of a fixed list


def _is_hidden(w: Writer, zone: ops.Contents) -> bool:
    return w.masked and zone.zone.seen_by != "everyone"


@handles(VALUES, ops.Contents)
def contents(w: Writer, term: ops.Contents) -> str:
    things = w.call("contents", [zone_number(w, term)], term.type, term)
    return as_seen(w, term, things) if _is_hidden(w, term) else things


@handles(STREAMS, ops.Contents)
def each_in_zone(w: Writer, term: ops.Contents, each: Each, one_loop: bool) -> None:
    following = w.store(word_at(w.layout.first, zone_number(w, term)), NUMBER)
    with w.loop(w.facts.longest(term)):
        w.leave_if(f"not {following}")
        thing = w.store(f"seen(m, me, {following})" if _is_hidden(w, term) else following, term.type.element)
        w.line(word_at(w.layout.next, following), target=following)
        if not _is_hidden(w, term):
            w.never_none.add(thing)
        each(thing)


@handles(STREAMS, ops.Constant)
def each_fixed(w: Writer, term: ops.Constant, each: Each, one_loop: bool) -> None:
    """Cells and things are runs of numbers, which are quicker to count through than to read."""
    items = term.value if term.type.element.may_be_none and not term.type.key else None
    if not items or None in items or items != tuple(range(items[0], items[0] + len(items))):
        w.stream_built(term, w.value(term), each)
        return
    done = w.store(str(items[0] - 1), NUMBER)
    with w.loop(len(items)):
        w.leave_if(f"{done} == {items[-1]}")
        w.line(f"{done} + 1", target=done)
        item = w.store(done, term.type.element)
        w.never_none.add(item)
        each(item)


@handles(STREAMS, ops.Present)
def each_present(w: Writer, term: ops.Present, each: Each, one_loop: bool) -> None:
    link = w.store(word_at(w.layout.first_present, str(term.entry.number)), NUMBER)
    with w.loop(w.facts.longest(term)):
        w.leave_if(f"not {link}")
        thing = w.store(f"{link} >> 1", term.type.element)
        w.line(word_at(w.layout.next_present, link), target=link)
        w.never_none.add(thing)
        if w.masked and w.model.can_act_unseen(term.entry):
            with w.branch(f"seen(m, me, {thing})"):
                each(thing)
        else:
            each(thing)


@handles(VALUES, ops.Present)
def present(w: Writer, term: ops.Present) -> str:
    return w.collect(term) if w.masked else w.call("present", [term.entry.number], term.type, term)


@handles(VALUES, ops.ListOf)
def literal(w: Writer, term: ops.ListOf) -> str:
    return w.record(w.operands(term.parts), term.type, term)


@handles(VALUES, ops.Concat, ops.Distinct)
def by_kernel(w: Writer, term: Term) -> str:
    return w.call("concat" if isinstance(term, ops.Concat) else "distinct", w.operands(term.parts), term.type, term)


@handles(VALUES, ops.Keys)
def keys(w: Writer, term: ops.Keys) -> str:
    return w.store(w.something(w.value(term.parts[0]), term.parts[0].type, term), term.type)


@handles(VALUES, ops.ItemAt)
def item_at(w: Writer, term: ops.ItemAt) -> str:
    return w.call("item_at", w.operands(term.parts), term.type, term)


@handles(VALUES, ops.Lookup)
def lookup(w: Writer, term: ops.Lookup) -> str:
    return w.call("row", [*w.operands(term.parts), w.storage.number(term.parts[1].type)], term.type, term)


@handles(STREAMS, ops.Where)
def filtered(w: Writer, term: ops.Where, each: Each, one_loop: bool) -> None:
    def keep_some(item: str) -> None:
        item = w.names[term.variable] = w.atom(item, term.variable.type)
        with w.branch(w.test(term.parts[1])):
            each(item)

    w.stream(term.parts[0], keep_some, one_loop)


def sifts_a_fixed_list(term: ops.Where) -> bool:
    source = term.parts[0]
    if isinstance(source, ops.Constant):
        return not source.type.key and len(source.value or ()) <= limits.LIST_LENGTH
    return isinstance(source, ops.ListOf) and not source.type.element.item


def sift(w: Writer, term: ops.Where, start: str, words: Callable[[str], list[str]]) -> str:
    """Writes the words for each item and goes past those that pass, since a branch for each is hard to predict.

    Gives the address after the last.
    """
    top = w.store(start, NUMBER)

    def write(item: str) -> None:
        w.names[term.variable] = item
        test, written = w.test(term.parts[1]), words(item)
        for index, word in enumerate(written):
            w.line(f"m[{top} + {index}] = {word}")
        w.line(f"{top} + ({len(written)} if {test} else 0)", target=top)

    source = term.parts[0]
    if isinstance(source, ops.ListOf) and len(source.parts) == 1:
        write(w.pin(w.value(source.parts[0]), source.type.element))
    else:
        w.stream(source, write)
    return top


@handles(VALUES, ops.Where)
def kept(w: Writer, term: ops.Where) -> str:
    if not sifts_a_fixed_list(term) or w.facts.of(term).changes:
        return w.collect(term)
    items = w.call("allocate", [w.facts.longest(term.parts[0])], term.type, term)
    top = sift(w, term, f"{items} + 1", lambda item: [item])
    w.line(f"m[{items}] = {top} - {items} - 1")
    w.line(f"m[HEAP_TOP] = {top}")
    return items


@handles(STREAMS, ops.Map, ops.Flat)
def mapped(w: Writer, term: ops.Binder, each: Each, one_loop: bool) -> None:
    def transform(item: str) -> None:
        w.names[term.variable] = w.atom(item, term.variable.type)
        if isinstance(term, ops.Flat):
            w.stream(term.parts[1], each)
        else:
            each(w.value(term.parts[1]))

    if isinstance(term, ops.Flat) and one_loop:
        w.stream_built(term, w.collect(term), each)
    else:
        w.stream(term.parts[0], transform, one_loop)


@handles(VALUES, ops.Flood)
def flood(w: Writer, term: ops.Flood) -> str:
    """The condition of a `where` is tested only on the cells that it comes to."""
    assert w.model.board
    starts, through, steps = term.parts
    if not isinstance(through, ops.Where) or not isinstance(through.parts[0], ops.Constant):
        w.bind(built := Variable("through", through.type), w.value(through))
        through = read(built)
    most, table = w.pin(w.value(steps), NUMBER), w.model.board.neighbours
    found = w.call("start_flood", [w.value(starts)], term.type, term)
    done, length = w.store("0", NUMBER), w.store(f"m[{found}]", NUMBER)
    marks, near = w.store(f"{found} + {w.layout.cells + 1}", NUMBER), Variable("it", CELL)
    with w.loop(w.layout.cells):
        w.leave_if(f"{done} == {length}")
        w.line(f"{done} + 1", target=done)
        cell = w.store(f"m[{found} + {done}]", CELL)
        mark = w.store(f"m[{marks} + {cell}]", NUMBER)
        w.leave_if(f"{mark} > {most}")
        around = w.store(word_at(w.storage.table(table, table, term.type), cell), term.type)
        each = w.names[near] = w.local(CELL)
        with w.loop(max(map(len, table)), each, around):
            w.never_none.add(each)
            with w.nested() as needed:
                test = w.test(ops.Contains(FLAG, (read(near), through)))
            old = w.store(f"m[{marks} + {each}]", NUMBER)
            with w.branch(f"not {old}") if needed else nullcontext():  # A cheap test costs less than a branch.
                w.block += needed
                passes = w.store(f"(1 if {test} else 0)", FLAG)
                w.line(f"m[{marks} + {each}] = {old} | ({old} == 0) * ({passes} * ({mark} + 2) - 1)")
                w.line(f"m[{found} + 1 + {length}] = {each}")
                w.line(f"{length} + ({passes} & ({old} == 0))", target=length)
    w.line(f"m[{found}] = {length}")
    return found


def _length(w: Writer, items: Term) -> str:
    if isinstance(items, ops.Constant):
        return str(len(items.value or ()))
    if isinstance(items, ops.Contents):
        return word_at(w.layout.size, zone_number(w, items))
    if isinstance(items, ops.Map) and not w.facts.of(items).changes:
        return _length(w, items.parts[0])
    if not isinstance(items, ops.Binder | ops.Present):
        return f"m[{w.value(items)}]"
    total = w.store("0", NUMBER)
    w.stream(items, lambda item: w.line(f"{total} + 1", target=total))
    return total


@handles(VALUES, "count")
def count(w: Writer, term: ops.Apply) -> str:
    return _length(w, term.parts[0])


@handles(TESTS, ops.Truth)
def truth(w: Writer, term: ops.Truth) -> str:
    inner = term.parts[0]
    return _length(w, inner) if inner.type.item else w.value(inner)


@handles(VALUES, "sum")
def total(w: Writer, term: ops.Apply) -> str:
    result = w.store("0", NUMBER)
    w.stream(term.parts[0], lambda item: w.line(f"{result} + {item}", target=result))
    return in_bounds(w, result, term)


@handles(VALUES, "any", "all")
def any_or_all(w: Writer, term: ops.Apply) -> str:
    wanted = term.builtin.name == "any"
    items, result = term.parts[0], w.store(str(int(not wanted)), FLAG)

    def look(item: str) -> None:
        if isinstance(items, ops.Map):
            w.names[items.variable] = w.atom(item, items.variable.type)
            item = w.test(items.parts[1])
        with w.branch(item if wanted else f"not {item}"):
            w.line(str(int(wanted)), target=result)
            w.line("break", ends=True)

    w.stream(items.parts[0] if isinstance(items, ops.Map) else items, look, one_loop=True)
    return result


@handles(VALUES, "first", "last", "top", ops.Only)
def one_end(w: Writer, term: Term) -> str:
    items, from_start = term.parts[0], not ops.applies(term, "last", "top")
    if isinstance(items, ops.Contents):
        thing = word_at(w.layout.first if from_start else w.layout.last, zone_number(w, items))
        return f"seen(m, me, {thing})" if _is_hidden(w, items) else thing
    if from_start and term.type.may_be_none and isinstance(items, ops.Where | ops.Map):
        result = w.store("0", term.type)

        def found(item: str) -> None:
            w.line(item, target=result)
            w.line("break", ends=True)

        w.stream(items, found, one_loop=True)
        return result
    code = w.atom(w.value(items), items.type)
    if not term.type.may_be_none:
        return w.call("item_at", [code, 1 if from_start else f"max(1, m[{code}])"], term.type, term)
    return f"(m[{code} + {1 if from_start else f'm[{code}]'}] if m[{code}] else 0)"


@handles(VALUES, "min", "max")
def extreme(w: Writer, term: ops.Apply) -> str:
    first, *others = w.operands(term.parts)
    if not others:
        return w.call("extreme", [first, 1 if term.builtin.name == "max" else -1], NUMBER, term)
    return f"{term.builtin.name}({', '.join([first, *others])})"


@handles(VALUES, "pick")
def pick(w: Writer, term: ops.Apply) -> str:
    source, zone = term.parts[0], "-1"
    if isinstance(source, ops.Contents):
        zone = w.pin(zone_number(w, source), NUMBER)
        items = w.call("contents", [zone], source.type, source)
    else:
        items = w.atom(w.value(source), source.type)
    if not term.type.may_be_none:
        w.require(f"m[{items}]", "EMPTY_LIST", term)
    arguments = [items, zone, int(term.type.is_component), w.storage.number(term), nesting(term.type)]
    return w.call("pick", arguments, term.type, term, WEIGHT_OF_AN_EVENT)


@handles(TESTS, ops.Contains)
def contains(w: Writer, term: ops.Contains) -> str:
    item, items = term.parts
    if not w.facts.of(items).changes and not nesting(item.type):
        if not isinstance(item, ops.Local):
            alias = Variable("it", item.type)
            w.bind(alias, w.value(item))
            return contains(w, replace(term, parts=(read(alias), items)))
        if (test := _without_a_list(w, term, w.value(item))) is not None:
            return test
    depth = max(nesting(item.type), nesting(items.type) - 1)
    return w.call("position", [*w.operands(term.parts), depth], NUMBER, term)


def _without_a_list(w: Writer, term: ops.Contains, code: str) -> str | None:
    item, items = term.parts
    if isinstance(items, ops.Contents) and not _is_hidden(w, items):
        return f"({code} and {word_at(w.layout.where, code)} == {zone_number(w, items)})"
    if isinstance(items, ops.Present) and not w.masked:
        return f"is_present(m, {code}, {items.entry.number})"
    if isinstance(items, ops.Where):
        passes = ops.Result(FLAG, (ops.let(items.variable, item), items.parts[1]))
        return w.test(ops.And(FLAG, (replace(term, parts=(item, items.parts[0])), passes)))
    if isinstance(items, ops.Conditional):
        arms = (replace(term, parts=(item, arm)) for arm in items.parts[1:])
        return w.value(ops.Conditional(FLAG, (items.parts[0], *arms)))
    if isinstance(items, ops.Constant) and not items.type.element.item:
        words = sorted({int(each or 0) for each in items.value or ()})
        if len(words) > 2 and words[-1] - words[0] < len(words):
            return f"({words[0]} <= {code} <= {words[-1]})"
        if len(words) <= COMPARED_IN_LINE:
            return f"({' or '.join(f'{code} == {word}' for word in words) or 0})"
    return None
