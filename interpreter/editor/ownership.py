"""Tells which rulebook or variant an open file belongs to, if any. Editors send every YAML file."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path

from ..messages import RulebookError, Source, nearest
from ..messages.report import Report
from ..source.files import SUFFIXES, Unsaved, real, tidy
from ..source.schema.shapes import shape_of
from ..source.variants.includes import VERBS
from ..source.yaml.nodes import entries_of
from ..source.yaml.yaml_parser import parse
from .watched_files import Stamp, links, names_under, shipped_names, stamp, text_of

FOLDERS_UP = 4  # in which the file that includes another is looked for
FILES_TRIED = 200  # in each
TOP_KEY = re.compile(r"""(?m)^["']?(\w+)["']? *[:：]""")
PATH = re.compile(r"(?m)^(?:remove|change|add) *:(?:\s|#.*|[-\[{\"'])*+\w+\.\w")
TELLING = {"players", "rules", "kinds", "zones", "windows", "endings"}  # Each alone is common in other YAML too.


def top_keys(text: str) -> set[str]:
    """Without parsing where that can be helped, since the text may be broken."""
    if re.match(r"(?:\s|#.*|---)*+\{", text):
        with suppress(RulebookError):
            return set(entries_of(parse(Source("", text), Report())))
    return set(TOP_KEY.findall(text))


def has_variants_keys(text: str) -> bool:
    return not top_keys(text).isdisjoint(("extends", *VERBS))


def is_just_begun(text: str) -> bool:
    """Too little to tell, and nothing that a variant could not have."""
    return top_keys(text) <= shape_of("variant").keys.keys()


def main_file_of(path: Path, unsaved: Unsaved) -> Path | None:
    """The file itself, or the one that includes it, at any depth."""
    chain = [path]
    while "extends" not in top_keys(text_of(chain[-1], unsaved)):
        if not (outer := next((each for each in _including(chain[-1], unsaved) if each not in chain), None)):
            break
        chain.append(outer)
    return next((each for each in reversed(chain) if _is_ours(each, unsaved, set())), None)


def _is_ours(path: Path, unsaved: Unsaved, seen: set[Path]) -> bool:
    seen.add(real(path))
    text = text_of(path, unsaved)
    keys = top_keys(text)
    if len(keys & TELLING) + 2 * ("format" in keys and not keys.isdisjoint(TELLING - {"rules"})) >= 3:
        return True
    if "format" in keys and path.stem == "rulebook":
        return True
    if not keys.isdisjoint(VERBS) and ("extends" in keys or PATH.search(text)):
        return 2 * len(keys & shape_of("variant").keys.keys()) >= len(keys)
    games = [name for name in shipped_names() if "/" not in name]
    if is_just_begun(text) and any(nearest(it.text.partition("/")[0], games) for it in names_under("extends", text)):
        return True
    bases = (base for _, base in links(path, unsaved, ["extends"]))
    return any(real(base) not in seen and _is_ours(base, unsaved, seen) for base in bases)


def _including(path: Path, unsaved: Unsaved) -> Iterator[Path]:
    """An included file lies in its rulebook's folder or under it."""
    name = tidy(path.name)
    for folder in islice(path.parents, FOLDERS_UP):
        files = {each for each in unsaved if each.parent == folder}
        with suppress(OSError):
            files |= {folder / each for each in os.listdir(folder) if each.lower().endswith(SUFFIXES)}
        for file in sorted(files, key=lambda it: (it not in unsaved, it.stem != "rulebook", it))[:FILES_TRIED]:
            text = text_of(file, unsaved) if file in unsaved else _with_include(file, stamp(file))
            if name in text and any(real(part) == path for _, part in links(file, unsaved, ["include"])):
                yield real(file)


@lru_cache(maxsize=FOLDERS_UP * FILES_TRIED)
def _with_include(path: Path, as_of: Stamp) -> str:
    text = text_of(path)
    return text if "include" in top_keys(text) else ""
