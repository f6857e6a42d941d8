"""Gathers every warning that needs no play."""

from __future__ import annotations

from ..messages import Finding
from ..runtime import Rulebook
from .absent_seats import absent_seats
from .dead_hooks import dead_hooks
from .hidden_state import hidden_state
from .reachability import Reach
from .review import Review
from .together import early_reveals
from .translations import missing_translations
from .unplayable import never_spent, unplayable
from .unspelt_copies import unspelt_copies
from .unused import uninherited_copies, unread_numbers, unused_parts, unused_rows


def warnings(book: Rulebook) -> list[Finding]:
    """Only at places that are the author's own: a variant is not blamed for shipped text that it leaves idle."""
    review = Review(book.model, book.document, Reach(book.model))
    counts = book.player_counts
    names_a_seat = any(review.mentions(f"p{seat + 1}") for seat in range(min(counts), max(counts)))
    found = [
        *unplayable(review),
        *dead_hooks(review),
        *early_reveals(review),
        *never_spent(book.model),
        *unspelt_copies(review),
        *hidden_state(review),
        *unread_numbers(review),
        *unused_parts(review),
        *unused_rows(review),
        *uninherited_copies(review),
        *(absent_seats(book.model) if names_a_seat else ()),  # It goes through all the rules for each player count.
        *missing_translations(book.document),
    ]
    once = {(finding.place, finding.code): finding for finding in reversed(found)}
    return [finding for finding in reversed(once.values()) if book.document.is_own(finding.place)]
