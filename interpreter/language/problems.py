"""Gathers the mistakes in a rulebook, so that one run reports them all and each only once."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from ..reading.findings import Finding, Place, RulebookError, suggestion


class Problems:
    def __init__(self, removed: Mapping[str, Place]) -> None:
        self._removed = {path.rsplit(".", 1)[-1]: (path, place) for path, place in removed.items()}
        self._findings: dict[tuple[str, str], Finding] = {}
        self._still_named: dict[str, dict[str, Place]] = {}
        self.context = ""  # the path of what is being checked

    def error(self, place: Place, code: str, message: str, fix: str = "", other: Place | None = None) -> None:
        related = ((other, "the other one is here"),) if other else ()
        self._findings.setdefault((str(place), code), Finding(place, code, message, fix, related=related))

    def unknown(self, place: Place, what: str, name: str, known: Iterable[str], fix: str = "") -> None:
        if name in self._removed:
            self._still_named.setdefault(name, {}).setdefault(self.context, place)
        else:
            self.error(place, "unknown-name", f"there is no {what} `{name}`", fix or suggestion(name, known))

    def raise_any(self) -> None:
        findings = list(self._findings.values())
        for name, users in self._still_named.items():
            path, place = self._removed[name]
            message = f"`{path}` is removed, but is still named by {', '.join(users)}"
            related = tuple((used, f"{user} names it here") for user, used in users.items())
            findings.append(Finding(place, "still-named", message, "remove or change those too", related=related))
        self._findings, self._still_named = {}, {}
        if findings:
            raise RulebookError(sorted(findings, key=lambda each: (each.place.source.name, each.place.line)))
