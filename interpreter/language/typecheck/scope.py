"""What a script may name and do where it stands, and how its parts are made to fit."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from ...messages import OR, Finding, Message, Place, Source, Words, joined
from ...source.yaml.nodes import Items, Node, Scalar, Table
from .. import fields, ops
from ..builtins import BUILTINS
from ..model import Action, Entry, Model, Procedure, Zone
from ..ops import constant, read, where
from ..problems import Problems
from ..syntax.script_parser import Syntax, parse
from ..syntax.syntax_errors import Misprint
from ..terms import Routine, Span, Term, Variable
from ..types import ANYTHING, BROKEN, FLAG, NONE, NOTHING, NUMBER, PLAYER, Type, common, fits, list_of

Form = Callable[["Scope", Syntax], Term]
FORMS: dict[str, Form] = {}
HERE, THIS, CONDITION = Message("what.here"), Message("what.this"), Message("what.condition")
STARTS_EMPTY = re.compile(r"\blet\s+\w+\s*=\s*(none\b|\[\s*\])")


def form(*names: str) -> Callable[[Form], Form]:
    def register(check: Form) -> Form:
        FORMS.update(dict.fromkeys(names, check))
        return check

    return register


def as_entry(term: Term, other: Type) -> Term:
    """A thing stands for its entry where one is wanted."""
    is_copy = other.tag == "entry" and term.type == Type("thing", other.name)
    return ops.EntryOf(other, (term,), span=term.span) if is_copy else term


def stand_in_for_none(one: Type, other: Type) -> Message | None:
    """The fix where a number and `none` meet, by themselves or in lists."""
    if {one.item or one, other.item or other} != {NUMBER, NONE}:
        return None
    return Message("hint.number-is-never-none", stand_in="[0]" if list_of(NONE) in (one, other) else "0")


class Observer:
    """Follows a check for an editor, which needs to know what may be named at the cursor."""

    def enters(self, scope: Scope, node: Scalar) -> None:
        """A script, expression or text is about to be checked."""

    def misses(self, scope: Scope, name: Syntax, id_: str, known: list[str]) -> None:
        """A name in one is none of those that may stand there. `id_` is the finding's."""


@dataclass
class Checker:
    model: Model
    problems: Problems
    observer: Observer | None = None
    types_only: bool = False  # An editor saves time by skipping all that no name takes its type from.
    findings: list[Finding] = field(default_factory=list)  # of the rulebook itself
    values_begun: set[Procedure] = field(default_factory=set)
    queries: dict[str, Term] = field(default_factory=dict)
    started_empty: dict[tuple[Node, int], Variable] = field(default_factory=dict)  # by where `let` names them
    move_hooks: dict[tuple[str, str, Zone | None], Routine] = field(default_factory=dict)  # None for a cell
    actions_begun: set[Action] = field(default_factory=set)
    reused: dict[Hashable, Routine] = field(default_factory=dict)
    unwritten: list[tuple[Routine, Callable[[], Term]]] = field(default_factory=list)

    def scope(self, variables: Iterable[Variable] = (), entry: Entry | None = None) -> Scope:
        return Scope(self, self.model.root, entry).having(*variables)

    def hint_scope(self, variables: Iterable[Variable] = (), *, advice: bool = False) -> Scope:
        return replace(self.scope(variables), has_viewer=True, advice=advice)

    def apart(self) -> Checker:
        """One whose findings are its own: for a trial, and for checks after loading, which threads may share."""
        return replace(self, problems=self.problems.fresh(), observer=None)

    def query(self, expression: str) -> Term:
        """An expression that comes from a program rather than a file."""
        if expression not in self.queries:
            checker, place = self.apart(), Place(Source("<expression>", expression), 1, 1)
            term = checker.hint_scope(advice=True).expression(Scalar(expression, place))
            checker.problems.raise_any()
            self.queries[expression] = term
        return self.queries[expression]

    def type_of(self, value: Procedure) -> Type:
        """Values are checked when first needed, because most do not say what they give."""
        routine = value.routine
        if value not in self.values_begun:
            self.values_begun.add(value)
            outer, self.problems.context = self.problems.context, value.path
            scope = self.scope(routine.parameters, value.entry)
            scope.advice = scope.has_viewer = value.for_advice
            wanted = None if routine.gives == NOTHING else routine.gives
            scope.settles_type = wanted is None
            routine.body = scope.expression(value.node.entries["is"], wanted, f"`{value.id}`")
            routine.gives = wanted or routine.body.type
            self.problems.context = outer
        elif routine.gives == NOTHING:
            self.problems.error(value.place, "circle.of-values", name=value.id)
            return BROKEN
        return routine.gives

    def action_scope(self, action: Action, chosen: int) -> Scope:
        """With so many of its parameters."""
        own = action.variables[: chosen + bool(action.this)]
        return replace(self.scope([*action.window.variables, *own], action.entry), action=action)

    def parameters_of(self, action: Action) -> list[Variable]:
        """They too are checked when first needed."""
        if action not in self.actions_begun:
            self.actions_begun.add(action)
            outer, self.problems.context = self.problems.context, action.path
            for id_, node, place in action.choices:
                scope = replace(self.action_scope(action, len(action.parameters)), settles_type=True)
                candidates = scope.as_list(scope.expression(fields.long_form(node, "from").entries["from"]), id_)
                if candidates.type.element.item:
                    scope.fail(candidates, "type.cannot-be-chosen")
                if id_ in scope.variables:
                    self.problems.error(place, "name-taken.variable", name=id_)
                action.parameters.append((Variable(id_, candidates.type.element), candidates))
            self.problems.context = outer
        elif len(action.parameters) < len(action.choices):
            self.problems.error(action.place, "circle.of-actions", name=action.full_id)
            return [Variable(id_, BROKEN) for id_, _, _ in action.choices]
        return [variable for variable, _ in action.parameters]


