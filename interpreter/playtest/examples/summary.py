"""What `test` prints about the examples."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import get_args

from ...messages import Finding, Message, Words, harmless, joined, render, shortened
from ...messages.catalogue import in_language
from ...runtime import Rulebook
from ...source import Variant
from .. import evidence
from .verdicts import Status, Verdict


def summary(
    book: Rulebook, verdicts: Sequence[Verdict], language: str, limit: int, in_full: bool
) -> Iterator[Words | str]:
    def command(verdict: Verdict) -> str:
        return evidence.command(book, limit, "--example", verdict.id, "--trace")

    for verdict in verdicts:
        if verdict.failure and verdict.is_error:
            yield render(verdict.failure, language)
            yield Message("test.run-alone", command=command(verdict))
            yield ""
    if changed := [(each, each.failure) for each in verdicts if each.failure and not each.is_error]:
        yield Message("test.consequences")
        for verdict, finding in changed:
            yield _without_severity(finding, language) if in_full else f"  {verdict.id}: {_in_brief(finding, language)}"
        if not in_full:
            yield Message("test.look-into", command=command(changed[0][0]))
        yield ""
    yield from _clashes(book, verdicts)
    yield Message("test.examples", tally=_tally(verdicts)) if verdicts else Message("test.no-examples")
    if book.document.variants and not in_full:
        yield from _by_author(book, verdicts)


def _without_severity(finding: Finding, language: str) -> str:
    _, *details = render(finding, language).split("\n")
    return "\n".join([harmless(f"{finding.place}: {in_language(finding.cause, language)}"), *details])


def _in_brief(finding: Finding, language: str) -> str:
    cause = finding.cause
    if isinstance(cause, Message) and cause.id == "example.named":
        cause = cause["cause"]
    return shortened(in_language(cause, language), 200)


def _clashes(book: Rulebook, verdicts: Sequence[Verdict]) -> Iterator[Words | str]:
    groups: dict[tuple[Variant, tuple[Variant, ...], bool], list[str]] = {}
    for each in verdicts:
        if each.author and each.rivals:
            groups.setdefault((each.author, each.rivals, each.book is book), []).append(each.id)
    for (author, rivals, is_as_named), ids in groups.items():
        others = " + ".join(f"`{each.label}`" for each in rivals)
        id_ = "test.clash" if is_as_named else "test.clash-when-reversed"
        yield Message(id_, own=author.label, others=others, examples=", ".join(ids))
        yield Message("test.clash-advice", own=author.label)
        yield ""


def _by_author(book: Rulebook, verdicts: Sequence[Verdict]) -> Iterator[Words | str]:
    if inherited := [each for each in verdicts if each.author is None]:
        yield Message("test.inherited-examples", tally=_tally(inherited))
    for variant in sorted(book.document.variants, key=lambda each: each.label):
        if own := [each for each in verdicts if each.author is variant]:
            yield Message("test.own-examples", name=variant.label, tally=_tally(own))
        elif not variant.is_setting:
            yield Message("test.no-own-examples", name=variant.label)


def _tally(verdicts: Sequence[Verdict]) -> Words | None:
    counts = Counter(each.status for each in verdicts)
    return joined(Message(f"test.tally.{each}", number=counts[each]) for each in get_args(Status) if counts[each])
