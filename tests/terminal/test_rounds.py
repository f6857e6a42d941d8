"""At one keyboard, what everyone sees of a night is the same whoever acts in it."""

import re

import pytest
from command_line import invoke

NIGHT = """
format: 1
name: Night
players: 4
settings: {wolf: 1}
state: {howls: 0}
endings: {over: {name: Over}}
questions: {how_loud: How loud?, go_on: Go on?}
rules:
  game: |
    choose(p2, [yes, no], go_on)
    privately for players[settings.wolf]:
      choose(players[settings.wolf], [7, 8], how_loud)
    dawn()
    choose(p1, [yes, no], go_on)
    end(over)
  dawn:
    says: Day breaks.
    do: howls += 1
"""


def started(folder, wolf, *typed):
    (folder / "night.yaml").write_text(NIGHT, encoding="utf-8")
    words = ["--name", "Ann", "--name", "Ben", "--name", "Cy", "--bot", "random", "--save", folder / f"{wolf}.json"]
    return invoke("play", folder / "night.yaml", "--set", f"settings.wolf={wolf}", *words, typed=typed)


def evening(folder, wolf):
    """What the three people see together, with each one's time behind the curtain cut out."""
    turns = [key for seat in (1, 2, 3) for key in ("y", "7" if seat == wolf else "y")]
    result = started(folder, wolf, "1", *turns)
    alone = r"(?s)looking: y\n.*?(?:> 7\n|looking: y\n)"
    return re.findall(alone, result.output), re.sub(alone, "", result.output).replace(f"{wolf}.json", "")


@pytest.mark.parametrize("wolf", [1, 2, 3])
def test_the_keyboard_goes_round_alike_whether_a_person_or_a_bot_acts(tmp_path, wolf):
    (alone, together), (_, with_a_bot) = evening(tmp_path, wolf), evening(tmp_path, 4)
    assert together == with_a_bot
    assert re.findall(r"Pass the keyboard to (\w+)|(Day breaks)", together)[:4] == [
        ("Ann", ""),
        ("Ben", ""),
        ("Cy", ""),
        ("", "Day breaks"),
    ]
    assert ["How loud?" in each for each in alone] == [seat == wolf for seat in (1, 2, 3)]
    assert ["nothing to choose" in each for each in alone] == [seat != wolf for seat in (1, 2, 3)]


def test_undo_does_not_tell_that_nobody_else_acted_in_the_night(tmp_path):
    shown = started(tmp_path, 1, "1", "y", "7", *"yyyy", "y", "undo").output
    assert "round of secret choices" in shown
    assert "round of secret choices" in invoke("resume", tmp_path / "1.json", typed=["y", "undo"]).output


@pytest.mark.parametrize(("seat", "steps"), [("p1", 2), ("none", 1), ("all", 2)])
def test_a_replay_has_no_steps_for_moves_that_its_seat_did_not_hear(tmp_path, seat, steps):
    started(tmp_path, 1, "1", "y", "7")
    shown = invoke("replay", tmp_path / "1.json", "--seat", seat).output
    assert re.findall(r"Move (\d) of (\d)", shown) == [(str(step), str(steps)) for step in range(steps + 1)]


@pytest.mark.parametrize(("wolf", "seer"), [(1, 3), (3, 1), (4, 2), (2, 2)])
def test_the_number_of_rounds_does_not_tell_in_what_order_two_roles_sit(tmp_path, wolf, seer):
    night = (
        f"for who in [p{wolf}, p{seer}]:\n      privately for who:\n        choose(who, [7, 8], how_loud)\n    dawn()"
    )
    (tmp_path / "night.yaml").write_text(re.sub(r"(?s)privately.*?dawn\(\)", night, NIGHT), encoding="utf-8")
    turns = [key for who in (wolf, seer) for seat in (1, 2, 3) for key in ("y", "7" if seat == who else "y")]
    words = ["--name", "Ann", "--name", "Ben", "--name", "Cy", "--bot", "random", "--save", tmp_path / "game.json"]
    output = invoke("play", tmp_path / "night.yaml", *words, typed=["1", *turns]).output
    assert re.findall(r"Pass the keyboard to (\w+)", output.partition("Day breaks")[0]) == ["Ann", "Ben", "Cy"] * 2
    assert "Day breaks" in output
