"""Checks uses of rules, values and built-ins."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from ...messages import Message, shortened
from .. import ops
from ..board import POINTS
from ..builtins import BUILTINS, Builtin
from ..declarations.constants import find_type
from ..declarations.things import add_identity
from ..model import Question
from ..ops import constant, let, read, where
from ..syntax.script_parser import Syntax
from ..terms import Term, Variable
from ..types import ANYTHING, BROKEN, CELL, FLAG, NOTHING, NUMBER, PLAYER, PLAYERS, Type, common, fits, list_of
from .action_calls import reuse
from .arguments import argument, check_arguments, check_prompt_arguments
from .moves import with_hooks
from .names import is_taken, words_by_plural
from .scope import CONDITION, Scope, form

Named = TypeVar("Named")
FOREIGN_CALLS = {"len": Message("hint.write-this", text="count"), "random": Message("hint.pick-or-roll")}


@form("call")
def call(scope: Scope, syntax: Syntax) -> Term:
    name, *arguments = syntax.parts
    id_, model = name.words[0], scope.model
    procedure = model.values.get(id_) or model.rules.get(id_)
    builtin = None if procedure else BUILTINS.get(id_)
    if id_ in model.rules or (builtin and builtin.changes):
        if scope.advice:
            return scope.fail(name, "changes.in-advice", name=id_)
        if not scope.may_change:
            return scope.fail(name, "changes.in-expression", name=id_)
    if procedure:
        if procedure.for_advice and not scope.advice:
            return scope.fail(name, "advice-only.used-by-rules", name=id_)
        gives = scope.checker.type_of(procedure) if id_ in model.values else procedure.routine.gives
        terms = check_arguments(scope, syntax, id_, procedure.routine.parameters, arguments)
        return _failed() if terms is None else ops.Call(gives, terms, procedure.routine)
    if builtin:
        return _builtin(scope, syntax, builtin, arguments)
    fix = FOREIGN_CALLS.get(id_)
    if id_ in model.windows:
        fix = Message("hint.offer-the-window", name=id_)
    elif id_ in model.entries or id_ in scope.variables or id_ in model.state:
        fix = Message("hint.not-callable", name=id_)
    known = [*model.rules, *model.values, *BUILTINS]
    is_variant = model.root.place.source.shipped
    otherwise = Message("hint.new-rule") if is_variant else Message("hint.declare-it-yourself", name=shortened(id_))
    return scope.unknown(name, "unknown-name.callable", known, fix=fix, otherwise=otherwise)


def _failed() -> Term:
    return constant(None, BROKEN)


def _builtin(scope: Scope, syntax: Syntax, builtin: Builtin, arguments: list[Syntax]) -> Term:
    parameters = builtin.parameters
    needed = sum(not name.endswith("?") for name, _ in parameters)
    open_ended = builtin.name in ("min", "max") or "..." in builtin.signature
    if len(arguments) < needed or (len(arguments) > len(parameters) and not open_ended):
        name, signature, given = builtin.name, builtin.signature, len(arguments)
        return scope.fail(syntax, "call.built-in", name=name, signature=signature, given=given, example=builtin.example)
    if builtin.group == "Board" and not scope.model.board:
        return scope.fail(syntax, "no-board.for-built-in", name=builtin.name)
    if special := SPECIAL.get(builtin.name):
        return special(scope, syntax, arguments)
    return _by_signature(scope, builtin, [scope.check(each) for each in arguments])


def _by_signature(scope: Scope, builtin: Builtin, arguments: list[Term]) -> Term:
    terms, item = [], ANYTHING
    for term, (name, written) in zip(arguments, builtin.parameters, strict=False):
        if written.startswith("list of "):
            term = scope.as_list(term.parts[0] if isinstance(term, ops.Only) else term, builtin.name)
        if written.endswith("T"):
            found = term.type if written == "T" else term.type.element
            if (both := common(item, found)) is None:
                one, two = item.in_words, found.in_words
                return scope.fail(term, "type.cannot-mix", name=builtin.name, one=one, two=two, example=builtin.example)
            item = both
        elif written == "list of flag" and isinstance(term, ops.Map | ops.Flat):
            term = _as_conditions(scope, term)
        else:
            wanted = list_of(CELL) if written == "cells" else find_type(scope.model, written)
            term = scope.fit(term, wanted or BROKEN, argument(name.rstrip("?"), builtin.name))
        terms.append(term)
    gives = {"T": item, "list of T": list_of(item), "nothing": NOTHING}.get(builtin.gives)
    return ops.Apply(gives or find_type(scope.model, builtin.gives) or BROKEN, tuple(terms), builtin)


def _as_conditions(scope: Scope, term: Term) -> Term:
    source, each = term.parts
    each = _as_conditions(scope, each) if isinstance(term, ops.Flat) else scope.fit(each, FLAG, CONDITION)
    return replace(term, type=list_of(FLAG), parts=(source, each))


def _named(scope: Scope, syntax: Syntax, sort: str, known: Mapping[str, Named]) -> Named | None:
    if syntax.form != "name":
        scope.fail(syntax, f"type.id-of-{sort}", fix=Message("hint.one-of", names=", ".join(known)))
    elif syntax.words[0] not in known:
        otherwise = Message("hint.new-row", path="dice" if sort == "die" else f"{sort}s")
        scope.unknown(syntax, f"unknown-name.{sort}", known, otherwise=otherwise)
    else:
        return known[syntax.words[0]]
    return None


def _things(scope: Scope, syntax: Syntax, name: str) -> Term:
    return _as_things(scope, scope.check(syntax), name)


def _as_things(scope: Scope, term: Term, name: str) -> Term:
    term = scope.as_thing(term)
    if term.type.is_component or term.type.element.is_component or term.type == BROKEN:
        return term
    fix = Message("hint.which-copy", example="first(ZONE where it == ENTRY)") if term.type.tag == "entry" else None
    return scope.fail(term, "type.not-things", name=name, found=term.type.in_words, fix=fix)


def _place(scope: Scope, syntax: Syntax) -> Term:
    if syntax.words == ("box",):
        return ops.Contents(list_of(ANYTHING), (), scope.model.zones["box"], span=scope.span(syntax))
    term = scope.check(syntax)
    if not isinstance(term, ops.Only):
        return term
    return ops.Contents(list_of(term.type), term.parts[0].parts, ops.zone_of(term.parts[0]), span=term.span)


def _move(scope: Scope, call: Syntax, arguments: list[Syntax]) -> Term:
    what, to = _things(scope, arguments[0], "move"), _place(scope, arguments[1])
    if what.type.is_broken or to.type.is_broken:
        return _failed()
    moved = what.type.item or what.type
    if to.type == CELL:
        if not scope.model.stands_on_board(what.type):
            return scope.fail(what, "type.not-for-board", found=what.type.in_words)
        return with_hooks(scope.checker, ops.Place(NOTHING, (what, to)))
    if not isinstance(to, ops.Contents) or to.zone.is_board:
        zones = [each for each in scope.model.zones.values() if each.kind and each.kind.type == moved]
        whose = to.span.text if to.type == PLAYER and to.span else "player"
        named = [f"{whose}." * each.per_player + each.id for each in zones if not each.is_board]
        return scope.fail(to, "type.not-a-place", found=to.type.in_words, zones=", ".join(named) or "box")
    if not to.zone.is_box and moved != to.type.element:
        return scope.fail(to, "type.wrong-zone", zone=to.zone.id, found=moved.in_words, wanted=to.type.element.in_words)
    return with_hooks(scope.checker, ops.Move(NOTHING, (what, to)))


def _shuffle(scope: Scope, call: Syntax, arguments: list[Syntax]) -> Term:
    zone = scope.check(arguments[0])
    if not isinstance(zone, ops.Contents) and not zone.type.is_broken:
        return scope.fail(zone, "type.shuffle-needs-zone")
    return ops.Shuffle(NOTHING, (zone,))


def _reveal(scope: Scope, call: Syntax, arguments: list[Syntax]) -> Term:
    what = scope.check(arguments[0])
    audience = [scope.fit(scope.check(each), PLAYERS, argument("to", "reveal")) for each in arguments[1:]]
    if isinstance(what, ops.Get) and what.attribute.privacy:
        return ops.Show(NOTHING, (*what.parts, *audience), what.attribute)
    what = _as_things(scope, what, "reveal")
    return ops.Reveal(NOTHING, (scope.fit(what, list_of(what.type.item or what.type)), *audience))


def _spare(scope: Scope, call: Syntax, arguments: list[Syntax]) -> Term:
    entry = scope.check(arguments[0])
    if entry.type.tag != "entry":
        return entry if entry.type.is_broken else scope.fail(entry, "type.spare-needs-entry")
    return ops.Apply(Type("thing", entry.type.name), (entry,), BUILTINS["spare"])


def _act_as(scope: Scope, call: Syntax, arguments: list[Syntax]) -> Term:
    thing = _things(scope, arguments[0], "act_as")
    if thing.type.item:
        return scope.fail(thing, "type.needs-one-thing", name="act_as")
    model = scope.fit(scope.check(arguments[1]), thing.type, argument("model", "act_as"))
    return ops.Apply(NOTHING, (thing, model), BUILTINS["act_as"])


def _become(scope: Scope, call: Syntax, arguments: list[Syntax]) -> Term:
    thing = _things(scope, arguments[0], "become")
    if thing.type.is_broken or thing.type.item:
        return thing if thing.type.is_broken else scope.fail(thing, "type.needs-one-thing", name="become")
    kind = scope.model.kinds[thing.type.name]
    entry = scope.fit(scope.check(arguments[1]), Type("entry", kind.id), argument("into", "become"))
    zones = (each for each in scope.model.zones.values() if each.kind is kind and each.seen_by == "everyone")
    if not kind.on_board and not any(zone.active for zone in zones):
        return scope.fail(thing, "zone.cannot-become", thing=kind.type.in_words)
    if not kind.identity:
        if scope.model.sealed:
            return scope.fail(call, "fixed.cannot-be-set", written=kind.id, fix=Message("hint.never-changes"))
        add_identity(scope.model, kind)
    return ops.Apply(NOTHING, (thing, entry), BUILTINS["become"])


def _extreme(scope: Scope, call: Syntax, arguments: list[Syntax]) -> Term:
    builtin = BUILTINS[call.parts[0].words[0]]
    terms = [scope.check(each) for each in arguments]
    if len(terms) == 1:
        return _by_signature(scope, builtin, terms)
    what = Message("what.each-item", name=builtin.name)
    return ops.Apply(NUMBER, tuple(scope.fit(each, NUMBER, what) for each in terms), builtin)


def _sorted(scope: Scope, call: Syntax, arguments: list[Syntax]) -> Term:
    name = call.parts[0].words[0]
    items = scope.as_list(scope.check(arguments[0]), name)
    kept, (item, inner) = Variable("items", items.type), scope.going_through("it", items)
    if items.type.is_broken:
        return _failed()
    if not arguments[1:] and not fits(item.type, NUMBER):
        return scope.fail(call, "call.sorted-by-what", found=items.type.in_words)
    key = inner.fit(inner.check(arguments[1]), NUMBER, argument("by", name)) if arguments[1:] else read(item)
    key = ops.Arithmetic(NUMBER, (constant(0, NUMBER), key), "-") if name == "best" else key
    keys = ops.Map(list_of(NUMBER), (read(kept), key), item)
    ordered = ops.Result(items.type, (let(kept, items), ops.Apply(items.type, (read(kept), keys), BUILTINS["sorted"])))
    return ops.Apply(item.type, (ordered,), BUILTINS["first"]) if name == "best" else ordered


def _on_board(scope: Scope, call: Syntax, arguments: list[Syntax]) -> Term:
    """The built-ins that look a cell up in a table, or that depend on the board's shape."""
    board, builtin = scope.model.board, BUILTINS[call.parts[0].words[0]]
    assert board
    term = _by_signature(scope, builtin, [scope.check(each) for each in arguments])
    if builtin.name == "neighbours":
        return ops.Printed(term.type, term.parts, board.neighbours)
    if builtin.name == "reachable":
        return ops.Flood(term.type, (*term.parts, constant(len(board.cells), NUMBER))[:3])
    if board.shape != POINTS:
        return term
    if builtin.name == "opposite":
        return scope.fail(call, "board.no-opposite")
    return ops.ItemAt(NUMBER, (ops.Printed(list_of(NUMBER), term.parts[:1], board.distances), term.parts[1]))


