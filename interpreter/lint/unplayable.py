"""Finds entries and actions that can never be played, or are never used up."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from ..language import ops
from ..language.model import Action, Entry, Model
from ..language.terms import Term
from ..messages import Finding, Message, warning
from .reachability import fixed_value, leaves_its_place
from .review import Review

ABILITY_KEYS = ("before", "instead", "after", "modify", "substitutes", "forbids", "silences")


def unplayable(review: Review) -> Iterator[Finding]:
    for entry in review.model.entries.values():
        is_unnamed = review.document.is_own(entry.place) and not review.mentions(entry.id)
        if is_unnamed and entry.things and review.reach.stays_in_the_box(entry):
            review.covered.add(entry)
            yield warning(entry.place, "never-playable.in-the-box", path=entry.path, name=entry.id)
        elif entry.things or not is_unnamed:
            yield from _without_action(review, entry)
            for action in entry.actions:
                yield from _unplayable_action(review, action, f"`{entry.path}`")
        else:
            review.covered.add(entry)
            yield warning(entry.node.key_place("copies"), "never-playable.no-copies", path=entry.path)
    for window in review.model.windows.values():
        for action in window.actions:
            if not action.entry:
                yield from _unplayable_action(review, action, Message("never-playable.the-action", name=action.id))


def _without_action(review: Review, entry: Entry) -> Iterator[Finding]:
    """In a kind whose things are there to be played, one that cannot be."""
    kind = entry.kind
    if not kind or not kind.used_from or kind.used_from.active or entry.actions:
        return
    playable = [other for other in kind.entries if other.actions]
    has_abilities = any(key in entry.node.entries for key in ABILITY_KEYS)
    if 2 * len(playable) < len(kind.entries) or review.mentions(entry.id):
        return
    if not (has_abilities and review.reach.can_be_active(entry)):
        review.covered.add(entry)
        removals = (at for path, at in review.document.removed.items() if path.startswith(f"{entry.path}.during"))
        window = playable[0].actions[0].window.id
        yield warning(next(removals, entry.place), "never-playable.no-action", path=entry.path, window=window)


def _unplayable_action(review: Review, action: Action, subject: Message | str) -> Iterator[Finding]:
    window, entry, zone = action.window, action.entry, action.zone
    about = {"subject": subject, "window": window.id}
    if window not in review.reach.windows:
        if review.document.is_own(action.place):
            review.covered.add(window)
        declared = (window.place, Message("never-playable.window-is-here"))
        yield warning(action.place, "never-playable.closed-window", related=[declared], **about)
    elif entry and entry.things and zone and len(action.sources) == 1 and not review.reach.can_lie_in(entry, zone):
        review.covered.add(entry)
        yield warning(action.place, "never-playable.never-in-zone", zone=zone.id, **about)
    for requirement in action.requirements:
        if fixed_value(requirement.condition) is False and (span := requirement.condition.span):
            id_ = "never-playable.forbidden" if requirement.forbidder else "never-playable.never-holds"
            yield warning(span.place, id_, name=requirement.id, **about)
    for variable, candidates in action.parameters:
        if _is_empty(candidates) and candidates.span:
            yield warning(candidates.span.place, "never-playable.nothing-to-choose", name=variable.id, **about)


def _is_empty(items: Term) -> bool:
    if isinstance(items, ops.Where):
        return fixed_value(items.parts[1]) is False or _is_empty(items.parts[0])
    return isinstance(items, ops.Constant) and not items.value


def never_spent(model: Model) -> Iterator[Finding]:
    """In a kind whose things nearly all leave their zone when they are used, one that does not."""
    for kind in model.kinds.values():
        if not kind.used_from or kind.used_from.active:
            continue
        actions = [action for entry in kind.entries for action in entry.actions if action.zone is kind.used_from]
        staying = [action.entry for action in actions if action.entry and not leaves_its_place(action)]
        usual = Counter(like for entry in kind.entries if "cost" in entry.node.entries for like in entry.likes[:1])
        for entry in staying if 4 * len(staying) <= len(actions) else ():
            fix = Message("hint.spend-like", like=usual.most_common(1)[0][0]) if usual and not entry.likes else None
            yield warning(entry.actions[0].place, "never-spent.stays", fix=fix, path=entry.path, zone=kind.used_from.id)
