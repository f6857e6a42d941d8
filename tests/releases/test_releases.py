"""Seeds and saves of every release still give the games that they gave."""

import pytest
import ruleplay
from records import position, read, recorded, step
from ruleplay.saves.recording import Recording
from ruleplay.saves.save_files import SaveFile

GAMES, SAVES = recorded("games"), recorded("saves")


def play(game, moves):
    for move in moves:
        assert step(game, move.partition(" ")[2].partition(" #")[0]) == move
    return game


def as_recorded(now, then):
    """A later rulebook may keep more attributes, but all the recorded ones must agree."""
    if isinstance(then, dict) and isinstance(now, dict) and then.keys() <= now.keys():
        return {key: as_recorded(now[key], value) for key, value in then.items()}
    return now


def reopened(save, folder):
    path = folder / "game.json"
    path.write_text(save["file"], "utf-8")
    return Recording.reopen(SaveFile(path).read())


@pytest.mark.parametrize("name", SAVES)
def test_a_save_opens_whole_and_plays_on_as_it_did(name, tmp_path):
    for save in read(SAVES[name]):
        game = reopened(save, tmp_path).game.copy()
        assert position(game) == save["position"]
        assert (game.decision and game.view(None)["decision"]["about"]) == save["asks"]
        assert position(play(game, save["then"])) == save["end"]


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_and_its_moves_give_the_same_game_under_the_rules_of_that_release(name, tmp_path):
    book = reopened(read(SAVES[name])[0], tmp_path).book
    for each in read(GAMES[name])["games"]:
        assert position(play(book.start(each["players"], each["seed"]), each["moves"])) == each["end"]


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_keeps_its_deal_under_the_rules_of_today(name):
    record = read(GAMES[name])
    book = ruleplay.load(record["book"], record["variants"])
    for each in record["games"]:
        assert as_recorded(position(book.start(each["players"], each["seed"])), each["opening"]) == each["opening"]
