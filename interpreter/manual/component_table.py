"""The manual's list of what a table needs: the board, things, dice and counters."""

from __future__ import annotations

from collections.abc import Iterator

from ..language import ops
from ..language.model import Entry, Kind, Model
from ..language.terms import Term
from ..language.types import NUMBER
from .fixed_texts import ManualWording
from .script_walks import run_by
from .structure import COUNT, NAME, TEXT, Item, Part, capitalised
from .supplies import counts_of

ENTRIES_NAMED = 8  # a kind with more is left to its own table


def component_table(wording: ManualWording) -> Part:
    model, say = wording.model, wording.phrase
    terms = run_by(routine.body for routine in model.routines_of_play)
    counts = counts_of(wording.book, wording.analysis)
    items = {"board": Item({NAME: say("manual.a-board"), COUNT: "1"})} if model.board else {}
    for kind in model.kinds.values():
        entries = [entry for entry in kind.entries if counts[entry] != 0]
        if entries and not _is_bookkeeping(model, kind, terms):
            items[f"kinds.{kind.id}"] = _kind_row(wording, kind, {entry: counts[entry] for entry in entries})
    items |= _dice_rows(wording, [term for term in terms if isinstance(term, ops.Roll)])
    if tallies := ", ".join(_tallies(wording)):
        items["counters"] = _row(wording, say("manual.counters"), None, say("manual.counters-for", names=tallies))
    columns = {NAME: say("manual.name"), COUNT: say("manual.count")}
    columns |= {TEXT: say("manual.text")} if any(item.cells.get(TEXT) for item in items.values()) else {}
    return Part("table", items, columns=columns)


def _row(wording: ManualWording, name: str, count: int | None, text: str, *paths: str) -> Item:
    shown = wording.phrase("manual.as-needed") if count is None else str(count)
    return Item({NAME: capitalised(name), COUNT: shown, TEXT: text}, paths)


def _kind_row(wording: ManualWording, kind: Kind, counts: dict[Entry, int | None]) -> Item:
    names = (wording.title(each.name, each.id) + (f" ×{count}" if count else "") for each, count in counts.items())
    total = None if None in counts.values() else sum(filter(None, counts.values()))
    is_listed = 1 < len(counts) <= ENTRIES_NAMED
    return _row(wording, wording.name(kind.section), total, ", ".join(names) if is_listed else "")


def _is_bookkeeping(model: Model, kind: Kind, terms: list[Term]) -> bool:
    """Things that no screen shows and no rule moves are only there for scripts to count with."""
    zone = model.numbered_zones[model.things[kind.things[0]].starts_in][0]
    moved = (term.parts[0].type for term in terms if isinstance(term, ops.Move | ops.Place))
    return zone.id in model.display.hide and all(kind.type not in (of, of.item) for of in moved)


def _dice_rows(wording: ManualWording, rolls: list[ops.Roll]) -> dict[str, Item]:
    rows, others = {}, rolls
    for id_, (faces, of) in wording.model.dice.items():
        own = [roll for roll in rolls if isinstance(roll.parts[0], ops.Constant) and roll.parts[0].value == faces]
        shown = ", ".join(wording.value(face, of) for face in faces)
        rows[f"dice.{id_}"] = _row(wording, wording.name(id_), _most_rolled(own), shown, f"dice.{id_}")
        others = [roll for roll in others if roll not in own]
    return rows | ({"dice": _row(wording, wording.phrase("manual.dice"), None, "")} if others and not rows else {})


def _most_rolled(rolls: list[ops.Roll]) -> int | None:
    amounts = [amount.value if isinstance(amount := roll.parts[1], ops.Constant) else None for roll in rolls]
    return None if None in amounts else max(filter(None, amounts), default=None)


def _tallies(wording: ManualWording) -> Iterator[str]:
    """The players' numbers that a screen would show. Where hints stand in for them, those that have a name."""
    model = wording.model
    for each in model.kinds["player"].attributes.values():
        is_shown = each.id not in model.display.hide and (model.display.players is None or each.id in model.names)
        if each.type == NUMBER and each.is_set and is_shown and not each.for_advice:
            yield wording.name(each.id)
