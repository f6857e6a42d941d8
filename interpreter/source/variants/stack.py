"""Puts a rulebook and its variants in order, each once, and applies them."""

from __future__ import annotations

import re
from collections.abc import Collection
from copy import copy
from dataclasses import replace
from pathlib import Path

from ...messages import Message, Place, RulebookError, Source, UnknownBook, error, nearest, warning
from ...messages.findings import SET_OPTION
from ...messages.report import Report
from ..files import RULEBOOKS, Unsaved, real, shipped_files, tidy
from ..schema.conformance import Checker
from ..schema.shapes import Shape, shape_of
from ..yaml.nodes import Node, Scalar, Table, entries_of, items_of
from ..yaml.yaml_parser import UNPRINTABLE, parse
from .edits import Change, Editor
from .first_release import FirstRelease
from .includes import HOW_TO_START, VERBS, Gatherer, is_variant
from .layers import ImpliedPath, Operation, Variant
from .own_names import with_own_names_first
from .shared_paths import SharedPaths
from .shipped_heads import locate_by_any_name

YAML_VALUE = re.compile(r"""[\["']|\{\s*(?:\}|[^{}]*:)""")  # `{player} draws` is text


class Stack:
    def __init__(self, report: Report, unsaved: Unsaved) -> None:
        self.report = report
        self.gatherer = Gatherer(report, unsaved)
        self.names = shipped_files()
        self.root: Table | None = None
        self.root_label = ""
        self.layers: list[Variant] = []
        self.named: list[set[Variant]] = []  # what each of the caller's arguments stands for
        self.loaded: dict[Path, set[Variant]] = {}
        self.under_way: dict[Path, str] = {}
        self._then: FirstRelease | None = None
        self._conflicts: list[tuple[str, Path, Scalar]] = []  # a variant's label and folder, and what it names

    def push_argument(self, name: str | Path, *, is_book: bool) -> None:
        """A rulebook or variant that the caller named."""
        place = Place(Source(str(name), ""), 1, 1)
        try:
            path = self._locate(name, Path(), place)
        except RulebookError as refusal:
            raise UnknownBook(refusal.findings) from None
        self.named.append(self._push(path, str(name), place, may_float=not is_book))

    def push_setting(self, setting: str) -> None:
        """`PATH=VALUE`. The caller asked for it last, so it may overrule every variant."""
        source = Source(SET_OPTION, tidy(setting))
        left, equals, right = source.text.partition("=")
        if not equals or not left.strip() or "\n" in left or UNPRINTABLE.search(source.text):
            raise UnknownBook([error(Place(source, 1, 1, len(left)), "bad-set.form")])
        text = right.strip()
        start = len(source.text) - len(right.lstrip())
        value: Node | None = Scalar(text, Place(source, 1, start + 1, len(text)))
        if YAML_VALUE.match(text) and start > 2:
            # A stand-in key of the same width keeps the columns of the value.
            value = entries_of(parse(source, self.report, f"{'_' * (start - 2)}: {text}")).get("_" * (start - 2))
        if value is not None:
            path = Scalar(left, Place(source, 1, 1, len(left)))
            self.layers.append(Variant(setting, [("change", path, value)], frozenset(self.layers), is_setting=True))

    def refuse_conflicts(self) -> None:
        """Once all are pushed, so that their order does not matter."""
        for label, folder, name in self._conflicts:
            try:
                other = real(self._locate(name.text, folder, name.place))
            except RulebookError as refusal:
                # The other variant need not travel with this one.
                self.report.add(replace(refusal.findings[0], severity="warning"))
                continue
            if other in self.loaded:
                self.gatherer.refuse(error(name.place, "variants-conflict.declared", first=label, second=name.text))

    def put_own_names_first(self) -> None:
        """Once all are pushed: what a shipped game has gained since its first release gives way to the user's files."""
        if self.root and self.root.place.source.shipped and not all(layer.is_shipped for layer in self.layers):
            then = FirstRelease([name for name, path in shipped_files().items() if path in self.loaded])
            if then.has_game:
                texts = [source.text for source in self.gatherer.sources if source.shipped]
                self.root, self._then = with_own_names_first(self.root, self.layers, then, texts), then

    def reversed_layers(self) -> list[Variant]:
        """As if the caller had named the variants in the opposite order."""
        files = (layer for named in reversed(self.named) for layer in self.layers if layer in named)
        return list(dict.fromkeys([*files, *self.layers]))

    def apply(self, root: Table, left_out: Collection[Place] = ()) -> tuple[Editor, list[Change], dict[str, Variant]]:
        """The edited rulebook, what was done to it, and for each example the last variant that wrote in it."""
        editor = Editor(root, self.report, SharedPaths(self._then) if self._then else None)
        done: list[Change] = []
        touched: dict[str, tuple[Variant, Change]] = {}
        authors: dict[str, Variant] = {}
        for layer in self.layers:
            rivals = {path: earlier for path, earlier in touched.items() if not layer.builds_on(earlier[0])}
            editor.rival_examples = {id_ for id_, author in authors.items() if not layer.builds_on(author)}
            for verb, path, value in layer.operations:
                if path.place not in left_out and (change := editor.apply(verb, path, value)):
                    done.append(change)
                    self._warn_of_overlap(change, layer, rivals)
                    touched[change.path] = layer, change
                    if change.path.partition(".")[0] == "examples":
                        ids = change.path.split(".")[1:2] or entries_of(editor.root, "examples")
                        authors |= dict.fromkeys(ids, layer)
        return editor, done, authors

    def _warn_of_overlap(self, change: Change, layer: Variant, rivals: dict[str, tuple[Variant, Change]]) -> None:
        if change.verb == "add":
            return
        for path, (other, earlier) in rivals.items():
            overruled = path == change.path or path.startswith(f"{change.path}.")
            amended = earlier.verb == "change" and change.path.startswith(f"{path}.")
            if (overruled or amended) and not change.verb == earlier.verb == "remove":
                both = {"first": other.label, "second": layer.label, "path": max(path, change.path, key=len)}
                related = [(earlier.place, Message("source.first-changed-here"))]
                self.report.add(warning(change.place, "variants-overlap.same-path", related=related, **both))
                return

    def _locate(self, name: str | Path, folder: Path, place: Place) -> Path:
        return locate_by_any_name(name, folder, place, self.names, self.gatherer.unsaved)

    def _push(self, path: Path, label: str, place: Place, *, may_float: bool) -> set[Variant]:
        """Returns the layers that this file stands for. One that `may_float` needs no `extends`."""
        identity = real(path)
        if identity in self.under_way:
            circle = [*list(self.under_way.values())[list(self.under_way).index(identity) :], label]
            self.gatherer.refuse(error(place, "circular-extends.files", circle=" -> ".join(circle)))
        elif identity not in self.loaded:
            self.loaded[identity] = set()
            if (table := self.gatherer.open(path, place)) is None:
                return set()
            if is_variant(table) or (self.root and "players" not in table.entries):
                self.under_way[identity] = label
                self.loaded[identity] = self._push_variant(path, label, table, may_float)
                del self.under_way[identity]
            else:
                self._push_rulebook(path, label, table, place)
        return self.loaded.get(identity, set())

    def _push_rulebook(self, path: Path, label: str, table: Table, place: Place) -> None:
        if self.root is not None:
            self.gatherer.refuse(error(place, "two-games.stacked", first=self.root_label, second=label))
        elif not table.entries:
            self.gatherer.refuse(error(table.place, "empty.file", fix=HOW_TO_START))
        else:
            self.root, self.root_label = self.gatherer.rulebook(path, table), label
            if real(path).parent.parent == RULEBOOKS:
                prefix = f"{real(path).parent.name}/"
                short = {
                    name.removeprefix(prefix): file for name, file in self.names.items() if name.startswith(prefix)
                }
                self.names = short | self.names

    def _push_variant(self, path: Path, label: str, table: Table, may_float: bool) -> set[Variant]:
        main, *parts = (self._checked(part) for part in self.gatherer.parts(path, table))
        sheets = self.gatherer.take_sheets()
        names = self.gatherer.names(main, "extends")
        bases = {base for name in names for base in self._push_base(name, path.parent)}
        if not names and not may_float:
            self.gatherer.refuse(error(table.key_place("extends"), "missing-extends.variant"))
        self._conflicts += [(label, path.parent, name) for name in self.gatherer.names(main, "conflicts")]
        for part in parts:
            for key in part.entries.keys() & {"extends", "conflicts"}:
                self.report.add(error(part.key_place(key), "misplaced-key.in-included-part", key=key))
        operations = [operation for part in (main, *parts) for operation in _operations(part)]
        about = main.entries.get("name"), main.entries.get("text")
        is_shipped = table.place.source.shipped
        layer = Variant(label, operations, frozenset(bases), *about, is_shipped=is_shipped, extends=bool(names))
        if sheets and self.root and self.gatherer.complete:
            from .sheet_edits import joined_operations, operations_for

            own = {part.place.source for part in (main, *parts)}
            of_sheets = operations_for(self._trial(layer, self.root), sheets, own, self.report, self.gatherer.refuse)
            operations[:] = joined_operations(operations, of_sheets)
        self.layers.append(layer)
        return {layer, *bases}

    def _push_base(self, name: Scalar, folder: Path) -> set[Variant]:
        try:
            path = self._locate(name.text, folder, name.place)
        except RulebookError as refusal:
            self.gatherer.refuse(*refusal.findings)
            return set()
        return self._push(path, name.text, name.place, may_float=self.root is not None)

    def _trial(self, layer: Variant, root: Table) -> Editor:
        """Has applied the layer to what it was written for, so that its sheets undo nothing of another variant."""
        trial = copy(self)
        trial.report = Report()
        trial.layers = [*(each for each in self.layers if each in layer.bases or not layer.extends), layer]
        return trial.apply(root)[0]

    def _checked(self, part: Table) -> Table:
        """Values and examples are checked later, where they land: only there is it known what they should be."""
        shape = shape_of("variant")
        keys = shape.keys | {"examples": Shape(others=Shape())}
        strays = [key for key in part.entries if key not in keys and not nearest(key, keys)]
        for key in strays:
            inner = next(iter(entries_of(part, key)), None)
            path = f"{key}.{inner}" if inner and "." not in key else key
            is_verb = key.lower() in ("delete", "drop", "set", "replace", "modify", "new", "base", "from")
            fix = Message("hint.one-of", names=", ".join(keys)) if is_verb else None
            self.report.add(error(part.key_place(key), "misplaced-key.top-of-variant", key=key, path=path, fix=fix))
        return Checker(self.report).check(part.without(*strays), Shape(title=shape.title, keys=keys))


def _operations(part: Table) -> list[Operation]:
    operations: list[Operation] = []
    for verb in VERBS:
        node = part.entries.get(verb)
        if isinstance(node, Table):
            # A kind comes before its entries, wherever it is written.
            paths = sorted(node.entries, key=lambda path: verb == "add" and path.partition(".")[0] != "kinds")
            operations += [(verb, _key_scalar(path, node.key_place(path)), node.entries[path]) for path in paths]
        else:
            operations += [(verb, path, None) for path in items_of(node) if isinstance(path, Scalar)]
    if isinstance(examples := part.entries.get("examples"), Table):
        for name, node in examples.entries.items():
            operations.append(("add", ImpliedPath(f"examples.{name}", examples.key_place(name)), node))
    return operations


def _key_scalar(key: str, place: Place) -> Scalar:
    mark = place.source.line(place.line)[place.column - 1 : place.column]
    return Scalar(key, place, mark if mark in ("'", '"') else "")
