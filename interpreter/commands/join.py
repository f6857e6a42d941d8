"""`ruleplay join`: a seat at a hosted table, in the terminal."""

import sys
from contextlib import closing, suppress
from typing import Annotated

from ..messages import Message
from ..terminal import keyboard
from ..terminal.line_mode import LineGame, Printer
from ..web.client import Client, Disconnected, Followed, Revoked
from ..web.links import Credentials, Link
from ..web.remote_seat import GameBrokenOff, RemoteSeat
from .lobby import Lobby
from .output import BadValue, current_language, echo
from .parameters import Parameter
from .terminal_game import Ascii, Plain, is_full_screen, needs_ascii

PATIENCE, PATIENCE_IN_A_PIPE = 1_800, 60  # seconds for which a lost table is tried again


def run(
    link: Annotated[str, Parameter("LINK", "cli.join.link")],
    name: Annotated[str | None, Parameter("--name NAME", "cli.join.name")] = None,
    plain: Plain = False,
    ascii_only: Ascii = False,
) -> None:
    try:
        table = Link.read(link)
    except ValueError:
        raise BadValue("LINK", "cli.join.no-link") from None
    try:
        has_ended = _visit(table, name, plain, ascii_only or needs_ascii())
    except Disconnected as error:
        echo(error.cause, err=True)
        sys.exit(1)
    sys.exit(0 if has_ended else 1)


def _visit(link: Link, name: str | None, plain: bool, ascii_only: bool) -> bool:
    """Gives whether the last game that it showed has ended."""
    credentials, has_ended = Credentials(link), False
    known = credentials.known()
    name = next(iter(known)) if name is None and len(known) == 1 else name
    patience = PATIENCE if keyboard.is_interactive() else PATIENCE_IN_A_PIPE
    with closing(Client(link, current_language(), known.get(name or ""), patience)) as client, suppress(EOFError):
        lobby = Lobby(client, credentials, ascii_only)
        try:
            lobby.arrive()
        except Revoked:
            if name not in known:
                raise
            credentials.forget(name or "")
            return name not in credentials.known() and _visit(link, name, plain, ascii_only)
        if not client.credential and name is None and (name := lobby.ask_name()) in known:
            client.close()
            return _visit(link, name, plain, ascii_only)
        lobby.introduce(name or "")
        game = None
        while True:
            game, has_ended = lobby.next_game(game), False
            try:
                has_ended, wants_more = _play(client, game, plain, ascii_only)
            except GameBrokenOff:
                echo(Message("join.broken-off") if game.is_past else game.view["status"] or Message("web.stopped"))
                wants_more = game.is_past or keyboard.is_interactive()
            else:
                if has_ended and wants_more and lobby.is_host:
                    lobby.rematch(game)
                wants_more |= has_ended and lobby.is_host and keyboard.is_interactive() and not is_full_screen(plain)
            if not wants_more:
                break
        if not has_ended:
            echo(Message("join.come-back"))
    return has_ended


def _play(client: Client, game: Followed, plain: bool, ascii_only: bool) -> tuple[bool, bool]:
    """Gives whether the game has ended, and whether the player has asked for another."""
    try:
        seat, again = RemoteSeat(client, game), False
        if is_full_screen(plain):
            from ..web.remote_app import RemoteApp

            again = RemoteApp(seat, ascii_only).show()
        else:
            LineGame(seat, ascii_only).play()
        Printer(seat, ascii_only).log(seat.scene()["result"])
    except (Disconnected, GameBrokenOff, OSError):
        raise
    except Exception as error:  # Parts that each have the right shape may still not fit together.
        raise Disconnected(Message("join.not-understood")) from error
    return seat.is_over, again
