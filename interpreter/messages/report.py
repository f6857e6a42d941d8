"""Collects the findings of one reading, so that independent mistakes are reported together and each only once."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field
from typing import NoReturn

from .. import limits
from .findings import Finding, Place, RulebookError, Source, error


@dataclass
class Report:
    """`usable` stays true while every error has been mended or dropped in a way that misleads no later check."""

    findings: list[Finding] = field(default_factory=list)
    usable: bool = True
    nodes: int = 0
    aliased_characters: int = 0
    _repeats: int = 0
    _garbled: set[tuple[Source, int]] = field(default_factory=set)
    _seen: set[tuple[Source, int, int, str]] = field(default_factory=set)

    def add(self, finding: Finding, *, mended: bool = False) -> None:
        place = finding.place
        if finding.severity == "error" and not mended:
            self.usable = False
        identity = (place.source, place.line, place.column, finding.code)
        if identity in self._seen or (place.source, place.line) in self._garbled:
            self._repeats += finding.severity == "error"
            if self._repeats > limits.REPEATED_FINDINGS:
                self.stop()
            return
        self._seen.add(identity)
        if len(self.findings) < limits.FINDINGS:
            self.findings.append(finding)
        elif finding.severity == "error":
            self.stop(error(place, "too-many-findings.stopped", limit=limits.FINDINGS))

    def add_garbled(self, finding: Finding, *, mended: bool = False) -> None:
        """A line that YAML misread. Whatever else looks wrong on it is most likely the same mistake."""
        self.add(finding, mended=mended)
        self._garbled.add((finding.place.source, finding.place.line))

    def warn(self, place: Place, code: str, message: str, fix: str, *related: tuple[Place, str]) -> None:
        self.add(Finding(place, code, message, fix, "warning", related))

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
        sources = list(dict.fromkeys(finding.place.source for finding in self.findings))
        return sorted(self.findings, key=lambda it: (sources.index(it.place.source), it.place.line, it.place.column))
