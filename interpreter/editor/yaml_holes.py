"""Finds which key or value the cursor is in, in YAML that is half typed.

The word at the cursor is replaced by `HOLE`, which is a sound name wherever it stands. Then the lines around it are
parsed, with whatever is still open closed, and with fewer of them each time that this fails.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import yaml

from ..messages import RulebookError, Source
from ..messages.report import Report
from ..source.references import Keys
from ..source.yaml.composer import Composer
from ..source.yaml.nodes import Items, Node, Scalar
from ..source.yaml.rough_lines import Line, has_content, indent_of

HOLE = "zq0hole0qz"
ANY_VALUE = "0"  # fits as a script, an expression, a number or a text
CLOSERS = {"(": ")", "[": "]", "{": "}"}
KEY_SO_FAR = re.compile(r"[\w. ]*")
NO_VALUE = re.compile(r"(?:&\S+ *)?(?:#.*)?")


@dataclass(frozen=True)
class Cursor:
    """`text` is the key or scalar with the hole in it. `keys` lead to the scalar, or to the table that has the key."""

    row: int
    start: int
    column: int
    word: str
    keys: Keys = ()
    text: str = HOLE
    is_key: bool = False
    is_alone: bool = False  # It starts its line under a key, so it may be a key whose colon is yet to come.
    in_list: bool = False
    tree: Node | None = None  # as much of the file as was parsed
    siblings: frozenset[str] = frozenset()

    @property
    def before(self) -> str:
        return self.text.partition(HOLE)[0]

    @property
    def typed(self) -> str:
        return self.word[: self.column - self.start]


def cursor_at(lines: Sequence[str], row: int, column: int) -> Cursor | None:
    """None in a comment, and where the lines make no sense."""
    line = lines[row]
    start = column - _word_length(line[:column][::-1])
    end = column + _word_length(line[column:])
    head, rest = line[:start] + HOLE, line[end:].rstrip()
    marked = [*lines[:row], head + rest, *lines[row + 1 :]]
    chain = _ancestors(marked, row)
    holder = next((at for at in chain if _holds_value(marked, at, row)), row)
    outer = [at for at in chain if at < holder]
    contexts = [
        [*outer[:depth], *range(first, _end_of(marked, first, row))]
        for depth, first in enumerate([*outer, holder])
        if depth or not outer
    ]
    is_first = bool(KEY_SO_FAR.fullmatch(line[:start]))
    for rows in (contexts[0], contexts[-1], [*outer, *range(holder, row + 1)]):
        for ending in _endings("\n".join([*marked[holder:row], head]), rest):
            tree = _parsed([head + ending if at == row else marked[at].rstrip() for at in rows])
            if tree is not None:
                found = _located(tree, Cursor(row, start, column, line[start:end], tree=tree))
                return found and _with_neighbours(found, marked, chain, is_first and holder == row)
    return None


def closers_for(text: str) -> str:
    """What would close the brackets that are open, innermost first."""
    waiting: list[str] = []
    for sign in re.findall(r"[][(){}]", text):
        if sign in CLOSERS:
            waiting.append(CLOSERS[sign])
        elif waiting[-1:] == [sign]:
            waiting.pop()
    return "".join(reversed(waiting))


def _word_length(text: str) -> int:
    word = re.match(r"\w*", text)
    return word.end() if word else 0


def _level(line: str) -> tuple[int, bool]:
    """A list's dashes may stand level with its key."""
    return indent_of(line), line.lstrip(" ").startswith("- ")


def _ancestors(lines: Sequence[str], row: int) -> list[int]:
    """The lines that this one stands under, outermost first."""
    chain = [row]
    for at in range(row - 1, -1, -1):
        if has_content(lines[at]) and _level(lines[at]) < _level(lines[chain[-1]]):
            chain.append(at)
    return chain[:0:-1]


def _holds_value(lines: Sequence[str], at: int, row: int) -> bool:
    """Whether the lines under it are one value, such as a script, in which indentation says nothing to YAML."""
    if not NO_VALUE.fullmatch(Line.of(lines[at]).value):
        return True
    first = Line.of(next(filter(has_content, lines[at + 1 : row]), ""))
    return bool(first.value) and not first.key and not _level(first.text)[1] and " " in first.value.strip()


def _end_of(lines: Sequence[str], first: int, row: int) -> int:
    later = range(row + 1, len(lines))
    level = _level(lines[first])
    return next((at for at in later if has_content(lines[at]) and _level(lines[at]) <= level), len(lines))


def _endings(head: str, rest: str) -> Iterator[str]:
    """What might follow the hole on its line."""
    yield rest
    if KEY_SO_FAR.fullmatch(rest):
        yield from (f"{rest}: {ANY_VALUE}", f"{rest}:")
    elif rest.lstrip().startswith(("}", ",")):
        yield f": {ANY_VALUE}{rest}"
    for tail in dict.fromkeys((rest, "")):
        closers = closers_for(head + tail).replace(")", "")[:8]
        for ending in ("", f": {ANY_VALUE}", *(quote for quote in "\"'" if quote in head)):
            yield from (tail + ending + closers[at:] for at in range(len(closers) + 1) if ending or closers[at:])
    yield ""


def _parsed(lines: Sequence[str]) -> Node | None:
    text, report = "\n".join(lines) + "\n", Report()
    try:
        tree = Composer(Source("", text), report).compose(text)
    except (yaml.YAMLError, RulebookError, UnicodeError):
        return None
    return None if report.findings else tree


def _located(node: Node, cursor: Cursor) -> Cursor | None:
    if isinstance(node, Scalar):
        return replace(cursor, text=node.text) if HOLE in node.text else None
    if isinstance(node, Items):
        return next(filter(None, (_located(item, replace(cursor, in_list=True)) for item in node.items)), None)
    for key, child in node.entries.items():
        if HOLE in key:
            return replace(cursor, text=key, is_key=True, siblings=frozenset(node.entries))
        if found := _located(child, replace(cursor, keys=(*cursor.keys, key), in_list=False)):
            return found
    return None


def _with_neighbours(cursor: Cursor, lines: Sequence[str], chain: list[int], may_be_key: bool) -> Cursor:
    """The keys beside it may lie outside what was parsed."""
    if not may_be_key and not (cursor.is_key and len(chain) == len(cursor.keys)):
        return cursor
    near = lines[chain[-1] + 1 : _end_of(lines, chain[-1], cursor.row)] if chain else lines
    level = {Line.of(line).key for line in near if indent_of(line) == indent_of(lines[cursor.row])}
    return replace(cursor, is_alone=may_be_key and not cursor.is_key, siblings=cursor.siblings | level)
