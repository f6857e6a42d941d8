"""The contract suite fails when a leak is planted, in the engine or in a rulebook."""

import promises
import pytest
import ruleplay
from promises import PARLOUR, usual_sample
from ruleplay.runtime import Game, resampling, views
from ruleplay.runtime.knowledge import Knowledge
from ruleplay.runtime.options import plain

REAL_RESAMPLE = resampling.resample


def true_zone(known, zone, owner):
    return [known.machine.model.things[thing].id for thing in known.zones[zone.number + owner]]


def true_attribute(game, known, attribute, thing):
    return plain(game.machine.model, game.machine.get(game, attribute, thing), attribute.type)


def keeping_chance(game, seat, seed):
    twin = REAL_RESAMPLE(game, seat, seed)
    twin.chance = game.chance.copy()
    return twin


def shuffling_the_true_order(game, known, in_order, chance):
    hidden = [[thing for zone in game.zones for thing in zone if thing in pool] for pool in set(known.pools.values())]
    return {old: new for things in hidden for old, new in zip(things, chance.shuffled(things), strict=True)}


def forgetting(self, things, real=Knowledge._confuse):
    kind = self.machine.model.things[things[0]].kind if things else None
    real(self, [thing for thing in (kind.things if kind else ()) if not self.sees(self.where[thing])])


def showing_everyone(self, things, seats, real=Knowledge._reveal):
    real(self, things, -1)


def showing_options(game, seat, wording, real=views._decision):
    return real(game, -1, wording)


SAME_LOOK = promises.what_a_seat_cannot_know_makes_no_difference_to_it
SAME_RESAMPLE = promises.resampling_depends_only_on_what_the_seat_knows
VARIES = promises.resampling_varies_what_the_seat_cannot_know
KEEPS = promises.resampling_keeps_what_the_seat_sees_and_has_learned
REDRAWS = promises.resampling_redraws_future_chance

IN_THE_ENGINE = {
    "a view shows hidden zones": ("leduc", views, "_zone", true_zone, SAME_LOOK),
    "a view shows another seat's options": ("bang", views, "_decision", showing_options, SAME_LOOK),
    "a view shows a hidden thing that the state names": (PARLOUR, views, "_value", true_attribute, SAME_LOOK),
    "a shuffle hides nothing": ("bang", Knowledge, "_confuse", lambda self, things: None, SAME_LOOK),
    "a blind pick is followed": ("leduc", Knowledge, "_is_unclear", lambda *_: False, SAME_LOOK),
    "a private look is public": (PARLOUR, Knowledge, "_reveal", showing_everyone, SAME_LOOK),
    "resampling is a copy": ("leduc", Game, "resample", lambda game, seat, seed: game.copy(), VARIES),
    "resampling keeps the dice": ("lionheart", resampling, "resample", keeping_chance, REDRAWS),
    "resampling starts from the true order": ("leduc", resampling, "_swaps", shuffling_the_true_order, SAME_RESAMPLE),
    "resampling forgets what was seen": ("bang", Knowledge, "_confuse", forgetting, KEEPS),
    "resampling leaves suspended rules alone": (PARLOUR, resampling, "_swap", lambda value, *_: value, SAME_RESAMPLE),
}
IN_A_RULEBOOK = {
    "only those who can dodge are asked": (
        "rules.shoot.do=if missed not in victim.hand or not offer(shot, victim, attacker): damage(victim, 1, attacker)",
        "depend.* on what p. cannot know",
    ),
    "the log gives the next card's rank": (
        'rules.begin_turn.says="{player} starts, and the deck has a {top(deck).rank if deck else 0} on top."',
        "view tells",
    ),
    "only an outlaw can be jailed": (
        "cards.jail.during.play.requires.not_the_sheriff.that=target.role == outlaw",
        "options depend",
    ),
    "a public number counts a hand's hearts": (
        "rules.begin_turn.do=player.shots = 0 - count(player.hand where it.suit == hearts)",
        "view tells",
    ),
}


@pytest.mark.parametrize("leak", IN_THE_ENGINE)
def test_a_leak_in_the_engine_is_caught(leak, monkeypatch):
    book, owner, name, leaky, promise = IN_THE_ENGINE[leak]
    monkeypatch.setattr(owner, name, leaky)
    with pytest.raises(AssertionError, match=r"cannot know|resampl|secret"):
        promise(usual_sample(ruleplay.load(book)))


@pytest.mark.parametrize("leak", IN_A_RULEBOOK)
def test_a_leak_in_a_rulebook_is_caught(leak):
    change, message = IN_A_RULEBOOK[leak]
    with pytest.raises(AssertionError, match=message):
        SAME_LOOK(usual_sample(ruleplay.load("bang", sets=[change])))
