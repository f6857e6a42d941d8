"""`ruleplay host`: a table at which everyone plays on their own screen."""

import os
from collections.abc import Sequence
from typing import Annotated

from ..bots import DEFAULT_OPPONENT
from ..web.evening import Evening
from ..web.tried_books import try_out
from .books import open_book, seats_for
from .bot_option import seated_bots
from .hosting import Address, Port, Url, open_room, serve
from .output import BadValue
from .parameters import Book, Parameter, Players, Seed, Set, With
from .terminal_game import PACE, Ascii, Bots, Pace, SaveAs, check_unused


def run(
    book: Book,
    players: Players = None,
    humans: Annotated[int | None, Parameter("--humans N", "cli.host.humans", lowest=0)] = None,
    names: Annotated[Sequence[str], Parameter("--name NAME", "cli.host.name")] = (),
    bots: Bots = (),
    seed: Seed = None,
    plain: Annotated[bool, Parameter("--plain", "cli.host.plain")] = False,
    ascii_only: Ascii = False,
    pace: Pace = PACE,
    save: SaveAs = None,
    address: Address = None,
    port: Port = None,
    url: Url = None,
    variants: With = (),
    sets: Set = (),
) -> None:
    check_unused(save)
    rulebook = open_book(book, variants, sets)
    people = len(names) if humans is None else humans
    count = seats_for(rulebook, players, people, names)
    by_seat = seated_bots([each for each in bots if "=" in each], players or max(rulebook.player_counts), "")
    if people + sum(map(bool, by_seat)) > len(by_seat):
        raise BadValue("--humans", "cli.play.too-many-humans", seats=by_seat.count(""))
    try_out(rulebook)
    evening = Evening(
        book,
        list(variants),
        list(sets),
        os.getcwd(),
        bot=seated_bots([each for each in bots if "=" not in each], 1, DEFAULT_OPPONENT)[0],
        pace=PACE if pace is None else pace,
        players=count,
        starts_at=people if names else humans,
        names=list(names),
        seated_bots=list(by_seat),
        address=address,
        port=port,
        url=url,
    )
    hosting = open_room(evening, rulebook, ascii_only, has_code=not plain)
    hosting.room.first_seed, hosting.room.first_file = seed, save
    serve(hosting)
