"""Plays a game again for one seat, to find where the rules have worked something out that the seat could not.

Until that happens, the seat's belief says all that it knows, and hidden things can simply be dealt anew. Each verdict
here rests only on what the seat has seen, because up to the first doubt every world that it could be in runs alike.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice
from typing import Any

from ...language.model import Action, Window
from ...language.ops import Probe
from ...language.terms import Routine
from ...language.types import Type
from .. import events
from ..events import BEGINNING, EVERYONE, SPECTATOR, Event, History, since, turns_since
from ..options import Option
from ..position import Position
from .cases import is_certain
from .deal import Listing
from .held_things import held_by_attributes, held_by_rules
from .knowledge import Knowledge
from .log import Moved, Revealed, Transcript
from .observations import Picture
from .true_step import Move, Recorded, hushed, move_of, picks_a_value, rerun, shows_its_pick
from .veiled_options import gather, legality

STRETCH = 32  # old steps that are gone through at once
MAY_HIDE = (events.Pick, events.Start, events.Redeal, events.Hush, events.Written, events.Sight)
KEEPING_PLACES = (
    events.Reveal,
    events.Find,
    events.Note,
    events.Roll,
    events.Line,
    events.Choice,
    events.Hush,
    events.Shown,
)


@dataclass(frozen=True)
class Moment:
    """The true game at a decision, and what the seat knows there. Its log holds what it saw on the way there.

    `is_clear` unless the game holds something that the seat's belief does not account for.
    """

    game: Position
    known: Knowledge[Transcript]
    listing: Listing | None = None
    is_clear: bool = True

    @property
    def is_heard(self) -> bool:
        return self.game.is_heard_by(self.known.seat)

    def is_clear_from(self, now: Moment) -> bool:
        """Whether, with what the seat has been shown by now, the true game of this moment is one that it could name."""
        return self.is_clear and self.is_heard and now.known.draws.explains(self.known.draws)


@dataclass(frozen=True)
class Step:
    """From one moment to the next: by an option, by starting a script, or by nothing but a look at a new deal.

    A step from a decision that the seat does not hear has no move, and takes in all those that showed it nothing.
    """

    before: Moment
    move: Move | None
    after: Moment
    is_doubtful: bool  # whether a rule did something in it that the seat cannot work out
    events: Sequence[Event]
    has_sifted_choice: bool = False  # one that the seat did not hear, among things that a rule had looked at

    @property
    def is_first_look(self) -> bool:
        return self.before.known.seat != self.after.known.seat

    @property
    def shows_nothing(self) -> bool:
        """For one whose move the seat did not hear."""
        is_quiet = not self.after.is_heard and not self.after.known.log.open
        return is_quiet and self.picture == Picture.of(self.before.game, self.before.known.seat)

    def followed_by(self, later: Step) -> Step:
        is_doubtful = self.is_doubtful or later.is_doubtful
        is_sifted = self.has_sifted_choice or later.has_sifted_choice
        return Step(self.before, self.move, later.after, is_doubtful, (*self.events, *later.events), is_sifted)

    @cached_property
    def picture(self) -> Picture:
        return Picture.of(self.after.game, self.after.known.seat)

    @cached_property
    def sightings(self) -> int:
        """At most how many faces the seat saw in it."""
        in_records = sum(
            len(each.things) if isinstance(each, Moved | Revealed) else 1 for each in self.after.known.log.open
        )
        return in_records + len(self.picture.options) + sum(map(len, self.picture.zones.values()))

    @cached_property
    def implies_more(self) -> bool:
        """Whether it was another seat's move, which was allowed only if hidden things lie in certain ways."""
        game, known, listing = self.before.game, self.before.known, self.before.listing
        if self.has_sifted_choice:
            return True
        if not isinstance(self.move, Option) or not game.decision or game.decision.player == known.seat:
            return False
        if listing:
            return bool(listing[0].veiled and not is_certain(game.copy(), known, listing[0].veiled, listing[1]))
        allowed = legality(game, self.move.source)
        arguments = [*game.decision.arguments, *(value for value, _ in game.values_of(self.move))]
        if allowed and (things := game.things_of(self.move)):
            is_used = isinstance(self.move.source, Action) and self.move.source.this
            shown = [each for each in things if self.after.known.sees(self.after.game.where[each])]
            known = known.having_seen(dict.fromkeys((*things[: bool(is_used)], *shown)))
        return bool(allowed and not is_certain(game.copy(), known, allowed, arguments))


