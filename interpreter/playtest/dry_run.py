"""Tries the parts of a rulebook that random play never asks for: texts, display hints and advice."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ..language.model import Ending, Model, Text
from ..lint.survey import Survey
from ..messages import Finding
from ..runtime import Game, Rulebook, RuleFault, SeededChance
from ..runtime.events import REFEREE, SPECTATOR

MOVES = 400
LOOKS = 60  # positions at which all that a screen shows is worked out
BEFORE_THE_GAME = "a text for the manual is worked out before the game begins, so it can show only fixed values"
WHEN_ENDINGS_COUNT = "endings are tested only by `check_endings()`: call that after what makes it hold"


def rehearsal(book: Rulebook, survey: Survey) -> list[Finding]:
    found = list(_faults_in_texts(book))
    # A whole game may test its endings only now and then on purpose; a variant's author may not know when.
    added = [each for each in book.model.endings.values() if each.condition and survey.is_own(each.place)]
    added = added if book.document.variants else []
    chance, moves = SeededChance("rehearsal"), 0
    try:
        for seed in range(MOVES):
            game = book.start(book.player_counts[seed % len(book.player_counts)], seed)
            while game.decision and moves < MOVES:
                moves += 1
                found += _late_endings(game, added)
                if moves % (MOVES // LOOKS) == 1:
                    _look_around(game)
                game.choose(chance.pick(game.decision.options) or "")
            if moves == MOVES:
                break
    except RuleFault as fault:
        found += fault.findings
    return list(dict.fromkeys(found))


def _fixed_texts(model: Model) -> Iterator[tuple[Text | None, int | None]]:
    """Each with the thing that is its `this`."""
    actions = (action for window in model.windows.values() for action in window.actions)
    yield model.text, None
    for group in (model.rules.values(), model.values.values(), model.endings.values(), model.hooks.values(), actions):
        yield from ((each.text, None) for each in group)
    yield from ((text, None) for text in model.rulings.values())
    yield from ((entry.text, entry.things[0]) for entry in model.entries.values() if entry.things)


def _faults_in_texts(book: Rulebook) -> Iterator[Finding]:
    game = book.blank(None, SeededChance(0))
    for text, this in _fixed_texts(book.model):
        if text and any(term.op != "constant" for term in text.terms):
            try:
                game.gaps(text, [this] * len(text.parameters), REFEREE)
            except RuleFault as fault:
                yield replace(fault.findings[0], remedy=BEFORE_THE_GAME)


def _late_endings(game: Game, endings: list[Ending]) -> Iterator[Finding]:
    for ending in endings:
        if ending.condition and game.value(ending.condition):
            message = f"the game can go on while the `when` of `{ending.id}` holds"
            fix = f"{WHEN_ENDINGS_COUNT}, such as in an `after` hook"
            yield Finding(ending.place, "late-ending", message, fix, "warning")


def _look_around(game: Game) -> None:
    assert game.decision
    model, me = game.model, game.decision.player
    game.ratings()
    if model.standing:
        game.call(model.standing, [me], me)
    display = model.display
    rows = [(hint, (player,)) for hint in display.players or () for player in game.players]
    for seat in (me, SPECTATOR):
        for hint, arguments in (*rows, *((hint, ()) for hint in display.status or ())):
            if not hint.condition or game.call(hint.condition, arguments, seat):
                game.gaps(hint.show, arguments, seat)
    if display.out:
        for player in game.players:
            game.call(display.out, [player], me)
    for piece in filter(None, game.occupant):
        if display.piece:
            game.gaps(display.piece, [piece], me)
        if display.reach:
            game.call(display.reach, [piece], me)
