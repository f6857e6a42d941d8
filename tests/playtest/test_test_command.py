"""What an author sees of `ruleplay test`."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from command_line import invoke
from ruleplay.playtest.exploration import fault_search, shrinker

FAULTS = {
    "an invariant": (
        "add:\n  invariants.slow: all(p.at != 5 for p in players)",
        "`slow` is broken: p is p., p.at is 5",
    ),
    "an invariant after a rule": (
        "add:\n  invariants.slow: {after: advance, holds: player.at < 4}",
        "`slow` is broken: player.at is [45]",
    ),
    "a rule": ("change:\n  rules.advance.do: player.at += steps + 0 / (player.at - 3)", "divides by 0"),
    "a loop": ("add:\n  hooks.spin: {after: {advance: 'while player.at == 3: stuck = no'}}", "1,000,000 steps"),
    "a prompt": ("change:\n  windows.go.ask: '{6 / (player.at - 3)}'", "divides by 0"),
    "a measure": ("add:\n  measures.pace: {is: 1 / (p1.at - p1.at)}", "divides by 0"),
    "the setup": ("add:\n  hooks.crowd: {before: {game: 'if count(players) == 3: p1.at = -1'}}", "`nobody_goes_back`"),
    "no option": ("add:\n  windows.go.may_pass: no\n  cards.walk.requires: {fresh: player.at < 2}", "has no option"),
    "no end": ("add:\n  hooks.mud: {after: {advance: 'if player.at == 3: stuck = yes'}}", "cannot end: 400 uniformly"),
}


@pytest.fixture(autouse=True)
def in_a_folder_with_a_rulebook(tmp_path, monkeypatch):
    shutil.copy(Path(__file__).with_name("race.yaml"), tmp_path)
    monkeypatch.chdir(tmp_path)
    for module in (fault_search, shrinker):
        monkeypatch.setattr(module, "EFFORT", 2_000)


def ruleplay(*arguments):
    return invoke(*arguments)


def with_variant(text, *options):
    Path("mine.yaml").write_text(f"extends: race.yaml\n{text}\n", encoding="utf-8")
    return ruleplay("test", "mine.yaml", "--max-moves", "400", *options)


def the_error(result):
    return re.search(r"^\S+:\d+:\d+: error: .*", result.stdout, re.MULTILINE)[0]


def the_example(result):
    return re.search(r"^examples:\n(  .*\n)+", result.stdout, re.MULTILINE)[0]


def run_the_command_shown(result):
    return ruleplay(*shlex.split(re.findall(r"ruleplay (test .*)", result.stdout)[-1]))


def test_a_sound_rulebook_passes_and_shows_progress():
    result = ruleplay("test", "race.yaml", "--games", "60", "--seed", "5")
    assert result.exit_code == 0
    assert re.fullmatch(
        r"Examples: 1 passed.\nSearch: no fault in 60 games \(.* moves; players: 2, 3\), with --seed 5.\n",
        result.stdout,
    )
    assert "Searching: 30 of 60 games" in result.stderr


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_comes_with_an_example_and_a_command_that_fail_in_the_same_way(fault):
    variant, message = FAULTS[fault]
    found = with_variant(variant, "--seed", "1")
    assert found.exit_code == 1
    assert re.search(message, the_error(found))
    again = run_the_command_shown(found)
    pasted = with_variant(f"{variant}\n{the_example(found)}", "--games", "0")
    alone = run_the_command_shown(pasted)
    assert (again.exit_code, pasted.exit_code, alone.exit_code) == (1, 1, 1)
    assert the_error(again) == the_error(found)
    assert the_error(alone) == the_error(pasted)
    assert the_error(found).endswith(the_error(pasted).partition(": error: ")[2])


def test_the_pasted_example_passes_once_the_fault_is_mended():
    found = with_variant(FAULTS["a rule"][0], "--seed", "1")
    assert "Examples: 2 passed." in with_variant(the_example(found), "--games", "0").stdout


def test_the_game_is_shrunk_to_the_fewest_moves_and_told_in_the_games_words():
    result = with_variant("add:\n  invariants.slow: p1.at < 4", "--seed", "1", "--lang", "ko")
    assert re.search(r"players: 2\n    play: \[p1 run_\d, p2 \w+, p1 run_\d\]", the_example(result))
    assert "p1이 달리기를 사용합니다." in result.stdout


def test_a_game_that_cannot_end_is_cut_at_the_move_that_dooms_it():
    trap = "add:\n  windows.go.actions.dig: {requires: {late: player.at == 9}, do: stuck = yes}"
    assert re.search(r" dig\]$", the_example(with_variant(trap, "--seed", "1")).rstrip())


def test_the_same_seed_gives_the_same_search():
    first = ruleplay("test", "race.yaml", "--games", "30")
    seed = re.search(r"--seed (\d+)", first.stdout)[1]
    assert ruleplay("test", "race.yaml", "--games", "30", "--seed", seed).stdout == first.stdout


def test_an_inherited_example_that_a_variant_breaks_is_a_consequence():
    result = with_variant("change:\n  cards.run.during.go: advance(player, 3)", "--games", "0")
    assert result.exit_code == 0
    assert "  running_is_two_steps: this does not hold: p1.at is 3" in result.stdout
    assert "error:" not in result.stdout + run_the_command_shown(result).stdout


def test_an_example_is_told_when_its_ending_holds_but_was_not_checked():
    ending = "add:\n  endings.head_start: {when: p1.at == 3, winners: p1}\n"
    example = "examples:\n  early: {given: {p1: {at: 3}}, start: nothing, ending: head_start}"
    result = with_variant(ending + example, "--example", "early")
    assert result.exit_code == 1
    assert "fix: its `when` holds, but endings are tested only by `check_endings()`" in result.stdout
    assert "check_endings" not in with_variant(ending + example.replace("3", "2"), "--example", "early").stdout


def test_what_was_never_reached_is_listed():
    result = with_variant(
        "add:\n  cards.fly: {like: walk, copies: 0}\n  cards.blank: {copies: 0}\n  cards.dud: {copies: 1}\n"
        "  hooks.luck: {before: {advance: nothing}, after: {advance: {when: steps > 5, do: nothing}}}\n"
        "  windows.go.actions.rest: {requires: {never: player.at > 99}, do: nothing}",
        *("--games", "20", "--seed", "1"),
    )
    listed = result.stdout.partition("Never reached by an example or a game:\n")[2]
    assert result.exit_code == 0
    assert re.findall(r"mine.yaml:\d+:\d+: (.*)", listed) == [
        "cards.fly",
        "cards.blank",
        "hooks.luck.after.advance",
        "windows.go.actions.rest",
    ]


def test_a_trace_shows_what_ran_from_which_line_with_which_values():
    result = ruleplay("test", "race.yaml", "--example", "running_is_two_steps", "--trace")
    assert "  race.yaml:14: action cards.run.during.go (player=p1, this=run_1)\n" in result.stdout
    assert "  race.yaml:24: rule rules.advance (player=p1, steps=2)\n" in result.stdout


def test_a_trace_names_the_cell_of_a_spreadsheet():
    Path("cards.csv").write_text('id,during.go\nrun,"advance(player, 1 + 1)"\n', encoding="utf-8")
    result = with_variant("include: [cards.csv]", "--example", "running_is_two_steps", "--trace")
    assert "  cards.csv, row 2, column B (during.go): action cards.run.during.go (player=p1" in result.stdout


def test_a_trace_follows_the_faulty_game_move_by_move():
    result = with_variant("add:\n  invariants.slow: p2.at < 2", "--seed", "1", "--trace")
    assert re.search(r"^p2 run_\d\n.*cards.run.during.go.*\n.*advance \(player=p2, steps=2\)", result.stdout, re.M)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--players", "9"], "is for 2, 3 players"),
        (["--games", "-1"], "--games"),
        (["--example", "runing_is_two_steps"], "did you mean `running_is_two_steps`?"),
        (["--play", "p1 pass"], "needs the game's --seed"),
        (["--seed", "1", "--play", "p1 pass, p1 pass"], "move 2: p2 is asked"),
        (["--seed", "1", "--play", "p1 fly"], "move 1: p1 cannot choose `fly`"),
        (["--games", "1", "--example", "x"], "only one of"),
    ],
)
def test_a_wrong_command_line_is_explained(options, message):
    result = ruleplay("test", "race.yaml", *options)
    assert result.exit_code == 2
    assert message in result.stderr


def test_nothing_is_left_in_the_users_folder():
    command = [
        sys.executable,
        "-P",
        "-c",
        "from ruleplay.commands import main; main()",
        "test",
        "race.yaml",
        "--games",
        "9",
    ]
    subprocess.run(command, check=True, capture_output=True)
    assert os.listdir() == ["race.yaml"]
