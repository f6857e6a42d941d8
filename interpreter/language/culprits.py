"""Finds which of an author's changes makes a finding surface in a file that they did not write."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cache

from ..messages import Finding, Message, Place, RulebookError, error
from ..messages.report import RELATED_SHOWN
from ..source import Change, Document
from . import check

OF_PATHS = ("unknown-path", "removed-path", "path-exists", "inherited")
LeftOut = frozenset[Place]


def suspects(document: Document, place: Place) -> list[Change]:
    """The author's changes that came after the text at `place` was written."""
    changes = document.changes
    if not place.source.shipped:
        own = [index for index, change in enumerate(changes) if change.place.source is place.source]
        changes = changes[own[-1] + 1 :] if own else changes
    return [change for change in changes if not change.place.source.shipped]


def change_at(changes: Sequence[Change], place: Place) -> Change | None:
    """The change whose text holds the place."""
    earlier = [each for each in changes if each.place.source is place.source and each.place.line <= place.line]
    return max(earlier, key=lambda each: each.place.line, default=None)


def culprit(changes: Sequence[Change], happens_without: Callable[[LeftOut], bool]) -> Change | None:
    """Halves the changes until one is left. Where it takes several together, this is the last of them."""

    def places(some: Sequence[Change]) -> LeftOut:
        return frozenset(change.place for change in some)

    if not changes or happens_without(places(changes)):
        return None
    cleared: LeftOut = frozenset()
    while len(changes) > 1:
        first, second = changes[: len(changes) // 2], changes[len(changes) // 2 :]
        if happens_without(cleared | places(second)):
            changes, cleared = first, cleared | places(second)
        else:
            changes = second
            cleared |= places(first) if happens_without(cleared | places(first)) else set()
    return changes[0]


def _errors_in(document: Document, left_out: Collection[Place]) -> list[Finding]:
    assert document.without
    found: Sequence[Finding]
    try:
        found = check(document.without(left_out)).findings
    except RulebookError as failure:
        found = failure.findings
    return [finding for finding in found if finding.severity == "error"]


def blamed(document: Document, findings: Sequence[Finding]) -> list[Finding]:
    """Errors of loading. All that one change causes elsewhere becomes one finding, at that change."""
    errors = cache(lambda left_out: {(each.place, each.code) for each in _errors_in(document, left_out)})

    def cause(finding: Finding) -> Change | None:
        changes = suspects(document, finding.place) if finding.severity == "error" and document.without else []
        if finding.code == "unknown-name" and document.without:  # it may have left with an entry, in the same file
            removals = (each for each in document.changes if document.removed.get(each.path) == each.place)
            changes = [*(each for each in removals if each not in changes and not each.place.source.shipped), *changes]
        is_own_path = finding.code in OF_PATHS and not finding.place.source.shipped
        # A mistake in a file's YAML is found only once, before any change is applied.
        if is_own_path or not changes or (finding.place, finding.code) not in errors(frozenset()):
            return None
        return culprit(changes, lambda left_out: (finding.place, finding.code) in errors(left_out))

    caused: dict[Change | None, list[Finding]] = {None: []}
    for finding in findings:
        caused.setdefault(cause(finding), []).append(finding)
    own = caused.pop(None)
    # A change that is wrong in itself, or is already said to be missed, needs no second finding.
    told = {change_at(document.changes, each.place) for each in own if each.severity == "error"}
    return [*own, *(_at_change(change, effects) for change, effects in caused.items() if change and change not in told)]


def _at_change(change: Change, effects: list[Finding]) -> Finding:
    related = [(each.place, each.cause) for each in effects[:RELATED_SHOWN]]
    causes = [each.cause for each in effects if isinstance(each.cause, Message)]
    for clash in (each for each in effects if each.code == "name-taken"):
        cause = clash.cause
        if isinstance(cause, Message) and cause.id.startswith("name-taken.already-"):
            cause = Message("name-taken.by-change", name=cause["name"])  # What has the name may be the change itself.
        place = next((at for at, _ in clash.related if at.source is change.place.source), change.place)
        return replace(clash, place=place, cause=cause, related=((clash.place, Message("finding.other-one")),))
    doing = Message(f"culprit.{change.verb}", path=change.path)
    if all(each.code == "unknown-name" for each in effects):
        names = ", ".join(dict.fromkeys(f"`{cause['name']}`" for cause in causes))
        return error(change.place, "still-named.taken-away", change=doing, names=names, related=related)
    first, more = effects[0], len(effects) - 1
    cause = Message("culprit.breaks-several" if more else "culprit.breaks", change=doing, cause=first.cause, more=more)
    return Finding(change.place, first.code, cause, Message(f"hint.breaking-{change.verb}"), related=tuple(related))
