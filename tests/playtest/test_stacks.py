"""Whose fault it is when an example fails under several variants."""

from itertools import permutations
from pathlib import Path

import pytest
import ruleplay

WALKS = "examples:\n  walks: {given: {p1: {hand: [walk]}}, start: 'offer(go, p1)', play: [p1 walk], expect: p1.at == 3}"
BRISK = f"change:\n  cards.walk.during.go: advance(player, 3)\n{WALKS}"
BYSTANDER = "add:\n  cards.fly: {like: walk}"
BREAKERS = {
    "a hook": "add:\n  hooks.mud: {instead: {advance: nothing}}",
    "the same path": "change:\n  cards.walk.during.go: advance(player, 5)",
    "a removal": "remove: [cards.run]",
}
NEEDS_RUN = BRISK.replace("hand: [walk]", "hand: [walk, run]")


def stacked(*names):
    return "test race.yaml --games 0" + "".join(f" --with {name}.yaml" for name in names)


@pytest.mark.parametrize("breaker", BREAKERS)
@pytest.mark.parametrize("order", list(permutations("abc")))
def test_a_clash_names_its_pair_in_any_order(run, breaker, order):
    result = run(stacked(*order), a=NEEDS_RUN, b=BREAKERS[breaker], c=BYSTANDER)
    assert result.exit_code == 1
    (clash,) = (line for line in result.stdout.splitlines() if line.startswith("Clash"))
    assert clash.endswith(" `b.yaml` breaks these examples of `a.yaml`: walks")
    assert "  Of `a.yaml`: 1 broken by another variant.\n  `b.yaml` has no examples of its own." in result.stdout
    assert run(result.stdout.partition("to run it alone: ruleplay ")[2].partition("\n")[0]).exit_code == 1


def test_variants_that_break_an_example_only_together_are_all_named(run):
    b, c = (f"add:\n  hooks.{name}: {{before: {{game: p1.at += 1}}}}" for name in "bc")
    a = "examples:\n  near: {expect: p1.at < 2}"
    assert "Clash: `b.yaml` + `c.yaml` breaks these examples of `a.yaml`" in run(stacked(*"bac"), a=a, b=b, c=c).stdout


def test_a_variant_may_overrule_one_that_it_extends(run):
    result = run(stacked("a", "b"), a=BRISK, b=f"extends: a.yaml\n{BREAKERS['the same path']}")
    assert result.exit_code == 0
    assert "Of `a.yaml`: 1 changed by the variant." in result.stdout


def test_extending_both_does_not_hide_their_clash(run):
    result = run("test both.yaml --games 0", a=BRISK, b=BREAKERS["a hook"], both="extends: [a.yaml, b.yaml]")
    assert result.exit_code == 1
    assert "Clash: `b.yaml` breaks" in result.stdout


@pytest.mark.parametrize("more", ["--set settings.goal=9", "--with b.yaml", "--with c.yaml"])
def test_an_example_that_fails_on_its_own_is_an_error_whatever_is_added(run, more):
    result = run(f"test a.yaml --games 0 {more}", a=WALKS, b=BYSTANDER, c=f"extends: a.yaml\n{BYSTANDER}")
    assert result.exit_code == 1
    assert "Of `a.yaml`: 1 failed." in result.stdout
    assert "Clash" not in result.stdout


def test_so_is_one_of_the_game_itself(run):
    Path("race.yaml").write_text(Path("race.yaml").read_text("utf-8").replace("at == 2", "at == 7"), "utf-8")
    result = run("test a.yaml --games 0", a=BYSTANDER)
    assert (result.exit_code, "Inherited from the game: 1 failed." in result.stdout) == (1, True)


def test_an_example_that_only_a_set_breaks_is_a_consequence(run):
    example = "examples:\n  three: {players: 3, start: nothing, expect: count(players) == 3}"
    result = run("test a.yaml --games 0 --set players=[2]", a=example)
    assert (result.exit_code, "Of `a.yaml`: 1 changed by the variant." in result.stdout) == (0, True)


def test_a_question_that_another_variant_adds_is_no_clash(run):
    asks = "add:\n  hooks.toll: {before: {advance: 'stuck = choose(p2, [no, yes])'}}"
    assert run(stacked("a", "b"), a=BRISK, b=asks).exit_code == 0


@pytest.mark.parametrize("verb", ["test", "validate", "show", "simulate", "manual", "play"])
@pytest.mark.parametrize("stack", ["a.yaml --with b.yaml", "b.yaml --with a.yaml", "on_b.yaml --with a.yaml"])
def test_variants_that_declare_a_conflict_are_refused(run, verb, stack):
    result = run(f"{verb} {stack}", a="conflicts: b.yaml", b=BYSTANDER, on_b="extends: ./b.yaml")
    assert result.exit_code == 1
    assert "a.yaml:2:12: error: `a.yaml` conflicts with `b.yaml`, so the two cannot be stacked" in result.output


def test_a_conflict_may_name_a_shipped_variant_in_short(run):
    assert run("show a.yaml", a="extends: bang\nconflicts: [high_noon]").exit_code == 0
    with pytest.raises(ruleplay.RulebookError, match="conflicts with `high_noon`"):
        ruleplay.load("bang/high_noon", ["a.yaml"])


def test_a_conflict_with_what_cannot_be_found_is_a_warning(run):
    result = run("validate a.yaml", a="conflicts: [bystandr.yaml]", bystander=BYSTANDER)
    assert result.exit_code == 0
    assert "warning: there is no file `bystandr.yaml`" in result.stdout
    assert "did you mean `bystander.yaml`?" in result.stdout


@pytest.mark.parametrize("pair", [("dodge_city", "high_noon"), ("dodge_city", "saved")])
def test_shipped_variants_stack(run, pair):
    assert run("test bang --games 0 --with {} --with {}".format(*pair)).exit_code == 0
