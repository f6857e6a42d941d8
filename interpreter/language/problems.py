"""Reports mistakes to do with names: one that is unknown, removed but still in use, or wrong in many places."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from ..messages import Finding, Message, Place, RulebookError, Source, Words, error, joined, shortened
from ..messages.report import RELATED_SHOWN, Report
from ..messages.suggestions import did_you_mean, nearest

REPEATING = ("unknown-name", "call")
BARE_NAME = "unknown-name.name"


class Problems:
    def __init__(self, removed: Mapping[str, Place]) -> None:
        self.report = Report(of_scripts=True)
        self._removed = {path.rsplit(".", 1)[-1]: (path, place) for path, place in removed.items()}
        self._first: dict[tuple[Source, Words | str, Words], Place] = {}
        self._still_named: dict[str, dict[Words | str, Place]] = {}
        self.unknown_names: set[str] = set()
        self.context: Words | str = ""  # the path of what is being checked

    def fresh(self) -> Problems:
        return Problems(dict(self._removed.values()))

    def error(self, place: Place, id_: str, /, *, other: Place | None = None, **details: Any) -> None:
        """`other` is the place of what it clashes with."""
        new = error(place, id_, related=[(other, Message("finding.other-one"))] if other else (), **details)
        # A bare name means something else in each part; any other name, and a call, go wrong alike everywhere.
        part = self.context if id_ == BARE_NAME else ""
        first = self._first.setdefault((place.source, part, new.cause), place) if new.code in REPEATING else place
        if first == place:
            self.report.add(new)
        else:
            self.report.add_repeat(new, first)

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

    def take(self) -> list[Finding]:
        """All that has been found since it was last taken."""
        for name, users in self._still_named.items():
            path, place = self._removed[name]
            once = {used: user for user, used in reversed(users.items())}  # a template's lines serve many entries
            uses = list(reversed(once.items()))
            related = [(used, Message("remark.names-it", part=user)) for used, user in uses[:RELATED_SHOWN]]
            parts = joined(user for _, user in uses) or ""
            self.report.add(error(place, "still-named.removed", path=path, parts=parts, related=related))
        self._still_named, self._first = {}, {}
        return self.report.take()

    def raise_any(self) -> None:
        if findings := self.take():
            raise RulebookError(findings)
