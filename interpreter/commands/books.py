"""Opens the rulebook that a command names, and reports its faults."""

from collections.abc import Sequence
from pathlib import Path

import click

from ..language.fields import scalars
from ..language.model import Model
from ..messages import Message, RulebookError, render
from ..runtime import Rulebook, RuleFault, load
from ..source.variants.shipped_heads import heads
from ..source.yaml.nodes import entries_of
from .output import BadValue, current_language, echo


def _opened() -> dict[Model, Rulebook]:
    """Leads from a faulty game back to its files."""
    opened: dict[Model, Rulebook] = click.get_current_context().meta.setdefault(__name__, {})
    return opened


def fault_report(fault: RulebookError) -> str:
    """A fault of play is put at the author's line that most likely causes it, with a command that shows it again."""
    if not isinstance(fault, RuleFault) or fault.game.seed is None or not (book := _opened().get(fault.game.model)):
        return fault.render(current_language())
    from ..playtest.trials import Failure
    from ..playtest.validation import fault_of_play

    return render(fault_of_play(book, Failure.of(fault)), current_language())


def open_book(book: str, variants: Sequence[str] = (), sets: Sequence[str] = (), *, deal: bool = True) -> Rulebook:
    """With `deal`, a rulebook that is not all shipped is also set up for every player count."""
    rulebook = load(book, variants, sets)
    document, _opened()[rulebook.model] = rulebook.document, rulebook
    if deal and not document.is_shipped:  # Shipped ones are spared the import too.
        from ..playtest.validation import check_setup

        check_setup(rulebook)
    for warning in document.findings:
        echo(render(warning, current_language()) + "\n", err=True)
    return rulebook


def player_counts(book: Rulebook) -> Message:
    return Message("cli.player-counts", count=max(book.player_counts), counts=", ".join(map(str, book.player_counts)))


def player_count(book: Rulebook, players: int | None) -> int:
    if players is not None and players not in book.player_counts:
        cause = Message("cli.players.wrong", book=book.document.label, players=player_counts(book))
        for name, head in heads().items():
            allowed = (each.number for each in scalars(entries_of(head.get("change")).get("players")))
            if players in allowed and Path(book.document.root.place.source.name).parent.name == name.partition("/")[0]:
                cause = Message("cli.players.with-variant", cause=cause, players=players, variant=name)
        raise BadValue("--players", cause)
    return players or book.model.usual_players


def seats_for(book: Rulebook, players: int | None, humans: int, names: Sequence[str]) -> int:
    count = player_count(book, players) if players is not None else book.seats_for(humans)
    if humans > count:
        raise BadValue("--humans", "cli.play.too-many-humans", seats=count)
    if len(names) > humans:
        raise BadValue("--name", "cli.play.too-many-names", humans=humans)
    if len(set(names)) < len(names):
        raise BadValue("--name", "cli.play.same-name")
    return count
