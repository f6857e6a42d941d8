"""In Toss, `low` ends `edge` games in six."""

import csv
import io
import json
import re

import pytest
from rich.cells import cell_len
from ruleplay.study.study_runner import Study
from ruleplay.study.tallies import Tally
from study.studies import TOSS, data, study, variant

SWEEP = ("sweep", TOSS, "settings.edge")


def test_each_result_is_what_simulate_gives():
    found = data(*SWEEP, "2..3", games=60, jobs=2)
    assert found["values"] == [2, 3] and found["aim"] is None
    assert found["results"] == [data("simulate", TOSS, "--set", f"settings.edge={edge}", games=60) for edge in (2, 3)]


@pytest.mark.parametrize(
    ("values", "aim", "expected", "sentence"),
    [
        ("1 3 5", "low=50%", {"nearest": 3, "close": [], "meets": True, "outside": None}, "nearer than each other"),
        ("1 3 5", "빨강=Blue", {"nearest": 3, "close": [], "target": "zones.team.blue"}, "includes the aim"),
        ("5 1", "endings.low=0.35", {"nearest": 1, "meets": False, "between": [1, 5]}, "try the values between"),
        ("1 2", "red=90%", {"nearest": 2, "outside": "below"}, "Values above 2"),
        ("4 6", "red=10%", {"nearest": 4, "outside": "above"}, "Values below 4"),
        ("6 7 1", "low=100%", {"nearest": 6, "close": [7], "games_to_tell": None}, "whether it is nearer than: 7"),
        ("1 3 5", "red=average", {"nearest": 3, "target": "average", "meets": True}, "the average is 50.0%"),
        ("1 3", "빨강=평균", {"nearest": 3, "target": "average"}, "includes the aim"),
        ("1 2", "pips=3.5", {"close": [2]}, "nearer than any other"),
    ],
)
def test_the_verdict_says_no_more_than_the_games_show(values, aim, expected, sentence):
    found = data(*SWEEP, *values.split(), "--aim", aim, games=400)
    assert {key: found["aim"][key] for key in expected} == expected
    assert sentence in " ".join(found["verdict"])


def test_values_on_either_side_of_the_aim_may_be_equally_near():
    aim = data(*SWEEP, 2, 4, "--aim", "low=50%", games=400)["aim"]
    assert {aim["nearest"], *aim["close"]} == {2, 4} and aim["between"] == [2, 4]


def test_a_negative_value_is_no_option():
    found = data(*SWEEP, "-3..-2", "--aim", "low=50%", -1, games=2)
    assert found["values"] == [-3, -2, -1]


def test_a_handful_of_games_names_no_value():
    found = data(*SWEEP, 0, 6, "--aim", "low=0%", games=10)
    assert found["aim"]["nearest"] is None and found["verdict"][0].startswith("Too few games")


def test_a_number_that_changes_nothing_gets_a_warning():
    assert "settings.idle made no difference" in data("sweep", TOSS, "settings.idle", 1, 2, games=40)["warnings"][0]


def test_only_a_rule_that_no_value_ran_gets_a_warning(tmp_path):
    hooks = {
        f"hooks.{id_}": {"after": {"toss": {"when": when, "do": "nothing"}}}
        for id_, when in [("some", "bar > 3"), ("never", "bar > 9")]
    }
    (warning,) = data("sweep", variant(tmp_path, add=hooks), "settings.edge", 2, 4, games=40)["warnings"]
    assert "hooks.never.after.toss never ran" in warning


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_plot_shows_the_estimates_and_the_aim(tmp_path, language):
    page, sheet = tmp_path / "page.html", tmp_path / "games.csv"
    lines = study(
        *SWEEP, "0..6", "--aim", "low=50%", "--lang", language, "--report", page, "--out", sheet
    ).stdout.split("\n")
    plot = [line for line in lines if re.match(r"[> ] \d .*o", line) and "%" in line]
    dots = [line.rindex("o") for line in plot]
    assert len(dots) == 7 and dots == sorted(set(dots)) and plot[3].startswith("> 3")
    assert plot[0].index("|") == pytest.approx((dots[0] + dots[-1]) / 2, abs=1)
    assert max(cell_len(line.rstrip()) for line in lines if line in plot or re.search(r"±\d", line)) <= 80
    first_figure = page.read_text("utf-8").split("</figure>")[0]
    assert first_figure.count("<circle") == 7 and 'class="target"' in first_figure
    rows = list(csv.DictReader(io.StringIO(sheet.read_text("utf-8-sig"))))
    assert len(rows) == 7 * 200
    assert all((row["ending"] == "low") == (int(row["measures.pips"]) <= int(row["value"])) for row in rows)


@pytest.mark.parametrize("batches", [0, 3])
def test_ctrl_c_leaves_every_value_with_the_same_games(monkeypatch, tmp_path, batches):
    usual = Study.run

    def run(self, pool, on_batch, keep_games):
        def interrupt(batch):
            if self.played >= batches:
                raise KeyboardInterrupt

        return usual(self, pool, interrupt, keep_games) if batches else None

    monkeypatch.setattr(Study, "run", run)
    done = study(*SWEEP, 1, 2, "--aim", "low=5%", "--json", "--report", tmp_path / "page.html")
    assert done.exit_code == 130
    assert [(each["games"], each["interrupted"]) for each in json.loads(done.stdout)["results"]] == [
        (batches, True)
    ] * 2


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("settings.egde 1 2", "did you mean `edge`"),
        ("settings.edge 1 2.5", "not a whole number"),
        ("settings.edge 1", "from 2 to 30 values"),
        ("settings.edge 1..999999999999", "from 2 to 30 values"),
        ("settings.edge 1..3 02", "`2` is among the values twice"),
        ("settings.edge 1,2,3", "only spaces"),
        ("settings.edge=1 2 3", "without `=`"),
        ("settings.edge 1 2 --set settings.edge=4", "leave it out of `--set`"),
        ("players 3 4", "no player count in common"),
        ("settings.edge 1 2 --aim lwo=50%", "did you mean `low`"),
        ("settings.edge 1 2 --aim low", "as in `low=50%`"),
        ("settings.edge 1 2 --aim low=40", "as in `low=40%`"),
        ("settings.edge 1 2 --aim pips=3%", "leave out the `%`"),
        ("settings.edge 1 2 --aim low=pips", "two different rates"),
        ("settings.edge 1 2 --aim pips=average", "no average to aim at"),
    ],
)
def test_a_mistake_is_refused_before_any_game(monkeypatch, line, message):
    monkeypatch.setattr(Tally, "merge", None)
    done = study("sweep", TOSS, *line.split())
    assert done.exit_code in (1, 2) and message in done.stderr and not done.stdout


def test_a_name_that_two_figures_have_needs_its_group(tmp_path):
    book = variant(tmp_path, add={"measures.low": {"is": "thrown"}})
    assert "`endings.low` or `measures.low`" in study("sweep", book, "settings.edge", 1, 2, "--aim", "low=1").stderr
