"""`ruleplay play`, `resume` and `replay`"""

from __future__ import annotations

import math
import os
import secrets
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..messages import harmless
from ..messages.shell import command_line
from ..runtime import Rulebook, RuleFault
from .common import Book, Language, Players, Seed, Set, With, fault_report, open_book, player_count, reporting_faults
from .language import chosen_language
from .seating import seated_bots

if TYPE_CHECKING:
    from ..saves.recording import Recording
    from ..saves.save import Seat
    from ..saves.save_files import SaveFile
    from ..terminal.session import Session

PACE = 0.8
Plain = Annotated[bool, typer.Option("--plain", help="Line mode, as in a pipe, in place of the full screen.")]
Ascii = Annotated[bool, typer.Option("--ascii", help="Draw with ASCII signs only.")]
Pace = Annotated[float, typer.Option(min=0, max=60, metavar="SECONDS", help="How long a bot's move stays on screen.")]


def play(
    book: Book,
    players: Players = None,
    humans: Annotated[
        int | None,
        typer.Option(min=0, metavar="N", help="How many people play, from p1 on (default 1; 0 watches bots)."),
    ] = None,
    names: Annotated[
        list[str] | None, typer.Option("--name", metavar="NAME", help="A person's name. Repeatable.")
    ] = None,
    bots: Annotated[
        list[str] | None,
        typer.Option("--bot", metavar="[SEAT=]NAME", help="random, advised or search[:N], for all or one. Repeatable."),
    ] = None,
    seed: Seed = None,
    language: Language = None,
    plain: Plain = False,
    ascii_only: Ascii = False,
    pace: Pace = PACE,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Save here, not in your data folder.")] = None,
    trace: Annotated[
        bool, typer.Option("--trace", help="Show each rule that runs, secrets too, in line mode.")
    ] = False,
    variants: With = None,
    sets: Set = None,
) -> None:
    """Play a game, against bots or with friends at one keyboard.

    Example: ruleplay play bang --players 6 --name Ann --name Ben
    """
    from ..playtest.trace import Tracer, is_a_step
    from ..saves.recording import Recording
    from ..saves.save import Rules, Save
    from ..saves.save_files import SaveFile
    from ..terminal.session import Session
    from ..terminal.voice import say

    language, ascii_only = chosen_language(language), _needs_ascii() or ascii_only
    if save and os.path.lexists(save):
        taken = say(language, "taken", path=save, command=command_line("resume", save))
        raise typer.BadParameter(harmless(taken), param_hint="--save")
    rulebook = open_book(book, variants, sets)
    seats, rules = _seats(rulebook, players, humans, names or [], bots or [], language), Rules.of(rulebook.document)
    watcher = Tracer(lambda line: typer.echo(harmless(f"  {line}"))) if trace else None
    rulebook = rulebook.instrumented(is_a_step, assured=False) if trace else rulebook
    while True:
        seed = secrets.randbits(48) if seed is None else seed
        with reporting_faults():
            recording = Recording(rulebook, Save(rules, seed, seats), watcher)
            session = Session(
                recording, SaveFile(save) if save else SaveFile.for_new_game(rulebook), language, ascii_only
            )
        if not _run(session, plain or trace, pace):
            return
        seed = save = None


def resume(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="By default, the latest unfinished.")] = None,
    language: Language = None,
    plain: Plain = False,
    ascii_only: Ascii = False,
    pace: Pace = PACE,
) -> None:
    """Go on with a saved game.

    Example: ruleplay resume
    """
    from dataclasses import replace

    from ..saves.recording import Recording
    from ..saves.save_files import SaveFile
    from ..terminal.session import Session

    ascii_only = _needs_ascii() or ascii_only
    saved = SaveFile(file or _latest_unfinished(chosen_language(language)))
    recording = _reopen(saved, chosen_language(language))
    language = chosen_language(language or recording.save().language)
    while True:
        with reporting_faults():
            session = Session(recording, saved, language, ascii_only)
            if not _run(session, plain, pace, is_resumed=True):
                return
            recording = Recording(recording.book, replace(recording.save(), seed=secrets.randbits(48)))
        saved = SaveFile.for_new_game(recording.book)


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved game.")],
    seat: Annotated[
        str | None,
        typer.Option(metavar="p1|all|none", help="Whose view. By default, all is shown only if the game is over."),
    ] = None,
    language: Language = None,
    plain: Plain = False,
    ascii_only: Ascii = False,
) -> None:
    """Step through a saved game, as one seat or with all shown.

    Example: ruleplay replay game.json --seat p2
    """
    from ..saves.save_files import SaveFile
    from ..terminal.replaying import Replay, replay_in_lines

    ascii_only = _needs_ascii() or ascii_only
    recording = _reopen(SaveFile(file), chosen_language(language))
    game = recording.game
    people = [id_ for id_, each in zip(game.seats, recording.seats, strict=True) if not each.bot]
    seat = seat or ("all" if game.ended else people[0] if len(people) == 1 else "none")
    try:
        viewer = game.seat_number(None if seat == "none" else seat)
    except ValueError as error:
        raise typer.BadParameter(f"{error}, all and none", param_hint="--seat") from None
    with reporting_faults():
        stepping = Replay(recording, viewer, chosen_language(language or recording.save().language), ascii_only)
        if _is_full_screen(plain):
            from ..terminal.replay_app import ReplayApp

            ReplayApp(stepping).show()
        else:
            replay_in_lines(stepping)


