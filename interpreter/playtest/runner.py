"""Runs what `ruleplay test` was asked for, and prints how it went."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from ..language import fields
from ..messages import Finding, Message, Words, did_you_mean, harmless_lines, render
from ..messages.catalogue import in_language
from ..messages.report import by_place
from ..runtime import Decision, IllegalChoice, Option, Rulebook
from . import evidence
from .coverage import Coverage
from .examples.example_runner import Examples
from .examples.summary import summary
from .examples.verdicts import Judge, Verdict
from .leaks import THOROUGH, leaks
from .luck import Luck, lucky_names
from .option_names import OptionName
from .trace import Tracer, traced
from .trials import MOVE_LIMIT, Failure, Move, Trials, following
from .validation import validate


class BadArgument(Exception):
    """The value of an `option` of the command line does not fit the rulebook."""

    def __init__(self, option: str, cause: Words, hint: Words | None = None) -> None:
        self.option, self.cause = option, Message("test.usage-with-hint", cause=cause, hint=hint) if hint else cause


class Interrupted(Exception):
    """The search was stopped by hand, and has said how far it got."""


@dataclass
class Runner:
    """Each way to run gives whether the rulebook passed."""

    book: Rulebook
    limit: int
    trace: bool
    language: str
    plain: bool
    write: Callable[[str], None]  # prints a line

    def run_all(self, player_counts: Sequence[int], seed: int, games: int | None) -> bool:
        coverage = Coverage(self.book.model)
        results = list(Examples(self.book, coverage, limit=self.limit).run_all())
        for result in results:
            coverage.note_moves(result.game)
        verdicts = Judge(self.book, self.limit).verdicts(results)
        passed = self._report_examples(verdicts)
        if games != 0:
            if not self._search(player_counts, seed, games, coverage, trace_a_game=not results):
                return False
            self._report(leaks(self.book, player_counts, THOROUGH))
        passed = passed and self._validate()
        if unreached := coverage.unreached():
            self._say()
            self._say(Message("test.unreached-by-examples" if games == 0 else "test.unreached"))
            for path, place in unreached:
                self._say(f"  {place}: {path}")
        return passed

    def run_example(self, id_: str) -> bool:
        known = fields.section(self.book.model.root, "examples").entries
        if id_ not in known:
            raise BadArgument("--example", Message("test.no-such-example", name=id_), did_you_mean(id_, known))
        verdicts = Judge(self.book, self.limit).verdicts(Examples(self.book, limit=self.limit).run_all([id_]))
        return self._report_examples(verdicts, in_full=True)

    def replay(self, players: int, seed: int, written: str, lucky: str = "") -> bool:
        luck = tuple(lucky.replace(",", " ").split())
        for name in luck:
            if name not in (known := lucky_names(self.book.model)):
                cause = Message("unknown-name.entry-copy-word-or-face", name=name)
                raise BadArgument("--luck", cause, did_you_mean(name, known))
        trials, left = Trials(self.book.instrumented(), self.limit), [each.split() for each in written.split(",")]
        left, played = [words for words in left if words], list[Move]()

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
                cause = Message("test.bad-move", number=len(played) + 1, cause=illegal.cause)
                raise BadArgument("--play", cause) from None
            played.append((seat, option.text))
            return option

        if failure := trials.play(players, seed, choose, luck=luck):
            self._report_failure(failure)
            return False
        if left:
            raise BadArgument("--play", Message("test.game-over", count=len(played)))
        self._trace_game(players, seed, played, luck)
        self._say(Message("test.no-fault-in-replay", count=len(played)))
        return True

    def _report_examples(self, verdicts: Sequence[Verdict], in_full: bool = False) -> bool:
        traced_examples = cache(lambda book: Examples(book, self._tracer(), limit=self.limit))
        for verdict in verdicts if self.trace else ():
            self._say(Message("test.trace.example", name=verdict.id))
            next(traced_examples(verdict.book).run_all([verdict.id]))
        for line in summary(self.book, verdicts, self.language, self.limit, in_full):
            self._say(line)
        return not any(each.is_error for each in verdicts)

    def _validate(self) -> bool:
        """Last, because an example or the search tells more of any fault that it shares with this."""
        findings = validate(self.book, max(self.limit, MOVE_LIMIT)).findings
        errors = [each for each in findings if each.severity == "error"]
        self._report(errors)
        return not errors

    def _search(
        self, player_counts: Sequence[int], seed: int, games: int | None, coverage: Coverage, trace_a_game: bool
    ) -> bool:
        from .exploration.fault_search import Search  # Hypothesis is slow to import.
        from .progress import progress

        search = Search(self.book, player_counts, seed, games, self.limit, coverage)
        interrupted = False
        try:
            with progress(search, self.language, self.plain) as show:
                search.run(show)
        except KeyboardInterrupt:
            interrupted = True
        self._say(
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
            self._say()
            self._report_failure(search.failure)
        elif interrupted:
            raise Interrupted
        elif trace_a_game and (game := search.first_game) and game.seed is not None:
            self._trace_game(len(game.seats), game.seed, game.moves)
        return not search.failure

    def _say(self, words: Words | str = "") -> None:
        self.write(harmless_lines(in_language(words, self.language)))

    def _report(self, findings: Sequence[Finding]) -> None:
        for finding in by_place(findings):
            self._say(f"\n{render(finding, self.language)}")

    def _report_failure(self, failure: Failure) -> None:
        self._trace_game(failure.players, failure.seed, failure.moves, failure.luck)
        self._say(evidence.failure_report(self.book, failure, self.language, self.limit))

    def _tracer(self) -> Tracer | None:
        return Tracer(lambda line: self._say(f"  {line}"), self.language) if self.trace else None

    def _trace_game(self, players: int, seed: int, moves: Sequence[Move], luck: Luck = ()) -> None:
        if not self.trace:
            return
        follow, trials = following(moves), Trials(traced(self.book), self.limit, self._tracer())

        def announce(decision: Decision) -> Option | None:
            if (option := follow(decision)) and trials.latest:
                self._say(f"{decision.seat} {OptionName(trials.latest, option).render(self.language)}")
            return option

        trials.play(players, seed, announce, False, luck)
        self._say()
