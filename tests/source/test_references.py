"""The index says where each name is used, in sound rulebooks and in broken ones."""

from pathlib import Path

import pytest
from ruleplay.source import lookup, read, read_leniently
from ruleplay.source.document import Misshapen
from ruleplay.source.references import words_of


def marked(place):
    return place.source.line(place.line)[place.column - 1 :][: place.length]


@pytest.fixture
def added(write):
    return lambda lines: read("duel.yaml", [write("mine.yaml", f"add:\n  {lines}\n")])


@pytest.mark.parametrize(
    ("lines", "uses"),
    [
        ("rules.mine: |\n    nothing\n    hurt(p1, zap)", [("rules.mine", "zap")]),
        ("rules.mine: {do: 'hurt(p1, settings.zap.most)'}", [("rules.mine.do", "settings.zap.most")]),
        ("values.mine: players[1].zap", [("values.mine", ".zap")]),
        ("values.mine: [1, zap]", [("values.mine", "zap")]),
        ("values.mine: zapper + un_zap", []),
        ("rules.mine: |\n    nothing  # not zap\n    # nor zap\n    zap()", [("rules.mine", "zap")]),
        ("board: {files: 2, ranks: 1, map: '# zap'}", [("board.map", "zap")]),
        ("cards.sword.text: {en: 'zap {{zap}} {zap + 1}', ko: '{zap}번'}", [("cards.sword.text", "zap")] * 2),
        ("questions.mine: zap or {zap}?", [("questions.mine", "zap")]),
        ("setup.army: {zap: 2}", [("setup.army", "zap")]),
        ("setup.zap: 2", []),
        ("rules.zap: nothing", []),
        ("examples.zap: {given: {p1.zap: 1}}", [("examples.zap.given", "p1.zap")]),
        ("examples.mine: {play: [p1 zap p2]}", [("examples.mine.play", "zap")]),
    ],
)
def test_a_use_is_found_with_its_path_and_place(lines, uses, added):
    found = added(lines).references.to("zap")
    assert [(each.path, each.name) for each in found] == uses
    assert [(each.place.source.name, marked(each.place)) for each in found] == [("mine.yaml", name) for _, name in uses]


def test_it_is_asked_by_dotted_name_and_by_path(write):
    document = read("duel.yaml")
    index = document.references
    assert document.references is index
    assert [each.name for each in index.to("life")] == ["player.life", "player.life", "victim.life"]
    assert [each.path for each in index.to("player.life", "cards")] == ["cards.potion.during.play"]
    assert [each.name for each in index.under("rules.hurt.do")] == ["victim.life", "amount"]
    assert index.under("rules.hur") == []
    assert (index.in_rules("hurt"), index.in_rules("hurt", "rules"), index.in_rules("potion_2")) == (True, False, False)


def test_it_is_asked_by_node_and_range(write):
    document = read("duel.yaml")
    script, inside = lookup(document, "rules.hurt.do"), document.references.inside
    assert {each.name for each in inside(lookup(document, "rules.hurt"))} == {
        "player",
        "number",
        "victim.life",
        "amount",
    }
    assert [marked(each.place) for each in inside(script, 0, len("victim"))] == ["victim"]
    assert [marked(each.place) for each in inside(script, len("victim."), len(script.text))] == ["life", "amount"]


def test_each_word_of_a_move_has_its_place(added):
    (move,) = lookup(added("examples.mine: {play: ['p1  sword p2.hand']}"), "examples.mine.play").items
    words = ["p1", "sword", "p2", "hand"]
    assert [each.text for each in words_of(move)] == [marked(each.place) for each in words_of(move)] == words


def test_it_serves_an_unsaved_rulebook_that_fits_neither_schema_nor_grammar(write, duel):
    text = duel.replace("  reach: 1", "  reach: {iz: [zap (], is: {a: zap +}}").replace("holds: card", "")
    with pytest.raises(Misshapen) as raised:
        read_leniently("duel.yaml", unsaved={Path("duel.yaml"): text.replace("{, ", "{")})
    assert [each.path for each in raised.value.draft.references.to("zap")] == ["values.reach.iz", "values.reach.is.a"]


@pytest.mark.parametrize(
    ("example", "stays"),
    [
        ("{stage: sip()}", False),
        ("{given: {potion_A.power: 1}}", False),
        ("{refused: {p1 potion: ready}}", False),
        ("{stage: 'nothing  # no potion'}", True),
        ("{text: 'No {potion}', expect: potions == 1}", True),
    ],
)
def test_an_example_leaves_with_an_entry_only_if_it_uses_it(example, stays, write, duel):
    write("duel.yaml", f"{duel}  mine: {example}\n")
    document = read("duel.yaml", [write("mine.yaml", "remove: [cards.potion]")])
    assert ("mine" in document.to_data()["examples"]) == stays
