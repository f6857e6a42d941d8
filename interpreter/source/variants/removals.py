"""What leaves a rulebook with a removed entry: its names, the advice about it, and the examples that use it."""

from __future__ import annotations

import re
from collections.abc import Container
from functools import lru_cache

from ..references import references_in
from ..schema.paths import Stop
from ..schema.shapes import shape_of
from ..yaml.nodes import Node, Scalar, Table, entries_of, items_of

ADVICE_ABOUT = {"rules": "after", "questions": "rate", "windows": "rate"}


def without_belongings(root: Table, gone: Stop, kept_examples: Container[str]) -> Table:
    if gone.shape.is_entry:
        return _without_those_of_entry(root, gone, kept_examples)
    holder = gone.path[-2] if len(gone.path) in (2, 4) else ""
    if advice := ADVICE_ABOUT.get(holder):
        return _without(root, ["advice", advice], [gone.path[-1]])
    inner = gone.shape.others
    if inner and (inner.is_entry or gone.path[-1] in ADVICE_ABOUT):  # a whole section takes what each of its ids would
        for id_, node in entries_of(gone.own).items():
            root = without_belongings(root, Stop((*gone.path, id_), inner, node), kept_examples)
    return root


def _without_those_of_entry(root: Table, gone: Stop, kept_examples: Container[str]) -> Table:
    name = gone.path[-1]
    rules, questions = list(entries_of(gone.own, "rules")), list(entries_of(gone.own, "questions"))
    root = _without(root, ["names"], [name])
    root = _without(root, ["advice", "worth"], [name])
    root = _without(root, ["advice", "after"], rules)
    root = _without(root, ["advice", "rate"], questions)
    for window in entries_of(root, "advice", "rate"):
        root = _without(root, ["advice", "rate", window], [name])
    copies = [item.text for item in items_of(entries_of(gone.own).get("copies")) if isinstance(item, Scalar)]
    names = "|".join(map(re.escape, [name, *rules, *entries_of(gone.own, "values")]))
    suffix = "|".join([*map(re.escape, copies), "[0-9A-Z]+"])
    its_own = re.compile(rf"(?:{names})(?:_(?:{suffix})){{0,2}}")
    using = [
        id_
        for id_, example in entries_of(root, "examples").items()
        if id_ not in kept_examples and any(map(its_own.fullmatch, _used_by(id_, example)))
    ]
    return _without(root, ["examples"], using)


def _without(table: Table, path: list[str], keys: list[str]) -> Table:
    if not path:
        return table.without(*keys)
    inner = table.entries.get(path[0])
    if not isinstance(inner, Table):
        return table
    return table.with_entry(path[0], _without(inner, path[1:], keys), table.key_place(path[0]))


@lru_cache(maxsize=2048)  # each removal asks of every example
def _used_by(id_: str, example: Node) -> frozenset[str]:
    found = references_in(example, shape_of("rulebook", "example"), ("examples", id_))
    return frozenset(word for each in found if each.keys[2:3] not in ((), ("text",)) for word in each.words)
