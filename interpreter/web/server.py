"""Serves a room: the page, the rules and the WebSocket, all behind a key in the path."""

import asyncio
import io
import secrets
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.resources import files
from pathlib import PurePath

import segno
import uvicorn
from starlette.applications import Starlette
from starlette.requests import HTTPConnection, Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from ..documents.html import POLICY as RULES_POLICY
from ..messages import say
from ..messages.catalogue import languages
from . import protocol
from .addresses import Reach
from .connection import Connection
from .requests import carry_out
from .room import Room
from .words import known_language

MEDIA_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
HEADERS = {"referrer-policy": "no-referrer", "x-content-type-options": "nosniff", "cache-control": "no-store"}
SWITCH_SECONDS = 0.0005  # Python's usual 5 ms would be lost to a thinking bot at every message that goes out.


class Server:
    def __init__(self, room: Room, reach: Reach, language: str) -> None:
        self._room, self._reach, self._language, self._sockets = room, reach, language, 0
        folder = files(__package__) / "page"
        self._files = {
            each.name: each.read_bytes() for each in folder.iterdir() if PurePath(each.name).suffix in MEDIA_TYPES
        }
        routes = [WebSocketRoute("/{key}/socket", self._talk), Route("/{path:path}", self._page)]
        self.application = Starlette(routes=routes)

    async def serve(self, sockets: Sequence[socket.socket]) -> None:
        """Until Ctrl-C."""
        config = uvicorn.Config(
            self.application,
            ws="websockets-sansio",
            ws_max_size=protocol.MESSAGE_BYTES,
            ws_ping_interval=protocol.HEARTBEAT_SECONDS,
            ws_ping_timeout=protocol.HEARTBEAT_SECONDS,
            ws_per_message_deflate=False,
            limit_concurrency=2 * protocol.CONNECTIONS,
            timeout_graceful_shutdown=1,
            lifespan="off",
            log_level="error",
            access_log=False,  # Paths hold keys.
            proxy_headers=False,
            server_header=False,
        )
        sys.setswitchinterval(SWITCH_SECONDS)
        await self._room.start_if_due()
        self._room.changed()
        await uvicorn.Server(config).serve(list(sockets))

    def _is_addressed_to_us(self, request: HTTPConnection) -> bool:
        """Each is checked against what we know, since a page that rebinds its own name makes the two agree."""
        origin, host = request.headers.get("origin"), request.headers.get("host", "").lower()
        return host in self._reach.hosts and (origin is None or origin.lower() in self._reach.origins)

    def _is_host(self, key: str) -> bool | None:
        """None for a wrong key."""
        evening, given = self._room.evening, key.encode(errors="replace")
        is_guest, is_host = (
            secrets.compare_digest(given, each.encode()) for each in (evening.invitation, evening.host_key)
        )
        return is_host if is_guest or is_host else None

    async def _page(self, request: Request) -> Response:
        key, slash, name = request.path_params["path"].partition("/")
        if not self._is_addressed_to_us(request):
            return _refusal("web.wrong-name", 403)
        if self._is_host(key) is None:
            return _refusal("web.wrong-link", 404)
        if not slash:
            return RedirectResponse(f"/{key}/", headers=HEADERS)
        if name == "rules":
            language = known_language(request.query_params.get("lang", ""), self._language)
            return _file(self._room.rules.html(language), ".html", RULES_POLICY + "; frame-ancestors 'self'")
        if name == "invitation.svg":
            segno.make_qr(self._room.invitation).save(image := io.BytesIO(), kind="svg", light="white", omitsize=True)
            return _file(image.getvalue(), ".svg", "default-src 'none'")
        if (name := name or "index.html") not in self._files:
            return _refusal("web.wrong-link", 404)
        sockets = " ".join(
            sorted(origin.replace("http", "ws", 1) for origin in self._reach.origins if "[" not in origin)
        )
        policy = f"default-src 'self'; connect-src 'self' {sockets}; base-uri 'none'; frame-ancestors 'none'"
        return _file(self._files[name], PurePath(name).suffix, policy)

    async def _talk(self, websocket: WebSocket) -> None:
        is_host = self._is_host(websocket.path_params["key"])
        if is_host is None or not self._is_addressed_to_us(websocket):
            return await websocket.close()
        await websocket.accept()
        if self._sockets >= protocol.CONNECTIONS:
            return await websocket.close(protocol.FULL)
        connection = Connection(is_host, self._language)
        writer = asyncio.create_task(_write(websocket, connection))
        self._sockets += 1
        try:
            await self._read(websocket, connection)
        finally:
            self._sockets -= 1
            connection.close(protocol.MALFORMED)
            self._room.depart(connection)
            with suppress(TimeoutError):
                await asyncio.wait_for(writer, protocol.HEARTBEAT_SECONDS)

    async def _read(self, websocket: WebSocket, connection: Connection) -> None:
        """Until the guest leaves, or sends what is no request."""
        has_arrived = False
        while not connection.is_closed:
            try:
                message = await asyncio.wait_for(websocket.receive(), None if has_arrived else protocol.HELLO_SECONDS)
                request = protocol.request_in(message.get("text") or "")
            except (TimeoutError, ValueError):
                return
            if not connection.may_speak():
                return connection.close(protocol.TOO_FAST)
            if connection.is_closed or (request["type"] == "hello") == has_arrived:
                return
            if has_arrived:
                await carry_out(self._room, connection, request)
            else:
                has_arrived, connection.language = True, known_language(request["language"], self._language)
                self._room.arrive(connection, request["credential"])
                self._room.changed()
            await asyncio.sleep(0)  # One guest's pile of requests must not hold up the others.


async def _write(websocket: WebSocket, connection: Connection) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # Starlette raises the latter for a socket that has closed.
        while isinstance(message := await connection.outbox.get(), str):
            await websocket.send_text(message)
        await websocket.close(message)


def _file(content: bytes, suffix: str, policy: str) -> Response:
    return Response(content, media_type=MEDIA_TYPES[suffix], headers=HEADERS | {"content-security-policy": policy})


def _refusal(id_: str, status: int) -> Response:
    return PlainTextResponse("\n".join(say(each, id_) for each in languages()), status, HEADERS)
