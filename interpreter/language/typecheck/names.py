"""Resolves bare names, and the names after a dot."""

from __future__ import annotations

import re

from ...source.yaml.nodes import Node, Scalar, Table
from .. import fields
from ..builtins import BUILTINS
from ..declarations.constants import named_constant, read_constant
from ..model import Attribute, Zone
from ..syntax.script_parser import Syntax
from ..terms import Term, constant, read
from ..types import BROKEN, CELL, DIRECTION, NUMBER, PLAYER, Type, list_of
from .scope import Scope, form

TABLES = ("settings", "setup")
ONE_KIND = "this needs exactly one kind with `on_board: yes`", "with several, write `KINDS where it.cell`"
NO_BOARD = "`pieces` are the things on the board, and this game has none", "declare one under `board`"
FOR_RULES = "declare one for the rules, outside `advice` and under another id"
ELSEWHERE = {
    "target": "only an action with `target:` has one",
    "this": "only the entry of a thing has `this`",
    "owner": "`owner` is for a thing's hooks; in an action, write `player`",
    "player": "this rule has no parameter of that name",
    "it": "`it` exists only after `where`",
    "value": "`value` exists only under `modify`",
    "me": "`me` exists only in `display` and `advice`",
    "true": "write `yes`",
    "false": "write `no`",
    "null": "write `none`",
    "nobody": "write `none`",
    "self": "write `this` for the thing, or `owner` for the player who has it",
    "you": "write `player` in an action, or `owner` in a hook",
    "everyone": "write `players`",
    "pass": "write `nothing`",
    "break": "`return` ends the rule, and `while` goes on only as long as its condition holds",
    "continue": "put the rest of the loop under an `if`",
    "endif": "delete it: a block ends where its indentation ends",
}


@form("name")
def name(scope: Scope, syntax: Syntax) -> Term:
    id_, model = syntax.words[0], scope.model
    if variable := scope.variables.get(id_):
        return read(variable)
    if scope.entry and id_ in scope.entry.numbers:
        return constant(scope.entry.numbers[id_], NUMBER)
    if id_ == "me" and scope.has_viewer:
        return Term("me", PLAYER)
    if attribute := model.state.get(id_):
        return Term("state", attribute.type, (), attribute)
    value = model.values.get(id_)
    if value and not value.routine.parameters and (scope.advice or not value.for_advice):
        return Term("call", scope.checker.type_of(value), (), value.routine)
    if (zone := model.zones.get(id_)) and zone.kind and not zone.per_player:
        return zone_term(zone)
    if found := _collection(scope, id_):
        return found
    if fixed := named_constant(model, id_):
        return constant(*fixed)
    return _unknown_name(scope, syntax)


def _collection(scope: Scope, id_: str) -> Term | None:
    model = scope.model
    if id_ == "players":
        return Term("players", list_of(PLAYER))
    if model.board and id_ == "cells":
        return constant(model.board.cells, list_of(CELL))
    if model.board and id_ == "directions":
        return constant(model.board.directions, list_of(DIRECTION))
    if kind := next((kind for kind in model.kinds.values() if kind.section == id_), None):
        return constant(tuple(kind.things), list_of(kind.type))
    of = model.types.get(id_[:-1])
    if of and of.tag == "word" and id_.endswith("s") and of.name != "direction" and not named_constant(model, id_):
        return constant(tuple(number for number, each in model.words.values() if each == of), list_of(of))
    return None


def _unknown_name(scope: Scope, syntax: Syntax) -> Term:
    id_, model = syntax.words[0], scope.model
    if id_ in TABLES:
        return scope.fail(syntax, "type", f"`{id_}` alone is not a value", f"name one of them: `{id_}.NAME`")
    if id_ in model.rules or id_ in model.values or id_ in BUILTINS:
        procedure = model.rules.get(id_) or model.values.get(id_)
        if procedure and procedure.for_advice and not scope.advice:
            return scope.fail(
                syntax, "advice-only", f"`{id_}` belongs to the advice, which rules cannot use", FOR_RULES
            )
        usage = f"{id_}({', '.join(each.id for each in procedure.routine.parameters)})" if procedure else ""
        return scope.fail(syntax, "call", f"`{id_}` needs brackets", f"write `{usage or BUILTINS[id_].example}`")
    if (zone := model.zones.get(id_)) and zone.is_board:
        return scope.fail(syntax, "no-board", *(ONE_KIND if model.board else NO_BOARD))
    if zone and zone.is_box:
        section = next((kind.section for kind in model.kinds.values() if kind.entries), "cards")
        message = "the box holds things of every kind, so it is not a list"
        return scope.fail(syntax, "type", message, f"say which kind: `{section} where it in box`")
    fix = ELSEWHERE.get(id_.lower(), "")
    if (zone and zone.per_player) or id_ in model.kinds["player"].attributes:
        whose = next((each.id for each in scope.variables.values() if each.type == PLAYER), "p1")
        fix = f"say whose: `{'it' if 'it' in scope.variables else whose}.{id_}`"
    elif id_ in fields.section(model.root, "words").entries:
        fix = f"`{id_}s` lists those words; for a thing's own, say whose: `THING.{id_}`"
    elif holders := [each.id for each in scope.variables.values() if id_ in _attributes(scope, each.type)]:
        fix = f"say whose: `{holders[-1]}.{id_}`"
    elif id_ in fields.section(model.root, "settings").entries:
        fix = f"write `settings.{id_}`"
    elif id_ in model.dice:
        fix = f"it is a die: write `roll({id_}, 1)`"
    elif id_ in model.windows:
        fix = f"it is a window: write `offer({id_}, ...)`"
    elif id_ in model.endings:
        fix = f"it is an ending: write `end({id_})`"
    elif id_ == "board" and model.board:
        fix = "write `cells` for its cells, `pieces` for what stands on it, or `board.files` and `board.ranks`"
    elif called := model.id_named(id_):
        fix = f"that is a name for people; its id is `{called}`"
    elif spelt := _spelt_value(scope, id_):
        fix = f"`{id_}` only spells a copy; write what it stands for, `{spelt}`"
    elif id_ == "player" and scope.checker.problems.context.startswith(("endings.", "invariants.", "measures.")):
        fix = "this is about the whole game: write `any(... for p in players)` or `players where ...`"
    elif isinstance(scope.node, Scalar) and re.search(rf"\b(let|for) {id_}\b", scope.node.text):
        fix = "a name made by `let` or `for` lasts only from there to the end of its block"
    at_hand = f"here you can use {', '.join(f'`{each}`' for each in scope.variables)}" if scope.variables else ""
    if id_ in ("player", "target", "owner", "this"):
        fix = "; ".join(filter(None, (fix, at_hand)))
    known = [
        *scope.variables,
        *(scope.entry.numbers if scope.entry else ()),
        *model.state,
        *model.values,
        *model.zones,
        *(kind.section for kind in model.kinds.values()),
        *model.entries,
        *model.words,
        *TABLES,
        *(("cells", "directions") if model.board else ()),
    ]
    otherwise = "; ".join(filter(None, (at_hand, "make a new name with `let`, or under `state`")))
    return scope.unknown(syntax, "name", known, fix, otherwise)


