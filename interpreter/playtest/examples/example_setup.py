"""Sets the table as an example asks."""

from __future__ import annotations

from ...language import fields, ops
from ...language.declarations.constants import read_constant_of
from ...language.model import Attribute, Kind, Zone
from ...language.ops import block
from ...language.terms import Routine
from ...language.typecheck import Checker
from ...language.types import NOTHING
from ...messages import Message, did_you_mean
from ...runtime import Game
from ...source import Node, Scalar, Table
from ...source.yaml.nodes import within
from .failures import fail

LABEL = "the example"  # of the routines that an example starts


def rest_of_the_game(checker: Checker, example: Table, name: Scalar) -> Routine:
    """For `play_from`: the rule `game`, from its first statement that has the rule or window of this name."""
    model = checker.model
    if "start" in example.entries:
        fail(name.place, "example.two-starts")
    script = checker.scope().script(model.rules["game"].node.entries.get("do"), "return")
    rules = {rule.routine: id_ for id_, rule in model.rules.items()}
    lines: dict[str, int] = {}
    for line, statement in enumerate(script.parts):
        for term in statement.walk():
            if isinstance(term, ops.Call) and term.routine in rules:
                lines.setdefault(rules[term.routine], line)
            elif isinstance(term, ops.Offer):
                lines.setdefault(term.window.id, line)
    if name.text not in lines:
        fail(name.place, "example.no-such-line", fix=did_you_mean(name.text, lines), name=name.text)
    rest = block(*script.parts[lines[name.text] :])
    for earlier in reversed(script.parts[: lines[name.text]]):
        if isinstance(earlier, ops.Let) and any(ops.variable_of(term) is earlier.variable for term in rest.walk()):
            rest = block(earlier, *rest.parts)
    return Routine(LABEL, [], NOTHING, rest)


class ExampleSetup:
    def __init__(self, checker: Checker, game: Game, given: Table) -> None:
        self.game, self.model, self.problems, self.given = game, game.model, checker.problems, given
        self._taken: set[int] = set()
        self._named_exactly = {self._exactly(each.text) for each in within(given) if isinstance(each, Scalar)}

    def arrange(self) -> None:
        model = self.model
        for key, node in self.given.entries.items():
            place = self.given.key_places[key]
            if key in self.game.seats and isinstance(node, Table):
                self._arrange_seat(self.game.seat_number(key), node)
            elif key in model.state:
                self._set(model.state[key], None, node)
            elif (zone := model.zones.get(key)) and zone.kind and not zone.per_player and not zone.is_board:
                self._fill(zone, zone.number, node, clear=zone.single)
            elif model.board and key in model.board.by_name:
                self._arrange_cell(model.board.by_name[key], fields.long_form(node, "is"))
            else:
                shared = (id_ for id_, zone in model.zones.items() if not zone.per_player)
                known = [*self.game.seats, *model.state, *shared, *(model.board.by_name if model.board else ())]
                fail(place, "example.unknown-given", fix=did_you_mean(key, known), name=key)

    def _arrange_seat(self, seat: int, details: Table) -> None:
        zones = {id_: zone for id_, zone in self.model.zones.items() if zone.per_player}
        for key, node in details.entries.items():
            if key in zones:
                self._fill(zones[key], zones[key].number + seat, node, clear=True)
            else:
                self._set(self._attribute(self.model.kinds["player"], details, key, *zones), seat, node)

    def _arrange_cell(self, cell: int, details: Table) -> None:
        if old := self.game.occupant[cell]:
            self.game.move(old, self.model.things[old].starts_in)
        name = fields.scalar(details, "is")
        if name is None:
            fail(details.place, "example.empty-cell")
        if name.text == "none":
            return
        thing = self._take(name, None)
        kind = self.model.things[thing].kind
        if not kind.on_board:
            fail(name.place, "example.not-a-piece", kind=kind.type.in_words)
        for key, node in details.entries.items():
            if key != "is":
                self._set(self._attribute(kind, details, key), thing, node)
        self.game.place(thing, cell)

    def _attribute(self, kind: Kind, details: Table, key: str, *others: str) -> Attribute:
        if key not in kind.attributes:
            called = self.model.id_named(key, known := [*kind.attributes, *others])
            fix = Message("hint.name-for-people", id=called) if called else did_you_mean(key, known)
            fail(details.key_places[key], "example.no-such-attribute", fix=fix, kind=kind.type.in_words, name=key)
        return kind.attributes[key]

    def _set(self, attribute: Attribute, thing: int | None, node: Node) -> None:
        value = read_constant_of(self.model, self.problems, node, attribute.type, f"`{attribute.id}`")
        self.problems.raise_any()
        if attribute.is_set:
            self.game.set(attribute, thing, value)
        elif value != self.game.get(attribute, thing):
            fail(node.place, "example.fixed-attribute", name=attribute.id)

    def _fill(self, zone: Zone, number: int, node: Node, clear: bool) -> None:
        names = [name for name in fields.scalars(node) if name.text != "none"]
        if isinstance(node, Table) or (zone.single and len(names) > 1):
            fail(node.place, "example.takes-one" if zone.single else "example.takes-a-list", zone=zone.id)
        for old in list(self.game.zones[number]) if clear else ():
            self.game.move(old, self.model.things[old].starts_in)
        things = [self._take(name, zone) for name in names]
        for thing in things[::-1] if zone.pile else things:
            self.game.move(thing, number)

    def _exactly(self, text: str) -> int | None:
        """The thing with this id, or the only one that is spelt so."""
        if text in self.model.thing_numbers or text in self.model.entries:
            return self.model.thing_numbers.get(text)
        spelt = [number for number, thing in self.model.things.items() if text and thing.spelt == text]
        return spelt[0] if len(spelt) == 1 else None

    def _take(self, name: Scalar, zone: Zone | None) -> int:
        """A copy that the example has not used yet, and if possible one that the stage has left alone."""
        model, exact = self.model, self._exactly(name.text)
        entry = model.things[exact].entry if exact else model.entries.get(name.text)
        if entry is None or (zone and entry.kind is not zone.kind):
            known = [id_ for id_, each in model.entries.items() if not zone or each.kind is zone.kind]
            stem = model.entries.get(name.text.rpartition("_")[0])
            copies = [model.things[thing].id for thing in stem.things] if stem else []
            fix = did_you_mean(name.text, copies or known)
            if (called := model.id_named(name.text)) in known:
                fix = Message("hint.example-id", name=called)
            if zone and zone.kind:
                fail(name.place, "example.unknown-of-kind", fix=fix, kind=zone.kind.id, name=name.text)
            fail(name.place, "example.unknown-thing", fix=fix, name=name.text)
        free = [exact] if exact else [thing for thing in entry.things if thing not in self._named_exactly]
        free = [thing for thing in free if thing not in self._taken]
        if not free:
            fail(name.place, "example.no-copy-left", name=name.text)
        thing = min(free, key=lambda each: self.game.where[each] != model.things[each].starts_in)
        self._taken.add(thing)
        return thing
