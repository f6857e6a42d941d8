"""Has `validate` play its games on a saved rulebook, in a process that can be stopped when typing goes on."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..messages import Finding, Place, Source, Translated
from .watched_files import text_of

POLL_SECONDS = 0.01


def found_in_play(command: Sequence[str], main: Path, go_on: Callable[[], None]) -> list[Finding]:
    """`command` runs `validate --json`. `go_on` is called often, and may raise to give the work up."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    pipes: dict[str, Any] = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
    with subprocess.Popen([*command, str(main)], env=environment, **pipes) as process:
        try:
            while True:
                go_on()
                with suppress(subprocess.TimeoutExpired):
                    return list(map(_finding, json.loads(process.communicate(timeout=POLL_SECONDS)[0])["findings"]))
        finally:
            process.kill()


def _finding(data: Any) -> Finding:
    related = tuple((_place(each), _words(each["message"])) for each in data["related"])
    return Finding(_place(data), data["code"], _words(data["message"]), _words(data["fix"]), data["severity"], related)


def _place(data: Any) -> Place:
    return Place(Source(data["file"], text_of(Path(data["file"]))), data["line"], data["column"], data["length"])


def _words(text: str) -> Translated:
    return Translated.of(lambda language: text)
