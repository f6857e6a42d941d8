"""Quotes the parts of a rulebook: as lines of a variant, and by the names that people call them."""

from ..language import fields
from ..messages.catalogue import form_for
from ..source import Node, Scalar, Table, dump
from ..source.schema.paths import split
from ..source.yaml.nodes import entries_of
from .output import current_language

WIDTH = 110


def label_of(node: Node | None) -> str:
    forms = {language: text for language, text in fields.label(node).items() if text}
    return " ".join(form_for(forms, current_language()).split()) if forms else ""


def title_of(root: Table, path: str) -> str:
    """What people call the thing at a path, if the rulebook says."""
    keys = split(path)
    return label_of(entries_of(root, *keys).get("name") or entries_of(root, "names").get(keys[-1]))


def numbers_among(nodes: dict[str, Node]) -> dict[str, Scalar]:
    return {id_: node for id_, node in nodes.items() if isinstance(node, Scalar) and node.number is not None}


def assignment(path: str, node: Node) -> str:
    """The lines that a variant would have for this."""
    return dump(Table({path: node}, node.place)).rstrip("\n")
