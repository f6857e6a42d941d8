"""Puts findings into the editor's terms, each in the file where the author will see it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from lsprotocol import types

from ..messages import Finding, Message, Place, Source, harmless_lines, say
from ..messages.catalogue import in_language
from ..source.files import SUFFIXES, real
from .columns import Buffer
from .quick_fixes import QuickFix, quick_fix
from .watched_files import files_of, links, text_of

SEVERITIES = {"error": types.DiagnosticSeverity.Error, "warning": types.DiagnosticSeverity.Warning}


@dataclass(frozen=True)
class OpenFile:
    uri: str
    version: int
    buffer: Buffer


@dataclass(frozen=True)
class Shown:
    file: Path
    diagnostic: types.Diagnostic
    finding: Finding = field(compare=False)
    fix: QuickFix | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Desk:
    """The open files at one moment, by their real paths."""

    files: Mapping[Path, OpenFile] = field(default_factory=dict)
    encoding: str = "utf-16"

    @property
    def unsaved(self) -> dict[Path, str]:
        return {path: each.buffer.typed for path, each in self.files.items()}

    def uri(self, path: Path) -> str:
        """As the editor spells it, if it has the file open."""
        return self.files[path].uri if path in self.files else path.as_uri()

    def location(self, place: Place) -> types.Location:
        """A spreadsheet's rows and columns are no positions in a text."""
        path = file_of(place)
        if path.suffix.lower() not in SUFFIXES:
            return types.Location(self.uri(path), types.Range(types.Position(0, 0), types.Position(0, 0)))
        buffer = self.files[path].buffer if path in self.files else Buffer(place.source.text, self.encoding)
        return types.Location(self.uri(path), buffer.range(place))


def file_of(place: Place) -> Path:
    return real(Path(place.source.name))


def shown(findings: Iterable[Finding], main: Path, desk: Desk, language: str) -> list[Shown]:
    """One in a file that is not open is also told at the `include` or `extends` that leads there."""
    found, pointed = [], set()
    for finding in findings:
        file = file_of(finding.place)
        is_text = file.suffix.lower() in SUFFIXES
        if is_text:
            found.append(Shown(file, _diagnostic(finding, desk, language), finding, quick_fix(finding)))
        if file not in desk.files and (not is_text or (finding.severity == "error" and file not in pointed)):
            pointed.add(file)
            where = Message(
                "editor.elsewhere", place=replace(finding.place, source=_briefly(finding)), cause=finding.cause
            )
            related = ((finding.place, finding.cause), *finding.related)
            for place in _ways_to(file, main, desk):
                pointer = replace(finding, place=place, cause=where, related=related)
                found.append(Shown(file_of(place), _diagnostic(pointer, desk, language), finding))
    return found


def _briefly(finding: Finding) -> Source:
    return replace(finding.place.source, name=Path(finding.place.source.name).name)


def _ways_to(file: Path, main: Path, desk: Desk) -> Iterator[Place]:
    """In each open file of the rulebook, the name that leads to this file, or else its first line."""
    unsaved = desk.unsaved
    for path in sorted(files_of([main], unsaved) & desk.files.keys()):
        names = (name for name, other in links(path, unsaved) if file in files_of([other], unsaved))
        source = Source(str(path), text_of(path, unsaved))
        name = next(names, None)
        yield replace(name.place, source=source) if name else Place(source, 1, 1, len(source.line(1)))


def _diagnostic(finding: Finding, desk: Desk, language: str) -> types.Diagnostic:
    lines = [finding.cause.render(language)]
    if fix := in_language(finding.remedy, language):
        lines.append(say(language, "finding.fix-label") + fix)
    related = [
        types.DiagnosticRelatedInformation(desk.location(place), harmless_lines(remark.render(language)))
        for place, remark in finding.related
    ]
    # Such a file is sound if it is only ever used with `--with`.
    is_remark = finding.code == "missing-extends"
    return types.Diagnostic(
        desk.location(finding.place).range,
        harmless_lines("\n".join(lines)),
        types.DiagnosticSeverity.Information if is_remark else SEVERITIES[finding.severity],
        finding.code,
        source="ruleplay",
        related_information=related or None,
    )
