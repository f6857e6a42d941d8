"""Tells an author how a game failed: its last moves, an example to paste, and a command that plays it again."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence
from itertools import count

from ..messages import Message, render, say
from ..runtime import Rulebook, Wording
from ..runtime.events import REFEREE
from ..runtime.secrets.knowledge import knowledge
from .blame import blamed
from .trials import MOVE_LIMIT, Failure, Move

LOG_LINES = 12


def command(book: Rulebook, limit: int, *options: object) -> str:
    patience = ("--max-moves", limit) if limit != MOVE_LIMIT else ()
    return book.document.command("test", *patience, *options)


def replaying(book: Rulebook, failure: Failure, limit: int = MOVE_LIMIT) -> str:
    """The command that plays this one game again."""
    luck = ("--luck", ",".join(failure.luck)) if failure.luck else ()
    play = ("--play", _listed(failure.moves)) if failure.moves else ("--play=",)  # some shells drop an empty argument
    return command(book, limit, "--players", failure.players, "--seed", failure.seed, *luck, *play)


def example(book: Rulebook, failure: Failure) -> str:
    """YAML for a rulebook or a variant alike."""
    stem = f"found_with_seed_{failure.seed}"
    names = (stem + f"_{number}" * (number > 1) for number in count(1))
    name = next(each for each in names if each not in book.model.examples)
    # A move stays on one line, so its space is protected from wrapping.
    moves = _listed(failure.moves).replace(" ", "\0").replace(",\0", ", ")
    wrapper = textwrap.TextWrapper(100, " " * 4, " " * 6, break_long_words=False, break_on_hyphens=False)
    luck = f"    luck: [{', '.join(failure.luck)}]\n" if failure.luck else ""
    head = f"examples:\n  {name}:\n    seed: {failure.seed}\n    players: {failure.players}\n"
    return head + luck + wrapper.fill(f"play: [{moves}]").replace("\0", " ")


def failure_report(book: Rulebook, failure: Failure, language: str, limit: int) -> str:
    log = Wording(book.model, language).log(knowledge(failure.game, REFEREE).log.between())
    when = Message("test.after-moves", count=len(failure.moves)) if failure.moves else Message("test.before-moves")
    what = say(language, "test.stuck" if failure.endless_game else "test.happens", when=when, players=failure.players)
    lines = [f"{what} {say(language, 'test.last-events')}" if log else what]
    lines += ["  ..."] * (len(log) > LOG_LINES) + [f"  {line}" for line in log[-LOG_LINES:]]
    finding, keep = render(blamed(book, failure), language), say(language, "test.to-keep")
    replay = say(language, "test.to-replay", command=f"{replaying(book, failure, limit)} --trace")
    return "\n\n".join([finding, "\n".join(lines), keep, example(book, failure), replay])


def _listed(moves: Sequence[Move]) -> str:
    return ", ".join(f"{seat} {text}" for seat, text in moves)
