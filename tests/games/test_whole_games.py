"""Hypothesis plays whole games, with the rulebook's invariants checked all the way."""

import random

import pytest
import ruleplay
from hypothesis import given, settings
from hypothesis import strategies as st


def play(book, players, seed, opening=()):
    """Hypothesis chooses only the opening, which it can shrink; a whole game is more than it can hold."""
    game, choices, later = book.start(players, seed), iter(opening), random.Random(seed)
    while game.decision:
        game.check_invariants()
        options = game.decision.options
        game.choose(options[next(choices, later.getrandbits(32)) % len(options)])
    return game.outcome


@pytest.mark.parametrize(
    ("name", "players", "games"), [*(("bang", players, 40) for players in (4, 5, 6, 7)), ("lionheart", 2, 15)]
)
def test_invariants_hold_at_every_decision(name, players, games, shipped_book):
    book = shipped_book(name).instrumented()

    @settings(max_examples=games, derandomize=True, database=None, deadline=None)
    @given(seed=st.integers(0, 2**32), opening=st.lists(st.integers(0, 99), max_size=200))
    def reaches_an_ending(seed, opening):
        outcome = play(book, players, seed, opening)
        assert outcome.winners or outcome.ending == "turn_limit"

    reaches_an_ending()


@pytest.mark.parametrize(
    ("name", "change", "invariant"),
    [
        ("bang", "rules.heal.do=regain(player, amount)", "life_is_capped"),
        ("bang", "rules.discard_phase.do=nothing", "hand_limit_is_kept"),
        ("lionheart", "windows.act.actions.attack.requires.once_a_turn.that=yes", "one_attack_a_turn"),
    ],
)
def test_such_games_notice_a_broken_rule(name, change, invariant):
    book = ruleplay.load(name, sets=[change]).instrumented()
    with pytest.raises(ruleplay.RuleFault, match=invariant):
        for seed in range(15):
            play(book, None, seed)
