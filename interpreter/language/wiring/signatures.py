"""Declares everything that a script can call or open, before any script is checked."""

from __future__ import annotations

from ...messages import Message, Place
from ...source.references import GAP
from ...source.yaml.nodes import Node, Table
from .. import fields
from ..builtins import BUILTINS
from ..declarations.constants import read_type
from ..model import Ending, Entry, Label, Procedure, Question, Window
from ..terms import Routine, Variable
from ..typecheck import Checker
from ..types import CELL, FLAG, NOTHING, PLAYER, PLAYERS

RESERVED = ("yes", "no", "none", "it", "this", "me", "players", "cells", "directions", "settings", "setup", "board")
ANSWER_GAPS = {"says": ("player", "choice"), "says_none": ("player",)}


def declare_signatures(checker: Checker) -> None:
    model = checker.model
    for entry in (None, *model.entries_and_hooks):
        table, prefix = (entry.node, f"{entry.path}.") if entry else (model.root, "")
        for section in ("values", "rules"):
            for id_, node, place in fields.rows(table, section):
                _declare_procedure(checker, f"{prefix}{section}", id_, node, place, entry)
        for id_, node, place in fields.rows(table, "questions"):
            _declare_question(checker, id_, node, place)
    for id_, node, place in fields.rows(fields.section(model.root, "advice"), "values"):
        _declare_procedure(checker, "advice.values", id_, node, place, None)
    for id_, node, place in fields.rows(model.root, "windows"):
        table = fields.long_form(node, "ask")
        decline, variables = fields.label(table.entries.get("pass")), _prompt_variables(checker, table)
        model.windows[id_] = Window(id_, place, variables, decline=decline, tone=fields.word(table, "tone"))
    for id_, node, place in fields.rows(model.root, "endings"):
        parameters = [Variable("named", FLAG), Variable("winners", PLAYERS)]
        routine = Routine(f"endings.{id_}", parameters, NOTHING)
        model.endings[id_] = Ending(id_, place, fields.name_of(fields.long_form(node, "when"), id_), routine)
    _check_names_differ(checker)


def _parameters(checker: Checker, table: Table, settable: bool = False) -> list[Variable]:
    return [
        Variable(id_, read_type(checker.model, checker.problems, node), settable)
        for id_, node, _ in fields.rows(table, "takes")
    ]


def _prompt_variables(checker: Checker, table: Table) -> list[Variable]:
    for id_, _, place in fields.rows(table, "takes"):
        if id_ in ("player", "this"):
            checker.problems.error(place, "name-taken.variable", name=id_)
    return [Variable("player", PLAYER), *_parameters(checker, table)]


def _declare_procedure(checker: Checker, section: str, id_: str, node: Node, place: Place, entry: Entry | None) -> None:
    model, problems = checker.model, checker.problems
    problems.context = path = f"{section}.{id_}"
    is_value = section.endswith("values")
    table = fields.long_form(node, "is" if is_value else "do")
    twin = model.values.get(id_) or model.rules.get(id_)
    if twin and twin.node is table:
        return  # Several entries have it from one template.
    if twin or (id_ in BUILTINS and not BUILTINS[id_].is_new):
        meaning = f"`{twin.path}`" if twin else Message("meaning.built-in")
        problems.error(place, "name-taken.already-means", name=id_, meaning=meaning, other=twin.place if twin else None)
        return
    gives = read_type(model, problems, table.entries["gives"]) if "gives" in table.entries else NOTHING
    routine = Routine(path, _parameters(checker, table, settable=not is_value), gives, is_value=is_value)
    procedure = Procedure(id_, path, table, place, routine, entry, for_advice=section == "advice.values")
    procedure.name = fields.label(table.entries.get("name"))
    (model.values if is_value else model.rules)[id_] = procedure


def question_table(node: Node) -> Table:
    is_long = isinstance(node, Table) and {"ask", "takes", "none", "says", "says_none", "tone"} & set(node.entries)
    return node if isinstance(node, Table) and is_long else Table({"ask": node}, node.place)


def _declare_question(checker: Checker, id_: str, node: Node, place: Place) -> None:
    table = question_table(node)
    twin = checker.model.questions.get(id_)
    if twin and twin.place != place:
        checker.problems.error(place, "name-taken.already-question", name=id_, other=twin.place)
    checker.model.questions[id_] = Question(
        id_,
        place,
        _prompt_variables(checker, table),
        decline=fields.label(table.entries.get("none")),
        tone=fields.word(table, "tone"),
        says=_answer_line(checker, table.entries.get("says"), *ANSWER_GAPS["says"]),
        says_none=_answer_line(checker, table.entries.get("says_none"), *ANSWER_GAPS["says_none"]),
    )


def _answer_line(checker: Checker, node: Node | None, *gaps: str) -> Label:
    """It is filled in from what a seat saw of the answer, so that it can tell no more than the usual line."""
    for form in fields.translations(node).values():
        for gap in (gap for gap in GAP.finditer(form.text) if gap[1] not in gaps):
            place, known = form.place_at(gap.start(), len(gap[0])), ", ".join(f"`{{{each}}}`" for each in gaps)
            checker.problems.error(place, "unknown-name.gap-in-answer", gap=gap[0], known=known)
    return fields.label(node)


def _check_names_differ(checker: Checker) -> None:
    """Everything that a bare name can mean shares one set of names."""
    model = checker.model
    meanings: dict[str, Message | str] = dict.fromkeys(RESERVED, Message("meaning.keyword"))
    meanings |= {kind.section: Message("meaning.section", kind=kind.id) for kind in model.kinds.values()}
    meanings |= {id_: of.in_words for id_, (_, of) in model.words.items()}
    meanings |= {zone.id: Message("meaning.zone") for zone in model.zones.values() if not zone.per_player}
    meanings |= {model.things[seat].id: Message("meaning.seat") for seat in model.kinds["player"].things}
    for id_, _, place in fields.rows(fields.section(model.root, "board"), "points"):
        if id_ in meanings:
            checker.problems.error(place, "name-taken.already-means", name=id_, meaning=meanings[id_])
    meanings |= dict.fromkeys(model.board.by_name if model.board else (), CELL.in_words)
    named = [
        *((each.id, f"`{each.path}`", each.place) for each in model.entries.values()),
        *((each.id, f"`state.{each.id}`", each.place) for each in model.state.values()),
        *((each.id, f"`{each.path}`", each.place) for each in model.values.values() if not each.routine.parameters),
    ]
    for id_, meaning, place in sorted(named, key=lambda each: not each[2].source.shipped):
        if meanings.setdefault(id_, meaning) != meaning:
            checker.problems.error(place, "name-taken.already-means", name=id_, meaning=meanings[id_])
