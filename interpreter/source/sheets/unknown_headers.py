"""Says what a column may have been meant for, when its header is no key."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterator
from functools import cached_property

from ...messages import Finding, Message, did_you_mean, error, nearest, shortened, warning
from ..language_codes import CODES
from ..references import GAP, Keys
from ..schema.kind_sections import outline, sections
from ..schema.paths import id_called
from ..yaml.nodes import WHOLE_NUMBER, Table, entries_of
from .cell_values import CODE, is_yaml
from .grid import Tab, header_word
from .headers import RESERVED, Columns, header_for

# Where the ids under these keys are declared. Those under `numbers` need no declaring.
DECLARED_IN = {"during": "windows", "before": "rules", "instead": "rules", "after": "rules", "modify": "values"}
BASIC = ("name", "text", "copies")
LISTED = 10


class UnknownHeaders:
    """Of a tab whose rows belong to the sections `homes`."""

    def __init__(self, tab: Tab, columns: Columns, root: Table, homes: Collection[str]) -> None:
        self._tab, self._columns, self._root = tab, columns, root
        shapes = [shape for home in homes if (shape := outline(root).keys[home].others)]
        self._attributes = [name for shape in shapes for name in shape.defaults]
        self._keys = [key for shape in shapes for key in shape.keys]
        kinds = (kind for section, kind in sections(root).items() if section in homes)
        self._spelt = [name for kind in kinds for name in entries_of(root, "kinds", kind, "spelling")]
        used = Counter(keys for home in homes for keys in _paths_in(root, home))
        self._used = [keys for keys, _ in used.most_common()]

    def findings(self) -> Iterator[Finding]:
        """One that resembles a key is a slip, and any other is taken for notes."""
        for number in self._columns.unknown:
            cell = self._tab.header[number]
            header = shortened(cell.text)
            values = [row[number].text for row in self._tab.rows.values() if number in row]
            head, dot, rest = header.lower().partition(".")
            if cell.doubt == "merged":
                yield error(cell.place, "cell.merged")
            elif meant := self._slip_for(header.lower(), values[0]):
                fix = Message("hint.column-or-notes", name=meant)
                yield error(cell.place, "unknown-key.column", header=header, fix=fix)
            elif dot and head in self._keys and (outer := self._columns.column_headed(head)):
                yield error(cell.place, "unknown-key.column", header=header, fix=did_you_mean(rest, outer.shape.keys))
            else:
                yield warning(cell.place, "sheet.unknown-column", header=header, fix=self._advice(header, values))

    def _slip_for(self, header: str, value: str) -> str | None:
        if self._is_usable(dotted := ".".join(_words(header)), value):
            return dotted
        head, dot, rest = header.partition(".")
        close = nearest(head, [*self._keys, *RESERVED])
        if close in RESERVED:
            return None if dot or close in self._columns.reserved else close
        return close + dot + rest if close and self._is_usable(close + dot + rest, value) else None

    def _advice(self, header: str, values: list[str]) -> Message:
        if meant := next((each for each in self._guesses(header, values) if self._is_usable(each, values[0])), None):
            return Message("hint.column-or-notes", name=meant)
        attributes = [(name,) for name in self._attributes if name not in self._spelt]
        windows = [("during", window) for window in entries_of(self._root, "windows")]
        usual = [keys for keys in self._used if len(keys) < 3] or [*attributes, *windows]
        taken = {column.keys[:length] for column in self._columns.keyed.values() for length in (1, 2)}
        free = [keys for keys in dict.fromkeys([*((key,) for key in BASIC), *usual]) if keys not in taken]
        if not free:
            return Message("hint.notes-or-number")
        return Message("hint.notes-or-headers", headers=", ".join(f"`{header_for(keys)}`" for keys in free[:LISTED]))

    def _guesses(self, header: str, values: list[str]) -> Iterator[str]:
        words = _words(header.lower())
        id_ = "_".join(words)
        if named := id_called(header, self._attributes, entries_of(self._root, "names")):
            yield "copies" if named in self._spelt else named
        if all(map(WHOLE_NUMBER.fullmatch, values)) and id_ in self._names_in_rows:
            yield f"numbers.{id_}"
        yield from (".".join(keys) for keys in self._used if len(keys) > 1 and keys[-1] == id_)
        for word in reversed(words):
            if word in (*BASIC, *self._attributes):
                yield "copies" if word in self._spelt else word

    @cached_property
    def _names_in_rows(self) -> set[str]:
        scripts = {number for number, column in self._columns.keyed.items() if column.shape.reads_as in CODE}
        cells = ((number, cell.text) for row in self._tab.rows.values() for number, cell in row.items())
        code = (text if number in scripts else " ".join(GAP.findall(text)) for number, text in cells)
        return set(re.findall(r"\w+", " ".join(code)))

    def _is_usable(self, header: str, value: str) -> bool:
        """Whether the tab lacks such a column, the ids in it exist, and it can hold the value."""
        column = self._columns.column_headed(header)
        if not column or column.keys[0] not in self._keys or column.language not in ("", *CODES.values()):
            return False
        if any(each.keys[: len(column.keys)] == column.keys for each in self._columns.keyed.values()):
            return False
        head, *inner = column.keys
        if inner and head in DECLARED_IN:
            exists = inner[0].partition(" ")[0] in entries_of(self._root, DECLARED_IN[head])
        else:
            exists = not inner or head == "numbers" or bool(column.language)
        return (exists or column.keys in self._used) and bool(column.shape.reads_as or is_yaml(value, column.shape))


def _words(header: str) -> list[str]:
    return re.findall(r"[^\W_]+", header_word(header))


def _paths_in(root: Table, section: str) -> Iterator[Keys]:
    """Those of its entries that could each be a column, and the parts of their actions and hooks."""
    for entry in entries_of(root, section).values():
        for key, node in entries_of(entry).items():
            if key in (*DECLARED_IN, "numbers"):
                for id_, inner in entries_of(node).items():
                    yield key, id_
                    yield from ((key, id_, part) for part in entries_of(inner))
            elif key in BASIC or not entries_of(node):
                yield (key,)
