"""Advised bots make none of the blunders that a player would notice."""

import json
import re
from functools import cache
from pathlib import Path

import pytest
import ruleplay
import yaml
from ruleplay.bots import make_bot
from ruleplay.playtest.examples.example_runner import Examples
from ruleplay.runtime.lookahead import hints
from ruleplay.source import shipped

EXPANSIONS = ["bang/dodge_city", "bang/high_noon"]

# In BANG! p1 is the Sheriff, p2 the Renegade, p3 and p4 are Outlaws and p5 is the Deputy. With three, p1 is the Deputy
# and p3 the Renegade. Each position has the choices that are right in it, as a pattern.
BANG = yaml.safe_load("""
a_deputy_does_not_shoot_the_sheriff:
  given: {p5: {hand: [bang, duel, panic, cat_balou]}, p1: {hand: [beer]}, p4: {table: [mustang]}, p2: {alive: no},
          p3: {alive: no}}
  start: play_phase(p5)
  right: (cat_balou|duel).* p4
a_deputy_spares_a_weak_sheriff_the_gatling:
  given: {p5: {hand: [gatling, indians]}, p1: {life: 3}, p3: {life: 1, suspicion: 9}}
  start: play_phase(p5)
  right: pass
a_renegade_does_not_kill_the_sheriff_early:
  given: {p2: {hand: [bang, gatling, indians]}, p1: {life: 1}, p3: {table: [mustang]}}
  start: play_phase(p2)
  right: pass
a_renegade_kills_the_sheriff_last:
  given: {p2: {hand: [bang]}, p1: {life: 1}, p3: {alive: no}, p4: {alive: no}, p5: {alive: no}}
  start: play_phase(p2)
  right: bang.* p1
a_renegade_loses_a_duel_rather_than_kill_the_sheriff:
  given: {p1: {life: 1, hand: [duel]}, p2: {hand: [bang]}}
  play: [p1 duel p2]
  right: pass
an_outlaw_shoots_the_sheriff:
  given: {p3: {hand: [bang], table: [winchester]}, p4: {life: 1}}
  start: play_phase(p3)
  right: bang.* p1
the_sheriff_shoots_whoever_shot_him:
  given: {p1: {hand: [bang], table: [winchester]}}
  start: |
    shoot(p3, p1, 0)
    play_phase(p1)
  right: bang.* p3
the_sheriff_spares_whoever_shot_his_attacker:
  given: {p1: {hand: [bang]}, p2: {table: [mustang]}}
  start: |
    shoot(p3, p1, 0)
    shoot(p5, p3, 0)
    play_phase(p1)
  right: pass
a_gun_is_not_swapped_for_a_worse_one:
  given: {p1: {hand: [schofield, volcanic], table: [winchester]}}
  right: pass
the_better_of_two_guns_is_played:
  given: {p1: {hand: [schofield, winchester]}}
  right: winchester.*
a_volcanic_is_taken_up_to_fire_again:
  given: {p1: {hand: [volcanic, bang], table: [schofield], shots: 1}}
  right: volcanic.*
beer_is_kept_at_full_life:
  given: {p1: {hand: [beer, saloon]}}
  right: pass
a_dying_player_drinks:
  given: {p3: {life: 1, hand: [beer]}}
  start: damage(p3, 1, p1)
  right: beer.*
a_spare_gun_is_discarded_before_a_missed:
  given: {p1: {life: 1, hand: [missed, schofield], table: [remington]}}
  start: discard_phase(p1)
  right: schofield.*
a_friend_is_let_out_of_jail:
  given: {p1: {hand: [cat_balou]}, p5: {suspicion: -5, hand: [beer], table: [jail, barrel]}}
  play: [p1 cat_balou p5]
  right: jail.*
the_sheriff_does_not_empty_his_hand_into_a_stranger:
  given: {p1: {hand: [bang, duel, cat_balou, jail]}, p2: {hand: [beer]}}
  right: pass
the_sheriff_does_not_finish_off_a_stranger_without_cause:
  given: {p1: {hand: [bang]}, p5: {life: 1, has_played: yes}, p2: {table: [mustang]}}
  right: pass
a_renegade_wears_down_a_strong_sheriff_once_the_outlaws_are_gone:
  given: {p2: {hand: [bang]}, p5: {table: [mustang]}, p3: {alive: no}, p4: {alive: no}}
  start: |
    reveal([p3.role, p4.role])
    play_phase(p2)
  right: bang.* p1
a_renegade_at_two_life_drinks_at_the_saloon:
  given: {p2: {life: 2, hand: [saloon]}, p3: {life: 1}, p4: {life: 1}, p5: {life: 1}}
  start: play_phase(p2)
  right: saloon.*
an_outlaws_saloon_does_not_heal_the_sheriff:
  given: {p3: {life: 2, hand: [saloon]}, p1: {life: 3}, p4: {life: 1, suspicion: 9}}
  start: play_phase(p3)
  right: pass
a_gun_is_not_laid_only_to_be_replaced:
  given: {p3: {hand: [schofield, volcanic]}, p2: {alive: no}}
  start: play_phase(p3)
  right: volcanic.*
a_lone_missed_is_not_wasted_on_slab:
  given: {p3: {hand: [missed]}}
  start: shoot(p1, p3, 2)
  right: pass
two_are_used:
  given: {p3: {hand: [missed, missed]}}
  start: shoot(p1, p3, 2)
  right: missed.*
""")
EXPANDED = yaml.safe_load("""
tequila_is_not_poured_for_an_enemy:
  given: {p1: {hand: [tequila, bang], shots: 1}, p3: {life: 1, suspicion: 9}}
  right: pass
with_three_the_quarry_is_shot:
  players: 3
  given: {p1: {hand: [bang]}, p2: {life: 2}}
  start: |
    reveal([p2.role, p3.role])
    play_phase(p1)
  right: bang.* p3
a_green_card_is_laid_down_for_later:
  given: {p1: {hand: [canteen]}}
  right: canteen.*
a_canteen_is_kept_at_full_life:
  given: {p1: {table: [canteen]}}
  right: pass
""")
LIONHEART = yaml.safe_load("""
a_king_rides_out_of_the_way_of_knights:
  given: {a1: none, e1: {is: king, owner: p1, facing: east}, e6: {is: knight, owner: p2, facing: south}}
  right: move e1 [f-i]1
a_king_does_not_flee_along_their_line:
  given: {a1: none, e3: {is: king, owner: p1, facing: south}, e7: {is: knight, owner: p2, facing: south}}
  right: turn e3 (east|west)
a_unit_that_screens_the_king_stays:
  given: {a1: none, e1: {is: king, owner: p1, facing: north}, e3: {is: infantry, owner: p1, facing: east},
          e7: {is: knight, owner: p2, facing: south}}
  right: (?!move e3).*
knights_charge_a_king_in_the_open:
  given: {i2: {is: knight, owner: p1, facing: north}}
  right: move i2 i7
""")
POSITIONS = {
    name: (base, position)
    for base, positions in (("bang", BANG), ("bang/dodge_city", EXPANDED), ("lionheart", LIONHEART))
    for name, position in positions.items()
}


