"""The arguments that commands share, and how they report a rulebook's faults."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated
from weakref import WeakKeyDictionary

import typer

from ..language.fields import scalars
from ..language.model import Model
from ..messages import RulebookError, UnknownBook, harmless_lines, render
from ..runtime import Rulebook, RuleFault, load
from ..source import Document
from ..source.variants.shipped_heads import heads
from ..source.yaml.nodes import entries_of

Book = Annotated[str, typer.Argument(metavar="BOOK", help="A shipped name, or the path of a YAML file or folder.")]
With = Annotated[list[str] | None, typer.Option("--with", metavar="VARIANT", help="Add a variant. Repeatable.")]
Set = Annotated[list[str] | None, typer.Option("--set", metavar="PATH=VALUE", help="Change one value. Repeatable.")]
Players = Annotated[int | None, typer.Option(metavar="N", help="How many players.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same result.")]
Language = Annotated[
    str | None, typer.Option("--lang", metavar="en|ko", help="The language; by default, the system's.")
]
AlwaysPlain = Annotated[bool, typer.Option("--plain", hidden=True)]  # accepted by commands that have no other way

_opened: WeakKeyDictionary[Model, Document] = WeakKeyDictionary()  # leads from a faulty game back to its files


def say(text: str) -> None:
    """For text that comes from a rulebook, and so must not steer the terminal."""
    typer.echo(harmless_lines(text))


@contextmanager
def reporting_faults() -> Iterator[None]:
    """Exit status 1 is for a rulebook at fault, and 2 for the command line."""
    try:
        yield
    except RulebookError as error:
        typer.echo(fault_report(error) if isinstance(error, RuleFault) else str(error), err=True)
        raise typer.Exit(2 if isinstance(error, UnknownBook) else 1) from None


def fault_report(fault: RuleFault) -> str:
    """At the author's line that most likely causes it, and with a command that shows it again."""
    from ..playtest.trials import Failure
    from ..playtest.validation import fault_of_play

    game = fault.game
    if game.seed is None or (document := _opened.get(game.model)) is None:
        return str(fault)
    return render(fault_of_play(Rulebook(document, game.machine.checker), Failure.of(fault)))


def open_book(
    book: str, variants: list[str] | None = None, sets: list[str] | None = None, *, deal: bool = True
) -> Rulebook:
    """With `deal`, a rulebook that is not all shipped is also set up for every player count."""
    with reporting_faults():
        rulebook = load(book, variants or (), sets or ())
        document = _opened[rulebook.model] = rulebook.document
        if deal and not document.is_shipped:
            from ..playtest.validation import faults_of_setup

            if faults := faults_of_setup(rulebook):
                raise RulebookError([*document.findings, *faults])
    for warning in document.findings:
        typer.echo(render(warning) + "\n", err=True)
    return rulebook


def player_count(book: Rulebook, players: int | None, language: str = "en") -> int:
    if players is not None and players not in book.player_counts:
        label, counts = book.document.label, ", ".join(map(str, book.player_counts))
        message = f"{label}: {counts}명이 할 수 있습니다" if language == "ko" else f"{label} is for {counts} players"
        for name, head in heads().items():
            allowed = (each.number for each in scalars(entries_of(head.get("change")).get("players")))
            if players in allowed and Path(book.document.root.place.source.name).parent.name == name.partition("/")[0]:
                message += (
                    f"; {players}명은 --with {name}" if language == "ko" else f"; for {players}, add --with {name}"
                )
        raise typer.BadParameter(message, param_hint="--players")
    return players or book.model.usual_players
