"""What a variant's rules did in the games: who took its actions, and what never ran."""

import pytest
import ruleplay
from ruleplay.study.batches import Simulator
from ruleplay.study.change_coverage import rules_of_variants
from ruleplay.study.plans import plan_for
from study.studies import DRAFT, data, study, variant

PATH = "windows.turn.actions.resign"
RESIGN = {"name": "Resign", "requires": {"able": "player == p2 and player.hat != cap"}, "do": "loser = player"}


def test_compare_says_who_used_a_new_action_and_how_they_fared(tmp_path):
    words = ("compare", DRAFT, variant(tmp_path, extends=DRAFT, add={PATH: RESIGN}), "--bot", "random")
    found = data(*words)
    ((path, groups),) = found["uses"].items()
    times, everyone = found["differences"][0]["counts"][PATH]["times"], groups["players"]["all"]
    assert path == PATH and 0 < times < 200
    assert [(each["count"], each["of"]) for each in everyone.values()] == [(times, 600), (0, times), (600 - times,) * 2]
    assert [seat["used"]["count"] for seat in groups["seats"].values()] == [0, times, 0]
    assert groups["zones.hat"]["cap"]["users_won"] is None
    assert sum(hat["used"]["count"] for hat in groups["zones.hat"].values()) == times
    report = study(*words).stdout
    assert report.index("does not show what an action does") < report.index("Users won")


def test_users_are_the_same_move_by_move(tmp_path, monkeypatch):
    book = ruleplay.load(variant(tmp_path, extends=DRAFT, add={PATH: RESIGN}))
    simulator = Simulator(plan_for(book.document, ("random",) * 3, 1, tracked=(PATH,)), book)
    in_kernel, _ = simulator.play_many(range(1, 31), False, 0)
    monkeypatch.setattr(Simulator, "plays_in_kernel", False)
    assert in_kernel.uses[PATH] and simulator.play_many(range(1, 31), False, 0)[0] == in_kernel


@pytest.mark.parametrize(("able", "never_ran"), [("yes", []), ("player.hat == none", [PATH])])
def test_simulate_warns_of_a_variants_rule_that_never_ran(tmp_path, able, never_ran):
    book = variant(tmp_path, extends=DRAFT, add={PATH: RESIGN | {"requires": {"able": able}}})
    assert data("simulate", book, "--bot", "random", games=20)["never_ran"] == never_ran
    assert (f"{PATH} never ran" in study("simulate", book, "--bot", "random", games=20).stdout) == bool(never_ran)


def test_a_shipped_variant_under_the_users_own_is_not_watched(tmp_path):
    book = ruleplay.load(variant(tmp_path, extends="hex/swap", add={"rules.idle": "nothing"}))
    assert [change.path for change in rules_of_variants(book, 2)] == ["rules.idle"]
