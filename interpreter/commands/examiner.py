"""Runs what `test` was asked for, and prints how it went."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

import typer

from ..language import fields
from ..language.culprits import in_order
from ..messages import render, suggestion
from ..playtest import evidence
from ..playtest.coverage import Coverage
from ..playtest.evidence import counted
from ..playtest.examples.example_runner import Examples
from ..playtest.examples.verdicts import Judge, Verdict
from ..playtest.leaks import THOROUGH, leaks
from ..playtest.luck import Luck, lucky_names
from ..playtest.trace import Tracer, traced
from ..playtest.trials import MOVE_LIMIT, Failure, Move, Trials, following
from ..playtest.validation import validate
from ..runtime import Decision, IllegalChoice, Option, Rulebook
from .common import say
from .example_report import example_report

if TYPE_CHECKING:
    from ..playtest.exploration.fault_search import Search


@dataclass
class Examiner:
    """Each way to run gives whether the rulebook passed."""

    book: Rulebook
    limit: int
    trace: bool
    language: str
    plain: bool

    def run_all(self, player_counts: Sequence[int], seed: int, games: int | None) -> bool:
        coverage = Coverage(self.book.model)
        results = list(Examples(self.book, coverage, limit=self.limit).run_all())
        for result in results:
            coverage.note_moves(result.game)
        verdicts = Judge(self.book, self.limit).verdicts(results)
        self._trace_examples(verdicts)
        passed = self._report_examples(verdicts)
        if games != 0:
            from ..playtest.exploration.fault_search import Search

            if not self._search(Search(self.book, player_counts, seed, games, self.limit, coverage), not results):
                return False
        for warning in in_order(leaks(self.book, player_counts, THOROUGH)) if games != 0 else ():
            say(f"\n{render(warning)}")
        passed = passed and self._validate()
        if unreached := coverage.unreached():
            typer.echo(f"\nNever reached by {'an example' if games == 0 else 'an example or a game'}:")
            for path, place in unreached:
                say(f"  {place}: {path}")
        return passed

    def run_example(self, id_: str) -> bool:
        known = fields.section(self.book.model.root, "examples").entries
        if id_ not in known:
            hint = suggestion(id_, known)
            raise typer.BadParameter(f"there is no example `{id_}`{'; ' * bool(hint)}{hint}", param_hint="--example")
        verdicts = Judge(self.book, self.limit).verdicts(Examples(self.book, limit=self.limit).run_all([id_]))
        self._trace_examples(verdicts)
        return self._report_examples(verdicts, in_full=True)

    def replay(self, players: int, seed: int, written: str, lucky: str = "") -> bool:
        luck = tuple(lucky.replace(",", " ").split())
        for name in luck:
            if name not in (known := lucky_names(self.book.model)):
                message = f"there is no entry, copy, word or face `{name}`"
                raise typer.BadParameter(
                    "; ".join(filter(None, (message, suggestion(name, known)))), param_hint="--luck"
                )
        trials, left = Trials(self.book.instrumented(), self.limit), [each.split() for each in written.split(",")]
        left, played = [words for words in left if words], list[Move]()

        def choose(decision: Decision) -> Option | None:
            if not left:
                return None
            seat, *words = left.pop(0)
            try:
                if seat != decision.seat:
                    raise IllegalChoice(f"{decision.seat} is asked, not `{seat}`")
                assert trials.latest
                option = trials.latest.option(" ".join(words))
            except IllegalChoice as illegal:
                raise typer.BadParameter(f"move {len(played) + 1}: {illegal}", param_hint="--play") from None
            played.append((seat, option.text))
            return option

        if failure := trials.play(players, seed, choose, luck=luck):
            self._report_failure(failure)
            return False
        if left:
            raise typer.BadParameter(f"the game is over after {counted(len(played), 'move')}", param_hint="--play")
        self._trace_game(players, seed, played, luck)
        typer.echo(f"No fault in {counted(len(played), 'move')}, nor in random play from there to the end.")
        return True

    def _report_examples(self, verdicts: Sequence[Verdict], in_full: bool = False) -> bool:
        say("\n".join(example_report(self.book, verdicts, self.limit, in_full)))
        return not any(each.is_error for each in verdicts)

    def _validate(self) -> bool:
        """Last, because an example or the search tells more of any fault that it shares with this."""
        findings = validate(self.book, max(self.limit, MOVE_LIMIT)).findings
        errors = [each for each in in_order(findings) if each.severity == "error"]
        for error in errors:
            say(f"\n{render(error)}")
        return not errors

    def _search(self, search: Search, trace_a_game: bool) -> bool:
        interrupted = False
        try:
            with self._progress(search) as show:
                search.run(show)
        except KeyboardInterrupt:
            interrupted = True
        counts = ", ".join(map(str, search.player_counts))
        effort = f"{counted(search.games, 'game')} ({counted(search.moves, 'move')}; players: {counts})"
        verdict = "a fault" if search.failure else "no fault"
        typer.echo(f"Search: {verdict} in {effort}{', then interrupted' * interrupted}, with --seed {search.seed}.")
        if search.failure:
            typer.echo()
            self._report_failure(search.failure)
        elif interrupted:
            raise typer.Exit(130)
        elif trace_a_game and (game := search.first_game) and game.seed is not None:
            self._trace_game(len(game.seats), game.seed, game.moves)
        return not search.failure

    @contextmanager
    def _progress(self, search: Search) -> Iterator[Callable[[float], None]]:
        """A bar on a terminal; elsewhere a line for each tenth of a search whose length was asked for."""
        if self.plain or not sys.stderr.isatty():
            tenths = set[int]()

            def write_line(done: float) -> None:
                if search.wanted and 0 < (tenth := int(done * 10)) < 10 and tenth not in tenths:
                    tenths.add(tenth)
                    typer.echo(f"Searching: {search.games:,} of {search.wanted:,} games", err=True)

            yield write_line
            return
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task("Searching", total=1)
            yield lambda done: bar.update(
                task,
                completed=done,
                description="Shortening a faulty game" if search.failure else f"Searching, game {search.games:,}",
            )

    def _report_failure(self, failure: Failure) -> None:
        self._trace_game(failure.players, failure.seed, failure.moves, failure.luck)
        say(evidence.story(self.book, failure, self.language, self.limit))

    def _tracer(self) -> Tracer | None:
        return Tracer(lambda line: say(f"  {line}")) if self.trace else None

    def _trace_examples(self, verdicts: Sequence[Verdict]) -> None:
        traced_examples = cache(lambda book: Examples(book, self._tracer(), limit=self.limit))
        for verdict in verdicts if self.trace else ():
            say(f"example {verdict.id}")
            next(traced_examples(verdict.book).run_all([verdict.id]))

    def _trace_game(self, players: int, seed: int, moves: Sequence[Move], luck: Luck = ()) -> None:
        if not self.trace:
            return
        follow = following(moves)

        def announce(decision: Decision) -> Option | None:
            if option := follow(decision):
                typer.echo(f"{decision.seat} {option}")
            return option

        Trials(traced(self.book), self.limit, self._tracer()).play(players, seed, announce, False, luck)
        typer.echo()
