"""Explains a value of the wrong form, and finds where a key would be at home."""

from __future__ import annotations

from ...messages import Finding, Message, Place, error, shortened
from ..yaml.dumper import quoted
from ..yaml.nodes import Items, Node, Scalar, Table
from .shapes import Shape

PLACEHOLDERS = {"during": "WINDOW", "before": "RULE", "instead": "RULE", "after": "RULE", "modify": "VALUE"}


def shape_wanted(node: Node, shape: Shape, key: str, key_place: Place) -> Finding:
    collection = Message("source.list" if shape.items else "source.keys-with-values")
    wanted = (shape.title or Message("source.one-word")) if shape.reads_as else collection
    form = Message("source.list" if isinstance(node, Items) else "source.table")
    found = f"`{shortened(node.text)}`" if isinstance(node, Scalar) else form
    id_ = "wrong-form.of-item" if key_place is node.place else "wrong-form.of-key"
    return error(node.place, id_, key=key, wanted=wanted, found=found, fix=_fix(node, shape, key))


def _fix(node: Node, shape: Shape, key: str) -> Message:
    if isinstance(node, Scalar) and shape.items:
        return Message("hint.put-in-square-brackets", text=shortened(node.text))
    if shape.reads_as == "script":
        return Message("hint.script-under-bar", key=key)
    if isinstance(node, Items) and shape.reads_as in ("text", "picture"):
        return Message("hint.text-under-bar", key=key)
    if isinstance(node, Items) and shape.takes_table:
        if node.items and all(isinstance(item, Table) for item in node.items):
            return Message("hint.delete-dashes")
        if shape.short_for == "is" and shape.reads_as == "word":
            return Message("hint.type-for-empty-list")
        return Message("hint.give-items-ids" if node.items else "hint.indent-or-delete")
    if isinstance(node, Table) and len(node.entries) == 1 and not shape.items:
        ((first, value),) = node.entries.items()
        if isinstance(value, Scalar) and shape.reads_as in ("text", "word"):
            return Message("hint.quote-the-colon", quoted=quoted(shortened(f"{first}: {value.text}")))
    if isinstance(node, Table) and shape.items and not shape.reads_as:
        return Message("hint.write-yaml-list")
    if shape.keys:
        return Message("hint.its-keys-are", keys=", ".join(shape.keys))
    if shape.takes_table:
        return Message("hint.id-on-next-line")
    is_empty_list = isinstance(node, Items) and not node.items
    return Message("hint.type-for-empty-list" if is_empty_list else "hint.value-beside-key")


def deeper_home(key: str, shape: Shape) -> str:
    """The shortest path from `shape` to a table that has `key`, if there is one close by."""
    level = [([name], child) for name, child in shape.keys.items()]
    for _ in range(3):
        if home := next((path for path, inner in level if key in inner.keys), None):
            return ".".join(home)
        level = [
            ([*path, PLACEHOLDERS.get(path[-1], "ID")], inner.others)
            for path, inner in level
            if inner.others and inner.others is not inner
        ]
    return ""
