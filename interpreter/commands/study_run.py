"""What `simulate`, `compare` and `sweep` share: their options, where the games are played, and where the results go."""

import json
import secrets
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import click

from ..messages import ENGLISH, Finding, Message, say
from ..playtest.leaks import QUICK, leaks
from ..runtime import Rulebook
from ..study.batches import Batch, Simulator
from ..study.blocks import Block
from ..study.cluster import on_cluster
from ..study.deals import copies_of, id_called
from ..study.game_rows import GameRows
from ..study.nearest_value import Value
from ..study.plans import StudyError
from ..study.report_page import report_page
from ..study.study_runner import Sample, Study
from ..study.study_screen import progress_bar, show
from ..study.workers import on_cores, usable_cores
from .books import player_count
from .output import HTML, BadValue, check_writable, echo, echo_findings, write_file
from .parameters import Parameter
from .streams import INTERRUPTED

MOST_JOBS = 61  # as many as Windows can wait for

Games = Annotated[int, Parameter("--games N", "cli.study.games", lowest=1)]
Bots = Annotated[Sequence[str], Parameter("--bot [SEAT=]NAME", "cli.study.bot")]
Deal = Annotated[Sequence[str], Parameter("--deal NAME", "cli.study.deal")]
Jobs = Annotated[int | None, Parameter("--jobs N", "cli.study.jobs", lowest=1)]
Cluster = Annotated[str | None, Parameter("--cluster ADDRESS", "cli.study.cluster")]
MaxMoves = Annotated[int, Parameter("--max-moves N", "cli.study.max-moves", lowest=1)]
Json = Annotated[bool, Parameter("--json", "cli.study.json")]
Csv = Annotated[bool, Parameter("--csv", "cli.study.csv")]
Out = Annotated[Path | None, Parameter("--out FILE", "cli.study.out")]
Page = Annotated[Path | None, Parameter("--report FILE.html", "cli.study.report")]
Plain = Annotated[bool, Parameter("--plain", "cli.study.plain")]


