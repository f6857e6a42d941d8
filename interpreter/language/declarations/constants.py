"""Reads the types and the fixed values that stand in YAML rather than in scripts."""

from __future__ import annotations

from typing import Any

from ... import limits
from ...messages import Words, nearest, shortened, suggestion
from ...source.yaml.nodes import Items, Node, Scalar, Table
from ..model import Model
from ..problems import Problems
from ..types import ANYTHING, BROKEN, CELL, FLAG, NONE, NUMBER, PLAYER, Type, common, fits, list_of


def find_type(model: Model, text: str) -> Type | None:
    words = text.split()
    if words[:2] == ["list", "of"] and len(words) < 9:
        item = find_type(model, " ".join(words[2:]))
        return item and list_of(item)
    return model.types.get(" ".join(words))


def read_type(model: Model, problems: Problems, node: Node) -> Type:
    text = node.text if isinstance(node, Scalar) else ""
    if found := find_type(model, text):
        return found
    name = text.removeprefix("list of ")
    fix = "write `number`" if name in ("int", "integer") else "write `flag`" if name in ("bool", "boolean") else ""
    problems.plain_unknown(node.place, "type", name, model.types, fix, "or `list of` one of those")
    return BROKEN


def named_constant(model: Model, name: str) -> tuple[Any, Type] | None:
    if (entry := model.entries.get(name)) and entry.kind:
        return entry.number, Type("entry", entry.kind.id)
    if name in model.words:
        return model.words[name]
    if name in ("yes", "no", "none"):
        return (None, NONE) if name == "none" else (name == "yes", FLAG)
    if name[:1] == "p" and name[1:] in map(str, range(1, max(model.player_counts) + 1)):
        return int(name[1:]), PLAYER
    if model.board and name in model.board.by_name:
        return model.board.by_name[name], CELL
    if thing := model.thing_numbers.get(name):
        return thing, model.things[thing].kind.type
    return None


def read_constant(model: Model, problems: Problems, node: Node) -> tuple[Any, Type]:
    if isinstance(node, Scalar):
        return _read_scalar(model, problems, node)
    items = node.items if isinstance(node, Items) else list(node.entries.values())
    values, item_type = _read_alike(model, problems, items)
    if len(values) > limits.LIST_LENGTH:
        problems.plain_error(node.place, "limit", f"a list may have {limits.LIST_LENGTH:,} items at most", "use fewer")
    if isinstance(node, Table):
        keys: list[Node] = [Scalar(key, node.key_places.get(key, node.place)) for key in node.entries]
        key_values, key_type = _read_alike(model, problems, keys)
        table_type = BROKEN if key_type.is_broken else Type("table", item=item_type, key=key_type)
        return dict(zip(key_values, values, strict=True)), table_type
    return values, list_of(item_type)


def read_constant_of(model: Model, problems: Problems, node: Node, wanted: Type, what: Words | str) -> Any:
    sort = wanted.item or wanted
    for each in node.items if isinstance(node, Items) else [node]:
        if isinstance(each, Scalar) and (each.number, each.flag, named_constant(model, each.text)) == (
            None,
            None,
            None,
        ):
            if sort.tag in ("word", "entry"):
                problems.plain_unknown(each.place, str(sort), each.text, _members(model, sort))
                return None
            if sort in (NUMBER, FLAG):
                message = f"{what} must be {wanted.in_words}, not `{shortened(each.text)}`"
                problems.plain_error(each.place, "type", message, _how_to_write(model, wanted))
                return None
    value, found = read_constant(model, problems, node)
    if fits(found, wanted):
        return value
    if wanted.tag == "list" and fits(found, wanted.element):
        return (value,)
    problems.plain_error(
        node.place,
        "type",
        f"{what} must be {wanted.in_words}, and this is {found.in_words}",
        _how_to_write(model, wanted),
    )
    return None


def _members(model: Model, of: Type) -> list[str]:
    if of.tag == "entry":
        return [entry.id for entry in model.kinds[of.name].entries]
    return [word for word, (_, sort) in model.words.items() if sort == of]


def _how_to_write(model: Model, of: Type) -> str:
    sort = of.item or of
    if sort.tag in ("word", "entry") and (listed := suggestion("", _members(model, sort))):
        return listed
    return {"number": "write a whole number in digits, such as `2`", "flag": "write `yes` or `no`"}.get(
        sort.tag, f"write {of.in_words}"
    )


def _read_scalar(model: Model, problems: Problems, node: Scalar) -> tuple[Any, Type]:
    if node.number is not None:
        if abs(node.number) > limits.NUMBER:
            problems.plain_error(node.place, "limit", f"a number may be {limits.NUMBER:,} at most", "use a smaller one")
        return node.number, NUMBER
    if node.flag is not None:
        return node.flag, FLAG
    if found := named_constant(model, node.text):
        return found
    fix = "write a whole number in digits, `yes` or `no`, or the id of an entry or word"
    if node.text.isidentifier():
        known = [*model.entries, *model.words, *model.types, "yes", "no"]
        problems.plain_unknown(node.place, "entry or word", node.text, known, "" if nearest(node.text, known) else fix)
    elif node.text.replace(".", "", 1).lstrip("-").isdecimal():
        message = f"`{shortened(node.text)}` is not a whole number of up to {limits.NUMBER:,}"
        problems.plain_error(node.place, "type", message, "round it, or count in other units")
    else:
        message = f"`{shortened(node.text)}` is not a fixed value"
        problems.plain_error(node.place, "type", message, f"{fix}; a calculation goes under `values`")
    return None, BROKEN


def _read_alike(model: Model, problems: Problems, nodes: list[Node]) -> tuple[tuple[Any, ...], Type]:
    values, shared = [], ANYTHING
    for node in nodes:
        value, found = read_constant(model, problems, node)
        values.append(value)
        both = common(shared, found)
        if both is None:
            problems.plain_error(
                node.place,
                "type",
                f"this is {found.in_words}, but the one before is {shared.in_words}",
                "make them all the same sort",
            )
        shared = both or BROKEN
    return tuple(values), shared
