"""Lays a manual out as Markdown, in which an author's words are never markup."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from ..messages import harmless
from .leaflet import NAME, TEXT, Item, Leaflet, Part, Words, phrase

MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$@]|:(?=//)|(?<=www)\.")
BLOCK_OPENER = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+=]))")


def as_markdown(leaflet: Leaflet) -> str:
    blocks = [f"# {_escaped(leaflet.title)}"]
    for section in leaflet.sections.values():
        blocks += [f"## {_escaped(section.title)}"] if section.title else []
        for part in section.parts.values():
            blocks += [f"### {_escaped(part.title)}"] if part.title else []
            blocks += _blocks(part, leaflet.language)
    return "\n\n".join(blocks) + "\n"


def _escaped(text: str) -> str:
    return "<br>".join(MARKUP.sub(r"\\\g<0>", harmless(line)) for line in text.split("\n"))


def _inline(runs: Iterable[Words]) -> str:
    return "".join(f"**{_escaped(run.text)}**" if run.is_changed else _escaped(run.text) for run in runs).strip()


def _at_line_start(text: str) -> str:
    return BLOCK_OPENER.sub(r"\1\\", text)


def _blocks(part: Part, language: str) -> Iterator[str]:
    def marked(item: Item, column: str) -> str:
        text = _inline(item.words(column))
        return f"{text} *({phrase(language, item.mark)})*".lstrip() if item.mark else text

    def name_and_text(item: Item) -> tuple[str, str]:
        return (marked(item, NAME), _inline(item.words(TEXT))) if NAME in item.cells else ("", marked(item, TEXT))

    items = part.items.values()
    if part.form == "prose":
        for name, text in map(name_and_text, items):
            yield from filter(None, (name and f"### {name}", _at_line_start(text)))
    elif part.form == "list":
        yield "\n".join(f"- {_at_line_start(' — '.join(filter(None, name_and_text(item))))}" for item in items)
    else:
        rows = [[_escaped(header) for header in part.columns.values()], ["---"] * len(part.columns)]
        rows += [
            [marked(item, column) if column == NAME else _inline(item.words(column)) for column in part.columns]
            for item in items
        ]
        yield "\n".join(f"| {' | '.join(row)} |" for row in rows)
