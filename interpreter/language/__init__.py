"""Checks a document, and makes of it a model whose scripts are typed terms."""

from __future__ import annotations

from ..messages import Message
from ..source import Document
from .declarations import declare_contents, declare_frame
from .problems import Problems
from .typecheck import Checker, Observer, check_text
from .wiring import assemble


def check(
    document: Document,
    *,
    problems: Problems | None = None,
    observer: Observer | None = None,
    types_only: bool = False,
) -> Checker:
    """The checker holds the `findings`, the document's too, and as much of the `model` as could be made.

    Only a model without errors can be played. The checker can go on to check further scripts.
    The keywords are for an editor.
    """
    problems = problems or Problems(document.removed)
    checker = Checker(declare_frame(document.root, problems), problems, observer, types_only)
    in_frame = problems.take()
    declare_contents(checker.model, problems)
    try:
        assemble(checker)
        for variant in document.variants:
            problems.context = Message("part.variant-text", variant=variant.label)
            check_text(checker.scope(), variant.text)
    except RecursionError:
        problems.error(document.root.place, "limit.too-deep-to-check", part=problems.context)
    later = problems.take()
    # What is checked against a wrong frame looks wrong too, so that is not told.
    checker.findings = [*document.findings, *(in_frame or later)]
    checker.model.sealed = True
    return checker
