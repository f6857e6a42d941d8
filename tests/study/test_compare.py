import pytest
import ruleplay
from ruleplay.source.yaml.nodes import entries_of
from ruleplay.study.batches import Simulator
from ruleplay.study.plans import plan_for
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
    tries = [data("compare", TOSS, TOSS, games=150, seed=seed) for seed in range(30)]
    assert all(each["a"]["figures"] != each["b"]["figures"] for each in tries)
    assert sum(bool(each["changes"]) for each in tries) <= 4


def test_a_sheriffs_bonus_of_three_is_detected():
    result = data("compare", "bang", "--set", "settings.sheriff_bonus=3", games=500)
    assert changed(result)["endings", "law"]["low"] > 0
    assert result["differences"][0]["counts"] == {"values.starting_life": {"times": 500, "games": 500}}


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


@pytest.mark.parametrize(
    "sections",
    [
        {"add": {"teams.red.name.ja": "Aka", "hats.hat_a.text": {"pt-BR": "Chapéu"}}},
        {"add": {"questions.again.ask.ja": "Mō ichido?", "measures.pips.name": {"de": "Augen"}}},
        {"add": {"rules.toss.says": {"fr": "Lancé"}, "kinds.hat.several": "hats", "zones.bag.name": "Sack"}},
        {"change": {"questions.again": "Once more?"}},
    ],
)
def test_text_in_any_language_and_any_place_is_wording(tmp_path, sections):
    assert data("compare", TOSS, variant(tmp_path, **sections), games=1)["differences"] == []


def test_a_setting_that_is_named_like_a_text_is_a_rule(tmp_path):
    result = data("compare", TOSS, variant(tmp_path, add={"settings.name": {"en": 1}}), games=1)
    assert [each["path"] for each in result["differences"]] == ["settings.name"]


LUCKY_HAT = {
    "add": {"hats.lucky": {"size": 2}},
    "change": {"endings.low.winners": "players where it.team == red or it.hat.size == 2"}
    | {"endings.high.winners": "players where it.team == blue or it.hat.size == 2"},
}


def test_the_verdict_leads_with_a_new_entry_that_wins_too_often(tmp_path):
    result = data("compare", TOSS, variant(tmp_path, **LUCKY_HAT), games=300)
    assert result["verdict"][1].startswith("lucky, new in B, wins 100.0% (")
    assert [(each["id"], each["only_in"]) for each in result["outliers"]] == [("lucky", "b")]


def test_the_verdict_names_a_removed_entry_that_won_too_often(tmp_path):
    result = data("compare", variant(tmp_path, **LUCKY_HAT), TOSS, games=300)
    assert result["verdict"][1].startswith("lucky, gone from B, won 100.0% in A (")


def test_an_ordinary_new_entry_is_named_without_a_claim(tmp_path):
    result = data("compare", TOSS, variant(tmp_path, add={"hats.plain": {"size": 1}}), games=300)
    assert not result["outliers"] and "from the average of 50.0%: plain " in result["verdict"][1]


def test_the_largest_change_comes_first(tmp_path):
    book = variant(tmp_path, change=LUCKY_HAT["change"] | {"hats.hat_p.size": 2, "settings.edge": 4})
    verdict = data("compare", TOSS, book, games=1000)["verdict"]
    assert verdict[1].startswith("Wins of hat p: ") and any(line.startswith("low: ") for line in verdict)


def test_a_measure_that_never_varies_is_no_proof_of_sameness_but_may_have_changed(tmp_path):
    book = variant(tmp_path, change={"measures.pips.is": "settings.idle"})
    same, moved = (data("compare", book, "--set", f"settings.{each}=2", games=40) for each in ("edge", "idle"))
    assert next(each for each in same["figures"] if each["id"] == "pips")["high"] is None
    pips = changed(moved)["measures", "pips"]
    assert 0 < pips["low"] < 1 < pips["high"]


def test_a_bonus_for_a_role_that_nobody_has_was_never_read():
    result = data("compare", "bang/dodge_city", "--with", "tough_sheriff", "--players", 3, games=2)
    assert result["differences"][0]["counts"] == {"values.starting_life": {"times": 0, "games": 0}}
    assert "settings.sheriff_bonus was never read" in result["warnings"][0]


@pytest.mark.parametrize(
    ("script", "change"),
    [
        ("extra = settings.idle if thrown == 6 else 0", "settings.idle=2"),
        ("if thrown == 6 and -settings.idle < 0: nothing", "settings.idle=2"),
        ("extra = count(range(1, thrown - 5) where it in [settings.idle, 9])", "settings.idle=2"),
        ("extra = setup.prize.big if thrown == 6 else setup.prize.small", "setup.prize.big=9"),
        ("extra = bonus if thrown == 6 else 0", "hooks.extra.numbers.bonus=2"),
        ("if thrown == 6: thrown = 6 + extra - extra", "state.extra=2"),
        ("if thrown == 6: extra = sum(roll(coin, 1))", "dice.coin=[1, 2]"),
        ("if thrown == 6: shuffle(drawer)", "zones.drawer.pile=yes"),
    ],
)
def test_only_the_games_that_read_something_count_for_it(tmp_path, script, change):
    added = {
        "hooks.extra": {"numbers": {"bonus": 1}, "after": {"toss": script}},
        "setup.prize": {"small": 1, "big": 2},
        "state.extra": 0,
        "dice.coin": [0, 1],
        "zones.drawer": {"holds": "spoon", "seen_by": "everyone", "pile": False},
    }
    result = data("compare", variant(tmp_path, add=added), "--set", change, games=40)
    ((counts,),) = (each["counts"].values() for each in result["differences"])
    assert 0 < counts["games"] == result["b"]["figures"]["measures"]["six"]["count"]


def test_a_number_is_not_read_by_another_entry_with_the_same_script():
    result = data("compare", "bang", "--set", "cards.wells_fargo.numbers.amount=4", games=1)
    assert [list(each["counts"]) for each in result["differences"]] == [["cards.wells_fargo.during.play"]]


@pytest.mark.parametrize("name", ["bang/dodge_city", "lionheart", "leduc", "goofspiel"])
def test_counting_reads_changes_no_game(name):
    book = ruleplay.load(name)
    sections = ("settings", "setup", "state", "dice", "zones")
    paths = {f"{section}.{id_}" for section in sections for id_ in entries_of(book.model.root, section)}
    paths |= {f"{entry.path}.numbers" for entry in book.model.entries.values()}
    plans = [
        plan_for(book.document, ("advised",) * book.model.usual_players, 1, 300, frozenset(each))
        for each in (paths, ())
    ]
    (tally, counted), (_, plain) = (Simulator(plan, book).play_many(range(1, 2), True, 0) for plan in plans)
    assert tally.runs.total() and counted == plain


def test_a_new_ending_is_a_change_and_a_new_entry_is_only_listed(tmp_path):
    added = {"endings.six": {"name": "Six"}, "hooks.only_six": after_toss("thrown == 6", "end(six)")}
    book = variant(tmp_path, add=added | {"hats.new_hat": {"size": 2}})
    assert changed(data("compare", TOSS, book))["endings", "six"]["a"] == 0
    report = study("compare", TOSS, book, "--report", tmp_path / "report.html").stdout
    assert "only in B" in next(line for line in report.splitlines() if line.startswith("  new hat"))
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