def _roll(scope: Scope, call: Syntax, arguments: list[Syntax]) -> Term:
    name = arguments[0].words[0] if arguments[0].form == "name" else None
    if name is None or (name not in scope.model.dice and (is_taken(scope, name) or words_by_plural(scope.model, name))):
        faces = scope.check(arguments[0])
        if not faces.type.is_broken and not (faces.type.tag == "list" and faces.type.element.tag in ("number", "word")):
            faces = scope.fail(arguments[0], "type.id-of-die", fix=Message("hint.die-or-faces"))
    else:
        die = _named(scope, arguments[0], "die", scope.model.dice)
        faces = constant(die[0], list_of(die[1])) if die else _failed()
    amount = scope.fit(scope.check(arguments[1]), NUMBER, argument("amount", "roll"))
    return _failed() if faces.type.is_broken else ops.Roll(faces.type, (faces, amount))


def _offer(scope: Scope, call: Syntax, arguments: list[Syntax]) -> Term:
    window = _named(scope, arguments[0], "window", scope.model.windows)
    terms = check_prompt_arguments(scope, call, window, arguments[1:]) if window else None
    return _failed() if terms is None or window is None else ops.Offer(FLAG, terms, window)


def _choose(scope: Scope, call: Syntax, arguments: list[Syntax]) -> Term:
    items = scope.as_list(scope.check(arguments[1]), "choose")
    question: Question | None = Question("", scope.node.place, [Variable("player", PLAYER)])
    if len(arguments) > 2:
        question = _named(scope, arguments[2], "question", scope.model.questions)
    if question is None or items.type.is_broken:
        return _failed()
    choice = items.type.element
    if choice.item or choice == ANYTHING:
        return scope.fail(items, "type.cannot-be-chosen")
    if question.choice not in (NOTHING, choice):
        elsewhere, here = question.choice.in_words, choice.in_words
        return scope.fail(items, "type.question-differs", question=question.id, elsewhere=elsewhere, here=here)
    question.choice = choice
    terms = check_prompt_arguments(scope, call, question, [arguments[0], *arguments[3:]])
    return _failed() if terms is None else ops.Choose(choice, (items, *terms), question)


