"""What hover says of the name at the cursor, and where that name is declared."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from lsprotocol.types import CompletionItemKind as Kind

from ..language import fields, ops
from ..language.model import Model
from ..messages import Place, Source, harmless_lines, say
from ..messages.catalogue import form_for, in_language
from ..source import dump
from ..source.files import real
from ..source.references import GAP, Keys
from ..source.schema.kind_sections import outline
from ..source.schema.paths import Stop, split, walk
from ..source.yaml.nodes import Node, Table, entries_of
from .completion import Request, symbols_at
from .symbols import Symbol, declared
from .yaml_holes import HOLE

LINES_SHOWN = 20


@dataclass(frozen=True)
class Subject:
    """`now` leads to it in the rulebook as it is, and `earlier` as it would be without the change at the cursor."""

    symbol: Symbol
    now: list[Stop]
    earlier: list[Stop]
    model: Model | None

    @property
    def place(self) -> Place | None:
        if self.symbol.file:
            return Place(Source(str(self.symbol.file), ""), 1, 1, 0) if self.symbol.file.is_file() else None
        return self.symbol.place or _place_of(self.earlier) or _place_of(self.now)


def subject_at(request: Request, lines: list[str]) -> Subject | None:
    if not (symbol := _symbol_at(request, lines)):
        return None
    analysis = request.analysis
    if (
        not analysis
        or not symbol.keys
        or (request.is_variant and request.cursor.keys in ((), ("name",), ("text",)) and symbol.suffix)
    ):
        return Subject(symbol, [], [], None)
    now, earlier = walk(analysis.document.root, analysis.outline, symbol.keys), []
    if request.is_in_path and (change := _change_at(request)):
        root = analysis.root_without(change)
        earlier = walk(root, outline(root), symbol.keys)
    return Subject(symbol, now, earlier, analysis.checker.model)


def summary(symbol: Symbol, model: Model | None, language: str) -> str:
    """Its name for people and its text, as plain text."""
    if not model or not symbol.keys or symbol.suffix:
        return in_language(symbol.help, language)
    own = entries_of(model.root, *symbol.keys)
    entry = model.entries.get(symbol.keys[-1]) if len(symbol.keys) == 2 else None
    entry = entry if entry and entry.path == ".".join(symbol.keys) else None
    own = entry.node.entries if entry else own
    name = _words(own.get("name") or entries_of(model.root, "names").get(symbol.keys[-1]), language)
    text = _words(own.get("text") or own.get("ask"), language)
    terms = entry.text.terms if entry and entry.text else ()
    fixed = {
        it.span.text: it.value for it in terms if isinstance(it, ops.Constant) and it.span and str(it.type) == "number"
    }
    text = GAP.sub(lambda gap: str(fixed.get(gap[1], gap[0])), text)
    return harmless_lines("\n\n".join(filter(None, (name, text, in_language(symbol.help, language)))))


def hover_text(subject: Subject, language: str) -> str:
    """In Markdown."""
    symbol = subject.symbol
    of = in_language(symbol.type, language)
    words = summary(symbol, subject.model, language)
    if not (of or words or subject.now):
        return ""
    parts = [_code(symbol.label + (of if of.startswith("(") or not of else f": {of}"), "")]
    parts.append(words if symbol.help else re.sub(r"[\\`*<\[]", r"\\\g<0>", words))
    now, earlier = _value(subject.now), _value(subject.earlier)
    parts.append(now and _code(now, "yaml"))
    if earlier and earlier != now:
        parts += [say(language, "editor.without-change"), _code(earlier, "yaml")]
    return "\n\n".join(filter(None, parts))


def _symbol_at(request: Request, lines: list[str]) -> Symbol | None:
    cursor = request.cursor
    word = cursor.text.replace(HOLE, cursor.word) if request.is_in_file_name else cursor.word
    if not word:
        return None
    symbol = next((each for each in symbols_at(request) if each.label == word), None)
    if request.is_in_path:
        key = split(cursor.text.replace(HOLE, word))[len(request.keys)]
        named = symbol and symbol.keys and request.stops[-1].shape.child(key) and symbol.keys[:-1] != request.keys
        return symbol if named else replace(symbol or Symbol(key, Kind.Field), keys=(*request.keys, key))
    if symbol and symbol.kind == Kind.Variable and not symbol.keys:
        return replace(symbol, place=next(_declarations(request, lines), None))
    if not symbol and cursor.is_key and request.analysis and cursor.text == HOLE:
        keys = (*request.keys, word)
        known = declared(request.analysis.checker.model, word)
        return known if known.keys == keys else Symbol(word, Kind.Field, keys=keys)
    return symbol


def _declarations(request: Request, lines: list[str]) -> Iterator[Place]:
    """Of a script's own name or parameter, the nearest first."""
    cursor, source = request.cursor, Source(str(request.file), "\n".join(lines))
    binder = re.compile(rf"\b(?:let|for) +({cursor.word})\b")
    if binder.search(cursor.text):
        is_above = binder.search(cursor.before)
        for row in range(cursor.row, -1, -1) if is_above else range(cursor.row, len(lines)):
            if found := binder.search(lines[row]):
                yield Place(source, row + 1, found.start(1) + 1, len(cursor.word))
    if request.analysis:
        model = request.analysis.checker.model
        for stop in reversed(request.stops[1:]):
            # A hook has the parameters of its rule, and an action those of its window.
            id_ = stop.path[-1].partition(" ")[0]
            others = (declared(model, id_, sort).keys for sort in ("", "window"))
            for node in (stop.node, *(_node_at(model.root, keys) for keys in others if keys)):
                for table in (entries_of(node).get("takes"), entries_of(node).get("choose")):
                    if isinstance(table, Table) and cursor.word in table.entries:
                        yield table.key_place(cursor.word)
                if isinstance(node, Table) and cursor.word == "target" and "target" in node.entries:
                    yield node.key_place("target")


def _node_at(root: Table, keys: Keys) -> Node | None:
    return entries_of(root, *keys[:-1]).get(keys[-1])


def _change_at(request: Request) -> Place | None:
    assert request.analysis
    places = (each.place for each in request.analysis.document.changes if each.place.line == request.cursor.row + 1)
    here = [it for it in places if it.column <= request.cursor.start + 1 and real(Path(it.source.name)) == request.file]
    return max(here, key=lambda each: each.column, default=None)


def _place_of(stops: list[Stop]) -> Place | None:
    if not stops:
        return None
    parent, here = stops[-2:]
    key = here.path[-1]
    if here.node is None:
        return parent.shape.defaults[key].place if parent.node and key in parent.shape.defaults else None
    tables = (parent.own, *(node for _, node in parent.inherited))
    return next((it.key_place(key) for it in tables if isinstance(it, Table) and key in it.entries), here.node.place)


def _value(stops: list[Stop]) -> str:
    if not stops:
        return ""
    parent, here = stops[-2:]
    node = here.node or (parent.node and parent.shape.defaults.get(here.path[-1]))
    if node is None:
        return ""
    if parent.items():
        here, node = parent, parent.node or node
    if isinstance(node, Table) and here.shape.keys and node.without("name", "text").entries:
        node = node.without("name", "text")
    lines = dump(Table({here.dotted: node}, node.place)).splitlines()
    return "\n".join([*lines[:LINES_SHOWN], *(["..."] if lines[LINES_SHOWN:] else [])])


def _words(node: Node | None, language: str) -> str:
    forms = fields.label(node)
    return form_for(forms, language).strip() if forms else ""


def _code(text: str, language: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text}\n{fence}"
