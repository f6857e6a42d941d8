"""Reads a rulebook and its variants into one checked document."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path

from .. import limits
from ..messages import Finding, Place, RulebookError, Source, error
from ..messages.report import Report
from ..messages.shell import command_line
from .files import real, tidy
from .references import References
from .schema.conformance import Checker
from .schema.jsonschema_check import schema_errors
from .schema.kind_sections import clashes, outline
from .schema.paths import last_found, not_found, split, walk
from .variants.edits import Change
from .variants.layers import Variant
from .variants.stack import Stack
from .yaml.composer import too_deep
from .yaml.dumper import dump
from .yaml.nodes import Data, Items, Node, Scalar, Table, entries_of, to_data
from .yaml.yaml_parser import parse


@dataclass(frozen=True, eq=False)
class Document:
    """A rulebook with its files joined and its variants applied. Its `root` has the shapes that the schema gives."""

    root: Table
    label: str  # how the user named it
    arguments: tuple[str, ...] = ()  # the words of a command line that reads it again
    findings: list[Finding] = field(default_factory=list)
    removed: dict[str, Place] = field(default_factory=dict)  # each removed path, with its `remove` line
    changes: list[Change] = field(default_factory=list)
    variants: list[Variant] = field(default_factory=list)
    authors: dict[str, Variant] = field(default_factory=dict)  # of the examples that are not the game's own
    sheets: list[Source] = field(default_factory=list)  # the spreadsheets that it includes
    without: Callable[[Collection[Place]], Document] | None = None  # the same, less the changes written there
    restacked: Callable[[Sequence[Variant]], Document] | None = None  # the same game, with these of its variants
    reversed_variants: list[Variant] = field(default_factory=list)  # had they been named in the opposite order

    @cached_property
    def inherited_examples(self) -> frozenset[str]:
        """Those that a variant's file builds on, and so may break on purpose."""
        files = [each for each in self.variants if not each.is_setting]
        ids = entries_of(self.root, "examples")
        return frozenset(id_ for id_ in ids if any(each.builds_on(self.authors.get(id_)) for each in files))

    @cached_property
    def references(self) -> References:
        return References(self.root)

    def is_own(self, place: Place) -> bool:
        """Whether this is in the files that are being asked about: the variants if there are any, or else the game."""
        if self._own_variant_files:
            return place.source.is_option or place.source in self._own_variant_files
        return place.source.is_option or not self.variants or not self.root.place.source.shipped

    @cached_property
    def _own_variant_files(self) -> set[Source]:
        files = {change.place.source for change in self.changes if not change.place.source.is_option}
        return {source for source in files if not source.shipped} or files

    @property
    def is_shipped(self) -> bool:
        return all(place.source.shipped for place in (self.root.place, *(change.place for change in self.changes)))

    @cached_property
    def base(self) -> Document | None:
        """The rulebook before any variant, if there are variants and it can be read without them."""
        if not self.changes or not self.without:
            return None
        try:
            return replace(_without_errors(self.without({change.place for change in self.changes})), variants=[])
        except RulebookError:
            return None

    def command(self, verb: str, *options: object) -> str:
        """A command line for this rulebook, ready to paste."""
        return command_line(verb, *self.arguments, *options)

    def to_data(self) -> dict[str, Data]:
        """Ready for JSON, in order, with every scalar as a string. `from_data` reads it back."""
        return {key: to_data(node) for key, node in self.root.entries.items()}


class Misshapen(RulebookError):
    """The variants were applied, but what came of them, the `draft`, does not fit the schema."""

    def __init__(self, findings: Sequence[Finding], draft: Document) -> None:
        super().__init__(findings)
        self.draft = draft


def read(book: str | Path, variants: Sequence[str | Path] = (), sets: Sequence[str] = ()) -> Document:
    """`book` and each of `variants` is a shipped name or a path, and each of `sets` is `PATH=VALUE`."""
    return _without_errors(read_leniently(book, variants, sets))


