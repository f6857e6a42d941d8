"""What `extends`, `change`, `add` and `remove` do."""

import pytest
from ruleplay.messages import RulebookError, UnknownBook
from ruleplay.source import differences, lookup, read, read_leniently, shipped
from ruleplay.source.yaml.nodes import to_data


@pytest.fixture
def vary(write):
    return lambda text: read(write("mine.yaml", f"extends: duel.yaml\n{text}\n"))


@pytest.mark.parametrize(
    ("variant", "path", "result"),
    [
        ("change: {settings.bonus: 2}", "settings", {"bonus": "2", "hand_size": "3"}),
        ("change: {kinds.card.spelling.rank.7: 8}", "kinds.card.spelling.rank.7", "8"),
        ("change: {cards.potion.during.play.do: sip()}", "cards.potion.during.play", {"do": "sip()"}),
        ("change: {cards.sword.name.en: Sabre}", "cards.sword.name", {"en": "Sabre"}),
        ("change: {cards.sword.name.ko: 검}", "cards.sword.name", {"en": "Sword", "ko": "검"}),
        ("change: {cards.potion.questions.how_much.ko: 몇}", "cards.potion.questions.how_much.ask.ko", "몇"),
        ("change: {cards.sword.power: 5}", "cards.sword.power", "5"),
        ("change: {cards.sword.power: 5}", "templates.weapon.power", "2"),
        ("change: {cards.sword.modify.reach.when: yes}", "cards.sword.modify", {"reach": {"when": "yes"}}),
        ("change: {cards.potion.rank: 3}", "cards.potion.rank", "3"),
        ("change: {zones.hand.active: yes}", "zones.hand.active", "yes"),
        ("change: {display.out: no}", "display", {"out": "no"}),
        ("change: {cards.sword.copies.2: A}", "cards.sword.copies", ["A", "7", "7"]),
        ("add: {cards.sword.copies: [A, A]}", "cards.sword.copies", ["2", "7", "7", "A", "A"]),
        ("add: {players: 4}", "players", ["2", "3", "4"]),
        ("add: {examples.a_sword_hurts.expect: yes}", "examples.a_sword_hurts.expect", ["potion_limit == 1", "yes"]),
        ("add: {hooks.mine: {modify: {reach: 2}}}", "hooks", {"mine": {"modify": {"reach": "2"}}}),
        ("add: {cards.potion.after.hurt: sip()}", "cards.potion.after", {"hurt": "sip()"}),
        ("add: {cards.potion.during.play from deck: sip()}", "cards.potion.during.play from deck.do", "sip()"),
        (
            "add: {cards.potion.during.play.requires.hurt: yes}",
            "cards.potion.during.play",
            {"do": "player.life += 1", "requires": {"hurt": "yes"}},
        ),
        ("add: {events.storm: {wind: 2}, kinds.event: {has: {wind: 0}}}", "events", {"storm": {"wind": "2"}}),
        ("remove: [cards.sword.copies.7]", "cards.sword.copies", ["2", "7"]),
        ("add: {cards.sword: {power: 9}}\nremove: cards.sword", "cards.sword", {"power": "9"}),
        ("change:\nadd:\nremove:\nexamples:", "settings.bonus", "1"),
    ],
)
def test_a_path_gets_its_value(variant, path, result, vary):
    document = vary(variant)
    assert to_data(lookup(document, path)) == result
    assert document.findings == []


def test_changing_an_alias_leaves_its_twin_alone(write, duel):
    write("duel.yaml", duel + "setup:\n  first: &both {n: 1}\n  second: *both\n")
    assert read("duel.yaml", sets=["setup.first.n=2"]).to_data()["setup"] == {"first": {"n": "2"}, "second": {"n": "1"}}


def test_a_removed_entry_takes_its_names_advice_and_examples_along(vary):
    document = vary("remove: [cards.potion]")
    data = document.to_data()
    assert data["advice"] == {"worth": {"sword": "2"}, "after": {}, "rate": {"play": {"sword": "2"}}}
    assert data["names"] == {}
    assert list(data["examples"]) == ["a_sword_hurts"]
    assert {path: str(place) for path, place in document.removed.items()} == {"cards.potion": "mine.yaml:2:10"}


def test_a_removed_section_takes_along_what_each_of_its_entries_would(vary):
    whole, one_by_one = (vary(f"remove: [{paths}]").to_data() for paths in ("cards", "cards.sword, cards.potion"))
    assert whole | {"cards": {}} == one_by_one
    assert whole["advice"] == {"worth": {}, "after": {}, "rate": {"play": {}}}


