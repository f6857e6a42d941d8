"""`ruleplay test`: a rulebook's examples, and a search for a game that breaks it."""

import random
import sys
from typing import Annotated

from ..playtest.trials import MOVE_LIMIT, SEEDS
from .books import open_book, player_count
from .output import BadValue
from .parameters import Book, Parameter, Seed, Set, With
from .playtest_run import Runner


def run(
    book: Book,
    variants: With = (),
    sets: Set = (),
    games: Annotated[int | None, Parameter("--games N", "cli.test.games", lowest=0)] = None,
    players: Annotated[int | None, Parameter("--players N", "cli.test.players")] = None,
    seed: Seed = None,
    max_moves: Annotated[int, Parameter("--max-moves N", "cli.test.max-moves", lowest=1)] = MOVE_LIMIT,
    example: Annotated[str | None, Parameter("--example ID", "cli.test.one-example")] = None,
    play: Annotated[str | None, Parameter("--play MOVES", "cli.test.play")] = None,
    luck: Annotated[str | None, Parameter("--luck IDS", "cli.test.luck")] = None,
    trace: Annotated[bool, Parameter("--trace", "cli.test.trace")] = False,
    plain: Annotated[bool, Parameter("--plain", "cli.test.plain")] = False,
) -> None:
    if sum(each is not None for each in (games, example, play)) > 1:
        raise BadValue(None, "cli.test.only-one")
    if luck is not None and play is None:
        raise BadValue("--luck", "cli.test.needs-play")
    rulebook = open_book(book, variants, sets, deal=False)
    usual = player_count(rulebook, players)
    runner = Runner(rulebook, max_moves, trace, plain)
    if example is not None:
        passed = runner.run_example(example)
    elif play is not None:
        if seed is None:
            raise BadValue("--play", "cli.test.needs-seed")
        passed = runner.replay(usual, seed, play, luck or "")
    else:
        counts = [players] if players else rulebook.player_counts
        passed = runner.run_all(counts, random.randrange(SEEDS) if seed is None else seed, games)
    sys.exit(0 if passed else 1)
