"""Finds rulebook files, shipped or the user's own, and turns their bytes into text."""

from __future__ import annotations

import codecs
import json
import os
import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from .. import limits
from ..messages import Message, Place, RulebookError, Source, did_you_mean, error, nearest
from ..messages.os_errors import reason_for

SUFFIXES = (".yaml", ".yml")
SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx")
OTHER_SHEET_SUFFIXES = (".xls", ".xlsm", ".xlsb", ".ods", ".numbers", ".cell")
# On Windows, even asking whether `\\host\share` or `\??\UNC\host\share` exists offers that host the user's credentials.
ON_THE_NETWORK = re.compile(r"^[\\/]{2}|(^|[\\/])\?\?[\\/]")
_PACKAGE = Path(__file__).resolve().parent.parent
_DATA = _PACKAGE if (_PACKAGE / "rulebooks").is_dir() else _PACKAGE.parent  # a wheel, or a checkout
RULEBOOKS = _DATA / "rulebooks"
Unsaved = Mapping[Path, str]  # texts that stand in for files, by real path
ALL_SAVED: Unsaved = {}


def schema_path(name: str) -> Path:
    """The JSON Schema called `name`, such as "rulebook" or "variant"."""
    return _DATA / "schema" / f"{name}.schema.json"


def shipped() -> list[str]:
    """The names of the shipped rulebooks, each followed by its variants."""
    return list(shipped_files())


def shipped_files() -> dict[str, Path]:
    files = {}
    for main in sorted(RULEBOOKS.glob("*/rulebook.yaml")):
        game, folder = main.parent.name, main.parent / "variants"
        variants = {path.stem: path for path in folder.glob("*.yaml")}
        variants |= {path.parent.name: path for path in folder.glob("*/rulebook.yaml")}
        files[game] = main
        files |= {f"{game}/{name}": variants[name] for name in sorted(variants)}
    return files


@cache
def first_release() -> Any:
    """What the first release shipped. It never changes; `tests/releases/first_release.py` wrote it."""
    return json.loads((RULEBOOKS / "first_release.json").read_text(encoding="utf-8"))


