"""Which bot `--bot [SEAT=]NAME` puts in each seat."""

from __future__ import annotations

import typer

from ..messages import harmless


def seated_bots(choices: list[str] | None, players: int, usual: str, humans: int = 0) -> tuple[str, ...]:
    """For the seats after the people's. A seat's own bot wins over the one for all, in whichever order they come."""
    from ..bots import check_bot

    seats = [f"p{number}" for number in range(1, players + 1)]
    free = seats[humans:]
    chosen: dict[str, str] = {}
    for choice in choices or ():
        seat, _, name = choice.rpartition("=")
        try:
            if seat and seat not in seats:
                raise ValueError(f"there is no seat `{seat}`; the seats are {', '.join(seats)}")
            if seat and seat not in free:
                raise ValueError(f"`{seat}` is not a bot's seat; those are: {', '.join(free) or 'none'}")
            if chosen.get(seat, name) != name:
                mixed = f"--bot advised --bot {seats[-1]}=random"
                raise ValueError(f"{seat or 'every seat'} is given two bots; mix them as in `{mixed}`")
            chosen[seat] = check_bot(name)
        except ValueError as error:
            raise typer.BadParameter(harmless(str(error)), param_hint="--bot") from None
    return tuple(chosen.get(seat, chosen.get("", usual)) for seat in free)