def _end(scope: Scope, call: Syntax, arguments: list[Syntax]) -> Term:
    ending = _named(scope, arguments[0], "ending", scope.model.endings)
    named = [scope.fit(scope.check(each), PLAYERS, argument("winners", "end")) for each in arguments[1:]]
    winners = named[0] if named else constant((), PLAYERS)
    return ops.call(ending.routine, constant(bool(named), FLAG), winners) if ending else _failed()


def _occupant(scope: Scope, call: Syntax, arguments: list[Syntax]) -> Term:
    kind = scope.model.zones["pieces"].kind
    if kind is None:
        return scope.fail(call, "no-board.one-kind")
    if call.parts[0].words == ("occupant",):
        return ops.Occupant(kind.type, (scope.fit(scope.check(arguments[0]), CELL, argument("cell", "occupant")),))
    cells = scope.fit(scope.check(arguments[0]), list_of(CELL), argument("cells", "occupants"))
    cell, piece = Variable("cell", CELL), Variable("it", kind.type)
    found = ops.Map(list_of(kind.type), (cells, ops.Occupant(kind.type, (read(cell),))), cell)
    return where(piece, found, ops.Truth(FLAG, (read(piece),)))


SPECIAL: dict[str, Callable[[Scope, Syntax, list[Syntax]], Term]] = {
    "move": _move,
    "shuffle": _shuffle,
    "reveal": _reveal,
    "spare": _spare,
    "act_as": _act_as,
    "become": _become,
    **dict.fromkeys(("allowed", "usable", "perform"), reuse),
    "min": _extreme,
    "max": _extreme,
    "sorted": _sorted,
    "best": _sorted,
    **dict.fromkeys(("neighbours", "reachable", "gap", "opposite"), _on_board),
    "roll": _roll,
    "offer": _offer,
    "choose": _choose,
    "check_endings": lambda scope, *_: ops.call(scope.model.ending_check),
    "end": _end,
    "occupant": _occupant,
    "occupants": _occupant,
}
