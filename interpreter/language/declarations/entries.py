"""Entries, with what each takes from the one that it is `like`."""

from __future__ import annotations

from ... import limits
from ...messages import Place, nearest
from ...source.yaml.nodes import Node, Scalar, Table
from .. import fields
from ..model import Entry, Kind, Model
from ..problems import Problems

NOT_INHERITED = ("name", "copies", "like")
NOT_INHERITED_FROM_ENTRIES = (*NOT_INHERITED, "rules", "values", "questions")
TAKEN_WHOLE = ("name", "text", "symbol", "says", "otherwise")
SHORTHANDS = {"during": "do", "before": "do", "instead": "do", "after": "do", "modify": "to"}


def declare_entries(model: Model, problems: Problems) -> None:
    templates = {id_: _spelt_out(node) for id_, node, _ in fields.rows(model.root, "templates")}
    written: dict[str, Table] = {}
    found: list[tuple[Kind | None, str, str, Table, Place]] = []
    for kind in [*list(model.kinds.values())[1:], None]:
        section = kind.section if kind else "hooks"
        for id_, node, place in fields.rows(model.root, section):
            found.append((kind, section, id_, _spelt_out(node), place))
            written.setdefault(id_, found[-1][3])
    for kind, section, id_, table, place in found:
        problems.context = path = f"{section}.{id_}"
        merged, likes = _inherit(table, templates, written, problems)
        symbol = fields.label(merged.entries.get("symbol"), id_[0].upper())
        entry = Entry(id_, path, kind, merged, place, likes, fields.name_of(merged, id_), symbol)
        entry.numbers = {
            name: fields.number(fields.section(merged, "numbers"), name)
            for name, _, _ in fields.rows(merged, "numbers")
        }
        if kind is None:
            model.hooks[id_] = entry
        elif twin := model.entries.get(id_):
            problems.error(place, "name-taken.already-entry", name=id_, path=twin.path, other=twin.place)
        else:
            model.entries[id_] = entry
            entry.number = len(model.entries)
            kind.entries.append(entry)


def _spelt_out(node: Node) -> Table:
    table = fields.long_form(node, "name")
    entries = dict(table.entries)
    for key, inner in SHORTHANDS.items():
        if isinstance(group := entries.get(key), Table):
            long_forms: dict[str, Node] = {name: fields.long_form(each, inner) for name, each in group.entries.items()}
            entries[key] = Table(long_forms, group.place, group.key_places)
    return Table(entries, table.place, table.key_places)


def _inherit(
    table: Table, templates: dict[str, Table], entries: dict[str, Table], problems: Problems
) -> tuple[Table, tuple[str, ...]]:
    merged = table
    likes: list[str] = []
    links: list[Scalar] = []
    dropped: tuple[str, ...] = NOT_INHERITED
    while like := fields.scalar(table, "like"):
        parent = templates.get(like.text) or entries.get(like.text)
        if parent is None:
            problems.unknown(like.place, "unknown-name.template-or-entry", like.text, [*templates, *entries])
            # Going on with the likely one spares the author findings about all that it would have given.
            like = Scalar(nearest(like.text, [*templates, *entries]) or "", like.place)
            if (parent := templates.get(like.text) or entries.get(like.text)) is None or like.text in likes:
                break
        if like.text in likes:
            circle = [*links[likes.index(like.text) + 1 :], like]
            last = max(circle, key=lambda each: (not each.place.source.shipped, each.place.line, each.text))
            problems.error(last.place, "circle.of-likes", names=", ".join(sorted(each.text for each in circle)))
            break
        if len(likes) >= limits.LIKE_DEPTH:
            problems.error(links[0].place, "limit.like-depth", limit=limits.LIKE_DEPTH)
            break
        links.append(like)
        likes.append(like.text)
        if like.text not in templates:
            dropped = NOT_INHERITED_FROM_ENTRIES
        kept = {key: node for key, node in parent.entries.items() if key not in dropped}
        merged, table = _merge(Table(kept, parent.place, parent.key_places), merged), parent
    return merged, tuple(likes)


def _merge(base: Table, own: Table) -> Table:
    entries = dict(base.entries)
    for key, node in own.entries.items():
        inherited = entries.get(key)
        if isinstance(node, Table) and isinstance(inherited, Table) and key not in TAKEN_WHOLE:
            node = _merge(inherited, node)
        entries[key] = node
    return Table(entries, own.place, base.key_places | own.key_places)
