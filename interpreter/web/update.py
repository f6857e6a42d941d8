"""What each connection is sent of a room as it now stands."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from ..messages import Words
from .connection import Connection
from .evening import Evening
from .hosted_game import HostedGame
from .protocol import GuestEntry, Phase, RoomView, SeatEntry, You, encoded
from .rules_page import RulesPages
from .words import page_words


class Lobby(NamedTuple):
    """How to join, and what a next game could be. `findings` are for the host alone."""

    invitation: str
    player_counts: list[int]
    players: int
    findings: Words | None


class Update:
    """It serves one change. What several connections see alike is worked out once."""

    def __init__(
        self,
        evening: Evening,
        game: HostedGame | None,
        connections: Sequence[Connection],
        rules: RulesPages,
        lobby: Lobby,
    ) -> None:
        self._evening, self._game, self._rules, self._lobby = evening, game, rules, lobby
        self._present = [each.guest for each in connections if each.guest]
        self._room_views, self._game_views = cache(self._room_view), cache(_game_view)

    def show_room(self, connection: Connection) -> None:
        connection.show("words", page_words(connection.language))
        connection.show("you", encoded(_you(connection)))
        connection.show("room", self._room_views(connection.language, connection.is_host))

    def show_game(self, connection: Connection) -> None:
        if not self._game or not connection.guest:
            return connection.show("game", "null")
        seat, language = connection.seat, connection.language
        if connection.told is None:
            connection.show("help", encoded(self._game.presenter(seat, language).help))
        data, without_news, connection.told = self._game_views(self._game, seat, language, connection.told)
        connection.show("game", data, (without_news, connection.told))

    def _room_view(self, language: str, is_host: bool) -> str:
        game, lobby, here = self._game, self._lobby, {each.id for each in self._present}
        title, about = self._rules.introduction(language)
        guests = [
            GuestEntry(id=each.id, name=each.name, seat=each.seat, plays=each.plays, is_here=each.id in here)
            for each in self._evening.guests
        ]
        view = RoomView(
            phase=_phase(game),
            title=self._evening.titles.get(language, title) if game else title,
            about=about,
            invitation=lobby.invitation,
            player_counts=lobby.player_counts,
            players=lobby.players,
            starts_at=self._evening.starts_at,
            guests=guests,
            seats=self._seats(game, language) if game else [],
            findings=lobby.findings.render(language) if lobby.findings and is_host else "",
            can_take_back=bool(game and game.way_back is not None),
        )
        return encoded(view)

    def _seats(self, game: HostedGame, language: str) -> list[SeatEntry]:
        def entry(seat: int, name: str) -> SeatEntry:
            if seat not in game.session.people:
                return SeatEntry(seat=seat, name=name, held_by="bot")
            if seat in self._evening.stand_ins:
                return SeatEntry(seat=seat, name=name, held_by="stand-in")
            is_here = any(each.seat == seat for each in self._present)
            return SeatEntry(seat=seat, name=name, held_by="person" if is_here else "absent")

        return [entry(seat, name) for seat, name in enumerate(game.presenter(0, language).names, 1)]


def _phase(game: HostedGame | None) -> Phase:
    if not game:
        return "lobby"
    if game.is_stopped:
        return "stopped"
    return "playing" if game.session.asked else "over"


def _you(connection: Connection) -> You:
    guest = connection.guest
    return You(
        id=guest.id if guest else None,
        name=guest.name if guest else "",
        seat=connection.seat,
        plays=bool(guest and guest.plays),
        is_host=connection.is_host,
    )


def _game_view(game: HostedGame, seat: int, language: str, told: int | None) -> tuple[str, str, int]:
    """The view, the same without its news, and how long the seat's log then is."""
    view = dict(game.view(seat, language, told))
    fresh, rest = view.pop("fresh"), encoded(view)
    return f'{rest[:-1]},"fresh":{encoded(fresh)}}}', rest, game.presenter(seat, language).log_length