@pytest.fixture(scope="module")
def staged(tmp_path_factory):
    @cache
    def games(base):
        examples = {
            f"examples.{name}": {key: part for key, part in position.items() if key != "right"} | {"ending": "none"}
            for name, (book, position) in POSITIONS.items()
            if book == base
        }
        file = tmp_path_factory.mktemp("positions") / "positions.yaml"
        file.write_text(json.dumps({"extends": base, "add": examples}).replace("false", "no"))
        return {result.id: result for result in Examples(ruleplay.load(file)).run_all(POSITIONS)}

    return games


@pytest.mark.parametrize("name", POSITIONS)
def test_position(staged, name):
    base, position = POSITIONS[name]
    result = staged(base)[name]
    assert result.failure is None
    chosen = {str(make_bot("advised", seed).choose(result.game)) for seed in range(20)}
    assert [each for each in chosen if not re.fullmatch(position["right"], each)] == []


def advised_moves(book, games, players=None):
    for seed in range(games):
        game, bot = book.start(players, seed), make_bot("advised", seed)
        for _ in range(5000):
            if game.decision:
                game.choose(bot.choose(game))
        assert game.outcome
        yield from (move for _, move in game.moves)


@pytest.mark.parametrize("players", range(3, 9))
def test_tables_of_every_size_finish_with_both_expansions(players):
    assert list(advised_moves(expanded(), 15, players))


