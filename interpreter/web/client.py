"""A guest's connection to a table. A thread keeps it open, and keeps only the latest of what the table has said."""

from __future__ import annotations

import io
import logging
import socket
import ssl
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import Condition, Thread
from typing import Any

from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.frames import CloseCode
from websockets.sync.client import ClientConnection, connect

from ..messages import Message, say
from ..messages.catalogue import WordedError
from ..messages.os_errors import reason_for
from ..table.data import Help, Line
from ..table.typed_moves import NoSuchMove
from . import protocol
from .links import Link
from .protocol import GameView, RoomView, You, encoded
from .replies import ANSWERS, REPLY_BYTES, checked, reply_in

UNREAD_LINES, UNREAD_NOTICES = 2_000, 20
RETRY_SECONDS = 0.5
ANSWER_SECONDS = 10
SILENT = logging.Logger(__name__, logging.CRITICAL + 1)  # The library would print a traceback for a lost heartbeat.


class Disconnected(WordedError):
    """For good."""


class Revoked(Disconnected):
    """The credential opens nothing any more."""


class Followed:
    """One game, as the table last showed it. It `is_past` once the table has gone on to the lobby or another game."""

    def __init__(self, view: GameView, help_: Help) -> None:
        self.view, self.help, self.is_past = view, help_, False
        self.news = deque[Line]([*view["log"]["earlier"], *view["log"]["news"]], UNREAD_LINES)
        self.move: dict[str, object] | None = None  # that is sent and not yet acknowledged

    def goes_on_in(self, view: GameView) -> bool:
        numbers = {each["state"].partition(".")[0] for each in (self.view, view)} - {""}  # An onlooker has none.
        return len(numbers) < 2 and bool(view["scene"]["result"] or not self.view["scene"]["result"])


