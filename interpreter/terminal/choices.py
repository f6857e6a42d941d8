"""Turns a decision's flat list of options into steps, with what is ruled out and why."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from math import ceil, sqrt
from typing import Any

from rich.text import Text

from ..language.model import Action, Entry, Prompt
from ..language.types import Type
from ..runtime import Game, Option, Wording
from ..runtime.options import part_types, plain
from ..runtime.refusals import refusals
from ..runtime.secrets.log import Seen
from ..runtime.wording import option_values
from .copies import Copies
from .glossary import squashed
from .voice import Voice

LONGEST_LIST = 20
NUMERAL = re.compile("0|-?[1-9][0-9]*")
DECLINE_KEY = "x"  # among numbers, where one more would be taken for an amount


@dataclass(eq=False)
class Choice:
    """One step of a move. It ends in an `option`, or in a `reason` why not, or it has `following` steps."""

    label: str
    sort: str = "other"
    words: frozenset[str] = frozenset()  # what may be typed for it
    likeness: object = None  # the same for steps that differ only in which copy they use
    thing: int | None = None
    things: set[int] = field(default_factory=set)  # `thing` and the copies that are equal to it
    count: int = 1  # how many of those are on offer
    is_repeated: bool = False  # an earlier step has named this very thing
    cell: int | None = None
    subject: Entry | Action | None = None
    is_lent: bool = False
    options: list[Option] = field(default_factory=list)  # they differ only in equal copies
    reason: str = ""
    following: list[Choice] = field(default_factory=list)

    @property
    def option(self) -> Option | None:
        return self.options[0] if self.options else None

    @property
    def caption(self) -> str:
        return f"{self.label} ×{self.count}" if self.count > 1 else self.label

    @property
    def is_open(self) -> bool:
        return self.option is not None or any(each.is_open for each in self.following)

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


class Menu:
    """The choices of one decision, and how far the player has got in them."""

    def __init__(self, game: Game, voice: Voice) -> None:
        assert game.decision
        self.game, self._voice, self._wording = game, voice, voice.wording
        self._wordings = [voice.wording, *(Wording(voice.model, language) for language in ("en", "ko"))]
        self._made: dict[tuple[object, ...], Choice] = {}
        # Copies are counted after one choice of the earlier things, which may have used some of them up.
        self._offered: dict[Choice, tuple[list[int], set[int]]] = {}
        self._copies = Copies(game, game.decision.player, voice)
        self._typed: list[str] = []
        self.root = Choice("")
        for option in game.decision.options:
            self._add(option.source, option_values(game, option)).options.append(option)
        for step, (_, things) in self._offered.items():
            step.count = len(things)
        for refusal in refusals(game):
            values = [self._placed(*each) for each in zip(refusal.values, part_types(refusal.action), strict=False)]
            self._add(refusal.action, values).reason = refusal.reason(game, self._wording)
        self._arrange(self.root)
        if len(only := self.root.following) == 1 and only[0].sort == "action" and only[0].following:
            self.root = only[0]
        self.path: Path = ()

    @property
    def current(self) -> Choice:
        return self.path[-1] if self.path else self.root

    @property
    def prompt(self) -> str:
        if not spoken(self.path):
            return self._wording.prompt(self.game)
        sort = next(path[-1].sort for path in self.current.paths() if path[-1].sort != "span")
        return self._voice.say(f"step_{sort}", so_far=spoken(self.path))

    def keyed(self) -> dict[str, Choice]:
        """The open choices, by what is typed for them. One that is called 3 gets 3, and no other does."""
        choices = [choice for choice in self.current.following if choice.is_open]
        labels = Counter(choice.label for choice in choices)
        numerals = {each.label for each in self.current.following if NUMERAL.fullmatch(each.label)}
        keys = {each: each.label for each in choices if each.label in numerals and labels[each.label] == 1}
        if numerals and (decline := next((each for each in choices if "pass" in each.words), None)):
            keys[decline] = DECLINE_KEY
        spare = (key for key in map(str, count(1)) if key not in numerals)
        return {keys.get(each) or next(spare): each for each in choices}

    def prefer(self, text: str) -> None:
        """Among equal copies, those that the player has named are the ones used."""
        self._typed += text.lower().split()

    def _preference(self, option: Option) -> tuple[bool, int]:
        words = option.text.lower().split()
        return words == self._typed[-len(words) :], sum(word in self._typed for word in words)

    def go(self, path: Path) -> Option | None:
        """The option, if these steps complete one."""
        if path and path[-1].options:
            return max(path[-1].options, key=self._preference)
        while path and len(opened := [each for each in path[-1].following if each.is_open]) == 1:
            if opened[0].option:  # A move is never made for the player.
                break
            path += (opened[0],)
        self.path = path
        return None

    def back(self) -> None:
        self.path = self.path[:-1]

    def towards(self, is_meant: Callable[[Choice], bool]) -> Path | None:
        """Where a click leads: on from here, or else to another first step."""
        found = [self.path + path for path in self.current.paths() if self.path and is_meant(path[-1])]
        nearby = [path for path in found if len(_steps(path)) <= len(_steps(self.path)) + 2]
        nearby = [path for path in nearby if path[-1].is_open] or nearby
        if nearby:
            return min(nearby, key=len) if len(nearby) == 1 or len(min(nearby, key=len)) <= len(self.path) + 1 else None
        return next((path for path in self.root.paths() if len(_steps(path)) == 1 and is_meant(path[-1])), None)

    def explained(self) -> Text:
        """Each thing that the player might try from here, and why it is ruled out."""
        found = [
            (spoken(self.path + path), path[-1].why_not)
            for path in self.current.paths()
            if not path[-1].is_open and all(step.is_open for step in path[:-1])
        ]
        if not self.path:
            found += [(self._wording.thing(thing), self._voice.say("wrong_moment")) for thing in self.idle_things()]
        lines = [self._voice.text(f"{move}: ", "bold") + self._voice.text(why) for move, why in dict.fromkeys(found)]
        return Text("\n").join(lines) or self._voice.phrase("nothing_refused")

    def idle_things(self) -> list[int]:
        """The player's own things that have actions, but none for this decision."""
        assert self.game.decision
        model, seat = self._voice.model, self.game.decision.player
        listed = {thing for path in self.root.paths() for thing in path[-1].things}
        zones = {kind.used_from for kind in model.kinds.values()}
        held = (thing for zone in zones if zone and zone.per_player for thing in self.game.zones[zone.number + seat])
        return sorted(
            thing
            for thing in held
            if thing not in listed and self.game.masked(thing, seat)
            if (entry := model.things[thing].entry) and entry.actions
        )

    def _placed(self, value: Any, of: Type) -> Any:
        on_board = value and self._voice.model.stands_on_board(of) and self.game.cell[value]
        return Seen(value, self.game.cell[value]) if on_board else value

    def _add(self, source: Action | Prompt, values: Sequence[Any]) -> Choice:
        parent, earlier = self.root, list[int]()
        for key, step in self._steps_of(source, values):
            step.is_repeated = step.thing in earlier and not step.cell
            made = self._made.setdefault((parent, key, step.is_repeated), step)
            if made is step:
                parent.following.append(step)
            if step.thing:
                made.things.add(step.thing)
                if not step.words <= made.words:
                    made.words |= step.words
                counted_after, things = self._offered.setdefault(made, (earlier, set()))
                things.update([step.thing] * (counted_after == earlier))
                earlier = [*earlier, step.thing]
            parent = made
        return parent

    def _steps_of(self, source: Action | Prompt, values: Sequence[Any]) -> list[tuple[object, Choice]]:
        """Each with a key that is the same for options that share the step."""
        labels = list(zip(*(wording.parts(source, values) for wording in self._wordings), strict=True))
        types = part_types(source)
        parts = zip(values, types, labels[len(labels) - len(values) :], strict=False)
        steps = [(self._key(value, of), self._step(value, of, names)) for value, of, names in parts]
        if not isinstance(source, Action):
            return steps or [(source, Choice(labels[0][0], words=_typable("pass", *labels[0]), likeness=source))]
        if source.entry is None:
            action = Choice(labels[0][0], "action", _typable(source.id, *labels[0]), source, subject=source)
            steps.insert(1 if values and isinstance(values[0], Seen) else 0, (source, action))
        else:
            key, first = steps[0]
            first.is_lent = first.subject is not source.entry
            first.subject, first.likeness = source.entry, (source, first.likeness)
            first.words |= _typable("as", source.id, *source.entry.name.values())
            steps[0] = (source, key), first
        return steps

    def _key(self, value: Any, of: Type) -> object:
        return self._copies.key(value) if of.tag == "thing" and value and isinstance(value, int) else value, of

    def _step(self, value: Any, of: Type, labels: Sequence[str]) -> Choice:
        model = self._voice.model
        value, cell = value[:2] if isinstance(value, Seen) else (value, value if of.tag == "cell" else None)
        names = [*labels, str(plain(model, value, of)), model.board.name(cell) if cell and model.board else ""]
        sort = next((each for each in (of.name, of.tag) if each in ("player", "direction", "cell", "number")), "other")
        choice = Choice(labels[0], sort, likeness=cell or value, cell=cell)
        if value and of.tag == "thing":
            choice.thing, choice.subject = value, model.things[value].entry
            names.append(model.things[value].spelt)
        elif value and of.tag == "entry":
            choice.subject = model.entry(value)
        if entry := choice.subject:
            names += [entry.id, *entry.name.values()]
            choice.likeness = cell or entry
        choice.words = _typable(*names, "pass" if value is None else "")
        return choice

    def _arrange(self, parent: Choice) -> None:
        """Open choices first, and a long list in spans. Numbers stay in one list, where they can be typed."""
        for choice in parent.following:
            self._arrange(choice)
        self._tell_apart(parent.following)
        opened = [choice for choice in parent.following if choice.is_open]
        closed = [choice for choice in parent.following if not choice.is_open]
        if all(choice.thing and choice.cell for choice in opened):
            opened.sort(key=lambda choice: choice.thing or 0)  # so that a piece keeps its number from move to move
        if len(opened) > LONGEST_LIST and not any(NUMERAL.fullmatch(choice.label) for choice in opened):
            size = ceil(sqrt(len(opened)))
            spans = (opened[start : start + size] for start in range(0, len(opened), size))
            opened = [self._span(span) if len(span) > 1 else span[0] for span in spans]
        parent.following = opened + closed

    def _tell_apart(self, choices: list[Choice]) -> None:
        """Unequal things of one name say how they differ."""
        namesakes: dict[tuple[object, ...], dict[int, list[Choice]]] = {}
        labels = Counter(choice.label for choice in choices)
        for choice in choices:
            if choice.thing and labels[choice.label] > 1:
                if choice.is_repeated:
                    self._annotate(choice, self._voice.say("same_one"))
                else:
                    kind = self._voice.model.things[choice.thing].kind
                    namesakes.setdefault((choice.label, kind), {}).setdefault(choice.thing, []).append(choice)
        for rows in namesakes.values():
            for same, note in zip(rows.values(), self._copies.notes(list(rows)), strict=True):
                for choice in same if note else ():
                    self._annotate(choice, note)

    def _annotate(self, choice: Choice, note: str) -> None:
        choice.label = self._voice.say("noted", thing=choice.label, note=note)
        choice.words |= _typable(choice.label)

    def _span(self, choices: list[Choice]) -> Choice:
        label = self._voice.say("span", first=choices[0].label, last=choices[-1].label)
        return Choice(label, "span", following=choices)


def _steps(path: Path) -> Path:
    return tuple(choice for choice in path if choice.sort != "span")


def _typable(*names: str) -> frozenset[str]:
    return frozenset(filter(None, map(squashed, names)))
