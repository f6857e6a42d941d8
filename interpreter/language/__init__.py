"""From a document to checked terms, and from those to Python code."""

from __future__ import annotations

from ..messages import Message
from ..source import Document
from .declarations import declare
from .problems import Problems
from .typecheck import Checker, check_text
from .wiring import assemble


def check(document: Document) -> Checker:
    """Checks every name and type. The checker that it gives holds the model, and can check further scripts."""
    problems = Problems(document.removed)
    checker = Checker(declare(document.root, problems), problems)
    try:
        assemble(checker)
        for variant in document.variants:
            problems.context = Message("part.variant-text", variant=variant.label)
            check_text(checker.scope(), variant.text)
    except RecursionError:
        problems.error(document.root.place, "limit.too-deep-to-check", part=problems.context)
    problems.raise_any()
    checker.model.sealed = True
    return checker
