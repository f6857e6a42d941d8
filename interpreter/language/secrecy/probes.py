"""Rewrites rules to report what they do with things that may be hidden. They play as they did."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ..builtins import BUILTINS
from ..model import Model, Text
from ..terms import Routine, Span, Term, Variable, block, constant, let, read, value_of
from ..types import NONE, NOTHING
from .selection import Selection, Way
from .veils import Origin, Veiler

PASSING_ON = ("and", "or", "not", "truth", "conditional", "result", "list", "concat", "arithmetic")
EFFECTS = ("choose", "offer", "place", "reveal", "roll")


@dataclass(frozen=True, eq=False)
class Probe:
    """An expression in a script that may look at a hidden thing, or that `lists` what a player chooses from."""

    span: Span | None
    plain: Routine
    veiled: Routine | None
    lists: bool
    reads_held_things: bool
    is_meant: bool = False


class Probes:
    """It adds these terms, each of which gives the value of its first part:

    `probe` tells an audit of a Probe. `found` tells in which Way some things were found. `quote` is a gap of a log
    line, with the things that it looked at. The statement `note` tells of a change to a thing.
    """

    def __init__(self, model: Model) -> None:
        self.model, self.veiler = model, Veiler(model)
        self._facts, self.selection = self.veiler.facts, Selection(self.veiler)
        self.quoted: list[Term] = []  # the gaps of log lines that may look at a hidden thing
        self._twins: dict[Routine, Routine] = {}
        self._unwritten: list[tuple[Routine, tuple[Variable, ...]]] = []
        self._label = ""
        self._origins: dict[Variable, Origin] = {}
        # A name goes stale when other things are selected, for a seat then loses track of which thing it holds.
        self._fresh: dict[Variable, Way] = {}

    def routine(self, routine: Routine, *named: Variable) -> Routine:
        """`named` are parameters whose things everyone has been shown."""
        if routine.is_value or not self.model.hidden_kinds:
            return routine
        twin = self._twin(routine, *named)
        while self._unwritten:
            each, named = self._unwritten.pop()
            self._label, self._origins = each.label, dict.fromkeys(named, Origin.NAMED)
            self._fresh = dict.fromkeys(each.parameters, Way.HELD)
            each.body = self._step(each.body)
        return twin

    def _twin(self, routine: Routine, *named: Variable) -> Routine:
        if routine not in self._twins:
            self._twins[routine] = replace(routine)
            self._unwritten.append((self._twins[routine], named))
        return self._twins[routine]

    def _step(self, term: Term) -> Term:
        op, parts = term.op, term.parts
        if op in ("watch", "assure", "publicly"):
            return term
        if op in ("block", "within"):
            return replace(term, parts=tuple(map(self._step, parts)))
        if op == "say":
            return self._say(term)
        if op == "assign" and parts[0].op == "attribute":
            return self._write(term)
        if op in ("assign", "let"):
            value = self._value(parts[-1])
            if op == "let" or parts[0].op == "variable":
                self._bind(term.data if op == "let" else parts[0].data, parts[-1])
            return replace(term, parts=(*parts[:-1], value))
        if op in ("if", "while", "repeat", "for"):
            return self._compound(term)
        return replace(term, parts=tuple(map(self._value, parts)))

    def _compound(self, term: Term) -> Term:
        if term.op == "while":
            self._age(self.selection.selections(term))
        first = self._value(term.parts[0])
        if term.op == "for":
            self._bind(term.data, term.parts[0])
        if term.op in ("for", "repeat"):
            self._age(self.selection.selections(term.parts[1]))
        fresh, origins, blocks = self._fresh, self._origins, []
        for part in term.parts[1:]:
            self._fresh, self._origins = fresh.copy(), origins.copy()
            blocks.append((self._step(part), self._fresh))
        self._origins = origins
        self._fresh = {name: way for name, way in fresh.items() if all(after.get(name) is way for _, after in blocks)}
        return replace(term, parts=(first, *(each for each, _ in blocks)))

    def _bind(self, variable: Variable, value: Term) -> None:
        self.selection.bind(variable, value)
        is_pure = not self.selection.runs(value)
        origin = self.veiler.origin(value, self._origins) if is_pure and not variable.is_set else Origin.BLIND
        self._origins[variable] = max(origin, Origin.NAMED)
        self._fresh[variable] = Way.POINTED if is_pure and self.selection.way(value) is Way.POINTED else Way.HELD

    def _age(self, way: Way) -> None:
        """Things at a position stay so until they may have been mixed."""
        if way is not Way.HELD:
            self._fresh = {name: how for name, how in self._fresh.items() if how is way is Way.POINTED}

    def _say(self, term: Term) -> Term:
        text: Text = term.data
        gaps, first = [], []
        for gap in term.parts[: len(text.terms)]:
            veiled = self.veiler.veiled(gap, self._origins)
            self.quoted += [gap] if veiled else []
            first += self._refreshed(gap) if veiled or self.veiler.can_hide(gap.type) else []
            if not veiled and self.selection.way(gap) is Way.POINTED and self.veiler.origin(gap, self._origins):
                veiled = self.veiler.listed(gap)
            if veiled:
                routine = self._as_value(veiled)
                gap = Term("quote", NOTHING, tuple(map(read, routine.parameters)), routine, gap.span)
            gaps.append(gap)
        return block(*first, replace(term, parts=(*gaps, *map(self._value, term.parts[len(gaps) :]))))

    def _write(self, term: Term) -> Term:
        target, value = term.parts
        subject = Variable("subject", target.parts[0].type)
        first = let(subject, self._value(target.parts[0]))
        target = replace(target, parts=(read(subject),))
        write = replace(term, parts=(target, self._value(value)))
        if not self.veiler.can_hide(subject.type):
            return block(first, write)
        return block(first, write, Term("note", NOTHING, (read(subject), target), target.data))

    def _value(self, term: Term, is_followed: bool = True, lists: bool = False) -> Term:
        """`is_followed` unless it does not matter how the things were found."""
        if not self.selection.runs(term):
            return self._pure(term, is_followed, lists)
        op, parts = term.op, term.parts
        is_rule = op == "call" and not term.data.is_value
        if op in ("move", "shuffle"):
            things = tuple(map(self._value, parts[:-1]))
            new = replace(term, parts=(*things, replace(parts[-1], parts=tuple(map(self._value, parts[-1].parts)))))
        elif term.data is BUILTINS["act_as"]:
            lets = [let(Variable("", part.type), self._value(part)) for part in parts]
            things = tuple(read(each.data) for each in lets)
            notes = (Term("note", NOTHING, (thing,)) for thing in things if self.veiler.can_hide(thing.type))
            new = Term("result", term.type, (*lets, *notes, replace(term, parts=things)), span=term.span)
        elif op in (*EFFECTS, *PASSING_ON) or is_rule or term.data is BUILTINS["pick"]:
            lists = op == "choose" and not any(self.selection.runs(part) for part in parts)
            is_followed = term.data is not BUILTINS["pick"]
            parts = tuple(self._value(part, is_followed, lists and not index) for index, part in enumerate(parts))
            new = replace(term, parts=parts, data=self._twin(term.data) if is_rule else term.data)
        else:
            return self._hoisted(term, is_followed)
        self._age(self.selection.own_selections(term))
        if shown := self.selection.shown_to_all(term):
            self._origins[shown] = Origin.NAMED
        return new

    def _hoisted(self, term: Term, is_followed: bool) -> Term:
        """In `suit(check(player))`, the part that changes the game runs first, and the rest only looks."""
        last = max(index for index, part in enumerate(term.parts) if self.selection.runs(part))
        lets = [let(Variable("", part.type), part) for part in term.parts[: last + 1]]
        rest = replace(term, parts=(*(read(each.data) for each in lets), *term.parts[last + 1 :]))
        steps = list(map(self._step, lets))
        steps = list(map(_meant, steps)) if term.data is BUILTINS["disclose"] else steps
        return Term("result", term.type, (*steps, self._pure(rest, is_followed, False)), span=term.span)

    def _pure(self, term: Term, is_followed: bool, lists: bool) -> Term:
        veiled, origin, result = self.veiler.veiled(term, self._origins), self.veiler.origin(term, self._origins), term
        lists = lists and origin != Origin.OPEN
        if veiled or lists:
            plain = self._as_value(term)
            reads_held = self.selection.reads_held_things(term)
            probe = Probe(term.span, plain, replace(plain, body=veiled) if veiled else None, lists, reads_held)
            result = Term("probe", term.type, (term, *map(read, plain.parameters)), probe, term.span)
        if veiled and (first := self._refreshed(term)):
            result = Term("result", term.type, (*first, result), span=term.span)
        if origin == Origin.OPEN or not is_followed:
            return result
        way = self.selection.way(term)
        names = [each for each in self._facts.free(term) if self.veiler.can_hide(each.type)]
        if (veiled and way is not Way.LEFT) or (way is Way.HELD and not all(each in self._fresh for each in names)):
            way = Way.SIFTED
        if way is Way.HELD:
            return result
        way = Way.NAMED if origin == Origin.NAMED and not veiled else way
        self._age(way)
        self._fresh |= dict.fromkeys(names if self.selection.way(term) is Way.HELD else (), Way.HELD)
        return Term("found", term.type, (result,), way, term.span)

    def _refreshed(self, term: Term) -> list[Term]:
        """What must come before a look at the things that stale names or attributes hold."""
        free = sorted(self._facts.free(term), key=lambda variable: variable.id)
        blind = (each for each in free if self.veiler.origin(read(each), self._origins) == Origin.BLIND)
        stale = [read(each) for each in blind if each not in self._fresh]
        stale += [constant(None, NONE)] * self.selection.reads_held_things(term)
        if stale:
            self._fresh = {each.data: Way.HELD for each in stale if each.data}
        return [Term("do", NOTHING, (Term("found", each.type, (each,), Way.STALE),)) for each in stale]

    def _as_value(self, term: Term) -> Routine:
        return value_of(self._label, sorted(self._facts.free(term), key=lambda variable: variable.id), term)


def _meant(term: Term) -> Term:
    """The probes in it, as if each stood alone inside `disclose`."""
    parts = tuple(map(_meant, term.parts))
    return replace(term, parts=parts, data=replace(term.data, is_meant=True) if term.op == "probe" else term.data)
