"""The presenter: what one seat sees of a game, as text that both the full screen and line mode draw."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import groupby

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from ..language.model import Attribute, Hint, Kind, Zone
from ..runtime import Game
from ..runtime.events import REFEREE, SPECTATOR
from ..runtime.secrets.knowledge import knowledge
from ..runtime.secrets.log import Rolled
from .attributes import attribute_notes, attribute_text
from .board import BoardPicture, Marks, side_sign
from .glossary import Glossary
from .voice import Voice, seat_colour

BESIDE_BOARD = 22  # columns that the rest of the table needs to stand beside a board
WIDE = 88  # columns from which the players' table is spaced out
LISTED = 14  # things of a shared zone that are named one by one when room is short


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


def is_out(game: Game, player: int, seat: int) -> bool:
    out = game.model.display.out
    return bool(out and game.call(out, [player], seat))


class Scene:
    """It sees as `seat` does. `me` is the seat to call "you", which stays the same when everything is shown."""

    def __init__(
        self, voice: Voice, glossary: Glossary, game: Game, seat: int, me: int | None = None, marks: Marks | None = None
    ) -> None:
        self.voice, self.game, self.seat, self.marks = voice, game, seat, marks or Marks()
        self.me = max(seat, SPECTATOR) if me is None else me
        self._glossary, self._model, self._wording = glossary, voice.model, voice.wording
        self._known = knowledge(game, seat)
        shown = (zone for zone in self._model.zones.values() if zone.id not in self._model.display.hide)
        self._zones = [zone for zone in shown if zone.kind and not zone.is_board]

    @cached_property
    def board(self) -> BoardPicture | None:
        return BoardPicture(self.voice, self.game, self.seat, self.marks) if self._model.board else None

    @property
    def least_width(self) -> int:
        return self.board.width if self.board else 0

    def whole(self, width: int) -> RenderableType:
        return Group(self.heading(width, in_full=True), self.table(width, in_full=True))

    def heading(self, width: int, in_full: bool = False) -> Text:
        """The game's name and status, and the shared zones unless they stand beside a board."""
        status = [(self._wording.label(hint.name), self._hint(hint)) for hint in self._model.display.status or ()]
        status += [(self._wording.name(each.id), self._attribute(each)) for each in self._shown(None)]
        parts = [self.voice.labelled(label, self.voice.text(value)) for label, value in status if value]
        name = self.voice.text(self._wording.label(self._model.name), "bold")
        return flowed([name, *parts, *([] if self.board else self._shared(in_full))], width)

    def table(self, width: int, in_full: bool = False, spacing: int = 1) -> RenderableType:
        """`in_full` adds all else that the seat knows, such as things that it saw going into a hidden zone."""
        own = self._own_things(in_full)
        if self.board is None:
            return Group(self._players(width), *[Text()] * (spacing - 1), *own, *[Text()] * (spacing - 1))
        shared = self._shared(in_full)
        picture, has_columns = self.board.drawn(spacing), bool(self._columns())
        sides = [] if has_columns else [self._name(player) for player in self.game.players]
        signs = ("offered", "reach") if self._model.display.reach else ("offered",)
        legend = [self.voice.phrase(sign, "dim") for sign in signs if self.marks.chosen]
        below: list[RenderableType] = [*([self._players(width)] if has_columns else []), *own]
        below[:0] = filter(None, [flowed(self._changed_pieces(), width)])
        if self.board.width > width - BESIDE_BOARD:
            lines = [flowed(sides + legend, width), flowed(shared, width)]
            return Group(picture, *filter(None, lines), *below)
        beside = Table.grid(padding=(0, 0, 0, 2))
        beside.add_column(width=self.board.width, no_wrap=True)
        beside.add_column(overflow="fold")
        beside.add_row(picture, Group(*sides, *shared, *legend))
        return Group(beside, *below)

    def log(self, start: int = 0, end: int | None = None, style: str = "") -> list[Text]:
        return [self.voice.log_line(line, style) for line in self.log_lines(start, end)]

    def log_lines(self, start: int, end: int | None = None) -> list[str]:
        return self._wording.log(self._known.log.between(start, end))

    @property
    def log_length(self) -> int:
        return len(self._known.log)

    def result(self) -> list[Text]:
        """Why the game ended, who won and, now that it can give nothing away, the seed."""
        game, voice, outcome = self.game, self.voice, self.game.outcome
        assert game.ended and outcome
        ending, _, scores = game.ended
        lines = [voice.phrase("game_over", "bold", ending=self._wording.label(ending.name))]
        if ending.text:
            lines.append(voice.text(self._wording.text_now(game, ending.text, (), REFEREE)))
        names = [self._wording.names[seat] for seat in outcome.winners]
        key = ("no_winner", "winner", "winners")[min(len(names), 2)]
        lines.append(voice.log_line(voice.say(key, names=", ".join(names))))
        if self.me and names:
            won = game.seats[self.me - 1] in outcome.winners
            lines.insert(1, voice.phrase("you_win" if won else "you_lose", "bold"))
        if scores:
            listed = ", ".join(f"{self._wording.names[seat]} {score}" for seat, score in outcome.scores.items())
            lines.append(voice.log_line(voice.say("scores", scores=listed)))
        return [*lines, voice.phrase("seed", "dim", seed=game.seed)]

    def _hint(self, hint: Hint, *arguments: int) -> str:
        if hint.condition and not self.game.call(hint.condition, arguments, self.seat):
            return ""
        return self._wording.text_now(self.game, hint.show, arguments, self.seat)

    def _shown(self, kind: Kind | None) -> list[Attribute]:
        return [each for each in self._glossary.attributes if each.kind is kind]

    def _attribute(self, attribute: Attribute, thing: int | None = None) -> str:
        return attribute_text(self.voice, self.game, self.seat, attribute, thing)

    def _changes(self, thing: int) -> str:
        """The attributes that are no longer as printed."""
        game, shown = self.game, self._shown(self._model.things[thing].kind)
        changed = (each for each in shown if each.is_set and game.get(each, thing) != each.start[thing])
        return ", ".join(attribute_notes(self.voice, game, self.seat, changed, thing))

    def _changed_pieces(self) -> list[Text]:
        board, cells = self._model.board, enumerate(self.game.occupant)
        return [
            self.voice.text(self.voice.say("noted", thing=board.name(cell), note=note), cell=cell)
            for cell, thing in cells
            if board and thing and (note := self._changes(thing))
        ]

    def _name(self, player: int) -> Text:
        voice, decision = self.voice, self.game.decision
        name = voice.text("▸" if decision and decision.player == player else " ", "bold")
        if self.board:
            name += voice.text(side_sign(self.game, player, " ") + " ", f"bold {seat_colour(player)}")
        name += voice.player(player, "bold" if player == self.me else "")
        notes = [voice.say("you")] * (player == self.me) + [voice.say("out")] * is_out(self.game, player, self.seat)
        return name + voice.text(f" ({notes[-1]})" if notes else "", "dim")

    def _columns(self) -> list[tuple[str, bool, list[Text]]]:
        """Each with its heading and whether it is a list, which may wrap. Empty ones are left out."""
        players, hints, wording = self.game.players, self._model.display.players, self._wording
        facts = [(wording.label(hint.name), [self._hint(hint, p) for p in players]) for hint in hints or ()]
        attributes = self._shown(self._model.kinds["player"])
        facts += [(wording.name(each.id), [self._attribute(each, p) for p in players]) for each in attributes]
        columns = [(name, False, list(map(self.voice.text, values))) for name, values in facts]
        for zone in self._zones:
            if zone.per_player:
                is_list = zone.seen_by == "everyone" and not zone.single
                if any(self._known.contents(zone.number + player) for player in players):
                    columns.append((wording.label(zone.name), is_list, [self._held(zone, p) for p in players]))
        return sorted((column for column in columns if any(column[2])), key=lambda column: column[1])

    def _players(self, width: int) -> Table:
        table, columns = Table(box=None, padding=(0, 1 + (width >= WIDE), 0, 0), header_style=""), self._columns()
        table.add_column(no_wrap=True, overflow="crop", max_width=20)
        for name, is_list, _ in columns:
            table.add_column(
                self.voice.text(name, "dim underline"), no_wrap=not is_list and len(columns) <= 7, overflow="fold"
            )
        for row, player in enumerate(self.game.players):
            cells = (values[row] for _, _, values in columns)
            table.add_row(self._name(player), *cells, style="dim" if is_out(self.game, player, self.seat) else "")
        return table

    def _held(self, zone: Zone, player: int) -> Text:
        things = self._known.contents(zone.number + player)
        if zone.single:  # what could be deduced is left to the player, as at a real table
            return self._things(thing if self._known.sees(zone.number + player) else None for thing in things)
        return self._things(things, zone.active) if zone.seen_by == "everyone" else Text(str(len(things)))

    def _things(self, things: Iterable[int | None], briefly: bool = False) -> Text:
        """A run of alike ones is counted. `briefly` leaves out what tells an entry's copies apart."""
        runs = ((name, list(run)) for name, run in groupby(things, lambda thing: self._name_of(thing, briefly)))
        return Text(", ").join(
            self.voice.text(name + f" ×{len(run)}" * (len(run) > 1), thing=run[0]) for name, run in runs
        )

    def _name_of(self, thing: int | None, briefly: bool = False) -> str:
        if thing is None:
            return "?"
        entry = self._model.things[thing].entry
        name = (self._wording.label(entry.name) if briefly and entry else "") or self._wording.thing(thing)
        return self.voice.say("noted", thing=name, note=note) if (note := self._changes(thing)) else name

    def _shared(self, in_full: bool) -> list[Text]:
        return [*self._dice(), *self._shared_zones(in_full)]

    def _shared_zones(self, in_full: bool) -> Iterable[Text]:
        for zone in self._zones:
            things = [] if zone.per_player else self._known.contents(zone.number)
            if not things:
                continue
            if zone.pile and things[-1]:
                shown = self.voice.text(
                    self.voice.say("top", count=len(things), thing=self._name_of(things[-1])), thing=things[-1]
                )
            elif zone.single or (any(things) and (in_full or len(set(map(self._name_of, things))) <= LISTED)):
                shown = self._things(_in_order(things))
            else:
                shown = Text(str(len(things)))
            yield self.voice.labelled(self._wording.label(zone.name), shown)

    def _dice(self) -> Sequence[Text]:
        records = self._known.log.between() if self._model.dice else []
        roll = next((each for each in reversed(records) if isinstance(each, Rolled)), None)
        if roll is None:
            return []
        faces = (self.voice.text(f"[{self._wording.value(face, roll.type.element)}]", "bold") for face in roll.faces)
        return [self.voice.labelled(self.voice.say("dice"), Text(" ").join(faces))]

    def _own_things(self, in_full: bool) -> list[Text]:
        """What the seat can see in zones that the table only counts, then what its single things say."""
        texts: list[Text] = []
        lists, shows_all = [], self.seat == REFEREE and not self.game.ended
        for zone in self._zones:
            if zone.single and zone.active and not zone.per_player:
                # It changes more often than the seat's own things, so it goes first, where a short screen shows it.
                texts[:0] = filter(None, map(self._what_it_says, filter(None, self._known.contents(zone.number))))
            for player in self.game.players if zone.per_player else ():
                things, is_mine = self._known.contents(zone.number + player), player == self.me
                if not any(things):
                    continue
                if zone.single:
                    if is_mine and self._known.sees(zone.number + player):
                        texts += filter(None, [self._what_it_says(things[0] or 0)])
                elif zone.seen_by != "everyone" and (is_mine or in_full or shows_all):
                    label = self._wording.label(zone.name) if is_mine else self._wording.zone(zone.number + player)
                    lists.append(self.voice.labelled(label, self._things(things if zone.pile else _in_order(things))))
        return lists + texts

    def _what_it_says(self, thing: int) -> Text | None:
        topic = self._glossary.of_thing(thing)
        if not topic or not topic.text:
            return None
        return self.voice.text(f"{topic.name}: ", "bold", thing=thing) + self.voice.text(" ".join(topic.text.split()))


def _in_order(things: Iterable[int | None]) -> list[int | None]:
    """As the rulebook lists them, which keeps alike cards together."""
    return sorted(things, key=lambda thing: thing or 0)
