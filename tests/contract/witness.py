"""What a seat has seen, judged from the bare history. It shares no logic with the engine's own account of that."""

from ruleplay.language.model import BOARD, Action
from ruleplay.runtime.events import BEGINNING, Choice, Move, Placement, Reveal, Shuffle, since
from ruleplay.runtime.options import part_types


def things_in(option):
    """Off the board, a piece's handle is minus its number; on it, everyone sees it anyway."""
    pairs = zip(option.handles, part_types(option.source), strict=True)
    return [(handle, of) for handle, of in pairs if handle and of.is_component]


class Witness:
    """`followed` holds things that the seat saw go into a hidden zone, which nothing has left unseen since."""

    def __init__(self, game, seat):
        self.model, self.seat = game.model, game.seat_number(seat)
        self.where = {number: thing.starts_in for number, thing in self.model.things.items() if thing.entry}
        self.followed, self._last_seen, self._turned_up = set(), {}, set()
        events = since(game.past, BEGINNING)
        self._times = {}
        for self._now, event in enumerate(events, start=1):
            self._take_in(event)
        self._now = len(events) + 1
        self._see(thing for thing, zone in self.where.items() if self._sees(zone))
        if game.decision:
            self._look_at(game.decision.player, game.decision.options)

    def sees_again(self, thing, past):
        if id(past) not in self._times:
            self._times[id(past)] = len(since(past))
        return self._last_seen.get(thing, 0) > self._times[id(past)]

    def things_off_the_board(self, option):
        pieces = self.model.stands_on_board
        return [abs(handle) for handle, of in things_in(option) if handle < 0 or not pieces(of)]

    def _sees(self, number):
        zone, owner = self.model.numbered_zones[number]
        is_own = zone.seen_by == "owner" and owner == self.seat
        return zone.seen_by == "everyone" or is_own or number in self._turned_up

    def _see(self, things):
        for thing in things:
            self._last_seen[thing] = self._now

    def _lose_track(self, zone):
        self.followed -= {thing for thing in self.followed if self.where[thing] == zone}

    def _look_at(self, player, options):
        if player == self.seat:
            self._see(thing for option in options for thing in self.things_off_the_board(option))

    def _move(self, thing, to):
        source = self.where[thing]
        if self.model.numbered_zones[source][0].pile and not self._sees(source) and thing not in self.followed:
            self._lose_track(source)  # It may have come from the middle.
        if self._sees(source) or self._sees(to):
            self._see([thing])
            self.followed.add(thing)
        else:
            self._lose_track(source)
        self._turned_up.discard(source)
        self.where[thing] = to

    def _take_in(self, event):
        if isinstance(event, Placement):
            self._move(event.thing, BOARD)
        elif isinstance(event, Move):
            for thing in event.things:
                self._move(thing, event.to)
        elif isinstance(event, Shuffle):
            self._lose_track(event.zone)
        elif isinstance(event, Reveal) and event.seats >> self.seat & 1:
            self._see(event.things)
            self.followed.update(event.things)
            zones = (self.where[thing] for thing in event.things)
            self._turned_up.update(zone for zone in zones if self.model.numbered_zones[zone][0].single)
        elif isinstance(event, Choice):
            self._look_at(event.player, event.shown)
            if isinstance(event.option.source, Action) and event.option.source.this:
                self._see(self.things_off_the_board(event.option)[:1])