@dataclass
class Scope:
    checker: Checker
    node: Node
    entry: Entry | None = None
    variables: dict[str, Variable] = field(default_factory=dict)
    offset: int = 0
    may_change: bool = False
    may: frozenset[str] = frozenset()  # which of return, stop, break and `return no`
    gives: Type = NOTHING
    has_viewer: bool = False
    advice: bool = False
    action: Action | None = None
    settles_type: bool = False  # of a value or a parameter

    @property
    def waived(self) -> frozenset[str]:
        """The requirements that `allowed` and the like leave out."""
        return frozenset(
            each.text for each in fields.scalars(self.action.node.entries.get("waives") if self.action else None)
        )

    @property
    def model(self) -> Model:
        return self.checker.model

    def having(self, *variables: Variable) -> Scope:
        inner = Scope(**vars(self))
        inner.variables = self.variables | {variable.id: variable for variable in variables}
        return inner

    def going_through(self, id_: str, source: Term) -> tuple[Variable, Scope]:
        variable = Variable(id_, source.type.element)
        inner = self.having(variable)
        inner.may_change = False
        return variable, inner

    def span(self, syntax: Syntax) -> Span:
        return Span(self.node, self.offset + syntax.start, self.offset + syntax.end)

    def fail(self, at: Syntax | Term, id_: str, /, **details: Any) -> Term:
        span = (self.span(at) if isinstance(at, Syntax) else at.span) or Span(self.node)
        self.checker.problems.error(span.place, id_, **details)
        return constant(None, BROKEN, span)

    def unknown(self, name: Syntax, id_: str, known: Iterable[str], **details: Any) -> Term:
        if self.checker.observer:
            self.checker.observer.misses(self, name, id_, known := list(known))
        self.checker.problems.unknown(self.span(name).place, id_, name.words[0], known, **details)
        return constant(None, BROKEN, self.span(name))

    def check(self, syntax: Syntax) -> Term:
        term = FORMS[syntax.form](self, syntax)
        term.span = self.span(syntax)
        return term

    def enter(self, node: Scalar) -> None:
        if self.checker.observer:
            self.checker.observer.enters(self, node)

    def source(self, node: Scalar, start: str, text: str | None = None, offset: int = 0) -> Term:
        if self.checker.types_only and not self.settles_type:
            return constant(None, BROKEN)
        inner = self.having()
        inner.node, inner.offset = node, offset
        try:
            return inner.check(parse(node.text if text is None else text, start))
        except Misprint as misprint:
            span = Span(node, offset + misprint.start, offset + misprint.end)
            if misprint.called and misprint.called not in (*self.model.rules, *self.model.values, *BUILTINS):
                misprint.details["fix"] = Message("hint.script-is-no-sentence")
            self.checker.problems.error(span.place, misprint.id, **misprint.details)
            return constant(None, BROKEN, span)

    def expression(self, node: Node, wanted: Type | None = None, what: Words | str = HERE) -> Term:
        if isinstance(node, Items):
            term = self.list_from([self.expression(item) for item in node.items])
            term.span = Span(node)
        elif isinstance(node, Scalar):
            self.enter(node)
            term = self.source(node, "expression")
        else:
            term = self.fail(constant(None, BROKEN, Span(node)), "type.table-for-expression")
        return self.fit(term, wanted, what) if wanted else term

    def under(self, table: Table, key: str, wanted: Type) -> Term | None:
        """The expression under a key that may be left out."""
        return self.expression(table.entries[key], wanted, f"`{key}`") if key in table.entries else None

    def script(self, node: Node | None, *may: str, gives: Type = NOTHING) -> Term:
        if not isinstance(node, Scalar) or not node.text.strip():
            return ops.Block(NOTHING, ())
        scope = replace(self, may_change=True, may=frozenset(may), gives=gives)
        scope.enter(node)
        if STARTS_EMPTY.search(node.text):
            # What such a name holds shows only where it is set, which in a loop may be below where it is read.
            replace(scope, checker=self.checker.apart()).source(node, "script")
        return scope.source(node, "script")

    def fit(self, term: Term, wanted: Type, what: Words | str = HERE) -> Term:
        """The term as the wanted type, or a reported mistake."""
        term = as_entry(term, wanted)
        if fits(term.type, wanted):
            return term
        if wanted == FLAG and (term.type.may_be_none or term.type.tag == "list"):
            return ops.Truth(FLAG, (term,), span=term.span)
        if (thing := self.as_thing(term)).type == wanted:
            return thing
        if wanted.tag == "list" and term.type.may_be_none and fits(thing.type, wanted.element):
            item = Variable("it", wanted.element)
            alone = ops.ListOf(wanted, (thing,), span=term.span)
            return where(item, alone, ops.Truth(FLAG, (read(item),)))
        shown = f"`{term.span.text}`" if term.span and 0 < len(term.span.text) < 60 else THIS
        id_, fix = "type.gives-nothing" if term.type == NOTHING else "type.mismatch", self.way_to(wanted, term)
        return self.fail(term, id_, what=what, wanted=wanted.in_words, shown=shown, found=term.type.in_words, fix=fix)

    def way_to(self, wanted: Type, term: Term) -> Message:
        found, written = term.type, term.span.text if term.span and len(term.span.text) < 40 else "..."
        if stand_in := stand_in_for_none(wanted, found):
            return stand_in
        if (wanted, found.tag) == (FLAG, "number"):
            is_fixed = isinstance(term, ops.Constant) and written.isdigit()
            return Message("hint.write-yes-or-no") if is_fixed else Message("hint.compare-number", written=written)
        if found.item and fits(found.item, wanted) and wanted.tag != "number":
            return Message("hint.take-first", written=written)
        if wanted.tag == "number" and found.item == wanted:
            return Message("hint.sum-or-count", written=written)
        if wanted.tag == "number" and found.tag == "list":
            return Message("hint.count-it", written=written)
        if wanted.tag == "number" and found.tag == "thing":
            attributes = self.model.kinds[found.name].attributes.values()
            numbers = [each.id for each in attributes if each.type == wanted and not each.for_advice]
            if numbers:
                return Message("hint.name-a-number", written=written, number=numbers[0])
        if found.tag == "entry" and wanted == Type("thing", found.name):
            return Message("hint.which-copy", example=f"first(ZONE where it == {written})")
        if wanted == PLAYER and found.is_component:
            return Message("hint.its-owner", written=written)
        if found == NOTHING:
            return Message("hint.say-gives")
        if at_hand := joined((f"`{id_}`" for id_, each in self.variables.items() if each.type == wanted), OR):
            return Message("hint.write-here-such-as", wanted=wanted.in_words, names=at_hand)
        return Message("hint.write-here", wanted=wanted.in_words)

    def as_thing(self, term: Term) -> Term:
        """An entry with one copy also names that copy."""
        if isinstance(term, ops.Constant) and term.type.tag == "entry" and term.value:
            things = self.model.entry(term.value).things
            if len(things) == 1:
                return constant(things[0], Type("thing", term.type.name), term.span)
        return term

    def as_list(self, term: Term, word: str) -> Term:
        """`word` is the keyword, key or built-in that needs a list."""
        if term.type.tag == "table" and term.type.key:
            return ops.Keys(list_of(term.type.key), (term,), span=term.span)
        if term.type.tag == "list" or term.type == BROKEN:
            return term
        fix = Message("hint.list-of-one", written=term.span.text if term.span else "...")
        if term.type.tag == "number":
            fix = Message("hint.range-or-repeat")
        elif term.type == FLAG:
            fix = Message("hint.list-then-condition")
        shown = f"`{term.span.text}`" if term.span else THIS
        return self.fail(term, "type.not-a-list", word=word, shown=shown, found=term.type.in_words, fix=fix)

    def list_from(self, items: list[Term]) -> Term:
        shared = ANYTHING
        for item in items:
            both = common(shared, item.type) if item.type != NOTHING else None
            if both is None:
                fix = stand_in_for_none(shared, item.type)
                return self.fail(item, "type.mixed-list", found=item.type.in_words, before=shared.in_words, fix=fix)
            shared = both
        values = tuple(item.value for item in items if isinstance(item, ops.Constant))
        if len(values) == len(items):
            return constant(values, list_of(shared))
        return ops.ListOf(list_of(shared), tuple(items))
