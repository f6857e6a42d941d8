"""Plays a rulebook before a table deals it, since a fault in play would cost everyone their game."""

from ..messages import RulebookError
from ..playtest.validation import validate
from ..runtime import Rulebook
from ..saves.save import Rules

_passed: set[str] = set()  # digests of rules


def is_tried(book: Rulebook) -> bool:
    return book.document.is_shipped or Rules.of(book.document).digest in _passed


def try_out(book: Rulebook) -> None:
    """Raises RulebookError with the errors that `validate` finds."""
    if is_tried(book):
        return
    if errors := [each for each in validate(book).findings if each.severity == "error"]:
        raise RulebookError(errors)
    _passed.add(Rules.of(book.document).digest)
