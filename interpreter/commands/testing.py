"""`ruleplay test`"""

from __future__ import annotations

import random
from typing import Annotated

import typer

from ..playtest.trials import MOVE_LIMIT, SEEDS
from .common import Book, Language, Seed, Set, With, open_book, player_count, reporting_faults
from .language import chosen_language


def test(
    book: Book,
    variants: With = None,
    sets: Set = None,
    games: Annotated[
        int | None,
        typer.Option(min=0, metavar="N", help="How many games to search; by default, a few seconds' worth."),
    ] = None,
    players: Annotated[int | None, typer.Option(metavar="N", help="Search only games for so many players.")] = None,
    seed: Seed = None,
    max_moves: Annotated[
        int, typer.Option(min=1, metavar="N", help="A game that so many random moves do not finish cannot end.")
    ] = MOVE_LIMIT,
    example: Annotated[str | None, typer.Option(metavar="ID", help="Run only this example.")] = None,
    play: Annotated[
        str | None, typer.Option(metavar="MOVES", help="Play only the game of --seed that starts with these moves.")
    ] = None,
    luck: Annotated[
        str | None, typer.Option(metavar="IDS", help="With --play: the things and faces that chance favours.")
    ] = None,
    trace: Annotated[bool, typer.Option("--trace", help="Show each rule and hook that runs, with its values.")] = False,
    language: Language = None,
    plain: Annotated[bool, typer.Option("--plain", help="Show progress as plain lines.")] = False,
) -> None:
    """Run a rulebook's examples, and search for a game that breaks it.

    Example: ruleplay test my_variant.yaml --games 5000
    """
    from ..playtest.runner import BadArgument, Interrupted, Runner

    if sum(each is not None for each in (games, example, play)) > 1:
        raise typer.BadParameter("give only one of --games, --example and --play")
    if luck is not None and play is None:
        raise typer.BadParameter("it needs --play, which may be empty: --play=", param_hint="--luck")
    rulebook = open_book(book, variants, sets, deal=False)
    usual = player_count(rulebook, players)
    runner = Runner(rulebook, max_moves, trace, chosen_language(language), plain, typer.echo)
    with reporting_faults():
        try:
            if example is not None:
                passed = runner.run_example(example)
            elif play is not None:
                if seed is None:
                    raise typer.BadParameter("it needs the game's --seed", param_hint="--play")
                passed = runner.replay(usual, seed, play, luck or "")
            else:
                counts = [players] if players else rulebook.player_counts
                passed = runner.run_all(counts, random.randrange(SEEDS) if seed is None else seed, games)
        except BadArgument as bad:
            raise typer.BadParameter(bad.cause.render(runner.language), param_hint=bad.option) from None
        except Interrupted:
            raise typer.Exit(130) from None
    raise typer.Exit(0 if passed else 1)


COMMANDS = {"test": test}
