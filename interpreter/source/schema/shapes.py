"""The JSON Schemas, as a tree that says what may stand at each place in a rulebook.

Paths, hints and the explanations of what does not fit all walk this tree.
"""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from functools import cache
from threading import Lock
from typing import Any

from ...messages import Words
from ..files import schema_path
from ..language_codes import LANGUAGE
from ..outside_words import schema_words
from ..yaml.nodes import Node, Table


@dataclass(eq=False)
class Shape:
    """A scalar may stand here if `reads_as` is set, a list if `items` is, a table if `keys` or `others` is."""

    title: Words | None = None
    reads_as: str = ""
    choices: tuple[str, ...] = ()
    minimum: int | None = None
    items: Shape | None = None
    one_or_more: bool = False  # a lone scalar is a list of one
    keys: dict[str, Shape] = field(default_factory=dict)
    descriptions: dict[str, Words] = field(default_factory=dict)  # of the required keys
    help: dict[str, str] = field(default_factory=dict)  # on every key, in the schema's English
    others: Shape | None = None
    other_keys: Shape | None = None
    required: tuple[str, ...] = ()
    may_be_empty: bool = True
    short_for: str = ""  # the key whose value may be written in place of the whole table
    is_entry: bool = False
    defaults: dict[str, Node] = field(default_factory=dict)  # an entry's attributes, as its kind declares them

    @property
    def takes_table(self) -> bool:
        return bool(self.keys) or self.others is not None

    @property
    def takes_anything(self) -> bool:
        return not (self.reads_as or self.items or self.takes_table)

    @property
    def is_text(self) -> bool:
        """Words for people, plain or by language."""
        return self.reads_as == "text" and not self.keys

    def child(self, key: str) -> Shape | None:
        return self.keys.get(key, self.others)

    def is_short(self, node: Node) -> bool:
        """Whether `node` is written without the table around it."""
        if not self.short_for or not isinstance(node, Table):
            return bool(self.short_for)
        inner = self.keys.get(self.short_for)
        if inner is None or inner.reads_as != "text" or any(key in self.keys for key in node.entries):
            return False
        return any(LANGUAGE.fullmatch(key) for key in node.entries)


UNKNOWN = Shape()


def shape_of(schema: str, definition: str = "") -> Shape:
    with _filling:
        return _referred(schema, definition)


_filling = Lock()  # Another thread must not see a shape that is half filled.
_shapes: dict[tuple[str, str], Shape] = {}


@cache
def schema_of(file: str) -> Any:
    return json.loads(schema_path(file).read_text(encoding="utf-8"))


def _target(file: str, reference: str) -> tuple[str, str]:
    other, _, pointer = reference.partition("#")
    return other.removesuffix(".schema.json") or file, pointer.rpartition("/")[2]


def _referred(file: str, definition: str) -> Shape:
    if (file, definition) not in _shapes:
        # Registered before it is filled, because definitions refer to themselves.
        shape = _shapes[file, definition] = Shape()
        _fill(shape, schema_of(file)["$defs"][definition] if definition else schema_of(file), file)
    return _shapes[file, definition]


def _build(schema: dict[str, Any], file: str) -> Shape:
    if schema.keys() - {"description"} == {"$ref"}:
        return _referred(*_target(file, schema["$ref"]))
    shape = Shape()
    _fill(shape, schema, file)
    return shape


def _fill(shape: Shape, schema: dict[str, Any], file: str) -> None:
    """The alternatives of an `anyOf` are a scalar, a list and a table, so that one shape holds them all."""
    if "$ref" in schema:
        other, definition = _target(file, schema["$ref"])
        _fill(shape, schema_of(other)["$defs"][definition], other)
    for alternative in schema.get("anyOf", ()):
        _fill(shape, alternative, file)
    shape.title = schema_words(schema["title"]) if "title" in schema else shape.title
    shape.reads_as = schema.get("x-reads-as", shape.reads_as)
    shape.short_for = schema.get("x-short-for", shape.short_for)
    shape.one_or_more = schema.get("x-one-or-more", shape.one_or_more)
    shape.minimum = schema.get("minimum", shape.minimum)
    if "enum" in schema:
        shape.choices = tuple(dict.fromkeys(map(str, schema["enum"])))
    if "items" in schema:
        shape.items = _build(schema["items"], file)
        shape.may_be_empty = "minItems" not in schema
    if "additionalProperties" in schema:
        properties, others = schema.get("properties", {}), schema["additionalProperties"]
        shape.keys = {key: _build(child, file) for key, child in properties.items()}
        shape.help = {key: child.get("description", "") for key, child in properties.items()}
        shape.others = _build(others, file) if others else None
        shape.other_keys = _build(schema["propertyNames"], file) if "propertyNames" in schema else None
        shape.required = (*schema.get("required", ()), *schema.get("x-required-or-inherited", ()))
        shape.descriptions = {k: schema_words(properties[k]["description"]) for k in shape.required if k in properties}
        shape.may_be_empty = "minProperties" not in schema
