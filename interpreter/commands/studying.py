"""`ruleplay simulate` and `ruleplay compare`"""

from __future__ import annotations

import json
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..messages import Finding, RulebookError, harmless, render
from ..playtest.trials import MOVE_LIMIT
from ..runtime import Rulebook, Wording
from ..runtime.events import REFEREE
from ..runtime.secrets.knowledge import knowledge
from ..study.plans import SECOND_SEED, USUAL_BOT, plan_for
from . import INTERRUPTED
from .common import Book, Language, Players, Seed, Set, With, open_book, player_count, reporting_faults
from .language import chosen_language
from .output import HTML, check_writable, write_file
from .seating import seated_bots

if TYPE_CHECKING:
    from ..study.batches import Batch, Simulator
    from ..study.blocks import Block
    from ..study.runner import Study

MOST_JOBS = 61  # as many as Windows can wait for

Games = Annotated[int, typer.Option(metavar="N", min=1, help="How many games to play of each rulebook.")]
Bots = Annotated[
    list[str] | None,
    typer.Option(
        "--bot", metavar="[SEAT=]NAME", help="random, advised (the default) or search[:N], for all seats or for one."
    ),
]
Jobs = Annotated[int | None, typer.Option(metavar="N", min=1, help="How many cores to use; by default, all.")]
Cluster = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask cluster with this scheduler.")]
MaxMoves = Annotated[int, typer.Option(metavar="N", min=1, help="Count a game as unfinished after this many moves.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Csv = Annotated[bool, typer.Option("--csv", help="Print a row a game.")]
Out = Annotated[Path | None, typer.Option(metavar="FILE", help="Also write the data to FILE.csv or FILE.json.")]
Page = Annotated[Path | None, typer.Option("--report", metavar="FILE.html", help="Also write a page with plots.")]
Plain = Annotated[bool, typer.Option("--plain", help="No colour and no progress bar.")]


def simulate(
    book: Book,
    variants: With = None,
    sets: Set = None,
    games: Games = 1000,
    players: Players = None,
    bots: Bots = None,
    seed: Seed = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    max_moves: MaxMoves = MOVE_LIMIT,
    game: Annotated[int | None, typer.Option(metavar="N", min=1, help="Show the log of only this game.")] = None,
    as_json: Json = False,
    as_csv: Csv = False,
    out: Out = None,
    page: Page = None,
    language: Language = None,
    plain: Plain = False,
) -> None:
    """Play many games between bots, and report who wins.

    Example: ruleplay simulate bang --games 2000 --players 5 --bot p1=random
    """
    from ..study.batches import Simulator
    from ..study.exports import simulation_data
    from ..study.study_report import Simulation

    run = Run(games, jobs, cluster, as_json, as_csv, out, page, chosen_language(language), plain)
    if game and seed is None:
        raise typer.BadParameter("add the `--seed` of the study that this game was part of", param_hint="--game")
    if game and (as_json or as_csv or out or page):
        message = "it shows a log, so leave out `--json`, `--csv`, `--out` and `--report`"
        raise typer.BadParameter(message, param_hint="--game")
    rulebook = open_book(book, variants, sets)
    seated = seated_bots(bots, player_count(rulebook, players), USUAL_BOT)
    plan = plan_for(rulebook.document, seated, _seed(seed), max_moves)
    with reporting_faults():
        if game:
            return _show_game(Simulator(plan, rulebook), game, run.language)
        warnings, simulator = _leaks([rulebook], len(seated)), Simulator(plan, rulebook)
        study = run.play([simulator])
        run.finish(study, Simulation(study, run.language).blocks(), simulation_data(study), warnings)


def compare(
    first: Annotated[str, typer.Argument(metavar="BOOK", help="A: the rules to start from.")],
    second: Annotated[
        str | None, typer.Argument(metavar="BOOK", help="B: the other rules. `--with` and `--set` change only B.")
    ] = None,
    variants: With = None,
    sets: Set = None,
    games: Games = 2000,
    players: Players = None,
    bots: Bots = None,
    seed: Seed = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    max_moves: MaxMoves = MOVE_LIMIT,
    as_json: Json = False,
    as_csv: Csv = False,
    out: Out = None,
    page: Page = None,
    language: Language = None,
    plain: Plain = False,
) -> None:
    """Find out what a variant does to the balance, in games between bots.

    Example: ruleplay compare bang my_variant.yaml --games 5000 --report balance.html
    """
    from ..study.batches import Simulator
    from ..study.change_coverage import probes_for, watched_by
    from ..study.comparison_report import Comparison
    from ..study.exports import comparison_data

    run = Run(games, jobs, cluster, as_json, as_csv, out, page, chosen_language(language), plain)
    if not (second or variants or sets):
        raise typer.BadParameter("name a second rulebook, or change the first with `--with` or `--set`")
    a, b = open_book(first), open_book(second or first, variants, sets)
    seated, seed = seated_bots(bots, _shared_player_count(a, b, players), USUAL_BOT), _seed(seed)
    probes = probes_for(a, b, len(seated))
    with reporting_faults():
        warnings = _leaks([a, b], len(seated))
        before = Simulator(plan_for(a.document, seated, seed, max_moves), a)
        after = Simulator(plan_for(b.document, seated, seed + SECOND_SEED, max_moves, watched_by(probes)), b)
        study = run.play([before, after])
        comparison = Comparison(study, probes, run.language)
        run.finish(study, comparison.blocks(), comparison_data(comparison), warnings)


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
            raise typer.BadParameter("`--json` and `--csv` both print, so choose one")
        if self.jobs and self.cluster is not None:
            raise typer.BadParameter("a cluster has its own workers, so leave it out", param_hint="--jobs")
        if self.cluster is not None and not self.cluster.strip():
            raise typer.BadParameter("give the scheduler's address, as in tcp://HOST:8786", param_hint="--cluster")
        if self.page:
            check_writable(self.page, HTML, "--report")
        if self.out:
            check_writable(self.out, (".csv",) * (not self.as_json) + (".json",) * (not self.as_csv), "--out")

    def _out_file(self, suffix: str) -> Path | None:
        return self.out if self.out and self.out.suffix.lower() == suffix else None

    def play(self, simulators: list[Simulator]) -> Study:
        from ..study.cluster import on_cluster
        from ..study.exports import Sheet
        from ..study.phrases import Phrases
        from ..study.runner import Sample, Study
        from ..study.study_screen import progress_bar
        from ..study.workers import on_cores, usable_cores

        study = Study([Sample(simulator) for simulator in simulators], self.games)
        sheet = Sheet(study.samples, self.language)
        jobs = min(self.jobs or usable_cores(), self.games, MOST_JOBS)
        sheet_file, prints_sheet = self._out_file(".csv"), self.as_csv and not self.out
        if prints_sheet:
            # Excel reads Korean names only after a byte order mark, which trips up many scripts.
            typer.echo(sheet.header().encode("utf-8-sig" if self.language == "ko" else "utf-8"), nl=False)
        with progress_bar(Phrases(self.language)("progress"), self.games, self.plain) as show_progress:

            def on_batch(batch: Batch) -> None:
                if sheet_file:
                    if study.played == len(batch.games):  # an older file is kept until there is a game to write
                        write_file(sheet_file, f"\N{BYTE ORDER MARK}{sheet.header()}", "--out")
                    write_file(sheet_file, sheet.rows(batch.games), "--out", append=True)
                elif prints_sheet:
                    typer.echo(sheet.rows(batch.games).encode(errors="backslashreplace"), nl=False)
                show_progress(study.played)

            workers = on_cores(jobs) if self.cluster is None else on_cluster(self.cluster)
            study.run(workers, on_batch, prints_sheet or sheet_file is not None)
        return study

    def _write(self, study: Study, blocks: list[Block], data: dict[str, Any]) -> list[str]:
        """Gives a line about each file."""
        from ..study.phrases import Phrases
        from ..study.plots import report_page

        say, written = Phrases(self.language), []
        if json_file := self._out_file(".json"):
            write_file(json_file, json.dumps(data, indent=2) + "\n", "--out")
        if json_file or (self.out and study.played):
            written.append(say("data_written", file=self.out))
        if self.page:
            write_file(self.page, report_page(blocks, say), "--report")
            written.append(say("written", file=self.page))
        return written

    def _print(self, study: Study, blocks: list[Block], data: dict[str, Any]) -> None:
        from ..study.phrases import Phrases
        from ..study.study_screen import show

        if self.out or not (self.as_json or self.as_csv):
            show(blocks, self.plain)
        elif self.as_json:
            typer.echo(json.dumps(data, indent=2))
        elif study.played < study.wanted:
            typer.echo(Phrases(self.language)("cut_short", games=study.played, wanted=study.wanted), err=True)

    def finish(self, study: Study, report: Iterable[Block], data: dict[str, Any], warnings: list[Finding]) -> None:
        data |= {"leaks": [warning.to_json() for warning in warnings]}
        if study.played or not study.failure:
            blocks = list(report)
            try:  # If the files or the screen fail, the other still has the results.
                written = self._write(study, blocks, data)
            finally:
                self._print(study, blocks, data)
            for line in written:
                typer.echo(line, err=True)
        faults = [fault for sample in study.samples if (fault := sample.first_fault())]
        for finding in (*warnings, *faults):
            typer.echo(f"\n{render(finding)}", err=True)
        if study.failure:
            typer.echo(f"error: {study.failure}", err=True)
        raise typer.Exit(2 if study.failure else INTERRUPTED if study.played < study.wanted else int(bool(faults)))


def _leaks(books: list[Rulebook], players: int) -> list[Finding]:
    """Bots may miss a tell that people would not, so a study of such rules can mislead."""
    from ..playtest.leaks import QUICK, leaks

    found = (leak for book in books if not book.document.is_shipped for leak in leaks(book, [players], QUICK))
    return list({(str(leak.place), leak.message): leak for leak in found}.values())


def _seed(seed: int | None) -> int:
    return secrets.randbelow(1_000_000) if seed is None else seed


def _shared_player_count(a: Rulebook, b: Rulebook, players: int | None) -> int:
    if players is None:
        liked = (a.model.usual_players, b.model.usual_players, *a.player_counts)
        players = next((count for count in liked if count in a.player_counts and count in b.player_counts), None)
    if players is None:
        raise typer.BadParameter(f"{a.document.label} and {b.document.label} have no player count in common")
    return player_count(b, player_count(a, players))


def _show_game(simulator: Simulator, number: int, language: str) -> None:
    from ..study.phrases import Phrases
    from ..study.study_report import why_unfinished

    played, game, fault = simulator.play(number)
    say, wording = Phrases(language), Wording(simulator.book.model, language)
    lines = wording.log(knowledge(game, REFEREE).log.between())
    if outcome := played.outcome:
        ending = wording.label(wording.model.endings[outcome.ending].name)
        lines.append(say("ended", ending=ending, winners=", ".join(outcome.winners) or wording.phrase("word.none")))
    else:
        lines.append(why_unfinished(played, say))
    typer.echo("\n".join(map(harmless, lines)))
    if fault:
        raise RulebookError([fault])


COMMANDS = {"simulate": simulate, "compare": compare}
