"""Gathers the mistakes in a rulebook, so that one run reports them all and each only once."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from ..messages import (
    Finding,
    Message,
    Place,
    RulebookError,
    Source,
    Words,
    did_you_mean,
    error,
    joined,
    nearest,
    shortened,
)

RELATED_SHOWN = 5
REPEATING = ("unknown-name", "call")
BARE_NAME = "unknown-name.name"
AGAIN = Message("remark.same-here")


class Problems:
    def __init__(self, removed: Mapping[str, Place]) -> None:
        self._removed = {path.rsplit(".", 1)[-1]: (path, place) for path, place in removed.items()}
        self._findings: dict[tuple[Place, str], Finding] = {}
        self._first: dict[tuple[Source, Words | str, Words | str], Place] = {}
        self._still_named: dict[str, dict[Words | str, Place]] = {}
        self.unknown_names: set[str] = set()
        self.context: Words | str = ""  # the path of what is being checked

    def fresh(self) -> Problems:
        return Problems({path: place for path, place in self._removed.values()})

    def error(self, place: Place, id_: str, /, *, other: Place | None = None, **details: Any) -> None:
        """`other` is the place of what it clashes with."""
        new = error(place, id_, related=[(other, Message("finding.other-one"))] if other else (), **details)
        # A bare name means something else in each part; any other name, and a call, go wrong alike everywhere.
        part = self.context if id_ == BARE_NAME else ""
        first = self._first.setdefault((place.source, part, new.cause), place) if new.code in REPEATING else place
        finding = self._findings.setdefault((first, new.code), new)
        if first != place and (place, AGAIN) not in finding.related and len(finding.related) < RELATED_SHOWN:
            self._findings[first, new.code] = replace(finding, related=(*finding.related, (place, AGAIN)))

    def unknown(
        self,
        place: Place,
        id_: str,
        name: str,
        known: Iterable[str],
        fix: Words | None = None,
        otherwise: Words | None = None,
        **arguments: Any,
    ) -> None:
        """`otherwise` is the fix if the name is like none that is known."""
        if id_ == BARE_NAME:
            self.unknown_names.add(name)
        if name in self._removed:
            self._still_named.setdefault(name, {}).setdefault(self.context, place)
            return
        others = [each for each in known if each != name]
        fix = fix or joined([did_you_mean(name, others), None if nearest(name, others) else otherwise], "; ")
        self.error(place, id_, name=shortened(name), fix=fix or Message("hint.show-lists"), **arguments)

    def raise_any(self) -> None:
        findings = list(self._findings.values())
        for name, users in self._still_named.items():
            path, place = self._removed[name]
            once = {used: user for user, used in reversed(users.items())}  # a template's lines serve many entries
            uses = list(reversed(once.items()))
            related = [(used, Message("remark.names-it", part=user)) for used, user in uses[:RELATED_SHOWN]]
            parts = joined(user for _, user in uses) or ""
            findings.append(error(place, "still-named.removed", path=path, parts=parts, related=related))
        self._findings, self._still_named, self._first = {}, {}, {}
        if findings:
            raise RulebookError(sorted(findings, key=lambda each: (each.place.source.name, each.place.line)))
