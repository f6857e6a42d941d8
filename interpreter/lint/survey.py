"""Goes through what a rulebook says, examples aside: whose it is, its texts, and the names that its scripts use."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from ..language.typecheck.texts import GAP
from ..messages import Place
from ..source import Document, Items, Node, Scalar, Table
from ..source.schema.kind_sections import outline
from ..source.schema.paths import UNKNOWN
from ..source.schema.shapes import Shape

WORD = re.compile(r"\w+")


class Survey:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.texts: dict[str, Node] = {}
        self.words: dict[str, list[str]] = {}  # of the script at each path
        for path, node, shape in _leaves(document.root.without("examples"), outline(document.root), ""):
            if _is_text(shape):
                self.texts[path] = node
                forms = node.entries.values() if isinstance(node, Table) else [node]
                code = " ".join(
                    gap or "" for form in forms if isinstance(form, Scalar) for gap in GAP.findall(form.text)
                )
            else:
                code = node.text if isinstance(node, Scalar) else ""
            self.words.setdefault(path, []).extend(WORD.findall(code))
        self._everywhere = Counter(word for words in self.words.values() for word in words)
        files = {change.place.source for change in document.changes if not change.place.source.is_option}
        self._own = {source for source in files if not source.shipped} or files
        self._is_base_own = not files and (not document.variants or not document.root.place.source.shipped)

    def is_own(self, place: Place) -> bool:
        """Whether this is in the files that are being asked about: the variants if there are any, or else the game."""
        return self._is_base_own or place.source in self._own or place.source.is_option

    def mentions(self, id_: str, within: str = "") -> bool:
        if not within:
            return id_ in self._everywhere
        return any(id_ in words for path, words in self.words.items() if path.startswith(within))


def _is_text(shape: Shape) -> bool:
    return shape.reads_as == "text" and not shape.keys


def _leaves(node: Node, shape: Shape, path: str) -> Iterator[tuple[str, Node, Shape]]:
    if shape.is_short(node):
        shape = shape.child(shape.short_for) or UNKNOWN
    if isinstance(node, Scalar) or _is_text(shape):
        yield path, node, shape
    elif isinstance(node, Items):
        for item in node.items:
            yield from _leaves(item, shape.items or UNKNOWN, path)
    else:
        for key, child in node.entries.items():
            if path.startswith(("settings.", "setup.")):  # a table's keys may be entries
                yield path, Scalar(key, node.key_place(key)), UNKNOWN
            yield from _leaves(child, shape.child(key) or UNKNOWN, f"{path}.{key}" if path else key)