@dataclass(frozen=True)
class Audit:
    """`steps` go back to a clear moment at least a round ago, or with `keeps_all` to the start."""

    upto: History
    now: Moment
    steps: tuple[Step, ...] = ()
    is_in_doubt: bool = False  # for good
    keeps_all: bool = False
    quiet: Step | None = None  # unheard decisions since the last step, of which the seat cannot even tell the number
    open_upto: History | None = None  # if nothing has been hidden since `upto`, so that there was nothing to audit

    @property
    def round(self) -> int:
        return len(self.now.game.players)

    def since_clear(self, last: int) -> tuple[Step, ...]:
        """At least the last so many steps, from a clear moment."""
        start = max(0, len(self.steps) - last)
        while start and not self.steps[start].before.is_clear_from(self.now):
            start -= 1
        return self.steps[start:]

    def in_question(self) -> tuple[Step, ...]:
        """The steps that an imagined world must be played through. What others' old moves imply is given up."""
        recent = self.steps[-self.round :] if self.now.known.belief.bags or self.now.known.belief.unordered else ()
        implying = next((len(recent) - index for index, step in enumerate(recent) if step.implies_more), 0)
        return self.since_clear(last) if (last := max(implying, not self.now.is_clear_from(self.now))) else ()


def audit(game: Position, seat: int) -> Audit:
    """Copies of the game share it."""
    found: Audit | None = game.audits.get(seat)
    if found is None or game.past is not (found.open_upto or found.upto):
        if found and found.open_upto and _hides_nothing(game, since(game.past, found.open_upto)):
            found = replace(found, open_upto=game.past)
        else:
            found = advanced(found or first_audit(game, seat), game.past)
        game.audits = game.audits | {seat: found}
    return found


def first_audit(game: Position, seat: int, keeps_all: bool = False) -> Audit:
    blank = game.blank(len(game.players))
    return Audit(BEGINNING, Moment(blank, Knowledge(game.machine, seat, Transcript())), keeps_all=keeps_all)


def advanced(audit: Audit, latest: History) -> Audit:
    found = turns_since(latest, audit.upto)
    turns = [turn for _, turn in found]
    steps, now, is_in_doubt, quiet = list(audit.steps), audit.now, audit.is_in_doubt, audit.quiet
    seat, done, hurried = now.known.seat, 0, 0
    while done < len(turns):
        is_open = now.is_clear_from(now) and not audit.keeps_all and now.known.sees_everything()
        if is_open and _hides_nothing(now.game, chain.from_iterable(islice(turns, done, None))):
            return Audit(found[done][0], now, open_upto=latest)
        stretch = turns[done : min(done + STRETCH, max(0, len(turns) - audit.round))]
        if (
            len(stretch) > 1
            and done >= hurried
            and now.is_clear
            and not (audit.keeps_all or now.game.model.has_privacy)
        ):
            hurried = done + len(stretch)
            if end := _hurried(now, stretch):
                steps, now, done = [], end, hurried
                continue
        event = turns[done][0]
        if isinstance(event, events.Redeal) and seat not in (event.seat, SPECTATOR):
            common = advanced(first_audit(now.game, SPECTATOR), event.before)
            steps, now, is_in_doubt, quiet = list(common.steps), common.now, common.is_in_doubt, None
        elif isinstance(event, events.Start) and event.game:
            steps, now, is_in_doubt = [], _staged(event.game, seat), False
        auditor = _Auditor(now, seat, is_in_doubt)
        move = auditor.take(turns[done])
        step = Step(now, move, auditor.moment, auditor.is_doubtful, turns[done])
        if move and not now.is_heard:
            step = replace(step, move=None, has_sifted_choice=bool(now.listing and now.listing[0].veiled))
            whole = quiet.followed_by(step) if quiet else step
            quiet = whole if step.shows_nothing else None
            steps += [] if quiet else [whole]
        elif move or now.known.seat != seat:
            steps.append(step)
        now, is_in_doubt, done = step.after, is_in_doubt or step.is_doubtful, done + 1
    audit = Audit(latest, now, tuple(steps), is_in_doubt, audit.keeps_all, quiet)
    return audit if audit.keeps_all or is_in_doubt else replace(audit, steps=audit.since_clear(audit.round))


def _hides_nothing(game: Position, history: Iterable[Event]) -> bool:
    sees = game.machine.storage.usual_sees
    return not any(
        sees[each.to] != EVERYONE if isinstance(each, events.Move) else isinstance(each, MAY_HIDE) for each in history
    )


