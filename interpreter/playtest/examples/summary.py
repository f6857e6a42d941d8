"""What `test` prints about the examples."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from ...messages import render, shortened
from ...runtime import Rulebook
from ...source import Variant
from .. import evidence
from .verdicts import Status, Verdict

COUNTS: dict[Status, str] = {
    "passed": "{} passed",
    "failed": "{} failed",
    "clash": "{} broken by another variant",
    "changed": "{} changed by the variant",
}


def summary(book: Rulebook, verdicts: Sequence[Verdict], limit: int, in_full: bool) -> Iterator[str]:
    def command(verdict: Verdict) -> str:
        return evidence.command(book, limit, "--example", verdict.id, "--trace")

    for verdict in verdicts:
        if verdict.failure and verdict.is_error:
            yield f"{render(verdict.failure)}\n  to run it alone: {command(verdict)}\n"
    if changed := [(each, each.failure) for each in verdicts if each.failure and not each.is_error]:
        yield "Consequences of the variant, not errors. These inherited examples now go differently:"
        for verdict, finding in changed:
            cause = shortened(finding.message.removeprefix(f"example `{verdict.id}`: "), 200)
            yield render(finding).replace(": error: ", ": ", 1) if in_full else f"  {verdict.id}: {cause}"
        yield "" if in_full else f"  to look into one: {command(changed[0][0])}\n"
    yield from _clashes(book, verdicts)
    yield f"Examples: {_tally(verdicts)}." if verdicts else "Examples: there are none."
    if book.document.variants and not in_full:
        yield from _by_author(book, verdicts)


def _clashes(book: Rulebook, verdicts: Sequence[Verdict]) -> Iterator[str]:
    groups: dict[tuple[Variant, tuple[Variant, ...], bool], list[str]] = {}
    for each in verdicts:
        if each.author and each.rivals:
            groups.setdefault((each.author, each.rivals, each.book is book), []).append(each.id)
    for (author, rivals, is_as_named), ids in groups.items():
        own, others, examples = author.label, " + ".join(f"`{each.label}`" for each in rivals), ", ".join(ids)
        if is_as_named:
            yield f"Clash: {others} breaks these examples of `{own}`: {examples}"
        else:
            yield f"Clash: in the opposite order, {others} breaks these examples of `{own}`: {examples}"
        yield f"  If it is meant to overrule `{own}`, list that under its `extends`."
        yield "  If they cannot be played together, list one under the other's `conflicts`.\n"


def _by_author(book: Rulebook, verdicts: Sequence[Verdict]) -> Iterator[str]:
    if inherited := [each for each in verdicts if each.author is None]:
        yield f"  Inherited from the game: {_tally(inherited)}."
    for variant in sorted(book.document.variants, key=lambda each: each.label):
        if own := [each for each in verdicts if each.author is variant]:
            yield f"  Of `{variant.label}`: {_tally(own)}."
        elif not variant.is_setting:
            yield f"  `{variant.label}` has no examples of its own."


def _tally(verdicts: Sequence[Verdict]) -> str:
    counts = Counter(each.status for each in verdicts)
    return ", ".join(phrase.format(counts[status]) for status, phrase in COUNTS.items() if counts[status])
