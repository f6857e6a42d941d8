"""Resolves bare names, and the names after a dot."""

from __future__ import annotations

import re
from dataclasses import replace

from ...messages import Message, joined, shortened
from ...source.yaml.nodes import Node, Scalar, Table
from .. import fields, ops
from ..builtins import BUILTINS
from ..declarations.constants import named_constant, read_constant
from ..model import Model, Zone
from ..ops import constant, read
from ..plurals import plurals
from ..syntax.script_parser import Syntax
from ..terms import Term
from ..types import ACTION, BROKEN, CELL, DIRECTION, NUMBER, PLAYER, PLAYERS, Type, list_of
from .scope import Scope, form

TABLES = ("settings", "setup")
RESPELT = {"true": "yes", "false": "no", "null": "none", "nobody": "none", "everyone": "players", "pass": "nothing"}
EXPLAINED = ("target", "this", "owner", "player", "it", "value", "me", "self", "you", "continue", "endif")


@form("name")
def name(scope: Scope, syntax: Syntax) -> Term:
    id_, model = syntax.words[0], scope.model
    if variable := scope.variables.get(id_):
        return read(variable)
    if scope.entry and id_ in scope.entry.numbers:
        return constant(scope.entry.numbers[id_], NUMBER)
    if id_ == "me" and scope.has_viewer:
        return ops.Me(PLAYER, ())
    if attribute := model.state.get(id_):
        return ops.GetState(attribute.type, (), attribute)
    value = model.values.get(id_)
    if value and not value.routine.parameters and (scope.advice or not value.for_advice):
        return ops.Call(scope.checker.type_of(value), (), value.routine)
    if (zone := model.zones.get(id_)) and zone.kind and not zone.per_player:
        return zone_term(zone)
    if found := _collection(scope, id_):
        return found
    if fixed := named_constant(model, id_):
        return constant(*fixed)
    heirs = [entry for entry in model.entries.values() if id_ in entry.likes]
    if heirs and (kind := heirs[0].kind):
        return constant(tuple(each.number for each in heirs if each.kind is kind), list_of(Type("entry", kind.id)))
    return words_by_plural(model, id_) or _unknown_name(scope, syntax)


def is_declared(scope: Scope, id_: str) -> bool:
    """Whether the bare name is a variable, one of the entry's numbers, state, a value or a zone."""
    model = scope.model
    known = (scope.variables, scope.entry.numbers if scope.entry else {}, model.state, model.values, model.zones)
    return any(id_ in names for names in known)


def is_taken(scope: Scope, id_: str) -> bool:
    """Whether the bare name means anything here."""
    return is_declared(scope, id_) or bool(_collection(scope, id_) or named_constant(scope.model, id_))


def _collection(scope: Scope, id_: str) -> Term | None:
    model = scope.model
    if id_ == "players":
        return ops.Players(PLAYERS, ())
    if model.board and id_ == "cells":
        return constant(model.board.cells, list_of(CELL))
    if model.board and id_ == "directions":
        return constant(model.board.directions, list_of(DIRECTION))
    if kind := next((kind for kind in model.kinds.values() if kind.section == id_), None):
        return constant(tuple(kind.things), list_of(kind.type))
    of = model.types.get(id_[:-1])
    if of and of.tag == "word" and id_.endswith("s") and of != DIRECTION and not named_constant(model, id_):
        return _all_words(model, of)
    return None


def _all_words(model: Model, of: Type) -> Term:
    return constant(tuple(number for number, each in model.words.values() if each == of), list_of(of))


def words_by_plural(model: Model, id_: str) -> Term | None:
    """`boxes` for `boxs`, unless the rulebook has that name for anything else."""
    sets = [each for each in fields.section(model.root, "words").entries if id_ in plurals(each)]
    if not sets or model.types[sets[0]].tag != "word":
        return None
    declared = (model.rules, model.values, model.zones, model.dice, model.windows, model.questions, model.endings)
    others = (model.types, fields.section(model.root, "settings").entries, [each.id for each in model.attributes])
    return None if any(id_ in ids for ids in (*declared, *others)) else _all_words(model, model.types[sets[0]])


def _list_of_words(model: Model, set_: str) -> str:
    english = plurals(set_)[0]
    return english if words_by_plural(model, english) and not named_constant(model, english) else f"{set_}s"


