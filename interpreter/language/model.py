"""A rulebook once it is checked: its components, numbered, and its scripts, as terms."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..messages import Place
from ..source.yaml.nodes import Node, Table, entries_of
from .board import Board
from .terms import Block, Routine, Term, Variable
from .types import NOTHING, Type

BOX, BOARD = 0, 1  # the two zones that every game has

NO_STATEMENT = Block(NOTHING, ())

Label = dict[str, str]  # fixed words, by language


@dataclass(frozen=True)
class Fork:
    """`{if ...}` in a text."""

    condition: int
    then: Form
    otherwise: Form


Form = tuple[str | int | Fork, ...]


@dataclass(eq=False)
class Text:
    """Words with gaps. In each language a form is a run of plain pieces, positions in `terms`, and forks."""

    forms: dict[str, Form]
    terms: list[Term]
    parameters: list[Variable]
    tone: str = ""  # of a line in the log


@dataclass(eq=False)
class Privacy:
    """`viewers` takes the thing, unless it is state. `shown` has a bit for each seat that it was revealed to."""

    node: Node
    viewers: Routine
    shown: Attribute


@dataclass(eq=False)
class Attribute:
    id: str
    type: Type
    default: Any
    kind: Kind | None  # None for the state of the game as a whole
    place: Place
    is_set: bool = False  # by some script; if not, it is a constant
    for_advice: bool = False
    start: list[Any] = field(default_factory=list)  # by thing
    goes_by_entry: bool = False  # unless it is set, a thing that becomes another entry takes that one's
    privacy: Privacy | None = None


@dataclass(eq=False)
class Kind:
    id: str
    section: str
    name: Label
    several: Label = field(default_factory=dict)
    on_board: bool = False
    used_from: Zone | None = None
    attributes: dict[str, Attribute] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)
    things: range = range(0)

    @property
    def type(self) -> Type:
        return Type("thing", self.id)

    @property
    def identity(self) -> Attribute | None:
        """Which entry each thing is now, if that can change."""
        return self.attributes.get("entry")


@dataclass(eq=False)
class Zone:
    """A per-player zone stands for one numbered zone a seat: `number + player`. `seen_by` may be an expression."""

    id: str
    name: Label
    kind: Kind | None
    number: int
    seen_by: str = "everyone"
    per_player: bool = False
    pile: bool = False
    single: bool = False
    active: bool = False
    says: Label | None = None
    tone: str = ""

    @property
    def is_board(self) -> bool:
        return self.id == "pieces"

    @property
    def is_box(self) -> bool:
        return self.id == "box"


@dataclass(eq=False)
class Entry:
    """`node` is the entry with everything that it takes from `likes`, nearest first. Under `hooks` it has no kind."""

    id: str
    path: str
    kind: Kind | None
    node: Table
    place: Place
    likes: tuple[str, ...]
    name: Label
    symbol: Label
    number: int = 0
    text: Text | None = None
    things: range = range(0)
    printed: dict[str, Any] = field(default_factory=dict)
    stated: frozenset[str] = frozenset()  # the attributes that it does not leave to their defaults
    states_copies: bool = False
    numbers: dict[str, int] = field(default_factory=dict)
    actions: list[Action] = field(default_factory=list)
    has_abilities: bool = False


@dataclass(eq=False)
class Thing:
    """A player has no entry. `marks` spell the copy for people: plain letters, or the id of a word."""

    id: str
    kind: Kind
    entry: Entry | None = None
    marks: tuple[str, ...] = ()
    starts_in: int = BOX

    @property
    def spelt(self) -> str:
        """The copy alone, such as `7D`, if it is spelt."""
        return self.id.removeprefix(f"{self.entry.id}_") if self.entry and self.marks else ""


@dataclass(eq=False)
class Site:
    """Something that can run, for traces and for finding what never does. `sort`: rule, hook, action, ending, value."""

    sort: str
    path: str
    place: Place
    variables: list[Variable]
    entry: Entry | None = None


@dataclass(eq=False)
class Procedure:
    """A rule or a value as the rulebook declares it."""

    id: str
    path: str
    node: Table
    place: Place
    routine: Routine
    entry: Entry | None = None
    for_advice: bool = False
    name: Label = field(default_factory=dict)
    text: Text | None = None
    has_audience: bool = False  # only some seats may hear its line


@dataclass(eq=False)
class Requirement:
    """`forbidder` is the entry that adds it through `forbids`."""

    id: str
    condition: Term
    otherwise: Text | None = None
    forbidder: Entry | None = None


@dataclass(eq=False)
class Action:
    """`routine` takes the window's variables, then `this` if it belongs to an entry, then its parameters.

    It is the `opening`, with the line for the log, then the `cost`, then the `effect` with its hooks.
    """

    id: str
    path: str
    node: Table
    place: Place
    name: Label
    window: Window
    entry: Entry | None
    zone: Zone | None
    this: Variable | None
    routine: Routine
    parameters: list[tuple[Variable, Term]] = field(default_factory=list)
    requirements: list[Requirement] = field(default_factory=list)
    sources: list[Term] = field(default_factory=list)  # lists of the things that can be used for it
    text: Text | None = None
    says: Text | None = None
    tone: str = ""
    rating: Routine | None = None
    is_rated: bool = False  # by advice of its own, which `otherwise` is not
    number: int = 0
    choices: list[tuple[str, Node, Place]] = field(default_factory=list)  # its parameters, as they are written
    asks: dict[Variable, Text] = field(default_factory=dict)
    opening: Term = NO_STATEMENT
    cost: Term = NO_STATEMENT
    effect: Term = NO_STATEMENT
    hooks: dict[Routine, tuple[str, Term]] = field(default_factory=dict)  # each with its key, and the call of it

    @property
    def full_id(self) -> str:
        return f"{self.window.id}.{self.id}"

    @property
    def has_own_name(self) -> bool:
        return self.entry is None or self.id != self.entry.id

    @property
    def variables(self) -> list[Variable]:
        """What one of its options holds."""
        return ([self.this] if self.this else []) + [variable for variable, _ in self.parameters]


@dataclass(eq=False)
class Prompt:
    """`variables` are the player who is asked, then the parameters. `decline` is the text for `pass` or `none`."""

    id: str
    place: Place
    variables: list[Variable]
    ask: Text | None = None
    decline: Label = field(default_factory=dict)
    may_show: bool = True  # whether its options can name things that the player does not see otherwise
    rating: Routine | None = None
    is_rated: bool = False  # whether it has any advice, so that a bot need not try its answers, or passing
    tone: str = ""


@dataclass(eq=False)
class Question(Prompt):
    choice: Type = NOTHING
    says: Label = field(default_factory=dict)
    says_none: Label = field(default_factory=dict)


@dataclass(eq=False)
class Window(Prompt):
    """`gather` lists the options. `rating` is that of passing."""

    actions: list[Action] = field(default_factory=list)
    gather: Routine = field(default_factory=lambda: Routine("", [], NOTHING))
    may_pass: Term | None = None
    says: Text | None = None


@dataclass(eq=False)
class Ending:
    id: str
    place: Place
    name: Label
    routine: Routine
    text: Text | None = None
    condition: Term | None = None
    has_score: bool = False
    rank: int | None = None


@dataclass(eq=False)
class Invariant:
    id: str
    place: Place
    condition: Term
    after: Procedure | None = None
    text: Text | None = None


@dataclass(eq=False)
class Measure:
    id: str
    name: Label
    value: Routine


@dataclass(eq=False)
class Hint:
    """A column or status line of the display."""

    id: str
    name: Label
    show: Text
    condition: Routine | None


@dataclass(eq=False)
class Display:
    players: list[Hint] | None = None
    status: list[Hint] | None = None
    piece: Text | None = None
    reach: Routine | None = None
    hide: frozenset[str] = frozenset()
    out: Routine | None = None
    unlimited: int | None = None


@dataclass(eq=False)
class Model:
    """Things, entries and words are numbered from 1, so that each counts as yes in a condition."""

    root: Table
    name: Label
    player_counts: tuple[int, ...]
    usual_players: int
    text: Text | None = None
    names: dict[str, Label] = field(default_factory=dict)
    board: Board | None = None
    words: dict[str, tuple[int, Type]] = field(default_factory=dict)
    dice: dict[str, tuple[tuple[int, ...], Type]] = field(default_factory=dict)
    types: dict[str, Type] = field(default_factory=dict)
    kinds: dict[str, Kind] = field(default_factory=dict)
    zones: dict[str, Zone] = field(default_factory=dict)
    numbered_zones: list[tuple[Zone, int | None]] = field(default_factory=list)  # each with its owner
    entries: dict[str, Entry] = field(default_factory=dict)
    hooks: dict[str, Entry] = field(default_factory=dict)
    things: dict[int, Thing] = field(default_factory=dict)
    thing_numbers: dict[str, int] = field(default_factory=dict)
    state: dict[str, Attribute] = field(default_factory=dict)
    values: dict[str, Procedure] = field(default_factory=dict)
    rules: dict[str, Procedure] = field(default_factory=dict)
    windows: dict[str, Window] = field(default_factory=dict)
    questions: dict[str, Question] = field(default_factory=dict)
    endings: dict[str, Ending] = field(default_factory=dict)
    ending_check: Routine = field(default_factory=lambda: Routine("check_endings", [], NOTHING))
    invariants: dict[str, Invariant] = field(default_factory=dict)
    measures: dict[str, Measure] = field(default_factory=dict)
    rulings: dict[str, Text] = field(default_factory=dict)
    display: Display = field(default_factory=Display)
    standing: Routine | None = None
    has_advice: bool = False
    has_private_play: bool = False
    sights: Routine | None = None  # works out who sees into the zones that have an expression for that
    sites: list[Site] = field(default_factory=list)
    settings_read: set[Node] = field(default_factory=set)
    sealed: bool = False  # once compiled, a constant attribute cannot become a changing one

    @property
    def attributes(self) -> list[Attribute]:
        return [*self.state.values(), *(each for kind in self.kinds.values() for each in kind.attributes.values())]

    @cached_property
    def private_attributes(self) -> list[Attribute]:
        return [each for each in self.attributes if each.privacy]

    @property
    def has_privacy(self) -> bool:
        """Whether anything but the faces of things, and lines with an audience, can be kept from a seat."""
        return self.has_private_play or bool(self.private_attributes)

    @property
    def has_audiences(self) -> bool:
        """Whether some rule's line is only for some seats."""
        return any(rule.has_audience for rule in self.rules.values())

    @property
    def has_scores(self) -> bool:
        return any(ending.has_score for ending in self.endings.values())

    @property
    def actions(self) -> list[Action]:
        return [action for window in self.windows.values() for action in window.actions]

    @cached_property
    def actions_by_line(self) -> dict[Text, Action]:
        return {action.says: action for action in self.actions if action.says}

    @property
    def entries_and_hooks(self) -> list[Entry]:
        return [*self.entries.values(), *self.hooks.values()]

    @property
    def examples(self) -> dict[str, Node]:
        """As they were written: each is checked when it is run."""
        return entries_of(self.root, "examples")

    @property
    def routines_of_play(self) -> list[Routine]:
        """Where play can start: each rule, what lists each window's options, and each action."""
        routines = [rule.routine for rule in self.rules.values()]
        for window in self.windows.values():
            routines += [window.gather, *(action.routine for action in window.actions)]
        return routines

    @cached_property
    def ids(self) -> dict[str, list[str]]:
        """Those of entries and of words, in the order of their numbers."""
        return {"entry": list(self.entries), "word": list(self.words)}

    @cached_property
    def hidden_kinds(self) -> set[Kind]:
        """Those whose things can lie where someone does not see them."""
        return {zone.kind for zone in self.zones.values() if zone.kind and zone.seen_by != "everyone"}

    def can_act_unseen(self, entry: Entry) -> bool:
        zones = self.zones.values()
        return any(zone.active and zone.kind is entry.kind and zone.seen_by != "everyone" for zone in zones)

    def entry(self, number: int) -> Entry:
        return self.entries[self.ids["entry"][number - 1]]

    def paths_liked_by(self, entry: Entry) -> list[str]:
        return [self.entries[id_].path if id_ in self.entries else f"templates.{id_}" for id_ in entry.likes]

    def id_named(self, name: str, among: Iterable[str] | None = None) -> str | None:
        """The id that people call so, in any language. Without `among`, it is that of an entry or a word."""
        named = {id_: each.name for id_, each in self.zones.items()} | self.names
        named |= {id_: each.name for id_, each in self.entries.items()}
        labels = {id_: named.get(id_, {}) for id_ in ((*self.entries, *self.words) if among is None else among)}
        return next((id_ for id_ in labels if name.casefold() in map(str.casefold, labels[id_].values())), None)

    def stands_on_board(self, of: Type) -> bool:
        return of.tag == "thing" and self.kinds[of.name].on_board
