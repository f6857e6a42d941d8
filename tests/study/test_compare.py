import pytest
from study.studies import TOSS, data, run, study, variant


def after_toss(condition, script="nothing"):
    return {"after": {"toss": {"when": condition, "do": script}}}


def changed(result):
    return {(change["group"], change["id"]): change for change in result["changes"]}


def test_a_change_comes_first_with_an_interval_round_the_truth():
    words = ("compare", TOSS, "--set", "settings.edge=4")
    changes = changed(data(*words, games=1000))
    assert set(changes) == {("endings", "low"), ("endings", "high"), ("zones.team", "red"), ("zones.team", "blue")}
    assert 0 < changes["endings", "low"]["low"] < 1 / 6 < changes["endings", "low"]["high"]
    report = study(*words, games=1000).stdout
    assert report.index("Wins of Red: ") < report.index("Bots: advised in every seat") < report.index("Endings")


def test_with_too_few_games_it_says_how_many_it_would_take():
    words = ("compare", TOSS, "--set", "settings.edge=4")
    few = data(*words, games=60)
    assert few["verdict"][0].startswith("Too few games to tell")
    needed = few["figures"][0]["games_to_tell"]
    assert f"about {needed:,} games of each" in few["verdict"][1]
    assert needed > 60


def test_a_handful_of_games_never_gives_a_verdict():
    result = data("compare", TOSS, "--set", "settings.edge=6", games=20)
    assert not result["changes"] and "at least 30 finished games" in result["verdict"][0]


def test_a_rulebook_seldom_differs_from_itself():
    tries = [data("compare", TOSS, TOSS, games=150, seed=seed) for seed in range(60)]
    assert all(each["a"]["figures"] != each["b"]["figures"] for each in tries)
    assert sum(bool(each["changes"]) for each in tries) <= 6


def test_a_sheriffs_bonus_of_three_is_detected():
    result = data("compare", "bang", "--set", "settings.sheriff_bonus=3", games=500)
    assert changed(result)["endings", "law"]["low"] > 0
    assert result["differences"][0]["counts"] == {"rules.set_up": {"times": 500, "games": 500}}


def test_an_added_rule_is_counted_in_real_games_only(tmp_path):
    book = variant(tmp_path, add={"hooks.lucky": after_toss("thrown == 6")})
    result = data("compare", TOSS, book, "--bot", "search:4", games=60)
    sixes = result["b"]["figures"]["measures"]["six"]["count"]
    assert result["differences"][0]["counts"] == {"hooks.lucky.after.toss": {"times": sixes, "games": sixes}}
    assert sixes and not result["warnings"]


@pytest.mark.parametrize(
    ("verb", "path", "value", "is_met"),
    [
        ("add", "hooks.seven", after_toss("thrown == 7"), False),
        ("add", "rules.forgotten", "thrown = 1", False),
        ("change", "rules.toss", "thrown = 1", True),
        ("change", "settings.idle", 2, False),
        ("change", "settings.edge", 2, True),
        ("change", "values.spare_bar", 2, False),
        ("change", "values.bar", 2, True),
        ("change", "spoons.wooden.size", 2, False),
        ("change", "hats.hat_a.size", 2, True),
        ("change", "dice.die", [1, 6], True),
    ],
)
def test_it_warns_of_a_change_that_no_game_met(tmp_path, verb, path, value, is_met):
    result = data("compare", TOSS, variant(tmp_path, **{verb: {path: value}}), games=40)
    assert [(each["path"].startswith(path), each["never_ran"]) for each in result["differences"]] == [
        (True, not is_met)
    ]
    assert [path in warning for warning in result["warnings"]] == ([] if is_met else [True])


@pytest.mark.parametrize(("players", "warnings"), [(5, 1), (7, 0)])
def test_it_warns_of_a_change_for_another_number_of_players(players, warnings):
    changes = ("--set", "setup.roles.7.outlaw=4", "--set", "setup.roles.7.deputy=1")
    result = data("compare", "bang", *changes, "--players", players, games=1)
    assert sum("outlaw is for another number of players" in each for each in result["warnings"]) == warnings


def test_new_wording_is_no_change_of_rules(tmp_path):
    result = data("compare", TOSS, variant(tmp_path, change={"teams.red.name.en": "Crimson"}))
    assert not result["differences"] and "have the same rules" in result["verdict"][1]


def test_a_new_ending_is_a_change_and_a_new_entry_is_only_listed(tmp_path):
    added = {"endings.six": {"name": "Six"}, "hooks.only_six": after_toss("thrown == 6", "end(six)")}
    book = variant(tmp_path, add=added | {"hats.new_hat": {"size": 2}})
    assert changed(data("compare", TOSS, book))["endings", "six"]["a"] == 0
    report = study("compare", TOSS, book, "--report", tmp_path / "report.html").stdout
    assert "only in B" in next(line for line in report.splitlines() if "new hat" in line)
    assert "only in B" in (tmp_path / "report.html").read_text("utf-8")


def test_what_ran_is_the_same_on_any_number_of_cores():
    words = ("compare", "bang", "bang/high_noon", "--set", "values.hand_limit.is=player.life + 1")
    assert data(*words, games=12, jobs=2) == data(*words, games=12)


@pytest.mark.parametrize(
    ("words", "message"), [([TOSS], "name a second rulebook"), ([TOSS, "leduc"], "no player count in common")]
)
def test_it_says_why_it_cannot_compare(words, message):
    result = run("compare", *words)
    assert result.exit_code == 2 and message in result.stderr


@pytest.mark.parametrize("change", ["teams.red.pass=6", "measures.pips.is=thrown + 5"])
def test_a_real_change_is_never_put_down_to_luck(tmp_path, change):
    passing = {"kinds.team.has": {"pass": 3}, "teams.red.pass": 3}
    result = data("compare", variant(tmp_path, add=passing, change={"values.bar": "p1.team.pass"}), "--set", change)
    assert result["changes"] and [each["path"] for each in result["differences"]] == [change.partition("=")[0]]
    assert not any("same rules" in sentence for sentence in result["verdict"])


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_rule_that_never_ran_comes_with_what_to_try(tmp_path, language):
    book = variant(tmp_path, add={"rules.forgotten": "thrown = 1"})
    (warning,) = data("compare", TOSS, book, "--lang", language, games=1)["warnings"]
    assert "advice" in warning and "--bot random" in warning


def test_workers_that_start_afresh_as_on_macos_and_windows_give_the_same_result(monkeypatch):
    monkeypatch.setattr("ruleplay.study.workers.START_METHOD", "spawn")
    words = ("compare", TOSS, "--set", "values.bar=2")
    assert data(*words, jobs=2) == data(*words)
