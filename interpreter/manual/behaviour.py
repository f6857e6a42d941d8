"""Finds the entries that a variant makes work differently, by what each ends up doing."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from ..language import fields, ops
from ..language.model import Action, Entry, Model, Procedure
from ..language.terms import Routine, Term
from ..source import Node, Scalar
from ..source.yaml.nodes import entries_of, within
from .fixed_texts import ManualWording
from .residue import DOES_NOTHING, YES, Residues
from .script_walks import run_by

HOOKS = ("before", "instead", "after", "modify")
AS_WRITTEN = ("substitutes", "forbids", "silences")


class Piece(NamedTuple):
    """A script or expression of an entry, with the part that it plays."""

    role: tuple[object, ...]
    source: Hashable
    term: Term | None = None


class Subject(NamedTuple):
    """An entry, or one of its actions that the manual lists by a name of its own."""

    entry: Entry
    pieces: list[Piece]


def reworked_paths(base: ManualWording, variant: ManualWording) -> set[str]:
    old, new = _subjects(base.model), _subjects(variant.model)
    return {path for path in old.keys() & new.keys() if _differ((base, old[path]), (variant, new[path]))}


def _differ(*sides: tuple[ManualWording, Subject]) -> bool:
    """What is written alike is alike, unless the entry's numbers or own rules have changed under it."""
    procedures = [_procedures(wording.model, subject.entry) for wording, subject in sides]
    given = [(subject.entry.numbers, [*own.values()]) for (_, subject), own in zip(sides, procedures, strict=True)]
    written = [{piece[:2] for piece in subject.pieces} for _, subject in sides]
    alike = written[0] & written[1] if given[0] == given[1] else set()
    old, new = (
        Counter(
            _doings(Residues(wording, subject.entry, own), [each for each in subject.pieces if each[:2] not in alike])
        )
        for (wording, subject), own in zip(sides, procedures, strict=True)
    )
    return old != new


def _doings(residues: Residues, pieces: list[Piece]) -> Iterator[Hashable]:
    for role, source, term in pieces:
        residue = residues.of(term) if term else source
        if residue != (YES if "requires" in role else DOES_NOTHING):
            yield role, residue


def _subjects(model: Model) -> dict[str, Subject]:
    hooks = _hooks(model)
    subjects = {
        each.path: Subject(each, [*hooks[each.path], *_as_written(model, each)]) for each in model.entries_and_hooks
    }
    for action in model.actions:
        if action.entry and action.has_own_name:
            subjects[action.path] = Subject(action.entry, list(_of_action(action)))
        elif action.entry:
            subjects[action.entry.path].pieces.extend(_of_action(action))
    return subjects


def _hooks(model: Model) -> dict[str, list[Piece]]:
    """By the path of their entry."""
    found, entries = defaultdict(list), {each.path: each for each in model.entries_and_hooks}
    routines = [*model.routines_of_play, *(value.routine for value in model.values.values())]
    for term in run_by(each.body for each in routines):
        keys = term.path.split(".") if isinstance(term, ops.Within) else []
        if len(keys) == 4 and keys[2] in HOOKS and (entry := entries.get(".".join(keys[:2]))):
            rank = fields.number(fields.section(entry.node, *keys[2:]), "rank")
            found[entry.path].append(_piece((*keys[2:], rank), term.parts[0]))
    return found


def _of_action(action: Action) -> Iterator[Piece]:
    role = (action.window.id, action.zone and action.zone.id)
    yield Piece(role, ("waives", _words(action.node.entries.get("waives"))))
    yield from (_piece((*role, "choose", at), candidates) for at, (_, candidates) in enumerate(action.parameters))
    yield from (_piece((*role, "requires"), each.condition) for each in action.requirements if not each.forbidder)
    yield _piece((*role, "cost"), action.cost)
    yield _piece((*role, "do"), action.effect)


def _as_written(model: Model, entry: Entry) -> Iterator[Piece]:
    """With the numbers that they name. Rules from a template count only where they are called, so are not here."""
    own = entries_of(model.root, *entry.path.split("."))
    nodes = {key: entry.node.entries.get(key) for key in AS_WRITTEN}
    for key in ("rules", "values"):
        table = model.rules if key == "rules" else model.values
        nodes |= {id_: _script(table[id_]) for id_ in entries_of(own.get(key)) if id_ in table}
    for key, node in nodes.items():
        words = (tuple(entries_of(node)), _words(node))
        numbers = tuple(number for id_, number in entry.numbers.items() if any(id_ in each for each in words[1]))
        yield Piece((key,), (words, numbers) if node else DOES_NOTHING)


def _procedures(model: Model, entry: Entry) -> dict[Routine, Hashable]:
    """Those that it declares or has from a template, each with its script."""
    ids = [*entries_of(entry.node, "rules"), *entries_of(entry.node, "values")]
    found = filter(None, (model.rules.get(id_) or model.values.get(id_) for id_ in ids))
    return {each.routine: (each.id, _words(_script(each))) for each in found}


def _script(procedure: Procedure) -> Node | None:
    return procedure.node.entries.get("is" if procedure.routine.is_value else "do")


def _words(node: Node | None) -> tuple[str, ...]:
    return tuple(each.text.strip() for each in within(node) if isinstance(each, Scalar)) if node else ()


def _piece(role: tuple[object, ...], term: Term) -> Piece:
    nodes = {each.span.node for each in term.walk() if each.span}
    return Piece(role, frozenset(each.text for each in nodes if isinstance(each, Scalar)), term)
