"""The manual's tables: entries and fixed data."""

from __future__ import annotations

from ..language.model import Attribute, Entry, Kind
from ..source import Node, Table
from ..source.yaml.nodes import entries_of
from ..study.path_kinds import is_by_players
from .fixed_texts import ManualWording
from .structure import COUNT, DASH, NAME, TEXT, Item, Part, capitalised, named
from .supplies import is_supply


def entry_table(wording: ManualWording, kind: Kind) -> Part:
    """An attribute gets a column if any entry states it; the others are for scripts to keep."""
    say, is_used = wording.phrase, wording.book.document.references.in_rules
    entries = [entry for entry in kind.entries if entry.things or (kind.identity and is_used(entry.id))]
    stated = [each for each in kind.attributes.values() if any(each.id in entry.stated for entry in entries)]
    columns = {NAME: say("manual.name"), "symbol": say("manual.symbol"), TEXT: say("manual.text")}
    columns |= {attribute.id: capitalised(wording.name(attribute.id)) for attribute in stated}
    columns |= {COUNT: say("manual.count"), "copies": say("manual.copies")}
    is_counted = any(
        entry.states_copies or (len(entry.things) > 1 and not is_supply(wording.model, entry)) for entry in entries
    )
    items = {entry.id: _entry_row(wording, entry, stated, is_counted) for entry in entries}
    used = {key: header for key, header in columns.items() if any(item.cells.get(key) for item in items.values())}
    return Part("table", items, columns=used)


def _entry_row(wording: ManualWording, entry: Entry, attributes: list[Attribute], is_counted: bool) -> Item:
    name = wording.label(entry.name)
    cells = {NAME: wording.title(entry.name, entry.id), TEXT: wording.read(entry.text, *entry.things[:1])}
    if entry.kind and entry.kind.on_board:
        cells["symbol"] = wording.label(entry.symbol)
    for attribute in attributes:
        value = entry.printed[attribute.id]
        is_shown = value or (attribute.id in entry.stated and value is not False)
        if attribute.type.key:
            cells[attribute.id] = wording.data(node) if (node := entry.node.entries.get(attribute.id)) else DASH
        else:
            cells[attribute.id] = wording.printed(value, attribute.type) if is_shown else DASH
    if is_counted:
        cells[COUNT] = DASH if is_supply(wording.model, entry) else str(len(entry.things))
        cells["copies"] = " ".join(wording.thing(thing).removeprefix(name).strip() for thing in entry.things).strip()
    return Item(cells, (entry.path,), tuple(wording.model.paths_liked_by(entry)))


def data_parts(wording: ManualWording, section: str) -> dict[str, Part]:
    """Single values share one table, and each table of the rulebook has its own."""
    singles = Part("table", {}, columns={NAME: wording.phrase("manual.name"), "value": wording.phrase("manual.value")})
    parts = {"": singles}
    for id_, node in entries_of(wording.model.root, section).items():
        path = f"{section}.{id_}"
        if isinstance(node, Table):
            parts[path] = _data_table(wording, path, node.entries)
        else:
            singles.items[id_] = named(wording.name(id_), path, {"value": wording.data(node)})
    return parts


def _data_table(wording: ManualWording, path: str, rows: dict[str, Node]) -> Part:
    by_players = is_by_players(wording.model, rows)
    is_grid = all(isinstance(row, Table) for row in rows.values())
    inner = {f".{key}": capitalised(wording.word(key)) for row in rows.values() for key in entries_of(row)}
    columns = {NAME: wording.phrase("manual.player-count") if by_players else ""}
    columns |= inner if is_grid else {"value": ""}
    items = {}
    for key in sorted(rows, key=lambda key: key.zfill(9)) if by_players else rows:
        cells = {f".{each}": wording.data(node) for each, node in entries_of(rows[key]).items()}
        cells = dict.fromkeys(inner, DASH) | cells if is_grid else {"value": wording.data(rows[key])}
        items[key] = named(wording.word(key), f"{path}.{key}", cells)
    return Part("table", items, capitalised(wording.name(path.partition(".")[2])), columns)
