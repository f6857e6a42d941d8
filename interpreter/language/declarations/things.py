"""Attributes, and the numbered things that the entries give."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import islice, product
from typing import Any

from ... import limits
from ...messages import Message, Place, joined
from ...source.yaml.nodes import Items, Node, Scalar, Table
from .. import fields
from ..model import BOX, Attribute, Entry, Kind, Model, Privacy, Thing
from ..problems import Problems
from ..terms import Routine, Variable
from ..types import NUMBER, PLAYER, PLAYERS, Type, blank
from .components import zone_for
from .constants import find_type, read_constant, read_constant_of

BUILT_IN_ATTRIBUTES = ("owner", "entry", "cell", "worth")
AS_EMOJI = "\N{VARIATION SELECTOR-16}"  # which phones put after a sign such as ♥
Spelling = list[tuple[Attribute, dict[str, Any]]]
Copy = tuple[str, list[tuple[Attribute, str, Any]]]  # as spelt; then each attribute with its letters and value


def declare_attributes(model: Model, problems: Problems) -> None:
    for id_, node, place in fields.rows(model.root, "state"):
        model.state[id_] = _attribute(model, problems, None, id_, node, place)
    for kind in model.kinds.values():
        for table in (fields.section(model.root, "kinds", kind.id), *(entry.node for entry in kind.entries)):
            for id_, node, place in fields.rows(table, "has"):
                _add_attribute(model, problems, kind, _attribute(model, problems, kind, id_, node, place))
        place = fields.section(model.root, "kinds", kind.id).place
        if kind.on_board:
            kind.attributes["owner"] = Attribute("owner", PLAYER, None, kind, place, is_set=True)
        if kind.id != "player":
            kind.attributes["worth"] = Attribute("worth", NUMBER, 0, kind, place, for_advice=True)
    for id_, node, place in fields.rows(fields.section(model.root, "advice"), "notes"):
        note = _attribute(model, problems, model.kinds["player"], id_, node, place)
        note.for_advice = True
        _add_attribute(model, problems, model.kinds["player"], note)


def _attribute(model: Model, problems: Problems, kind: Kind | None, id_: str, node: Node, place: Place) -> Attribute:
    table = fields.long_form(node, "is")
    node = table.entries["is"]
    if isinstance(node, Scalar) and (of := find_type(model, node.text)):
        attribute = Attribute(id_, of, blank(of), kind, place)
    else:
        value, of = read_constant(model, problems, node)
        if "none" in (of.tag, of.element.tag) or of.element.tag == "anything":
            problems.error(node.place, "type.unsaid", name=id_)
        attribute = Attribute(id_, of, value, kind, place)
    if (seen_by := table.entries.get("seen_by")) and fields.word(table, "seen_by").strip() != "everyone":
        if kind in model.hidden_kinds and kind:
            problems.error(table.key_place("seen_by"), "zone.private-and-hidden", thing=kind.type.in_words, name=id_)
        path = f"kinds.{kind.id}.has.{id_}" if kind else f"state.{id_}"
        viewers = Routine(path, [Variable("this", kind.type)] if kind else [], PLAYERS, is_value=True)
        shown = Attribute(id_, NUMBER, 0, kind, place, is_set=True, for_advice=True)
        attribute.is_set, attribute.privacy = True, Privacy(seen_by, viewers, shown)
    return attribute


def _add_attribute(model: Model, problems: Problems, kind: Kind, new: Attribute) -> None:
    zone = model.zones.get(new.id)
    if new.id in BUILT_IN_ATTRIBUTES or (kind.id == "player" and zone and zone.per_player):
        problems.error(new.place, "name-taken.attribute", holder=kind.type.in_words, name=new.id)
        return
    old = kind.attributes.setdefault(new.id, new)
    if _traits(old) != _traits(new):
        problems.error(new.place, "name-taken.other-attribute", holder=kind.type.in_words, name=new.id, other=old.place)


def _traits(attribute: Attribute) -> tuple[object, ...]:
    seen_by = attribute.privacy and [each.text for each in fields.scalars(attribute.privacy.node)]
    return attribute.type, attribute.default, attribute.for_advice, seen_by


def add_identity(model: Model, kind: Kind) -> None:
    """Its things can `become` other entries, so which each is now is kept as an attribute."""
    table = fields.section(model.root, "kinds", kind.id)
    for attribute in kind.attributes.values():
        attribute.goes_by_entry = attribute.id not in fields.section(table, "spelling").entries
    start = [None, *(thing.entry and thing.entry.number for thing in model.things.values())][: kind.things.stop]
    kind.attributes["entry"] = Attribute("entry", Type("entry", kind.id), None, kind, table.place, True, start=start)


def declare_things(model: Model, problems: Problems) -> None:
    players = model.kinds["player"]
    for seat in range(1, max(model.player_counts) + 1):
        _add_thing(model, Thing(f"p{seat}", players))
    players.things = range(1, len(model.things) + 1)
    for attribute in players.attributes.values():
        attribute.start = [attribute.default] * players.things.stop
    for kind in list(model.kinds.values())[1:]:
        _declare_kind(model, problems, kind)
    for attribute in model.private_attributes:
        assert attribute.privacy
        attribute.privacy.shown.start = [0] * len(attribute.start)


def _declare_kind(model: Model, problems: Problems, kind: Kind) -> None:
    table, first = fields.section(model.root, "kinds", kind.id), len(model.things) + 1
    problems.context = f"kinds.{kind.id}"
    starts_in = BOX
    named = fields.scalar(table, "starts_in")
    if named and (zone := zone_for(model, problems, kind, named.text, named.place)):
        if zone.per_player or zone.single or zone.is_board:
            problems.error(named.place, "zone.cannot-start-in")
        starts_in = zone.number
    if named := fields.scalar(table, "used_from"):
        # The box stands in for a zone that is wrong, so that its actions are still checked.
        kind.used_from = zone_for(model, problems, kind, named.text, named.place) or model.zones["box"]
    spelling = _read_spelling(model, problems, kind, table)
    for attribute in kind.attributes.values():
        attribute.start = [None] * first
    for entry in kind.entries:
        problems.context = entry.path
        _read_printed(model, problems, kind, entry)
        entry.stated = frozenset(kind.attributes.keys() & entry.node.entries.keys())
        entry.states_copies = "copies" in entry.node.entries
        start = len(model.things) + 1
        seen: Counter[str] = Counter()
        copies = list(_copies(model, problems, entry, table, spelling))
        for spelt, marks in copies:
            seen[spelt] += 1
            numbered = seen[spelt] > 1 or (not spelt and len(copies) > 1)
            id_ = "_".join(filter(None, (entry.id, spelt, str(seen[spelt]) if numbered else "")))
            if id_ in model.thing_numbers:
                problems.error(entry.place, "name-taken.two-things", name=id_)
            _add_thing(model, Thing(id_, kind, entry, tuple(_mark(model, *mark) for mark in marks), starts_in))
            values = entry.printed | {attribute.id: value for attribute, _, value in marks}
            for attribute in kind.attributes.values():
                attribute.start.append(values[attribute.id])
        entry.things = range(start, len(model.things) + 1)
    kind.things = range(first, len(model.things) + 1)


def _add_thing(model: Model, thing: Thing) -> None:
    model.thing_numbers[thing.id] = len(model.things) + 1
    model.things[len(model.things) + 1] = thing


def _word(model: Model, attribute: Attribute, value: Any) -> str:
    return list(model.words)[value - 1] if attribute.type.tag == "word" and value else ""


def _mark(model: Model, attribute: Attribute, letters: str, value: Any) -> str:
    word = _word(model, attribute, value)
    return word if word in model.names else letters


def _read_printed(model: Model, problems: Problems, kind: Kind, entry: Entry) -> None:
    worth = fields.section(model.root, "advice", "worth")
    for attribute in kind.attributes.values():
        node = entry.node.entries.get(attribute.id)
        if attribute.id == "worth":
            keys = (entry.id, *entry.likes, "otherwise")
            node = next((worth.entries[key] for key in keys if key in worth.entries), None)
        entry.printed[attribute.id] = (
            read_constant_of(model, problems, node, attribute.type, f"`{attribute.id}`") if node else attribute.default
        )


def _read_spelling(model: Model, problems: Problems, kind: Kind, table: Table) -> Spelling:
    spelling: Spelling = []
    for id_, _, place in fields.rows(table, "spelling"):
        if attribute := kind.attributes.get(id_):
            rows = fields.rows(fields.section(table, "spelling"), id_)
            values = {key: read_constant_of(model, problems, node, attribute.type, f"`{id_}`") for key, node, _ in rows}
            spelling.append((attribute, values))
        else:
            known = [each for each in kind.attributes if each not in BUILT_IN_ATTRIBUTES]
            otherwise, holder = Message("hint.declare-under-has"), kind.type.in_words
            problems.unknown(place, "unknown-name.attribute", id_, known, otherwise=otherwise, holder=holder)
    return spelling


def _copies(model: Model, problems: Problems, entry: Entry, kind: Table, spelling: Spelling) -> Iterator[Copy]:
    node = entry.node.entries.get("copies") or kind.entries.get("copies")
    count = 1 if node is None else node.number if isinstance(node, Scalar) else None
    if isinstance(node, Scalar) and node.text == "cells":
        count = len(model.board.cells) if model.board else 0
        if not model.board:
            problems.error(node.place, "no-board.for-copies")
    written = [each for copy in fields.scalars(node) for each in _spelt_out(copy, spelling)] if count is None else []
    if not 0 <= (count or len(written)) <= limits.THINGS - len(model.things):
        problems.error(node.place if node else entry.place, "limit.things", limit=limits.THINGS)
        return
    yield from [("", [])] * (count or 0)
    for copy in written:
        if marks := _spell(copy.text, spelling) or _spell(copy.text.replace(AS_EMOJI, ""), spelling, model):
            yield "".join(letters for _, letters, _ in marks), marks
        elif spelling:
            described = (f"{each.id} ({' '.join(letters)})" for each, letters in spelling)
            parts = joined(described, Message("list.then-next"))
            example = "".join(next(iter(letters), "") for _, letters in spelling)
            problems.error(copy.place, "copy.misspelt", written=copy.text, parts=parts, example=example)
        else:
            problems.error(node.place if isinstance(node, Items) else copy.place, "copy.no-spelling")


def _spelt_out(copy: Scalar, spelling: Spelling) -> list[Scalar]:
    """`all` is one of each, with the last part changing slowest, as in a new deck."""
    if copy.text != "all" or not spelling:
        return [copy]
    combinations = islice(product(*(letters for _, letters in reversed(spelling))), limits.THINGS + 1)
    return [Scalar("".join(reversed(letters)), copy.place) for letters in combinations]


def _spell(text: str, spelling: Spelling, named_in: Model | None = None) -> list[tuple[Attribute, str, Any]]:
    """With a model, the `names` of its words may stand for their letters."""
    marks = []
    for attribute, values in spelling:
        ways = _letters_by_name(named_in, attribute, values) if named_in else {}
        ways |= {letters: letters for letters in values}
        fitting = [way for way in ways if text.upper().startswith(way.upper())]
        if not fitting:
            return []
        way = max(fitting, key=lambda each: (len(each), text.startswith(each)))
        marks.append((attribute, ways[way], values[ways[way]]))
        text = text[len(way) :]
    return [] if text else marks


def _letters_by_name(model: Model, attribute: Attribute, values: dict[str, Any]) -> dict[str, str]:
    """A name that two words share stands for neither."""
    found: dict[str, dict[Any, str]] = {}
    for letters, value in values.items():
        for name in model.names.get(_word(model, attribute, value), {}).values():
            found.setdefault(name.replace(AS_EMOJI, ""), {}).setdefault(value, letters)
    return {name: letters for name, words in found.items() if name and len(words) == 1 for letters in words.values()}