@cache
def expanded():
    return ruleplay.load("bang", EXPANSIONS)


def test_every_card_gets_played():
    book = expanded()
    played = {re.sub(r"_\d*[JQKA]?[HDCS](_\d)?$", "", move.split()[0]) for move in advised_moves(book, 60)}
    assert set(book.start(seed=1).evaluate("[card.entry for card in cards]")) - played == set()


def test_advice_outlives_the_cards_and_characters_that_it_rates(tmp_path):
    kept = {"bang", "missed", "calamity_janet", "black_jack", "rose_doolan", "willy_the_kid", "bart_cassidy"}
    game = ruleplay.load("bang").start(seed=1)
    gone = [
        f"{section}.{entry}"
        for section in ("cards", "characters")
        for entry in sorted(set(game.evaluate(f"[each.entry for each in {section}]")) - kept)
    ]
    (tmp_path / "bare.yaml").write_text(f"extends: bang\nremove: [{', '.join(gone)}]\n")
    assert any(move.startswith("bang") for move in advised_moves(ruleplay.load(tmp_path / "bare.yaml"), 2, 4))


@pytest.mark.parametrize("name", [each for each in shipped() if each != "bang/encore"])
def test_a_shipped_game_with_advice_leaves_nothing_to_trials(name):
    """They would slow its studies. Encore asks again for the targets of other cards, which only a trial can judge."""
    game = ruleplay.load(name).start(seed=1)
    unrated = [source.id for source, _ in hints(game).sources() if not source.is_rated]
    assert unrated == [] or not game.model.has_advice


def test_lionheart_units_neither_spin_nor_face_their_own_edge():
    book, turns, blunders = ruleplay.load("lionheart"), 0, []
    for seed in range(6):
        game, bot, last = book.start(seed=seed), make_bot("advised", seed), None
        while game.decision:
            seat, (verb, cell, way) = game.decision.seat, str(option := bot.choose(game)).split()
            if verb == "turn" and game.evaluate(f"occupant({cell}) != king"):
                turns += 1
                is_home = (way, cell[1]) == (("south", "1") if seat == "p1" else ("north", "8"))
                blunders += [str(option)] * (is_home or last == (seat, verb, cell))
            last = seat, verb, cell
            game.choose(option)
    assert turns > 60 and blunders == []


def test_the_new_card_of_the_docs_heals_friends_with_its_advice_and_without(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
    card, advice = re.findall(r"(?ms)^```yaml\n(.*?)^```", page)[:2]

    def patients(text):
        (tmp_path / "doctor.yaml").write_text(text, encoding="utf-8")
        book, found = ruleplay.load(tmp_path / "doctor.yaml"), set()
        for seed in range(10):
            game, bot = book.start(5, seed), make_bot("advised", seed)
            while game.decision:
                words = str(option := bot.choose(game)).split()
                if words[0].startswith("doctor") and len(words) == 2:
                    found.add("friend" if game.evaluate(f"hostility({words[1]}) < 0", game.decision.seat) else "enemy")
                game.choose(option)
        return found

    assert patients(card) == patients(card + advice) == {"friend"}
