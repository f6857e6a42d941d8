"""Reads nodes whose shape the schema has already checked."""

from __future__ import annotations

from ..messages import Place, Words
from ..messages.catalogue import languages
from ..source.yaml.nodes import Node, Scalar, Table, items_of
from ..source.yaml.nodes import long_form as long_form
from .model import Label


def section(table: Table, *keys: str) -> Table:
    """The table that the keys lead to, or an empty one."""
    for key in keys:
        found = table.entries.get(key)
        table = found if isinstance(found, Table) else Table({}, table.place)
    return table


def rows(table: Table, key: str) -> list[tuple[str, Node, Place]]:
    """Each id under `key`, with its node and the place of the id."""
    found = section(table, key)
    return [(name, node, found.key_places.get(name, node.place)) for name, node in found.entries.items()]


def scalar(table: Table, key: str) -> Scalar | None:
    found = table.entries.get(key)
    return found if isinstance(found, Scalar) else None


def scalars(node: Node | None) -> list[Scalar]:
    return [item for item in items_of(node) if isinstance(item, Scalar)]


def word(table: Table, key: str, default: str = "") -> str:
    found = scalar(table, key)
    return found.text if found else default


def number(table: Table, key: str, default: int = 0) -> int:
    found = scalar(table, key)
    return default if found is None or found.number is None else found.number


def flag(table: Table, key: str) -> bool:
    found = scalar(table, key)
    return bool(found and found.flag)


def translations(node: Node | None) -> dict[str, Scalar]:
    """Plain text counts as English, which stands in for any language that is missing."""
    forms = node.entries if isinstance(node, Table) else {"en": node}
    return {language: form for language, form in forms.items() if isinstance(form, Scalar)}


def label(node: Node | None, default: str = "") -> Label:
    written = {language: form.text for language, form in translations(node).items()}
    return written or ({"en": default} if default else {})


def our_label(words: Words) -> Label:
    """For what the author has not named."""
    return {language: words.render(language) for language in languages()}


def name_of(table: Table, id_: str) -> Label:
    return label(table.entries.get("name"), id_.replace("_", " "))
