"""OpenSpiel's own algorithms, on our games."""

import gc
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import policy
from open_spiel.python.algorithms import exploitability, ismcts, mcts
from ruleplay.adapters import openspiel_game
from trial_books import GAMES, SECRETIVE, load, short, written


def states_of_a_game(game, seed, most):
    state, chance = game.new_initial_state(), random.Random(seed)
    while most and not state.is_terminal():
        if not state.is_chance_node():
            most -= 1
            yield state
        state = state.child(chance.choice(state.legal_actions()))


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (["leduc"], "leduc_poker"),
        (["liars_dice", "settings.dice=1", "settings.sides=3"], "liars_dice(dice_sides=3)"),
        (["goofspiel", "settings.hand_size=3"], "turn_based_simultaneous_game(game=goofspiel(num_cards=3))"),
    ],
    ids=lambda each: each[0] if isinstance(each, list) else "",
)
def test_uniform_play_is_as_exploitable_as_in_its_own_game(ours, theirs):
    games = openspiel_game(load(*ours), 2), pyspiel.load_game(theirs)
    found, wanted = (exploitability.exploitability(each, policy.UniformRandomPolicy(each)) for each in games)
    assert found == pytest.approx(wanted)


@pytest.mark.parametrize("name", ["tic_tac_toe", "leduc", "goofspiel"])
def test_its_own_checks_of_a_game_pass(name):
    pyspiel.random_sim_test(openspiel_game(load(name)), num_sims=2, serialize=False, verbose=False)


@pytest.mark.parametrize("name", [*GAMES, *SECRETIVE], ids=short)
def test_a_seat_forgets_nothing_and_its_worlds_look_the_same_to_it(name):
    game = openspiel_game(load(name), zero_sum=False)
    recalled = [""] * game.num_players()
    for turn, state in enumerate(states_of_a_game(game, 1, 8)):
        now = [state.information_state_string(player) for player in range(game.num_players())]
        assert all(map(str.startswith, now, recalled))
        recalled, player = now, state.current_player()
        if turn % 3 == 2:
            world = state.resample_from_infostate(player, pyspiel.UniformProbabilitySampler(turn, 0, 1))
            assert world.information_state_string() == now[player]
            assert world.legal_actions() == state.legal_actions()
            assert world.observation_tensor() == state.observation_tensor()
            assert world.history() == []


def test_a_world_tells_nothing_of_the_true_secrets():
    game, worlds = openspiel_game(load("leduc")), []
    for rivals_card in (0, 4):
        state = game.new_initial_state().child(0).child(rivals_card)
        samples = (state.resample_from_infostate(0, lambda seed=seed: seed / 40) for seed in range(40))
        worlds.append([(str(each), each.information_state_string(1)) for each in samples])
    assert worlds[0] == worlds[1]
    assert len({recalled for _, recalled in worlds[0]}) == 5


def test_choices_that_a_seat_does_not_hear_leave_no_trace(tmp_path):
    rules = """
rules:
  game: |
    privately for p2:
      repeat choose(p2, [1, 12]):
        choose(p2, [1, 2])
    choose(p1, [1, 2])
    end(over)
"""
    game, recalled = openspiel_game(written(tmp_path, rules)), []
    for steps in (["1", "2"], ["1_", *"111111222222"]):
        state = game.new_initial_state()
        for step in steps:
            state.apply_action(game.action_names.index(step))
        assert state.current_player() == 0
        recalled.append([state.information_state_string(player) for player in (0, 1)])
    assert recalled[0][0] == recalled[1][0]
    assert recalled[0][1] != recalled[1][1]


def test_a_seat_recalls_what_showed_without_a_line(tmp_path):
    rules = """
state: {lamp: 0}
rules:
  game: |
    lamp = pick([1, 2])
    choose(p2, [1])
    lamp = 0
    choose(p1, [1, 2])
    end(over)
"""
    game = openspiel_game(written(tmp_path, rules))
    a, b = (game.new_initial_state().child(fall).child(game.action_names.index("1")) for fall in (0, 1))
    assert a.observation_tensor(0) == b.observation_tensor(0)
    assert a.information_state_string(0) != b.information_state_string(0)


def test_its_ismcts_does_not_fold_a_pair():
    game, chance = openspiel_game(load("leduc")), np.random.RandomState(0)
    state = game.new_initial_state()
    for step in ["pick king_S", "pick jack_S", "betting.call", "betting.call", "pick king_H"]:
        state.apply_action(state.string_to_action(step))
    state = state.child(state.string_to_action("betting.call")).child(game.action_names.index("betting.raise"))
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, chance), 4, 40, random_state=chance)
    assert state.action_to_string(bot.step(state)) != "betting.fold"


def test_scores_that_do_not_add_up_are_noticed(tmp_path):
    book = written(tmp_path, "rules:\n  game: |\n    choose(p1, [1])\n    end(over, players)")
    assert openspiel_game(book).get_type().utility == pyspiel.GameType.Utility.GENERAL_SUM
    state = openspiel_game(book, zero_sum=True).new_initial_state()
    gc.collect()
    with pytest.raises(ValueError, match="zero_sum=False"):
        state.child(state.legal_actions()[0]).returns()


def test_a_cooperative_game_that_random_play_always_loses_is_not_zero_sum(tmp_path):
    rules = """
rules:
  game: |
    repeat 30:
      if choose(p1, [1, 2]) == 1:
        end(over)
    end(over, players)
"""
    assert openspiel_game(written(tmp_path, rules)).get_type().utility == pyspiel.GameType.Utility.GENERAL_SUM


def test_a_long_game_is_cut_off():
    assert len(list(states_of_a_game(openspiel_game(load("tic_tac_toe"), max_moves=3), 0, 9))) == 3
