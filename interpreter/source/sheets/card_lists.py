"""Lays a rulebook's entries out as rows, in the form that `include` reads back."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from ..references import Keys
from ..schema.kind_sections import outline
from ..schema.paths import in_full
from ..schema.shapes import UNKNOWN, Shape, shape_of
from ..yaml.dumper import dump
from ..yaml.nodes import Node, Scalar, Table, entries_of
from .cell_values import CODE, is_yaml
from .grid import ID, SECTION, WHOLE_SECTION
from .headers import header_for

# These have ids that many entries share, and get a column for each. The others would only scatter.
SPLIT = ("name", "text", "symbol", "numbers", "during", "before", "instead", "after", "modify")
IN_ANY_ORDER = ("name", "text", "symbol", "numbers")
FIRST = ("name", "text", "copies", "like", "symbol")


def card_list(root: Table, ids: Mapping[str, Sequence[str]], *, is_whole: bool) -> list[list[str | None]]:
    """A header, and a row for each of the ids, which are given by section."""
    shapes = outline(root).keys
    inner_keys: dict[str, list[str]] = {}
    rows = []
    for section in ids:
        shape = shapes[section].others or UNKNOWN
        for id_ in ids[section]:
            entry = entries_of(in_full(entries_of(root, section)[id_], shape))
            cells = (cell for key in entry for cell in _cells(key, entry[key], shape.child(key) or UNKNOWN, inner_keys))
            rows.append((id_, section, dict(cells)))
    used = dict.fromkeys(keys for _, _, cells in rows for keys in cells)
    of_format = shape_of("rulebook", "entry").keys
    heads = dict.fromkeys([*FIRST, *(keys[0] for keys in used if keys[0] not in of_format), "numbers", *of_format])
    possible = (keys for head in heads for keys in [(head,), *((head, each) for each in inner_keys.get(head, ()))])
    columns = [keys for keys in possible if keys in used]
    header: list[str | None] = [ID, WHOLE_SECTION if is_whole else SECTION, *map(header_for, columns)]
    return [header, *([id_, section, *map(cells.get, columns)] for id_, section, cells in rows)]


def _cells(key: str, node: Node, shape: Shape, inner_keys: dict[str, list[str]]) -> Iterator[tuple[Keys, str]]:
    inner = entries_of(node) if key in SPLIT else {}
    texts = {name: _text(child, shape.child(name) or UNKNOWN) for name, child in inner.items()}
    reads_back = all(
        is_yaml(texts[name], shape.child(name) or UNKNOWN) != isinstance(inner[name], Scalar) for name in inner
    )
    if inner and reads_back and _fit_in(list(inner), inner_keys.setdefault(key, []), key in IN_ANY_ORDER):
        yield from (((key, name), text) for name, text in texts.items())
    else:
        yield (key,), _text(node, shape)


def _fit_in(keys: list[str], columns: list[str], in_any_order: bool) -> bool:
    """Adds the new keys to the columns, unless the columns would then put the entry's actions or hooks out of order."""
    known = [key for key in keys if key in columns]
    if not in_any_order and known != sorted(known, key=columns.index):
        return False
    at = len(columns)
    for key in reversed(keys):
        if key in columns:
            at = columns.index(key)
        else:
            columns.insert(at, key)
    return True


def _text(node: Node, shape: Shape) -> str:
    if isinstance(node, Scalar):
        return node.text.strip()
    if isinstance(node, Table) or shape.reads_as not in CODE:
        return dump(node).rstrip("\n")
    # In brackets, a list of expressions would read back as one expression.
    return "\n".join("- " + dump(item).rstrip("\n") for item in node.items) or "[]"
