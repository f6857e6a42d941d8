"""Puts the rows of spreadsheets into a rulebook, or turns them into the operations of a variant."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import filterfalse
from typing import NamedTuple

from ...messages import Message, Place, Source, error, warning
from ...messages.findings import Address
from ...messages.report import Report
from ..differences import is_same
from ..language_codes import language_of
from ..references import Keys
from ..schema.kind_sections import outline
from ..schema.paths import in_full, split, walk
from ..schema.shapes import UNKNOWN, Shape, shape_of
from ..sheets.entry_rows import Refuse, Row, rows_in
from ..sheets.grid import Sheet, place_outside
from ..yaml.nodes import Items, Node, Scalar, Table, entries_of, long_form
from .edits import Editor, Verb
from .layers import ImpliedPath, Operation


class Edit(NamedTuple):
    keys: Keys
    old: Node | None
    new: Node | None
    place: Place


def with_sheets(root: Table, sheets: Sequence[Sheet], report: Report, refuse: Refuse) -> Table:
    """`root` is what the rulebook's YAML files say."""
    rows, shapes = rows_in(sheets, root, report, refuse), outline(root)
    for edit in _missing_rows(root, rows):
        report.add(warning(edit.place, "sheet.stays", path=".".join(edit.keys), related=_written(edit.old)))
    sections: dict[str, Table] = {}
    for row in rows:
        was = root.entries.get(row.section)
        if not (was is None or isinstance(was, Table) or (isinstance(was, Scalar) and was.blank)):
            continue  # The schema will refuse it.
        if row.section not in sections:
            sections[row.section] = was.without() if isinstance(was, Table) else Table({}, row.place)
        entry, edits = _edited(root, shapes, row, refuse)
        for edit in edits:
            if edit.old is not None:
                _warn_of_overruling(edit, edit.old.place, report)
        if edits:
            sections[row.section].entries[row.id], sections[row.section].key_places[row.id] = entry, row.place
    for name, section in sections.items():
        root = root.with_entry(name, section, root.key_places.get(name, section.place))
    return root


def operations_for(
    trial: Editor, sheets: Sequence[Sheet], own: Collection[Source], report: Report, refuse: Refuse
) -> list[Operation]:
    """Only what differs from the rulebook that `trial` has. It has applied the variant's `own` YAML files."""
    root = trial.root
    rows, shapes = rows_in(sheets, root, report, refuse), trial.outline
    edits = [each for each in _missing_rows(root, rows) if each.old and each.old.place.source not in own]
    edits += [edit for row in rows for edit in _edited(root, shapes, row, refuse)[1]]
    edits.sort(key=_sets_attribute)  # after whatever may declare it
    operations = []
    for edit in edits:
        earlier = edit.old.place if edit.old is not None else trial.removed.get(".".join(edit.keys))
        if earlier and earlier.source in own:
            _warn_of_overruling(edit, earlier, report)
        for operation in _operations(edit, trial):
            trial.apply(*operation)  # A new `like` decides what the next one finds.
            operations.append(operation)
    return operations


def joined_operations(of_yaml: list[Operation], of_sheets: list[Operation]) -> list[Operation]:
    """Sheets come last, except that what the YAML adds to one of their new entries has to wait for it."""
    new = {path.text for verb, path, _ in of_sheets if verb == "add" and len(split(path.text)) == 2}

    def waits(operation: Operation) -> bool:
        keys = split(operation[1].text)
        return operation[0] == "add" and len(keys) > 2 and ".".join(keys[:2]) in new

    return [*filterfalse(waits, of_yaml), *of_sheets, *filter(waits, of_yaml)]


def _sets_attribute(edit: Edit) -> bool:
    return len(edit.keys) > 2 and edit.keys[2] not in shape_of("rulebook", "entry").keys


def _operations(edit: Edit, trial: Editor) -> list[Operation]:
    keys, old, new, place = edit
    path = ImpliedPath(".".join(keys), place)
    if new is None:
        return [("remove", path, None)]
    if keys[2:] == ("copies",) and isinstance(old, Items) and isinstance(new, Items):
        # Copy by copy where that gives the same list, so that those of another variant stay.
        before, after = ([each.text if isinstance(each, Scalar) else "" for each in one.items] for one in (old, new))
        gone = list((Counter(before) - Counter(after)).elements())
        for text in gone:
            before.remove(text)
        if before and after[: len(before)] == before and all(map(str.isalnum, gone)):
            removals: list[Operation] = [("remove", ImpliedPath(f"{path.text}.{text}", place), None) for text in gone]
            more = Items(new.items[len(before) :], new.place)
            return [*removals, ("add", path, more)] if more.items else removals
    verb: Verb = "add" if walk(trial.root, trial.outline, keys)[-1].node is None else "change"
    return [(verb, path, new)]


def _warn_of_overruling(edit: Edit, earlier: Place, report: Report) -> None:
    related = [(earlier, Message("source.written-here"))]
    report.add(warning(edit.place, "sheet.overrules", path=".".join(edit.keys), related=related))


def _written(node: Node | None) -> list[tuple[Place, Message]]:
    return [(node.place, Message("source.written-here"))] if node else []


