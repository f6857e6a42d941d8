"""Display hints and advice: the parts of a rulebook that see the game as one seat does."""

from __future__ import annotations

from ...messages import Message
from ...source.yaml.nodes import Table
from .. import fields, ops
from ..model import Action, Hint, Question, Window
from ..ops import constant, let
from ..terms import Routine, Variable, value_of
from ..typecheck import Checker, Scope, check_text
from ..types import CELL, FLAG, NOTHING, NUMBER, PLAYER, Type, list_of


def assemble_display(checker: Checker) -> None:
    model, table = checker.model, fields.section(checker.model.root, "display")
    checker.problems.context = "display"
    player = Variable("player", PLAYER)
    model.display.players = _hints(checker, table, "players", [player])
    model.display.status = _hints(checker, table, "status", [])
    if kind := model.zones["pieces"].kind:
        this = [Variable("this", kind.type)]
        model.display.piece = check_text(checker.hint_scope(this), table.entries.get("piece"))
        model.display.reach = _value_under(checker.hint_scope(this), table, "display", "reach", list_of(CELL))
    hidden = fields.scalars(table.entries.get("hide"))
    model.display.hide = frozenset(name.text for name in hidden)
    shown = [*model.zones, *(attribute.id for attribute in model.attributes)]
    for name in hidden:
        if name.text not in shown:
            checker.problems.unknown(name.place, "unknown-name.to-hide", name.text, shown)
    model.display.unlimited = fields.number(table, "unlimited") or None
    model.display.out = _value_under(checker.hint_scope([player]), table, "display", "out", FLAG)


def _value_under(scope: Scope, table: Table, path: str, key: str, wanted: Type) -> Routine | None:
    term = scope.under(table, key, wanted)
    return value_of(f"{path}.{key}", list(scope.variables.values()), term) if term else None


def _hints(checker: Checker, display: Table, key: str, variables: list[Variable]) -> list[Hint] | None:
    if key not in display.entries:
        return None
    hints, scope = [], checker.hint_scope(variables)
    for id_, node, _ in fields.rows(display, key):
        table = fields.long_form(node, "show")
        holds = scope.under(table, "when", FLAG)
        condition = value_of(f"display.{key}.{id_}", variables, holds) if holds else None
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
    if "standing" in advice.entries:
        checker.problems.context = "advice.standing"
        scope = checker.hint_scope([Variable("player", PLAYER)], advice=True)
        model.standing = _value_under(scope, advice, "advice", "standing", NUMBER)


def _rating(checker: Checker, ratings: Table, key: str, variables: list[Variable], *unset: Variable) -> Routine:
    scope = checker.hint_scope([*variables, *unset], advice=True)
    term = scope.expression(ratings.entries[key], NUMBER, Message("what.rating"))
    body = ops.Result(NUMBER, (*(let(each, constant(None, each.type)) for each in unset), term))
    return value_of(str(checker.problems.context), variables, body)


def _rate_question(checker: Checker, question: Question, ratings: Table) -> None:
    if question.choice != NOTHING:
        variables = [*question.variables, Variable("choice", question.choice)]
        question.rating = _rating(checker, ratings, question.id, variables)
        question.is_rated = True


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
        _rate_action(checker, action, ratings)
    window.is_rated = bool(window.rating or any(action.rating for action in window.actions))


def _rate_action(checker: Checker, action: Action, ratings: Table) -> None:
    variables = action.routine.parameters
    keys = (action.id, *(action.entry.likes if action.entry and not action.has_own_name else ()))
    if key := next((it for it in keys if it in ratings.entries and _applies(checker, action, ratings, it)), None):
        action.rating, action.is_rated = _rating(checker, ratings, key, variables), True
    elif "otherwise" in ratings.entries:
        aimed = any(each.id == "target" and each.type == PLAYER for each in variables)
        unset = [] if aimed else [Variable("target", PLAYER)]
        action.rating = _rating(checker, ratings, "otherwise", variables, *unset)


def _applies(checker: Checker, action: Action, ratings: Table, key: str) -> bool:
    """An entry may have several actions in one window. Advice that names a `target` is for those that have one."""
    has_sibling = action.entry and sum(each.full_id == action.full_id for each in action.entry.actions) > 1
    if key == action.id and not has_sibling:
        return True
    trial = checker.apart()
    trial.hint_scope(action.routine.parameters, advice=True).expression(ratings.entries[key])
    return "target" not in trial.problems.unknown_names
