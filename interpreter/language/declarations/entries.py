"""Entries, with what each takes from the one that it is `like`."""

from __future__ import annotations

from ...source.schema.inheritance import lineage, merged, possible_parents
from .. import fields
from ..model import Entry, Model
from ..problems import Problems


def declare_entries(model: Model, problems: Problems) -> None:
    homes = [*((kind, kind.section) for kind in list(model.kinds.values())[1:]), (None, "hooks")]
    rows = [(kind, section, *row) for kind, section in homes for row in fields.rows(model.root, section)]
    for kind, section, id_, node, place in rows:
        problems.context = path = f"{section}.{id_}"
        line = lineage(model.root, node, guess=True)
        for like in line.unknown:
            problems.unknown(like.place, "unknown-name.template-or-entry", like.text, possible_parents(model.root))
        if line.mistake:
            problems.report.add(line.mistake)
        table, likes = merged(node, line.ancestors), tuple(link.text for link in line.links)
        symbol = fields.label(table.entries.get("symbol"), id_[0].upper())
        entry = Entry(id_, path, kind, table, place, likes, fields.name_of(table, id_), symbol)
        numbers = fields.section(table, "numbers")
        entry.numbers = {name: fields.number(numbers, name) for name in numbers.entries}
        if kind is None:
            model.hooks[id_] = entry
        elif twin := model.entries.get(id_):
            problems.error(place, "name-taken.already-entry", name=id_, path=twin.path, other=twin.place)
        else:
            model.entries[id_] = entry
            entry.number = len(model.entries)
            kind.entries.append(entry)
