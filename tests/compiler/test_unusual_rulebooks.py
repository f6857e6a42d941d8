"""Rulebooks that lean on what the compiled code keeps in fixed memory and 64 bits."""

import textwrap

import pytest
import ruleplay
from tiers import INTERPRETED, QUICK, at_least


@pytest.fixture(params=[INTERPRETED, QUICK], ids=["CPython", "machine code"])
def result(request, tmp_path):
    """The value of `n` when the script has come to its decision."""

    def play(script, more=""):
        (file := tmp_path / "unusual.yaml").write_text(
            f"format: 1\nname: Unusual\nplayers: 2\nstate: {{n: 0}}\nendings: {{over: {{}}}}\n{more}\n"
            + "rules:\n  game: |\n"
            + textwrap.indent(f"{script}\nn = choose(p1, [1, 2])\nend(over)\n", "    "),
            encoding="utf-8",
        )
        with at_least(request.param):
            return ruleplay.load(file).start().view("all")["state"]["n"]

    return play


def test_a_list_grows_by_one_item_at_a_time(result):
    assert result("let xs = [0]\nfor i in range(1, 3800):\n  xs = xs + [i]\nn = count(xs)") == 3801


def test_a_remembered_value_recurses_as_deep_as_any(result):
    body = "0 if d == 0 else f(d - 1) + sum(1 for p in players)"
    assert result("n = f(800)", f"values: {{f: {{takes: {{d: number}}, gives: number, is: '{body}'}}}}") == 1600


def test_the_order_of_rows_does_not_tell_tables_apart(result):
    tables = "setup: {a: {1: [1, 2], 2: [3]}, b: {2: [3], 1: [1, 2]}, c: {1: [3], 2: [1, 2]}}"
    assert result("let t = setup.a\nif t == setup.b: n += 1\nif t == setup.c: n += 10", tables) == 1


def test_counting_does_not_work_out_the_items(result):
    assert result("n = count(10 / y for y in [1, n])") == 2


def test_a_sum_of_written_numbers_is_held_to_the_limit(result):
    doubling = "".join(f"let a{at + 1}x = a{at}x + a{at}x\n" for at in range(16))
    with pytest.raises(ruleplay.RuleFault, match="past 1,000,000,000"):
        result(f"let a0x = 65536\n{doubling}n = a16x * a16x")


@pytest.mark.parametrize(
    "script",
    [
        "for c in cards:\n  c.friends = cards",
        "let row = range(1, 4000)\nlet grid = (row for i in range(1, 600))\nn = choose(p1, [1, 2]) + count(grid)",
    ],
    ids=["in attributes", "in a waiting rule"],
)
def test_too_many_kept_items_are_a_fault(result, script):
    cards = "kinds: {card: {has: {friends: list of card}}}\ncards: {plain: {copies: 1500}}"
    with pytest.raises(ruleplay.RuleFault, match="too much memory"):
        result(script, cards)
