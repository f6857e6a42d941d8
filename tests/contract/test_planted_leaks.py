"""The contract suite fails when a leak is planted, in the engine or in a rulebook."""

import promises
import pytest
import ruleplay
from promises import PARLOUR, usual_sample
from ruleplay.runtime import Game, views
from ruleplay.runtime.options import plain
from ruleplay.runtime.perspective import Perspective
from ruleplay.runtime.secrets import audit, worlds
from ruleplay.runtime.secrets.belief import Belief
from ruleplay.runtime.secrets.knowledge import Knowledge
from ruleplay.table import scene
from ruleplay.table.choices import Choices


def true_zone(seen, zone, owner):
    return [seen.model.things[thing].id for thing in seen._game.zones[zone.number + owner]]


def true_attribute(seen, attribute, thing):
    return plain(seen.model, seen._game.get(attribute, thing), attribute.type)


def keeping_chance(game, seat, seed, real=worlds.resample):
    twin, work = real(game, seat, seed)
    twin.chance = game.chance.copy()
    return twin, work


def shuffling_the_true_order(game, known, chance, real=worlds.deal):
    chance.shuffled(range(sum(game.zones[zone][0] for zone in known.zones_out_of_sight())))
    return real(game, known, chance)


def forgetting(self, game, real=Knowledge.await_decision):
    real(self, game)
    self.belief.forget(thing for copies in self.hidden_copies().values() for thing in copies)


def showing_everyone(self, things, seats, real=Knowledge._reveal):
    real(self, things, -1)


def showing_options(seen, wording, real=views._decision):
    return real(Perspective(seen._game, -1), wording)


def counting_the_true_hand(self, zone, owner, real=scene._Builder._holding):
    things = self._seen._game.zones[zone.number + owner]
    return real(self, zone, owner) | {"count": len({self._model.things[thing].entry for thing in things})}


def naming_the_next_card(self, real=Choices.idle_things):
    return [*real(self), self.seen._game.zones[self.seen.model.zones["deck"].number][-1]]


SAME_LOOK = promises.what_a_seat_cannot_know_makes_no_difference_to_it
SAME_RESAMPLE = promises.resampling_depends_only_on_what_the_seat_knows
VARIES = promises.resampling_varies_what_the_seat_cannot_know
KEEPS = promises.resampling_keeps_what_the_seat_sees_and_has_learned
REDRAWS = promises.resampling_redraws_future_chance

IN_THE_ENGINE = {
    "a view shows hidden zones": ("leduc", views, "_zone", true_zone, SAME_LOOK),
    "a view shows another seat's options": ("bang", views, "_decision", showing_options, SAME_LOOK),
    "a view shows a hidden thing that the state names": (PARLOUR, views, "_value", true_attribute, SAME_LOOK),
    "a shuffle hides nothing": ("bang", Belief, "blur", lambda self, zone: None, SAME_LOOK),
    "a blind pick is followed": ("leduc", Knowledge, "_lose_track", lambda *_: None, SAME_LOOK),
    "a private look is public": (PARLOUR, Knowledge, "_reveal", showing_everyone, SAME_LOOK),
    "resampling is a copy": ("leduc", Game, "resample", lambda game, seat, seed: game.copy(), VARIES),
    "resampling keeps the dice": ("lionheart", worlds, "resample", keeping_chance, REDRAWS),
    "resampling starts from the true order": ("leduc", worlds, "deal", shuffling_the_true_order, SAME_RESAMPLE),
    "resampling forgets what was seen": ("bang", Knowledge, "await_decision", forgetting, KEEPS),
    "resampling leaves suspended rules alone": (PARLOUR, audit.Audit, "in_question", lambda self: (), SAME_RESAMPLE),
}
AT_THE_TABLE = {
    "scene": (scene._Builder, "_holding", counting_the_true_hand),
    "menu": (Choices, "idle_things", naming_the_next_card),
}
IN_A_RULEBOOK = {
    "only those who can dodge are asked": (
        "rules.shoot.do=if missed not in victim.hand or not offer(shot, victim, attacker): damage(victim, 1, attacker)",
        "depend.* on what p. cannot know",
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


@pytest.mark.parametrize("what", AT_THE_TABLE)
def test_a_leak_at_the_table_is_caught(what, monkeypatch):
    monkeypatch.setattr(*AT_THE_TABLE[what])
    with pytest.raises(AssertionError, match=f"{what} tells of what it cannot know"):
        SAME_LOOK(usual_sample(ruleplay.load(PARLOUR)))


@pytest.mark.parametrize("leak", IN_A_RULEBOOK)
def test_a_leak_in_a_rulebook_is_caught(leak):
    change, message = IN_A_RULEBOOK[leak]
    with pytest.raises(AssertionError, match=message):
        SAME_LOOK(usual_sample(ruleplay.load("bang", sets=[change])))
