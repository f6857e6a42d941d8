"""`ruleplay replay`: steps through a saved game."""

from pathlib import Path
from typing import Annotated

from ..saves.save_files import SaveFile
from ..table.playback import Replay
from ..terminal.line_mode import replay_in_lines
from .output import BadValue, current_language
from .parameters import Parameter
from .terminal_game import Ascii, Plain, is_full_screen, needs_ascii, reopen

File = Annotated[Path, Parameter("FILE", "cli.replay.file")]
Viewer = Annotated[str | None, Parameter("--seat p1|all|none", "cli.replay.seat")]


def run(file: File, seat: Viewer = None, plain: Plain = False, ascii_only: Ascii = False) -> None:
    recording = reopen(SaveFile(file))
    game = recording.game
    people = [id_ for id_, each in zip(game.seats, recording.seats, strict=True) if not each.bot]
    seat = seat or ("all" if game.ended else people[0] if len(people) == 1 else "none")
    if seat not in (*game.seats, "all", "none"):
        raise BadValue("--seat", "cli.replay.unknown-seat", seat=seat, seats=", ".join(game.seats))
    viewer = game.seat_number(None if seat == "none" else seat)
    stepping, ascii_only = Replay(recording, viewer, current_language()), needs_ascii() or ascii_only
    if is_full_screen(plain):
        from ..terminal.replay_app import ReplayApp

        ReplayApp(stepping, ascii_only).show()
    else:
        replay_in_lines(stepping, ascii_only)
