"""All that may stand at the cursor: keys, paths, files, ids and the names of scripts.

Hover and "go to definition" use the same list: they look in it for the word that is there.
"""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from lsprotocol.types import CompletionItemKind as Kind

from ..language.declarations.components import AUDIENCES
from ..language.wiring.signatures import ANSWER_GAPS
from ..messages.catalogue import languages
from ..source.files import SHEET_SUFFIXES, SUFFIXES, tidy
from ..source.references import Keys
from ..source.schema.paths import Stop, split, walk
from ..source.schema.shapes import UNKNOWN, Shape, shape_of
from ..source.variants.includes import VERBS
from ..source.yaml.nodes import Node, Scalar, Table, entries_of
from .analysis import Analysis
from .example_names import names_in_example
from .grafts import ids_at, nested, scope_at
from .script_names import gap_around, names_in
from .symbols import Symbol, declared
from .watched_files import NOWHERE, shipped_names
from .yaml_holes import HOLE, Cursor

ZONE_GAPS = ("things", "owner", "source")
EVENTS = ("use", "enter", "leave")
NAMING_KEYS = ("during", "before", "instead", "after", "modify", "substitutes", "forbids", "spelling", "worth", "rate")


@dataclass(frozen=True)
class Request:
    """`analysis` may be older than the text, or lacking."""

    file: Path
    cursor: Cursor
    is_variant: bool
    analysis: Analysis | None

    @cached_property
    def verb(self) -> str:
        keys = self.cursor.keys
        return keys[0] if self.is_variant and keys and keys[0] in VERBS else ""

    @property
    def is_in_path(self) -> bool:
        """Of a variant's change."""
        cursor = self.cursor
        return bool(self.verb) and len(cursor.keys) == 1 and (self.verb == "remove" or cursor.is_key or cursor.is_alone)

    @property
    def is_in_file_name(self) -> bool:
        return self.cursor.keys in (("include",), ("extends",), ("conflicts",)) and not self.cursor.is_key

    @cached_property
    def keys(self) -> Keys:
        """Those of the cursor, as a path in the rulebook."""
        keys = self.cursor.keys
        if self.is_in_path:
            return tuple(split(self.cursor.before + HOLE)[:-1])
        return (*split(keys[1]), *keys[2:]) if self.verb and keys[1:] else keys

    @cached_property
    def stops(self) -> list[Stop]:
        if self.is_variant and not self.verb and self.keys[:1] != ("examples",):
            return walk(Table({}, NOWHERE), shape_of("variant"), self.keys)
        if self.analysis:
            return walk(self.analysis.document.root, self.analysis.outline, self.keys)
        return walk(Table({}, NOWHERE), shape_of("rulebook"), self.keys)

    @property
    def typed(self) -> Node:
        """What was parsed around the cursor, as a part of the rulebook."""
        tree, keys = self.cursor.tree or Table({}, NOWHERE), self.cursor.keys
        return nested(tuple(split(keys[1])), entries_of(tree, keys[0])[keys[1]]) if self.verb else tree


def symbols_at(request: Request) -> list[Symbol]:
    """The likeliest first, and each name once."""
    found: dict[str, Symbol] = {}
    for symbol in _symbols(request):
        if HOLE not in symbol.label:
            found.setdefault(symbol.label, symbol)
    return list(found.values())


def _symbols(request: Request) -> Iterator[Symbol]:
    cursor, shape = request.cursor, request.stops[-1].shape
    if request.is_in_file_name:
        yield from _files(request)
    elif request.is_in_path:
        yield from _paths(request)
    elif cursor.is_key or not cursor.keys:
        yield from _keys(request, shape)
    else:
        if cursor.is_alone and shape.takes_table and "." not in cursor.text:
            yield from _keys(request, shape)
            if not shape.reads_as:
                return
        yield from _values(request, shape)


def _files(request: Request) -> Iterator[Symbol]:
    is_part = request.keys == ("include",)
    if not is_part:
        yield from (Symbol(name, Kind.Module, file=path) for name, path in shipped_names().items())
    folder = request.cursor.before[: request.cursor.before.rfind("/") + 1]
    if not folder.startswith(("/", "\\")) and "?" not in folder:
        with suppress(OSError, ValueError), os.scandir(request.file.parent / folder) as entries:
            for entry in sorted(entries, key=lambda each: each.name):
                name, path = folder + tidy(entry.name), Path(entry.path)
                if entry.is_dir() and not entry.name.startswith("."):
                    yield Symbol(name, Kind.Folder, file=path / "rulebook.yaml")
                elif name.lower().endswith(SUFFIXES + SHEET_SUFFIXES * is_part) and path != request.file:
                    yield Symbol(name, Kind.File, file=path)