@dataclass
class Run:
    """How many games are played and where, and what becomes of the results."""

    games: int
    jobs: int | None
    cluster: str | None
    as_json: bool
    as_csv: bool
    out: Path | None
    page: Path | None
    language: str
    plain: bool

    def __post_init__(self) -> None:
        if self.as_json and self.as_csv:
            raise BadValue(None, "cli.study.json-and-csv")
        if self.jobs and self.cluster is not None:
            raise BadValue("--jobs", "cli.study.jobs-and-cluster")
        if self.cluster is not None and not self.cluster.strip():
            raise BadValue("--cluster", "cli.study.no-address")
        if self.page:
            check_writable(self.page, HTML, "--report")
        if self.out:
            check_writable(self.out, (".csv",) * (not self.as_json) + (".json",) * (not self.as_csv), "--out")

    def spare_sheets_of(self, books: Sequence[Rulebook]) -> None:
        included = {Path(source.name).resolve() for book in books for source in book.document.sheets}
        if self.out and self.out.resolve() in included:
            raise BadValue("--out", "cli.study.is-included", file=self.out)

    def _out_file(self, suffix: str) -> Path | None:
        return self.out if self.out and self.out.suffix.lower() == suffix else None

    def play(self, simulators: list[Simulator], values: Sequence[Value] = ()) -> Study:
        study = Study([Sample(simulator) for simulator in simulators], self.games)
        sheet = GameRows(study.samples, self.language, values)
        jobs = min(self.jobs or usable_cores(), self.games, MOST_JOBS)
        sheet_file, prints_sheet = self._out_file(".csv"), self.as_csv and not self.out
        if prints_sheet:
            # Excel reads names that are not ASCII only after a byte order mark, which trips up many scripts.
            click.echo(sheet.header().encode("utf-8" if self.language == ENGLISH else "utf-8-sig"), nl=False)
        with progress_bar(say(self.language, "study.progress"), self.games, self.plain) as show_progress:

            def on_batch(batch: Batch) -> None:
                if sheet_file:
                    if study.played == len(batch.games):  # an older file is kept until there is a game to write
                        write_file(sheet_file, f"\N{BYTE ORDER MARK}{sheet.header()}", "--out")
                    write_file(sheet_file, sheet.rows(batch.games), "--out", append=True)
                elif prints_sheet:
                    click.echo(sheet.rows(batch.games).encode(errors="backslashreplace"), nl=False)
                show_progress(study.played)

            workers = on_cores(jobs) if self.cluster is None else on_cluster(self.cluster)
            study.run(workers, on_batch, prints_sheet or sheet_file is not None)
        return study

    def _write(self, study: Study, blocks: list[Block], data: dict[str, Any]) -> list[Message]:
        """Gives a line about each file."""
        written = []
        if json_file := self._out_file(".json"):
            write_file(json_file, json.dumps(data, indent=2) + "\n", "--out")
        if json_file or (self.out and study.played):
            written.append(Message("study.data-written", file=self.out))
        if self.page:
            write_file(self.page, report_page(blocks, self.language), "--report")
            written.append(Message("study.report-written", file=self.page))
        return written

    def _print(self, study: Study, blocks: list[Block], data: dict[str, Any]) -> None:
        if self.out or not (self.as_json or self.as_csv):
            show(blocks, self.plain)
        elif self.as_json:
            click.echo(json.dumps(data, indent=2))
        elif study.is_cut_short:
            echo(Message("study.cut-short", games=study.played, wanted=study.wanted), err=True)

    def leak_data(self, warnings: list[Finding]) -> dict[str, Any]:
        return {"leaks": [warning.to_json(self.language) for warning in warnings]}

    def finish(self, study: Study, report: Iterable[Block], data: dict[str, Any], warnings: list[Finding]) -> None:
        data |= self.leak_data(warnings)
        if study.played or not study.failure:
            blocks = list(report)
            try:  # If the files or the screen fail, the other still has the results.
                written = self._write(study, blocks, data)
            finally:
                self._print(study, blocks, data)
            for line in written:
                echo(line, err=True)
        found = (fault for sample in study.samples if (fault := sample.first_fault()))
        faults = _distinct(found)
        echo_findings([*warnings, *faults], err=True)
        if study.failure:
            echo(Message("finding.error", cause=study.failure), err=True)
        sys.exit(2 if study.failure else INTERRUPTED if study.is_cut_short else int(bool(faults)))


def leaks_in(books: list[Rulebook], players: int) -> list[Finding]:
    """Bots may miss a tell that people would not, so a study of such rules can mislead."""
    found = (leak for book in books if not book.document.is_shipped for leak in leaks(book, [players], QUICK))
    return _distinct(found)


def _distinct(findings: Iterable[Finding]) -> list[Finding]:
    return list({(str(each.place), each.message): each for each in findings}.values())


@contextmanager
def blaming(option: str) -> Iterator[None]:
    try:
        yield
    except StudyError as error:
        raise BadValue(option, error.cause) from None


def dealt_in(books: Sequence[Rulebook], words: Sequence[str]) -> list[str | None]:
    """For each rulebook, the id of what `--deal` names, if it has that."""
    if len(words) > 1:
        raise BadValue("--deal", "cli.study.only-once")
    id_ = id_called(words[0], [book.model for book in books]) if words else ""
    has_it = [bool(copies_of(book.model, id_)) for book in books]
    if words and not any(has_it):
        raise BadValue("--deal", "study.deal.no-copies", name=id_)
    return [id_ if each else None for each in has_it]


def check_deals(simulators: Sequence[Simulator]) -> None:
    with blaming("--deal"):
        for simulator in simulators:
            simulator.check_deal()


def shared_player_count(books: Sequence[Rulebook], players: int | None) -> int:
    if players is None:
        liked = [*(book.model.usual_players for book in books), *books[0].player_counts]
        for book in books:
            if not (liked := [count for count in liked if count in book.player_counts]):
                raise BadValue(
                    None, "cli.compare.no-shared-count", first=books[0].document.label, second=book.document.label
                )
        return liked[0]
    for book in books:
        player_count(book, players)
    return players


def study_seed(seed: int | None) -> int:
    return secrets.randbelow(1_000_000) if seed is None else seed
