"""Secrets keep in rulebooks that nobody tuned the engine to. `GENERATED=2000 pytest` looks longer."""

import os
import random
import re
from collections import defaultdict

import pytest
import ruleplay
from generator import WAYS, Odometer, after, every_position, experience, generated, view, without_copies
from promises import as_sent_to
from ruleplay.bots import make_bot
from ruleplay.table.undo import objection

FIRST = int(os.environ.get("GENERATED_FROM", "0"))
HELD_THEN_DRAWN = 50_087
SEEDS = [*range(FIRST, FIRST + int(os.environ.get("GENERATED", 4 * len(WAYS)))), HELD_THEN_DRAWN]
GROUPS, TWINS, DEALS = 12, 4, 6


def futures(game):
    """All that can come of a position, which shows whatever its rules are keeping."""
    if not game.decision:
        return {game.outcome.scores["p1"]}
    option = game.decision.options[0]
    return {
        (faces(new), future)
        for new, _ in Odometer().outcomes(lambda chance: after(game, option, chance))
        for future in futures(new)
    }


def faces(game):
    """The position, up to equal copies and the order of hands."""
    zones = [game.evaluate(f"[card.rank + 10 * card.mark for card in {zone}]") for zone in ZONES]
    return (*map(tuple, zones[:2]), *(tuple(sorted(zone)) for zone in zones[2:]))


ZONES = ["deck", "shown", "p1.hand", "p2.hand", "p1.aside", "p2.aside"]


def world(game):
    return faces(game), frozenset(futures(game))


def twins_of(seed, folder):
    """Groups of positions that one seat cannot tell apart."""
    (folder / "book.yaml").write_text(generated(seed))
    groups = defaultdict(list)
    for record in every_position(ruleplay.load(folder / "book.yaml")):
        for seat in record.game.seats if record.game.decision else ():
            groups[seat, experience(record, seat)].append(record)
    chance = random.Random(seed)
    keys = chance.sample(list(groups), min(GROUPS, len(groups)))
    return [(key[0], chance.sample(groups[key], len(groups[key]))) for key in keys]


def undo(record, seat):
    own = [index for index, move in enumerate(record.moves) if move.seat == seat]
    return own and objection(record, own[-1])


@pytest.mark.parametrize("seed", SEEDS)
def test_twins_look_alike_and_are_treated_alike(seed, tmp_path):
    for seat, records in twins_of(seed, tmp_path):
        first, *others = records[:TWINS]
        for twin in others:
            assert view(twin.game, seat) == view(first.game, seat)
            assert as_sent_to(twin.game, seat) == as_sent_to(first.game, seat)
            for deal in range(2):
                one, other = (record.game.resample(seat, deal) for record in (first, twin))
                assert view(one, "all") == view(other, "all") and world(one) == world(other)
            if first.game.decision.seat == seat:
                for bot in ("advised", "search:6"):
                    assert len({without_copies(str(make_bot(bot, 1).choose(each.game))) for each in (first, twin)}) == 1
            assert undo(twin, seat) == undo(first, seat)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_resampled_world_is_one_that_play_could_have_led_to(seed, tmp_path):
    for seat, records in twins_of(seed, tmp_path):
        game, real = records[0].game, {world(record.game) for record in records}
        imagined = [game.resample(seat, deal) for deal in range(DEALS)]
        assert all(each.view(seat) == game.view(seat) for each in imagined)
        assert set(map(world, imagined)) <= real
        more = (world(game.resample(seat, deal)) for deal in range(100))
        assert len(real) == 1 or any(each != world(imagined[0]) for each in more)


def test_every_way_of_keeping_a_secret_is_generated():
    scripts = "".join(map(generated, range(len(WAYS))))
    for before, later in WAYS.values():
        line = re.escape((before or later)[0]).replace("S", ".+").replace("N", "kept0")
        assert re.search(line, scripts)
