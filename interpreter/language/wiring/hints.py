"""Display hints and advice: the parts of a rulebook that see the game as one seat does."""

from __future__ import annotations

from ...messages import Message
from ...source.yaml.nodes import Table
from .. import fields, ops
from ..model import Action, Hint, Question, Window
from ..ops import constant, let
from ..terms import Routine, Variable, value_of
from ..typecheck import Checker, check_text
from ..types import CELL, FLAG, NOTHING, NUMBER, PLAYER, list_of


def assemble_display(checker: Checker) -> None:
    model, table = checker.model, fields.section(checker.model.root, "display")
    checker.problems.context = "display"
    player = Variable("player", PLAYER)
    model.display.players = _hints(checker, table, "players", [player])
    model.display.status = _hints(checker, table, "status", [])
    if kind := model.zones["pieces"].kind:
        model.display.piece = check_text(checker.hint_scope([Variable("this", kind.type)]), table.entries.get("piece"))
        if reach := table.entries.get("reach"):
            this = Variable("this", kind.type)
            cells = checker.hint_scope([this]).expression(reach, list_of(CELL), "`reach`")
            model.display.reach = value_of("display.reach", [this], cells)
    hidden = fields.scalars(table.entries.get("hide"))
    model.display.hide = frozenset(name.text for name in hidden)
    shown = [*model.zones, *(attribute.id for attribute in model.attributes)]
    for name in hidden:
        if name.text not in shown:
            checker.problems.unknown(name.place, "unknown-name.to-hide", name.text, shown)
    if out := table.entries.get("out"):
        model.display.out = value_of(
            "display.out", [player], checker.hint_scope([player]).expression(out, FLAG, "`out`")
        )


def _hints(checker: Checker, display: Table, key: str, variables: list[Variable]) -> list[Hint] | None:
    if key not in display.entries:
        return None
    hints, scope = [], checker.hint_scope(variables)
    for id_, node, _ in fields.rows(display, key):
        table = fields.long_form(node, "show")
        written = table.entries.get("when")
        condition = (
            value_of(f"display.{key}.{id_}", variables, scope.expression(written, FLAG, "`when`")) if written else None
        )
        if show := check_text(scope, table.entries.get("show")):
            hints.append(Hint(id_, fields.name_of(table, id_), show, condition))
    return hints


def assemble_advice(checker: Checker) -> None:
    model, advice = checker.model, fields.section(checker.model.root, "advice")
    templates = fields.section(model.root, "templates").entries
    model.has_advice = bool(fields.section(advice, "rate").entries)
    checker.problems.context = "advice.worth"
    for id_, _, place in fields.rows(advice, "worth"):
        if id_ != "otherwise" and id_ not in model.entries and id_ not in templates:
            checker.problems.unknown(place, "unknown-name.entry-or-template", id_, [*model.entries, *templates])
    for id_, _, place in fields.rows(advice, "rate"):
        checker.problems.context = f"advice.rate.{id_}"
        if id_ in model.windows:
            _rate_window(checker, model.windows[id_], fields.section(advice, "rate"))
        elif id_ in model.questions:
            _rate_question(checker, model.questions[id_], fields.section(advice, "rate"))
        else:
            checker.problems.unknown(place, "unknown-name.window-or-question", id_, [*model.windows, *model.questions])
    if standing := advice.entries.get("standing"):
        checker.problems.context = "advice.standing"
        player = Variable("player", PLAYER)
        term = checker.hint_scope([player], advice=True).expression(standing, NUMBER, "`standing`")
        model.standing = value_of("advice.standing", [player], term)


def _rating(checker: Checker, ratings: Table, key: str, variables: list[Variable], *unset: Variable) -> Routine:
    scope = checker.hint_scope([*variables, *unset], advice=True)
    term = scope.expression(ratings.entries[key], NUMBER, Message("what.rating"))
    body = ops.Result(NUMBER, (*(let(each, constant(None, each.type)) for each in unset), term))
    return value_of(str(checker.problems.context), variables, body)


def _rate_question(checker: Checker, question: Question, ratings: Table) -> None:
    if question.choice != NOTHING:
        question.rating = _rating(
            checker, ratings, question.id, [*question.variables, Variable("choice", question.choice)]
        )


def _rate_window(checker: Checker, window: Window, rate: Table) -> None:
    ratings = rate.entries[window.id]
    if not isinstance(ratings, Table):
        checker.problems.error(ratings.place, "type.window-rating")
        return
    templates = fields.section(checker.model.root, "templates").entries
    known = ["pass", "otherwise", *templates, *checker.model.entries, *(action.id for action in window.actions)]
    for key, place in ratings.key_places.items():
        if key not in known:
            checker.problems.unknown(place, "unknown-name.action-of-window", key, known, window=window.id)
    if "pass" in ratings.entries:
        window.rating = _rating(checker, ratings, "pass", window.variables)
    for action in window.actions:
        action.rating = _rate_action(checker, action, ratings)


def _rate_action(checker: Checker, action: Action, ratings: Table) -> Routine | None:
    variables = action.routine.parameters
    for key in (action.id, *(action.entry.likes if action.entry else ())):
        if key in ratings.entries:
            return (
                _rating(checker, ratings, key, variables)
                if _applies(checker, action, ratings, key)
                else _fallback(checker, action, ratings)
            )
    return _fallback(checker, action, ratings)


def _applies(checker: Checker, action: Action, ratings: Table, key: str) -> bool:
    """An entry may have several actions in one window. Advice that names a `target` is for those that have one."""
    has_sibling = action.entry and sum(each.window is action.window for each in action.entry.actions) > 1
    if key == action.id and not has_sibling:
        return True
    trial = checker.apart()
    trial.hint_scope(action.routine.parameters, advice=True).expression(ratings.entries[key])
    return "target" not in trial.problems.unknown_names


def _fallback(checker: Checker, action: Action, ratings: Table) -> Routine | None:
    if "otherwise" not in ratings.entries:
        return None
    variables = action.routine.parameters
    aimed = any(each.id == "target" and each.type == PLAYER for each in variables)
    return _rating(checker, ratings, "otherwise", variables, *([] if aimed else [Variable("target", PLAYER)]))
