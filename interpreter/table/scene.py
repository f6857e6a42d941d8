"""Builds a seat's scene."""

from collections.abc import Collection, Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from ..language.effects import is_cooperative
from ..language.model import Model, Zone
from ..runtime.events import REFEREE
from ..runtime.perspective import Perspective
from ..runtime.secrets.log import Rolled
from .aims import Aims
from .board_scene import board_of
from .data import Fact, Holding, Player, Run, Scene, line
from .labels import Labels, is_shown_as_it_lies

Placed = tuple[int, int | None]  # a position in a zone, and the thing there if it is known


class Memory(NamedTuple):
    """What a seat keeps in mind, beside what lies on the table."""

    aims: Aims
    recent_cells: Collection[int]
    suspicions: Mapping[int, str]


def scene_of(seen: Perspective, labels: Labels, you: int, memory: Memory) -> Scene:
    """`you` is the seat to be called so, which stays the same when everything is shown."""
    return _Builder(seen, labels, you, memory).scene()


def facts_about(seen: Perspective, labels: Labels, player: int | None) -> list[Fact]:
    """Those of the game as a whole if no player is given."""
    display, wording, facts, subject = seen.model.display, labels.wording, [], [player] if player else []
    for hint in (display.players if player else display.status) or ():
        applies = not hint.condition or seen.value(hint.condition, *subject)
        facts.append((wording.label(hint.name), seen.text(wording, hint.show, subject) if applies else ""))
    for each in labels.shown:
        if each.kind is (seen.model.kinds["player"] if player else None):
            value = seen.attribute(each, player)
            facts.append((wording.name(each.id), "" if value is None else wording.value(value, each.type)))
    return [Fact(name=name, value=value) for name, value in facts]


def _secret_identity(model: Model) -> Zone | None:
    """Where each player has one thing that the others must guess."""
    zones = (zone for zone in model.zones.values() if zone.per_player and zone.single and zone.seen_by != "everyone")
    return next((zone for zone in zones if zone.id not in model.display.hide), None)


def handle(zone: Zone, owner: int | None, position: int) -> str:
    return f"{zone.id}.{owner}/{position}" if owner else f"{zone.id}/{position}"


