"""All that `validate` checks in a rulebook that loads."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import count

from ..lint.warnings import warnings
from ..messages import OR, Finding, Message, RulebookError, joined
from ..runtime import Rulebook
from .blame import blamed, is_same
from .dry_run import dry_run
from .evidence import replaying
from .examples.example_types import mistakes_in_examples
from .examples.verdicts import restacked
from .option_leaks import option_leaks
from .trials import MOVE_LIMIT, Failure, Trials
from .unknown_gaps import unknown_gaps

QUICK_MOVES = 4_000  # no more games are begun after so many, once each player count has had one
QUICK_GAMES = 40
DEALS = 3  # at each player count


@dataclass(frozen=True)
class Validation:
    findings: list[Finding]
    games: int


def validate(book: Rulebook, limit: int = MOVE_LIMIT) -> Validation:
    trials = Trials(book.instrumented(), limit)
    found = [*book.document.findings, *warnings(book)]
    games = 0
    try:
        failures = list(_failed_deals(trials))
        sound = [each for each in book.player_counts if all(failure.players != each for failure in failures)]
        for games in count(1) if sound else ():
            if failure := trials.play(sound[(games - 1) % len(sound)], games):
                failures.append(failure)
            is_slow = failure and failure.finding.code in ("endless", "cannot-end")
            if is_slow or (games >= len(sound) and (trials.moves > QUICK_MOVES or games >= QUICK_GAMES)):
                break
        found += [] if failures else [*dry_run(trials.book), *unknown_gaps(trials.book), *option_leaks(trials.book)]
        found += [*_reported(book, failures, by_seed=True), *_mistakes_in_examples(book)]
    except RulebookError as error:
        found += error.findings
    wrong = {(each.place.source, each.place.line) for each in found if each.severity == "error"}
    found = [each for each in found if each.code != "absent-seat" or (each.place.source, each.place.line) not in wrong]
    return Validation(found, games)


def _mistakes_in_examples(book: Rulebook) -> list[Finding]:
    """What only a `--set` makes wrong is its consequence."""
    found, variants = list(mistakes_in_examples(book, book.document.is_own)), book.document.variants
    files = [each for each in variants if not each.is_setting]
    if found and files != variants and (as_written := restacked(book, files)):
        places = {each.place for each in mistakes_in_examples(as_written, book.document.is_own)}
        return [each for each in found if each.place in places or each.place.source.is_option]
    return found


def check_setup(book: Rulebook) -> None:
    """Raises RulebookError unless it can be set up for every player count, as what is shipped is known to be."""
    failures = () if book.document.is_shipped else _failed_deals(Trials(book.instrumented()))
    if faults := _reported(book, failures, by_seed=True):
        raise RulebookError([*book.document.findings, *faults])


def fault_of_play(book: Rulebook, failure: Failure) -> Finding:
    return _reported(book, [failure], by_seed=False)[0]


def _failed_deals(trials: Trials) -> Iterator[Failure]:
    for players in trials.book.player_counts:
        deals = (trials.play(players, seed, to_the_end=False) for seed in range(1, DEALS + 1))
        if failure := next(filter(None, deals), None):
            yield failure


def _reported(book: Rulebook, failures: Iterable[Failure], by_seed: bool) -> list[Finding]:
    """One finding for each cause, however many games and player counts it spoils."""
    distinct: list[list[Failure]] = []
    for failure in sorted(failures, key=lambda each: each.size):
        if alike := next((group for group in distinct if _have_one_cause(group[0], failure)), None):
            alike.append(failure)
        else:
            distinct.append([failure])
    by_place: dict[object, tuple[Finding, list[Failure]]] = {}
    for group in distinct:
        finding = blamed(book, group[0])
        by_place.setdefault(finding.place, (finding, []))[1].extend(group)
    return [_with_occasion(book, finding, group, by_seed) for finding, group in by_place.values()]


def _have_one_cause(one: Failure, other: Failure) -> bool:
    """Each player count may have a setup of its own, and so a mistake of its own."""
    return is_same(one.finding, other.finding) and (bool(other.moves) or other.finding.code == "endless")


def _with_occasion(book: Rulebook, finding: Finding, failures: list[Failure], by_seed: bool) -> Finding:
    first = failures[0]
    if first.moves or first.endless_game:
        cause = Message("test.in-a-game", cause=finding.cause, players=first.players)
    else:
        *counts, last = sorted({failure.players for failure in failures if not failure.moves})
        players = joined([", ".join(map(str, counts)), str(last)], OR)
        cause = Message("test.in-the-setup", cause=finding.cause, players=players)
    command = replaying(book, replace(first, moves=()) if by_seed else first)
    fix = joined([finding.remedy, Message("hint.see-it-again", command=command)], "\n")
    return replace(finding, cause=cause, remedy=fix)
