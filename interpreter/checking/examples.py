"""Runs the examples that a rulebook holds."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, replace

from ..language import shapes
from ..language.terms import Routine, Term
from ..language.types import FLAG, NOTHING, list_of
from ..reading import Finding, Node, Place, RulebookError, Scalar, Table, suggestion
from ..reading.nodes import items_of
from ..runtime import Game, IllegalChoice, Rulebook, RuleFault
from ..runtime.events import REFEREE
from ..runtime.explaining import explain
from ..runtime.game import Watcher
from ..runtime.knowledge import knowledge
from ..runtime.options import matching
from .rehearsal import WHEN_ENDINGS_COUNT
from .scripted import ScriptedChance
from .staging import Stagehand, mistake
from .tracing import is_a_step
from .trials import MOVE_LIMIT, Inspector, standing_invariants

FORCED_MOVES = 200  # taken for an example after its last move
EXPECTATIONS = {"expect", "asked", "options", "refused", "ending", "winners", "knows", "does_not_know"}


@dataclass(frozen=True)
class Result:
    """`inherited` means that a later variant may have broken it on purpose."""

    id: str
    inherited: bool
    failure: Finding | None
    game: Game | None = None  # as far as it got


class Examples:
    """With a watcher, every step of an example reports to it."""

    def __init__(self, book: Rulebook, watcher: Watcher | None = None, limit: int = MOVE_LIMIT) -> None:
        watched = is_a_step if watcher else None
        self.book, self.model, self.watcher = book, book.model, watcher
        self._limit = limit
        self._game: Game | None = None
        self._staged = book.instrumented(watched, assured=False) if watcher else book
        self._whole = book.instrumented(watched)
        self._scripts: dict[Node, Routine] = {}

    def run_all(self, only: Container[str] | None = None) -> Iterator[Result]:
        for id_, node, place in shapes.rows(self.model.root, "examples"):
            if only is None or id_ in only:
                yield self.run(id_, shapes.long_form(node, "expect"), place)

    def run(self, id_: str, example: Table, place: Place) -> Result:
        failure = self._game = None
        try:
            self.book.checker.problems.context = f"examples.{id_}"
            self._play(example)
        except RuleFault as fault:
            failure = replace(
                fault.findings[0], related=(*fault.findings[0].related, (place, f"in the example `{id_}`"))
            )
        except RulebookError as error:
            failure = replace(error.findings[0], message=f"example `{id_}`: {error.findings[0].message}")
        return Result(id_, id_ in self.book.document.inherited_examples, failure, self._game)

    def _play(self, example: Table) -> None:
        settings = Table(shapes.section(self.model.root, "example_defaults").entries | example.entries, example.place)
        players = shapes.number(settings, "players", self.model.usual_players)
        if players not in self.model.player_counts:
            raise mistake(settings.entries["players"].place, f"this game is not for {players} players")
        chance = ScriptedChance(example, self.model)
        if "seed" in example.entries:
            game = self._game = self._whole.start(players, 0, chance=chance, watcher=self.watcher)
            holding = standing_invariants(game)
        else:
            game = self._game = self._staged.blank(players, chance, self.watcher)
            if "stage" in settings.entries:
                game.run(self._script(settings.entries["stage"]), False)
            Stagehand(game, shapes.section(example, "given")).arrange()
            # A staged position need not be one that play can reach, but what holds in it must go on holding.
            holding = [each for each in standing_invariants(game) if game.machine.evaluate(game, each.condition, {})]
            start = settings.entries.get("start")
            game.run(self._script(start) if start else self.model.rules["game"].routine, start is None)
        inspector = Inspector(game, holding, is_real="seed" in example.entries)
        inspector.inspect()
        for move in shapes.scalars(example.entries.get("play")):
            _make_move(game, move, inspector.choose)
        if "seed" in example.entries and not EXPECTATIONS & example.entries.keys():
            inspector.play_out(shapes.number(example, "seed"), self._limit)
        else:
            _skip_forced(game, example, inspector.choose)
            self._compare(game, example)
        for unused in (*chance.dice, *chance.picks):
            raise mistake(unused.place, f"`{unused.text}` is never rolled or picked")

    def _script(self, node: Node) -> Routine:
        if node not in self._scripts:
            body = self.book.checker.scope().script(node)
            self.book.checker.problems.raise_any()
            self._scripts[node] = Routine("the example", [], NOTHING, body)
        return self._scripts[node]

    def _checked(self, term: Term) -> Term:
        self.book.checker.problems.raise_any()
        return term

    def _compare(self, game: Game, example: Table) -> None:
        scope = self.book.checker.scope()
        _compare_decision(game, example)
        _compare_outcome(game, example)
        for node in items_of(example.entries.get("expect")):
            condition = self._checked(scope.expression(node, FLAG, "`expect`"))
            if not game.machine.evaluate(game, condition, {}):
                values = explain(game, condition, {}, REFEREE)
                raise mistake(node.place, f"this does not hold{': ' * bool(values)}{values}")
        for key, should in (("knows", True), ("does_not_know", False)):
            for seat, node, place in shapes.rows(example, key):
                term = self._checked(scope.expression(node))
                if seat not in game.seats or not (term.type.item or term.type).is_component:
                    raise mistake(place, "write a seat, and things: `p1: p2.hand`")
                term = scope.fit(term, list_of(term.type.item or term.type), "this")
                things = game.machine.evaluate(game, term, {})
                known = knowledge(game, game.seat_number(seat))
                if not things or any(known.knows(thing) != should for thing in things):
                    raise mistake(
                        node.place,
                        f"{seat} {'does not know' if should else 'knows'} this" if things else "this is empty",
                    )


def _split(game: Game, move: str, place: Place) -> tuple[str, str]:
    seat, _, text = " ".join(move.split()).partition(" ")
    if seat not in game.seats or not text:
        raise mistake(place, f"`{move}` is not a move", "write a seat and an option, such as `p1 pass`")
    return seat, text


def _situation(game: Game) -> str:
    if game.decision:
        return f"{game.decision.seat} is asked, with the options {', '.join(map(str, game.decision.options[:20]))}"
    return f"the game has ended with `{game.outcome.ending}`" if game.outcome else "the `start` script has finished"


def _make_move(game: Game, move: Scalar, go_on: Callable[[str], None]) -> None:
    seat, text = _split(game, move.text, move.place)
    refusal = ""
    for _ in range(FORCED_MOVES):
        decision = game.decision
        if decision is None:
            break
        if decision.seat == seat:
            try:
                return go_on(game.option(text).text)
            except IllegalChoice as illegal:
                refusal = refusal or str(illegal)
        if len(decision.options) > 1:
            break
        go_on(decision.options[0].text)
    raise mistake(move.place, refusal or f"`{move.text}` cannot be played: {_situation(game)}")


def _skip_forced(game: Game, example: Table, go_on: Callable[[str], None]) -> None:
    refused = [move.split()[0] for move in shapes.section(example, "refused").entries if move.split()]
    awaited = shapes.word(example, "asked", refused[0] if refused else "")
    for _ in range(FORCED_MOVES):
        decision = game.decision
        if not decision or len(decision.options) > 1 or decision.seat == awaited:
            return
        go_on(decision.options[0].text)


def _compare_decision(game: Game, example: Table) -> None:
    decision = game.decision
    if (asked := shapes.scalar(example, "asked")) and asked.text != (decision.seat if decision else "nobody"):
        raise mistake(asked.place, _situation(game))
    if listed := example.entries.get("options"):
        left = list(decision.options if decision else ())
        for named in shapes.scalars(listed):
            found = matching(game.machine.model, named.text, left)
            if not found:
                raise mistake(named.place, f"`{named.text}` is not an option: {_situation(game)}")
            left.remove(found[0])
        if left:
            raise mistake(listed.place, f"there are more options: {', '.join(map(str, left[:20]))}")
    for move, node, place in shapes.rows(example, "refused"):
        seat, text = _split(game, move, place)
        if not decision or decision.seat != seat:
            raise mistake(place, _situation(game))
        if matching(game.machine.model, text, decision.options):
            raise mistake(place, f"`{move}` is allowed")
        try:
            game.option(text)
        except IllegalChoice as illegal:
            if [illegal.requirement or "unavailable"] != [each.text for each in shapes.scalars(node)]:
                raise mistake(node.place, f"it is refused for another reason: {illegal}") from None


def _compare_outcome(game: Game, example: Table) -> None:
    outcome = game.outcome
    if (ending := shapes.scalar(example, "ending")) and ending.text != (outcome.ending if outcome else "none"):
        known = [*game.machine.model.endings, "none"]
        fix = "" if ending.text in known else suggestion(ending.text, known)
        wanted = game.machine.model.endings.get(ending.text)
        if not outcome and wanted and wanted.condition and game.machine.evaluate(game, wanted.condition, {}):
            fix = f"its `when` holds, but {WHEN_ENDINGS_COUNT}"
        raise mistake(ending.place, _situation(game), fix)
    if winners := example.entries.get("winners"):
        if outcome is None:
            raise mistake(winners.place, _situation(game))
        if sorted(each.text for each in shapes.scalars(winners)) != sorted(outcome.winners):
            raise mistake(winners.place, f"the winners are [{', '.join(outcome.winners)}]")
