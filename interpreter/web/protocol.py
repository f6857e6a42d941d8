"""What a table and its guests say to each other over a WebSocket, and the limits on that.

Each message is a JSON object with a `type`. A guest sends those in REQUESTS, `hello` first. The table sends `welcome`,
`notice`, `answer` and `pong` as they arise, and each of `words`, `you`, `room`, `help` and `game`, with its `data`,
whenever that changes. A guest who comes back gets all five anew.
"""

import json
from typing import Any, Literal, TypedDict

from ..table.data import Line, Menu, RecentLog, Scene

MESSAGE_BYTES = 4_096  # from a guest
MESSAGES_A_SECOND, BURST = 20, 200  # on one connection
CONNECTIONS = 200
GUESTS = 100
NAME_LENGTH = 20
BACKLOG = 500  # messages that wait for a guest who does not read them
HELLO_SECONDS = 10
HEARTBEAT_SECONDS = 10

# Why a connection is closed. After REVOKED its credential is of no more use.
MALFORMED, TOO_FAST, FULL, REVOKED = 4400, 4429, 4503, 4401

TEXT, NUMBER, FLAG, PATH, NULL = str, int, bool, list, type(None)
REQUESTS: dict[str, dict[str, Any]] = {
    "hello": {"credential": (TEXT, NULL), "language": TEXT},
    "ping": {},
    "join": {"name": TEXT, "plays": FLAG},  # again, to change either before a game
    "language": {"language": TEXT},
    "leave": {},
    "move": {"state": TEXT, "path": PATH},
    "suspect": {"seat": NUMBER, "entry": (TEXT, NULL)},
    # Each of these gets an `answer` with its `id`, and with `data` or else a `refusal`.
    "log": {"id": NUMBER},
    "odds": {"id": NUMBER, "path": PATH},
    "read": {"id": NUMBER, "path": PATH, "text": TEXT},
    # For the host alone.
    "start": {"players": NUMBER, "bot": (TEXT, NULL)},
    "rematch": {},
    "take-back": {},
    "give": {"seat": NUMBER, "guest": (NUMBER, NULL)},  # to a bot, if to no guest
    "remove": {"guest": NUMBER},
}
HOSTS_ONLY = ("start", "rematch", "take-back", "give", "remove")


class You(TypedDict):
    id: int | None  # before `join`
    name: str
    seat: int  # 0 for an onlooker
    plays: bool  # or would like to
    is_host: bool


class GuestEntry(TypedDict):
    id: int
    name: str
    seat: int
    plays: bool
    is_here: bool


class SeatEntry(TypedDict):
    seat: int
    name: str
    held_by: Literal["person", "absent", "stand-in", "bot"]


Phase = Literal["lobby", "playing", "over", "stopped"]


class RoomView(TypedDict):
    phase: Phase
    title: str
    about: str
    invitation: str
    player_counts: list[int]  # that leave room for all who play
    players: int  # the one to suggest
    starts_at: int | None  # people, without the host
    guests: list[GuestEntry]
    seats: list[SeatEntry]
    findings: str  # only the host gets them
    can_take_back: bool  # a game that has stopped


class GameView(TypedDict):
    state: str  # a move names it
    scene: Scene
    menu: Menu | None
    status: str
    log: RecentLog
    fresh: list[Line]  # since the last `game` on this connection


def request_in(text: str) -> dict[str, Any]:
    """Raises ValueError."""
    try:
        data = json.loads(text)
    except RecursionError as error:
        raise ValueError from error
    fields = REQUESTS.get(data["type"]) if isinstance(data, dict) and isinstance(data.get("type"), str) else None
    if fields is None or data.keys() != {"type", *fields}:
        raise ValueError
    for key, types in fields.items():
        if type(data[key]) not in (types if isinstance(types, tuple) else (types,)):
            raise ValueError
    if any(type(each) is not int for each in data.get("path", ())):
        raise ValueError
    return dict(data)


def encoded(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))
