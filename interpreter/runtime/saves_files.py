"""Where saved games lie, and how they are written so that none is ever lost."""

from __future__ import annotations

import os
import re
import secrets
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from pathlib import Path

from platformdirs import user_data_path

from .rulebook import Rulebook
from .saves import Save, SaveError


def saves_folder() -> Path:
    return user_data_path("ruleplay", appauthor=False) / "saves"


def known_saves() -> list[Path]:
    """Those in the folder and those that it points to, the latest first."""
    paths, changed = list(saves_folder().glob("*.json")), {}
    for pointer in saves_folder().glob("*.path"):
        with suppress(OSError):
            paths.append(Path(os.fsdecode(pointer.read_bytes())))
    for path in paths:
        with suppress(OSError, ValueError):
            changed[path] = path.stat().st_mtime_ns
    return sorted(changed, key=changed.__getitem__, reverse=True)


def _stamp(path: Path) -> tuple[int, ...] | None:
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


class SaveFile:
    """Replaces only what it has itself read or written. If anything else lies there, it moves to a new name."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._own: tuple[int, ...] | None = None
        self._is_listed = False

    @classmethod
    def for_new_game(cls, book: Rulebook) -> SaveFile:
        name = re.sub(r"\W+", "_", Path(book.document.arguments[0]).stem)[:40] or "game"
        return cls(saves_folder() / f"{name}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}.json")

    def read(self) -> Save:
        """Raises SaveError."""
        try:
            self._own, content = _stamp(self.path), self.path.read_bytes()
        except OSError as error:
            raise SaveError("unreadable", detail=error.strerror) from None
        return Save.from_json(content)

    def write(self, save: Save) -> None:
        """All or nothing. Raises OSError."""
        if _stamp(self.path) not in (None, self._own):
            self.path, self._is_listed = self.path.with_stem(f"{self.path.stem}-{secrets.token_hex(2)}"), False
        target = Path(os.path.realpath(self.path))
        target.parent.mkdir(parents=True, exist_ok=True)
        if not self._is_listed:
            self._list(target)
        draft = target.with_name(f".{target.name}.part")
        try:
            with draft.open("wb") as file:
                file.write(save.to_json().encode())
                file.flush()
                os.fsync(file.fileno())
            stamp = _stamp(draft)
            try:
                draft.replace(target)
            finally:  # also if Ctrl-C comes just now
                self._own = self._own if draft.exists() else stamp
        finally:
            draft.unlink(missing_ok=True)

    def _list(self, target: Path) -> None:
        """Leaves a pointer in the folder, so that `resume` finds a game that is saved elsewhere."""
        self._is_listed, folder, name = True, saves_folder(), os.fsencode(target)
        if target.parent != Path(os.path.realpath(folder)):
            with suppress(OSError):
                folder.mkdir(parents=True, exist_ok=True)
                (folder / f"{sha256(name).hexdigest()[:16]}.path").write_bytes(name)
