"""What `show` prints: a rulebook's paths, or the YAML at one of them."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator

from ..language import fields
from ..language.model import Entry, Model, Procedure
from ..runtime import Rulebook
from ..source import Node, Scalar, Table, dump, lookup
from ..source.files import tidy
from ..source.schema.paths import split
from ..source.yaml.nodes import entries_of

WIDTH = 110
APART = ("format", "name", "text", "players", "settings", "setup", "rules", "values")


def in_language(node: Node | None, language: str) -> str:
    forms = fields.label(node)
    return " ".join((forms.get(language) or forms.get("en") or next(iter(forms.values()), "")).split())


def title_of(root: Table, path: str, language: str) -> str:
    """What people call the thing at a path, if the rulebook says."""
    keys = split(path)
    return in_language(entries_of(root, *keys).get("name") or entries_of(root, "names").get(keys[-1]), language)


def assignment(path: str, node: Node) -> str:
    """The lines that a variant would have for this."""
    return dump(Table({path: node}, node.place)).rstrip("\n")


def contents(book: Rulebook, language: str) -> str:
    model, root = book.model, book.model.root

    def titled(line: str, path: str, *more: str) -> str:
        remark = ", ".join(filter(None, (title_of(root, path, language), *more)))
        first, newline, rest = line.partition("\n")
        return (f"{first:<38}  # {remark}" if remark else first) + newline + rest

    groups = [[f"# {in_language(root.entries.get('name'), language)}", assignment("players", root.entries["players"])]]
    for section in ("settings", "setup"):
        groups.append([titled(assignment(path, node), path) for path, node in _rows(root, section)])
    kinds = {kind.section: kind for kind in model.kinds.values() if kind.entries}
    for kind in kinds.values():
        groups.append([titled(entry.path, entry.path, *_numbers(model, entry)) for entry in kind.entries])
    for procedures in (model.rules, model.values):
        groups.append([_signature(each) for each in procedures.values() if not each.for_advice])
    others = {key: node for key, node in root.entries.items() if key not in (*APART, *kinds)}
    groups.append([_summary(key, node) for key, node in others.items()])
    sample = max(kinds.values(), key=lambda kind: len(kind.things)).entries[0].path if kinds else "rules.game"
    groups.append([f"# To see and copy one part: {book.document.command('show', sample)}"])
    return "\n\n".join("\n".join(group) for group in groups if group)


def _rows(root: Table, section: str) -> Iterator[tuple[str, Node]]:
    for id_, node in entries_of(root, section).items():
        if all(isinstance(row, Scalar) for row in entries_of(node).values()):
            yield f"{section}.{id_}", node
        else:
            yield from ((f"{section}.{id_}.{key}", row) for key, row in entries_of(node).items())


def _numbers(model: Model, entry: Entry) -> Iterator[str]:
    if "copies" in entry.node.entries:
        yield f"copies: {len(entry.things)}"
    for id_, node in entry.node.entries.items():
        if id_ in entry.printed and isinstance(node, Scalar) and node.number is not None:
            yield f"{id_}: {node.number}"
    yield from (f"numbers.{id_}: {number}" for id_, number in entry.numbers.items())


def _signature(procedure: Procedure) -> str:
    taken = ", ".join(each.id for each in procedure.routine.parameters)
    return f"{procedure.path:<38}  # takes {taken}" if taken else procedure.path


def _summary(key: str, node: Node) -> str:
    if not isinstance(node, Table) or key == "board":
        return assignment(key, node)
    listed = f"{len(node.entries)} of them" if key in ("examples", "names") else ", ".join(node.entries)
    return textwrap.fill(f"{key:<38}  # {listed}", WIDTH, subsequent_indent=f"{'':<38}  # ")


def excerpt(book: Rulebook, path: str) -> str:
    """Indented, to go straight under `change:` or `add:`. Raises RulebookError if there is no such path."""
    node, path = lookup(book.document, path), ".".join(split(tidy(path)))
    if "." not in path and entries_of(node):
        # Whole paths: a section that is pasted as one would replace all the rest of itself.
        lines = [assignment(f"{path}.{key}", each) for key, each in entries_of(node).items()]
    else:
        lines = [*(f"# {remark}" for remark in _remarks(book, path, node)), assignment(path, node)]
    return textwrap.indent("\n".join(lines), "  ")


def _remarks(book: Rulebook, path: str, node: Node) -> Iterator[str]:
    model = book.model
    for entry in (*model.entries.values(), *model.hooks.values()):
        if entry.path == path:
            yield "To make a new one, paste this under `add:` and give it another id."
            for id_ in entry.likes:
                source = model.entries[id_].path if id_ in model.entries else f"templates.{id_}"
                yield f"It takes the rest from `{source}`."
            for key in ("rules", "values", "questions"):
                if key in entries_of(node):
                    yield f"Leave `{key}` out of a copy, or rename what is under it: each id may be declared only once."
    for procedure in (*model.rules.values(), *model.values.values()):
        if procedure.path == path:
            hooks = [
                site.path for site in model.sites if site.sort == "hook" and site.path.endswith(f".{procedure.id}")
            ]
            yield from textwrap.wrap(f"Also changed by: {', '.join(hooks)}", WIDTH) if hooks else ()
