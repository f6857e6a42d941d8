"""Turns a decision's flat list of options into a tree of steps, with what is ruled out and why."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import count
from math import ceil, sqrt
from typing import Any, NamedTuple

from ..language.model import Action, Attribute, Entry, Prompt
from ..language.types import DIRECTION, NOTHING, Type
from ..runtime.options import Option, part_types, plain
from ..runtime.perspective import Perspective
from ..runtime.secrets.log import Seen
from ..runtime.wording import Wording
from .labels import Labels, is_shown_as_it_lies

LONGEST_LIST = 20
NUMERAL = re.compile("0|-?[1-9][0-9]*")
PASS_KEY = "0"
DECLINE_KEY = "x"  # among numbers, where 0 would be taken for an amount


class Part(NamedTuple):
    """What one step names. It has a `source` if it also settles the action, or answers or passes."""

    source: Action | Prompt | None = None
    value: Any = None
    of: Type = NOTHING
    cell: int | None = None

    @property
    def thing(self) -> int | None:
        return self.value if self.of.tag == "thing" else None

    def label(self, wording: Wording, notes: Mapping[Attribute, Any] | None = None) -> str:
        value = Seen(self.value, self.cell, notes) if self.thing and self.of.is_component else self.value
        if self.source:
            return wording.parts(self.source, [value] * (self.of is not NOTHING))[0]
        return wording.value(value, self.of)


@dataclass(eq=False)
class Choice:
    """One step of a move. It ends in `options`, or in a `reason` why not, or it has `following` steps."""

    label: str
    sort: str = "span"
    part: Part = field(default_factory=Part)
    entry: Entry | None = None  # that it names, or of the thing that it names
    is_pass: bool = False
    usual_key: int | None = None
    is_open: bool = False
    is_repeated: bool = False  # an earlier step has named this very thing
    things: set[int] = field(default_factory=set)  # equal copies
    count: int = 1  # how many of those are on offer
    key: str = ""
    options: list[Option] = field(default_factory=list)  # they differ only in equal copies
    reason: str = ""
    ask: str = ""  # the rulebook's prompt for the following steps
    following: list[Choice] = field(default_factory=list)

    @property
    def subject(self) -> Entry | Action | None:
        source = self.part.source
        return source.entry or source if isinstance(source, Action) else self.entry

    @property
    def why_not(self) -> str:
        reasons = {each.label: each.why_not for each in self.following}
        if len(set(reasons.values())) > 1:
            return "; ".join(f"{label}: {reason}" for label, reason in reasons.items())
        return next(iter(reasons.values()), self.reason)

    def paths(self) -> Iterator[Path]:
        """To every later step, each before those that follow it."""
        for choice in self.following:
            yield (choice,)
            yield from ((choice, *rest) for rest in choice.paths())


Path = tuple[Choice, ...]


def spoken(path: Path) -> str:
    return " → ".join(choice.label for choice in path if choice.sort != "span")


class Choices:
    """It knows which copy is which, so it stays at the table. A seat gets the menu that is made from it."""

    def __init__(self, seen: Perspective, labels: Labels) -> None:
        self.seen, self.labels, self._likeness = seen, labels, cache(seen.likeness)
        self._made: dict[tuple[object, ...], Choice] = {}
        # Copies are counted after one choice of the earlier things, which may have used some of them up.
        self._offered: dict[Choice, tuple[list[int], set[int]]] = {}
        self.root = Choice("", is_open=bool(seen.options))
        for option in seen.options:
            self._add(option.source, seen.parts(option), True).options.append(option)
        for step, (_, things) in self._offered.items():
            step.count = len(things)
        for action, values, reason in seen.refusals(labels.wording):
            self._add(action, values, False).reason = reason
        self._arrange(self.root)
        if len(only := self.root.following) == 1 and only[0].sort == "action" and only[0].following:
            self.root = only[0]

    def idle_things(self) -> list[int]:
        """The player's own things that have actions, but none for this decision."""
        seen, listed = self.seen, {thing for step in self._made.values() for thing in step.things}
        kinds = seen.model.kinds.values() if seen.options else ()
        own = {zone.number + seen.asked for kind in kinds if (zone := kind.used_from) and zone.per_player}
        held = (thing for zone in sorted(own) if seen.sees(zone) for thing in seen.contents(zone) if thing)
        usable = (thing for thing in held if (entry := seen.model.things[thing].entry) and entry.actions)
        return sorted((thing for thing in usable if thing not in listed), key=seen.order)

    def _add(self, source: Action | Prompt, values: Sequence[Any], is_open: bool) -> Choice:
        parent, earlier, done, action = self.root, list[int](), 0, None
        for part in _parts(source, tuple([Seen(*each[:2]) if type(each) is Seen else each for each in values])):
            if action and action.asks and not parent.ask:
                parent.ask = self.seen.ask(self.labels.wording, action, values[:done])
            action = part.source if isinstance(part.source, Action) else action
            thing, done = part.thing, done + (part.of is not NOTHING)
            is_repeated = thing in earlier and not part.cell
            value = self._likeness(thing) if thing and not part.cell else part.value
            if not (step := self._made.get(key := (parent, part.source, value, part.of, is_repeated))):
                step = self._made[key] = self._step(part, is_repeated)
                parent.following.append(step)
            if thing:
                step.things.add(thing)
                counted_after, things = self._offered.setdefault(step, (earlier, set()))
                things.update([thing] * (counted_after == earlier))
                earlier = [*earlier, thing]
            parent, step.is_open = step, step.is_open or is_open
        return parent

    def _step(self, part: Part, is_repeated: bool) -> Choice:
        entry = self.seen.entry(part.thing) if part.thing else None
        label, sort, entry, is_pass, key = _described(part, self.labels.wording, entry)
        return Choice(label, sort, part, entry, is_pass, key, is_repeated=is_repeated)

    def _arrange(self, parent: Choice) -> None:
        """Open choices first, and a long list in spans. Numbers stay in one list, where they can be typed."""
        if not parent.following:
            return
        for choice in (choice for choice in parent.following if choice.following):
            self._arrange(choice)
        if any(choice.things for choice in parent.following):
            self._say_whose(parent.following)
            self._tell_apart(parent.following)
        opened = [choice for choice in parent.following if choice.is_open]
        closed = [choice for choice in parent.following if not choice.is_open]
        passes = [choice for choice in opened if choice.is_pass]
        opened = self._in_order([choice for choice in opened if not choice.is_pass])
        if len(opened) > LONGEST_LIST and not any(NUMERAL.fullmatch(choice.label) for choice in opened):
            size = ceil(sqrt(len(opened)))
            spans = (opened[start : start + size] for start in range(0, len(opened), size))
            opened = [self._span(span) if len(span) > 1 else span[0] for span in spans]
        parent.following = _keyed(opened + passes, self._in_order(closed))

    def _in_order(self, choices: list[Choice]) -> list[Choice]:
        """Things come as the table shows them, before all else."""

        def place(choice: Choice) -> tuple[int, ...]:
            thing, seen = choice.part.thing, self.seen
            if not thing or choice.sort == "player":
                return 2, choice.usual_key or 0
            if thing not in seen.places:
                return 1, *seen.order(thing)
            number, at = seen.places[thing]
            zone = seen.model.numbered_zones[number][0]
            return 0, zone.active, number, *((at,) if is_shown_as_it_lies(seen, number) else seen.order(thing))

        return sorted(choices, key=place) if choices[1:] else choices

    def _span(self, choices: list[Choice]) -> Choice:
        label = self.labels.say("table.span", first=choices[0].label, last=choices[-1].label)
        return Choice(label, is_open=True, following=_keyed(choices, []))

    def _say_whose(self, choices: list[Choice]) -> None:
        """If the things on offer lie before different players."""
        places, zones = self.seen.places, self.seen.model.numbered_zones
        owners = {
            each: zones[places[thing][0]][1] for each in choices if (thing := each.part.thing) in places and thing
        }
        if len(set(owners.values()) - {None}) > 1:
            for choice, owner in owners.items():
                choice.label = self.labels.noted(choice.label, self.labels.names[owner - 1] if owner else "")

    def _tell_apart(self, choices: list[Choice]) -> None:
        """Unequal things of one name say how they differ."""
        namesakes: dict[tuple[object, ...], dict[int, list[Choice]]] = {}
        labels = Counter(choice.label for choice in choices)
        for choice in choices:
            if (thing := choice.part.thing) and labels[choice.label] > 1:
                if choice.is_repeated:
                    choice.label = self.labels.noted(choice.label, self.labels.say("table.same-one"))
                else:
                    kind = self.seen.model.things[thing].kind
                    namesakes.setdefault((choice.label, kind), {}).setdefault(thing, []).append(choice)
        for rows in namesakes.values():
            for same, note in zip(rows.values(), self._differences(list(rows)), strict=True):
                for choice in same:
                    choice.label = self.labels.noted(choice.label, note)

    def _differences(self, things: list[int]) -> Iterator[str]:
        """Where each lies and what it has, as far as they differ, or else its id."""
        seen, model, labels = self.seen, self.seen.model, self.labels
        attributes = model.things[things[0]].kind.attributes.values()
        shown = [each for each in attributes if not each.for_advice and each.id not in model.display.hide]
        places = [labels.wording.zone(seen.places[thing][0]) if thing in seen.places else "?" for thing in things]
        facts = [[labels.attribute(each, seen.attribute(each, thing)) for thing in things] for each in shown]
        telling = [fact for fact in (places, *facts) if len(set(fact)) > 1]
        notes = [[fact[at] for fact in telling] for at in range(len(things))]
        for at, (thing, note) in enumerate(zip(things, notes, strict=True), 1):
            name = f"#{at}" if seen.is_anonymous(thing) else model.things[thing].id
            yield ", ".join(note + [name] * (notes.count(note) > 1))


