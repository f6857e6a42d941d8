"""Finds texts that read something of a thing which those who get them may not be able to identify."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from typing import Any

from ..language.model import Model, Text
from ..language.terms import Span
from ..messages import Finding, Place, warning
from ..runtime import Decision, Game, Rulebook, RuleFault, SeededChance
from ..runtime.events import SPECTATOR
from ..runtime.refusals import refusals
from ..runtime.secrets.knowledge import knowledge
from ..runtime.secrets.log import UNKNOWN, Said
from ..runtime.secrets.seen_texts import secret_gaps
from .dry_run import hints_shown
from .random_play import RandomPlay

MOVES = 1_500
LONGEST_GAME = 300


def unknown_gaps(book: Rulebook) -> list[Finding]:
    """A gap is spared only if quick games come to it, and all who get it there know its value."""
    gaps = secret_gaps(book.blank(None, SeededChance(0)), _live_texts(book.model))
    spans = [gap.span for gap in gaps if gap.span and not gap.type.holds_components]
    places = {span.place: span.text for span in spans if book.document.is_own(span.place)}
    wanted = {
        text for text in _live_texts(book.model) if any(gap.span and gap.span.place in places for gap in text.terms)
    }
    known, unknown = set[Span | None](), set[Span | None]()
    try:
        for text, values in _texts_in_play(book, wanted, places) if places else ():
            for gap, value in zip(text.terms, values, strict=True):
                (unknown if value is UNKNOWN else known).add(gap.span)
    except RuleFault:
        return []  # The quick games report it.
    spared = {span.place for span in known if span} - {span.place for span in unknown if span}
    doubtful = (place for place in places if place not in spared)
    return [warning(place, "unknown-in-text.gap", gap=places[place]) for place in doubtful]


def _live_texts(model: Model) -> Iterator[Text]:
    """Those that are worked out when someone looks: prompts, refusals and hints."""
    texts = [prompt.ask for prompt in (*model.windows.values(), *model.questions.values())]
    texts += (requirement.otherwise for action in model.actions for requirement in action.requirements)
    texts += (hint.show for hint in (*(model.display.players or ()), *(model.display.status or ())))
    return filter(None, (*texts, model.display.piece))


def _texts_in_play(book: Rulebook, wanted: set[Text], places: Container[Place]) -> Iterator[tuple[Text, Sequence[Any]]]:
    """The lines of the log, and the `wanted` live texts."""
    play, model = RandomPlay(), book.model
    is_all_heard = not (model.has_privacy or model.has_audiences)
    for players, seed in play.deals(book.player_counts, MOVES // 10, MOVES):
        game = book.start(players, seed)
        for decision, _ in play.play(game, LONGEST_GAME):
            yield from _texts_at(game, decision, wanted) if wanted else ()
        # If everyone hears every line, each seat knows all that a spectator does.
        public = _lines(game, SPECTATOR) if is_all_heard else []
        unknown = {gap for text, values in public for gap, it in zip(text.terms, values, strict=True) if it is UNKNOWN}
        if is_all_heard and not any(gap.span and gap.span.place in places for gap in unknown):
            yield from public
        else:
            yield from (line for seat in game.players for line in _lines(game, seat))


def _lines(game: Game, seat: int) -> list[Said]:
    return [record for record in knowledge(game, seat).log.between() if isinstance(record, Said)]


def _texts_at(game: Game, decision: Decision, wanted: set[Text]) -> Iterator[tuple[Text, Sequence[Any]]]:
    seat = decision.player
    shown: list[tuple[Text | None, Sequence[Any]]] = [(decision.prompt.ask, decision.arguments)]
    shown += filter(None, (refusal.own_words for refusal in refusals(game)))
    shown += hints_shown(game, seat)
    shown += ((game.model.display.piece, [piece]) for piece in game.occupant if piece)
    return ((text, game.gaps(text, arguments, seat)) for text, arguments in shown if text and text in wanted)
