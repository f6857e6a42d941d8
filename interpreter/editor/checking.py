"""Keeps the findings of every open rulebook up to date, in a thread of its own.

A check starts with each keystroke and is given up at the next. What it finds is held back until typing pauses.
"""

from __future__ import annotations

import gc
import logging
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import Path
from threading import Event, Thread

from ..language.culprits import blamed
from ..lint.warnings import warnings
from ..messages import Finding, RulebookError, Source, error
from ..messages.findings import Place
from ..playtest.examples.example_types import mistakes_in_examples
from ..runtime import Rulebook
from .analysis import Analysis, analyse, salvage
from .diagnostics import Desk, Shown, shown
from .ownership import main_file_of
from .trial_games import found_in_play
from .watched_files import Stamp, files_of, stamps, text_of

PAUSE = 0.15  # seconds without a keystroke, after which findings are shown
LONG_PAUSE = 0.5  # after which work begins that cannot be given up half way
REQUEST_FOLLOWS = 0.005  # the keystroke that calls for completion
GIVING_WAY = 0.03  # to a request, since threads share one processor
ROUNDS_OF_GARBAGE = 16  # at most, where typing never pauses
POLL = 0.5  # between looks at the disk
Found = Mapping[Path, list[Shown] | None]  # None for a file whose turn is yet to come


class Stage(IntEnum):
    """What each finds stays until that stage is done again, so that it does not flicker."""

    ERRORS, WARNINGS, EXAMPLES, GAMES = range(4)


class Overtaken(Exception):
    """The text has changed."""


@dataclass(eq=False)
class Book:
    """A rulebook or variant of which some file is open."""

    main: Path
    analysis: Analysis | None = None  # the latest that could be made
    was_read: Event = field(default_factory=Event)
    inputs: dict[Path, str | Stamp] = field(default_factory=dict)  # each file's text if it is open, or else its stamp
    found: dict[Stage, list[Shown]] = field(default_factory=dict)
    is_current: bool = False  # whether the errors are those of these inputs
    unreadable: Sequence[Finding] = ()  # why `analysis` is not of these inputs, until it has been salvaged
    due: Stage | None = Stage.ERRORS