def _hurried(start: Moment, turns: Sequence[Sequence[Event]]) -> Moment | None:
    """Goes through old steps without keeping them, which is enough if they end at a clear moment."""
    if any(isinstance(first, events.Redeal) or (isinstance(first, events.Start) and first.game) for first, *_ in turns):
        return None
    auditor = _Auditor(start, start.known.seat, False)
    auditor.known.log.is_kept = False
    for turn in turns:
        auditor.take(turn)
        if auditor.is_doubtful:
            return None
    return auditor.moment if auditor.is_clear else None


def _staged(game: Position, seat: int) -> Moment:
    known = Knowledge(game.machine, seat, Transcript())
    known.catch_up(game.past)
    return Moment(game, known)


class _Auditor:
    """Plays on from a moment, in copies of its game and knowledge, and hears of each probe."""

    def __init__(self, start: Moment, seat: int, is_in_doubt: bool) -> None:
        self.seat, self.is_in_doubt, self.is_doubtful, self.is_clear = seat, is_in_doubt, False, start.is_clear
        self.game, self.known, self.listing = start.game.copy(Recorded()), start.known.copy(Transcript()), start.listing
        self.game.watcher, self.game.known, self.game.audits = None, {}, {}
        self._draws, self._chooses_a_value = start.known.draws, False
        self._on_show = set(filter(self._is_in_sight, held_by_attributes(self.game)))
        # Probes in doubt, unless what follows settles them.
        self.pending: list[tuple[Position, Routine, Sequence[Any]]] = []

    @property
    def moment(self) -> Moment:
        return Moment(self.game, self.known, self.listing, self.is_clear)

    def take(self, history: Sequence[Event]) -> Move | None:
        """Plays the events of one step again, and gives its move."""
        first, game, known = history[0], self.game, self.known
        known.upto = BEGINNING
        if isinstance(first, events.Redeal):
            is_new_seat, self.game = known.seat != self.seat, first.world.copy()
            known.become(self.seat)
            known.draws = known.draws.dealt_anew()
            known.enter(first.world, first.seat)
            if is_new_seat:
                self._end_step()
            return None
        picks = (event for event, hush in hushed(history, known.hush) if picks_a_value(event) and not hush.slot)
        if any(picks) and not shows_its_pick(game, history, self.seat):
            self.is_doubtful = True
        self._chooses_a_value = not game.is_heard_by(self.seat) and not self._is_followed_unheard()
        self.listing = None
        rerun(game, history, self._probe)
        self._catch_up(game)
        self._end_step()
        return move_of(history)

    def _is_followed_unheard(self) -> bool:
        """Whether the belief accounts for this choice as if it were heard: it is forced, or of hidden things."""
        decision = self.game.decision
        if not decision or isinstance(decision.prompt, Window):
            return False
        things, is_sifted = map(self.game.things_of, decision.options), self.listing and self.listing[0].veiled
        return not (decision.options[1:] or is_sifted) or all(
            each and not self._is_in_sight(each[0]) for each in things
        )

    def _account_for(self, event: Event) -> None:
        """For what the seat does not hear or see."""
        known = self.known
        is_roll = isinstance(event, events.Roll) and event.faces and not known.hears
        if (
            is_roll
            or (isinstance(event, events.Choice) and self._chooses_a_value)
            or (known.hush.slot and picks_a_value(event))
        ):
            self.is_doubtful |= not known.hush.slot
            known.draws = known.draws.with_drawn(known.hush.slot)
        elif isinstance(event, events.Written):
            known.draws = known.draws.with_written(event.slot)
        elif isinstance(event, events.Shown) and event.seats >> self.seat & 1:
            known.draws = known.draws.with_shown([known.machine.storage.slots[event.attribute] + (event.thing or 0)])

    def _catch_up(self, game: Position) -> None:
        known = self.known
        for event in since(game.past, known.upto):
            if game.model.has_privacy:
                self._account_for(event)
            if self.pending:
                self._look_back(event)
            known.take_in(event)
        known.upto = game.past

    def _look_back(self, event: Event) -> None:
        """A probe is settled after all if what it looked at comes to light before anything else has moved."""
        known = self.known
        shown: tuple[int, ...] | None = None
        if isinstance(event, events.Placement | events.Shown):
            shown = (event.thing,) if isinstance(event, events.Placement) else ()
        elif (isinstance(event, events.Reveal) and event.seats >> self.seat & 1) or (
            isinstance(event, events.Move) and known.sees(event.to)
        ):
            shown = event.things
        if shown is not None:
            known = known.having_seen(shown)
            self.pending = [each for each in self.pending if not is_certain(each[0], known, *each[1:])]
        if self.pending and not isinstance(event, KEEPING_PLACES):
            self.is_doubtful, self.pending = True, []

    def _probe(self, game: Position, probe: Probe, arguments: tuple[Any, ...], result: Any) -> Any:
        if probe.lists:
            self.listing = probe, arguments
        elif probe.veiled and not self.is_doubtful:
            self._catch_up(game)
            if self._may_hold_a_secret(probe):
                self.is_doubtful = True
            elif not is_certain(game, self.known, probe.veiled, arguments):
                self.pending.append((game.copy(), probe.veiled, arguments))
        return result

    def _may_hold_a_secret(self, probe: Probe) -> bool:
        """A thing that it is given may be in sight, and yet which of those in sight may be a secret."""
        if self.is_clear and not self.known.tracking.stirred:
            return False
        if probe.reads_held_things:
            return True
        kinds = self.known.tracking.stirred if self.is_clear else self.known.machine.model.hidden_kinds
        return any(_holds(each.type, kind.type) for each in probe.plain.parameters for kind in kinds)

    def _end_step(self) -> None:
        game, known, decision = self.game, self.known, self.game.decision
        known.await_decision(game)
        self.is_doubtful |= bool(self.pending) or known.tracking.ends_rough
        is_mine = bool(decision and decision.player == self.seat)
        if decision and is_mine and not self.is_doubtful:
            veiled = self.listing[0].veiled if self.listing else gather(game)
            arguments = self.listing[1] if self.listing else decision.arguments
            self.is_doubtful = bool(veiled and not is_certain(game, known, veiled, arguments))
        if (held := held_by_attributes(game)) or self._on_show:
            self._note_what_is_on_show(set(filter(self._is_in_sight, held)))
        if game.model.has_privacy:
            self._end_draws()
        self.is_clear = not (self.is_in_doubt or self.is_doubtful or self._holds_secrets(game, is_mine, held))

    def _end_draws(self) -> None:
        """In doubt, games that look alike may have drawn differently, so that nothing can settle a draw any more."""
        game, known = self.game, self.known
        self.is_doubtful |= game.machine.derived(_has_secret_viewers, lambda: _has_secret_viewers(game))
        if self.is_doubtful or self.is_in_doubt:
            known.draws = self._draws.for_good()
            return
        held = (slot for slot in known.draws.held if slot > 0)
        seen = [slot for slot in held if game.is_shown_to(self.seat, *game.private_at(slot))]
        known.draws = known.draws.with_shown(seen)
        known.tracking.has_learnt |= bool(seen)

    def _is_in_sight(self, thing: int) -> bool:
        return self.game.where[thing] in self.known.sight

    def _note_what_is_on_show(self, things: set[int]) -> None:
        """An attribute that took a thing unseen tells where that thing was, once it comes into sight."""
        model = self.game.model
        kinds = self.known.tracking.stirred if self.is_clear else model.hidden_kinds
        self.is_doubtful |= any(model.things[each].kind in kinds for each in things - self._on_show)
        self._on_show = things

    def _holds_secrets(self, game: Position, is_mine: bool, by_attributes: list[int]) -> bool:
        """Whether a rule or an attribute holds a thing that the seat could not name."""
        known, decision, things = self.known, game.decision, game.model.things
        held = held_by_rules(game)
        stirred = known.tracking.stirred
        if held and (not self.is_clear or (stirred and any(things[each].kind in stirred for each in held))):
            return True
        held += by_attributes
        if decision and not is_mine and not self.listing and not isinstance(decision.prompt, Window):
            held += (thing for option in decision.options for thing in game.things_of(option))
        if self.listing:
            pairs = zip(self.listing[1], self.listing[0].plain.parameters, strict=True)
            if any(each.type.holds_components and game.masked(value, self.seat) != value for value, each in pairs):
                return True
        return not known.sight.issuperset(map(game.where.__getitem__, held))


def _has_secret_viewers(game: Position) -> bool:
    """Whether it may tell a seat something that it sees some private attribute, or does not."""
    privacies = (each.privacy for each in game.model.private_attributes if each.privacy)
    return any(game.machine.probes.veiler.veiled(each.viewers.body, {}) for each in privacies)


def _holds(of: Type, kind: Type) -> bool:
    return bool(of == kind or (of.item and _holds(of.item, kind)))
