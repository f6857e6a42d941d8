"""A table through an evening: guests come and go, and games begin and end."""

from __future__ import annotations

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ..messages import Message, RulebookError, Translated, Words
from ..messages.catalogue import languages
from ..messages.os_errors import reason_for
from ..runtime import Rulebook, load
from ..runtime.errors import Fault
from ..saves.recording import Recording
from ..saves.save import Rules, Save, Seat
from ..saves.save_files import SaveFile, guests_path
from ..table.fault_notice import fault_in_brief
from ..table.session import Session
from .connection import Connection
from .evening import Evening, Guest, Refusal
from .hosted_game import HostedGame
from .protocol import REVOKED
from .rules_page import RulesPages
from .tried_books import is_tried, try_out
from .update import Lobby, Update


class Room:
    """`tell_host` writes to the host's terminal, which is never told a secret."""

    def __init__(self, evening: Evening, book: Rulebook, base: str, tell_host: Callable[[Words], None]) -> None:
        self.evening, self.book, self.rules, self._tell_host = evening, book, RulesPages(book), tell_host
        self.invitation, self.host_link = f"{base}/{evening.invitation}/", f"{base}/{evening.host_key}/"
        self.connections: list[Connection] = []
        self.game: HostedGame | None = None
        self.kept_beside: Path | None = None  # the latest game's save
        self.first_seed: int | None = None
        self.first_file: Path | None = None
        self._findings: Words | None = None
        self._is_loading = self._is_unkept = self._has_told_end = False

    # Guests

    def is_here(self, seat: int) -> bool:
        return any(each.seat == seat for each in self.connections)

    def arrive(self, connection: Connection, credential: str | None) -> None:
        connection.guest = self.evening.guest_with(credential) if credential else None
        if credential and not connection.guest:
            return connection.close(REVOKED)
        self.connections.append(connection)
        if connection.seat in self.evening.stand_ins:
            self.evening.stand_ins.remove(connection.seat)
            self._announce(Message("web.is-back", name=self._seat_name(connection.seat)))
            self.keep()

    def depart(self, connection: Connection) -> None:
        if connection in self.connections:
            self.connections.remove(connection)
            self.changed()

    def join(self, connection: Connection, name: str, plays: bool) -> None:
        if (guest := connection.guest) is None:
            guest, credential = self.evening.admit(name)
            connection.guest = guest
            connection.send("welcome", credential=credential)
            self._tell_host(Message("web.has-joined", name=guest.name))
        elif not guest.seat:
            guest.name = self.evening.free_name(name, guest)
        others = [each for each in self._players if each is not guest]
        guest.plays = bool(guest.seat) or (plays and len(others) < self._most_people)
        if plays and not guest.plays:
            connection.send("notice", text=Message("web.no-seat-left").render(connection.language))
        self.keep()

    def dismiss(self, guest: Guest) -> None:
        """Their credential opens nothing from now on. A seat of theirs stays, for the host to give away."""
        self.evening.guests.remove(guest)
        self.keep()
        for connection in [each for each in self.connections if each.guest is guest]:
            self.connections.remove(connection)
            connection.close(REVOKED)

    def guest(self, id_: int) -> Guest:
        if guest := next((each for each in self.evening.guests if each.id == id_), None):
            return guest
        raise Refusal("web.stale")

    def give(self, seat: int, guest: Guest | None) -> None:
        """Only an absent person's seat, and everyone is told, so that nobody can quietly look at its secrets."""
        if not self.game or seat not in self.game.session.people or self.is_here(seat) or (guest and guest.seat):
            raise Refusal("web.cannot-give")
        stand_ins = set(self.evening.stand_ins)
        self.evening.stand_ins = sorted(stand_ins - {seat} if guest else stand_ins | {seat})
        if guest:
            for owner in [each for each in self.evening.guests if each.seat == seat]:
                self.dismiss(owner)
            guest.seat, guest.plays = seat, True
            for connection in (each for each in self.connections if each.guest is guest):
                connection.told = None
            self._announce(Message("web.seat-given", seat=self._seat_name(seat), name=guest.name))
            guest.name = self.game.session.seats[seat - 1].name or guest.name
        else:
            self._announce(Message("web.seat-to-bot", seat=self._seat_name(seat)))
        self.keep()

    def _seat_name(self, seat: int) -> str:
        return (self.game and self.game.session.seats[seat - 1].name) or str(seat)

    @property
    def _players(self) -> list[Guest]:
        names = self.evening.names
        players = (each for each in self.evening.guests if each.plays)
        return sorted(players, key=lambda each: names.index(each.name) if each.name in names else len(names))

    @property
    def _most_people(self) -> int:
        return max(map(self._room_for_people, self.book.player_counts))

    def _room_for_people(self, players: int) -> int:
        return players - sum(map(bool, self.evening.seated_bots[:players]))

    @property
    def _player_counts(self) -> list[int]:
        people = min(len(self._players), self._most_people)
        return [each for each in self.book.player_counts if self._room_for_people(each) >= people]

    @property
    def _suggested_count(self) -> int:
        counts, wanted = self._player_counts, self.evening.players or self.book.model.usual_players
        return next((each for each in sorted(counts) if each >= wanted), max(counts))

    # Games

    async def start(self, players: int, bot: str | None) -> None:
        """With the files as they are now."""
        if self.game or self._is_loading:
            raise Refusal("web.stale")
        if self.book.document.is_shipped or await self._read_book():
            if players not in self._player_counts:
                raise Refusal("web.stale")
            self._deal(players, bot)

    async def start_if_due(self) -> None:
        """After a mistake in the rulebook, the start is left to the host."""
        starts_at = self.evening.starts_at
        if self.game or self._is_loading or starts_at is None or len(self._players) < starts_at:
            return
        if self.book.document.is_shipped or await self._read_book():
            self._deal(self._suggested_count, None)
        if not self.game:
            self.evening.starts_at = None

    def _deal(self, players: int, bot: str | None) -> None:
        evening, waiting, seats = self.evening, self._players, list[Seat]()
        evening.bot, evening.players, places = bot or evening.bot, players, list[tuple[Guest, int]]()
        for number, own_bot in enumerate([*evening.seated_bots, *[""] * players][:players], 1):
            guest = waiting.pop(0) if waiting and not own_bot else None
            places += [(guest, number)] if guest else []
            seats.append(Seat(guest.name) if guest else Seat(bot=own_bot or evening.bot))
        seed = secrets.randbits(48) if self.first_seed is None else self.first_seed
        try:
            recording = Recording(self.book, Save(Rules.of(self.book.document), seed, tuple(seats)))
        except Fault as fault:
            return self._report(fault)
        for guest, number in places:
            guest.seat = number
        evening.games, evening.stand_ins, evening.answers = evening.games + 1, [], {}
        evening.titles = {each: self.rules.introduction(each)[0] for each in languages()}
        file = SaveFile(self.first_file) if self.first_file else SaveFile.for_new_game(self.book)
        self.first_seed = self.first_file = self._findings = None
        self.take_up(recording, file)

    def take_up(self, recording: Recording, file: SaveFile) -> None:
        language = self.connections[0].language if self.connections else recording.save().language
        self.game, self._has_told_end = HostedGame(Session(recording, file, language, True), self.evening, self), False
        earlier = self.kept_beside
        self.keep()
        if earlier and earlier != self.kept_beside and not self._is_unkept:  # Its credentials may be revoked later.
            with suppress(OSError):
                guests_path(earlier).unlink()
        names = ", ".join(seat.name for seat in recording.seats if seat.name)
        self._tell_host(Message("web.has-begun", seats=len(recording.seats), names=names or "-"))

    async def rematch(self) -> None:
        """Reads the rulebook again, and leads everyone back to the lobby. A mistake in it changes nothing."""
        if self._is_loading or not await self._read_book():
            return
        if self.game:
            self.game.stop()
        self.game = None
        for guest in self.evening.guests:
            guest.seat = 0
        self._tell_anew()

    def take_back(self) -> None:
        """Only a fault undoes moves at a table, and everyone is told."""
        if not self.game or self.game.way_back is None:
            raise Refusal("web.stale")
        session, evening = self.game.session, self.evening
        session.go_back(self.game.way_back)
        evening.games, evening.answers = evening.games + 1, {}  # No move that is on its way may fit a new question.
        self.game, self._findings = HostedGame(session, evening, self), None
        self._announce(Message("web.taken-back"))
        self._tell_anew()

    def _tell_anew(self) -> None:
        for connection in self.connections:
            connection.told = None
        self.keep()

    async def _read_book(self) -> bool:
        """Gives whether it can be played. If not, the table keeps the one that it has."""
        evening, self._is_loading = self.evening, True
        try:
            book = await asyncio.to_thread(load, evening.book, evening.variants, evening.sets)
            if not is_tried(book):
                self._announce(Message("web.trying-book"))
                await asyncio.to_thread(try_out, book)
        except RulebookError as error:
            self._announce(Message("web.book-has-mistakes"))
            self._report(error)
            return False
        finally:
            self._is_loading = False
        self.book, self.rules, self._findings = book, RulesPages(book), None
        return True

    def _report(self, error: RulebookError) -> None:
        self._findings = Translated.of(error.render)
        self._tell_host(self._findings)

    def rule_failed(self, fault: Fault) -> None:
        command = self.book.document.command("test")
        self._findings = Message("web.rule-failed", fault=fault_in_brief(fault), command=command)
        self._tell_host(self._findings)

    def keep(self) -> None:
        try:
            self.evening.is_in_lobby = not self.game
            self.kept_beside = self.game.session.file.path if self.game else self.kept_beside
            if self.kept_beside:
                self.evening.write(self.kept_beside)
            self._is_unkept = False
        except OSError as error:
            if not self._is_unkept:
                self._tell_host(Message("table.save.failed", cause=reason_for(error), path=self.kept_beside))
            self._is_unkept = True

    # Telling everyone

    def tell(self, seat: int, notice: Message) -> None:
        for connection in (each for each in self.connections if each.seat == seat):
            connection.send("notice", text=notice.render(connection.language), refuses="move")

    def _announce(self, notice: Message) -> None:
        self._tell_host(notice)
        for connection in self.connections:
            connection.send("notice", text=notice.render(connection.language))

    def changed(self) -> None:
        if game := self.game:
            game.go_on()
            self._pass_on_news(game)
        lobby = Lobby(self.invitation, self._player_counts, self._suggested_count, self._findings)
        update = Update(self.evening, game, self.connections, self.rules, lobby)
        for each in sorted(self.connections, key=lambda each: not each.seat):
            update.show_room(each)
            try:
                update.show_game(each)
            except Fault as fault:  # in a hint or a text
                if game and not game.is_stopped:
                    game.stop(fault)
                    return self.changed()

    def _pass_on_news(self, game: HostedGame) -> None:
        if game.session.notices:
            self.keep()  # The save may have moved.
        while game.session.notices:
            self._tell_host(game.session.notices.pop(0))
        if (ended := game.session.game.ended) and not self._has_told_end:
            self._has_told_end = True
            self._tell_host(Message("table.game-over", ending=Translated(tuple(ended[0].name.items()))))
