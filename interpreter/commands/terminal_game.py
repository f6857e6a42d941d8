"""What `play`, `resume` and `replay` share: opening a save, choosing the terminal's mode, and playing in it."""

import os
import secrets
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from ..bots import UnknownBot, check_bot
from ..messages import Message
from ..messages.shell import command_line
from ..runtime import RuleFault
from ..saves.recording import Recording
from ..saves.save import SaveError
from ..saves.save_files import SaveFile, guests_path
from ..table.fault_notice import fault_in_brief
from ..table.hot_seat import HotSeat
from ..table.session import Session
from ..terminal.keyboard import forget_typing, is_interactive
from ..terminal.line_mode import LineGame, Printer, means
from .books import fault_report
from .output import BadValue, current_language, echo, prefer_language
from .parameters import Parameter

PACE = 0.8
Plain = Annotated[bool, Parameter("--plain", "cli.play.plain")]
Ascii = Annotated[bool, Parameter("--ascii", "cli.play.ascii")]
Pace = Annotated[float | None, Parameter("--pace SECONDS", "cli.play.pace", lowest=0, highest=60)]
Bots = Annotated[Sequence[str], Parameter("--bot [SEAT=]NAME", "cli.play.bot")]
SaveAs = Annotated[Path | None, Parameter("--save FILE", "cli.play.save")]


def check_unused(save: Path | None) -> None:
    if save and os.path.lexists(save):
        raise BadValue("--save", "cli.play.save-exists", path=save, command=command_line("resume", save))
    if save and guests_path(save).is_file():  # of a game that was deleted; `resume` would host the new one
        guests_path(save).unlink()


def needs_ascii() -> bool:
    return b"?" in "▸♥".encode(sys.stdout.encoding or "ascii", "replace")


def is_full_screen(plain: bool) -> bool:
    return not plain and is_interactive() and os.environ.get("TERM") != "dumb"


def reopen(file: SaveFile) -> Recording:
    """From here on the command speaks the save's language, unless `--lang` names another."""
    try:
        save = file.read()
        for bot in filter(None, (seat.bot for seat in save.seats)):
            try:
                check_bot(bot)
            except UnknownBot as error:
                raise SaveError(Message("save.damaged", place="$.seats", detail=error.cause)) from None
        recording = Recording.reopen(save)
    except SaveError as error:
        echo(Message("cli.bad-save", path=file.path, cause=error.cause), err=True)
        sys.exit(1)
    prefer_language(save.language)
    return recording


def play_games(
    recording: Recording, file: SaveFile, plain: bool, ascii_only: bool, pace: float | None, is_resumed: bool = False
) -> None:
    pace = PACE if pace is None else pace
    while _play(Session(recording, file, current_language()), plain, ascii_only, pace, is_resumed):
        recording, file = recording.with_seed(secrets.randbits(48)), SaveFile.for_new_game(recording.book)


def _play(session: Session, plain: bool, ascii_only: bool, pace: float, is_resumed: bool) -> bool:
    """Gives whether the player wants another game."""
    seat, ascii_only = HotSeat(session, current_language(), pace), needs_ascii() or ascii_only
    printer = Printer(seat, ascii_only)
    try:
        if is_full_screen(plain):
            from ..terminal.play_app import PlayApp

            if PlayApp(seat, ascii_only).show():
                return True
        else:
            LineGame(seat, ascii_only).play()
        printer.log(seat.scene()["result"] if seat.is_over else ())
    except RuleFault as fault:
        if _takes_back(session, fault, printer):
            return _play(session, plain, ascii_only, pace, is_resumed)
        printer.plain(line.render(seat.language) for line in session.farewell())
        is_in_files = session.move_failed and not is_resumed
        echo(fault_report(fault) if is_in_files else _fault_in_save(fault, session), err=True)
        sys.exit(1)
    printer.plain(line.render(seat.language) for line in session.farewell())
    return False


def _takes_back(session: Session, fault: RuleFault, printer: Printer) -> bool:
    """It is offered before the fault's report, which gives the deal away."""
    if not is_interactive() or (index := session.way_back()) is None:
        return False
    forget_typing()
    with suppress(EOFError, KeyboardInterrupt):
        question = printer.paint.phrase("terminal.take-back", "bold", fault=fault_in_brief(fault))
        if means(printer.ask(question).lower(), "yes"):
            session.go_back(index)
            return True
    return False


def _fault_in_save(fault: RuleFault, session: Session) -> Message:
    from ..playtest.evidence import replaying
    from ..playtest.trials import Failure

    if session.move_failed:
        command = replaying(session.recording.book, Failure.of(fault))
    else:
        command = command_line("resume", session.file.path)
    return Message("cli.play.fault", fault=fault.render(current_language()), command=command)
