"""Follows a dotted path through a rulebook: through shorthands, through `like`, and into lists."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from ...messages import Finding, Message, Place, Words, did_you_mean, error, joined, nearest, shortened
from ..language_codes import LANGUAGE
from ..yaml.nodes import Items, Node, Scalar, Table, entries_of, items_of
from .inheritance import lineage
from .shapes import UNKNOWN, Shape


def split(path: str) -> list[str]:
    """`.` is a likely key of a map's legend, so a path may end in it."""
    if path.endswith(".."):
        return [*split(path[:-2]), "."]
    return [" ".join(part.split()) for part in path.split(".")]


def part_place(path: Scalar, index: int) -> Place:
    parts = path.text.split(".")
    return path.place_at(sum(len(part) + 1 for part in parts[:index]), len(parts[index]) or 1)


@dataclass(frozen=True)
class Stop:
    """What is at a path: `own` is written there, and `inherited` stands at the same place in what it is `like`."""

    path: tuple[str, ...]
    shape: Shape
    own: Node | None
    inherited: list[tuple[str, Node]] = field(default_factory=list)

    @property
    def node(self) -> Node | None:
        return self.own if self.own is not None else self.inherited[0][1] if self.inherited else None

    @property
    def dotted(self) -> str:
        return ".".join(self.path)

    def shape_for(self, key: str) -> Shape:
        """A path may name the key that a shorthand leaves out, or go straight on into the value."""
        shape, node = self.shape, self.node
        if node is not None and shape.keys and key not in shape.keys and shape.is_short(node):
            inner = shape.keys[shape.short_for]
            if isinstance(node, Items) or (inner.reads_as == "text" and LANGUAGE.fullmatch(key)):
                return inner
        return shape

    def items(self) -> Items | None:
        node = self.node
        if isinstance(node, Scalar) and self.shape.one_or_more:
            return Items([node], node.place)
        return node if isinstance(node, Items) else None

    def children(self) -> dict[str, Node]:
        if (items := self.items()) is not None:
            return {item.text: item for item in items.items if isinstance(item, Scalar)}
        nodes = [*(node for _, node in reversed(self.inherited)), self.own]
        return {key: child for node in nodes for key, child in entries_of(in_full(node, self.shape)).items()}


def in_full(node: Node | None, shape: Shape) -> Node | None:
    """A shorthand as the table that it stands for."""
    if node is not None and shape.is_short(node):
        return Table({shape.short_for: node}, node.place, {shape.short_for: node.place})
    return node


def walk(root: Table, outline: Shape, keys: Sequence[str]) -> list[Stop]:
    """The top of the rulebook and then a stop for every key, whether or not anything is there."""
    stops = [Stop((), outline, root)]
    for key in keys:
        here = stops[-1]
        path, shape = (*here.path, key), here.shape_for(key)
        if (items := here.items()) is not None and key not in shape.keys:
            item = next((item for item in items.items if isinstance(item, Scalar) and item.text == key), None)
            stops.append(Stop(path, shape.items or UNKNOWN, item))
            continue
        own = entries_of(in_full(here.own, shape)).get(key)
        found = ((origin, entries_of(in_full(node, shape)).get(key)) for origin, node in here.inherited)
        inherited = [(origin, node) for origin, node in found if node is not None]
        inner = shape.child(key) or UNKNOWN
        if inner.is_entry and own is not None:
            inherited = list(lineage(root, own).ancestors.items())
        stops.append(Stop(path, inner, own, inherited))
    return stops


def last_found(stops: list[Stop]) -> int:
    """The index of the stop before the first at which there is nothing."""
    return next(at for at, stop in enumerate(stops) if stop.node is None) - 1


def not_found(path: Scalar, stops: list[Stop], index: int, advice: Words | None = None) -> Finding:
    """Says that the key at `index` is not there. `advice` is the fix if it resembles nothing."""
    here, key = stops[index], stops[index + 1].path[-1]
    root = stops[0].own
    children = here.children()
    owner = f"`{here.dotted}`" if here.path else Message("source.the-rulebook")
    place = part_place(path, index)
    known = [*children, *(here.shape.keys if here.items() is None else ())]
    if not key:
        return error(place, "unknown-path.empty-part")
    if isinstance(here.node, Scalar) and not here.shape.short_for and here.items() is None:
        return error(place, "unknown-path.single-value", owner=owner, key=shortened(key), last=here.path[-1])
    names = entries_of(root, "names") | {id_: it for id_ in children if (it := entries_of(children[id_]).get("name"))}
    if named := id_called(key, [*children, *here.shape.defaults], names):
        fix: Words | None = Message("hint.paths-use-ids", name=named)
    elif elsewhere := next(_homes(root, key, here.path), None):
        fix = Message("hint.did-you-mean", name=".".join((*elsewhere, *stops[-1].path[index + 1 :])))
    elif close := nearest(key, [name for name in known if name != key]):
        fix = Message("hint.did-you-mean", name=close)
    else:
        fix = joined([did_you_mean(key, children), advice], Message("source.between-hints"))
    return error(place, "unknown-path.no-such-key", owner=owner, key=shortened(key), fix=fix)


def id_called(word: str, ids: Iterable[str], names: Mapping[str, Node]) -> str | None:
    """The one whose name for people is `word`, in any language, give or take capitals, spaces and signs."""
    for id_ in ids if (letters := letters_of(word)) else ():
        texts = entries_of(names.get(id_)).values() or items_of(names.get(id_))
        if any(isinstance(text, Scalar) and letters_of(text.text) == letters for text in texts):
            return id_
    return None


def letters_of(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _homes(root: Node | None, key: str, path: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """Other places close to `path` where `key` is: a level deeper, or in another section."""
    for outer in (path, ()) if len(path) == 1 else (path,):
        is_section = len(outer) == 1
        for name, child in entries_of(root, *outer).items():
            if key in entries_of(child) and not is_section and name not in ("names", "examples", "rulings"):
                yield (*outer, name, key)
