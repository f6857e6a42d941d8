"""The arguments that commands share, and how they report a rulebook's faults."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from ..reading import RulebookError, UnknownBook
from ..runtime import Rulebook, load

Book = Annotated[str, typer.Argument(metavar="BOOK", help="A shipped name, or the path of a YAML file or folder.")]
With = Annotated[list[str] | None, typer.Option("--with", metavar="VARIANT", help="Add a variant. Repeatable.")]
Set = Annotated[list[str] | None, typer.Option("--set", metavar="PATH=VALUE", help="Change one value. Repeatable.")]
Players = Annotated[int | None, typer.Option(metavar="N", help="How many players.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same result.")]
Language = Annotated[
    str | None, typer.Option("--lang", metavar="en|ko", help="The language; by default, the system's.")
]


@contextmanager
def reporting_faults() -> Iterator[None]:
    """Exit status 1 is for a rulebook at fault, and 2 for the command line."""
    try:
        yield
    except RulebookError as error:
        typer.echo(str(error), err=True)
        raise typer.Exit(2 if isinstance(error, UnknownBook) else 1) from None


def open_book(book: str, variants: list[str] | None = None, sets: list[str] | None = None) -> Rulebook:
    with reporting_faults():
        return load(book, variants or (), sets or ())


def player_count(book: Rulebook, players: int | None) -> int:
    if players is not None and players not in book.player_counts:
        counts = ", ".join(map(str, book.player_counts))
        raise typer.BadParameter(f"{book.document.label} is for {counts} players", param_hint="--players")
    return players or book.model.usual_players
