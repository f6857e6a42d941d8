"""What `validate` says of options that show a secret is in tests/language/findings/secrets.yaml."""

import pytest
import ruleplay
from ruleplay.playtest.option_leaks import suspect_parts


@pytest.mark.parametrize(("game", "variants"), [("bang", ["sniper"]), ("goofspiel", [])])
def test_options_from_ones_own_hand_need_no_games(game, variants):
    assert list(suspect_parts(ruleplay.load(game, variants).model)) == []
