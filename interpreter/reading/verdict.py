"""Has jsonschema judge what users wrote, once conforming.py has found nothing to explain or mend."""

from __future__ import annotations

from collections.abc import Iterator

from .findings import Finding, shortened
from .nodes import Data, Items, Node, Scalar, Table, to_data
from .shapes import schema_of


def schema_errors(root: Table) -> Iterator[Finding]:
    written: dict[str, Data] = {}
    for key, section in root.entries.items():
        if isinstance(section, Table) and _is_users(section):
            written[key] = {id_: to_data(node) for id_, node in section.entries.items() if _is_users(node)}
        elif _is_users(section):
            written[key] = to_data(section)
    if not written:
        return
    from jsonschema import Draft202012Validator  # Slow to import, and shipped rulebooks are judged by the tests.

    for error in Draft202012Validator(schema_of("rulebook.schema.json")).iter_errors(written):
        if error.validator == "required" and len(error.absolute_path) < 2:
            continue  # It is in the shipped part, which was left out.
        node: Node = root
        for step in error.absolute_path:
            node = (
                node.items[int(step)]
                if isinstance(node, Items)
                else node.entries[str(step)]
                if isinstance(node, Table)
                else node
            )
        yield Finding(node.place, "schema", f"this does not fit the schema: {shortened(error.message, 200)}")


def _is_users(node: Node) -> bool:
    if not node.place.source.shipped:
        return True
    return not isinstance(node, Scalar) and any(
        map(_is_users, node.items if isinstance(node, Items) else node.entries.values())
    )
