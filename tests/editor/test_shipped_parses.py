"""A shipped file is parsed once, and counts against the limits each time."""

import pytest
from ruleplay import limits
from ruleplay.messages import RulebookError
from ruleplay.source import read


def test_two_readings_share_a_parse_and_not_their_changes():
    changed, plain = read("tic_tac_toe", sets=["marks.cross.symbol=Y"]), read("tic_tac_toe")
    assert changed.root.place.source is plain.root.place.source
    assert [each.to_data()["marks"]["cross"]["symbol"] for each in (changed, plain)] == ["Y", "X"]


def test_a_shared_parse_counts_against_the_limit(monkeypatch):
    read("tic_tac_toe")
    monkeypatch.setattr(limits, "NODES", 50)
    with pytest.raises(RulebookError) as refusal:
        read("tic_tac_toe")
    assert refusal.value.findings[0].cause.id == "too-large.nodes"