class Checking:
    """Other threads only call its public methods, and read `books`."""

    def __init__(self, publish: Callable[[Desk, Found], None], language: str, validate: Sequence[str]) -> None:
        self.books: dict[Path, Book | None] = {}  # by open file; None for YAML that is no rulebook's
        self._publish, self._language, self._validate = publish, language, validate
        self._desk, self._latest, self._typed_at, self._resume_at = Desk(), Path(), 0.0, 0.0
        self._news, self._is_over, self._rounds = Event(), False, 0
        self._thread = Thread(target=self._run, daemon=True)
        self._thread.start()

    def update(self, desk: Desk, latest: Path) -> None:
        self._desk, self._latest, self._typed_at = desk, latest, time.monotonic()
        self._news.set()

    def give_way(self) -> None:
        self._resume_at = time.monotonic() + GIVING_WAY

    def has_read(self, path: Path) -> bool:
        """Whether an open file has been looked at since it was opened."""
        books = self.books
        return path in books and ((book := books[path]) is None or book.was_read.is_set())

    def stop(self) -> None:
        self._is_over = True
        self._news.set()
        self._thread.join(LONG_PAUSE)

    def _run(self) -> None:
        while not self._is_over:
            has_news = self._news.wait(POLL)
            self._news.clear()
            desk = self._desk
            try:
                if not self._is_over and (has_news or any(self._is_outdated(each, desk) for each in self._open())):
                    self._round(desk)
            except Overtaken:
                pass
            except Exception:
                logging.getLogger(__name__).exception("checking failed")
                self.books = dict.fromkeys(desk.files) | self.books

    def _round(self, desk: Desk) -> None:
        self._rounds += 1
        time.sleep(REQUEST_FOLLOWS)
        self._go_on()
        self._collect_garbage(ROUNDS_OF_GARBAGE)
        self._assign(desk)
        books = sorted(self._open(), key=lambda each: each is not self.books.get(self._latest))
        for book in books:
            if self._is_outdated(book, desk) or not book.inputs:
                book.inputs, book.due = self._inputs(files_of([book.main], desk.unsaved), desk), Stage.ERRORS
                book.is_current = False
                book.found.pop(Stage.GAMES, None)
        self._advance_all(books, Stage.WARNINGS, desk)
        self._collect_garbage(ROUNDS_OF_GARBAGE // 2)
        self._wait(LONG_PAUSE)
        for book in books:
            self._salvage(book, desk, self._go_on)
        self._advance_all(books, Stage.EXAMPLES, desk)
        self._collect_garbage(1)
        self._advance_all(books, Stage.GAMES, desk)

    def _advance_all(self, books: list[Book], last: Stage, desk: Desk) -> None:
        for book in books:
            while book.due is not None and book.due <= last and self._advance(book, book.due, desk):
                pass
        self._show(desk)

    def _collect_garbage(self, rounds: int) -> None:
        """If so many have left theirs. The longer typing has paused, the less it matters that requests must wait."""
        if self._rounds >= rounds:
            gc.collect()
            self._rounds = 0

    def _assign(self, desk: Desk) -> None:
        """A file stays a rulebook while it is open, though the lines that say so may be rewritten."""
        known = {book.main: book for book in self._open()}
        books: dict[Path, Book | None] = {}
        for path in desk.files:
            main = main_file_of(path, desk.unsaved) or (path if path in known else None)
            books[path] = known.setdefault(main, Book(main)) if main else None
        self.books = books

    def _advance(self, book: Book, stage: Stage, desk: Desk) -> bool:
        """Whether there was anything to do."""
        self._go_on()
        try:
            if stage == Stage.ERRORS:
                self._read(book, desk)
                return True
            if (findings := self._later(book, stage, desk)) is None:
                return False
        except Overtaken:
            raise
        except Exception as failure:
            logging.getLogger(__name__).exception("checking %s failed", book.main)
            place = Place(Source(str(book.main), text_of(book.main, desk.unsaved)), 1, 1)
            findings, stage = [error(place, "editor.failed", cause=repr(failure))], Stage.GAMES
            book.found, book.is_current = {}, True
            book.was_read.set()
        book.found[stage] = shown(findings, book.main, desk, self._language)
        book.due = Stage(stage + 1) if stage < Stage.GAMES else None
        self._show(desk)
        return True

    def _read(self, book: Book, desk: Desk) -> None:
        def keep(findings: Iterable[Finding]) -> None:
            book.found[Stage.ERRORS], book.is_current = shown(findings, book.main, desk, self._language), True

        is_first = not book.was_read.is_set()
        reading = analyse(book.main, desk.unsaved, (lambda: None) if is_first else self._go_on)
        findings, before = reading.findings, book.found.get(Stage.ERRORS, [])
        book.analysis, book.unreadable = reading.analysis or book.analysis, () if reading.analysis else findings
        if is_first:
            self._salvage(book, desk, lambda: None)
            book.was_read.set()
        if not any(each.severity == "error" for each in findings):
            keep(findings)
            if book.found[Stage.ERRORS] != before:
                self._show(desk)
            book.due = Stage.WARNINGS
            return
        book.found = {Stage.ERRORS: before}
        if not any(each.place.source.shipped for each in findings):  # Blame takes a while, and seldom moves these.
            keep(findings)
            self._show(desk)
        self._wait(PAUSE)
        keep(blamed(reading.document, findings) if reading.document else findings)
        self._show(desk)
        book.due = None

    def _salvage(self, book: Book, desk: Desk, go_on: Callable[[], None]) -> None:
        if book.unreadable:
            book.analysis = salvage(book.main, desk.unsaved, book.unreadable, go_on) or book.analysis
            book.unreadable = ()

    def _later(self, book: Book, stage: Stage, desk: Desk) -> list[Finding] | None:
        """What is only looked for once there are no errors. None if it has to wait for a save."""
        assert book.analysis
        document = book.analysis.document
        rulebook = Rulebook(document, book.analysis.checker.apart())
        if stage == Stage.WARNINGS:
            return warnings(rulebook)
        if stage == Stage.EXAMPLES:
            try:
                return list(mistakes_in_examples(rulebook, document.is_own))
            except RulebookError as refusal:
                return list(refusal.findings)
        if any(text_of(path) != text_of(path, desk.unsaved) for path in book.inputs.keys() & desk.files.keys()):
            return None
        told = {each.finding.cause.render(self._language) for found in book.found.values() for each in found}
        return [each for each in found_in_play(self._validate, book.main, self._go_on) if each.message not in told]

    def _show(self, desk: Desk) -> None:
        self._wait(PAUSE)
        by_file: dict[Path, list[Shown]] = {}
        for book in self._open():
            for path in desk.files.keys() & book.inputs.keys():
                by_file.setdefault(path, [])
            for each in (each for stage in sorted(book.found) for each in book.found[stage]):
                if each not in by_file.setdefault(each.file, []):
                    by_file[each.file].append(each)
        waiting = {path for book in self._open() if not book.is_current for path in book.inputs}
        self._publish(desk, by_file | dict.fromkeys(waiting))

    def _open(self) -> list[Book]:
        return list(dict.fromkeys(filter(None, self.books.values())))

    def _is_outdated(self, book: Book, desk: Desk) -> bool:
        return self._inputs(book.inputs, desk) != book.inputs

    def _inputs(self, paths: Iterable[Path], desk: Desk) -> dict[Path, str | Stamp]:
        return {path: desk.files[path].buffer.typed if path in desk.files else on for path, on in stamps(paths).items()}

    def _go_on(self) -> None:
        if (left := self._resume_at - time.monotonic()) > 0:
            time.sleep(left)
        if self._news.is_set():
            raise Overtaken

    def _wait(self, pause: float) -> None:
        self._news.wait(self._typed_at + pause - time.monotonic())
        self._go_on()
