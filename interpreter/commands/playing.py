"""Plays a game."""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated

import typer

from ..runtime import IllegalChoice, Wording
from .common import Book, Language, Players, Seed, Set, With, open_book, player_count, reporting_faults
from .language import chosen_language


def play(
    book: Book,
    players: Players = None,
    humans: Annotated[int, typer.Option(metavar="N")] = 1,
    seed: Seed = None,
    language: Language = None,
    plain: Annotated[bool, typer.Option("--plain")] = False,
    variants: With = None,
    sets: Set = None,
) -> None:
    """Play a game. Example: ruleplay play bang"""
    from ..bots import make_bot
    from ..runtime.knowledge import knowledge

    rules = open_book(book, variants, sets)
    wording, told = Wording(rules.model, chosen_language(language)), 0
    with reporting_faults():
        game = rules.start(player_count(rules, players), seed)
        bot = make_bot("random", game.seed or 0)
        while True:
            if game.decision and game.decision.seat not in game.seats[:humans]:
                game.choose(bot.choose(game))
                continue
            records = knowledge(game, min(humans, 1)).log.records
            typer.echo("\n".join(wording.log(records[told:])))
            told = len(records)
            if not game.decision:
                break
            options = game.decision.options
            for number, option in enumerate(options, 1):
                typer.echo(f"{number}. {wording.option(game, option)}")
            text = typer.prompt(wording.prompt(game))
            try:
                game.choose(options[int(text) - 1] if text.isdecimal() and 0 < int(text) <= len(options) else text)
            except IllegalChoice as error:
                typer.echo(str(error))
    assert game.ended
    typer.echo(wording.label(game.ended[0].name))


COMMANDS: dict[str, Callable[..., None]] = {"play": play}
