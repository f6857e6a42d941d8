"""What Lionheart's rules leave to a setting."""

import ruleplay


def test_the_armies_stay_centred_on_a_larger_board():
    game = ruleplay.load("lionheart", sets=["board.files=11", "board.ranks=10"]).start(seed=1)
    assert game.evaluate("[unit.cell for unit in pieces where it == king]") == ["f1", "f10"]
    assert sorted(game.evaluate("[unit.cell.file for unit in army(p2) where it == infantry]")) == [4, 5, 6, 7, 8]


def test_a_setting_allows_passing():
    game = ruleplay.load("lionheart", sets=["settings.may_pass=yes"]).start(seed=1)
    first = game.decision.seat
    game.choose("pass")
    game.choose("pass")
    assert game.decision.seat != first
