"""Runs what `ruleplay test` was asked for, and prints how it went."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from ..messages import Message, did_you_mean
from ..messages.report import by_place
from ..playtest import evidence
from ..playtest.coverage import Coverage
from ..playtest.examples.example_runner import Examples, Result
from ..playtest.examples.summary import summary
from ..playtest.examples.verdicts import Judge
from ..playtest.leaks import THOROUGH, leaks
from ..playtest.luck import Luck, lucky_names
from ..playtest.option_names import OptionName
from ..playtest.trace import Tracer, traced
from ..playtest.trials import MOVE_LIMIT, Failure, Move, Trials, following
from ..playtest.validation import validate
from ..runtime import Decision, IllegalChoice, Option, Rulebook
from .output import BadValue, current_language, echo, echo_findings
from .streams import INTERRUPTED


@dataclass
class Runner:
    """Each way to run gives whether the rulebook passed."""

    book: Rulebook
    limit: int
    trace: bool
    plain: bool

    def run_all(self, player_counts: Sequence[int], seed: int, games: int | None) -> bool:
        coverage = Coverage(self.book.model)
        results = list(Examples(self.book, coverage, limit=self.limit).run_all())
        for result in results:
            coverage.note_moves(result.game)
        passed = self._report_examples(results)
        if games != 0:
            if not self._search(player_counts, seed, games, coverage, trace_a_game=not results):
                return False
            echo_findings(by_place(leaks(self.book, player_counts, THOROUGH)))
        passed = passed and self._validate()
        if unreached := coverage.unreached():
            echo("")
            echo(Message("test.unreached-by-examples" if games == 0 else "test.unreached"))
            for path, place in unreached:
                echo(f"  {place}: {path}")
        return passed

    def run_example(self, id_: str) -> bool:
        known = self.book.model.examples
        if id_ not in known:
            raise _unknown("--example", "test.no-such-example", id_, known)
        return self._report_examples(Examples(self.book, limit=self.limit).run_all([id_]), in_full=True)

    def replay(self, players: int, seed: int, written: str, lucky: str) -> bool:
        luck = tuple(lucky.replace(",", " ").split())
        for name in luck:
            if name not in (known := lucky_names(self.book.model)):
                raise _unknown("--luck", "unknown-name.entry-copy-word-or-face", name, known)
        trials, played = Trials(self.book.instrumented(), self.limit), list[Move]()
        left = [each.split() for each in written.split(",") if each.strip()]

        def choose(decision: Decision) -> Option | None:
            if not left:
                return None
            seat, *words = left.pop(0)
            try:
                if seat != decision.seat:
                    raise IllegalChoice(Message("choice.other-seat", asked=decision.seat, seat=seat))
                assert trials.latest
                option = trials.latest.option(" ".join(words))
            except IllegalChoice as illegal:
                raise BadValue("--play", "test.bad-move", number=len(played) + 1, cause=illegal.cause) from None
            played.append((seat, option.text))
            return option

        if failure := trials.play(players, seed, choose, luck=luck):
            self._report_failure(failure)
            return False
        if left:
            raise BadValue("--play", "test.game-over", count=len(played))
        self._trace_game(players, seed, played, luck)
        echo(Message("test.no-fault-in-replay", count=len(played)))
        return True

    def _report_examples(self, results: Iterable[Result], in_full: bool = False) -> bool:
        verdicts = list(map(Judge(self.book, self.limit).verdict, results))
        traced_examples = cache(lambda book: Examples(book, _tracer(), limit=self.limit))
        for verdict in verdicts if self.trace else ():
            echo(Message("test.trace.example", name=verdict.id))
            next(traced_examples(verdict.book).run_all([verdict.id]))
        for line in summary(self.book, verdicts, current_language(), self.limit, in_full):
            echo(line)
        return not any(each.is_error for each in verdicts)

    def _validate(self) -> bool:
        """Last, because an example or the search tells more of any fault that it shares with this."""
        findings = validate(self.book, max(self.limit, MOVE_LIMIT)).findings
        errors = [each for each in findings if each.severity == "error"]
        echo_findings(by_place(errors))
        return not errors

    def _search(
        self, player_counts: Sequence[int], seed: int, games: int | None, coverage: Coverage, trace_a_game: bool
    ) -> bool:
        from ..playtest.exploration.fault_search import Search  # Hypothesis is slow to import.
        from ..playtest.progress import progress

        search = Search(self.book, player_counts, seed, games, self.limit, coverage)
        interrupted = False
        try:
            with progress(search, current_language(), self.plain) as show:
                search.run(show)
        except KeyboardInterrupt:
            interrupted = True
        echo(
            Message(
                "test.search.fault" if search.failure else "test.search.no-fault",
                games=Message("test.games", count=search.games),
                moves=Message("test.moves", count=search.moves),
                players=", ".join(map(str, search.player_counts)),
                interrupted=Message("test.search.interrupted") if interrupted else "",
                seed=search.seed,
            )
        )
        if search.failure:
            echo("")
            self._report_failure(search.failure)
        elif interrupted:
            sys.exit(INTERRUPTED)
        elif trace_a_game and (game := search.first_game()) and game.seed is not None:
            self._trace_game(len(game.seats), game.seed, game.moves)
        return not search.failure

    def _report_failure(self, failure: Failure) -> None:
        self._trace_game(failure.players, failure.seed, failure.moves, failure.luck)
        echo(evidence.failure_report(self.book, failure, current_language(), self.limit))

    def _trace_game(self, players: int, seed: int, moves: Sequence[Move], luck: Luck = ()) -> None:
        if not self.trace:
            return
        follow, trials = following(moves), Trials(traced(self.book), self.limit, _tracer())

        def announce(decision: Decision) -> Option | None:
            if (option := follow(decision)) and trials.latest:
                echo(f"{decision.seat} {OptionName(trials.latest, option).render(current_language())}")
            return option

        trials.play(players, seed, announce, False, luck)
        echo("")


def _tracer() -> Tracer:
    return Tracer(lambda line: echo(f"  {line}"), current_language())


def _unknown(option: str, id_: str, name: str, known: Iterable[str]) -> BadValue:
    cause, hint = Message(id_, name=name), did_you_mean(name, known)
    return BadValue(option, Message("test.usage-with-hint", cause=cause, hint=hint) if hint else cause)
