"""What `join` does between games: giving a name, saying who is there, and letting the host begin."""

from contextlib import suppress

from ..messages import Message
from ..messages.os_errors import reason_for
from ..terminal import keyboard
from ..terminal.line_mode import means
from ..terminal.painter import Painter
from ..web.client import ANSWER_SECONDS, Client, Disconnected, Followed
from ..web.links import Credentials
from ..web.protocol import NAME_LENGTH, RoomView
from .output import echo

LOOK_EVERY = 0.05  # seconds


class Lobby:
    """Whatever waits or reads raises Disconnected if the table is lost, and EOFError if the player leaves."""

    def __init__(self, client: Client, credentials: Credentials, ascii_only: bool) -> None:
        self._client, self._credentials, self._name = client, credentials, ""
        self._paint = Painter(client.language, (), ascii_only)

    @property
    def is_host(self) -> bool:
        return bool(self._client.you and self._client.you["is_host"])

    @property
    def _room(self) -> RoomView:
        assert self._client.room
        return self._client.room

    def arrive(self) -> None:
        if not self._client.wait(lambda: self._client.room and self._client.you, 2 * ANSWER_SECONDS):
            raise Disconnected(Message("join.no-answer"))

    def ask_name(self) -> str:
        self._print(self._paint.say("join.your-name", title=self._room["title"]))
        return keyboard.read_line()

    def introduce(self, name: str) -> None:
        client = self._client
        while not client.credential:
            refusal = client.do("join", name=name[: 10 * NAME_LENGTH], plays=True)
            if client.credential:
                self._keep(name, client.credential)
            elif refusal and keyboard.is_interactive():
                self._print(refusal)
                name = self.ask_name()
            else:
                raise Disconnected(Message("join.refused", cause=refusal or Message("join.no-answer")))
        self._name = name

    def _keep(self, name: str, credential: str) -> None:
        try:
            self._credentials.keep(name, credential)
        except OSError as error:
            echo(Message("join.not-kept", reason=reason_for(error)), err=True)

    def next_game(self, last: Followed | None) -> Followed:
        """Someone who leaves the lobby leaves the table, so that no game waits for them."""
        try:
            return self._wait_for_game(last)
        except (EOFError, KeyboardInterrupt):
            if self._room["phase"] == "lobby":
                self._credentials.forget(self._name)
                with suppress(Disconnected):
                    self._client.do("leave")
            raise EOFError from None

    def _wait_for_game(self, last: Followed | None) -> Followed:
        client, shown, is_interactive = self._client, list[str](), keyboard.is_interactive()
        while not client.wait(lambda: client.game not in (None, last), LOOK_EVERY):
            room, lines = self._room, self._lines(last)
            self._print(*client.take_notices(), *(line for line in lines if line not in shown))
            shown, is_due = lines, room["starts_at"] is None if room["phase"] == "lobby" else bool(last)
            if keyboard.is_pressed_within(0) if is_interactive else self.is_host and is_due:
                self._obey(keyboard.read_line(), last)
        if is_interactive:
            keyboard.forget_typing()
        return client.game or self._wait_for_game(last)

    def _lines(self, last: Followed | None) -> list[str]:
        room, words = self._room, self._paint.say
        if room["phase"] != "lobby":
            prompt = words("join.press-for-rematch" if self.is_host else "join.waiting-for-rematch")
            way_back = words("join.type-to-take-back") * (self.is_host and room["can_take_back"])
            return [room["findings"], way_back, prompt] if last else []
        names = ", ".join(guest["name"] for guest in room["guests"] if guest["is_here"])
        lines = [words("join.who-is-here", title=room["title"], names=names), room["findings"]]
        if self.is_host:
            counts = ", ".join(map(str, room["player_counts"]))
            return [*lines, words("join.press-to-start", players=room["players"], counts=counts)]
        if room["starts_at"] is None:
            return [*lines, words("join.waiting-for-host")]
        return [*lines, words("join.waiting-for-people", people=room["starts_at"])]

    def _obey(self, typed: str, last: Followed | None) -> None:
        room = self._room
        if means(typed.lower(), "quit"):
            raise EOFError
        if self.is_host and means(typed.lower(), "undo"):
            self._print(self._client.do("take-back") or "")
        elif self.is_host and room["phase"] != "lobby" and last:
            self.rematch(last)
        elif self.is_host and typed in ("", *map(str, room["player_counts"])):
            self._print(self._client.do("start", players=int(typed or room["players"]), bot=None) or "")
        else:
            self._print(*self._lines(last)[-1:])

    def rematch(self, last: Followed) -> None:
        if not last.is_past:
            self._print(self._client.do("rematch") or "")

    def _print(self, *lines: str) -> None:
        for line in filter(None, lines):
            echo(self._paint.text(line).plain)
