"""Runs the examples that a rulebook holds."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from ...language import fields
from ...language.terms import Routine
from ...language.types import NOTHING
from ...messages import Finding, Message, Place, RulebookError, Source
from ...runtime import Decision, Game, IllegalChoice, Option, Rulebook, RuleFault
from ...runtime.state import Watcher
from ...source import Node, Scalar, Table
from ..random_play import by_action
from ..trace import is_a_step
from ..trials import MOVE_LIMIT, Inspector, standing_invariants
from .example_setup import LABEL, ExampleSetup, rest_of_the_game
from .example_types import check_words
from .expectations import EXPECTATIONS, compare, how_to_go_on, situation, split_move
from .failures import fail
from .scripted_chance import ScriptedChance

FORCED_MOVES = 200  # taken for an example at a stretch


@dataclass(frozen=True)
class Result:
    id: str
    failure: Finding | None
    game: Game | None = None  # as far as it got


class Examples:
    """With a watcher, every step of an example reports to it."""

    def __init__(self, book: Rulebook, watcher: Watcher | None = None, limit: int = MOVE_LIMIT) -> None:
        watched = is_a_step if watcher else None
        self.book, self.model, self.checker, self.watcher = book, book.model, book.checker, watcher
        self._limit = limit
        self._game: Game | None = None
        self._staged = book.instrumented(watched, assured=False) if watcher else book
        self._whole = book.instrumented(watched)
        self._scripts: dict[Node, Routine] = {}
        self._peer_files: Container[Source] = ()  # the files whose questions are answered for the example

    def run_all(self, only: Container[str] | None = None) -> Iterator[Result]:
        """A variant's example cannot know of the questions that another adds, so it may also pass without them."""
        for id_, node, place in fields.rows(self.model.root, "examples"):
            if only is None or id_ in only:
                example, self._peer_files = fields.long_form(node, "expect"), ()
                result = self._run(id_, example, place)
                if result.failure and (peer_files := self._files_of_peers(id_)):
                    self._peer_files = peer_files
                    result = self._run(id_, example, place)
                yield result

    def _files_of_peers(self, id_: str) -> set[Source]:
        document = self.book.document
        peers = [each for each in document.variants if each.is_peer_of(document.authors.get(id_))]
        return {path.place.source for peer in peers for _, path, _ in peer.operations}

    def _run(self, id_: str, example: Table, place: Place) -> Result:
        failure = self._game = None
        try:
            self.checker.problems.context = f"examples.{id_}"
            self._play(example)
        except RuleFault as fault:
            finding, own = fault.findings[0], Message("fault.reached-from", name=LABEL)
            related = ((at, Message("example.reached-from") if each == own else each) for at, each in finding.related)
            failure = replace(finding, related=(*related, (place, Message("example.it-is-here", name=id_))))
        except RulebookError as error:
            finding = error.findings[0]
            failure = replace(finding, cause=Message("example.named", name=id_, cause=finding.cause))
        return Result(id_, failure, self._game)

    def _play(self, example: Table) -> None:
        settings = Table(fields.section(self.model.root, "example_defaults").entries | example.entries, example.place)
        players = fields.number(settings, "players", self.model.usual_players)
        if players not in self.model.player_counts:
            fail(settings.entries["players"].place, "example.player-count", players=players)
        chance = ScriptedChance(example, self.model)
        if "seed" in example.entries:
            game = self._game = self._whole.start(players, 0, chance=chance, watcher=self.watcher)
            holding = standing_invariants(game)
        else:
            game = self._game = self._staged.blank(players, chance, self.watcher)
            if "stage" in settings.entries:
                game.run(self._script(settings.entries["stage"]), False)
            ExampleSetup(self.checker, game, fields.section(example, "given")).arrange()
            # A staged position need not be one that play can reach, but what holds in it must go on holding.
            holding = [each for each in standing_invariants(game) if game.value(each.condition)]
            self._start(game, example if {"start", "play_from"} & example.entries.keys() else settings)
        inspector = Inspector(game, holding, is_real="seed" in example.entries)
        inspector.inspect()
        moves = fields.scalars(example.entries.get("play"))
        for number, move in enumerate(moves, 1):
            written = self._play_up_to(game, move, inspector.choose)
            chance.last_move = move.text if number == len(moves) else ""
            inspector.choose(written)
        if "seed" in example.entries and not EXPECTATIONS & example.entries.keys():
            inspector.play_out(fields.number(example, "seed"), self._limit)
        else:
            for _ in range(self._moves_left_out(game, example)):
                if option := self._unwritten(game.decision):
                    inspector.choose(option)
            compare(self.checker, game, example)
        for unused in (*chance.dice, *chance.picks):
            fail(unused.place, "example.unused-chance", name=unused.text)
        # A misspelt move is refused too.
        check_words(self.book, game, example)
        self.checker.problems.raise_any()

    def _start(self, game: Game, settings: Table) -> None:
        if name := fields.scalar(settings, "play_from"):
            if name not in self._scripts:
                self._scripts[name] = rest_of_the_game(self.checker, settings, name)
            game.run(self._scripts[name], True)
        elif start := settings.entries.get("start"):
            game.run(self._script(start), False)
        else:
            game.run(self.model.rules["game"].routine, True)

    def _script(self, node: Node) -> Routine:
        if node not in self._scripts:
            body = self.checker.scope().script(node)
            self.checker.problems.raise_any()
            self._scripts[node] = Routine(LABEL, [], NOTHING, body)
        return self._scripts[node]

    def _is_from_a_peer(self, decision: Decision) -> bool:
        return decision.prompt.place.source in self._peer_files

    def _unwritten(self, decision: Decision | None) -> Option | None:
        """The move that an example may leave out here."""
        if decision and (len(decision.options) == 1 or self._is_from_a_peer(decision)):
            return by_action(decision, 0)
        return None

    def _play_up_to(self, game: Game, move: Scalar, go_on: Callable[[Option], None]) -> Option:
        """Makes the moves that may be left out before this one, and gives its option."""
        seat, text = split_move(game, move.text, move.place)
        refusal = None
        for _ in range(FORCED_MOVES):
            decision = game.decision
            if decision and decision.seat == seat and not self._is_from_a_peer(decision):
                try:
                    return game.option(text)
                except IllegalChoice as illegal:
                    refusal = refusal or illegal
            if not (option := self._unwritten(decision)):
                break
            go_on(option)
        if refusal:
            fail(move.place, "example.refused", refusal=refusal.cause)
        fail(move.place, "example.cannot-be-played", fix=how_to_go_on(game), move=move.text, situation=situation(game))

    def _moves_left_out(self, game: Game, example: Table) -> int:
        """After the last one written. The seat in `asked` has no say in where it passes, or any seat would do."""
        refused = [move.split()[0] for move in fields.section(example, "refused").entries if move.split()]
        awaited = refused[0] if refused else fields.word(example, "asked")
        if awaited == "nobody" or not (awaited or "options" in example.entries):
            return FORCED_MOVES
        stops = list(self._stops(game))
        fitting = [] if refused else [stop for stop in stops if self._holds(stop.game, example.without("asked"))]
        if fitting:
            return min(fitting, key=lambda stop: stop.is_mid_round).moves
        return next((stop.moves for stop in stops if stop.seat == awaited), FORCED_MOVES)

    def _stops(self, game: Game) -> Iterator[_Stop]:
        """Each seat's next decision, as far as the first that must be written."""
        game, seats, prompt = game.copy(), set[str](), None
        game.watcher = None
        with suppress(RulebookError):  # the example itself meets it, if it goes so far
            for moves in range(FORCED_MOVES):
                decision, option = game.decision, self._unwritten(game.decision)
                if decision and not self._is_from_a_peer(decision):
                    if decision.seat not in seats:
                        yield _Stop(moves, decision.seat, game.copy(), decision.prompt is prompt)
                    seats.add(decision.seat)
                    prompt = decision.prompt
                if not option:
                    return
                game.choose(option)

    def _holds(self, game: Game, example: Table) -> bool:
        try:
            compare(self.checker, game, example)
        except RulebookError:
            return False
        return True


@dataclass(frozen=True)
class _Stop:
    moves: int
    seat: str
    game: Game
    is_mid_round: bool  # of one question that goes round the table
