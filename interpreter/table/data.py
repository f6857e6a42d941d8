"""The shapes of all that a seat is shown. They go into JSON as they are, and hold meaning but no styles.

A thing goes by a `handle` that says where it is: `p2` for a player, `hand.2/0` for the first in that seat's hand, `e4`
for a piece. A `topic` is a key of the help.
"""

from __future__ import annotations

from typing import Literal, TypedDict

from ..documents.colours import INKS

FILLER, MINOR, ORDINARY, AIMED, LOUD, YOURS = range(6)  # the weights of lines; the lightest go if room is short


class Line(TypedDict):
    """In a log: said, chose, moved, revealed or rolled. In a result: ending, verdict, reason, standing or seed."""

    kind: str
    text: str
    weight: int
    is_loud: bool


def line(kind: str, text: str, weight: int = ORDINARY, is_loud: bool = False) -> Line:
    return Line(kind=kind, text=text, weight=weight, is_loud=is_loud)


class RecentLog(TypedDict):
    """It has no filler."""

    title: str
    lead: list[Line]  # the goal at the start, later what has happened to the seat, and a recap at the end
    earlier: list[Line]
    news: list[Line]


class Fact(TypedDict):
    name: str
    value: str  # empty where it does not apply


class Run(TypedDict):
    """Things in a row that look alike."""

    name: str
    count: int
    handle: str | None
    topic: str | None
    owner: int | None  # in a shared zone


class Holding(TypedDict):
    """A zone. Of a pile whose `top` is known `things` has only that, and it is empty if none of a `hidden` one is."""

    name: str
    full_name: str
    layout: Literal["single", "top", "open", "hidden"]
    is_in_sight: bool
    count: int
    things: list[Run]


class Aim(TypedDict):
    """All that a player has used against one other."""

    seat: int
    count: int
    means: list[Run]


class Player(TypedDict):
    seat: int
    name: str
    handle: str
    is_you: bool
    is_asked: bool
    is_out: bool
    facts: list[Fact]  # these and the zones come in the same order for every player
    zones: list[Holding]
    abilities: list[Run]  # those of its things that are in force
    aims: list[Aim]
    can_be_suspected: bool
    suspected: str | None  # the id of an entry, which the viewer has marked


class Piece(TypedDict):
    symbol: str
    owner: int | None
    facing: str | None
    reach: list[str]
    changes: str
    topic: str | None


class Spot(TypedDict):
    """It is drawn at `x` and `y`, across and up from 0.

    They count half cells up a board of `hexes`, which have flat tops, and across a `rhombus`, whose hexes are pointed.
    """

    file: int
    rank: int
    x: int
    y: int


class Cell(Spot):
    name: str  # its id
    label: str  # for people
    ground: str | None  # the character for its terrain on the rulebook's map
    terrain: str  # its name
    piece: Piece | None
    is_recent: bool  # another seat has done something here since the viewer's last move


class Grid(TypedDict):
    shape: str  # squares, hexes, rhombus or points
    files: list[str]
    ranks: int
    has_reach: bool
    cells: list[Cell]  # a rank at a time, from the first; points as the rulebook lists them
    holes: list[Spot]
    links: list[list[str]]  # pairs of points
    edges: dict[str, int]  # the seat of each marked side: north, east, south or west


class Scene(TypedDict):
    name: str
    shows_everything: bool
    status: list[Fact]
    players: list[Player]
    zones: list[Holding]
    dice: list[str] | None
    board: Grid | None
    in_force: list[Run]  # things whose texts the seat should have before it
    suspects: dict[str, str]  # what a player can be marked as: names by id
    result: list[Line]  # empty until the game is over


class Step(TypedDict):
    """Part of a move. Its `path`, the position of each step that leads here, is what a seat sends back to choose."""

    path: list[int]
    label: str
    so_far: str  # with the labels before it
    sort: str  # action, player, cell, direction, number, other, or a span of a long list
    key: str  # what is typed for it, if it is open
    count: int  # of equal copies
    is_open: bool
    is_move: bool
    is_pass: bool
    may_roll: bool  # so that it is worth asking for its odds
    reason: str  # why it is not open
    cell: str | None
    direction: str | None  # as a piece's `facing` is given
    handles: list[str]
    topic: str | None
    prompt: str  # what is asked about `steps`
    steps: list[Step]


class Menu(TypedDict):
    cause: str  # the move that is being resolved
    root: Step
    idle: list[Fact]  # the seat's things that are of no use at this point, each with that reason
    example: str  # of a whole move, as it is typed


class Topic(TypedDict):
    name: str
    other_names: list[str]
    id: str
    text: str
    facts: str
    symbol: str
    colour: str  # one of COLOURS, or empty


COLOURS = tuple(INKS)
Help = dict[str, Topic]
GAME_TOPIC = "game"
