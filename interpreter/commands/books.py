"""Opens the rulebook that a command names, and reports its faults."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from weakref import WeakKeyDictionary

from ..language.fields import scalars
from ..language.model import Model
from ..messages import Message, RulebookError, UnknownBook, render
from ..runtime import Rulebook, RuleFault, load
from ..source import Document
from ..source.variants.shipped_heads import heads
from ..source.yaml.nodes import entries_of
from .output import BadValue, current_language, echo

_opened: WeakKeyDictionary[Model, Document] = WeakKeyDictionary()  # leads from a faulty game back to its files


@contextmanager
def reporting_faults() -> Iterator[None]:
    """Exit status 1 is for a rulebook at fault, and 2 for the command line."""
    try:
        yield
    except RulebookError as error:
        echo(fault_report(error) if isinstance(error, RuleFault) else error.render(current_language()), err=True)
        sys.exit(2 if isinstance(error, UnknownBook) else 1)


def fault_report(fault: RuleFault) -> str:
    """At the author's line that most likely causes it, and with a command that shows it again."""
    from ..playtest.trials import Failure
    from ..playtest.validation import fault_of_play

    game = fault.game
    if game.seed is None or (document := _opened.get(game.model)) is None:
        return fault.render(current_language())
    return render(fault_of_play(Rulebook(document, game.machine.checker), Failure.of(fault)), current_language())


def open_book(book: str, variants: Sequence[str] = (), sets: Sequence[str] = (), *, deal: bool = True) -> Rulebook:
    """With `deal`, a rulebook that is not all shipped is also set up for every player count."""
    with reporting_faults():
        rulebook = load(book, variants, sets)
        document = _opened[rulebook.model] = rulebook.document
        if deal and not document.is_shipped:
            from ..playtest.validation import faults_of_setup

            if faults := faults_of_setup(rulebook):
                raise RulebookError([*document.findings, *faults])
    for warning in document.findings:
        echo(render(warning, current_language()) + "\n", err=True)
    return rulebook


def player_count(book: Rulebook, players: int | None) -> int:
    if players is not None and players not in book.player_counts:
        cause = Message("cli.players.wrong", book=book.document.label, counts=", ".join(map(str, book.player_counts)))
        for name, head in heads().items():
            allowed = (each.number for each in scalars(entries_of(head.get("change")).get("players")))
            if players in allowed and Path(book.document.root.place.source.name).parent.name == name.partition("/")[0]:
                cause = Message("cli.players.with-variant", cause=cause, players=players, variant=name)
        raise BadValue("--players", cause)
    return players or book.model.usual_players
