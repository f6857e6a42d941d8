"""Decides how far a move can be taken back: as far as the last new information."""

from __future__ import annotations

from ..language.model import Model
from ..runtime import Game, RuleFault
from ..runtime.knowledge import knowledge
from ..runtime.saves_recording import Recording

OTHER_DEALS = 40


def has_secrets(model: Model) -> bool:
    hidden = any(zone.kind and zone.seen_by != "everyone" for zone in model.zones.values())
    return hidden or any("heard_by" in rule.node.entries for rule in model.rules.values())


def objection(recording: Recording, index: int) -> str | None:
    """The phrase that says why the game cannot go back to before this move, if it cannot."""
    moves, before, now = recording.moves[index:], recording.states[index], recording.game
    if any(move.chance for move in moves):
        return "undo_chance"
    if not has_secrets(recording.book.model):
        return None
    seat = moves[0].seat
    if any(move.seat != seat for move in moves):
        return "undo_answered"
    earlier, later = (knowledge(game, game.seat_number(seat)) for game in (before, now))
    if any(later.knows(thing) for thing in earlier.pools):
        return "undo_learnt"
    # A rule may tell something about a secret without showing it, as when a guess is called wrong.
    seen, options = now.view(seat), [move.option for move in moves]
    alike = all(_view_after(before.resample(seat, deal), seat, options) == seen for deal in range(OTHER_DEALS))
    return None if alike else "undo_learnt"


def _view_after(game: Game, seat: str, options: list[str]) -> object:
    try:
        for option in options:
            game.choose(option)
    except (ValueError, RuleFault):
        return None
    return game.view(seat)