def _paths(request: Request) -> Iterator[Symbol]:
    here, verb = request.stops[-1], request.verb
    before = request.cursor.before.rpartition(".")[2]
    children = here.children()
    if verb == "remove":
        children = entries_of(here.own) if here.shape.is_entry else children
    elif verb == "add" and here.items():
        return
    for key in children:
        shape = here.shape_for(key).child(key) or UNKNOWN
        can_grow = shape.takes_table or shape.items
        if key.startswith(before) and (verb != "add" or can_grow):
            yield Symbol(key[len(before) :], Kind.Field, shape.title or "", (*here.path, key), _help(here.shape, key))
    if verb != "remove" and not before:
        yield from (replace(each, suffix="") for each in _format_keys(here.shape, here.path) if each.label != "include")
    if verb == "add":
        yield from _ids(request, before + HOLE, is_key=True)


def _keys(request: Request, shape: Shape) -> Iterator[Symbol]:
    cursor = request.cursor
    found = [] if cursor.before else list(_format_keys(shape, request.keys))
    if request.analysis and request.keys[:1] == ("examples",):
        found += names_in_example(request.analysis.checker.model, request.keys[2:], cursor, is_key=True)
    else:
        found += _ids(request, cursor.before + HOLE, is_key=True)
    if shape.other_keys and shape.other_keys.reads_as == "event" and not cursor.before:
        found += (Symbol(each, Kind.Keyword) for each in EVENTS)
    yield from (each for each in found if cursor.before + each.label not in cursor.siblings)


def _format_keys(shape: Shape, keys: Keys) -> Iterator[Symbol]:
    for key, inner in shape.keys.items():
        yield Symbol(key, Kind.Property, inner.title or "", (*keys, key), _help(shape, key), suffix=":")
    if shape.keys.get(shape.short_for, shape).is_text:
        yield from (Symbol(code, Kind.Property, "", (*keys, code), suffix=":") for code in languages())


def _help(shape: Shape, key: str) -> str:
    return shape.help.get(key, "")


def _ids(request: Request, text: str, *, is_key: bool) -> Iterator[Symbol]:
    """Most keys declare a new id, and then there is nothing to ask the checker."""
    analysis, keys = request.analysis, request.keys
    names_something = not is_key or (not request.stops[-1].shape.keys and not set(keys[-2:]).isdisjoint(NAMING_KEYS))
    if analysis and names_something:
        gap = ids_at(analysis, keys, text, is_key=is_key, in_list=request.cursor.in_list and not is_key)
        yield from (declared(analysis.checker.model, name, gap.id) for name in gap.known)


def _values(request: Request, shape: Shape) -> Iterator[Symbol]:
    cursor, analysis = request.cursor, request.analysis
    if shape.short_for in shape.keys:
        shape = shape.keys[shape.short_for]
    if cursor.in_list and shape.items:
        shape = shape.items
    if shape.choices or shape.reads_as == "flag":
        yield from (Symbol(each, Kind.EnumMember) for each in shape.choices or ("yes", "no"))
    elif not analysis:
        return
    elif shape.reads_as in ("script", "expression", "text"):
        yield from _in_script(request, analysis, shape.reads_as)
    elif request.keys[0] == "examples":
        yield from names_in_example(analysis.checker.model, request.keys[2:], cursor, is_key=False)
    elif _is_flag(request):
        yield from (Symbol(each, Kind.EnumMember) for each in ("yes", "no"))
    elif shape.reads_as in ("id", "word"):
        yield from _ids(request, cursor.before + HOLE, is_key=False)


def _is_flag(request: Request) -> bool:
    parent, here = request.stops[-2:]
    nodes = (here.node, parent.shape.defaults.get(here.path[-1]))
    return any(isinstance(node, Scalar) and (node.flag is not None or node.text == "flag") for node in nodes)


def _in_script(request: Request, analysis: Analysis, form: str) -> Iterator[Symbol]:
    keys, text = request.keys, request.cursor.text
    if form == "text":
        if (gap := gap_around(text)) is None:
            return
        *_, holder, _, key = ("", "", *(keys[:-1] if request.stops[-2].shape.is_text else keys))
        if key in ANSWER_GAPS and holder in ("zones", "questions"):
            yield from (Symbol(each, Kind.Variable) for each in (ZONE_GAPS if holder == "zones" else ANSWER_GAPS[key]))
            return
        if gap.strip() == HOLE and "{if" in request.cursor.before:
            yield from (Symbol(each, Kind.Keyword) for each in ("else", "end"))
        text = gap
    elif keys[-1] == "seen_by" and text == HOLE:
        yield from (Symbol(each, Kind.Keyword) for each in AUDIENCES)
    is_apart = keys[0] in ("examples", "example_defaults") or (request.is_variant and not request.verb)
    scope = None if is_apart else scope_at(analysis, request.typed)
    if not scope and (form != "text" or keys[0] in ("text", "examples", "templates")):
        scope = replace(analysis.checker.scope(), may_change=form == "script", may=frozenset(["return", "stop"]))
    if scope:
        yield from names_in(scope, text, "script" if form == "script" else "expression", request.cursor)
