"""How a script comes by things that may be hidden, which decides whether a seat can follow them."""

from __future__ import annotations

from enum import Enum, auto

from ..builtins import BUILTINS
from ..model import Attribute
from ..terms import Routine, Term, Variable
from .veils import Veiler, all_but_one

BY_POSITION = tuple(BUILTINS[name] for name in ("first", "last", "top", "take", "disclose"))


class Way(Enum):
    HELD = auto()  # by a name, since they were found
    POINTED = auto()  # by their position in a zone
    LEFT = auto()  # as the rest of a zone, without one that is held
    NAMED = auto()  # as things that everyone could name
    SIFTED = auto()  # in any other way
    STALE = auto()  # held too long to follow, and now only looked at


class Selection:
    def __init__(self, veiler: Veiler) -> None:
        self._veiler, self._facts = veiler, veiler.facts
        self._never: set[tuple[Way, Routine]] = set()
        self._runs: dict[Term, bool] = {}
        actions = (action for window in veiler.model.windows.values() for action in window.actions)
        self._public = {variable for action in actions for variable, _ in action.parameters}

    def bind(self, variable: Variable, value: Term) -> None:
        if not variable.is_set and self._is_public(value):
            self._public.add(variable)

    def _is_public(self, term: Term) -> bool:
        """For a position. One that may have been worked out from a secret points at nothing that a seat can follow."""
        if term.op == "attribute":
            return not self._veiler.can_hide(term.parts[0].type)
        if term.op == "arithmetic" or term.data is BUILTINS["range"]:
            return all(map(self._is_public, term.parts))
        return term.op in ("constant", "choose", "roll") or (term.op == "variable" and term.data in self._public)

    def way(self, term: Term) -> Way:
        """For an expression that changes nothing."""
        op, parts = term.op, term.parts
        if op == "variable" or (op == "constant" and not term.data):
            return Way.HELD
        if op in ("zone", "only"):
            return Way.POINTED
        is_indexed = op == "item_at" and self._is_public(parts[1])
        is_without_none = op == "where" and parts[1].op == "truth" and parts[1].parts[0].data is term.data
        if is_indexed or is_without_none or any(term.data is each for each in BY_POSITION):
            return self.way(parts[0])
        if op == "where" and all_but_one(term):
            return Way.LEFT
        if op == "call" and not self._facts.is_recursive(term.data) and self.way(term.data.body) is Way.POINTED:
            return Way.POINTED
        ways = {self.way(part) for part in parts if part.op != "constant" or any(_items(part))}
        return ways.pop() if op in ("list", "concat") and len(ways) == 1 and Way.LEFT not in ways else Way.SIFTED

    def selections(self, term: Term) -> Way:
        """SIFTED if hidden things may be mixed anywhere in a script, or else POINTED if any may be selected."""
        ways = {self._direct(each) for each in self._facts.walk(term)}
        ways |= {self.own_selections(each) for each in self._facts.walk(term) if each.op == "call"}
        return _strongest(ways)

    def own_selections(self, term: Term) -> Way:
        """The same for what a statement does itself, once its parts are worked out."""
        if term.op != "call":
            return self._direct(term)
        return next((way for way in (Way.SIFTED, Way.POINTED) if self._comes_to(way, term.data)), Way.HELD)

    def _comes_to(self, way: Way, routine: Routine) -> bool:
        reached, waiting = {routine}, [routine]
        while waiting:
            if (way, each := waiting.pop()) not in self._never:
                terms = list(self._facts.walk(each.body))
                if _strongest(set(map(self._direct, terms))) is way:
                    return True
                waiting += (new := {term.data for term in terms if term.op == "call"} - reached)
                reached |= new
        self._never.update((way, each) for each in reached)
        return False

    def runs(self, term: Term) -> bool:
        """Whether it is more than an expression: it changes the game, asks someone or calls a rule."""
        if term not in self._runs:
            is_rule = term.op == "call" and not term.data.is_value
            self._runs[term] = is_rule or any(map(self.runs, term.parts)) or self._facts.of(term).changes
        return self._runs[term]

    def _direct(self, term: Term) -> Way:
        can_hide = self._veiler.can_hide(term.type)
        if term.op in ("shuffle", "offer") or (can_hide and (term.op == "choose" or term.data is BUILTINS["pick"])):
            return Way.SIFTED
        if term.op in ("move", "reveal") and not self.runs(term.parts[0]):
            return self.way(term.parts[0]) if self._veiler.can_hide(term.parts[0].type) else Way.HELD
        return Way.POINTED if can_hide and term.op == "zone" and term.data.seen_by == "nobody" else Way.HELD

    def reads_held_things(self, term: Term) -> bool:
        reads = self._facts.of(term).reads
        return any(isinstance(each, Attribute) and self._veiler.can_hide(each.type) for each in reads)

    def shown_to_all(self, term: Term) -> Variable | None:
        """The name whose things a statement shows to everyone."""
        is_open_move = term.op == "move" and term.parts[1].data.seen_by == "everyone"
        if not (is_open_move or term.op == "place" or (term.op == "reveal" and len(term.parts) == 1)):
            return None
        things = term.parts[0]
        if things.op == "where" and things.parts[0].op == "list" and self.way(things) is Way.HELD:
            things = things.parts[0].parts[0]
        return things.data if things.op == "variable" and not things.data.is_set else None


def _items(constant: Term) -> tuple[object, ...]:
    return constant.data if isinstance(constant.data, tuple) else (constant.data,)


def _strongest(ways: set[Way]) -> Way:
    return Way.SIFTED if ways - {Way.HELD, Way.POINTED} else Way.POINTED if Way.POINTED in ways else Way.HELD
