"""What the shipped rulebooks say about themselves, without reading them whole."""

from __future__ import annotations

from ...messages import Place, Source
from ...messages.report import Report
from ..files import load, shipped_files, tidy
from ..schema.paths import is_called
from ..yaml.nodes import Node, entries_of
from ..yaml.yaml_parser import parse


def heads() -> dict[str, dict[str, Node]]:
    """The top-level keys of each one's main file."""
    files = shipped_files().items()
    return {name: entries_of(parse(load(path, Place(Source(name, ""), 1, 1)), Report())) for name, path in files}


def shipped_called(title: str) -> str | None:
    """The rulebook or variant that people call so."""
    return next((name for name, head in heads().items() if is_called(tidy(title), head.get("name"))), None)