def _unknown_name(scope: Scope, syntax: Syntax) -> Term:
    id_, model = syntax.words[0], scope.model
    if id_ in TABLES:
        return scope.fail(syntax, "type.table-alone", name=id_)
    if id_ in model.rules or id_ in model.values or id_ in BUILTINS:
        procedure = model.rules.get(id_) or model.values.get(id_)
        if procedure and procedure.for_advice and not scope.advice:
            return scope.fail(syntax, "advice-only.used-by-rules", name=id_)
        usage = f"{id_}({', '.join(each.id for each in procedure.routine.parameters)})" if procedure else ""
        return scope.fail(syntax, "call.no-brackets", name=id_, usage=usage or BUILTINS[id_].example)
    if (zone := model.zones.get(id_)) and zone.is_board:
        return scope.fail(syntax, "no-board.one-kind" if model.board else "no-board.for-pieces")
    if zone and zone.is_box:
        section = next((kind.section for kind in model.kinds.values() if kind.entries), "cards")
        return scope.fail(syntax, "type.box-is-no-list", section=section)
    names = ", ".join(f"`{each}`" for each in scope.variables)
    at_hand = Message("hint.names-at-hand", names=names) if names else None
    fix = joined([_likely_meaning(scope, id_), at_hand if id_ in ("player", "target", "owner", "this") else None], "; ")
    known = [
        *scope.variables,
        *(scope.entry.numbers if scope.entry else ()),
        *model.state,
        *model.values,
        *model.zones,
        *(kind.section for kind in model.kinds.values()),
        *model.entries,
        *model.words,
        *(_list_of_words(model, each) for each in fields.section(model.root, "words").entries),
        *TABLES,
        *(("cells", "directions") if model.board else ()),
    ]
    own_number = Message("hint.number-of-its-own", key=shortened(id_)) if scope.entry else None
    new_name = Message("hint.new-name") if scope.may_change or not scope.entry else None
    otherwise = joined([own_number, at_hand, new_name], "; ")
    return scope.unknown(syntax, "unknown-name.name", known, fix=fix, otherwise=otherwise)


def _likely_meaning(scope: Scope, id_: str) -> Message | None:
    model = scope.model
    if ((zone := model.zones.get(id_)) and zone.per_player) or id_ in model.kinds["player"].attributes:
        whose = next((each.id for each in scope.variables.values() if each.type == PLAYER), "p1")
        return Message("hint.say-whose", whose="it" if "it" in scope.variables else whose, name=id_)
    if id_ in fields.section(model.root, "words").entries:
        return Message("hint.list-of-words", name=id_, plural=_list_of_words(model, id_))
    if kind := next((kind for kind in model.kinds.values() if id_ in plurals(kind.id)), None):
        return Message("hint.section-is-called", kind=kind.id, section=kind.section)
    things = (each for each in scope.variables.values() if each.type.tag == "thing")
    if holders := [each.id for each in things if id_ in model.kinds[each.type.name].attributes]:
        return Message("hint.say-whose", whose=holders[-1], name=id_)
    if id_ in fields.section(model.root, "settings").entries:
        return Message("hint.write-this", text=f"settings.{id_}")
    for sort, ids in (("die", model.dice), ("window", model.windows), ("ending", model.endings)):
        if id_ in ids:
            return Message(f"hint.it-is-{sort}", name=id_)
    if id_ == "board" and model.board:
        return Message("hint.parts-of-board")
    if called := model.id_named(id_, [*model.entries, *model.words, *model.state, *model.zones]):
        return Message("hint.name-for-people", id=called)
    if spelt := _spelt_value(scope, id_):
        return Message("hint.only-spells", name=id_, value=spelt)
    if id_ == "player" and str(scope.checker.problems.context).startswith(("endings.", "invariants.", "measures.")):
        return Message("hint.whole-game")
    if isinstance(scope.node, Scalar) and re.search(rf"\b(let|for) {id_}\b", scope.node.text):
        return Message("hint.block-ended")
    if (word := id_.lower()) in RESPELT:
        return Message("hint.write-this", text=RESPELT[word])
    return Message(f"hint.about-{word}") if word in EXPLAINED else None


def _spelt_value(scope: Scope, letters: str) -> str:
    kinds = fields.rows(scope.model.root, "kinds")
    spellings = (fields.section(fields.long_form(kind, "name"), "spelling") for _, kind, _ in kinds)
    tables = (fields.section(spelling, key) for spelling in spellings for key in spelling.entries)
    return next(filter(None, (fields.word(table, letters) for table in tables)), "")


def zone_term(zone: Zone, *owner: Term) -> Term:
    item = zone.kind.type if zone.kind else BROKEN
    things = ops.Contents(list_of(item), owner, zone)
    return ops.Only(item, (things,)) if zone.single else things


@form("attribute")
def attribute(scope: Scope, syntax: Syntax) -> Term:
    subject, key = syntax.parts
    if fixed := _from_table(scope, syntax):
        return fixed
    if subject.words == ("board",) and "board" not in scope.variables and (board := scope.model.board):
        sides = {"files": board.files, "ranks": board.ranks}
        side = sides.get(key.words[0])
        return constant(side, NUMBER) if side else scope.unknown(key, "unknown-name.board-side", sides)
    window = scope.model.windows.get(subject.words[0]) if subject.form == "name" else None
    if window and not _has_attribute(scope, subject, key):
        numbers = {action.id: action.number for action in reversed(window.actions)}
        if key.words[0] not in numbers:
            return scope.unknown(key, "unknown-name.action-of-window", numbers, window=window.id)
        return constant(numbers[key.words[0]], ACTION)
    return attribute_of(scope, scope.check(subject), key)


