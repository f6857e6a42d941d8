"""Which bot `--bot [SEAT=]NAME` puts in each seat."""

from collections.abc import Sequence

from ..bots import UnknownBot, check_bot
from ..messages import Message
from .output import BadValue


def seated_bots(choices: Sequence[str], players: int, usual: str, humans: int = 0) -> tuple[str, ...]:
    """For the seats after the people's. A seat's own bot wins over the one for all, in whichever order they come."""
    seats = [f"p{number}" for number in range(1, players + 1)]
    free = seats[humans:]
    chosen: dict[str, str] = {}
    for choice in choices:
        seat, _, name = choice.rpartition("=")
        if seat and seat not in seats:
            raise BadValue("--bot", "cli.bot.unknown-seat", seat=seat, seats=", ".join(seats))
        if seat and seat not in free:
            raise BadValue("--bot", "cli.bot.taken-seat", seat=seat, seats=", ".join(free) or Message("cli.bot.none"))
        if chosen.get(seat, name) != name:
            raise BadValue("--bot", "cli.bot.twice", seat=seat or Message("cli.bot.every-seat"), last=seats[-1])
        try:
            chosen[seat] = check_bot(name)
        except UnknownBot as error:
            raise BadValue("--bot", error.cause) from None
    return tuple(chosen.get(seat, chosen.get("", usual)) for seat in free)
