"""What a rulebook adds to the schema by declaring kinds: a section for each, whose entries take its attributes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ...messages import Finding, Message, error
from ..yaml.nodes import Node, Scalar, Table, entries_of
from .shapes import Shape, shape_of


def sections(root: Table) -> dict[str, str]:
    """Each kind, under the top-level key of its entries."""
    taken = shape_of("rulebook").keys
    named = {_section(kind, node): kind for kind, node in entries_of(root, "kinds").items() if kind != "player"}
    return {section: kind for section, kind in named.items() if section not in taken}


def outline(root: Table) -> Shape:
    """The shape of this rulebook in particular."""
    book = shape_of("rulebook")
    from_templates = _declared(entries_of(root, "templates").values())
    of_any_kind = dict(from_templates)
    keys = dict(book.keys)
    for section, kind in sections(root).items():
        declaration = entries_of(root, "kinds", kind)
        attributes = from_templates | _declared(entries_of(root, section).values())
        attributes |= entries_of(declaration.get("spelling")) | entries_of(declaration.get("has"))
        keys[section] = _section_shape(Message("source.entry-of", section=section), attributes)
        of_any_kind |= attributes
    keys["templates"] = _section_shape(Message("source.template"), of_any_kind)
    standing = keys["hooks"].others
    assert standing
    keys["hooks"] = replace(keys["hooks"], others=replace(standing, is_entry=True))
    return replace(book, keys=keys, others=None)


def clashes(root: Table) -> Iterator[Finding]:
    """Sections and attributes whose names are keys of the format, so that nobody could write them."""
    kinds = root.entries.get("kinds")
    if not isinstance(kinds, Table):
        return
    taken = set(shape_of("rulebook").keys)
    holders = list(entries_of(root, "templates").values())
    for kind, node in kinds.entries.items():
        if kind == "player":
            continue
        section = _section(kind, node)
        if section in taken:
            yield error(kinds.key_place(kind), "taken-name.section", kind=kind, name=section)
        else:
            holders += [node, *entries_of(root, section).values()]
        taken.add(section)
    for holder in holders:
        if isinstance(has := entries_of(holder).get("has"), Table):
            for name in has.entries:
                if name in shape_of("rulebook", "entry").keys:
                    yield error(has.key_place(name), "taken-name.attribute", name=name)


def _section(kind: str, node: Node) -> str:
    section = entries_of(node).get("section")
    return section.text if isinstance(section, Scalar) and section.text else f"{kind}s"


def _declared(entries: Iterable[Node]) -> dict[str, Node]:
    return {name: node for entry in entries for name, node in entries_of(entry, "has").items()}


def _section_shape(title: Message, attributes: dict[str, Node]) -> Shape:
    entry = shape_of("rulebook", "entry")
    attributes = {name: node for name, node in attributes.items() if name not in entry.keys}
    keys = entry.keys | dict.fromkeys(attributes, shape_of("rulebook", "data"))
    own = replace(entry, title=title, keys=keys, others=None, is_entry=True, defaults=attributes)
    return Shape(others=own, other_keys=shape_of("rulebook", "id"))
