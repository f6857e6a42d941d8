"""Lays a scene out in a given width, for the full screen and for line mode."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, zip_longest

from rich.console import Console, ConsoleOptions, Group, RenderableType
from rich.padding import Padding
from rich.segment import Segment
from rich.table import Table
from rich.text import Text

from ..table.cursor import Marks
from ..table.data import Help, Holding, Player, Run, Scene
from .board_picture import BoardPicture, side_sign
from .painter import Painter, counted, seat_colour

BESIDE_BOARD = 22  # columns that the rest of the table needs to stand beside a board
WIDE = 88  # columns from which the players' table is spaced out
LISTED = 14  # things of a shared zone that are named one by one when room is short

Column = tuple[str, bool, list[Text]]  # its heading, whether it is a list, which may wrap, and a cell for each player


def flowed(parts: Sequence[Text], width: int, gap: str = "   ") -> Text:
    """Side by side, breaking the line only between them."""
    lines: list[Text] = []
    for part in parts:
        if lines and lines[-1].cell_len + len(gap) + part.cell_len <= width:
            lines[-1] += gap
            lines[-1] += part
        else:
            lines.append(part)
    return Text("\n").join(lines)


class Drawing:
    """A board, with notes beside it. Rich's own tables would take most of a prompt's time."""

    def __init__(self, board: BoardPicture, notes: Iterable[Text] = ()) -> None:
        self._board, self._notes = board, list(notes)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        start = self._board.width + 2
        room = max(1, options.max_width - start)
        notes = (
            line
            for note in self._notes
            for line in ([note] if note.cell_len <= room and "\n" not in note.plain else note.wrap(console, room))
        )
        for line, note in zip_longest(self._board.lines(), notes):
            yield from line or ()
            if note:
                yield Segment(" " * (start - Segment.get_line_length(line or [])))
                yield from note.render(console)
            yield Segment.line()


class ScenePicture:
    def __init__(self, paint: Painter, scene: Scene, help_: Help, marks: Marks | None = None, spacing: int = 1) -> None:
        self._paint, self._scene, self._help, self.marks = paint, scene, help_, marks or Marks()
        self._players, self._spacing, grid = scene["players"], spacing, scene["board"]
        self.board = BoardPicture(paint, grid, len(self._players), self.marks, spacing) if grid else None
        self.least_width = self.board.width if self.board else 0

    def whole(self, width: int) -> RenderableType:
        return Group(self.heading(width, in_full=True), *self.table(width, in_full=True).renderables)

    def heading(self, width: int, in_full: bool = False) -> Text:
        """The game's name and status, and the shared zones unless they stand beside a board."""
        paint, scene = self._paint, self._scene
        parts = [paint.labelled(fact["name"], paint.text(fact["value"])) for fact in scene["status"] if fact["value"]]
        return flowed(
            [paint.text(scene["name"], "bold"), *parts, *([] if self.board else self._shared(in_full))], width
        )

    def table(self, width: int, in_full: bool = False) -> Group:
        """`in_full` adds all else that the seat knows, such as things that it saw going into a hidden zone."""
        paint, own, columns = self._paint, list(self._own_things(in_full)), self._columns()
        if self.board is None:
            gap = [Text()] * (self._spacing - 1)
            return Group(self._seats(columns, width), *gap, *own, *gap)
        shared = list(self._shared(in_full))
        is_beside = self.board.width <= width - BESIDE_BOARD
        sides = [] if columns else list(map(self._name, self._players))
        if columns and is_beside and self.board.grid["shape"] != "squares":  # other shapes leave no room below
            sides, columns = list(self._seats_in_a_column(columns, width - self.board.width - 2)), []
        signs = ["terminal.offered", *["terminal.reach"] * self.board.grid["has_reach"]] * bool(self.marks.chosen)
        signs += ["terminal.recent"] * any(cell["is_recent"] for cell in self.board.grid["cells"])
        legend = [paint.phrase(sign, "dim") for sign in signs]
        changed = [
            paint.text(paint.say("table.noted", thing=label, note=piece["changes"]), cell=name, topic=piece["topic"])
            for name, label, piece in (
                (cell["name"], cell["label"], cell["piece"]) for cell in self.board.grid["cells"]
            )
            if piece and piece["changes"]
        ]
        below: list[RenderableType] = [*filter(None, [flowed(changed, width)]), *own]
        if columns:
            below.insert(bool(changed), self._seats(columns, width))
        if in_full:
            below += [
                flowed(notes, width) for notes in (self.board.covered_points(), self.board.unclear_links()) if notes
            ]
        if not is_beside:
            return Group(
                Drawing(self.board), *filter(None, [flowed(sides + legend, width), flowed(shared, width)]), *below
            )
        notes = [*sides, *shared, flowed(legend, width - self.board.width - 2, "  ")]
        return Group(Drawing(self.board, filter(None, notes)), *below)

    def _name(self, player: Player) -> Text:
        paint, colour = self._paint, seat_colour(player["seat"])
        name = paint.text("▸" if player["is_asked"] else " ", "bold")
        if self.board:
            name += paint.text(side_sign(len(self._players), player["seat"], " ") + " ", f"bold {colour}")
        elif len(self._players) > 2 and not all(each["name"].endswith(str(each["seat"])) for each in self._players):
            name += paint.text(f"{player['seat']} ", "dim")  # It is the key that aims at this player.
        name += paint.text(player["name"], colour + " bold" * player["is_you"], handle=player["handle"])
        note = "terminal.out" if player["is_out"] else "terminal.you" if player["is_you"] else None
        return name + paint.text(f" ({paint.say(note)})" if note else "", "dim")

    def _columns(self) -> list[Column]:
        """Those that tell nothing are left out, and lists go last."""
        columns = [
            (facts[0]["name"], False, [self._paint.text(fact["value"]) for fact in facts])
            for facts in zip(*(player["facts"] for player in self._players), strict=True)
        ]
        for zones in zip(*(player["zones"] for player in self._players), strict=True):
            if any(zone["count"] for zone in zones):
                held = [
                    Text(str(zone["count"])) if zone["layout"] == "hidden" else self._things(zone["things"])
                    for zone in zones
                ]
                columns.append((zones[0]["name"], zones[0]["layout"] == "open", held))
        if self._scene["suspects"]:
            aims = [
                " ".join(counted(str(aim["seat"]), aim["count"], "") for aim in each["aims"]) for each in self._players
            ]
            columns.append((self._paint.say("terminal.aims"), True, list(map(self._paint.text, aims))))
        singles = [zone["name"] for zone in self._players[0]["zones"] if zone["layout"] == "single" and zone["count"]]
        return sorted(
            (
                column
                for column in columns
                if any(each.plain not in ("", "?") for each in column[2]) or column[0] in singles
            ),
            key=lambda column: column[1],
        )

    def _seats(self, columns: list[Column], width: int) -> Table:
        table = Table(box=None, padding=(0, 1 + (width >= WIDE), 0, 0), header_style="")
        table.add_column(no_wrap=True, overflow="crop", max_width=20)
        for name, is_list, _ in columns:
            heading = self._paint.text(name, "dim underline")
            table.add_column(heading, no_wrap=not is_list and len(columns) <= 7, overflow="fold")
        for row, player in enumerate(self._players):
            cells = (values[row] for _, _, values in columns)
            table.add_row(self._name(player), *cells, style="dim" if player["is_out"] else "")
        return table

    def _seats_in_a_column(self, columns: list[Column], width: int) -> Iterator[Text]:
        for row, player in enumerate(self._players):
            yield self._name(player)
            facts = [Text("  ") + self._paint.labelled(name, values[row]) for name, _, values in columns if values[row]]
            yield from filter(None, [flowed(facts, width, "")])

    def _things(self, runs: Iterable[Run]) -> Text:
        return Text(", ").join(
            self._paint.text(counted(run["name"], run["count"]), handle=run["handle"], topic=run["topic"])
            for run in runs
        )

    def _by_side(self, zone: Holding) -> Iterator[Text]:
        yield self._paint.labelled(zone["name"], Text())
        for side, runs in groupby(zone["things"], lambda run: run["owner"] or 0):
            sign = side_sign(len(self._players), side, " ") if side else ""
            yield self._paint.text(f" {sign} ", f"bold {seat_colour(side)}") + self._things(runs)

    def abilities(self, player: Player) -> list[Text]:
        topics = ((run["name"], self._help[run["topic"] or ""]["text"]) for run in player["abilities"])
        return [self._paint.labelled(name, self._paint.text(" ".join(text.split()))) for name, text in topics if text]

    def players(self) -> Group:
        """What each can do, and has done to whom."""
        paint, lines = self._paint, list[RenderableType]()
        for player in self._players:
            singles = [self._things(zone["things"]) for zone in player["zones"] if zone["layout"] == "single"]
            lines.append(Text("  ").join([self._name(player), *singles]))
            aims = [
                paint.text(f"→ {self._players[aim['seat'] - 1]['name']}: ", seat_colour(aim["seat"]))
                + self._things(aim["means"])
                for aim in player["aims"]
            ]
            details = [*self.abilities(player) * (not player["is_out"]), Text("  ").join(aims)]
            lines += [Padding.indent(each, 3) for each in details if each]
        return Group(*lines)

    def _shared(self, in_full: bool) -> Iterator[Text]:
        paint = self._paint
        if (dice := self._scene["dice"]) is not None:
            faces = (paint.text(f"[{face}]", "bold") for face in dice)
            yield paint.labelled(paint.say("terminal.dice"), Text(" ").join(faces))
        for zone in (zone for zone in self._scene["zones"] if zone["count"]):
            runs, shown = zone["things"], Text(str(zone["count"]))
            if zone["layout"] == "top":
                top = paint.say("terminal.top", count=zone["count"], thing=runs[0]["name"])
                shown = paint.text(top, handle=runs[0]["handle"], topic=runs[0]["topic"])
            elif any(run["owner"] for run in runs):
                yield from self._by_side(zone)
                continue
            elif runs and (in_full or len({run["name"] for run in runs}) <= LISTED):
                shown = self._things(runs)
            yield paint.labelled(zone["name"], shown)

    def _own_things(self, in_full: bool) -> Iterator[Text]:
        """What the seat can see in zones that the table only counts, then what the things in force say."""
        paint, scene = self._paint, self._scene
        for zones in zip(*(player["zones"] for player in self._players), strict=True):
            for player, zone in zip(self._players, zones, strict=True):
                is_shown = player["is_you"] or in_full or (zone["is_in_sight"] and not scene["result"])
                if zone["layout"] == "hidden" and zone["things"] and is_shown:
                    yield paint.labelled(
                        zone["name"] if player["is_you"] else zone["full_name"], self._things(zone["things"])
                    )
        for run in scene["in_force"]:
            if (topic := self._help[run["topic"] or ""])["text"]:
                name = paint.text(f"{topic['name']}: ", "bold", handle=run["handle"], topic=run["topic"])
                yield name + paint.text(" ".join(topic["text"].split()))