@lru_cache(4_096)
def _described(part: Part, wording: Wording, entry: Entry | None) -> tuple[str, str, Entry | None, bool, int | None]:
    """Its label and sort, its entry (given, for a thing), whether it passes, and the key that it keeps if it can.

    That is a player's seat, a direction's place round the compass, or an action's in its window.
    """
    model, (source, value, of, _) = wording.model, part
    identity = entry and entry.kind and entry.kind.identity
    label = part.label(wording, {identity: entry.number} if entry and identity else None)
    if isinstance(source, Action) and not source.entry:
        own = [each for each in source.window.actions if not each.entry]
        of_pieces = [each for each in own if any(model.stands_on_board(it.type) for it in each.variables[:1])]
        alike = of_pieces if source in of_pieces else [each for each in own if each not in of_pieces]
        return label, "action", None, "pass" in (source.id, label.casefold()), alike.index(source) + 1
    sort = next((each for each in (of.name, of.tag) if each in ("player", "direction", "cell", "number")), "other")
    key = value if sort == "player" else None
    if sort == "direction" and value:
        key = [number for number, each in model.words.values() if each == DIRECTION].index(value) + 1
    entry = model.entry(value) if value and of.tag == "entry" else entry
    is_pass = value is None or "pass" in (entry.id if entry else plain(model, value, of), label.casefold())
    return label, sort, entry, is_pass, key


