"""What `validate` says of options that show a secret is in tests/language/findings/secrets.yaml."""

import pytest
import ruleplay
from ruleplay.playtest.option_leaks import suspect_parts


@pytest.mark.parametrize(("game", "variants"), [("bang", ["sniper"]), ("goofspiel", [])])
def test_options_from_ones_own_hand_need_no_games(game, variants):
    assert list(suspect_parts(ruleplay.load(game, variants).model)) == []


@pytest.mark.parametrize(("target", "suspects"), [("take(deck, 2)", 1), ("disclose(take(deck, 2))", 0)])
def test_a_look_that_is_disclosed_is_meant(tmp_path, target, suspects):
    action = f"{{target: '{target}', do: 'move(target, player.hand)'}}"
    (tmp_path / "book.yaml").write_text(f"extends: bang\nadd: {{windows.play.actions.dig: {action}}}")
    assert len(list(suspect_parts(ruleplay.load(tmp_path / "book.yaml").model))) == suspects
