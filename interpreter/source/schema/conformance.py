"""Holds a document against its schema. What does not fit is reported, then mended or left out."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from ...messages import Finding, Message, Place, Words, did_you_mean, error, joined, nearest, shortened, warning
from ...messages.report import Report
from ..language_codes import CODES
from ..yaml.joined_scripts import is_split_script
from ..yaml.lookalikes import TO_MEANT, lookalike_in
from ..yaml.nodes import Items, Node, Scalar, Table, entries_of
from .key_hints import deeper_home, shape_wanted
from .paths import id_called
from .scalars import checked_scalar, cramped_pair, misfit
from .shapes import Shape, shape_of

Path = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Spot:
    """Where a node stands: under which key, written where, and within what."""

    shape: Shape
    path: Path
    key_place: Place
    outer: Spot | None = None

    @property
    def key(self) -> str:
        return self.path[-1] if self.path else ""

    @property
    def name(self) -> Words | str:
        return f"`{shortened('.'.join(self.path), 80)}`" if self.path else Message("source.this-file")

    @property
    def level(self) -> Message:
        return Message("source.directly-under", owner=self.name) if self.path else Message("source.top-level")


@dataclass
class Checker:
    """`inherits` tells whether a path that is not written is there through `like`."""

    report: Report
    inherits: Callable[[Path], bool] = lambda path: False
    removed: dict[str, Place] = field(default_factory=dict)
    on_trial: bool = False
    _lacking: list[tuple[Spot, list[str]]] = field(default_factory=list)
    _mentioned: set[str] = field(default_factory=set)  # keys that are misspelt or misplaced, and so not missing
    _names: dict[str, Node] = field(default_factory=dict)

    def check(self, root: Table, shape: Shape) -> Table:
        self._names = entries_of(root, "names")
        table = self._table(root, Spot(shape, (), Place(root.place.source, root.place.line, root.place.column)))
        guessed = {it.place.source for it in self.report.findings if it.code in ("indentation", "stray-line")}
        for spot, keys in self._lacking:
            if spot.key_place.source not in guessed:  # or the key may be on the line that had to be moved
                self._missing([key for key in keys if key not in self._mentioned], spot)
        return table

    def _node(self, node: Node, spot: Spot) -> Node | None:
        result = self._fitted(node, spot)
        if isinstance(result, Finding):
            self.report.add(result, mended=_is_dispensable(spot))
            return None
        return result

    def _fitted(self, node: Node, spot: Spot) -> Node | Finding | None:
        shape = spot.shape
        if shape.takes_anything:
            return node
        if isinstance(node, Scalar):
            if node.blank:
                return self._blank(node, spot)
            if shape.reads_as:
                return checked_scalar(node, shape, spot.key, spot.key_place, self.report)
            if cramped := cramped_pair(node, shape):
                return cramped
        elif isinstance(node, Items):
            if shape.items:
                return self._items(node, shape.items, spot)
        elif shape.reads_as == "script" and is_split_script(node):
            return error(spot.key_place, "missing-bar.script", key=spot.key)
        elif shape.is_short(node):
            return self._fitted(node, Spot(shape.keys[shape.short_for], spot.path, spot.key_place, spot.outer))
        elif shape.takes_table:
            table = self._table(node, spot)
            return table if table.entries or shape.may_be_empty else self._empty(node, not node.entries, spot)
        return shape_wanted(node, shape, spot.key, spot.key_place)

    def _items(self, node: Items, shape: Shape, spot: Spot) -> Items | Finding | None:
        checked = [self._node(item, Spot(shape, spot.path, item.place, spot)) for item in node.items]
        items = [item for item in checked if item is not None]
        if not items and not spot.shape.may_be_empty:
            return self._empty(node, not node.items, spot)
        return Items(items, node.place)

    def _table(self, node: Table, spot: Spot) -> Table:
        table = Table({}, node.place)
        written = set(node.entries)
        for key, child in node.entries.items():
            place = node.key_place(key)
            meant = self._key(key, child, place, node, spot)
            shape = None if meant is None else spot.shape.child(meant)
            if meant is None or shape is None:
                self._mentioned |= {key, nearest(key, spot.shape.required) or key}
                continue
            written.add(meant)
            if (checked := self._node(child, Spot(shape, (*spot.path, meant), place, spot))) is not None:
                table.entries[meant] = checked
                table.key_places[meant] = place
        if absent := [k for k in spot.shape.required if k not in table.entries and not self.inherits((*spot.path, k))]:
            self.report.usable = False
            self._lacking.append((spot, [key for key in absent if key not in written]))
        return table

    def _key(self, key: str, node: Node, place: Place, table: Table, spot: Spot) -> str | None:
        """The key as it was meant, or None to leave it out."""
        shape = spot.shape
        if key in shape.keys:
            return key
        if not key.isascii() and shape.other_keys and (odd := lookalike_in(Scalar(key, place))):
            self.report.add_garbled(odd)
            return key.translate(TO_MEANT).strip()
        if shape.others is None:
            return self._unknown(key, node, place, table, spot)
        if not self.on_trial and (stray := self._stray(key, node, place, table, spot)):
            self.report.add(stray)
            return None
        if shape.other_keys and (wrong := misfit(Scalar(key, place), shape.other_keys, key)):
            home = self._outer_home(key, node, place, spot) if wrong.code == "bad-language" else None
            self.report.add(home or wrong, mended=wrong.code == "bad-language" and not home)
            return None
        if key in CODES and shape.reads_as == "text":
            self.report.add(warning(place, "bad-language.country", key=key, code=CODES[key]))
        return key

    def _unknown(self, key: str, node: Node, place: Place, table: Table, spot: Spot) -> str | None:
        shape = spot.shape
        named = id_called(key, shape.defaults, self._names)
        close = named or nearest(key, shape.keys)
        if close in table.entries:
            close = None
        home = self._under_previous(key, node, place, table, spot) or self._outer_home(key, node, place, spot)
        if home is None and (inside := deeper_home(key, shape)) and not (close and self._fits(node, shape.keys[close])):
            home = _misplaced(key, place, spot, Message("hint.key-belongs-under", path=inside))
        if home:
            self.report.add(home)
            return None
        if close:
            mended = self._fits(node, shape.keys[close])
            fix: Message | None = Message("hint.did-you-mean", name=close)
            fix = Message("hint.name-for-people", id=close) if named and named != key.lower() else fix
        else:
            mended, fix = shape.is_entry and isinstance(node, Scalar), _fix_for_unknown(key, node, spot)
        id_ = "unknown-key.or-attribute" if shape.is_entry and shape.defaults else "unknown-key.in-table"
        self.report.add(error(place, id_, key=shortened(key), owner=shape.title or spot.name, fix=fix), mended=mended)
        return close if mended else None

    def _stray(self, key: str, node: Node, place: Place, table: Table, spot: Spot) -> Finding | None:
        """Among ids, any key is allowed. But one that is wrong here and right a level away has slipped."""
        shape = spot.shape.others
        assert shape
        known_nearby = key in shape.keys or (spot.outer is not None and key in spot.outer.shape.keys)
        if not known_nearby or self._fits(node, shape):
            return None
        return self._under_previous(key, node, place, table, spot) or self._outer_home(key, node, place, spot)

    def _under_previous(self, key: str, node: Node, place: Place, table: Table, spot: Spot) -> Finding | None:
        if self.on_trial:
            return None
        keys = list(table.entries)
        previous = keys[keys.index(key) - 1] if keys[0] != key else ""
        shape = spot.shape.child(previous) if previous else None
        if shape is None or not _opens_block(table, previous, place):
            return None
        inner = shape.keys.get(key)
        if inner is None and spot.shape.others is None and (isinstance(node, Table) or shape.reads_as == "text"):
            named_rightly = shape.other_keys is None or not misfit(Scalar(key, place), shape.other_keys, key)
            inner = shape.others if named_rightly and not nearest(key, spot.shape.keys) else None
        if inner and self._fits(node, inner):
            return _misplaced(key, place, spot, Message("hint.indent-key-further", key=previous))
        return None

    def _outer_home(self, key: str, node: Node, place: Place, spot: Spot) -> Finding | None:
        outer = None if self.on_trial else spot.outer
        while outer:
            shape = outer.shape.keys.get(key)
            if shape is None and outer is spot.outer and isinstance(node, Table) and node.entries:
                shape = None if nearest(key, spot.shape.keys) else outer.shape.others
            if shape and self._fits(node, shape):
                return _misplaced(key, place, spot, Message("hint.indent-key-less", level=outer.level))
            outer = outer.outer
        return None

    def _fits(self, node: Node, shape: Shape) -> bool:
        if self.on_trial:
            return False
        trial = Checker(_Trial(), lambda path: True, on_trial=True)
        try:
            trial._node(node, Spot(shape, ("",), node.place))
        except _Misfit:
            return False
        return True

    def _blank(self, node: Scalar, spot: Spot) -> Node | Finding:
        shape = spot.shape
        if len(spot.path) == 1 and not shape.required and shape.reads_as != "text":
            # A section whose lines are all commented out.
            if shape.takes_table:
                return Table({}, node.place)
            if shape.items and shape.may_be_empty:
                return Items([], node.place)
        fix = Message("hint.write-after-colon", wanted=shape.title or Message("source.schema.a-value"))
        rest = node.place.source.line(node.place.line)[node.place.column - 1 : node.place.column + 200].strip()
        if rest.startswith("#") and rest[1:2].strip():
            fix = Message("hint.quote-the-hash", text=shortened(rest))
        elif shape.keys and not shape.required:
            fix = Message("hint.indent-or-empty-table")
        elif shape.takes_table and not shape.reads_as:
            fix = Message("hint.indent-or-delete")
        return error(spot.key_place, "blank.key", key=shortened(spot.key), fix=fix)

    def _empty(self, node: Node, as_written: bool, spot: Spot) -> Finding | None:
        """If it is empty only because all its parts were left out, enough has been said."""
        if as_written:
            return error(node.place, "empty.collection", owner=spot.name)
        self.report.usable = False
        return None

    def _missing(self, keys: list[str], spot: Spot) -> None:
        paths = {key: ".".join((*spot.path, key)) for key in keys}
        for path in filter(self.removed.__contains__, paths.values()):
            owner = spot.shape.title or Message("source.schema.a-rulebook")
            self.report.add(error(self.removed[path], "missing-key.removed", path=path, owner=owner))
        if keys := [key for key in keys if paths[key] not in self.removed]:
            lacking = spot.name if spot.path else Message("source.this-rulebook")
            names = joined((f"`{key}`" for key in keys), Message("source.and-no"))
            wanted = joined(_described(key, spot.shape) for key in keys)
            self.report.add(error(spot.key_place, "missing-key.required", owner=lacking, keys=names, described=wanted))


class _Misfit(Exception):
    pass


class _Trial(Report):
    def add(self, finding: Finding, *, mended: bool = False) -> None:
        if finding.severity == "error":
            raise _Misfit


def _is_dispensable(spot: Spot) -> bool:
    """Whether nothing else in a rulebook can refer to what stands here, so that leaving it out misleads nobody."""
    shape, outer = spot.shape, spot.outer
    if outer is None:
        return False
    if spot.key in outer.shape.keys:
        return shape.is_text or spot.key in ("do", "when", "cost", "rank") or spot.key in outer.shape.defaults
    return outer.key in ("during", "before", "after", "instead", "names", "rulings")


def _opens_block(table: Table, key: str, following: Place) -> bool:
    """Whether lines indented further would belong to `key`."""
    place, node = table.key_place(key), table.entries[key]
    is_open = node.blank if isinstance(node, Scalar) else isinstance(node, Table) and node.place.line > place.line
    return is_open and place.source is following.source and place.column == following.column


def _misplaced(key: str, place: Place, spot: Spot, fix: Message) -> Finding:
    return error(place, "misplaced-key.level", key=shortened(key), level=spot.level, fix=fix)


def _fix_for_unknown(key: str, node: Node, spot: Spot) -> Message | None:
    shape = spot.shape
    if not spot.path:
        return Message("hint.declare-kind-first")
    if shape.is_entry and key in shape_of("rulebook", "entry").keys:
        return Message("hint.action-under-window")
    if not shape.is_entry or isinstance(node, Table):
        return did_you_mean(key, shape.keys)
    fix = Message("hint.number-of-its-own", key=shortened(key))
    attributes = shortened(", ".join(shape.defaults), 200)
    return Message("hint.and-the-attributes", advice=fix, attributes=attributes) if shape.defaults else fix


def _described(key: str, shape: Shape) -> Words | str:
    about = shape.descriptions.get(key)
    return Message("source.described-key", key=key, about=about) if about else f"`{key}`"