@lru_cache(4_096)
def _parts(source: Action | Prompt, values: tuple[Any, ...]) -> list[Part]:
    """A piece comes before its action, as a card does."""
    parts = [
        Part(None, each.thing, of, each.cell)
        if isinstance(each, Seen)
        else Part(None, each, of, each if of.tag == "cell" else None)
        for each, of in zip(values, part_types(source), strict=False)
    ]
    if not parts or (isinstance(source, Action) and not source.entry):
        parts.insert(sum(bool(part.thing and part.cell) for part in parts[:1]), Part(source))
    else:
        parts[0] = parts[0]._replace(source=source)
    return parts


def _keyed(opened: list[Choice], closed: list[Choice]) -> list[Choice]:
    """Gives each open choice what is typed for it. One that is called 3 gets 3, and no other does."""
    numerals = {each.label for each in opened + closed if NUMERAL.fullmatch(each.label)}
    labels = Counter(choice.label for choice in opened) if numerals else {}
    keys = {each: each.label for each in opened if labels.get(each.label) == 1 and each.label in numerals}
    if decline := next((each for each in opened if each.is_pass), None):
        keys[decline] = DECLINE_KEY if numerals else PASS_KEY
    others = [choice for choice in opened if choice not in keys]
    if not numerals and len({each.usual_key for each in others} - {None}) == len(others):
        keys |= {each: str(each.usual_key) for each in others}
    spare = (key for key in map(str, count(1)) if key not in numerals)
    for choice in opened:
        choice.key = keys.get(choice) or next(spare)
    return opened + closed
