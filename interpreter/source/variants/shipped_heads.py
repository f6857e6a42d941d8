"""What the shipped rulebooks say about themselves, without reading them whole."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from ...messages import Place, RulebookError, Source
from ...messages.report import Report
from ..files import Unsaved, load, locate, nearby, shipped_files, tidy
from ..schema.paths import id_called
from ..yaml.nodes import Node, entries_of
from ..yaml.yaml_parser import parse


@cache
def heads() -> dict[str, dict[str, Node]]:
    """The top-level keys of each one's main file."""
    files = shipped_files().items()
    return {name: entries_of(parse(load(path, Place(Source(name, ""), 1, 1)), Report())) for name, path in files}


def shipped_called(title: str) -> str | None:
    """The rulebook or variant that people call so."""
    titles = {name: head["name"] for name, head in heads().items() if "name" in head}
    return id_called(tidy(title), titles, titles)


def locate_by_any_name(name: str | Path, folder: Path, place: Place, names: dict[str, Path], unsaved: Unsaved) -> Path:
    """Like `locate`, but a shipped file also goes by its name for people. A path never stands for one."""
    try:
        return locate(name, folder, place, names, unsaved)
    except RulebookError:
        if isinstance(name, str) and "/" not in name and "\\" not in name and (meant := shipped_called(name)):
            return nearby(names[meant])
        raise
