"""Which things an entry's abilities apply to at any moment, and the order in which hooks run."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ...messages import Message, Place
from ...source.yaml.nodes import Table
from .. import fields, ops
from ..builtins import BUILTINS
from ..model import Entry, Kind, Site, Text
from ..ops import block, constant, for_each, let, negation, read, when, where
from ..terms import Routine, Term, Variable, value_of
from ..typecheck import Checker, Scope
from ..types import FLAG, NOTHING, PLAYER, Type, list_of


@dataclass
class Hook:
    entry: Entry
    path: str
    node: Table
    place: Place

    @property
    def event(self) -> list[str]:
        """The words of its key, such as `use` and an action."""
        return event_of(self.path.rpartition(".")[2])

    @property
    def is_for_itself(self) -> bool:
        """It applies to the thing that moves, active or not, and to no other."""
        return self.path.rpartition(".")[2].startswith("this ")


def event_of(key: str) -> list[str]:
    words = key.split()
    return [words[1].removesuffix("s"), words[2]] if words[2:] else words


def say(text: Text | None, audience: Term | None = None) -> Term:
    if not text or not any(text.forms.values()):
        return block()
    return ops.Say(NOTHING, (*text.terms, audience) if audience else tuple(text.terms), text)


def watch(checker: Checker, site: Site) -> Term:
    checker.model.sites.append(site)
    return ops.Watch(NOTHING, tuple(map(read, site.variables)), site)


def present(entry: Entry) -> Term:
    """The things in active zones that are this entry or act as it, silenced or not. The runtime will list them."""
    assert entry.kind
    entry.has_abilities = True
    return ops.Present(list_of(entry.kind.type), (), entry)


class Abilities:
    def __init__(self, checker: Checker) -> None:
        self.checker = checker
        self.model = checker.model
        self.entries = self.model.entries_and_hooks
        self.variables = {  # an entry under `hooks` has neither
            entry: [Variable("this", entry.kind.type), Variable("owner", PLAYER)] if entry.kind else []
            for entry in self.entries
        }
        self._silencers: dict[Kind, list[tuple[Entry, Term]]] = {}
        self._silenced: dict[Kind, Routine] = {}
        self._read_silences()

    def scope(self, entry: Entry, variables: Iterable[Variable]) -> Scope:
        given = list(variables)
        for variable in given:
            if variable.id in entry.numbers:
                place = fields.section(entry.node, "numbers").key_places[variable.id]
                self.checker.problems.error(place, "name-taken.number", name=variable.id, entry=entry.id)
        return self.checker.scope([*self.variables[entry], *given], entry)

    def acting(self, entry: Entry) -> Term:
        """The things that have this entry's abilities now, in seat order."""
        assert entry.kind
        thing = Variable("it", entry.kind.type)
        silenced = self.silenced(entry.kind, read(thing))
        return where(thing, present(entry), negation(silenced)) if silenced else present(entry)

    def for_acting(self, entry: Entry, *steps: Term, recheck: bool = False) -> Term:
        """The steps, once for each thing that has the entry's abilities."""
        if entry.kind is None:
            return block(*steps)
        this, owner = self.variables[entry]
        body = block(let(owner, self.holder(entry.kind, read(this))), *steps)
        if not recheck:
            return for_each(this, self.acting(entry), body)
        return for_each(this, present(entry), when(ops.Contains(FLAG, (read(this), self.acting(entry))), body))

    def for_moving(self, entry: Entry, given: list[Variable], step: Term) -> Term:
        """The step, if the first of these is of the entry. Its `owner` is the player among them, if there is one."""
        if not entry.kind or given[0].type != entry.kind.type:
            return block()
        (this, owner), of = self.variables[entry], Type("entry", entry.kind.id)
        is_it = ops.Compare(FLAG, (ops.EntryOf(of, (read(given[0]),)), constant(entry.number, of)), "==")
        whose = next((read(each) for each in given if each.type == PLAYER), self.holder(entry.kind, read(this)))
        return when(is_it, let(this, read(given[0])), let(owner, whose), step)

    def any_acting(self, entry: Entry, condition: Term) -> Term:
        if entry.kind is None:
            return condition
        return ops.Apply(FLAG, (self._over_acting(ops.Map, list_of(FLAG), entry, condition),), BUILTINS["any"])

    def from_acting(self, entry: Entry, items: Term) -> Term:
        return self._over_acting(ops.Flat, items.type, entry, items) if entry.kind else items

    def _over_acting(self, op: type[ops.Binder], gives: Type, entry: Entry, term: Term) -> Term:
        assert entry.kind
        this, owner = self.variables[entry]
        each = ops.Result(term.type, (let(owner, self.holder(entry.kind, read(this))), term))
        return op(gives, (self.acting(entry), each), this)

    def holder(self, kind: Kind, thing: Term) -> Term:
        if kind.on_board:
            return ops.GetAttribute(PLAYER, (thing,), kind.attributes["owner"])
        return ops.Holder(PLAYER, (thing,))

    def silenced(self, kind: Kind, thing: Term) -> Term | None:
        if kind not in self._silencers:
            return None
        if kind not in self._silenced:
            subject = Variable("thing", kind.type)
            test, *others = (applies for _, applies in self.silencers(kind, read(subject)))
            for other in others:
                test = ops.Or(FLAG, (test, other))
            self._silenced[kind] = value_of("silences", [subject], test)
        return ops.call(self._silenced[kind], thing)

    def silencers(self, kind: Kind, thing: Term) -> list[tuple[Entry, Term]]:
        """Each entry that can silence the thing, with the condition under which it does."""
        return [
            (entry, self.any_acting(entry, ops.Contains(FLAG, (thing, things))))
            for entry, things in self._silencers.get(kind, ())
        ]

    def _read_silences(self) -> None:
        for entry in self.entries:
            if node := entry.node.entries.get("silences"):
                self.checker.problems.context = entry.path
                scope = self.scope(entry, ())
                things = scope.as_list(scope.expression(node), "silences")
                kind = self.model.kinds[things.type.element.name] if things.type.element.is_component else None
                if kind and not (entry.kind and self._can_silence(kind, entry.kind)):
                    self._silencers.setdefault(kind, []).append((entry, things))
                elif not things.type.is_broken:
                    scope.fail(things, "silences.circle")

    def _can_silence(self, kind: Kind, other: Kind) -> bool:
        """Directly or through others. Without such circles, whether a thing is silenced never depends on itself."""
        silencing = {entry.kind for entry, _ in self._silencers.get(other, ()) if entry.kind}
        return kind is other or any(self._can_silence(kind, each) for each in silencing)

    def hooks(self, key: str, unknown: str, known: Mapping[str, object]) -> dict[str, list[Hook]]:
        """The hooks under one key of all entries, for each rule or value in the order in which they run."""
        found: dict[str, list[Hook]] = {}
        for hook in (each for each in self._in_order(key) if len(each.event) == 1):
            self.checker.problems.context, (id_,) = hook.entry.path, hook.event
            if id_ in known:
                found.setdefault(id_, []).append(hook)
            else:
                self.checker.problems.unknown(hook.place, unknown, id_, known, self._other_key(id_))
        return found

    def event_hooks(self, key: str) -> list[Hook]:
        return [hook for hook in self._in_order(key) if len(hook.event) > 1]

    def _in_order(self, key: str) -> list[Hook]:
        hooks = (
            Hook(entry, f"{entry.path}.{key}.{id_}", fields.long_form(node, "do"), place)
            for entry in self.entries
            for id_, node, place in fields.rows(entry.node, key)
        )
        return sorted(hooks, key=lambda hook: fields.number(hook.node, "rank"))

    def _other_key(self, id_: str) -> Message | None:
        if id_ in self.model.values:
            return Message("hint.value-under-modify", name=id_)
        if id_ in self.model.rules:
            return Message("hint.rule-under-hooks", name=id_)
        if id_ in self.model.windows:
            return Message("hint.window-under-during", name=id_)
        return Message("hint.hook-on-use", name=id_) if any(id_ == each.id for each in self.model.actions) else None
