"""Puts a fault of play at the line of the author's that most likely causes it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count

from ..language.culprits import LeftOut, change_at, culprit, suspects
from ..messages import Finding, Message, Place, RulebookError
from ..runtime import Rulebook
from ..runtime.faults import SURFACES, surfaced_at
from ..runtime.rulebook import unblamed
from ..source import Change, Document
from .trace import traced
from .trials import Failure, Trials, following

MOVES = 6_000  # of random play, to see whether a fault is still there
GAMES = 60
DEALS = 10
SECOND_GUESSES = 6


def is_same(one: Finding, other: Finding) -> bool:
    """Where a thing without an end is noticed is a matter of chance."""
    return one.code == other.code and (one.code == "endless" or surfaced_at(one) == surfaced_at(other))


def blamed(book: Rulebook, failure: Failure) -> Finding:
    """The evidence is the same game, and then others, with some of the author's changes left out."""
    finding, document = failure.finding, book.document
    changes = suspects(document, surfaced_at(finding)) if document.without else []
    # Leaving out a new number takes the scripts that read it along, and the fault is theirs.
    changes = [each for each in changes if each.verb != "add" or not each.path.startswith("settings.")]
    change = culprit(changes, lambda left_out: _happens(document, left_out, failure))
    if change and _takes_others_along(document, change):
        change = _nearer_cause(book, changes, change, failure)
    if change is None or change is change_at(document.changes, finding.place):
        return finding
    own = next((place for place, _ in finding.related if change is change_at(document.changes, place)), None)
    cause = finding.cause if own else Message(f"test.after.{change.verb}", path=change.path, cause=finding.cause)
    has_moved = surfaced_at(finding) != finding.place
    related = finding.related if has_moved else ((finding.place, SURFACES), *finding.related)
    fix = finding.remedy
    if not own and finding.code != "invariant":
        fix = Message("hint.adjust-the-change-so", fix=fix) if fix else Message("hint.adjust-the-change")
    related = tuple(each for each in related if each[0] != own)
    return replace(finding, place=own or change.place, cause=cause, remedy=fix, related=related)


def _takes_others_along(document: Document, change: Change) -> bool:
    book = _without(document, frozenset([change.place]))
    return book is None or len(book.document.changes) < len(document.changes) - 1


def _nearer_cause(book: Rulebook, changes: Sequence[Change], needed: Change, failure: Failure) -> Change:
    """The fault may have left with a change that only names the `needed` one. What ran later than that is tried."""
    ran: dict[str, int] = {}
    clock = count()
    trials = Trials(traced(book), watcher=lambda game, site, values: ran.update({f"{site.path}.": next(clock)}))
    trials.play(failure.players, failure.seed, following(failure.moves), False, failure.luck)

    def last_run(change: Change) -> int:
        path = f"{change.path}."
        return max((at for site, at in ran.items() if site.startswith(path) or path.startswith(site)), default=-1)

    later = sorted((each for each in changes if last_run(each) > last_run(needed)), key=last_run, reverse=True)
    alone = (each for each in later[:SECOND_GUESSES] if not _takes_others_along(book.document, each))
    return next((each for each in alone if not _happens(book.document, frozenset([each.place]), failure)), needed)


def _happens(document: Document, left_out: LeftOut, failure: Failure) -> bool:
    book = _without(document, left_out)
    if book is None or failure.players not in book.player_counts:
        return False
    trials = Trials(book)
    plays_on = bool(failure.moves) or failure.finding.code == "cannot-end"
    for number in range(GAMES if plays_on else DEALS):
        chooser = None if number else following(failure.moves)
        found = trials.play(failure.players, failure.seed + number, chooser, plays_on, failure.luck)
        if found and is_same(found.finding, failure.finding):
            return True
        if trials.moves > MOVES or (found and found.finding.code == "endless"):
            break
    return False


@lru_cache(maxsize=16)
def _without(document: Document, left_out: LeftOut) -> Rulebook | None:
    """Changes that need the ones left out go too."""
    assert document.without
    while True:
        try:
            return unblamed(document.without(left_out)).instrumented()
        except RulebookError as error:
            needy = (change_at(document.changes, finding.place) for finding in error.findings)
            more: set[Place] = {change.place for change in needy if change} - left_out
            if not more:
                return None
            left_out |= more