def test_a_shared_base_is_applied_once_and_may_be_overruled(write):
    write("base.yaml", "extends: duel.yaml\nadd: {players: 4}\nchange: {settings.bonus: 2}\n")
    write("a.yaml", "extends: base.yaml\nname: A\nchange: {settings.bonus: 3}\n")
    write("b.yaml", "extends: ./base.yaml\nchange: {settings.hand_size: 4}\n")
    document = read("a.yaml", ["b.yaml"], ["settings.hand_size=5"])
    assert document.to_data()["players"] == ["2", "3", "4"]
    assert document.to_data()["settings"] == {"bonus": "3", "hand_size": "5"}
    assert document.findings == []
    assert [it.label for it in document.variants] == ["base.yaml", "a.yaml", "b.yaml", "settings.hand_size=5"]
    assert document.arguments == ("a.yaml", "--with", "b.yaml", "--set", "settings.hand_size=5")


def test_a_variant_may_come_in_parts(write, vary):
    write("parts/shield.yaml", "add:\n  cards.shield: {}\nexamples:\n  it_blocks: {expect: yes}\n")
    document = vary("include: parts/shield.yaml\nchange: {examples.a_sword_hurts.expect: no}")
    assert list(document.to_data()["cards"]) == ["sword", "potion", "shield"]
    assert document.inherited_examples == {"a_potion_heals"}


@pytest.mark.parametrize(
    ("setting", "result"),
    [
        ("cards.sword.text=Draw: 2 #cards", "Draw: 2 #cards"),
        ("cards.sword.text={player} draws", "{player} draws"),
        ("cards.sword.text={en: Sharp, ko: 예리함}", {"en": "Sharp", "ko": "예리함"}),
        ("cards.sword.copies=[A, 2]", ["A", "2"]),
        ("values.reach=1 == 2", "1 == 2"),
    ],
)
def test_a_value_on_the_command_line_needs_no_yaml_quotes(setting, result, write):
    assert to_data(lookup(read("duel.yaml", sets=[setting]), setting.partition("=")[0])) == result


def test_a_shipped_variant_goes_by_its_short_name_too():
    for name in shipped():
        game, _, short = name.partition("/")
        if short:
            assert read(game, [short]).to_data() == read(game, [name]).to_data() == read(name).to_data()


def test_an_unknown_name_is_the_callers_mistake(write):
    with pytest.raises(UnknownBook, match="did you mean `lionheart`"):
        read("lionhart")
    with pytest.raises(RulebookError) as raised:
        read(write("mine.yaml", "extends: lionhart"))
    assert not isinstance(raised.value, UnknownBook)


def test_lenient_reading_goes_on_past_a_slip(write):
    write("mine.yaml", "extends: duel.yaml\nchange: {settings.bnous: 2}\nadd: {cards.axe: {pwoer: 3}}\n")
    document = read_leniently("mine.yaml")
    assert [finding.code for finding in document.findings] == ["unknown-path", "unknown-key"]
    assert lookup(document, "cards.axe.power").number == 3


def test_differences_are_paths(vary):
    mine = vary(
        "remove: [cards.sword.copies.7, settings.hand_size]\n"
        "change: {settings.bonus: 2}\n"
        "add: {players: 4, hooks.mine: {}, cards.potion.during.play.says: Gulp}"
    )
    found = differences(read("duel.yaml"), mine)
    assert [(it.kind, it.path, it.old and to_data(it.old), it.new and to_data(it.new)) for it in found] == [
        ("added", "players", None, "4"),
        ("changed", "settings.bonus", "1", "2"),
        ("removed", "settings.hand_size", "3", None),
        ("removed", "cards.sword.copies", "7", None),
        ("added", "cards.potion.during.play.says", None, "Gulp"),
        ("added", "hooks.mine", None, {}),
    ]


def test_looking_up_a_misspelt_path_offers_the_nearest(write):
    with pytest.raises(RulebookError, match="did you mean `sword`"):
        lookup(read("duel.yaml"), "cards.swrod.power")


def test_a_variant_adds_to_an_entry_that_its_own_sheet_makes(vary, write):
    write("cards.csv", "id,like,numbers.cut\naxe,weapon,2\n")
    document = vary("include: [cards.csv]\nadd: {cards.axe.after.hurt: nothing, cards.axe.numbers.dent: 1}")
    axe = {"like": "weapon", "numbers": {"cut": "2", "dent": "1"}, "after": {"hurt": "nothing"}}
    assert (to_data(lookup(document, "cards.axe")), document.findings) == (axe, [])


def test_extends_takes_a_name_for_people_unless_it_is_a_path_or_a_folder_has_it(write, duel):
    assert read(write("mine.yaml", "extends: 헥스\n")).to_data() == read("hex").to_data()
    with pytest.raises(RulebookError, match=r"\./헥스"):
        read(write("path.yaml", "extends: ./헥스\n"))
    write("헥스/rulebook.yaml", duel)
    assert read("mine.yaml").to_data() == read("duel.yaml").to_data()
