"""What a name in a rulebook stands for: its sort, its type, and the path at which it is declared."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from lsprotocol.types import CompletionItemKind as Kind

from ..language import ops
from ..language.builtins import BUILTINS
from ..language.model import Attribute, Model, Procedure
from ..language.terms import Term
from ..language.typecheck import Scope
from ..language.types import NOTHING
from ..messages import Place, Words
from ..source.references import Keys
from ..source.schema.paths import split
from ..source.yaml.nodes import Table, entries_of, items_of, to_data

# The sections that a finding's id may speak of, where one id can be in several.
SECTIONS = {
    "window": "windows",
    "question": "questions",
    "ending": "endings",
    "die": "dice",
    "zone": "zones",
    "kind": "kinds",
    "type": "kinds",
    "setting": "settings",
}


@dataclass(frozen=True)
class Symbol:
    """A name that may stand at the cursor."""

    label: str
    kind: Kind
    type: Words | str = ""  # or a signature
    keys: Keys = ()
    help: Words | str = ""  # for what the rulebook does not declare itself
    place: Place | None = None  # if `keys` do not lead to it
    file: Path | None = None
    suffix: str = ""  # is typed with it


def callable_named(model: Model, name: str) -> Symbol | None:
    if procedure := model.values.get(name) or model.rules.get(name):
        return _procedure(procedure)
    if builtin := BUILTINS.get(name):
        gives = "" if builtin.gives == "nothing" else f" -> {builtin.gives}"
        return Symbol(name, Kind.Function, builtin.signature.removeprefix(name) + gives, help=builtin.help)
    return None


def declared(model: Model, name: str, finding: str = "") -> Symbol:
    """An id outside a script, or one that is no value. `finding` is what an unknown name there would get."""
    wanted = [SECTIONS[word] for word in finding.rpartition(".")[2].split("-") if word in SECTIONS]
    if "action" in finding and name not in model.entries:
        wanted = []
    found = list(_declarations(model, name))
    return next((each for each in found if each.keys[0] in wanted), found[0] if found else Symbol(name, Kind.Value))


def cells_and_copies(model: Model, typed: str) -> list[str]:
    """There are too many to offer before a letter has been typed."""
    names = (*(model.board.by_name if model.board else ()), *model.thing_numbers)
    return [name for name in names if typed and name.startswith(typed)]


def of_term(scope: Scope, name: str, term: Term) -> Symbol:
    """What the checker made of a name."""
    model, of = scope.model, str(term.type)
    inner = term.parts[0] if isinstance(term, ops.Only) else term
    if isinstance(term, ops.Local):
        return Symbol(name, Kind.Variable, of)
    if isinstance(term, ops.Get):
        return attribute(model, term.attribute)
    if isinstance(inner, ops.Contents):
        return Symbol(name, Kind.Field, of, ("zones", name))
    if isinstance(term, ops.Call):
        return replace(_procedure(model.values[name]), type=of, kind=Kind.Property)
    if term.parts:
        return Symbol(name, Kind.Field, of)
    if scope.entry and name in scope.entry.numbers:
        return Symbol(name, Kind.Variable, of, (*split(scope.entry.path), "numbers", name))
    return replace(declared(model, name), type=of, kind=Kind.Constant)


def attribute(model: Model, attribute: Attribute) -> Symbol:
    homes = [("state",)] if attribute.kind is None else [("kinds", attribute.kind.id, "has"), ("advice", "notes")]
    home = next((each for each in homes if attribute.id in entries_of(model.root, *each)), None)
    keys = (*home, attribute.id) if home else ()
    return Symbol(attribute.id, Kind.Field, str(attribute.type), keys, place=None if home else attribute.place)


def _procedure(procedure: Procedure) -> Symbol:
    routine = procedure.routine
    parameters = ", ".join(f"{each.id}: {each.type}" for each in routine.parameters)
    gives = "" if routine.gives == NOTHING else f" -> {routine.gives}"
    return Symbol(procedure.id, Kind.Function, f"({parameters}){gives}", tuple(split(procedure.path)))


def _declarations(model: Model, name: str) -> Iterator[Symbol]:
    root = model.root
    thing = model.things.get(model.thing_numbers.get(name, 0))
    if entry := model.entries.get(name) or model.hooks.get(name) or (thing and thing.entry):
        yield Symbol(name, Kind.Constant, entry.kind.id if entry.kind else "", tuple(split(entry.path)))
    yield from (_procedure(each[name]) for each in (model.rules, model.values) if name in each)
    if name in model.state:
        yield attribute(model, model.state[name])
    for section in ("templates", *SECTIONS.values(), "words"):
        if name in entries_of(root, section):
            yield Symbol(name, Kind.Class, "", (section, name))
    if name in model.words:
        yield from (Symbol(name, Kind.EnumMember, str(model.words[name][1]), keys) for keys in _listings(root, name))
    elif not entry:
        yield from (Symbol(name, Kind.Method, "action", tuple(split(it.path))) for it in model.actions if it.id == name)
        yield from (Symbol(name, Kind.Class, "", ("kinds", it.id)) for it in model.kinds.values() if it.section == name)


def _listings(root: Table, word: str) -> Iterator[Keys]:
    for section in ("words", "dice"):
        for id_, node in entries_of(root, section).items():
            if word in map(to_data, items_of(node)):
                yield section, id_, word