class Client:
    """It tries to get a lost connection back for `patience` seconds. Whoever reads several fields holds `changed`."""

    def __init__(self, link: Link, language: str, credential: str | None, patience: float) -> None:
        self._link, self.language, self.credential, self._patience = link, language, credential, patience
        self.changed, self.version = Condition(), 0
        self.you: You | None = None
        self.room: RoomView | None = None
        self.game: Followed | None = None
        self.notices = deque[str](maxlen=UNREAD_NOTICES)
        self.failure: Disconnected | None = None
        self._socket: ClientConnection | None = None
        self._help: Help = {}
        self._replies: dict[str, dict[str, Any]] = {}  # the latest of each type that somebody may wait for
        self._asked, self._quiet_at = 0, 0.0
        self._lost_at: float | None = None
        self._has_game = self._is_closed = False  # the former on this connection
        Thread(target=self._stay_connected, daemon=True).start()

    def close(self) -> None:
        self._is_closed = True
        if connection := self._socket:
            connection.close()

    def wait(self, holds: Callable[[], object], seconds: float | None = None) -> bool:
        """Raises Disconnected."""
        end = time.monotonic() + (float("inf") if seconds is None else seconds)
        with self.changed:
            while not holds():
                if self.failure:
                    raise self.failure
                if (left := end - time.monotonic()) <= 0:
                    return False
                self.changed.wait(min(left, RETRY_SECONDS))  # On Windows, Ctrl-C does not end a wait.
        return True

    def take_notices(self) -> list[str]:
        return [self.notices.popleft() for _ in range(len(self.notices))]

    # Requests

    def move(self, game: Followed, state: str, path: Sequence[int]) -> None:
        """It goes again on a new connection, if the table is still waiting for it."""
        with self.changed:
            if game.is_past or game.view["state"] != state or not game.view["menu"]:
                return self.notices.append(say(self.language, "web.stale"))
            move = game.move = {"type": "move", "state": state, "path": list(path)}
            connection = self._socket if self._has_game else None
        _send(connection, move)

    def do(self, type_: str, **fields: object) -> str | None:
        """Once it returns, all that came of it has arrived. Gives the refusal, if any. Raises Disconnected."""
        self._replies.pop("notice", None)
        if self._exchange("pong", {"type": type_, **fields}, {"type": "ping"}) is None:
            return say(self.language, "join.no-answer")
        refusal = self._replies.get("notice")
        return refusal["text"] if refusal and refusal["refuses"] == type_ else None

    def look_up(self, type_: str, is_patient: bool = False, **fields: object) -> Any:
        """If it `is_patient` it waits out a lost connection. Raises NoSuchMove and Disconnected."""
        while True:
            self._asked += 1
            self.wait(lambda: self._has_game or not is_patient)
            answer = self._exchange("answer", {"type": type_, "id": self._asked, **fields})
            if answer or not is_patient:
                break
        if not answer or answer["refusal"] is not None:
            raise NoSuchMove(answer["refusal"] if answer else say(self.language, "join.no-answer"))
        try:
            return checked(answer["data"], ANSWERS[type_])
        except ValueError:
            raise Disconnected(Message("join.not-understood")) from None

    def _exchange(self, awaited: str, *requests: dict[str, object]) -> dict[str, Any] | None:
        """It keeps well within the table's limit on the rate, which moves from a pipe could pass."""
        now, rate = time.monotonic(), protocol.MESSAGES_A_SECOND
        self._quiet_at = max(now, self._quiet_at) + len(requests) / rate
        time.sleep(max(0, self._quiet_at - now - protocol.BURST / 2 / rate))
        self._replies.pop(awaited, None)
        connection = self._socket
        for request in requests:
            _send(connection, request)

        def is_lost() -> bool:
            return not self.failure and (not connection or self._socket is not connection)

        self.wait(lambda: awaited in self._replies or is_lost(), ANSWER_SECONDS)
        return self._replies.get(awaited)

    # The thread

    def _stay_connected(self) -> None:
        while not self._is_closed and not self.failure:
            failure = None
            try:
                self._listen()
            except Disconnected as error:
                failure = error
            except (OSError, ValueError, WebSocketException) as error:
                failure = self._failure_from(error)
            with self.changed:
                if not failure and self._lost_at is None:
                    self._lost_at = time.monotonic()
                    self.notices.append(say(self.language, "join.reconnecting"))
                self._socket, self._has_game, self.failure = None, False, failure
                self._tell()
            time.sleep(RETRY_SECONDS)

    def _failure_from(self, error: Exception) -> Disconnected | None:
        """None if it is worth trying again."""
        closed, where = error if isinstance(error, ConnectionClosed) else None, self._link.origin
        code = closed.rcvd.code if closed and closed.rcvd else None
        if code == protocol.REVOKED:
            return Revoked(Message("join.revoked"))
        if closed and closed.sent and closed.sent.code == CloseCode.MESSAGE_TOO_BIG:
            return Disconnected(Message("join.not-understood"))
        if isinstance(error, InvalidStatus) and error.response.status_code == 403:
            return Disconnected(Message("web.wrong-link"))
        if self.room:
            is_long = self._lost_at is not None and time.monotonic() - self._lost_at > self._patience
            return Disconnected(Message("join.gone", where=where)) if is_long else None
        if isinstance(error, ssl.SSLError):
            return Disconnected(Message("join.not-secure", where=where, reason=error.reason))
        if isinstance(error, OSError):
            return Disconnected(Message("join.unreachable", where=where, reason=reason_for(error)))
        return Disconnected(Message("join.full" if code == protocol.FULL else "join.no-table", where=where))

    def _listen(self) -> None:
        """Given a socket that is open already, the library uses no proxy and follows no redirect."""
        with socket.create_connection(self._link.address, ANSWER_SECONDS) as opened:
            opened.settimeout(None)
            with connect(
                self._link.socket_url,
                sock=opened,
                proxy=None,
                compression=None,
                max_size=REPLY_BYTES,
                max_queue=4,
                ping_interval=protocol.HEARTBEAT_SECONDS,
                ping_timeout=protocol.HEARTBEAT_SECONDS,
                close_timeout=1,
                logger=SILENT,
            ) as connection:
                _send(connection, {"type": "hello", "credential": self.credential, "language": self.language})
                self._socket = connection
                while True:
                    reply = _receive(connection)
                    with self.changed:
                        again = self._take(reply)
                        self._tell()
                    if again:
                        _send(connection, again)

    def _tell(self) -> None:
        self.version += 1
        self.changed.notify_all()

    def _take(self, reply: dict[str, Any]) -> dict[str, object] | None:
        """Gives a move that must be sent again."""
        match reply["type"]:
            case "welcome":
                self.credential = reply["credential"]
            case "you":
                self.you = reply["data"]
            case "room":
                was_stopped, self.room = self.room and self.room["phase"] == "stopped", reply["data"]
                if self.game and was_stopped and reply["data"]["phase"] != "stopped":  # It starts afresh.
                    self.game.is_past, self.game = True, None
            case "help":
                self._help = reply["data"]
            case "game":
                return self._follow(reply["data"])
            case "notice" if reply["refuses"] in (None, "move"):
                self.notices.append(reply["text"])
                if self.game and reply["refuses"]:
                    self.game.move = None
            case "notice" | "pong" | "answer" if reply.get("id", self._asked) == self._asked:
                self._replies[reply["type"]] = reply
        return None

    def _follow(self, view: GameView | None) -> dict[str, object] | None:
        game, is_first, self._has_game = self.game, not self._has_game, True
        if self._lost_at is not None:
            self._lost_at = None
            self.notices.append(say(self.language, "join.reconnected"))
        if not (game and view and game.goes_on_in(view)):
            if game:
                game.is_past = True
            self.game = view and Followed(view, self._help)
            return None
        has_missed = is_first and view["log"] != game.view["log"]
        game.news.extend(view["log"]["news"] if has_missed else view["fresh"])
        game.view, game.help = view, self._help
        if game.move and (not view["menu"] or view["state"] != game.move["state"]):
            game.move = None
        return game.move if is_first else None


def _send(connection: ClientConnection | None, request: dict[str, object]) -> None:
    """The thread that reads is the one to notice a lost connection."""
    if connection:
        with suppress(ConnectionClosed):
            connection.send(encoded(request))


def _receive(connection: ClientConnection) -> dict[str, Any]:
    """Piece by piece, since the library would keep a list of empty pieces however long it grew."""
    text = io.StringIO()
    try:
        text.writelines(connection.recv_streaming(decode=True))
        return reply_in(text.getvalue())
    except ValueError:
        raise Disconnected(Message("join.not-understood")) from None
