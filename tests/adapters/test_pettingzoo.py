"""The environment, its numbering, and what its observations hold."""

import copy
import json
import pickle
import random
import sys

import numpy as np
import pytest
import ruleplay
from pettingzoo.test import api_test, seed_test
from ruleplay.adapters import pettingzoo_env
from ruleplay.adapters.numbering import Fork
from ruleplay.runtime.given_draws import GivenDraws
from ruleplay.runtime.recall import Recall
from ruleplay.runtime.seat_table import SeatTable
from trial_books import GAMES, SECRETIVE, TESTS, load, short, written

# isort: split
from twins import Played, Twin

TWINNED = [str(TESTS / f"contract/{name}.yaml") for name in ("parlour", "secrets/tricks")]
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")  # about the agents' names


def steps_of(env, seed, most):
    env.reset(seed)
    chance = random.Random(seed)
    for _ in range(most):
        yield env
        if not env.game.decision:
            return
        env.step(chance.choice(env.observe(env.agent_selection)["action_mask"].nonzero()[0]))


def seen_by(env, game, seat):
    env.enter(game)
    return [each.tobytes() for each in env.observe(seat).values()]


def reached(fork):
    for step in fork.ways:
        found = fork.after(step)
        yield from reached(found) if isinstance(found, Fork) else [found]


def offered(env):
    return [env.action_names[each] for each in env.observe(env.agent_selection)["action_mask"].nonzero()[0]]


@pytest.mark.parametrize("name", GAMES)
def test_its_own_checks_pass(name):
    api_test(pettingzoo_env(load(name)), num_cycles=10)
    seed_test(lambda: pettingzoo_env(load(name)), num_cycles=5)


@pytest.mark.parametrize("name", [*GAMES, *SECRETIVE], ids=short)
def test_each_option_is_reached_in_one_way(name):
    for env in steps_of(pettingzoo_env(load(name)), 2, 20):
        if env.game.decision:
            found = reached(env._numbering.fork(env.game))
            assert sorted(map(str, found)) == sorted(map(str, env.game.decision.options))


def test_the_numbers_are_the_same_whatever_was_compiled_first():
    played, fresh = load("yut"), ruleplay.load("yut")
    played.start(seed=0).ratings()
    a, b = pettingzoo_env(played), pettingzoo_env(fresh)
    assert a.action_names == b.action_names
    assert [each.name for each in a._layout.fields] == [each.name for each in b._layout.fields]
    assert pettingzoo_env(load("tic_tac_toe")).action_names == [*(f + r for r in "123" for f in "abc"), "none"]


def test_any_number_is_taken_digit_by_digit_and_in_private(tmp_path):
    rules = "state: {n: 0}\nrules:\n  game: |\n    n = choose(p1, [7, -35, -31, 1000000000])\n    end(over, p1)"
    env = pettingzoo_env(written(tmp_path, rules))
    env.reset()
    before = env.observe("p2")["observation"]
    assert offered(env) == ["7", "1_", "-"]
    env.step(env.action_names.index("-"))
    assert offered(env) == ["1", "5"]
    assert env.parts(env.observe("p1")["observation"])["steps.number"].tolist() == [[-3]]
    assert np.array_equal(env.observe("p2")["observation"], before)
    with pytest.raises(ruleplay.IllegalChoice, match="these are: 1, 5"):
        env.step(7)
    twin = copy.deepcopy(env)
    env.step(env.action_names.index("5"))
    assert (env.game.evaluate("n"), env.rewards, env.terminations["p2"]) == (-35, {"p1": 1, "p2": -1}, True)
    assert offered(twin) == ["1", "5"]


@pytest.mark.parametrize("name", ["bang", "leduc", "werewolf", *TWINNED], ids=short)
def test_twins_give_a_seat_the_same(name):
    env, differ = pettingzoo_env(load(name)), 0
    for seed in range(2 if name == "bang" else 4):
        played = Played(load(name), len(env.possible_agents), seed, 10)
        seat, recalls = played.end.seats[seed % 2], [None, None]
        for games in Twin(played, len(played.positions) - 1, seat).positions():
            differ += games[0].zones != games[1].zones
            assert seen_by(env, games[0], seat) == seen_by(env, games[1], seat)
            recalls = [Recall.of(game, seed % 2 + 1, last) for game, last in zip(games, recalls, strict=True)]
            assert recalls[0].news == recalls[1].news
        pictures = [env.enter(game) or env.render(seat) for game in games]
        assert pictures[0] == pictures[1]
    assert differ


def test_which_of_equal_copies_a_seat_holds_shows_nowhere(tmp_path):
    rules = """
kinds: {card: {starts_in: deck}}
cards: {guard: {copies: 3}, king: {copies: 1}}
state: {kept: card}
zones:
  deck: {holds: card, pile: yes, seen_by: nobody}
  hand: {holds: card, per: player, seen_by: owner}
rules:
  game: |
    shuffle(deck)
    repeat 2:
      move(top(deck), p1.hand)
    kept = first(p1.hand)
    choose(p1, p1.hand)
    end(over)
"""
    book = written(tmp_path, rules)
    env, (a, b, c, king) = pettingzoo_env(book), book.model.kinds["card"].things
    games = [book.start(chance=GivenDraws([order])) for order in [(a, b, c, king), (c, a, king, b), (a, king, b, c)]]
    seen = [(seen_by(env, game, "p1"), offered(env), Recall.of(game, 1, None).news) for game in games]
    assert seen[0] == seen[1]
    assert [names for _, names, _ in seen[1:]] == [["guard_1", "guard_2"], ["guard_1", "king"]]


