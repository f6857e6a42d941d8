"""`ruleplay test` fails for each fault planted in a copy of a shipped rulebook."""

import re
from pathlib import Path

import pytest
import yaml
from command_line import invoke
from ruleplay.playtest.exploration import fault_search, shrinker
from ruleplay.source import dump, read

FOUND_WITHOUT_EXAMPLES = {
    "Beer heals past the maximum": ("bang", "cards.beer.rules.drink.do=regain(player, strength)", "`life_is_capped`"),
    "the Saloon heals past the maximum": (
        "bang",
        "cards.saloon.during.play=for guest in living: guest.life += 1",
        "`life_is_capped`",
    ),
    "a stolen card vanishes": (
        "bang",
        "cards.panic.during.play.do=move(rob(player, target), box)",
        "`no_card_is_lost`",
    ),
    # A thing lies in one place, so a copy can only come out of the box.
    "a stolen card is copied": (
        "bang",
        "cards.panic.during.play.do=move(spare(rob(player, target).entry), player.hand)",
        "is left in the box",
    ),
    "a new weapon does not replace the old": (
        "bang",
        "templates.weapon.during.play=move(this, player.table)",
        "`one_weapon`",
    ),
    "a player is jailed twice": (
        "bang",
        "cards.jail.during.play.requires.not_twice.that=yes",
        "`no_name_twice_in_play`",
    ),
    "the dead keep their cards": ("bang", "rules.leave.do=nothing", "`the_dead_hold_nothing`"),
    "a player lives on with no life": ("bang", "values.dying.is=player.life < 0", "`the_living_have_life`"),
    "the General Store leaves cards lying": (
        "bang",
        "cards.general_store.during.play=repeat 2: move(next_card(), middle)",
        "`nothing_is_left_lying`",
    ),
    "only one card is discarded": (
        "bang",
        "rules.discard_phase.do=if count(player.hand) > hand_limit(player): discard_from_hand(player)",
        "`hand_limit_is_kept`",
    ),
    "seven players have eight roles": ("bang", "setup.roles.7.outlaw=4", "`every_seat_has_one_role`"),
    "a unit with no figures stays": (
        "lionheart",
        "rules.lose_figures.do=unit.figures -= amount",
        "`figures_fit_the_unit`",
    ),
    "a unit attacks twice": (
        "lionheart",
        "windows.act.actions.attack.requires.once_a_turn.that=yes",
        "`one_attack_a_turn`",
    ),
    "a destroyed unit is lost": ("lionheart", "rules.destroy.do=move(unit, box)", "`no_unit_is_lost`"),
    "play goes on without a king": ("lionheart", "endings.king_killed.when=no", "`both_kings_stand`"),
    "a fleeing unit lands on another": (
        "lionheart",
        "rules.flee.do=if step(unit.cell, way): move(unit, step(unit.cell, way))",
        "stands",
    ),
    "an empty hand is robbed": ("bang", "values.can_be_robbed.is=yes", "has no option"),
}
FOUND_BY_EXAMPLES = {
    "the Mustang brings its rider closer": ("bang", "cards.mustang.modify.distance.to=max(1, value - amount)"),
    "the Sheriff can be jailed": ("bang", "cards.jail.during.play.requires.not_the_sheriff.that=yes"),
    "Slab needs only one Missed!": ("bang", "characters.slab_the_killer.numbers.misses=1"),
    "knights fall to one hit": ("lionheart", "units.knight.toughness=1"),
    "the king panics": ("lionheart", "units.king.steadfast=no"),
}


def run_with_fault(folder, book, fault, *options, examples):
    root = read(book, sets=[fault]).root
    file = folder / "faulty.yaml"
    file.write_text(dump(root if examples else root.without("examples")), encoding="utf-8")
    return invoke("test", str(file), "--seed", "1", *options)


@pytest.mark.parametrize("fault", FOUND_WITHOUT_EXAMPLES)
def test_the_search_alone_finds(fault, tmp_path, monkeypatch):
    for module in (fault_search, shrinker):
        monkeypatch.setattr(module, "EFFORT", 100)
    book, change, message = FOUND_WITHOUT_EXAMPLES[fault]
    result = run_with_fault(tmp_path, book, change, examples=False)
    assert result.exit_code == 1
    assert "Search: a fault" in result.stdout
    assert message in result.stdout


@pytest.mark.parametrize("fault", FOUND_BY_EXAMPLES)
def test_an_example_finds(fault, tmp_path):
    result = run_with_fault(tmp_path, *FOUND_BY_EXAMPLES[fault], "--games", "0", examples=True)
    assert result.exit_code == 1
    assert "error: example `" in result.stdout


RARE = yaml.safe_load((Path(__file__).parents[2] / "benchmarks/planted/tuning.yaml").read_text("utf-8"))


@pytest.mark.parametrize("fault", ["a hand of three beside a neighbour", "a knight rolls only panics"])
def test_steering_finds_a_rare_meeting_that_uniform_play_misses(fault, run, monkeypatch):
    monkeypatch.setattr(shrinker, "EFFORT", 500)
    monkeypatch.setattr(fault_search, "EFFORT", 500)
    monkeypatch.setattr(fault_search, "UNIFORM_SHARE", 1)
    assert run("test a.yaml --seed 1 --games 60", a=RARE[fault]).exit_code == 0
    monkeypatch.setattr(fault_search, "UNIFORM_SHARE", 0)
    found = run("test a.yaml --seed 1")
    error = re.search(r"the invariant .*", found.stdout)[0]
    again = run(re.findall(r"ruleplay (test .*)", found.stdout)[-1])
    example = re.search(r"^examples:\n(  .*\n)+", found.stdout, re.MULTILINE)[0]
    pasted = run("test a.yaml --games 0", a=RARE[fault] + example)
    assert "luck: [" in example
    assert [(each.exit_code, error in each.stdout) for each in (found, again, pasted)] == [(1, True)] * 3
