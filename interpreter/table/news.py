"""Tells a seat what has happened: the lines of its log, weighed, and what they come to for that seat."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise

from ..language.model import BOARD, Kind, Window
from ..language.types import CELL, PLAYER, list_of
from ..runtime.perspective import Perspective
from ..runtime.secrets.log import Chose, Moved, Record, Revealed, Said, Seen
from .aims import attacks_in
from .data import AIMED, FILLER, LOUD, MINOR, ORDINARY, YOURS, Fact, Line, line
from .labels import Labels
from .record_parts import action_in, named_in


def lines_of(records: Iterable[Record], seen: Perspective, labels: Labels) -> list[Line]:
    """A weighty line lends its weight to the action that led to it."""
    lines, cause = [], None
    for before, record in pairwise([None, *records]):
        if record is not None and (text := labels.record(record)):
            is_loud = tone_of(record, seen) in ("loud", "recap")
            lines.append(line(type(record).__name__.lower(), text, _weight(record, seen), is_loud))
            if isinstance(record, Moved) and _says_nothing_new(record, before):
                lines[-1]["weight"] = FILLER
            action = action_in(record, seen.model)
            if action and len(action.window.variables) == 1:  # An answer has parameters.
                cause = lines[-1]
            if lines[-1]["weight"] >= LOUD and cause:
                cause["weight"] = max(cause["weight"], lines[-1]["weight"])
    return lines


def _says_nothing_new(move: Moved, before: Record | None) -> bool:
    """Unknown things that stay in their zone, or a piece that arrives where it was just said to."""
    if move.source == move.to:
        return not any(each.thing for each in move.things)
    return move.to == BOARD and isinstance(before, Chose) and cells_in([move]) <= cells_in([before])


def without_filler(lines: Iterable[Line]) -> list[Line]:
    return [each for each in lines if each["weight"] > FILLER]


def fitted(lines: Sequence[Line], room: int, size: Callable[[Line], int]) -> list[Line]:
    """Leaves out the lightest lines, and of those the oldest, until the rest fit."""
    excess, left_out = sum(map(size, lines)) - room, set()
    for at in sorted(range(len(lines)), key=lambda at: (lines[at]["weight"], lines[at]["is_loud"])):
        if excess > 0:
            left_out.add(at)
            excess -= size(lines[at])
    return [each for at, each in enumerate(lines) if at not in left_out]


def tone_of(record: Record, seen: Perspective) -> str:
    if isinstance(record, Moved):
        return seen.model.numbered_zones[record.to][0].tone or seen.model.numbered_zones[record.source][0].tone
    return record.text.tone if isinstance(record, Said) else record.source.tone if isinstance(record, Chose) else ""


def _weight(record: Record, seen: Perspective) -> int:
    tone, you = tone_of(record, seen), seen.seat
    if tone == "filler":
        return MINOR if you in _players_in(record, seen) else FILLER
    if tone in ("loud", "recap"):
        return YOURS if you in _players_in(record, seen) else LOUD
    if you in _players_in(record, seen) and not (isinstance(record, Chose) and record.player == you):
        return YOURS
    if attacks_in(record, seen.model):
        return AIMED
    is_pass = isinstance(record, Chose) and isinstance(record.source, Window)
    return MINOR if is_pass or isinstance(record, Moved) else ORDINARY


def _players_in(record: Record, seen: Perspective) -> list[int | None]:
    """Those that it names, or whose zones or pieces it does."""
    if isinstance(record, Moved | Revealed):
        zones = (record.source, record.to) if isinstance(record, Moved) else (record.zone,)
        return [seen.model.numbered_zones[zone][1] for zone in zones]
    pieces = (value.thing for value, _ in named_in(record) if isinstance(value, Seen) and value.cell and value.thing)
    return [*(value for value, of in named_in(record) if of == PLAYER), *map(seen.owner, pieces)]


def cells_in(records: Sequence[Record]) -> set[int]:
    values = [value for record in records if isinstance(record, Moved) for value in record.things]
    named = [each for record in records for each in named_in(record)]
    cells = [each.cell for each in (*values, *(value for value, _ in named)) if isinstance(each, Seen)]
    return {cell for cell in (*cells, *(value for value, of in named if of == CELL)) if isinstance(cell, int)}


def changes_for(
    seen: Perspective, labels: Labels, records: Sequence[Record], facts: Iterable[tuple[Fact, Fact]]
) -> str:
    """How the seat's own facts have changed, and what it has lost and got, in one line."""
    parts = [
        f"{now['name']} {before['value']} → {now['value']}"
        for before, now in facts
        if before["value"] and now["value"] and before != now
    ]
    lost, got = (list(_changing_hands(seen, records, is_loss)) for is_loss in (True, False))
    for each in [each for each in lost if each[1].thing]:
        if each in got:  # It only came and went.
            lost.remove(each)
            got.remove(each)
    for id_, things in (("table.lost", lost), ("table.got", got)):
        kinds = dict.fromkeys(kind for kind, _ in things)
        names = (
            labels.wording.value(tuple(it for of, it in things if of is kind), list_of(kind.type)) for kind in kinds
        )
        parts += [labels.say(id_, things=", ".join(names))] if things else []
    return labels.say("table.to-you", changes=" · ".join(parts)) if parts else ""


def _changing_hands(seen: Perspective, records: Sequence[Record], is_loss: bool) -> Iterator[tuple[Kind, Seen]]:
    zones = seen.model.numbered_zones
    for record in (each for each in records if isinstance(each, Moved)):
        near, far = (record.source, record.to) if is_loss else (record.to, record.source)
        for thing in record.things if zones[far][1] != seen.seat else ():
            kind = seen.model.things[thing.thing].kind if thing.thing else zones[near][0].kind
            owner = seen.owner(thing.thing) if near == BOARD and thing.thing and is_loss else zones[near][1]
            if kind and owner == seen.seat and far != BOARD:
                yield kind, thing