def _seats(
    book: Rulebook, players: int | None, humans: int | None, names: list[str], bots: list[str], language: str
) -> tuple[Seat, ...]:
    from ..bots import DEFAULT_OPPONENT
    from ..saves.save import Seat

    humans = max(1, len(names)) if humans is None else humans
    count = player_count(book, players, language)
    if players is None and humans > count:
        count = min((each for each in book.player_counts if each >= humans), default=max(book.player_counts))
    if humans > count:
        raise typer.BadParameter(f"there are only {count} seats", param_hint="--humans")
    if len(names) > humans:
        raise typer.BadParameter(f"there are more names than the {humans} of --humans", param_hint="--name")
    if len(set(names)) < len(names):
        raise typer.BadParameter("two people have the same name", param_hint="--name")
    people = [*map(Seat, names), *[Seat()] * (humans - len(names))]
    return (*people, *(Seat(bot=bot) for bot in seated_bots(bots, count, DEFAULT_OPPONENT, humans)))


def _needs_ascii() -> bool:
    return b"?" in "▸♥".encode(sys.stdout.encoding or "ascii", "replace")


def _is_full_screen(plain: bool) -> bool:
    from ..terminal.keyboard import is_interactive

    return not plain and is_interactive() and os.environ.get("TERM") != "dumb"


def _run(session: Session, plain: bool, pace: float, is_resumed: bool = False) -> bool:
    """Gives whether the player wants another game."""
    from ..terminal.lines import LineGame, Printer

    printer, pace = Printer(session.voice), PACE if math.isnan(pace) else pace
    try:
        if _is_full_screen(plain):
            from ..terminal.play_app import PlayApp

            if PlayApp(session, pace).show():
                return True
        else:
            LineGame(session, pace).play()
        printer.lines(session.final_scene().result() if session.game.ended else ())
    except RuleFault as fault:
        printer.lines(session.farewell())
        is_in_files = session.move_failed and not is_resumed
        typer.echo(fault_report(fault) if is_in_files else _fault_in_save(fault, session), err=True)
        raise typer.Exit(1) from None
    printer.lines(session.farewell())
    return False


def _fault_in_save(fault: RuleFault, session: Session) -> str:
    from ..playtest.evidence import replaying
    from ..playtest.trials import Failure

    if session.move_failed:
        command = replaying(session.recording.book, Failure.of(fault))
    else:
        command = command_line("resume", session.file.path)
    return f"{fault}\n\n{session.voice.say('fault', command=harmless(command))}"


def _reopen(file: SaveFile, language: str) -> Recording:
    from ..bots import check_bot
    from ..saves.recording import Recording
    from ..saves.save import SaveError

    try:
        save = file.read()
        for bot in filter(None, (seat.bot for seat in save.seats)):
            try:
                check_bot(bot)
            except ValueError as error:
                raise SaveError("damaged", place="$.seats", detail=error) from None
        return Recording.reopen(save)
    except SaveError as error:
        _complain(language, "bad_save", path=file.path, cause=error.message(language))
        raise typer.Exit(1) from None


def _latest_unfinished(language: str) -> Path:
    from ..saves.save import SaveError
    from ..saves.save_files import SaveFile, known_saves, saves_folder

    for path in known_saves():
        try:
            if not SaveFile(path).read().finished:
                _complain(language, "resumed", path=path)
                return path
        except SaveError as error:
            _complain(language, "bad_save", path=path, cause=error.message(language))
    _complain(language, "no_save", folder=saves_folder())
    raise typer.Exit(1)


def _complain(language: str, key: str, **gaps: object) -> None:
    from ..terminal.voice import say

    typer.echo(harmless(say(language, key, **gaps)), err=True)


COMMANDS: dict[str, Callable[..., None]] = {"play": play, "resume": resume, "replay": replay}
