"""Warns of each place where a rulebook's own rules give a secret away.

It plays a game again with one hidden thing swapped for another that the seat could not tell from it. If the seat then
sees anything else than before, other than a thing that is shown, a value that is told or the end, that is a leak.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import Any

from ..language.ops import Probe
from ..language.secrecy import Read
from ..language.terms import Routine, Span
from ..messages import Finding, Message, Place, warning
from ..runtime import Game, Option, Rulebook, RuleFault, SeededChance
from ..runtime.events import SPECTATOR, Choice, Pick, Roll, Shuffle, hears
from ..runtime.secrets.audit import Step, advanced, audit, first_audit
from ..runtime.secrets.held_things import held_by_rules, suspended
from ..runtime.secrets.imagined_step import Look, Reenactment, answers
from ..runtime.secrets.log import Moved
from ..runtime.secrets.mismatches import Difference
from ..runtime.secrets.tape import Draw, Sort, Swap, Tape
from ..runtime.secrets.true_step import hushed
from ..runtime.secrets.veiled_options import legality, reads_in
from .random_play import RandomPlay
from .value_leaks import ValueSearch

THOROUGH, QUICK = 12_000, 3_000  # moves played again in looking
MOVES = 12_000  # played to find what there is to look into
LONGEST_GAME = 400
GAMES_FOR_A_PLACE = 4  # that are looked into because they reach one place that may touch a secret
SWAPS = 4  # for one thing that a rule looked at
TRIES_FOR_A_PLACE = 60
LEAKS = ("asked", "attributes", "options", "line", "move", "roll", "zones", "cells")


@dataclass(frozen=True)
class Sample:
    """A game, and the seats whose view of it is worth trying. It `is_own` if it reaches a look that is not shipped."""

    players: int
    seed: int
    options: list[Option]
    seats: list[int]
    is_own: bool


def leaks(book: Rulebook, player_counts: Sequence[int], moves: int) -> list[Finding]:
    """It stops when so many moves have been played again. The same rulebook always gives the same."""
    if not (book.model.hidden_kinds or book.model.has_privacy):
        return []
    search = _LeakSearch(moves)
    samples = sorted(_samples(book, player_counts), key=lambda sample: not sample.is_own)
    for sample in takewhile(lambda _: search.work < moves, samples):
        game = book.start(sample.players, sample.seed)
        for option in sample.options[:-1]:  # The end of a game may show anything.
            game.choose(option)
        others = (
            search.chance.shuffled(game.players)[:2] if book.model.has_privacy else [search.chance.pick(game.players)]
        )
        for seat in dict.fromkeys((SPECTATOR, *sample.seats, *filter(None, others))):
            search.look_into(game, seat)
    return list(search.found.values())


def _samples(book: Rulebook, player_counts: Sequence[int]) -> Iterator[Sample]:
    """Games that reach a place which may touch a secret, and which few games before them did."""
    play, times = RandomPlay(), Counter[object]()
    for players, seed in play.deals(player_counts, MOVES // 20, MOVES):
        try:
            options, reached = _places_reached(book, players, seed, play)
        except RuleFault:
            return  # The search for faults reports it.
        if new := [place for place in reached if times[place] < GAMES_FOR_A_PLACE]:
            times.update(new)
            is_own = any(isinstance(each, Read) and each.span and not each.span.place.source.shipped for each in new)
            yield Sample(players, seed, options, [reached[place] for place in new], is_own)


def _places_reached(
    book: Rulebook, players: int, seed: int, play: RandomPlay
) -> tuple[list[Option], dict[object, int]]:
    """The moves of a random game, and each place that it reaches with the seat that was asked there."""
    game, options, seat = book.blank(players, SeededChance(seed)), list[Option](), SPECTATOR
    reached: dict[object, int] = {players: seat}

    def reach(veiled: Routine | None) -> None:
        if veiled and veiled not in reached:
            reached.update(dict.fromkeys((veiled, *reads_in(game, veiled)), seat))

    def on_probe(game: Game, probe: Probe, arguments: object, result: Any) -> Any:
        reach(probe.veiled)
        return result

    game.on_probe = on_probe
    game.run(book.model.rules["game"].routine, True, is_blank=True)
    for decision, chosen in play.play(game, LONGEST_GAME):
        seat = decision.player
        for option in decision.options:
            reach(legality(game, option.source))
        options.append(chosen)
    return options, reached


class _LeakSearch:
    def __init__(self, most_work: int) -> None:
        self.found: dict[Place, Finding] = {}
        self.chance, self.work, self._most_work = SeededChance("leaks"), 0, most_work
        self._tries, self._values = Counter[object](), ValueSearch(self.chance)

    def look_into(self, game: Game, seat: int) -> None:
        found = audit(game, seat)
        self.work += len(game.moves) // 2
        if not found.is_in_doubt:
            return
        steps = advanced(first_audit(game, seat, keeps_all=True), game.past).steps
        true = [Reenactment(step, step.before.game, _true_draws(step), self.chance, False) for step in steps]
        for play in true:
            play.play()
            play.note_options()
        tape = Tape([[], *(play.comparison.draws for play in true)])
        for number, (step, play) in enumerate(zip(steps, true, strict=True)):
            for look in play.looks if step.is_doubtful else ():
                for thing, _, read in self.chance.shuffled(look.things)[:SWAPS]:
                    if self._is_done(look, read, seat):
                        continue
                    self._tries[read, bool(seat)] += 1
                    ways = tape.other_ways(number + 1, thing, play.comparison.likeness, self.chance, number + 1)
                    for swaps in self.chance.shuffled(ways)[:SWAPS]:
                        self._try(steps, true, tape, swaps, number)
        for step, difference, place, secret in self._values.divergences(steps, true, tape):
            if difference.what in LEAKS:
                self.found.setdefault(place, _warning(step, place, secret, difference))
        self.work, self._values.work = self.work + self._values.work, 0

    def _is_done(self, look: Look, read: Read, seat: int) -> bool:
        is_spent = self._tries[read, bool(seat)] >= TRIES_FOR_A_PLACE or self.work >= self._most_work
        return is_spent or _is_meant(look, read) or _place(look, read) in self.found

    def _try(
        self, steps: Sequence[Step], true: Sequence[Reenactment], tape: Tape, swaps: Sequence[Swap], looked: int
    ) -> None:
        twin = Tape(tape)
        for swap in swaps:
            twin.swap(swap)
        start = min(swap.step for swap in swaps) - 1
        plays, difference = self._replay(steps, twin, start, looked, {})
        end = start + len(plays) - 1
        swapped = {thing for swap in swaps for thing in swap[2:]}
        if not difference or difference.what not in LEAKS:
            return
        if any(thing in tape.seen_in(swap.step, end + 1, after=swap.draw) for swap in swaps for thing in swap[2:]):
            return  # The seat sees it then anyway.
        is_laid_out = isinstance(difference.about, Moved) and steps[end].before.known.sees(difference.about.to)
        if is_laid_out and swapped.intersection(difference.among):
            return  # It would have, in the other game.
        for number, turn, look in reversed(list(_changed_looks(true[start : end + 1], plays))):
            # The cause is the one whose true result would have put things right.
            if look.probe:
                results = {start + number: dict(enumerate(true[start + number].looks[turn:], turn))}
                again, still = self._replay(steps[: end + 1], twin, start, end, results)
                if still and (len(again), again[-1].comparison.progress) == (len(plays), plays[-1].comparison.progress):
                    continue
            elif number < len(plays) - 1 or difference.what != "options":
                continue
            causes = [(zone, read) for thing, zone, read in look.things if thing in swapped]
            if not look.probe:
                spans = _spans_behind(steps[end], difference)
                causes = [(zone, read) for zone, read in causes if read.span in spans] or causes
            causes.sort(key=lambda cause: not cause[1].span or cause[1].span.place.source.shipped)
            for zone, read in causes[:1]:
                if not _is_meant(look, read) and (place := _place(look, read)):
                    self.found.setdefault(place, _warning(steps[end], place, _zone_id(steps[end], zone), difference))
            return

    def _replay(
        self, steps: Sequence[Step], tape: Tape, start: int, looked: int, results: dict[int, dict[int, Look]]
    ) -> tuple[list[Reenactment], Difference | None]:
        """It goes on after the step that `looked` for as long as the rules keep something else than they really did."""
        game, plays = steps[start].before.game, []
        for number in range(start, len(steps)):
            plays.append(Reenactment(steps[number], game, tape[number + 1], self.chance, True, results.get(number)))
            difference, game = plays[-1].play(), plays[-1].game
            self.work += plays[-1].work
            true = steps[number].after.game
            if difference or (number >= looked and suspended(game) == suspended(true) and not held_by_rules(true)):
                return plays, difference
        return plays, None


def _true_draws(step: Step) -> list[Draw]:
    chosen = step.before.game.things_of(step.move) if isinstance(step.move, Option) else ()
    draws = [Draw(Sort.CHOSEN, (), chosen)]
    seat = step.after.known.seat
    for event, hush in islice(hushed(step.events, step.before.known.hush), bool(step.move), None):
        if isinstance(event, Choice):
            draws.append(Draw(Sort.VALUE, (), tuple(answers([event.option]))))
        elif isinstance(event, Roll) and not hears(seat, hush.deaf):
            draws.append(Draw(Sort.VALUE, (), event.faces))
        elif isinstance(event, Shuffle):
            draws.append(Draw(Sort.MIXED, event.order))
        elif isinstance(event, Pick):
            draws.append(Draw(Sort.VALUE, (), (event.item,)))
    return draws


def _changed_looks(true: Sequence[Reenactment], twins: Sequence[Reenactment]) -> Iterator[tuple[int, int, Look]]:
    for number, (play, twin) in enumerate(zip(true, twins, strict=True)):
        for turn, (look, other) in enumerate(zip(play.looks, twin.looks, strict=False)):
            if look.probe is not other.probe:
                break
            if look.result != other.result or not look.probe:
                yield number, turn, look


def _spans_behind(step: Step, options: Difference) -> set[Span | None]:
    """Where the actions whose options differ look at things."""
    game, (found, wanted) = step.after.game, options.about
    assert game.decision
    sources = {each[0] or game.decision.prompt for each in (*found, *wanted) if (each in found) != (each in wanted)}
    tests = filter(None, (legality(game, source) for source in sources))
    return {read.span for test in tests for read in reads_in(game, test)}


def _is_meant(look: Look, read: Read) -> bool:
    return read.is_meant or bool(look.probe and look.probe.is_meant)


def _place(look: Look, read: Read) -> Place | None:
    """The line of the script, unless only the look itself is in the author's own file."""
    places = [span.place for span in (look.probe and look.probe.span, read.span) if span]
    return next((place for place in places if not place.source.shipped), places[0] if places else None)


def _zone_id(step: Step, number: int) -> str:
    model = step.after.game.model
    zone, owner = model.numbered_zones[number]
    return f"{model.things[owner].id}.{zone.id}" if owner else zone.id


def _warning(step: Step, place: Place, secret: str, difference: Difference) -> Finding:
    """A rule looked at the secret, and `difference` is how the step's seat could tell."""
    model, seat, what = step.after.game.model, step.after.known.seat, difference.what
    is_public = seat == SPECTATOR or what in ("asked", "move", "roll")
    face_down = next((entry for entry in model.entries.values() if place == entry.node.place), None)
    place = face_down.place if face_down else place
    about = {
        "secret": secret,
        "audience": Message("leak.everyone") if is_public else model.things[seat].id,
        "if_meant": Message("hint.reveal-first" if face_down else "hint.disclose"),
    }
    if what != "attributes":
        return warning(place, f"leak.by-{what if what in ('asked', 'options', 'line') else 'movement'}", **about)
    found, wanted = difference.about
    attribute = next(each for each, values in found.items() if values != wanted[each])
    declared = (attribute.place, Message("hint.declared-here"))
    return warning(place, "leak.by-attribute", related=[declared], name=attribute.id, **about)
