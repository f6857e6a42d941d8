"""What the engine promises for every rulebook. Each function raises AssertionError if its promise is broken."""

import json
import os
import random
from collections import Counter
from functools import cached_property
from pathlib import Path

from ruleplay.runtime import IllegalChoice, Wording
from ruleplay.runtime.perspective import Perspective
from ruleplay.runtime.refusals import refusals
from ruleplay.runtime.secrets.openness import is_open, is_plain_to
from ruleplay.saves.save import Seat
from ruleplay.table.aims import Aims
from ruleplay.table.choices import Choices
from ruleplay.table.glossary import help_of
from ruleplay.table.labels import Labels
from ruleplay.table.menu import menu_of
from ruleplay.table.news import cells_in, changes_for, lines_of
from ruleplay.table.scene import Memory, scene_of
from twins import Played, Twin
from witness import Witness

RESAMPLES = 50
PARLOUR = Path(__file__).with_name("parlour.yaml")


class Sample:
    """Seeded games of one rulebook, and some moments in them: each a game, a turn and a seat."""

    def __init__(self, book, games, moments, longest=100):
        counts = book.player_counts
        self.book = book
        self.games = [Played(book, counts[-seed % len(counts)], seed, longest) for seed in range(games)]
        self.moments = []
        chance = random.Random(1)
        for played in self.games:
            for turn in self._turns(played, moments, chance):
                game = played.positions[turn]
                others = [seat for seat in game.seats if seat != game.decision.seat]
                self.moments += [(played, turn, seat) for seat in [game.decision.seat, *chance.sample(others, 1)]]

    @staticmethod
    def _turns(played, amount, chance):
        """The last has the most behind it. Rare windows and questions come next: they are the middles of effects."""
        prompts = [game.decision.prompt for game in played.positions]
        turns, frequency = chance.sample(range(len(prompts)), len(prompts)), Counter(prompts)
        one_of_each = sorted({prompts[turn]: turn for turn in turns}.values(), key=lambda at: frequency[prompts[at]])
        return list(dict.fromkeys([len(prompts) - 1, *one_of_each, *turns]))[:amount]

    @cached_property
    def twins(self):
        """Positions with the same past for the seat, checked on the way for who is asked and with what options."""
        found = []
        for played, turn, seat in self.moments:
            for game, twin in Twin(played, turn, seat).positions():
                assert twin.decision, f"the end of the game depends on what {seat} cannot know"
                assert _asked(game) == _asked(twin), f"who is asked depends on what {seat} cannot know"
                if game.decision.seat == seat:
                    assert _options(game) == _options(twin), f"{seat}'s options depend on what it cannot know"
            found.append((game, twin, seat))
        return found


def usual_sample(book):
    """Quick enough for CI. CONTRACT_GAMES asks for a longer look."""
    if games := os.environ.get("CONTRACT_GAMES"):
        return Sample(book, int(games), moments=8, longest=400)
    if book.model.board:
        return Sample(book, games=1, moments=2, longest=30)
    if book.model.name["en"] == "Parlour":
        return Sample(book, games=8, moments=6)
    return Sample(book, games=4, moments=3) if len(book.model.things) < 50 else Sample(book, games=2, moments=2)


def _asked(game):
    return game.decision.seat, game.decision.prompt.id if not game.snapshot.hush.deaf else None


def _options(game):
    return [str(option) for option in game.decision.options] if game.decision else []


def _refusal(game, text):
    try:
        return str(game.option(text))
    except IllegalChoice as illegal:
        return str(illegal)


