"""Turns a finding's "did you mean" into the edits that it suggests."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..messages import Finding, Message, Place, Words
from ..messages.catalogue import Joined

SAME_AGAIN = Message("remark.same-here")
PATH_BEFORE, PATH_AFTER = re.compile(r"(?:\w[\w ]*\.)*$"), re.compile(r"(?:\.[\w ]*\w)*")


@dataclass(frozen=True)
class QuickFix:
    """`new` goes in at each of the places."""

    new: str
    places: tuple[Place, ...]


def written_at(place: Place) -> str:
    return place.source.line(place.line)[place.column - 1 : place.column - 1 + place.length]


def quick_fix(finding: Finding) -> QuickFix | None:
    if not (new := next(_suggestions(finding.remedy, finding.code), None)):
        return None
    places = (finding.place, *(place for place, remark in finding.related if remark == SAME_AGAIN))
    wrong = [_wrong_part(finding, place, new) for place in places]
    return QuickFix(new, tuple(filter(None, wrong))) if wrong[0] else None


def _suggestions(remedy: Words | str | None, code: str) -> Iterator[str]:
    if isinstance(remedy, Joined):
        yield from (each for item in remedy.items for each in _suggestions(item, code))
    elif isinstance(remedy, Message):
        if remedy.id in ("hint.did-you-mean", "hint.paths-use-ids"):
            yield str(remedy["name"])
        elif remedy.id == "hint.name-for-people":
            yield remedy["id"]
        elif remedy.id == "hint.write-this" and code == "unknown-name":
            yield remedy["text"]
        elif remedy.id == "hint.say-whose":
            yield f"{remedy['whose']}.{remedy['name']}"
        else:
            yield from (each for _, inner in remedy.arguments for each in _suggestions(inner, code))


def _wrong_part(finding: Finding, place: Place, new: str) -> Place | None:
    """A finding may mark more than the wrong word, as with `use baer`, and a path may be wrong as a whole."""
    line, start = place.source.line(place.line), place.column - 1
    if finding.code == "unknown-path" and "." in new:
        before, after = PATH_BEFORE.search(line, 0, start), PATH_AFTER.match(line, start + place.length)
        assert before and after
        return replace(place, column=before.start() + 1, length=after.end() - before.start())
    said = dict(finding.cause.arguments) if isinstance(finding.cause, Message) else {}
    olds = [rf"(?<!\w){re.escape(str(said[key]))}(?!\w)" for key in ("name", "text", "key") if said.get(key)]
    found = next(filter(None, (re.search(old, written_at(place)) for old in olds or [r"^\w+$"])), None)
    return replace(place, column=place.column + found.start(), length=len(found[0])) if found else None
