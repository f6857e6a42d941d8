"""Has jsonschema judge what users wrote, once conformance.py has found nothing to explain or mend."""

from __future__ import annotations

from collections.abc import Iterator

from ...messages import Finding, Message, error, shortened
from ..yaml.nodes import Data, Node, Table, entries_of, items_of, to_data, within
from .shapes import schema_of

LONGEST_DETAIL = 200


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

    for misfit in Draft202012Validator(schema_of("rulebook")).iter_errors(written):
        node: Node = root
        for step in misfit.absolute_path:
            node = items_of(node)[step] if isinstance(step, int) else entries_of(node)[step]
        detail: Message | str = shortened(misfit.message, LONGEST_DETAIL)
        if misfit.validator in ("pattern", "anyOf") and len(misfit.message) <= LONGEST_DETAIL:
            id_ = "source.jsonschema.pattern" if misfit.validator == "pattern" else "source.jsonschema.any-of"
            detail = Message(id_, value=repr(misfit.instance), wanted=repr(misfit.validator_value))
        yield error(node.place, "schema.misfit", detail=detail)


def _is_users(node: Node) -> bool:
    return not all(each.place.source.shipped for each in within(node))
