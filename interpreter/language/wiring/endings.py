"""Endings, invariants and measures."""

from __future__ import annotations

from operator import itemgetter

from ...messages import Message
from .. import fields, ops
from ..model import Invariant, Measure, Site
from ..ops import block, constant, read, when
from ..terms import Variable, value_of
from ..typecheck import Checker, check_text
from ..types import FLAG, NONE, NOTHING, NUMBER, PLAYER, PLAYERS, list_of
from .abilities import watch


def assemble_endings(checker: Checker) -> None:
    model, checks = checker.model, []
    for id_, node, place in fields.rows(model.root, "endings"):
        checker.problems.context = path = f"endings.{id_}"
        ending, table, scope = model.endings[id_], fields.long_form(node, "when"), checker.scope()
        ending.rank = fields.number(table, "rank") if "rank" in table.entries else None
        ending.text = check_text(scope, table.entries.get("text"))
        unsaid = constant(None, NONE)
        winners = scope.under(table, "winners", PLAYERS) or unsaid
        player = Variable("player", PLAYER)
        score = scope.having(player).under(table, "score", NUMBER)
        ending.has_score = score is not None
        scores = ops.Map(list_of(NUMBER), (ops.Players(PLAYERS, ()), score), player) if score else unsaid
        named, given = map(read, ending.routine.parameters)
        finish = ops.Finish(NOTHING, (ops.Conditional(PLAYERS, (named, given, winners)), scores), ending)
        ending.routine.body = block(watch(checker, Site("ending", path, place, [])), finish)
        ending.condition = scope.under(table, "when", FLAG)
        if ending.condition:
            end = ops.call(ending.routine, constant(False, FLAG), constant((), PLAYERS))
            checks.append((ending.rank or 0, when(ending.condition, ops.Do(NOTHING, (end,)))))
    model.ending_check.body = block(*(check for _, check in sorted(checks, key=itemgetter(0))))


def assemble_invariants(checker: Checker) -> None:
    model = checker.model
    for id_, node, place in fields.rows(model.root, "invariants"):
        checker.problems.context = f"invariants.{id_}"
        table, rule = fields.long_form(node, "holds"), None
        if after := fields.scalar(table, "after"):
            rule = model.rules.get(after.text)
            if rule is None:
                checker.problems.unknown(after.place, "unknown-name.rule", after.text, model.rules)
                continue
        scope = checker.scope(rule.routine.parameters if rule else ())
        condition = scope.expression(table.entries.get("holds", table), FLAG, Message("what.invariant"))
        text = check_text(checker.scope(), table.entries.get("text"))
        model.invariants[id_] = Invariant(id_, place, condition, rule, text)


def assemble_measures(checker: Checker) -> None:
    for id_, node, _ in fields.rows(checker.model.root, "measures"):
        checker.problems.context = path = f"measures.{id_}"
        table, scope = fields.long_form(node, "is"), checker.scope()
        term = scope.expression(table.entries.get("is", table))
        term = term if term.type == FLAG else scope.fit(term, NUMBER, Message("what.measure"))
        checker.model.measures[id_] = Measure(id_, fields.name_of(table, id_), value_of(path, [], term))
