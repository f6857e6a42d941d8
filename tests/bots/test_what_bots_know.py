"""No bot's choice changes when only what it cannot know is changed."""

import sys
from pathlib import Path

import pytest
import ruleplay
from ruleplay.bots import make_bot
from ruleplay.runtime.secrets.tells import tells
from ruleplay.runtime.secrets.worlds import World

sys.path.append(str(Path(__file__).parents[1] / "contract"))
from twins import Played, Twin

BOOKS = {
    "bang": ("bang", [], 5),
    "expansions": ("bang", ["bang/dodge_city", "bang/high_noon"], 8),
    "secret choices": ("bang", ["bang/pick_a_character", "bang/tornado", "bang/informant"], 4),
    "muster": ("lionheart", ["lionheart/muster"], 2),
    "leduc": ("leduc", [], 2),
    "goofspiel": ("goofspiel", [], 2),
}


@pytest.fixture(scope="module", params=BOOKS)
def pairs(request):
    """Positions of real games, each with a twin that was dealt otherwise but looks the same to the deciding seat."""
    name, variants, players = BOOKS[request.param]
    book, found = ruleplay.load(name, variants), []
    for seed in range(40):
        played = Played(book, players, seed, 50)
        for turn in range(len(played.positions) - 1, -1, -7):
            decision = played.positions[turn].decision
            for game, twin in list(Twin(played, turn, decision.seat).positions())[turn:]:
                if game.zones != twin.zones and len(decision.options) > 1:
                    found.append((game, twin))
        if len(found) >= 12:
            return found[:12]
    pytest.fail("too few twins differ")


def choices(name, games):
    return [str(make_bot(name, seed).choose(game)) for seed, game in enumerate(games)]


@pytest.mark.parametrize("name", ["random", "advised", "search:12"])
def test_a_bot_chooses_alike_in_games_that_look_alike(pairs, name):
    games, twins = zip(*pairs, strict=True)
    assert choices(name, games) == choices(name, twins)


def test_so_does_search_on_its_own_budget(pairs):
    games, twins = zip(*pairs[:2], strict=True)
    assert choices("search", games) == choices("search", twins)


def test_tells_are_alike_in_games_that_look_alike(pairs):
    def read(game):
        return tells(game, game.decision.player)

    assert [read(game) for game, _ in pairs] == [read(twin) for _, twin in pairs]


def test_advice_rates_alike_in_games_that_look_alike(pairs):
    assert [game.ratings() for game, _ in pairs] == [twin.ratings() for _, twin in pairs]


@pytest.mark.parametrize("pairs", ["bang"], indirect=True)
def test_a_search_that_peeks_would_be_caught(pairs, monkeypatch):
    monkeypatch.setattr("ruleplay.runtime.world_supply.imagine", lambda game, *_: World(game, [], 0))
    games, twins = zip(*pairs, strict=True)
    assert choices("search:60", games) != choices("search:60", twins)
