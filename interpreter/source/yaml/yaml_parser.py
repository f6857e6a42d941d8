"""Turns a file's text into nodes. Where YAML refuses it, finds the cause, mends that line and reads on.

A parser notices a mistake late and words it in its own terms. So each likely cause near the error is tried: the one
whose repair lets the parser get furthest is the one reported.
"""

from __future__ import annotations

import re
from contextlib import suppress

import yaml

from ... import limits
from ...messages import Place, Source, error
from ...messages.report import Report
from ..outside_words import yaml_problem
from .composer import Composer, events, too_deep
from .lookalikes import LOOKALIKE, mend_structure
from .nodes import Node
from .repairs import Failure, Repair, repairs

UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
# Quoted text, an anchor or alias, a tag, or a bracket, that is sound as far as the scanner is concerned.
SOUND_TOKEN = re.compile(r"""(?sa)"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'|[&*][\w-]+(?=[\s?:,\]}%@`])|!\S*\s|[\[{]""")
NOT_IN_PLAIN_TEXT = re.compile(r"\t|:[,?\[\]{}]")


def parse(source: Source, report: Report, text: str | None = None) -> Node | None:
    """The file's one document, or None if it is beyond repair. `text` may stand in for the source's, line for line."""
    lines = [line.rstrip(" \t") for line in (source.lines if text is None else text.split("\n"))]
    if UNPRINTABLE.search(source.text):
        _drop_unprintable(lines, source, report)
    if LOOKALIKE.search(source.text):
        mend_structure(lines, source, report)
    with suppress(yaml.YAMLError), report.undone_on(yaml.YAMLError):
        return Composer(source, report).compose(_joined(lines))
    mended = _Mender(source, report).mend(lines)
    return None if mended is None else Composer(source, report).compose(_joined(mended))


def _joined(lines: list[str]) -> str:
    return "\n".join(lines) + "\n"


def _drop_unprintable(lines: list[str], source: Source, report: Report) -> None:
    for index, line in enumerate(lines):
        if odd := UNPRINTABLE.search(line):
            place = Place(source, index + 1, odd.start() + 1)
            finding = error(place, "control-character.found", code=f"{ord(odd[0]):04X}")
            report.add_garbled(finding, mended=True)
            lines[index] = UNPRINTABLE.sub("", line)


class _Mender:
    def __init__(self, source: Source, report: Report) -> None:
        self.source = source
        self.report = report
        self.budget = limits.REPARSED_CHARACTERS

    def mend(self, lines: list[str]) -> list[str] | None:
        failure = self._failure(lines)
        while failure:
            best = self._best_repair(lines, failure)
            if best is None:
                place = Place(self.source, failure.line + 1, failure.column + 1)
                self.report.add(error(place, "yaml.unreadable", problem=yaml_problem(failure.problem)))
                return None
            repair, lines, failure = best
            self.report.add_garbled(repair.finding, mended=repair.sure)
        return lines

    def _best_repair(self, lines: list[str], failure: Failure) -> tuple[Repair, list[str], Failure | None] | None:
        best = None
        furthest = failure.line
        for repair in repairs(lines, failure, self.source):
            if self.budget <= 0:
                break
            mended = [repair.lines.get(index, line) for index, line in enumerate(lines)]
            remaining = self._failure(mended)
            if remaining is None:
                return repair, mended, None
            # An unclosed quote fails far away, so mending it may bring an earlier, separate mistake to light.
            if repair.evident and (at := max(repair.lines)) in failure.opened and remaining.line > at and not best:
                return repair, mended, remaining
            if remaining.line > furthest:
                best, furthest = (repair, mended, remaining), remaining.line
        return best

    def _failure(self, lines: list[str]) -> Failure | None:
        text = _joined(lines)
        self.budget -= len(text)
        run_on = None  # the lines of the latest scalar that has several: it may have swallowed what follows it
        depth = 0
        try:
            for event in events(text):
                if getattr(event, "style", "|") not in ("|", ">") and event.end_mark.line > event.start_mark.line:
                    run_on = event.start_mark.line, event.end_mark.line
                depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
                if depth > limits.NESTING:
                    return None  # the composer refuses this, with its place
        except yaml.MarkedYAMLError as refusal:
            last = max((index for index, line in enumerate(lines) if line), default=0)
            mark, context = refusal.problem_mark, refusal.context_mark
            line, column = (mark.line, mark.column) if mark else (0, 0)
            if isinstance(refusal, yaml.scanner.ScannerError) and mark and context:
                start, stop = (sum(map(len, lines[: at.line])) + at.line + at.column for at in (context, mark))
                if start == stop and _opens_too_many(text[stop - column : stop + 1]):
                    self.report.stop(too_deep(Place(self.source, line + 1, column + 1)))
                if _lacks_colon(text, start, stop):
                    line, column = context.line, context.column  # it is missed only on a later line
            opened = [run_on[0]] if run_on and run_on[1] >= line else []
            opened += [min(context.line, last)] if context else []
            return Failure(min(line, last), column if line <= last else 0, refusal.problem or "", opened)
        except yaml.YAMLError as refusal:
            return Failure(0, 0, str(refusal).partition("\n")[0], [])
        return None


def _lacks_colon(text: str, start: int, stop: int) -> bool:
    """The scanner gave up at `stop` and blames the token at `start`. If that is sound, it is a key without a colon."""
    if text[start : start + 1] not in "\"'&*!|>%[{":
        return " #" in text[start:stop] or not NOT_IN_PLAIN_TEXT.match(text, stop)
    token = SOUND_TOKEN.match(text, start)
    return token is not None and token.end() <= stop


def _opens_too_many(line: str) -> bool:
    """libyaml has a limit of its own, which it may meet while it looks ahead along a line."""
    return line.endswith(("[", "{")) and sum(map(line.count, "[{")) - sum(map(line.count, "]}")) > limits.NESTING
