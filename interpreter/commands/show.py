"""`ruleplay show`: a rulebook's paths, or the YAML at one of them."""

import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Annotated

from ..language import fields
from ..language.model import Entry, Model, Procedure
from ..messages import Message, RulebookError, say
from ..runtime import Rulebook
from ..source import Node, Scalar, Table, lookup
from ..source.files import tidy
from ..source.schema.paths import letters_of, split
from ..source.yaml.nodes import entries_of
from .books import open_book
from .excerpts import WIDTH, assignment, label_of, numbers_among, title_of
from .output import BadValue, current_language, echo
from .parameters import Book, Parameter, Set, With

APART = ("format", "name", "text", "players", "settings", "setup", "rules", "values")
PathOrName = Annotated[Sequence[str], Parameter("[PATH]", "cli.show.path")]


def run(book: Book, words: PathOrName = (), variants: With = (), sets: Set = ()) -> None:
    rulebook, language = open_book(book, variants, sets), current_language()
    try:
        echo(_part(rulebook, " ".join(words), language) if words else _contents(rulebook, language))
    except RulebookError as error:
        cause, fix = error.findings[0].cause, error.findings[0].remedy or Message("cli.show.leave-path-out")
        raise BadValue(Message("cli.placeholder.path"), "cli.show.unknown-path", cause=cause, fix=fix) from None


def _contents(book: Rulebook, language: str) -> str:
    model, root = book.model, book.model.root

    def titled(line: str, path: str, *more: str) -> str:
        remark = ", ".join(filter(None, (title_of(root, path), *more)))
        first, newline, rest = line.partition("\n")
        return (f"{first:<38}  # {remark}" if remark else first) + newline + rest

    groups = [[f"# {label_of(root.entries.get('name'))}", assignment("players", root.entries["players"])]]
    for section in ("settings", "setup"):
        groups.append([titled(assignment(path, node), path) for path, node in _rows(root, section)])
    kinds = {kind.section: kind for kind in model.kinds.values() if kind.entries}
    for kind in kinds.values():
        groups.append([titled(entry.path, entry.path, *_numbers(entry)) for entry in kind.entries])
    for procedures in (model.rules, model.values):
        groups.append([_signature(each, language) for each in procedures.values() if not each.for_advice])
    others = {key: node for key, node in root.entries.items() if key not in (*APART, *kinds)}
    groups.append([_summary(key, node, language) for key, node in others.items()])
    sample = max(kinds.values(), key=lambda kind: len(kind.things)).entries[0].path if kinds else "rules.game"
    groups.append(["# " + say(language, "cli.show.one-part", command=book.document.command("show", sample))])
    return "\n\n".join("\n".join(group) for group in groups if group)


def _rows(root: Table, section: str) -> Iterator[tuple[str, Node]]:
    for id_, node in entries_of(root, section).items():
        if all(isinstance(row, Scalar) for row in entries_of(node).values()):
            yield f"{section}.{id_}", node
        else:
            yield from ((f"{section}.{id_}.{key}", row) for key, row in entries_of(node).items())


def _numbers(entry: Entry) -> Iterator[str]:
    if "copies" in entry.node.entries:
        yield f"copies: {len(entry.things)}"
    written = numbers_among(entry.node.entries)
    yield from (f"{id_}: {node.number}" for id_, node in written.items() if id_ in entry.printed)
    yield from (f"numbers.{id_}: {number}" for id_, number in entry.numbers.items())


def _signature(procedure: Procedure, language: str) -> str:
    taken = ", ".join(each.id for each in procedure.routine.parameters)
    return f"{procedure.path:<38}  # {say(language, 'cli.show.takes', names=taken)}" if taken else procedure.path


def _summary(key: str, node: Node, language: str) -> str:
    if not isinstance(node, Table) or key == "board":
        return assignment(key, node)
    counted = say(language, "cli.show.how-many", number=len(node.entries))
    listed = counted if key in ("examples", "names") else ", ".join(node.entries)
    return textwrap.fill(f"{key:<38}  # {listed}", WIDTH, subsequent_indent=f"{'':<38}  # ")


def _part(book: Rulebook, called: str, language: str) -> str:
    """What is at a path, or else all that people call so."""
    try:
        return _excerpt(book, called, language)
    except RulebookError:
        if not (paths := _paths_called(book.model, called)):
            raise
    return "\n\n".join(_excerpt(book, path, language) for path in paths)


def _paths_called(model: Model, called: str) -> list[str]:
    """In any language. A name is matched without its spaces and signs only if none matches with them."""
    labels = {
        f"{section}.{id_}": fields.label(entries_of(node).get("name")) or model.names.get(id_, {})
        for section in model.root.entries
        if section != "names"
        for id_, node in entries_of(model.root, section).items()
    }
    labels |= {entry.path: entry.name for entry in model.entries.values()}
    for form in (str.casefold, _letters):
        wanted = form(called)
        if wanted and (paths := [path for path, label in labels.items() if wanted in map(form, label.values())]):
            return paths
    return []


def _letters(name: str) -> str:
    return letters_of(unicodedata.normalize("NFC", name))


def _excerpt(book: Rulebook, path: str, language: str) -> str:
    """Indented, to go straight under `change:` or `add:`. Raises RulebookError if there is no such path."""
    node, path = lookup(book.document, path), ".".join(split(tidy(path)))
    if "." not in path and entries_of(node):
        # Whole paths: a section that is pasted as one would replace all the rest of itself.
        lines = [assignment(f"{path}.{key}", each) for key, each in entries_of(node).items()]
    else:
        lines = [*(f"# {remark}" for remark in _remarks(book.model, path, node, language)), assignment(path, node)]
    return textwrap.indent("\n".join(lines), "  ")


def _remarks(model: Model, path: str, node: Node, language: str) -> Iterator[str]:
    for entry in model.entries_and_hooks:
        if entry.path == path:
            yield say(language, "cli.show.paste")
            yield from (say(language, "cli.show.like", source=source) for source in model.paths_liked_by(entry))
            for key in ("rules", "values", "questions"):
                if key in entries_of(node):
                    yield say(language, "cli.show.leave-out", key=key)
    for procedure in (*model.rules.values(), *model.values.values()):
        if procedure.path == path:
            sites = (site.path for site in model.sites if site.sort == "hook")
            hooks = ", ".join(site for site in sites if site.endswith(f".{procedure.id}"))
            yield from textwrap.wrap(say(language, "cli.show.hooks", hooks=hooks), WIDTH) if hooks else ()
