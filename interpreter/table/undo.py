"""Decides how far a move can be taken back: as far as the last new information."""

from collections.abc import Sequence
from dataclasses import replace

from ..language.model import Model
from ..runtime import Game, NoWorldFound, RuleFault
from ..runtime.secrets.audit import Step, advanced, audit
from ..runtime.secrets.held_things import suspended
from ..runtime.secrets.observations import Picture
from ..runtime.secrets.worlds import resample
from ..saves.recording import Recording
from ..saves.save import Move

OTHER_DEALS = 40
WORK = 500  # in search of each


def tells_seats_apart(model: Model) -> bool:
    """Whether one seat may be shown what another is not. What `pick` gave is a secret too, but from all alike."""
    return bool(model.hidden_kinds) or model.has_privacy or model.has_audiences


def objection(recording: Recording, index: int) -> str | None:
    """The id of the message that says why the game cannot go back to before this move, if it cannot."""
    moves, before, now = recording.moves[index:], recording.states[index], recording.game
    seat = before.seat_number(moves[0].seat)
    is_answered = tells_seats_apart(now.model) and any(move.seat != moves[0].seat for move in moves)
    if is_answered and now.model.has_privacy:  # Any other reason might rest on what they chose unheard.
        return "table.undo.answered"
    steps = _steps(before, now, seat) if before.has_secrets else ()
    # Once the rules keep a secret, the true game may count only as far as every other that it could be goes alike.
    if not steps or audit(before, seat).now.is_clear:
        if any(step.is_doubtful for step in steps):
            return "table.undo.learnt"
    elif not _must_go_alike(before, now, seat, moves):
        return "table.undo.secret"
    if any(move.chance for move in moves):
        return "table.undo.chance"
    if is_answered:
        return "table.undo.answered"
    return "table.undo.learnt" if any(step.after.known.tracking.has_learnt for step in steps) else None


def _steps(before: Game, now: Game, seat: int) -> tuple[Step, ...]:
    return advanced(replace(audit(before, seat), steps=(), keeps_all=True), now.past).steps


def _as_seen(game: Game, seat: int) -> object:
    return Picture.of(game, seat), game.view(game.seats[seat - 1])["log"]


def _must_go_alike(before: Game, now: Game, seat: int, moves: Sequence[Move]) -> bool:
    """Not if a rule is keeping what it worked out from a secret, since even a guess that is called wrong tells."""
    seen, kept = _as_seen(now, seat), None
    try:
        for deal in range(OTHER_DEALS):
            world = resample(before, seat, deal, WORK)[0]
            kept = kept or suspended(world)
            if suspended(world) != kept:
                return False
            later = world.copy()
            for move in moves:
                later.choose(move.option)
            if _as_seen(later, seat) != seen or any(step.is_doubtful for step in _steps(world, later, seat)):
                return False
    except (ValueError, RuleFault, NoWorldFound):
        return False
    return True
