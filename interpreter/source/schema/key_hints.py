"""Words for a value of the wrong form, and for where a key would be at home."""

from __future__ import annotations

from ...messages import Finding, Place, shortened
from ..yaml.dumper import quoted
from ..yaml.nodes import Items, Node, Scalar, Table
from .shapes import Shape

PLACEHOLDERS = {"during": "WINDOW", "before": "RULE", "instead": "RULE", "after": "RULE", "modify": "VALUE"}


def shape_wanted(node: Node, shape: Shape, key: str, key_place: Place) -> Finding:
    collection = "a list" if shape.items else "keys with values under it"
    wanted = (shape.title or "one word") if shape.reads_as else collection
    found = (
        f"`{shortened(node.text)}`" if isinstance(node, Scalar) else "a list" if isinstance(node, Items) else "a table"
    )
    subject = f"an item of `{key}`" if key_place is node.place else f"`{key}`"
    return Finding(node.place, "wrong-form", f"{subject} needs {wanted}, not {found}", _fix(node, shape, key))


def _fix(node: Node, shape: Shape, key: str) -> str:
    if isinstance(node, Scalar) and shape.items:
        return f"put it in square brackets: `[{shortened(node.text)}]`"
    if shape.reads_as == "script":
        return f"write `{key}: |`, then one statement a line, without `-` or brackets"
    if isinstance(node, Items) and shape.reads_as in ("text", "picture"):
        return f"write `{key}: |` above several lines; text that starts with `[` goes in double quotes"
    if isinstance(node, Items) and shape.takes_table:
        if all(isinstance(item, Table) for item in node.items):
            return "delete the `-` before each key"
        return "give each item an id: `some_id: ...`, without `-` or square brackets"
    if isinstance(node, Table) and len(node.entries) == 1 and not shape.items:
        ((first, value),) = node.entries.items()
        if isinstance(value, Scalar) and shape.reads_as in ("text", "word"):
            return f"if the `:` is part of it, use double quotes: {quoted(shortened(f'{first}: {value.text}'))}"
    if isinstance(node, Table) and shape.items and not shape.reads_as:
        return "write a list: `[a, b]`, or each item on a line that starts with `- `"
    if shape.keys:
        return f"its keys are: {', '.join(shape.keys)}"
    if shape.takes_table:
        return "write `some_id: ...` on the next line, indented"
    if isinstance(node, Items) and not node.items:
        return "write one value; for a list that starts empty, write its type, such as `list of number`"
    return "write one value, on the same line as its key"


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
