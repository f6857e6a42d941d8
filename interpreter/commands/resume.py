"""`ruleplay resume`: goes on with a saved game."""

import sys
from pathlib import Path
from typing import Annotated

from ..messages import Message
from ..saves.save import SaveError
from ..saves.save_files import SaveFile, known_saves, saves_folder
from .output import echo
from .parameters import Parameter
from .terminal_game import PACE, Ascii, Pace, Plain, play_games, reopen

File = Annotated[Path | None, Parameter("FILE", "cli.resume.file")]


def run(file: File = None, plain: Plain = False, ascii_only: Ascii = False, pace: Pace = PACE) -> None:
    saved = SaveFile(file or _latest_unfinished())
    play_games(reopen(saved), saved, plain, ascii_only, pace, is_resumed=True)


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
