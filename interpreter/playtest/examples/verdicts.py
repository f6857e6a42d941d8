"""Says whose fault it is when an example fails under a stack of variants, by running it under fewer of them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ...messages import Finding, RulebookError
from ...runtime import Rulebook
from ...runtime.rulebook import unblamed
from ...source import Variant
from .example_runner import Examples, Result

Status = Literal["passed", "failed", "clash", "changed"]


@dataclass(frozen=True)
class Verdict:
    """`changed`: by a `--set`, or by a variant that builds on the author. `clash`: broken by the `rivals` together."""

    id: str
    author: Variant | None  # None for the game itself
    status: Status
    book: Rulebook  # the stack in which it went so
    failure: Finding | None = None
    rivals: tuple[Variant, ...] = ()

    @property
    def is_error(self) -> bool:
        return self.status in ("failed", "clash")


def restacked(book: Rulebook, variants: Sequence[Variant]) -> Rulebook | None:
    """None if they do not load so: a variant without `extends` may need another that it does not name."""
    assert book.document.restacked
    try:
        return unblamed(book.document.restacked(variants))
    except RulebookError:
        return None


class Judge:
    def __init__(self, book: Rulebook, limit: int) -> None:
        self.book, self.limit = book, limit
        self._stacks: dict[tuple[Variant, ...], Examples | None] = {}

    def verdict(self, result: Result) -> Verdict:
        """The opposite order is tried too, or a variant could hide a clash by coming last."""
        document = self.book.document
        author = document.authors.get(result.id)
        verdict = self._in_stack(result, author, self.book)
        if author and not verdict.is_error and (opposite := self._stack(document.reversed_variants)):
            for other_result in opposite.run_all([result.id]):
                if (other := self._in_stack(other_result, author, opposite.book)).status == "clash":
                    return other
        return verdict

    def _in_stack(self, result: Result, author: Variant | None, book: Rulebook) -> Verdict:
        id_, failure, variants = result.id, result.failure, book.document.variants
        if failure is None:
            return Verdict(id_, author, "passed", book)
        stack = [each for each in variants if not each.builds_on(author)]
        if stack != variants and not self._failed(id_, stack):
            return Verdict(id_, author, "changed", book, failure)
        others = [each for each in stack if each.is_peer_of(author)]
        for other in reversed(others):
            if self._failed(id_, fewer := _without(stack, other)):
                stack = fewer
        rivals = tuple(each for each in others if each in stack and self._failed(id_, _without(stack, each)) is False)
        return Verdict(id_, author, "clash" if rivals else "failed", book, failure, rivals)

    def _stack(self, variants: Sequence[Variant]) -> Examples | None:
        key = tuple(variants)
        if key not in self._stacks:
            book = self.book if variants == self.book.document.variants else restacked(self.book, variants)
            self._stacks[key] = Examples(book, limit=self.limit) if book else None
        return self._stacks[key]

    def _failed(self, id_: str, variants: Sequence[Variant]) -> bool | None:
        """None if that stack does not load, or lacks the example."""
        examples = self._stack(variants)
        return next((bool(each.failure) for each in examples.run_all([id_])), None) if examples else None


def _without(stack: Sequence[Variant], gone: Variant) -> list[Variant]:
    return [each for each in stack if each is not gone and not each.builds_on(gone)]
