"""Checks actions: their parameters, requirements and scripts."""

from __future__ import annotations

from ...messages import Message, Place
from ...source.yaml.nodes import Node, Table
from .. import fields
from ..declarations.components import zone_for
from ..model import Action, Entry, Requirement, Site, Window, Zone
from ..ops import block, negation, read
from ..terms import Routine, Variable
from ..typecheck import Scope, check_text
from ..types import FLAG, NOTHING
from .abilities import Abilities, say, watch


def entry_actions(abilities: Abilities, entry: Entry) -> None:
    model, problems = abilities.model, abilities.checker.problems
    for key, node, place in fields.rows(entry.node, "during"):
        problems.context = path = f"{entry.path}.during.{key}"
        id_, _, source = " ".join(key.split()).partition(" from ")
        window = model.windows.get(id_)
        if window is None:
            fix = Message("hint.hook-not-action", name=id_) if id_ in model.rules else None
            problems.unknown(place, "unknown-name.window", id_, model.windows, fix)
        elif zone := _source_zone(abilities, entry, source, place):
            if zone.is_box or any((each.window, each.zone) == (window, zone) for each in entry.actions):
                mistake = "zone.from-box" if zone.is_box else "zone.second-action"
                problems.error(place, mistake, entry=entry.id, zone=zone.id)
            entry.actions.append(_action(abilities, window, entry.id, path, node, place, entry, zone))


def _source_zone(abilities: Abilities, entry: Entry, source: str, place: Place) -> Zone | None:
    model, problems = abilities.model, abilities.checker.problems
    assert entry.kind
    if source:
        return zone_for(model, problems, entry.kind, source, place)
    if not entry.kind.used_from and not entry.kind.on_board:
        problems.error(place, "zone.not-said", thing=entry.kind.type.in_words, kind=entry.kind.id)
        return None
    return entry.kind.used_from or model.zones["pieces"]


def general_actions(abilities: Abilities, window: Window, table: Table) -> None:
    for id_, node, place in fields.rows(table, "actions"):
        abilities.checker.problems.context = path = f"windows.{window.id}.actions.{id_}"
        if id_ == "pass" or id_ in abilities.model.thing_numbers or id_ in abilities.model.entries:
            fix = Message("hint.may-pass") if id_ == "pass" else None
            abilities.checker.problems.error(place, "name-taken.already-option", name=id_, fix=fix)
        _action(abilities, window, id_, path, node, place, None, None)


def _action(
    abilities: Abilities,
    window: Window,
    id_: str,
    path: str,
    node: Node,
    place: Place,
    entry: Entry | None,
    zone: Zone | None,
) -> Action:
    checker, table = abilities.checker, fields.long_form(node, "do")
    this = Variable("this", entry.kind.type) if entry and entry.kind else None
    name = entry.name if entry else fields.name_of(table, id_)
    action = Action(id_, path, place, name, window, entry, zone, this, Routine(path, [], NOTHING))
    scope = checker.scope([*window.variables, *action.variables], entry)
    if this and entry and entry.kind:
        for silencer, applies in abilities.silencers(entry.kind, read(this)):
            action.requirements.append(Requirement(silencer.id, negation(applies), forbidder=silencer))
    action.text = check_text(checker.scope((), entry), table.entries.get("text"))
    written = [("target", table.entries["target"], place)] if "target" in table.entries else []
    for parameter, source, where in written + fields.rows(table, "choose"):
        candidates = scope.as_list(scope.expression(source), parameter)
        if candidates.type.element.item:
            scope.fail(candidates, "type.cannot-be-chosen")
        if parameter in scope.variables:
            checker.problems.error(where, "name-taken.variable", name=parameter)
        action.parameters.append((Variable(parameter, candidates.type.element), candidates))
        scope = scope.having(action.parameters[-1][0])
    shared = entry.node if entry else Table({}, place)
    requires = fields.section(shared, "requires").entries | fields.section(table, "requires").entries
    for requirement, source in requires.items():
        action.requirements.append(_requirement(scope, requirement, fields.long_form(source, "that")))
    line = check_text(scope, table.entries.get("says"))
    action.has_own_line = line is not None
    variables = action.routine.parameters = [*window.variables, *action.variables]
    action.routine.body = block(
        watch(checker, Site("action", path, place, variables, entry)),
        say(line),
        scope.script(shared.entries.get("cost"), "return"),
        scope.script(table.entries.get("do"), "return", "return no"),
    )
    window.actions.append(action)
    return action


def _requirement(scope: Scope, id_: str, table: Table) -> Requirement:
    condition = scope.expression(table.entries.get("that", table), FLAG, Message("what.requirement"))
    return Requirement(id_, condition, check_text(scope, table.entries.get("otherwise")))


def add_prohibitions(abilities: Abilities) -> None:
    model, problems = abilities.model, abilities.checker.problems
    actions = [action for window in model.windows.values() for action in window.actions]
    for entry in abilities.entries:
        for id_, node, place in fields.rows(entry.node, "forbids"):
            problems.context = f"{entry.path}.forbids.{id_}"
            forbidden = [each for each in actions if id_ == each.id or (each.entry and id_ in each.entry.likes)]
            if not forbidden:
                problems.unknown(place, "unknown-name.usable", id_, (action.id for action in actions))
            for action in forbidden:
                chosen = (variable for variable, _ in action.parameters)
                scope = abilities.scope(entry, [*action.window.variables, *chosen])
                applies = abilities.any_acting(entry, scope.expression(node, FLAG, Message("what.prohibition")))
                action.requirements.insert(0, Requirement(entry.id, negation(applies), forbidder=entry))
