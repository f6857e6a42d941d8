"""Which files a rulebook is read from, so that a change to any of them is noticed. It serves broken rulebooks too."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from .. import limits
from ..messages import Place, RulebookError, Source
from ..messages.report import Report
from ..source.files import ALL_SAVED, ON_THE_NETWORK, SUFFIXES, Unsaved, load, locate_included, real, shipped_files
from ..source.variants.shipped_heads import locate_by_any_name
from ..source.yaml.nodes import Scalar, entries_of, within
from ..source.yaml.yaml_parser import parse

NOWHERE = Place(Source("", ""), 1, 1)
LINKS = ("include", "extends")
Stamp = tuple[int, int, int] | None

shipped_names = cache(shipped_files)


def text_of(path: Path, unsaved: Unsaved = ALL_SAVED) -> str:
    """Empty if it is no YAML file that can be read."""
    try:
        return load(path, NOWHERE, unsaved).text
    except RulebookError:
        return ""


def stamp(path: Path) -> Stamp:
    """Differs once the file has been written, replaced, made or deleted."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def stamps(paths: Iterable[Path]) -> dict[Path, Stamp]:
    return {path: stamp(path) for path in paths}


@lru_cache(maxsize=256)
def names_under(key: str, text: str) -> tuple[Scalar, ...]:
    """What a file's `include` or `extends` lists."""
    if key in text:
        with suppress(RulebookError):
            if node := entries_of(parse(Source("", text), Report())).get(key):
                return tuple(each for each in within(node) if isinstance(each, Scalar) and each.text)[::-1]
    return ()


def meant_by(name: str, folder: Path, unsaved: Unsaved = ALL_SAVED, *, is_part: bool = False) -> list[Path]:
    """The file that a name stands for, or else those that it would stand for if they were made."""
    try:
        if is_part:
            return [locate_included(name, folder, NOWHERE, unsaved)]
        return [locate_by_any_name(name, folder, NOWHERE, shipped_names(), unsaved)]
    except RulebookError as refusal:
        if refusal.findings[0].code == "outside-folder" or ON_THE_NETWORK.search(name) or "\0" in name:
            return []
        return [folder / name, *(folder / name / f"rulebook{suffix}" for suffix in SUFFIXES)]


def links(path: Path, unsaved: Unsaved, keys: Iterable[str] = LINKS) -> Iterator[tuple[Scalar, Path]]:
    """Each file that this one names, with the name."""
    text = text_of(path, unsaved)
    for key in keys:
        for name in names_under(key, text):
            yield from ((name, each) for each in meant_by(name.text, path.parent, unsaved, is_part=key == "include"))


def files_of(main: Iterable[Path], unsaved: Unsaved = ALL_SAVED) -> set[Path]:
    """The real paths of these files and of all that they lead to, whether or not they exist."""
    found: set[Path] = set()
    waiting = list(main)
    while waiting and len(found) < 3 * limits.FILES:
        if real(path := waiting.pop()) not in found:
            found.add(real(path))
            waiting += (other for _, other in links(path, unsaved))
    return found
