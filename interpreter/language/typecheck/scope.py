"""What a script may name and do where it stands, and how its parts are made to fit."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from ...messages import Message, Place, Source, Words
from ...source.yaml.nodes import Items, Node, Scalar
from ..model import Entry, Model, Procedure
from ..problems import Problems
from ..syntax.script_parser import Syntax, parse
from ..syntax.syntax_errors import Misprint
from ..terms import Span, Term, Variable, constant, read, where
from ..types import ANYTHING, BROKEN, FLAG, NOTHING, PLAYER, Type, common, fits, list_of

Form = Callable[["Scope", Syntax], Term]
FORMS: dict[str, Form] = {}
HERE = Message("what.here")
STARTS_EMPTY = re.compile(r"\blet\s+\w+\s*=\s*(none\b|\[\s*\])")


def form(*names: str) -> Callable[[Form], Form]:
    def register(check: Form) -> Form:
        FORMS.update(dict.fromkeys(names, check))
        return check

    return register


@dataclass
class Checker:
    model: Model
    problems: Problems
    values_begun: set[Procedure] = field(default_factory=set)
    queries: dict[str, Term] = field(default_factory=dict)
    started_empty: dict[tuple[Node, int], Variable] = field(default_factory=dict)  # by where `let` names them

    def scope(self, variables: Iterable[Variable] = (), entry: Entry | None = None) -> Scope:
        return Scope(self, self.model.root, entry).having(*variables)

    def hint_scope(self, variables: Iterable[Variable] = (), *, advice: bool = False) -> Scope:
        return replace(self.scope(variables), has_viewer=True, advice=advice)

    def apart(self) -> Checker:
        """One whose findings are its own: for a trial, and for checks after loading, which threads may share."""
        return replace(self, problems=self.problems.fresh())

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
            routine.body = scope.expression(value.node.entries["is"], wanted, f"`{value.id}`")
            routine.gives = wanted or routine.body.type
            self.problems.context = outer
        elif routine.gives == NOTHING:
            fix = "if that is meant, say what it gives, such as `gives: number`"
            self.problems.plain_error(value.place, "circle", f"`{value.id}` depends on itself", fix)
            return BROKEN
        return routine.gives


@dataclass
class Scope:
    checker: Checker
    node: Node
    entry: Entry | None = None
    variables: dict[str, Variable] = field(default_factory=dict)
    offset: int = 0
    may_change: bool = False
    may: frozenset[str] = frozenset()  # which of return, stop and `return no`
    gives: Type = NOTHING
    has_viewer: bool = False
    advice: bool = False

    @property
    def model(self) -> Model:
        return self.checker.model

    def having(self, *variables: Variable) -> Scope:
        inner = Scope(**vars(self))
        inner.variables = self.variables | {variable.id: variable for variable in variables}
        return inner

    def span(self, syntax: Syntax) -> Span:
        return Span(self.node, self.offset + syntax.start, self.offset + syntax.end)

    def fail(self, at: Syntax | Term, code: str, message: str, fix: str = "") -> Term:
        span = (self.span(at) if isinstance(at, Syntax) else at.span) or Span(self.node)
        self.checker.problems.plain_error(span.place, code, message, fix)
        return constant(None, BROKEN, span)

    def unknown(self, name: Syntax, what: str, known: Iterable[str], fix: str = "", otherwise: str = "") -> Term:
        self.checker.problems.plain_unknown(self.span(name).place, what, name.words[0], known, fix, otherwise)
        return constant(None, BROKEN, self.span(name))

    def check(self, syntax: Syntax) -> Term:
        term = FORMS[syntax.form](self, syntax)
        term.span = self.span(syntax)
        return term

    def source(self, node: Scalar, start: str, text: str | None = None, offset: int = 0) -> Term:
        inner = self.having()
        inner.node, inner.offset = node, offset
        try:
            return inner.check(parse(node.text if text is None else text, start))
        except Misprint as misprint:
            span = Span(node, offset + misprint.start, offset + misprint.end)
            self.checker.problems.plain_error(span.place, "syntax", misprint.message, misprint.fix)
            return constant(None, BROKEN, span)

    def expression(self, node: Node, wanted: Type | None = None, what: Words | str = HERE) -> Term:
        if isinstance(node, Items):
            term = self.list_from([self.expression(item) for item in node.items])
            term.span = Span(node)
        elif isinstance(node, Scalar):
            term = self.source(node, "expression")
        else:
            term = self.fail(constant(None, BROKEN, Span(node)), "type", "an expression is needed here, not a table")
        return self.fit(term, wanted, what) if wanted else term

    def script(self, node: Node | None, *may: str, gives: Type = NOTHING) -> Term:
        if not isinstance(node, Scalar) or not node.text.strip():
            return Term("block", NOTHING)
        scope = replace(self, may_change=True, may=frozenset(may), gives=gives)
        if STARTS_EMPTY.search(node.text):
            # What such a name holds shows only where it is set, which in a loop may be below where it is read.
            replace(scope, checker=self.checker.apart()).source(node, "script")
        return scope.source(node, "script")

    def fit(self, term: Term, wanted: Type, what: Words | str = HERE) -> Term:
        """The term as the wanted type, or a reported mistake."""
        if fits(term.type, wanted):
            return term
        if wanted == FLAG and (term.type.may_be_none or term.type.tag == "list"):
            return Term("truth", FLAG, (term,), span=term.span)
        if wanted.tag == "entry" and term.type == Type("thing", wanted.name):
            return Term("entry_of", wanted, (term,), span=term.span)
        if (thing := self.as_thing(term)).type == wanted:
            return thing
        if wanted.tag == "list" and term.type.may_be_none and fits(thing.type, wanted.element):
            item = Variable("it", wanted.element)
            alone = Term("list", wanted, (thing,), span=term.span)
            return where(item, alone, Term("truth", FLAG, (read(item),)))
        shown = f"`{term.span.text}`" if term.span and 0 < len(term.span.text) < 60 else "this"
        found = "gives nothing" if term.type == NOTHING else f"is {term.type.in_words}"
        message = f"{what} must be {wanted.in_words}, but {shown} {found}"
        return self.fail(term, "type", message, self.way_to(wanted, term))

    def way_to(self, wanted: Type, term: Term) -> str:
        found, written = term.type, term.span.text if term.span and len(term.span.text) < 40 else "..."
        if (wanted, found.tag) == (FLAG, "number"):
            is_fixed = term.op == "constant" and written.isdigit()
            return "write `yes` or `no`" if is_fixed else f"compare it with something, such as `{written} > 0`"
        if found.item and fits(found.item, wanted) and wanted.tag != "number":
            return f"take one with `first({written})`, or go through them all with `for`"
        if wanted.tag == "number" and found.item == wanted:
            return f"`sum({written})` adds them up, and `count({written})` says how many there are"
        if wanted.tag == "number" and found.tag == "list":
            return f"`count({written})` gives the length of the list"
        if wanted.tag == "number" and found.tag == "thing":
            attributes = self.model.kinds[found.name].attributes.values()
            numbers = [each.id for each in attributes if each.type == wanted and not each.for_advice]
            if numbers:
                return f"name one of its numbers, such as `{written}.{numbers[0]}`"
        if found.tag == "entry" and wanted == Type("thing", found.name):
            return f"say which copy, such as `first(ZONE where it == {written})`"
        if wanted == PLAYER and found.is_component:
            return f"whoever has it is `{written}.owner`"
        if found == NOTHING:
            return "a rule says what it gives with `gives:`"
        at_hand = [f"`{id_}`" for id_, variable in self.variables.items() if variable.type == wanted]
        return f"write {wanted.in_words} here" + (f", such as {' or '.join(at_hand)}" if at_hand else "")

    def as_thing(self, term: Term) -> Term:
        """An entry with one copy also names that copy."""
        if term.op == "constant" and term.type.tag == "entry" and term.data:
            things = self.model.entry(term.data).things
            if len(things) == 1:
                return constant(things[0], Type("thing", term.type.name), term.span)
        return term

    def as_list(self, term: Term, what: str) -> Term:
        if term.type.tag == "table" and term.type.key:
            return Term("keys", list_of(term.type.key), (term,), span=term.span)
        if term.type.tag == "list" or term.type == BROKEN:
            return term
        shown = f"`{term.span.text}`" if term.span else "this"
        fix = f"a list of one is written `[{term.span.text if term.span else '...'}]`"
        if term.type.tag == "number":
            fix = "`range(1, 3)` lists numbers, and `repeat 3:` does something several times"
        elif term.type == FLAG:
            fix = "write a list and then the condition, such as `players where it != p1`"
        return self.fail(term, "type", f"{what} needs a list, but {shown} is {term.type.in_words}", fix)

    def list_from(self, items: list[Term]) -> Term:
        shared = ANYTHING
        for item in items:
            both = common(shared, item.type) if item.type != NOTHING else None
            if both is None:
                message = f"a list holds one sort of item, and this is {item.type.in_words} after {shared.in_words}"
                return self.fail(item, "type", message, "keep each sort in a list of its own")
            shared = both
        if all(item.op == "constant" for item in items):
            return constant(tuple(item.data for item in items), list_of(shared))
        return Term("list", list_of(shared), tuple(items))
