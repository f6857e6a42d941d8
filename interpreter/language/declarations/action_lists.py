"""Lists each window's actions, so that scripts can name them before they are checked."""

from __future__ import annotations

from ...messages import Message, Place
from ...source.schema.scalars import OCCASION
from ...source.yaml.nodes import Node
from .. import fields
from ..model import Action, Entry, Model, Window, Zone
from ..problems import Problems
from ..terms import Routine, Variable
from ..types import NOTHING
from .components import zone_for


def declare_actions(model: Model, problems: Problems) -> None:
    for entry in model.entries.values():
        for key, node, place in fields.rows(entry.node, "during"):
            _declare_entry_action(model, problems, entry, key, node, place)
    for window_id, table, _ in fields.rows(model.root, "windows"):
        for id_, node, place in fields.rows(fields.long_form(table, "ask"), "actions"):
            problems.context = path = f"windows.{window_id}.actions.{id_}"
            _check_free(model, problems, id_, place)
            _add(model.windows[window_id], id_, path, node, place, None, None)
    for number, action in enumerate(model.actions, 1):
        action.number = number
        action.choices = [("target", node, action.place) for node in filter(None, [action.node.entries.get("target")])]
        action.choices += fields.rows(action.node, "choose")


def _declare_entry_action(model: Model, problems: Problems, entry: Entry, key: str, node: Node, place: Place) -> None:
    problems.context = path = f"{entry.path}.during.{key}"
    occasion = OCCASION.fullmatch(key)
    assert occasion
    id_, source, name = occasion.groups()
    window = model.windows.get(id_)
    if window is None:
        fix = Message("hint.hook-not-action", name=id_) if id_ in model.rules else None
        problems.unknown(place, "unknown-name.window", id_, model.windows, fix)
    elif zone := _source_zone(model, problems, entry, source, place):
        twins = (each for each in entry.actions if (each.window, each.id) == (window, name or entry.id))
        if zone.is_box or any(name or each.zone is zone for each in twins):
            mistake = "zone.from-box" if zone.is_box else "zone.second-action"
            problems.error(place, mistake, entry=entry.id, zone=zone.id)
        elif name:
            _check_free(model, problems, name, place)
        entry.actions.append(_add(window, name or entry.id, path, node, place, entry, zone))


def _check_free(model: Model, problems: Problems, id_: str, place: Place) -> None:
    if id_ == "pass" or id_ in model.thing_numbers or id_ in model.entries:
        fix = Message("hint.may-pass") if id_ == "pass" else None
        problems.error(place, "name-taken.already-option", name=id_, fix=fix)


def _source_zone(model: Model, problems: Problems, entry: Entry, source: str | None, place: Place) -> Zone | None:
    assert entry.kind
    if source:
        return zone_for(model, problems, entry.kind, source, place)
    if not entry.kind.used_from and not entry.kind.on_board:
        problems.error(place, "zone.not-said", thing=entry.kind.type.in_words, kind=entry.kind.id)
        return None
    return entry.kind.used_from or model.zones["pieces"]


def _add(
    window: Window, id_: str, path: str, node: Node, place: Place, entry: Entry | None, zone: Zone | None
) -> Action:
    table = fields.long_form(node, "do")
    this = Variable("this", entry.kind.type) if entry and entry.kind else None
    name = entry.name if entry and id_ == entry.id else fields.name_of(table, id_)
    window.actions.append(Action(id_, path, table, place, name, window, entry, zone, this, Routine(path, [], NOTHING)))
    return window.actions[-1]
