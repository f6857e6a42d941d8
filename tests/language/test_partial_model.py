"""Checking a broken rulebook gives its findings, and all of the model that is not itself wrong."""

from pathlib import Path

import pytest
import ruleplay
from ruleplay.language import check
from ruleplay.language.types import FLAG, NUMBER, PLAYER
from ruleplay.source import read_leniently

SKIRMISH = (Path(__file__).parent / "skirmish.yaml").read_text(encoding="utf-8")
MISTAKES = {
    "no players": ("players: [2, 3]", "players: 999", "limit"),
    "a zone": ("deck: {holds: card", "deck: {holds: crad", "unknown-name"),
    "a kind": ("    starts_in: heroes_left", "    on_board: yes", "no-board"),
    "an entry": ("like: spent", "like: spnet", "unknown-name"),
    "a copy": ("[7H, AH]", "[7H, AX]", "copy"),
    "a signature": ("{player: player, amount: number}", "{player: player, amount: int}", "unknown-name"),
    "a script's syntax": ("round += 1", "round +=", "syntax"),
    "a script's types": ("shuffle(deck)", "shuffle(3)", "type"),
    "a key that reading leaves out": ("    name: Sharp Sword", "    nmae: Sharp Sword", "unknown-key"),
}


@pytest.fixture
def edited(tmp_path):
    def write(*edits):
        text = SKIRMISH
        for old, new, _ in edits:
            assert old in text
            text = text.replace(old, new, 1)
        (tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
        return tmp_path / "mine.yaml"

    return write


@pytest.mark.parametrize("mistake", MISTAKES.values(), ids=MISTAKES)
def test_the_rest_of_the_model_is_there(mistake, edited):
    checker = check(read_leniently(edited(mistake)))
    model = checker.model
    assert [finding.code for finding in checker.findings] == [mistake[2]]
    assert list(model.entries) == ["knight", "witch", "thief", "sword", "potion", "shield"]
    assert model.entries["sword"].likes == ("spent",)
    assert model.zones["hand"].kind is model.kinds["card"]
    assert [each.type for each in model.rules["hurt"].routine.parameters] == [PLAYER, NUMBER]
    assert model.values["wounded"].routine.gives == FLAG
    assert [action.id for action in model.windows["play"].actions] == ["sword", "potion", "shield"]
    assert model.endings["fallen"].condition.type == FLAG


@pytest.mark.parametrize("mistake", MISTAKES.values(), ids=MISTAKES)
def test_loading_still_refuses_it(mistake, edited):
    with pytest.raises(ruleplay.RulebookError) as raised:
        ruleplay.load(edited(mistake))
    assert [finding.code for finding in raised.value.findings] == [mistake[2]]


@pytest.mark.parametrize(("first", "second"), [("no players", "a zone"), ("a zone", "a script's types")])
def test_nothing_is_said_of_what_rests_on_a_mistake(first, second, edited):
    findings = check(read_leniently(edited(MISTAKES[first], MISTAKES[second]))).findings
    assert [finding.code for finding in findings] == [MISTAKES[first][2]]


def test_a_sound_rulebook_has_no_findings(edited):
    assert check(read_leniently(edited())).findings == []