def _spelt_value(scope: Scope, letters: str) -> str:
    kinds = fields.rows(scope.model.root, "kinds")
    spellings = (fields.section(fields.long_form(kind, "name"), "spelling") for _, kind, _ in kinds)
    tables = (fields.section(spelling, key) for spelling in spellings for key in spelling.entries)
    return next(filter(None, (fields.word(table, letters) for table in tables)), "")


def _attributes(scope: Scope, of: Type) -> list[str]:
    return list(scope.model.kinds[of.name].attributes) if of.tag == "thing" else []


def zone_term(zone: Zone, *owner: Term) -> Term:
    item = zone.kind.type if zone.kind else BROKEN
    things = Term("zone", list_of(item), owner, zone)
    return Term("only", item, (things,)) if zone.single else things


@form("attribute")
def attribute(scope: Scope, syntax: Syntax) -> Term:
    subject, key = syntax.parts
    if fixed := _from_table(scope, syntax):
        return fixed
    if subject.words == ("board",) and "board" not in scope.variables and (board := scope.model.board):
        sides = {"files": board.files, "ranks": board.ranks}
        side = sides.get(key.words[0])
        return constant(side, NUMBER) if side else scope.unknown(key, "measure of the board called", sides)
    return attribute_of(scope, scope.check(subject), key)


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
            what = "setting" if path == "settings" else f"row of `{path}` called"
            return scope.unknown(key, what, node.entries, otherwise=f"a new one is declared under `{path}`")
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
            fix = f"ask what stands there: `occupant({written}).{id_}`" if piece and id_ in piece.attributes else ""
            return scope.unknown(key, "attribute of a cell called", tables, fix)
        return Term("by_number", tables[id_][1], (subject,), tables[id_][0])
    if subject.type.tag not in ("thing", "entry"):
        fix = f"take out `.{id_}`"
        if subject.type.tag == "list":
            is_count = id_ in ("count", "size", "length", "len")
            fix = f"write `count({written})`" if is_count else f"ask each item: `[x.{id_} for x in {written}]`"
        return scope.fail(key, "type", f"{subject.type.in_words} has no `{id_}`", fix)
    kind = model.kinds[subject.type.name]
    found = kind.attributes.get(id_)
    if found and found.for_advice and not scope.advice:
        return scope.fail(key, "advice-only", f"`{id_}` belongs to the advice, which rules cannot use", FOR_RULES)
    if found and subject.type.tag == "entry":
        return _printed(scope, subject, found)
    if found:
        return Term("attribute", found.type, (subject,), found)
    others: dict[str, Term] = {}
    if subject.type == PLAYER:
        others = {zone.id: zone_term(zone, subject) for zone in model.zones.values() if zone.per_player}
    elif subject.type.tag == "thing":
        others = {
            "owner": Term("owner_of", PLAYER, (subject,)),
            "entry": Term("entry_of", Type("entry", kind.id), (subject,)),
        } | ({"cell": Term("cell_of", CELL, (subject,))} if kind.on_board else {})
    if id_ in others:
        return others[id_]
    known = [*(each.id for each in kind.attributes.values() if scope.advice or not each.for_advice), *others]
    value = model.values.get(id_)
    fix = ""
    if subject.type.tag == "entry" and id_ in ("cell", "owner"):
        fix = f"say which copy, such as `first({'pieces' if kind.on_board else 'ZONE'} where it == {written}).{id_}`"
    elif value and value.routine.parameters:
        fix = f"it is a value: write `{id_}({', '.join(each.id for each in value.routine.parameters)})`"
    elif (zone := model.zones.get(id_)) and not zone.per_player:
        fix = f"`{id_}` is shared: write it alone"
    otherwise = f"a new one is declared as `kinds.{kind.id}.has.{id_}`"
    return scope.unknown(key, f"attribute of {subject.type.in_words} called", known, fix, otherwise)


def _printed(scope: Scope, entry: Term, attribute: Attribute) -> Term:
    values = [None, *(each.printed.get(attribute.id) for each in scope.model.entries.values())]
    return Term("by_number", attribute.type, (entry,), values)