def read_leniently(
    book: str | Path,
    variants: Sequence[str | Path] = (),
    sets: Sequence[str] = (),
    unsaved: Mapping[Path, str] | None = None,
) -> Document:
    """Like `read`, but errors that could be mended or left out stay in `findings`, so that later checks can run too.

    Each text in `unsaved` stands in for the file at its path, which need not exist.
    """
    report = Report()
    stack = Stack(report, {real(path): text for path, text in (unsaved or {}).items()})
    stack.push_argument(book, is_book=True)
    for variant in variants if stack.root else ():
        stack.push_argument(variant, is_book=False)
    for setting in sets:
        stack.push_setting(setting)
    stack.refuse_conflicts()
    if stack.root is None or not stack.gatherer.complete:
        report.stop()
    stack.put_own_names_first()
    options = [*(("--with", os.fspath(variant)) for variant in variants), *(("--set", setting) for setting in sets)]
    arguments = (os.fspath(book), *(word for option in options for word in option))
    return _applied(stack, arguments)


def _applied(stack: Stack, arguments: tuple[str, ...], left_out: Collection[Place] = ()) -> Document:
    assert stack.root
    editor, changes, authors = stack.apply(stack.root, left_out)

    def again(layers: Sequence[Variant], places: Collection[Place] = ()) -> Document:
        fresh = copy(stack)
        fresh.report, fresh.layers = Report(), list(layers)
        return _applied(fresh, arguments, places)

    draft = Document(
        editor.root,
        " ".join(arguments),
        arguments,
        removed=editor.removed,
        changes=changes,
        variants=stack.layers,
        authors=authors,
        sheets=[source for source in stack.gatherer.sources if source.addresses],
        without=partial(again, stack.layers),
        restacked=again,
        reversed_variants=stack.reversed_layers(),
    )
    try:
        root = _checked(editor.root, stack.report, editor.removed)
    except RulebookError as refusal:
        raise Misshapen(refusal.findings, draft) from None
    return replace(draft, root=root, findings=stack.report.in_order())


def from_data(data: object, label: str) -> Document:
    """Checks what `Document.to_data` gave. Places are lines of the YAML that `dump` writes for it."""
    return from_text(as_text(data, label), label)


def as_text(data: object, label: str) -> str:
    """What `Document.to_data` gave, as YAML."""
    return tidy(dump(_node(data, Place(Source(label, ""), 1, 1), 1)))


def from_text(text: str, label: str) -> Document:
    """Checks a whole rulebook, which names no other file."""
    report, source = Report(), Source(label, text)
    root = parse(source, report)
    if not isinstance(root, Table) or "include" in root.entries:
        report.stop(error(Place(source, 1, 1), "wrong-form.not-a-rulebook"))
    return _without_errors(Document(_checked(root, report, {}), label, (label,), report.in_order()))


def lookup(document: Document, path: str) -> Node:
    """What is at a dotted path: written there, inherited through `like`, or an attribute's starting value."""
    text = tidy(path)
    stops = walk(document.root, outline(document.root), split(text))
    parent, target = stops[-2:]
    if target.node is not None:
        return target.node
    if parent.node is not None and target.path[-1] in parent.shape.defaults:
        return parent.shape.defaults[target.path[-1]]
    written = Scalar(text, Place(Source(document.label, text), 1, 1, len(text)))
    raise RulebookError([not_found(written, stops, last_found(stops))])


def _checked(root: Table, report: Report, removed: dict[str, Place]) -> Table:
    for finding in clashes(root):
        report.add(finding)
    shape = outline(root)
    checked = Checker(report, lambda path: bool(walk(root, shape, path)[-1].inherited), removed).check(root, shape)
    if not report.usable:
        report.stop()
    if not any(finding.severity == "error" for finding in report.findings) and (errors := list(schema_errors(checked))):
        raise RulebookError(errors)
    return checked


def _without_errors(document: Document) -> Document:
    if any(finding.severity == "error" for finding in document.findings):
        raise RulebookError(document.findings)
    return document


def _node(data: object, place: Place, depth: int) -> Node:
    if depth > limits.NESTING + 1:
        raise RulebookError([too_deep(place)])
    if isinstance(data, dict):
        return Table({str(key): _node(child, place, depth + 1) for key, child in data.items()}, place)
    if isinstance(data, list):
        return Items([_node(item, place, depth + 1) for item in data], place)
    return Scalar("" if data is None else str(data), place)