def as_seen_by(game, seat):
    """Everything that an interface or a bot may show to the seat, in order."""
    seen = {"view": json.dumps(game.view(seat), indent=0), "korean": game.view(seat, "ko")["log"]}
    if game.decision and game.decision.seat == seat:
        model = game.model
        wording = Wording(model)
        seen["options"] = [wording.option(game, option) for option in game.decision.options]
        seen["refusals"] = [(each.words(game), each.reason(game, wording)) for each in refusals(game)]
        seen["probes"] = [_refusal(game, id_) for id_ in list(model.entries)[:: 1 + len(model.entries) // 6]]
        seen["advice"] = game.ratings()
    return seen


def as_sent_to(game, seat):
    """The JSON that the table gives to the seat's screen. It may not even tell equal copies apart."""
    seen = Perspective(game, game.seat_number(seat))
    labels, records = Labels(game.model, [Seat()] * len(game.seats), (), "en"), seen.log()
    sent = {
        "scene": scene_of(seen, labels, seen.seat, Memory(Aims(records, labels), cells_in(records), {})),
        "lines": (seen.log_length, lines_of(records, seen, labels), changes_for(seen, labels, records, ())),
        "menu": seen.options and menu_of(Choices(seen, labels), ""),
        "help": help_of(seen, labels),
        "cause": is_plain_to(game, seen.seat) and game.snapshot.actions_under_way,
        "curtain": is_open(game),
    }
    return {what: json.dumps(data, indent=0) for what, data in sent.items()}


def truth(game):
    """The whole position, without the history."""
    model, view = game.model, game.view("all")
    zones = [
        list(things) if zone.pile else sorted(things)
        for things, (zone, _) in zip(game.zones, model.numbered_zones, strict=True)
    ]
    return zones, view["players"], view["state"], view["things"], view["board"], view["outcome"]


def play_on(game, seed, moves):
    chance = random.Random(seed)
    for _ in range(moves):
        if game.decision:
            game.choose(chance.choice(game.decision.options))
            if game.decision:
                game.check_invariants()
    return game


def a_copy_is_independent_and_plays_on_identically(sample):
    for played in sample.games:
        for position, option, following in zip(played.positions, played.taken, played.positions[1:], strict=False):
            copy = position.copy()
            copy.choose(option)
            assert (copy.zones, _options(copy)) == (following.zones, _options(following)), "a copy plays differently"
    for played, turn, seat in sample.moments[::2]:
        position = played.positions[turn]
        before = truth(position), position.view(seat)
        play_on(position.copy(), turn, 15).view(seat)
        assert (truth(position), position.view(seat)) == before, "playing a copy changed the original"
        copy = position.copy()
        for option in played.taken[turn:]:
            copy.choose(option)
        assert truth(copy) == truth(played.end), "a copy ends differently"


def a_replay_gives_the_same_game(sample):
    for played in sample.games:
        replay = sample.book.start(played.players, played.seed)
        for seat, text in played.end.moves:
            assert replay.decision.seat == seat and len(set(_options(replay))) == len(replay.decision.options)
            replay.choose(text)
        for seat in (replay.seats[-1], None, "all"):
            assert replay.view(seat) == played.end.view(seat), "a replay is another game"


def resampling_keeps_what_the_seat_sees_and_has_learned(sample):
    for played, turn, seat in sample.moments:
        game = played.positions[turn]
        other = game.resample(seat, turn)
        assert as_seen_by(other, seat) == as_seen_by(game, seat), f"resampling changed what {seat} sees"
        for thing in Witness(game, seat).followed:
            assert other.where[thing] == game.where[thing], f"resampling forgot what {seat} had learned"
        assert sorted(other.zones[0]) == sorted(game.zones[0]), "resampling dealt something from the box"
        assert list(map(len, other.zones)) == list(map(len, game.zones))
        other.check_invariants()
        play_on(other, turn, 10)


def resampling_varies_what_the_seat_cannot_know(sample):
    for game, twin, seat in sample.twins:
        fixed = {zone for zone, things in enumerate(game.zones) if sorted(things) != sorted(twin.zones[zone])}
        for seed in range(RESAMPLES):
            if fixed:
                zones = game.resample(seat, seed).zones
                fixed = {zone for zone in fixed if sorted(zones[zone]) == sorted(game.zones[zone])}
        assert not fixed, f"resampling never varies {[Wording(sample.book.model).zone(zone) for zone in fixed]}"


def resampling_redraws_future_chance(sample):
    for played, turn, seat in sample.moments:
        game = played.positions[turn]
        games = [game.copy(), game.resample(seat, played.seed), game.resample(seat, played.seed + 1)]
        futures = [tuple(each.chance.shuffled(range(20))) for each in games]
        assert futures[0] not in futures[1:] and futures[1] != futures[2], "resampling keeps future chance"
        assert games[1].seed is None


def resampling_depends_only_on_what_the_seat_knows(sample):
    for game, twin, seat in sample.twins:
        one, other = game.resample(seat, 7), twin.resample(seat, 7)
        assert truth(one) == truth(other), f"a resampled game tells of what {seat} cannot know"
        for viewer in (one.seats[one.seats.index(seat) - 1], "all"):
            assert one.view(viewer)["log"] == other.view(viewer)["log"], "a resampled game's log tells of the real one"
        if one.decision.seat == seat:
            assert truth(play_on(one, 3, 8)) == truth(play_on(other, 3, 8)), "a suspended rule keeps a secret"


def what_a_seat_cannot_know_makes_no_difference_to_it(sample):
    for game, twin, seat in sample.twins:
        seen, seen_in_twin = (as_seen_by(each, seat) | as_sent_to(each, seat) for each in (game, twin))
        for what in seen:
            assert seen[what] == seen_in_twin[what], f"{seat}'s {what} tells of what it cannot know"


PROMISES = [
    a_copy_is_independent_and_plays_on_identically,
    a_replay_gives_the_same_game,
    resampling_keeps_what_the_seat_sees_and_has_learned,
    resampling_varies_what_the_seat_cannot_know,
    resampling_redraws_future_chance,
    resampling_depends_only_on_what_the_seat_knows,
    what_a_seat_cannot_know_makes_no_difference_to_it,
]
