"""`ruleplay diff`: what a second rulebook adds, removes and changes."""

import difflib
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import Annotated

from ..messages import Message, RulebookError, say
from ..runtime import Rulebook
from ..source import Difference, Items, Node, Table, differences, dump, lookup
from ..source.schema.paths import split
from .books import open_book
from .excerpts import WIDTH, assignment, title_of
from .output import current_language, echo
from .parameters import Parameter

ASIDES = ("examples", "advice", "names")  # they change no rule, so they are only counted


def run(
    before: Annotated[str, Parameter("BOOK", "cli.diff.before")],
    after: Annotated[str, Parameter("BOOK", "cli.diff.after")],
) -> None:
    echo(_changes(open_book(before), open_book(after), current_language()) or Message("cli.diff.same"))


def _changes(before: Rulebook, after: Rulebook, language: str) -> str:
    found = [_as_played(each, before, after) for each in differences(before.document, after.document)]
    groups = []
    for kind in ("added", "removed", "changed"):
        root = (before if kind == "removed" else after).model.root
        of_kind = [each for each in found if each.kind == kind]
        lines = []
        for path, same in groupby(of_kind, lambda each: each.path):
            if split(path)[0] not in ASIDES:
                title = "" if path.startswith("kinds.") else title_of(root, ".".join(split(path)[:2]))
                first, *rest = _lines(list(same))
                lines += [f"{first}  # {title}" if title else first, *rest]
        for aside in ASIDES:
            if paths := [each.path for each in of_kind if split(each.path)[0] == aside]:
                counted = say(language, "cli.diff.entries", section=aside, number=len(paths))
                lines.append(", ".join(paths) if len(paths) < 3 else counted)
        if lines:
            groups.append(say(language, f"cli.difference.{kind}") + "\n" + textwrap.indent("\n".join(lines), "  "))
    return "\n\n".join(groups)


def _as_played(difference: Difference, before: Rulebook, after: Rulebook) -> Difference:
    """A key that only one side writes may still have a value on the other, through `like` or as a default."""
    if difference.kind != "changed" and not difference.is_item:
        with suppress(RulebookError):
            old, new = (lookup(book.document, difference.path) for book in (before, after))
            return replace(difference, kind="changed", old=old, new=new)
    return difference


def _lines(same_path: list[Difference]) -> Iterator[str]:
    first = same_path[0]
    nodes = [node for each in same_path for node in (each.old, each.new) if node]
    if first.is_item:
        yield from assignment(first.path, Items(nodes, nodes[0].place)).split("\n")
    elif first.kind == "removed" and isinstance(first.old, Table):
        yield first.path
    elif first.kind != "changed":
        yield from assignment(first.path, nodes[0]).split("\n")
    else:
        old, new = map(_written, nodes)
        if len(old) == len(new) == 1 and len(line := f"{first.path}: {old[0]} -> {new[0]}") <= WIDTH:
            yield line
        else:
            yield f"{first.path}:"
            yield from (f"  {line}" for line in difflib.ndiff(old, new) if not line.startswith("?"))


def _written(node: Node) -> list[str]:
    lines = dump(node).rstrip("\n").split("\n")
    return [line.removeprefix("  ") for line in lines[1:]] if lines[0] in ("|", "|-") else lines