def nearby(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def locate(name: str | Path, folder: Path, place: Place, names: dict[str, Path], unsaved: Unsaved = ALL_SAVED) -> Path:
    """The main file of the rulebook or variant that is one of `names`, or else a path from `folder`.

    A name that has been shipped only since the first release gives way to a rulebook's folder of that name.
    """
    known = names.get(name.replace("\\", "/")) if isinstance(name, str) else None
    path = _existing(folder, name, place)
    own = next((main for suffix in SUFFIXES if _exists(main := path / f"rulebook{suffix}", unsaved)), None)
    if known and (not own or known in map(shipped_files().get, first_release()["paths"])):
        return nearby(known)
    if own:
        return own
    if os.path.isdir(path):
        raise RulebookError([error(place, "unknown-book.folder", name=name)])
    if _exists(path, unsaved):
        return path
    fix = _other_file(str(name), path)
    if path.suffix.lower() in SUFFIXES:
        raise RulebookError([error(place, "unknown-book.file", name=name, fix=fix)])
    raise RulebookError([error(place, "unknown-book.name", name=name, fix=fix or _other_name(str(name), names))])


def locate_included(name: str, folder: Path, place: Place, unsaved: Unsaved) -> Path:
    """An included file, which must not lead out of `folder`, not even through a link."""
    path = _existing(folder, name, place)
    if "\0" in name or os.path.isabs(name) or not real(path).is_relative_to(real(folder)):
        raise RulebookError([error(place, "outside-folder.included", name=name)])
    if not _exists(path, unsaved):
        raise RulebookError([error(place, "missing-file.included", name=name, fix=_other_file(name, path))])
    return path


def real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def load(path: Path, place: Place, unsaved: Unsaved = ALL_SAVED) -> Source:
    """The text of a file. `place` is where it was asked for."""
    if path.suffix.lower() in SHEET_SUFFIXES:
        raise RulebookError([error(place, "not-yaml.sheet", path=path)])
    if path.suffix.lower() in OTHER_SHEET_SUFFIXES:
        raise RulebookError([error(place, "not-yaml.other-sheet", path=path)])
    return Source(str(path), _decode(contents(path, SUFFIXES, place, unsaved), str(path)), is_shipped(path))


def is_shipped(path: Path) -> bool:
    return real(path).is_relative_to(RULEBOOKS)


def contents(path: Path, suffixes: tuple[str, ...], place: Place, unsaved: Unsaved) -> bytes:
    """Of an ordinary file that has one of the `suffixes`, also past any links."""
    target = real(path)
    if target.suffix.lower() not in suffixes or not (target in unsaved or os.path.isfile(target)):
        raise RulebookError([error(place, "not-yaml.file", path=path)])
    data = unsaved[target].encode(errors="surrogatepass") if target in unsaved else _bytes_of(path, place)
    if len(data) > limits.FILE_BYTES:
        raise RulebookError([error(Place(Source(str(path), ""), 1, 1), "too-large.file", limit=limits.FILE_BYTES)])
    return data


def tidy(text: str) -> str:
    """One kind of line end, and one spelling of each letter: macOS writes Korean syllables in pieces."""
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def _exists(path: Path, unsaved: Unsaved) -> bool:
    return os.path.exists(path) or bool(unsaved and "\0" not in str(path) and real(path) in unsaved)


def _bytes_of(path: Path, place: Place) -> bytes:
    try:
        with real(path).open("rb") as file:
            return file.read(limits.FILE_BYTES + 1)
    except OSError as failure:
        raise RulebookError([error(place, "unreadable.file", path=path, reason=reason_for(failure))]) from None


def _decode(data: bytes, name: str) -> str:
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8"
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        text = data.decode(encoding)
        if "\0" not in text:
            return tidy(text)
        good = text
    except UnicodeDecodeError as failure:
        good = data[: failure.start].decode(encoding, "replace")
    lines = Source(name, tidy(good.partition("\0")[0])).lines
    place = Place(Source(name, tidy(data.decode(encoding, "replace"))), len(lines), len(lines[-1]) + 1)
    raise RulebookError([error(place, "encoding.not-utf8")])


def _existing(folder: Path, name: str | Path, place: Place) -> Path:
    """The path as this machine spells it: it may have been written on Windows, or any part of it named on a Mac."""
    if isinstance(name, str) and ON_THE_NETWORK.search(name):
        raise RulebookError([error(place, "outside-folder.network", name=name)])
    if os.path.exists(folder / name):
        return folder / name
    for part in Path(str(name).replace("\\", "/")).parts:
        folder /= part if os.path.exists(folder / part) else _names_in(folder).get(tidy(part), part)
    return folder


def _names_in(folder: Path) -> dict[str, str]:
    """Each as it is typed, with its spelling on the disk."""
    try:
        return {tidy(name): name for name in sorted(os.listdir(folder))}
    except (OSError, ValueError):
        return {}


def _other_file(name: str, path: Path) -> Message | None:
    neighbours = _names_in(path.parent)
    if f"{tidy(path.name)}.txt" in neighbours:
        return Message("hint.hidden-txt", name=path.name)
    suffixes = SHEET_SUFFIXES if path.suffix.lower() in SHEET_SUFFIXES else SUFFIXES
    stems = {Path(other).stem: other for other in neighbours if other.lower().endswith(suffixes)}
    stem = nearest(tidy(path.stem), stems)
    return Message("hint.did-you-mean", name=name.removesuffix(path.name) + stems[stem]) if stem else None


def _other_name(name: str, names: dict[str, Path]) -> Message:
    short = {known.partition("/")[2]: known for known in names if "/" in known}
    if close := nearest(name, [*names, *short]):
        return Message("hint.did-you-mean", name=close if close in names else short[close])
    if "," in name:
        return Message("hint.one-variant-at-a-time")
    listed = did_you_mean(name, [known for known in names if "/" not in known]) or Message("hint.name-from-list")
    return Message("hint.or-a-yaml-path", advice=listed)
