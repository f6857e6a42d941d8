"""Reads and checks a rulebook as `validate` does, and keeps what completion needs to know of it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from ..language import check
from ..language.typecheck import Checker, Observer, Scope
from ..messages import Finding, Place, RulebookError, Source
from ..source import Document, Node, Scalar, Table, read_leniently
from ..source.document import Misshapen
from ..source.files import SUFFIXES, Unsaved, real
from ..source.schema.kind_sections import outline
from ..source.schema.shapes import Shape
from ..source.yaml.rough_lines import has_content, indent_of

SALVAGE_ROUNDS = 6


@dataclass(eq=False)
class Analysis:
    """A rulebook that could be checked, with or without errors."""

    document: Document
    checker: Checker
    scopes: dict[Node, Scope]  # of each script, expression and text
    _earlier: dict[Place, Table] = field(default_factory=dict)

    @cached_property
    def outline(self) -> Shape:
        return outline(self.document.root)

    def root_without(self, change: Place) -> Table:
        """The rulebook as it would be without the change that is written there."""
        if change not in self._earlier:
            assert self.document.without
            try:
                self._earlier[change] = self.document.without({change}).root
            except RulebookError as refusal:
                self._earlier[change] = (refusal.draft if isinstance(refusal, Misshapen) else self.document).root
        return self._earlier[change]


@dataclass(frozen=True)
class Reading:
    """`document` is what the findings are about, if the files could be put together."""

    findings: Sequence[Finding]
    document: Document | None = None
    analysis: Analysis | None = None


@dataclass
class _Recorder(Observer):
    go_on: Callable[[], None]
    scopes: dict[Node, Scope] = field(default_factory=dict)

    def enters(self, scope: Scope, node: Scalar) -> None:
        self.go_on()
        self.scopes.setdefault(node, scope)


def analyse(main: Path, unsaved: Unsaved, go_on: Callable[[], None] = lambda: None) -> Reading:
    """`go_on` is called often, and may raise to give the work up."""
    try:
        document = read_leniently(main, unsaved=unsaved)
    except RulebookError as refusal:
        return Reading(refusal.findings, refusal.draft if isinstance(refusal, Misshapen) else None)
    recorder = _Recorder(go_on)
    checker = check(document, observer=recorder)
    checker.observer = None
    return Reading(checker.findings, document, Analysis(document, checker, recorder.scopes))


def salvage(
    main: Path, unsaved: Unsaved, findings: Sequence[Finding], go_on: Callable[[], None] = lambda: None
) -> Analysis | None:
    """What is left of a rulebook that cannot be read, once the lines with errors are taken out."""
    texts = dict(unsaved)
    for _ in range(SALVAGE_ROUNDS):
        places = [each.place for each in findings if each.severity == "error"]
        sources = {place.source for place in places if place.source.name.lower().endswith(SUFFIXES)}
        cut = {real(Path(it.name)): _without(it, (at.line - 1 for at in places if at.source is it)) for it in sources}
        if all(cut[real(Path(source.name))] == source.text for source in sources):
            break
        texts |= cut
        go_on()
        reading = analyse(main, texts, go_on)
        if reading.analysis:
            return reading.analysis
        findings = reading.findings
    return None


def _without(source: Source, rows: Iterable[int]) -> str:
    """Blanks each line with all that stands under it, and then any key that is left with nothing."""
    lines = list(source.lines)
    waiting = [row for row in rows if row < len(lines)]
    while waiting:
        if not has_content(lines[row := waiting.pop()]):
            continue
        indent, end = indent_of(lines[row]), row + 1
        while end < len(lines) and (not has_content(lines[end]) or indent_of(lines[end]) > indent):
            end += 1
        lines[row:end] = [""] * (end - row)
        above = next((at for at in range(row - 1, -1, -1) if has_content(lines[at])), None)
        if above is not None and (indent_of(lines[end]) if end < len(lines) else 0) <= indent_of(lines[above]) < indent:
            waiting.append(above)
    return "\n".join(lines)
