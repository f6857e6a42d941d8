"""Finds rulebook files, shipped or the user's own, and turns their bytes into text."""

from __future__ import annotations

import codecs
import os
import re
import unicodedata
from pathlib import Path

from .. import limits
from ..messages import Finding, Place, RulebookError, Source, nearest, suggestion

SUFFIXES = (".yaml", ".yml")
# On Windows, even asking whether `\\host\share` or `\??\UNC\host\share` exists offers that host the user's credentials.
ON_THE_NETWORK = re.compile(r"^[\\/]{2}|(^|[\\/])\?\?[\\/]")
_PACKAGE = Path(__file__).resolve().parent.parent
_DATA = _PACKAGE if (_PACKAGE / "rulebooks").is_dir() else _PACKAGE.parent  # a wheel, or a checkout
RULEBOOKS = _DATA / "rulebooks"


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


def locate(name: str | Path, folder: Path, place: Place, names: dict[str, Path]) -> Path:
    """The main file of the rulebook or variant that is one of `names`, or else a path from `folder`."""
    if isinstance(name, str) and (known := names.get(name.replace("\\", "/"))):
        return _from_here(known)
    path = _existing(folder, name, place)
    if os.path.isdir(path):
        for suffix in SUFFIXES:
            if os.path.exists(main := path / f"rulebook{suffix}"):
                return main
        message = f"the folder `{name}` has no `rulebook.yaml`"
        raise RulebookError([Finding(place, "unknown-book", message, "name the rulebook's main file instead")])
    if os.path.exists(path):
        return path
    if path.suffix.lower() in SUFFIXES:
        message, fix = f"there is no file `{name}`", _other_file(str(name), path)
    else:
        message = f"there is no rulebook or variant called `{name}`"
        fix = _other_file(str(name), path) or _other_name(str(name), names)
    raise RulebookError([Finding(place, "unknown-book", message, fix)])


def locate_included(name: str, folder: Path, place: Place) -> Path:
    """An included file, which must not lead out of `folder`, not even through a link."""
    path = _existing(folder, name, place)
    if "\0" in name or os.path.isabs(name) or not real(path).is_relative_to(real(folder)):
        message = f"`{name}` is outside this rulebook's folder"
        fix = "move the file into the folder, or build on another rulebook with `extends`"
        raise RulebookError([Finding(place, "outside-folder", message, fix)])
    if not os.path.exists(path):
        raise RulebookError([Finding(place, "missing-file", f"there is no file `{name}`", _other_file(name, path))])
    return path


def real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def load(path: Path, place: Place) -> Source:
    """The text of a file. `place` is where it was asked for."""
    target = real(path)
    if target.suffix.lower() not in SUFFIXES or not os.path.isfile(target):
        fix = "rulebooks are ordinary files whose names end in .yaml or .yml"
        raise RulebookError([Finding(place, "not-yaml", f"`{path}` is not a YAML file", fix)])
    try:
        with target.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise RulebookError([Finding(place, "unreadable", f"`{path}` cannot be read: {error.strerror}")]) from None
    if len(data) > limits.FILE_BYTES:
        message = f"this file is larger than the limit of {limits.FILE_BYTES:,} bytes"
        start = Place(Source(str(path), ""), 1, 1)
        raise RulebookError([Finding(start, "too-large", message, "split it, and join the parts with `include`")])
    return Source(str(path), _decode(data, str(path)), target.is_relative_to(RULEBOOKS))


def tidy(text: str) -> str:
    """One kind of line end, and one spelling of each letter: macOS writes Korean syllables in pieces."""
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def _decode(data: bytes, name: str) -> str:
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8"
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        text = data.decode(encoding)
        if "\0" not in text:
            return tidy(text)
        good = text
    except UnicodeDecodeError as error:
        good = data[: error.start].decode(encoding, "replace")
    lines = Source(name, tidy(good.partition("\0")[0])).lines
    place = Place(Source(name, tidy(data.decode(encoding, "replace"))), len(lines), len(lines[-1]) + 1)
    fix = "save it as UTF-8 (in Notepad: File, Save As, Encoding)"
    raise RulebookError([Finding(place, "encoding", "this file is not saved as UTF-8, so it cannot be read", fix)])


def _existing(folder: Path, name: str | Path, place: Place) -> Path:
    """The path as this machine spells it: it may have been written on Windows, or any part of it named on a Mac."""
    if isinstance(name, str) and ON_THE_NETWORK.search(name):
        message = f"`{name}` is on another computer"
        fix = "copy the file here first, or give the shared folder a drive letter"
        raise RulebookError([Finding(place, "outside-folder", message, fix)])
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


def _from_here(path: Path) -> Path:
    here = Path.cwd()
    return path.relative_to(here) if path.is_relative_to(here) else path


def _other_file(name: str, path: Path) -> str:
    neighbours = _names_in(path.parent)
    if f"{tidy(path.name)}.txt" in neighbours:
        return f"there is `{path.name}.txt`: rename it without the `.txt`, which Windows adds and then hides"
    stems = {Path(other).stem: other for other in neighbours if other.lower().endswith(SUFFIXES)}
    stem = nearest(tidy(path.stem), stems)
    return f"did you mean `{name.removesuffix(path.name)}{stems[stem]}`?" if stem else ""


def _other_name(name: str, names: dict[str, Path]) -> str:
    short = {known.partition("/")[2]: known for known in names if "/" in known}
    if close := nearest(name, [*names, *short]):
        return f"did you mean `{close if close in names else short[close]}`?"
    if "," in name:
        return "name one at a time: `--with ONE --with OTHER`"
    listed = suggestion(name, [known for known in names if "/" not in known]) or "use a name from `ruleplay list`"
    return f"{listed}, or the path of a YAML file"
