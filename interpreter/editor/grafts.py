"""Puts what is being typed into the rulebook as it was last read, and asks the checker what may stand in the hole.

Reading all the files again would take too long for completion.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from ..language import check
from ..language.problems import Problems
from ..language.typecheck import Observer, Scope
from ..messages import Place, RulebookError
from ..messages.report import Report
from ..source.references import Keys
from ..source.schema.conformance import Checker
from ..source.schema.paths import in_full
from ..source.schema.shapes import UNKNOWN, Shape
from ..source.yaml.nodes import Items, Node, Scalar, Table, entries_of, to_data, within
from .analysis import Analysis
from .watched_files import NOWHERE
from .yaml_holes import ANY_VALUE, HOLE


@dataclass
class Gap(Exception):
    """The checker has come to the hole. `id` is the finding that it would give, and says what sort of name it wants."""

    id: str = ""
    known: tuple[str, ...] = ()
    scope: Scope | None = None


class Silence(Problems):
    """Working out what may have been meant is most of the cost of a finding."""

    def __init__(self) -> None:
        super().__init__({})

    def error(self, place: Place, id_: str, /, **details: Any) -> None:
        pass

    def unknown(self, place: Place, id_: str, name: str, known: Iterable[str], *fixes: Any, **details: Any) -> None:
        if name == HOLE:
            raise Gap(id_, tuple(each for each in known if HOLE not in each))


class _Seeker(Observer):
    def enters(self, scope: Scope, node: Scalar) -> None:
        if HOLE in node.text:
            raise Gap(scope=scope)


def nested(keys: Keys, node: Node) -> Node:
    for key in reversed(keys):
        node = Table({key: node}, NOWHERE)
    return node


@lru_cache(maxsize=8)
def ids_at(analysis: Analysis, keys: Keys, text: str, *, is_key: bool, in_list: bool) -> Gap:
    """For a key or value that names something declared elsewhere, such as a hook's rule."""
    node: Node = Table({text: Scalar(ANY_VALUE, NOWHERE)}, NOWHERE) if is_key else Scalar(text, NOWHERE)
    root = _Graft(analysis, keeps_scripts=False).onto(nested(keys, Items([node], NOWHERE) if in_list else node))
    return _seek(analysis, root)


def scope_at(analysis: Analysis, typed: Node) -> Scope | None:
    """Of the script, expression or text that has the hole. `typed` is the part of a rulebook around it."""
    graft = _Graft(analysis, keeps_scripts=True)
    if graft.onto(typed) is analysis.document.root and graft.kept:
        return graft.kept
    return _seek(analysis, _Graft(analysis, keeps_scripts=False).onto(typed)).scope


def _seek(analysis: Analysis, root: Table) -> Gap:
    if root is not analysis.document.root:
        try:
            check(replace(analysis.document, root=root), problems=Silence(), observer=_Seeker(), types_only=True)
        except Gap as gap:
            return gap.with_traceback(None)
    return Gap()


@dataclass
class _Graft:
    """With `keeps_scripts`, the hole does not replace a script whose scope is known. That scope is then `kept`."""

    analysis: Analysis
    keeps_scripts: bool
    kept: Scope | None = None

    def onto(self, typed: Node) -> Table:
        """The very same root if nothing differs."""
        root, shape = self.analysis.document.root, self.analysis.outline
        try:
            sound = Checker(Report(), lambda path: True, on_trial=True).check(Table(entries_of(typed), NOWHERE), shape)
        except RulebookError:
            return root
        merged = self._merged(root, sound, shape)
        return merged if isinstance(merged, Table) and any(map(_has_hole, within(sound))) else root

    def _merged(self, old: Node | None, new: Node, shape: Shape) -> Node:
        if isinstance(new, Table):
            return self._merged_table(old, new, shape)
        if self.keeps_scripts and _has_hole(new) and old in self.analysis.scopes:
            self.kept = self.analysis.scopes[old]
            return old
        return old if old is not None and to_data(old) == to_data(new) else new

    def _merged_table(self, old: Node | None, new: Table, shape: Shape) -> Node:
        if shape.is_short(new) and shape.keys:
            shape = shape.keys[shape.short_for]
        whole = in_full(old, shape)
        before = entries_of(whole)
        after = {key: self._merged(before.get(key), it, shape.child(key) or UNKNOWN) for key, it in new.entries.items()}
        if old is not None and isinstance(whole, Table) and all(before.get(key) is it for key, it in after.items()):
            return old
        # The checker counts on these, which may be yet to be typed.
        lacking: dict[str, Node] = {key: Scalar(ANY_VALUE, NOWHERE) for key in shape.required if key not in before}
        places = whole.key_places if isinstance(whole, Table) else {}
        return Table(before | lacking | after, (whole or new).place, new.key_places | places)


def _has_hole(node: Node) -> bool:
    return HOLE in node.text if isinstance(node, Scalar) else any(HOLE in key for key in entries_of(node))
