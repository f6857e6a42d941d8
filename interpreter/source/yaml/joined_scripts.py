"""Notices a script of several statements that was written without `|`, so that YAML joined or split its lines."""

from __future__ import annotations

import re
from itertools import pairwise

from .nodes import Node, Scalar, Table
from .rough_lines import has_content

BLOCK_STATEMENT = re.compile(r"(?:(?:if|elif|for|while|repeat) [^:]*|else):")
OPERATORS = r"and|or|not|in|where|for|if|else"
UNFINISHED = re.compile(rf"(?:[-+*/%,=<>.]|\b(?:{OPERATORS}))$")
CONTINUATION = re.compile(rf"[-+*/%=<>.!]|(?:{OPERATORS})\b(?!.*:)")


def is_split_script(node: Node) -> bool:
    """`if ready:` with lines under it reads as a table."""
    return isinstance(node, Table) and any(" " in key and BLOCK_STATEMENT.match(f"{key}:") for key in node.entries)


def is_joined_script(scalar: Scalar) -> bool:
    """One long statement may run over several lines; several statements may not."""
    if not scalar.last_line or scalar.style == "|":
        return False
    place = scalar.place
    lines = place.source.lines[place.line - 1 : scalar.last_line - (scalar.style == ">")]
    lines[0] = "" if scalar.style == ">" else lines[0][place.column - 1 :]
    written = [line.strip() for line in lines if has_content(line)]
    if len(written) <= len(scalar.text.strip().splitlines()):
        return False
    depth = 0
    for line, following in pairwise(written):
        depth += sum(map(line.count, "([")) - sum(map(line.count, ")]"))
        if depth <= 0 and not UNFINISHED.search(line) and not CONTINUATION.match(following):
            return True
    return False
