"""`ruleplay resume`: goes on with a saved game."""

import secrets
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from ..messages import Message
from ..saves.recording import Recording
from ..saves.save import SaveError
from ..saves.save_files import SaveFile, known_saves, saves_folder
from ..table.session import Session
from .books import reporting_faults
from .output import current_language, echo
from .parameters import Parameter
from .terminal_game import PACE, Ascii, Pace, Plain, play_session, reopen

File = Annotated[Path | None, Parameter("FILE", "cli.resume.file")]


def run(file: File = None, plain: Plain = False, ascii_only: Ascii = False, pace: Pace = PACE) -> None:
    saved = SaveFile(file or _latest_unfinished())
    recording = reopen(saved)
    while True:
        with reporting_faults():
            session = Session(recording, saved, current_language())
            if not play_session(session, plain, ascii_only, pace, is_resumed=True):
                return
            recording = Recording(recording.book, replace(recording.save(), seed=secrets.randbits(48)))
        saved = SaveFile.for_new_game(recording.book)


def _latest_unfinished() -> Path:
    for path in known_saves():
        try:
            if not SaveFile(path).read().finished:
                echo(Message("cli.resume.found", path=path), err=True)
                return path
        except SaveError as error:
            echo(Message("cli.bad-save", path=path, cause=error.cause), err=True)
    echo(Message("cli.resume.none", folder=saves_folder()), err=True)
    sys.exit(1)
