"""What is offered in place of a header, key, number or name that is wrong."""

import re

import pytest
from ruleplay.messages import RulebookError, did_you_mean, nearest
from ruleplay.source import read


@pytest.fixture
def offered(write):
    def offered(variant):
        try:
            findings = read(write("mine.yaml", f"extends: duel.yaml\n{variant}\n")).findings
        except RulebookError as refusal:
            findings = refusal.findings
        (finding,) = findings
        return finding.severity, [each for each in re.findall("`(.+?)`", finding.fix) if each != "#"]

    return offered


IN_USE = ["name", "copies", "like", "power", "during.play"]


@pytest.mark.parametrize(
    ("header", "value", "severity", "headers"),
    [
        ("Powr", "2", "error", ["power"]),
        ("Name (ko)", "도끼", "error", ["name.ko"]),
        ("During play", "nothing", "error", ["during.play"]),
        ("durign.play", "nothing", "error", ["during.play"]),
        ("Card name", "Axe", "warning", ["name"]),
        ("Suit & rank", "7", "warning", ["copies"]),
        ("Amount", "2", "warning", ["numbers.amount"]),
        ("힘", "2", "warning", ["power"]),
        *((each, "2", "warning", IN_USE) for each in ("Qty", "Value", "Rules text", "During setup", "Text no")),
    ],
)
def test_only_headers_that_would_work_are_offered(header, value, severity, headers, offered, write):
    write("cards.csv", f"id,text,{header}\naxe,Deal {{amount}}.,{value}\n")
    write("names.yaml", "add: {names.power: {en: Might, ko: 힘}}")
    assert offered("include: [cards.csv, names.yaml]") == (severity, headers)


@pytest.mark.parametrize(
    ("variant", "words"),
    [
        ("add: {names.power: 힘, cards.axe: {힘: 2}}", ["power"]),
        ("add: {names.power: 힘}\ninclude: [more.yaml]", ["power"]),
        ("change: {cards.sword.copies: 12.5}", ["2"]),
        ("change: {cards.sword.copies: 2 cards}", ["2"]),
        ("change: {cards.sword.copies: 7D 8D}", ["[7D, 8D]"]),
        ("change: {players: two or three of us at most}", ["2"]),
        ("add: {kinds.player.has.used: []}", ["list of number"]),
        ("add: {state.rolls: [1, 2]}", ["list of number"]),
    ],
)
def test_the_fix_suits_what_was_written(variant, words, offered, write):
    write("more.yaml", "change: {cards.sword.힘: 2}")
    assert offered(variant) == ("error", words)


def test_a_part_of_a_long_name_leads_to_it_but_is_no_slip():
    known = ["brown_card", "blue_card", "stagecoach", *(f"x{number}" for number in range(12))]
    assert str(did_you_mean("Brown", known)) == "perhaps you mean `brown_card`"
    assert str(did_you_mean("card", known)) == "perhaps you mean `brown_card` or `blue_card`"
    assert str(did_you_mean("stage", known)) == "perhaps you mean `stagecoach`"
    assert [did_you_mean(word, known) for word in ("", "b", "own")] == [None] * 3
    assert nearest("brown", known) is None
