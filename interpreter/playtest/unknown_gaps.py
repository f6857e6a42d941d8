"""Finds texts that read something of a thing which those who get them may not be able to identify."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from typing import Any

from ..language.model import Model, Text
from ..language.terms import Term
from ..lint.survey import Survey
from ..messages import Finding
from ..runtime import Game, Rulebook, RuleFault
from ..runtime.refusals import refusals
from ..runtime.secrets.knowledge import knowledge
from ..runtime.secrets.log import UNKNOWN, Said
from .trials import by_action

MOVES = 1_500
LONGEST_GAME = 300


def unknown_gaps(book: Rulebook, survey: Survey) -> list[Finding]:
    """A gap is spared only if quick games come to it, and all who get it there know its value."""
    probes = book.machine.probes
    gaps = [term for text in _live_texts(book.model) for term in text.terms if probes.veiler.veiled(term, {})]
    gaps = [
        gap for gap in (*probes.quoted, *gaps) if gap.span and survey.is_own(gap.span.place)
        if not gap.type.holds_components
    ]  # fmt: skip
    known, unknown = set[object](), set[object]()
    try:
        for text, values in _texts_in_play(book) if gaps else ():
            for gap, value in zip(text.terms, values, strict=True):
                (unknown if value is UNKNOWN else known).add(gap.span and gap.span.place)
    except RuleFault:
        return []  # The quick games report it.
    places = {gap.span.place: gap for gap in gaps if gap.span}
    return [_warning(gap) for place, gap in places.items() if place in unknown or place not in known]


def _warning(gap: Term) -> Finding:
    assert gap.span
    message = f"`{gap.span.text}` looks at a thing that may be hidden, and is `?` to whoever cannot identify that"
    fix = "to tell it, `reveal` the thing first, or pass the value as a parameter of a rule, window or question"
    return Finding(gap.span.place, "unknown-in-text", message, fix, "warning")


def _live_texts(model: Model) -> Iterator[Text]:
    """Those that are worked out when someone looks: prompts, refusals and hints."""
    actions = [action for window in model.windows.values() for action in window.actions]
    texts = [prompt.ask for prompt in (*model.windows.values(), *model.questions.values())]
    texts += (requirement.otherwise for action in actions for requirement in action.requirements)
    texts += (hint.show for hint in (*(model.display.players or ()), *(model.display.status or ())))
    return filter(None, (*texts, model.display.piece))


def _texts_in_play(book: Rulebook) -> Iterator[tuple[Text, Sequence[Any]]]:
    chance, moves = random.Random(0), 0
    for seed in range(MOVES // 10):
        game = book.start(book.player_counts[seed % len(book.player_counts)], seed)
        for _ in range(LONGEST_GAME):
            if not game.decision:
                break
            yield from _texts_at_decision(game)
            game.choose(by_action(game.decision, chance.getrandbits(30)))
            moves += 1
        for seat in game.players:
            yield from (record for record in knowledge(game, seat).log.between() if isinstance(record, Said))
        if moves >= MOVES:
            return


def _texts_at_decision(game: Game) -> Iterator[tuple[Text, Sequence[Any]]]:
    assert game.decision
    display, decision = game.model.display, game.decision
    shown: list[tuple[Text | None, Sequence[Any]]] = [(game.decision.prompt.ask, decision.arguments)]
    shown += filter(None, (refusal.own_words for refusal in refusals(game)))
    rows = [(hint, (player,)) for hint in display.players or () for player in game.players]
    for hint, arguments in (*rows, *((hint, ()) for hint in display.status or ())):
        if not hint.condition or game.call(hint.condition, arguments, decision.player):
            shown.append((hint.show, arguments))
    shown += ((display.piece, [piece]) for piece in game.occupant if piece)
    return ((text, game.gaps(text, arguments, decision.player)) for text, arguments in shown if text)
