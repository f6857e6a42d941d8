"""What the compiler can know about a term without running it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from .. import limits
from .model import Entry, Model, Site, Zone
from .terms import Routine, Term, Variable

BINDERS = ("where", "map", "flat", "for")
CHANGING = {"move", "place", "shuffle", "reveal", "roll", "say", "finish", "publicly", "watch", "assure"}
CHANGING |= {"found", "note"}
TRANSPARENT = ("probe", "found")  # each gives the value of its first part
DECISIONS = ("offer", "choose")
READS = {"owner_of": "places", "cell_of": "cells", "occupant": "cells", "players": "seats", "me": "me"}


@dataclass(frozen=True, slots=True)
class Facts:
    """`reads` holds attributes, zones, entries (for where their things are active), `places`, `cells` and `seats`."""

    reads: frozenset[object] = frozenset()
    changes: bool = False
    waits: bool = False  # may reach a decision
    secret: bool = False  # may differ from what one seat sees

    def __or__(self, other: Facts) -> Facts:
        if other is INERT or other is self:
            return self
        if self is INERT:
            return other
        return Facts(
            self.reads | other.reads,
            self.changes or other.changes,
            self.waits or other.waits,
            self.secret or other.secret,
        )


INERT = Facts()


def variables_in(term: Term) -> set[Variable]:
    return {each.data for each in term.walk() if each.op == "variable"}


class Analysis:
    def __init__(self, model: Model, watched: Callable[[Site], bool] | None, assured: bool) -> None:
        self.model, self._watched, self._assured = model, watched, assured
        self._direct: dict[Routine, tuple[Facts, set[Routine]]] = {}
        self._routines: dict[Routine, tuple[Facts, set[Routine]]] = {}
        self._terms: dict[Term, Facts] = {}
        self._free: dict[Term, frozenset[Variable]] = {}
        self._sizes: dict[Term, int] = {}
        self.unused_lets: set[Term] = set()

    def is_left_out(self, term: Term) -> bool:
        if term.op == "watch":
            return not (self._watched and self._watched(term.data))
        return term.op == "assure" and not self._assured

    def walk(self, term: Term) -> Iterator[Term]:
        waiting = [term]
        while waiting:
            term = waiting.pop()
            if not self.is_left_out(term):
                yield term
                waiting += term.parts

    def of(self, term: Term) -> Facts:
        if (facts := self._terms.get(term)) is None:
            facts = INERT
            if not self.is_left_out(term):
                facts = self._own(term) | (self.of_routine(term.data) if term.op == "call" else INERT)
                for part in term.parts:
                    facts |= self.of(part)
            self._terms[term] = facts
        return facts

    def of_routine(self, routine: Routine) -> Facts:
        return self._closure(routine)[0]

    def mentions_viewer(self, routine: Routine) -> bool:
        return "me" in self.of_routine(routine).reads

    def is_recursive(self, routine: Routine) -> bool:
        return routine in self.reached_from(routine)

    def reached_from(self, routine: Routine) -> set[Routine]:
        return self._closure(routine)[1]

    def _closure(self, routine: Routine) -> tuple[Facts, set[Routine]]:
        if routine not in self._routines:
            facts, waiting = INERT, [routine]
            reached: set[Routine] = set()
            while waiting:
                own, callees = self._directly(waiting.pop())
                facts |= own
                waiting += callees - reached
                reached |= callees
            self._routines[routine] = facts, reached
        return self._routines[routine]

    def _directly(self, routine: Routine) -> tuple[Facts, set[Routine]]:
        if routine not in self._direct:
            facts, callees = INERT, set()
            for term in self.walk(routine.body):
                facts |= self._own(term)
                if term.op == "call":
                    callees.add(term.data)
            self._direct[routine] = facts, callees
        return self._direct[routine]

    def _own(self, term: Term) -> Facts:
        op, data = term.op, term.data
        if op in ("variable", "constant", "block"):
            return INERT
        if op in ("attribute", "state"):
            secret = data.type.holds_components or (data.is_set and data.kind in self.model.hidden_kinds)
            return Facts(frozenset([data] if data.is_set else []), secret=secret) if data.is_set or secret else INERT
        if op == "zone":
            return Facts(frozenset([data]), secret=data.seen_by != "everyone")
        if op == "present":
            return Facts(frozenset([data]), secret=self.can_act_unseen(data))
        if op == "builtin" and (data.changes or data.reads):
            return Facts(frozenset([data.reads] if data.reads else []), data.changes)
        if op in READS:
            return Facts(frozenset([READS[op]]), secret=op in ("owner_of", "me"))
        if op in DECISIONS:
            return Facts(changes=True, waits=True)
        return Facts(changes=True) if op in CHANGING or (op == "assign" and term.parts[0].op != "variable") else INERT

    def can_act_unseen(self, entry: Entry) -> bool:
        zones = self.model.zones.values()
        return any(zone.active and zone.kind is entry.kind and zone.seen_by != "everyone" for zone in zones)

    def free(self, term: Term) -> frozenset[Variable]:
        """The variables from outside that it really needs."""
        if (found := self._free.get(term)) is None:
            found = self._free[term] = self._find_free(term)
        return found

    def _find_free(self, term: Term) -> frozenset[Variable]:
        if term.op == "variable":
            return frozenset([term.data])
        if term.op in BINDERS:
            return self.free(term.parts[0]) | (self.free(term.parts[1]) - {term.data})
        found: frozenset[Variable] = frozenset()
        if self.is_left_out(term):
            return found
        for part in self.needed_arguments(term) if term.op == "call" else reversed(term.parts):
            if part.op == "let":
                if part.data not in found and not self.of(part).changes:
                    self.unused_lets.add(part)
                    continue
                found -= {part.data}
            found |= self.free(part)
        return found

    def needed_parameters(self, routine: Routine) -> list[Variable]:
        if self.is_recursive(routine):
            return routine.parameters
        return [parameter for parameter in routine.parameters if parameter in self.free(routine.body)]

    def needed_arguments(self, call: Term) -> list[Term]:
        needed = self.needed_parameters(call.data)
        pairs = zip(call.data.parameters, call.parts, strict=True)
        return [argument for parameter, argument in pairs if parameter in needed or self.of(argument).changes]

    def size(self, term: Term, inlines: Callable[[Routine], bool]) -> int:
        if (size := self._sizes.get(term)) is None:
            size = 0
            if not self.is_left_out(term):
                size = (term.op not in ("block", "variable", "constant")) + sum(
                    self.size(each, inlines) for each in term.parts
                )
                if term.op == "call" and inlines(term.data):
                    size += self.size(term.data.body, inlines)
            self._sizes[term] = size
        return size

    def has_loop(self, term: Term) -> bool:
        """Going through an entry's active things does not count: there are mostly none."""
        if term.op in BINDERS:
            source = term.parts[0]
            while source.op == "where":
                source = source.parts[0]
            return source.op != "present"
        return term.op == "concat" or any(map(self.has_loop, term.parts))

    def changes_rarely(self, facts: Facts) -> bool:
        """Whether the runtime can afford to forget a result each time that something it read changes."""
        return not facts.changes and all(
            (each.active or each.single) if isinstance(each, Zone) else each not in ("places", "cells", "me")
            for each in facts.reads
        )

    def longest(self, term: Term) -> int:
        """A bound on a list's length."""
        op = term.op
        if op == "constant":
            return len(term.data or ())
        if op in TRANSPARENT:
            return self.longest(term.parts[0])
        if op in ("zone", "present", "players") or self.is_distinct(term):
            item = term.type.element
            if item.tag == "thing":
                return len(self.model.kinds[item.name].things)
            if item.tag == "cell" and self.model.board:
                return len(self.model.board.cells)
        if op in ("where", "map", "candidates", "keys"):
            return self.longest(term.parts[0])
        if op == "call" and term.data.is_value and not self.is_recursive(term.data):
            return self.longest(term.data.body)
        return len(term.parts) if op == "list" else limits.LIST_LENGTH

    def lacks_none(self, term: Term) -> bool:
        """Whether a list, on the true state, surely has no `none` in it."""
        op = term.op
        if op == "constant":
            return None not in (term.data or ())
        if op == "call":
            return term.data.is_value and not self.is_recursive(term.data) and self.lacks_none(term.data.body)
        if op in ("where", "candidates", *TRANSPARENT):
            return self.lacks_none(term.parts[0])
        return op in ("zone", "present", "players") or (op == "builtin" and term.data.distinct)

    def is_distinct(self, term: Term) -> bool:
        """Whether a list surely has nothing twice."""
        op = term.op
        if op == "constant":
            return isinstance(term.data, dict) or len(set(term.data or ())) == len(term.data or ())
        if op == "call":
            return not self.is_recursive(term.data) and self.is_distinct(term.data.body)
        if op == "where" and term.parts[0].op == "map" and term.parts[0].parts[1].op == "occupant":
            cells, test = term.parts[0], term.parts[1]
            is_plain = cells.parts[1].parts[0].data is cells.data and test.op == "truth"
            return is_plain and test.parts[0].data is term.data and self.is_distinct(cells.parts[0])
        if op in ("where", *TRANSPARENT):
            return self.is_distinct(term.parts[0])
        return op in ("zone", "present", "players", "keys", "candidates") or (op == "builtin" and term.data.distinct)
