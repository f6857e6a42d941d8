"""Every shipped rulebook, variant and stack keeps the engine's promises."""

from collections import Counter

import pytest
import ruleplay
from promises import PARLOUR, PROMISES, usual_sample
from ruleplay.source import shipped
from twins import Played

STACKS = [
    "bang/tough_sheriff bang/pick_a_character bang/backfire",
    "lionheart/three_actions lionheart/battle_song lionheart/flanking",
    "bang/dodge_city bang/high_noon",
]


@pytest.fixture(scope="module", params=[*shipped(), *STACKS, "parlour"])
def sample(request):
    book, *variants = [PARLOUR] if request.param == "parlour" else request.param.split()
    return usual_sample(ruleplay.load(book, variants))


@pytest.mark.parametrize("promise", PROMISES, ids=lambda promise: promise.__name__)
def test_promise(sample, promise):
    promise(sample)


@pytest.mark.parametrize("name", ["bang", "leduc", "goofspiel", "lionheart/muster", PARLOUR])
def test_the_twins_that_are_compared_really_differ(name):
    twins = usual_sample(ruleplay.load(name)).twins
    assert any(game.zones != twin.zones for game, twin, _ in twins)


def roles(game):
    return [game.evaluate(f"{seat}.role.entry") for seat in game.seats]


def test_roles_are_dealt_only_from_those_still_unaccounted_for():
    book = ruleplay.load("bang")
    positions = (game for seed in range(9) for game in Played(book, 7, seed, 400).positions)
    game = next(game for game in positions if game.evaluate("count(living) == 6"))
    known = [game.evaluate(f"{seat} == p2 or {seat}.role == sheriff or not {seat}.alive") for seat in game.seats]
    deals = [roles(game.resample("p2", seed)) for seed in range(60)]
    assert all(Counter(deal) == Counter(roles(game)) for deal in deals)
    hidden = {role for role, is_known in zip(roles(game), known, strict=True) if not is_known}
    for seat, is_known in enumerate(known):
        assert {deal[seat] for deal in deals} == ({roles(game)[seat]} if is_known else hidden)
    assert len(hidden) > 1


def test_a_card_seen_taken_from_the_general_store_stays_in_that_hand():
    book = ruleplay.load("bang")
    games = (Played(book, 5, seed, 200) for seed in range(9))
    before, card, after = next(
        (before, str(option), after)
        for played in games
        for before, option, after in zip(played.positions, played.taken, played.positions[1:], strict=False)
        if before.decision.prompt.id == after.decision.prompt.id == "which_to_buy"
        and before.evaluate(f"count({before.decision.seat}.hand) > 1")
    )
    hands = [after.resample(after.decision.seat, seed).evaluate(f"{before.decision.seat}.hand") for seed in range(9)]
    assert set.intersection(*map(set, hands)) >= {card}
    assert len(set(map(frozenset, hands))) > 1


def test_a_secret_choice_that_a_rule_still_holds_is_dealt_anew():
    game = ruleplay.load(PARLOUR).start(players=2, seed=1)
    for move in ["draw", "draw", "draw", "draw", "point"]:
        game.choose(move)
    game.choose(game.decision.options[0])
    assert game.view("p2")["players"]["p1"]["hand"] == game.evaluate("p1.hand")[::-1]
    shown = set()
    for seed in range(12):
        other = game.resample("p2", seed)
        other.choose("yes")
        shown.add(other.evaluate("top(shown)"))
    assert shown == set(game.evaluate("p1.hand"))


def test_a_blind_pick_that_happens_to_be_the_top_is_not_taken_for_a_draw():
    book = ruleplay.load(PARLOUR)
    games = [book.start(players=2, seed=seed) for seed in range(40)]
    for game in games:
        game.choose("cut")
    assert any(game.evaluate("first(p1.hand) == blue and first(p1.hand).rank == 6") for game in games)
    assert all(game.view("p2") == games[0].view("p2") for game in games)
