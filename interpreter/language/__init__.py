"""From a document to checked terms, and from those to Python code."""

from __future__ import annotations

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
            problems.context = f"the text of {variant.label}"
            check_text(checker.scope(), variant.text)
    except RecursionError:
        message = f"`{problems.context}` is nested too deeply, or rests on too long a chain of values"
        problems.plain_error(document.root.place, "limit", message, "split it into simpler parts")
    problems.raise_any()
    checker.model.sealed = True
    return checker
