"""Carries out what a guest asks of the table."""

from typing import Any

from ..bots import BOTS
from ..runtime.errors import Fault
from ..table.typed_moves import NoSuchMove
from .connection import Connection
from .evening import Refusal
from .protocol import HOSTS_ONLY
from .room import Room
from .words import known_language


async def carry_out(room: Room, connection: Connection, request: dict[str, Any]) -> None:
    """A request that is refused changes nothing, and only its sender hears of it."""
    if request["type"] == "ping":
        return connection.send("pong")
    try:
        if "id" in request:
            return connection.send("answer", id=request["id"], data=_looked_up(room, connection, request))
        await _act(room, connection, request)
        await room.start_if_due()
    except (Refusal, NoSuchMove, Fault) as error:
        error = Refusal("web.move-failed") if isinstance(error, Fault) else error
        text = error.cause.render(connection.language) if isinstance(error, Refusal) else str(error)
        if "id" in request:
            return connection.send("answer", id=request["id"], refusal=text)
        connection.send("notice", text=text, refuses=request["type"])
    room.changed()


def _looked_up(room: Room, connection: Connection, request: dict[str, Any]) -> object:
    if not room.game or not connection.guest:
        raise Refusal("web.stale")
    if request["type"] == "log":
        return room.game.presenter(connection.seat, connection.language).log()
    presenter = room.game.asked(connection.seat, connection.language)
    return (
        presenter.odds(request["path"])
        if request["type"] == "odds"
        else presenter.read(request["path"], request["text"])
    )


async def _act(room: Room, connection: Connection, request: dict[str, Any]) -> None:
    guest, game = connection.guest, room.game
    if request["type"] in HOSTS_ONLY and not connection.is_host:
        raise Refusal("web.hosts-only")
    match request["type"]:
        case "join":
            room.join(connection, request["name"], request["plays"])
        case "language":
            connection.language, connection.told = known_language(request["language"], connection.language), None
        case "leave" if guest:
            room.dismiss(guest)
        case "move" if game and connection.seat:
            game.move(connection.seat, connection.language, request["state"], request["path"])
            connection.has_moved()
        case "suspect" if game and connection.seat:
            game.suspect(connection.seat, connection.language, request["seat"], request["entry"])
        case "start" if request["bot"] in (None, *BOTS):
            await room.start(request["players"], request["bot"])
        case "rematch":
            await room.rematch()
        case "take-back":
            room.take_back()
        case "give":
            room.give(request["seat"], None if request["guest"] is None else room.guest(request["guest"]))
        case "remove":
            room.dismiss(room.guest(request["guest"]))
        case _:
            raise Refusal("web.stale")
