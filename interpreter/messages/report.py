"""Collects the findings of one reading, so that independent mistakes are reported together and each only once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field, replace
from typing import NoReturn

from .. import limits
from .catalogue import Message
from .findings import Finding, Place, RulebookError, Source, error

RELATED_SHOWN = 5


@dataclass
class Report:
    """`usable` stays true while every error has been mended or dropped in a way that misleads no later check.

    A report `of_scripts` never stops its reader, and in it one mistake may start where another does.
    """

    of_scripts: bool = False
    usable: bool = True
    nodes: int = 0
    aliased_characters: int = 0
    _repeats: int = 0
    _garbled: set[tuple[Source, int]] = field(default_factory=set)
    _kept: dict[tuple[Place, str], Finding] = field(default_factory=dict)

    @property
    def findings(self) -> list[Finding]:
        return list(self._kept.values())

    def add(self, finding: Finding, *, mended: bool = False) -> None:
        place = finding.place
        if finding.severity == "error" and not mended:
            self.usable = False
        identity = self._identity(place, finding.code)
        if self.of_scripts:
            self._kept.setdefault(identity, finding)
        elif identity in self._kept or (place.source, place.line) in self._garbled:
            self._repeats += finding.severity == "error"
            if self._repeats > limits.REPEATED_FINDINGS:
                self.stop()
        elif len(self._kept) < limits.FINDINGS:
            self._kept[identity] = finding
        elif finding.severity == "error":
            self.stop(error(place, "too-many-findings.stopped", limit=limits.FINDINGS))

    def add_repeat(self, finding: Finding, first: Place) -> None:
        """The same mistake as at `first` becomes a remark on that finding."""
        identity, remark = self._identity(first, finding.code), (finding.place, Message("remark.same-here"))
        earlier = self._kept[identity]
        if remark not in earlier.related and len(earlier.related) < RELATED_SHOWN:
            self._kept[identity] = replace(earlier, related=(*earlier.related, remark))

    def add_garbled(self, finding: Finding, *, mended: bool = False) -> None:
        """A line that YAML misread. Whatever else looks wrong on it is most likely the same mistake."""
        self.add(finding, mended=mended)
        self._garbled.add((finding.place.source, finding.place.line))

    @contextmanager
    def undone_on(self, failure: type[Exception]) -> Iterator[None]:
        """For an attempt that will be made again if it fails."""
        before = {name: copy(value) for name, value in vars(self).items()}
        try:
            yield
        except failure:
            vars(self).update(before)
            raise

    def stop(self, finding: Finding | None = None) -> NoReturn:
        raise RulebookError([*self.in_order(), *([finding] if finding else [])])

    def in_order(self) -> list[Finding]:
        """With the files in the order in which they were read."""
        sources = list(dict.fromkeys(finding.place.source for finding in self.findings))
        return sorted(self.findings, key=lambda it: (sources.index(it.place.source), it.place.line, it.place.column))

    def take(self) -> list[Finding]:
        """Empties the report. On one line, findings stay in the order in which they were found."""
        findings, self._kept = self.findings, {}
        return sorted(findings, key=lambda each: (each.place.source.name, each.place.line))

    def _identity(self, place: Place, code: str) -> tuple[Place, str]:
        return place if self.of_scripts else replace(place, length=1), code


def by_place(findings: Iterable[Finding]) -> list[Finding]:
    """For findings that come from several reports."""
    return sorted(findings, key=lambda each: (each.place.source.name, each.place.line, each.place.column))