def table_in(view):
    """From the documented view, with each thing described and not named."""

    def described(value):
        if isinstance(value, dict):
            return {key: described(each) for key, each in value.items()}
        if isinstance(value, list):
            return [described(each) for each in value]
        if isinstance(value, str) and value in view["things"]:
            return view["things"][value]
        return value

    asked = view["decision"] and (view["decision"]["seat"], view["decision"]["about"])
    return json.dumps([asked, [described(view[key]) for key in ("seat", "players", "zones", "board", "state")]])


@pytest.mark.parametrize("name", [*GAMES, *SECRETIVE], ids=short)
def test_tables_that_differ_give_different_observations(name):
    env, tables = pettingzoo_env(load(name)), {}
    for seed in range(1 if name == "bang" else 2):
        for _ in steps_of(env, seed, 15):
            for seat in env.possible_agents[:2]:
                table = table_in(env.game.view(seat))
                assert tables.setdefault(env.observe(seat)["observation"].tobytes(), table) == table


@pytest.mark.parametrize("name", ["bang", "lionheart", "liars_dice"])
def test_one_changed_number_changes_the_observation_of_those_who_see_it(name):
    env, game = pettingzoo_env(load(name)), load(name).start(seed=0)
    model, seat = game.model, game.decision.seat
    holders = [None, *game.players, *filter(None, game.occupant)]
    changes = [
        (each, holder)
        for holder in holders[:8]
        for each in (model.things[holder].kind.attributes if holder else model.state).values()
        if each.is_set
        and not each.for_advice
        and each.type.tag in ("number", "list")
        and not each.type.holds_components
    ]
    for attribute, holder in changes:
        other = game.copy()
        other.set(attribute, holder, (1, 1, 2) if attribute.type.item else game.get(attribute, holder) + 1)
        is_seen = not attribute.privacy or holder == game.decision.player
        assert (seen_by(env, other, seat) != seen_by(env, game, seat)) == is_seen
    assert len(changes) > 1


def test_a_prompt_shows_only_what_its_text_does(tmp_path):
    rules = """
questions:
  guess: {takes: {secret: number, hint: number}, ask: "It is under {hint}.{if hint == 0} {secret}{end}"}
rules:
  game: |
    choose(p1, [1, 2], guess, pick([1, 2]), pick([3, 4]))
    end(over)
"""
    book = written(tmp_path, rules)
    env, root = pettingzoo_env(book), book.tree()
    games = [root.after(secret).after(hint).game for secret in root.falls for hint in root.after(secret).falls]
    asked, other = ([seen_by(env, game, seat) for game in games] for seat in ("p1", "p2"))
    assert asked[0] == asked[2] != asked[1] == asked[3]
    assert other[0] == other[1] == other[2]


@pytest.mark.parametrize(
    "name", ["tic_tac_toe", "hex", "lionheart", "yut", str(TESTS / "games/traditional/draughts.yaml")], ids=short
)
def test_without_secrets_memory_and_knowledge_give_the_same_array(name):
    assert not load(name).blank(None).has_secrets
    for env in steps_of(pettingzoo_env(load(name)), 3, 40):
        for number, seat in enumerate(env.possible_agents, 1):
            taken = env._fork.taken if env._fork and seat == env.agent_selection else ()
            assert np.array_equal(
                env.observe(seat)["observation"], env._layout.array(SeatTable(env.game, number), taken)
            )


def test_a_seed_gives_its_usual_deal_and_the_next_episodes():
    a, b = pettingzoo_env(load("bang")), pettingzoo_env(load("bang"))
    for env in (a, b):
        env.reset(7)
        assert env.game.zones == load("bang").start(seed=7).zones
        env.reset()
    assert a.game.zones == b.game.zones != load("bang").start(seed=7).zones


def test_it_can_be_sent_to_another_process():
    env = pettingzoo_env(load("liars_dice", "settings.dice=2"), 3)
    twin = pickle.loads(pickle.dumps(env))
    assert twin.action_names == env.action_names
    for each in (env, twin):
        each.reset(5)
    assert seen_by(twin, twin.game, "p3") == seen_by(env, env.game, "p3")


def test_it_draws_the_table_and_cuts_a_long_game_off(capsys):
    env = pettingzoo_env("tic_tac_toe", render_mode="human", max_moves=1)
    env.reset()
    env.step(env.action_names.index("b2"))
    assert "[X]" in capsys.readouterr().out
    assert env.last()[1:4] == (0, False, True)


def test_what_cannot_be_done_is_said_clearly(tmp_path, monkeypatch):
    with pytest.raises(ValueError, match="no actions to number"):
        pettingzoo_env(written(tmp_path, "rules: {game: end(over)}"))
    huge = "board: {files: 52, ranks: 52}\nkinds: {peg: {on_board: yes, has: {aim: cell}}}\npegs: {red: {}}\n"
    with pytest.raises(ValueError, match=r"largest part is `board.peg.aim`"):
        pettingzoo_env(
            written(tmp_path, huge + "rules:\n  game: |\n    spare(red).aim = choose(p1, cells)\n    end(over)")
        )
    with pytest.raises(RuntimeError, match="reset"):
        pettingzoo_env(load("leduc")).step(0)
    with pytest.raises(ValueError, match="another rulebook"):
        pettingzoo_env(load("leduc")).enter(load("hex").start())
    monkeypatch.delitem(sys.modules, "ruleplay.adapters.zoo")
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(ModuleNotFoundError, match="`research` extra"):
        pettingzoo_env("leduc")
