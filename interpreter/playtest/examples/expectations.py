"""Compares a game with what an example expects of it."""

from __future__ import annotations

from ...language import fields
from ...language.terms import Term
from ...language.types import FLAG, list_of
from ...messages import Place, suggestion
from ...runtime import Game, IllegalChoice
from ...runtime.events import REFEREE
from ...runtime.explanations import explain
from ...runtime.options import matching
from ...runtime.secrets.knowledge import knowledge
from ...source import Table
from ...source.yaml.nodes import items_of
from ..dry_run import WHEN_ENDINGS_COUNT
from .example_setup import mistake

EXPECTATIONS = {"expect", "asked", "options", "refused", "ending", "winners", "knows", "does_not_know"}


def compare(game: Game, example: Table) -> None:
    """Raises RulebookError at the first expectation that is not met."""
    scope = game.machine.checker.scope()

    def checked(term: Term) -> Term:
        scope.checker.problems.raise_any()
        return term

    _compare_decision(game, example)
    _compare_outcome(game, example)
    for node in items_of(example.entries.get("expect")):
        condition = checked(scope.expression(node, FLAG, "`expect`"))
        if not game.value(condition):
            values = explain(game, condition, {}, REFEREE)
            raise mistake(node.place, f"this does not hold{': ' * bool(values)}{values}")
    for key, should in (("knows", True), ("does_not_know", False)):
        for seat, node, place in fields.rows(example, key):
            term = checked(scope.expression(node))
            if seat not in game.seats or not (term.type.item or term.type).is_component:
                raise mistake(place, "write a seat, and things: `p1: p2.hand`")
            term = scope.fit(term, list_of(term.type.item or term.type))
            things = game.value(term)
            known = knowledge(game, game.seat_number(seat))
            if not things or any(known.knows(thing) != should for thing in things):
                raise mistake(
                    node.place,
                    f"{seat} {'does not know' if should else 'knows'} this" if things else "this is empty",
                )


def split_move(game: Game, move: str, place: Place) -> tuple[str, str]:
    seat, _, text = " ".join(move.split()).partition(" ")
    if seat not in game.seats or not text:
        raise mistake(place, f"`{move}` is not a move", "write a seat and an option, such as `p1 pass`")
    return seat, text


def situation(game: Game) -> str:
    if game.decision:
        return f"{game.decision.seat} is asked, with the options {', '.join(map(str, game.decision.options[:20]))}"
    return f"the game has ended with `{game.outcome.ending}`" if game.outcome else "the `start` script has finished"


def how_to_go_on(game: Game) -> str:
    return "" if game.decision or game.ended else "to go on with the game's own turns, use `play_from` for `start`"


def _compare_decision(game: Game, example: Table) -> None:
    decision = game.decision
    if (asked := fields.scalar(example, "asked")) and asked.text != (decision.seat if decision else "nobody"):
        fix = ""
        if decision and len(decision.options) == 1:
            fix = f"to go past this decision, add `{decision.seat} {decision.options[0]}` to `play`"
        raise mistake(asked.place, situation(game), fix or how_to_go_on(game))
    if listed := example.entries.get("options"):
        left = list(decision.options if decision else ())
        for named in fields.scalars(listed):
            found = matching(game.model, named.text, left)
            if not found:
                raise mistake(named.place, f"`{named.text}` is not an option: {situation(game)}")
            left.remove(found[0])
        if left:
            raise mistake(listed.place, f"there are more options: {', '.join(map(str, left[:20]))}")
    for move, node, place in fields.rows(example, "refused"):
        seat, text = split_move(game, move, place)
        if not decision or decision.seat != seat:
            raise mistake(place, situation(game))
        if matching(game.model, text, decision.options):
            raise mistake(place, f"`{move}` is allowed")
        try:
            game.option(text)
        except IllegalChoice as illegal:
            if [illegal.requirement or "unavailable"] != [each.text for each in fields.scalars(node)]:
                raise mistake(node.place, f"it is refused for another reason: {illegal}") from None


def _compare_outcome(game: Game, example: Table) -> None:
    outcome = game.outcome
    if (ending := fields.scalar(example, "ending")) and ending.text != (outcome.ending if outcome else "none"):
        known = [*game.model.endings, "none"]
        fix = "" if ending.text in known else suggestion(ending.text, known)
        wanted = game.model.endings.get(ending.text)
        if not outcome and wanted and wanted.condition and game.value(wanted.condition):
            fix = f"its `when` holds, but {WHEN_ENDINGS_COUNT}"
        raise mistake(ending.place, situation(game), fix)
    if winners := example.entries.get("winners"):
        if outcome is None:
            raise mistake(winners.place, situation(game))
        if sorted(each.text for each in fields.scalars(winners)) != sorted(outcome.winners):
            raise mistake(winners.place, f"the winners are [{', '.join(outcome.winners)}]")
