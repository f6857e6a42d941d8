"""Reads the types and the fixed values that stand in YAML rather than in scripts."""

from __future__ import annotations

from typing import Any

from ... import limits
from ...messages import Message, Words, did_you_mean, nearest, shortened
from ...source.yaml.nodes import Items, Node, Scalar, Table
from .. import fields
from ..model import Model
from ..problems import Problems
from ..types import ACTION, ANYTHING, BROKEN, CELL, FLAG, NONE, NUMBER, PLAYER, Type, common, fits, list_of

FOREIGN_TYPES = {"int": "number", "integer": "number", "bool": "flag", "boolean": "flag"}


def find_type(model: Model, text: str) -> Type | None:
    words = text.split()
    if words[:2] == ["list", "of"] and len(words) < 9:
        item = find_type(model, " ".join(words[2:]))
        return item and list_of(item)
    return model.types.get(" ".join(words), ACTION if words == ["action"] and not is_named(model, "action") else None)


def is_named(model: Model, name: str) -> bool:
    return name in model.entries or name in model.words


def read_type(model: Model, problems: Problems, node: Node) -> Type:
    text = node.text if isinstance(node, Scalar) else ""
    if found := find_type(model, text):
        return found
    name = text.removeprefix("list of ")
    fix = Message("hint.write-this", text=FOREIGN_TYPES[name]) if name in FOREIGN_TYPES else None
    problems.unknown(node.place, "unknown-name.type", name, model.types, fix, Message("hint.or-list-of"))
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
        problems.error(node.place, "limit.list-written", limit=limits.LIST_LENGTH)
    if isinstance(node, Table):
        keys: list[Node] = [Scalar(key, node.key_places.get(key, node.place)) for key in node.entries]
        key_values, key_type = _read_alike(model, problems, keys)
        table_type = BROKEN if key_type.is_broken else Type("table", item=item_type, key=key_type)
        return dict(zip(key_values, values, strict=True)), table_type
    return values, list_of(item_type)


def read_constant_of(model: Model, problems: Problems, node: Node, wanted: Type, what: Words | str) -> Any:
    sort = wanted.item or wanted
    for each in fields.scalars(node):
        if each.number is not None or each.flag is not None or named_constant(model, each.text):
            continue
        if sort.tag in ("word", "entry"):
            problems.unknown(each.place, "unknown-name.of-type", each.text, _members(model, sort), type=str(sort))
            return None
        if sort in (NUMBER, FLAG):
            fix, text = _how_to_write(model, wanted), shortened(each.text)
            problems.error(each.place, "type.not-that-word", what=what, wanted=wanted.in_words, written=text, fix=fix)
            return None
    value, found = read_constant(model, problems, node)
    if fits(found, wanted):
        return value
    if wanted.tag == "list" and fits(found, wanted.element):
        return (value,)
    fix = _how_to_write(model, wanted)
    problems.error(node.place, "type.wrong-constant", what=what, wanted=wanted.in_words, found=found.in_words, fix=fix)
    return None


def _members(model: Model, of: Type) -> list[str]:
    if of.tag == "entry":
        return [entry.id for entry in model.kinds[of.name].entries]
    return [word for word, (_, sort) in model.words.items() if sort == of]


def _how_to_write(model: Model, of: Type) -> Message:
    sort = of.item or of
    if sort.tag in ("word", "entry") and (listed := did_you_mean("", _members(model, sort))):
        return listed
    ways = {NUMBER: Message("hint.write-digits"), FLAG: Message("hint.write-yes-or-no")}
    return ways.get(sort, Message("hint.write-type", wanted=of.in_words))


def _read_scalar(model: Model, problems: Problems, node: Scalar) -> tuple[Any, Type]:
    if node.number is not None:
        if abs(node.number) > limits.NUMBER:
            problems.error(node.place, "limit.number-written", limit=limits.NUMBER)
        return node.number, NUMBER
    if node.flag is not None:
        return node.flag, FLAG
    if found := named_constant(model, node.text):
        return found
    if node.text.isidentifier():
        known = [*model.entries, *model.words, *model.types, "yes", "no"]
        fix = None if nearest(node.text, known) else Message("hint.write-constant", name=shortened(node.text))
        if node.text in FOREIGN_TYPES:
            fix = Message("hint.write-this", text=FOREIGN_TYPES[node.text])
        problems.unknown(node.place, "unknown-name.entry-or-word", node.text, known, fix)
    elif node.text.replace(".", "", 1).lstrip("-").isdecimal():
        problems.error(node.place, "type.not-whole", written=shortened(node.text), limit=limits.NUMBER)
    else:
        problems.error(node.place, "type.not-fixed", written=shortened(node.text))
    return None, BROKEN


def _read_alike(model: Model, problems: Problems, nodes: list[Node]) -> tuple[tuple[Any, ...], Type]:
    values, shared = [], ANYTHING
    for node in nodes:
        value, found = read_constant(model, problems, node)
        values.append(value)
        both = common(shared, found)
        if both is None:
            problems.error(node.place, "type.unlike-before", found=found.in_words, before=shared.in_words)
        shared = both or BROKEN
    return tuple(values), shared