def _missing_rows(root: Table, rows: list[Row]) -> Iterator[Edit]:
    listed = {(row.section, row.id) for row in rows}
    for section, row in {row.section: row for row in rows if row.is_whole}.items():
        for id_, entry in entries_of(root, section).items():
            if (section, id_) not in listed:
                yield Edit((section, id_), entry, None, place_outside(row.place.source, Address(row.tab.name)))


def _edited(root: Table, shapes: Shape, row: Row, refuse: Refuse) -> tuple[Node, list[Edit]]:
    """The entry as the row has it, and how that differs from the rulebook's. Keys without a column stay as they are."""
    shape = shapes.keys[row.section].others or UNKNOWN
    old = in_full(entries_of(root, row.section).get(row.id), shape)
    entry: Node = old if isinstance(old, Table) else Table({}, row.place)
    emptied: dict[Keys, Place] = {}
    for number, (keys, _, _) in row.columns.keyed.items() if row.is_whole and old else ():
        if _is_emptied(keys, entry, shape, row):
            entry = _put(entry, shape, keys, None, row.place) or Table({}, row.place)
            emptied |= dict.fromkeys((keys[:end] for end in range(1, len(keys) + 1)), row.empty_cell(number))
    own: Node | None = None
    heads = [keys[0] for keys in row.values]
    for keys in sorted(row.values, key=lambda keys: (heads.index(keys[0]), len(keys))):
        node = row.values[keys]
        if (other := _at(own, shape, keys, or_above=True)) is not None:
            refuse(error(node.place, "duplicate-key.cells", path=".".join(keys), related=_written(other)))
        own = _put(own, shape, keys, node, node.place)
        if not _is_quoted(node, entry, shape, keys, row):
            entry = _put(entry, shape, keys, node, node.place) or entry
    return entry, list(_edits(Edit((row.section, row.id), old, entry, row.place), shape, emptied))


def _is_quoted(node: Node, entry: Node, shape: Shape, keys: Keys, row: Row) -> bool:
    """A `name` that only repeats one of the entry's languages is there for the reader, and the others stay."""
    is_text = any(column.keys == keys and column.shape.is_text for column in row.columns.keyed.values())
    forms = entries_of(_at(entry, shape, keys)).values() if is_text else ()
    return isinstance(node, Scalar) and any(isinstance(it, Scalar) and it.text.strip() == node.text for it in forms)


def _spelt_out(node: Node | None, shape: Shape) -> Node | None:
    """Like `in_full`, but a plain text stays in the language that it is written in."""
    if shape.is_text and isinstance(node, Scalar) and (language := language_of(node.text)):
        return long_form(node, language)
    return in_full(node, shape)


def _is_emptied(keys: Keys, entry: Node, shape: Shape, row: Row) -> bool:
    """An empty `name` says nothing about a name in several languages, if those have their own columns."""
    if (node := _at(entry, shape, keys)) is None or any(keys[:end] in row.values for end in range(len(keys) + 1)):
        return False
    inner = (each.keys for each in row.columns.keyed.values() if each.keys != keys)
    return not (isinstance(node, Table) and any(each[: len(keys)] == keys for each in inner))


def _at(node: Node | None, shape: Shape, keys: Keys, *, or_above: bool = False) -> Node | None:
    """With `or_above`, a value on the way that can hold no keys counts too."""
    for key in keys:
        if not isinstance(table := _spelt_out(node, shape), Table):
            return table if or_above else None
        node, shape = table.entries.get(key), shape.child(key) or UNKNOWN
    return node


def _put(outer: Node | None, shape: Shape, keys: Keys, node: Node | None, place: Place) -> Node | None:
    """None takes the key out, and with it the tables that had nothing else."""
    if not keys:
        return node
    outer = _spelt_out(outer, shape)
    table = outer if isinstance(outer, Table) else Table({}, place)
    inner = _put(table.entries.get(keys[0]), shape.child(keys[0]) or UNKNOWN, keys[1:], node, place)
    table = table.without(keys[0]) if inner is None else table.with_entry(keys[0], inner, place)
    return table if table.entries else None


def _edits(whole: Edit, shape: Shape, emptied: dict[Keys, Place]) -> Iterator[Edit]:
    """The smallest parts of it that differ."""
    keys, old, new, place = whole
    if not (isinstance(old, Table) and isinstance(new, Table)) or shape.is_short(old) or shape.is_short(new):
        if old is None or new is None or not is_same(old, new, shape):
            yield whole
    elif _is_reordered(old, new, shape):
        yield whole
    else:
        for key in old.entries | new.entries:
            at = new.key_place(key) if key in new.entries else emptied.get((*keys[2:], key), place)
            part = Edit((*keys, key), old.entries.get(key), new.entries.get(key), at)
            yield from _edits(part, shape.child(key) or UNKNOWN, emptied)


def _is_reordered(old: Table, new: Table, shape: Shape) -> bool:
    """Parameters and requirements go in order, and adding one would put it last."""
    by_adding = [key for key in old.entries | new.entries if key in new.entries]
    return not shape.keys and not shape.is_text and by_adding != list(new.entries)