class _Builder:
    def __init__(self, seen: Perspective, labels: Labels, you: int, memory: Memory) -> None:
        self._seen, self._labels, self._you, self._model, self._wording = seen, labels, you, seen.model, labels.wording
        self._memory, self._identity = memory, _secret_identity(seen.model)
        shown = (zone for zone in seen.model.zones.values() if zone.id not in seen.model.display.hide)
        self._zones = [zone for zone in shown if zone.kind and not zone.is_board]

    def scene(self) -> Scene:
        seen, model = self._seen, self._model
        return Scene(
            name=self._wording.label(model.name),
            shows_everything=seen.seat == REFEREE,
            status=facts_about(seen, self._labels, None),
            players=list(map(self._player, seen.players)),
            zones=[self._holding(zone, 0) for zone in self._zones if not zone.per_player],
            dice=self._dice(),
            board=board_of(seen, self._labels, model.board, self._memory.recent_cells) if model.board else None,
            in_force=self._in_force(),
            suspects=self._suspects(),
            result=[line(*each) for each in self._result()],
        )

    def _suspects(self) -> dict[str, str]:
        entries = self._identity.kind.entries if self._identity and self._identity.kind and self._you else []
        return {entry.id: self._wording.label(entry.name) for entry in entries if entry.things}

    def _is_unknown(self, seat: int) -> bool:
        zone = self._identity.number + seat if self._identity and self._you else 0
        return bool(zone and self._seen.contents(zone) and not self._seen.sees(zone))

    def _player(self, seat: int) -> Player:
        zones = {zone: self._holding(zone, seat) for zone in self._zones if zone.per_player}
        suspected = self._memory.suspicions.get(seat) if self._is_unknown(seat) else None
        if self._identity and suspected and (name := self._suspects().get(suspected)):
            zones[self._identity]["things"][0]["name"] = f"{name}?"
        return Player(
            seat=seat,
            name=self._labels.names[seat - 1],
            handle=self._seen.seats[seat - 1],
            is_you=seat == self._you,
            is_asked=seat == self._seen.asked,
            is_out=self._seen.is_out(seat),
            facts=facts_about(self._seen, self._labels, seat),
            zones=list(zones.values()),
            abilities=[run for zone, held in zones.items() if zone.active for run in held["things"] if run["topic"]],
            aims=self._memory.aims.of(seat),
            can_be_suspected=self._is_unknown(seat),
            suspected=suspected,
        )

    def _holding(self, zone: Zone, owner: int) -> Holding:
        seen, number, is_open = self._seen, zone.number + owner, zone.seen_by == "everyone"
        things, name = seen.contents(number), self._wording.label(zone.name)
        placed, full_name = list(enumerate(things)), self._wording.zone(number)
        holding = Holding(
            name=name, full_name=full_name, layout="hidden", is_in_sight=seen.sees(number), count=len(things), things=[]
        )
        if zone.pile and not owner and things and things[-1]:
            holding["layout"], placed = "top", placed[-1:]
        elif zone.single:
            holding["layout"] = "single"
            if owner and not seen.sees(number):  # What could be deduced is left to the player, as at a real table.
                placed = [(at, None) for at, _ in placed]
        elif is_open:
            holding["layout"] = "open"
        elif not any(things):
            placed = []
        if not is_shown_as_it_lies(seen, number):
            placed.sort(key=lambda each: (self._owner(zone, each[1]) or 0, seen.order(each[1])))
        holding["things"] = self._runs(zone, owner, placed, bool(owner) and holding["layout"] == "open" and zone.active)
        return holding

    def _runs(self, zone: Zone, owner: int, placed: list[Placed], briefly: bool = False) -> list[Run]:
        """`briefly` leaves out what tells an entry's copies apart."""
        runs, are_apart = [], self._seen.goes_by_position(zone.number + owner)
        for (name, side, _), alike in groupby(
            placed, lambda each: (self._name(each[1], briefly), self._owner(zone, each[1]), are_apart and each[0])
        ):
            (at, thing), *others = alike
            where = handle(zone, owner, at) if thing else None
            runs.append(Run(name=name, count=1 + len(others), handle=where, topic=self._topic(thing), owner=side))
        return runs

    def _owner(self, zone: Zone, thing: int | None) -> int | None:
        return self._seen.owner(thing) if thing and not zone.per_player else None

    def _name(self, thing: int | None, briefly: bool) -> str:
        if thing is None:
            return "?"
        entry = self._seen.entry(thing)
        name = (self._wording.label(entry.name) if briefly and entry else "") or self._wording.thing(thing, entry)
        return self._labels.noted(name, self._labels.changes(self._seen, thing))

    def _topic(self, thing: int | None) -> str | None:
        entry = self._seen.entry(thing) if thing else None
        return entry.path if entry else None

    def _in_force(self) -> list[Run]:
        """What is shared changes more often than the seat's own, so it goes first, where short screens show it."""
        seen, you, singles = self._seen, self._you, [zone for zone in self._zones if zone.single]
        shared = [(zone, 0) for zone in reversed(singles) if zone.active and not zone.per_player]
        own = [(zone, you) for zone in singles if zone.per_player and you and seen.sees(zone.number + you)]
        held = (self._runs(zone, of, list(enumerate(seen.contents(zone.number + of)))) for zone, of in shared + own)
        return [run for runs in held for run in runs if run["topic"]]

    def _dice(self) -> list[str] | None:
        records = self._seen.log() if self._model.dice else []
        roll = next((each for each in reversed(records) if type(each) is Rolled and each.faces), None)
        return [self._wording.value(face, roll.type.element) for face in roll.faces] if roll else None

    def _result(self) -> Iterator[tuple[str, str]]:
        seen, wording, say = self._seen, self._wording, self._labels.say
        if not seen.ending or not (outcome := seen.outcome):
            return
        yield "ending", say("table.game-over", ending=wording.label(seen.ending.name))
        if self._you and outcome.winners:
            yield "verdict", say("table.you-win" if seen.seats[self._you - 1] in outcome.winners else "table.you-lose")
        if seen.ending.text:
            yield "reason", seen.ending_text(wording)
        if names := [wording.names[seat] for seat in outcome.winners]:
            yield "standing", say("table.winners", names=", ".join(names), count=len(names))
        elif not seen.is_scored or len(set(outcome.scores.values())) > 1 or is_cooperative(self._model):
            yield "standing", say("table.no-winner")
        elif len(seen.players) > 1:
            yield "standing", say("table.tie")
        if seen.is_scored:
            scores = ", ".join(f"{wording.names[seat]} {score}" for seat, score in outcome.scores.items())
            yield "standing", say("table.scores", scores=scores)
        yield "seed", say("table.seed", seed=seen.seed)