def _has_attribute(scope: Scope, subject: Syntax, key: Syntax) -> bool:
    """A name that is also a window's keeps its other meaning, unless only an action can be meant."""
    if not is_taken(scope, subject.words[0]):
        return False
    trial = replace(scope, checker=scope.checker.apart())
    is_action = any(each.full_id == f"{subject.words[0]}.{key.words[0]}" for each in scope.model.actions)
    return not is_action or not attribute_of(trial, trial.check(subject), key).type.is_broken


def _from_table(scope: Scope, syntax: Syntax) -> Term | None:
    """Follows a path such as `settings.a.b` through the YAML, so that a table's rows need not be alike."""
    keys = []
    while syntax.form == "attribute":
        syntax, key = syntax.parts
        keys.append(key)
    if syntax.form != "name" or syntax.words[0] not in TABLES or syntax.words[0] in scope.variables:
        return None
    node: Node = fields.section(scope.model.root, syntax.words[0])
    followed = [syntax.words[0]]
    while keys and isinstance(node, Table):
        key = keys.pop()
        if key.words[0] not in node.entries:
            path = ".".join(followed)
            unknown = "unknown-name.setting" if path == "settings" else "unknown-name.row"
            return scope.unknown(key, unknown, node.entries, otherwise=Message("hint.new-row", path=path), path=path)
        followed.append(key.words[0])
        node = node.entries[key.words[0]]
        scope.model.settings_read.add(node)
    term = constant(*read_constant(scope.model, scope.checker.problems, node))
    for key in reversed(keys):
        term = attribute_of(scope, term, key)
    return term


def attribute_of(scope: Scope, subject: Term, key: Syntax) -> Term:
    id_, model = key.words[0], scope.model
    if subject.type.is_broken:
        return constant(None, BROKEN)
    written = subject.span.text if subject.span else "..."
    if subject.type == CELL and (board := model.board):
        tables: dict[str, tuple[list[int | None], Type]] = {
            "file": ([None, *map(board.file, board.cells)], NUMBER),
            "rank": ([None, *map(board.rank, board.cells)], NUMBER),
        }
        if board.terrain:
            tables["terrain"] = board.terrain, model.types["terrain"]
        if id_ not in tables:
            piece = model.zones["pieces"].kind
            ask = Message("hint.ask-occupant", cell=written, name=id_) if piece and id_ in piece.attributes else None
            return scope.unknown(key, "unknown-name.attribute", tables, fix=ask, holder=CELL.in_words)
        return ops.Printed(tables[id_][1], (subject,), tables[id_][0])
    if subject.type.tag not in ("thing", "entry"):
        fix = None
        if subject.type.tag == "list" and id_ in ("count", "size", "length", "len"):
            fix = Message("hint.write-this", text=f"count({written})")
        elif subject.type.tag == "list":
            fix = Message("hint.ask-each-item", name=id_, written=written)
        return scope.fail(key, "type.no-attributes", found=subject.type.in_words, name=id_, fix=fix)
    kind = model.kinds[subject.type.name]
    found = kind.attributes.get(id_) if id_ != "entry" else None
    if found and found.for_advice and not scope.advice:
        return scope.fail(key, "advice-only.used-by-rules", name=id_)
    if found and subject.type.tag == "entry":
        return ops.Printed(found.type, (subject,), [None, *(each.printed.get(id_) for each in model.entries.values())])
    if found:
        return ops.GetAttribute(found.type, (subject,), found)
    if id_ in ("cell", "owner"):
        subject = scope.as_thing(subject)
    others: dict[str, Term] = {}
    if subject.type == PLAYER:
        others = {zone.id: zone_term(zone, subject) for zone in model.zones.values() if zone.per_player}
    elif subject.type.tag == "thing":
        others = {"owner": ops.OwnerOf(PLAYER, (subject,)), "entry": ops.EntryOf(Type("entry", kind.id), (subject,))}
        if kind.on_board:
            others["cell"] = ops.CellOf(CELL, (subject,))
    if id_ in others:
        return others[id_]
    known = [*(each.id for each in kind.attributes.values() if scope.advice or not each.for_advice), *others]
    value = model.values.get(id_)
    fix = None
    if subject.type.tag == "entry" and id_ in ("cell", "owner"):
        source = "pieces" if kind.on_board else "ZONE"
        fix = Message("hint.which-copy", example=f"first({source} where it == {written}).{id_}")
    elif value and value.routine.parameters:
        parameters = ", ".join(each.id for each in value.routine.parameters)
        fix = Message("hint.call-the-value", name=id_, parameters=parameters)
    elif (zone := model.zones.get(id_)) and not zone.per_player:
        fix = Message("hint.shared-zone", name=id_)
    elif called := model.id_named(id_, known):
        fix = Message("hint.name-for-people", id=called)
    otherwise, holder = Message("hint.new-attribute", kind=kind.id, name=id_), subject.type.in_words
    return scope.unknown(key, "unknown-name.attribute", known, fix=fix, otherwise=otherwise, holder=holder)
