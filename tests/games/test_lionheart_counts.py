"""Lionheart's exact figures: sequences of actions from the opening, and the odds of combat."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
import ruleplay
from ruleplay.runtime import SeededChance

FIGHT = """
extends: lionheart
change:
  rules.game: |
    enlist(spare(infantry), p1, a1)
    enlist(spare(infantry), p2, i8)
    enlist(spare({attacker}), p1, e4)
    enlist(spare({defender}), p2, e5)
    if king not in army(p1):
      enlist(spare(king), p1, b1)
    if king not in army(p2):
      enlist(spare(king), p2, h8)
    occupant(e4).figures = {figures}
    active = p1
    turn(p1)
    end(turn_limit)
"""


class LoadedDice(SeededChance):
    """Shows the given sides, and notes what it was asked to roll."""

    def __init__(self, sides=None):
        super().__init__(0)
        self.sides = sides

    def roll(self, faces, amount):
        self.faces, self.amount = faces, amount
        return tuple(self.sides or faces[:1] * amount)


def every_attack(game):
    """The game after each roll that the attack could have, with its probability."""
    probe = LoadedDice()
    game.copy(probe).choose("attack e4 e5")
    for sides, ways in Counter(product(probe.faces, repeat=probe.amount)).items():
        after = game.copy(LoadedDice(sides))
        after.choose("attack e4 e5")
        yield after, Fraction(ways, len(probe.faces) ** probe.amount)


def test_sequences_of_up_to_four_actions(shipped_book):
    counts = [0, 0, 0, 0]

    def explore(game, depth):
        counts[depth] += len(game.decision.options)
        for option in game.decision.options if depth < 3 else ():
            after = game.copy()
            after.choose(option)
            explore(after, depth + 1)

    explore(shipped_book("lionheart").start(seed=1), 0)
    assert counts == [35, 1_219, 42_665, 1_485_961]


@pytest.mark.parametrize(
    ("attacker", "figures", "kills", "kills_a_king", "panics"),
    [
        ("infantry", 4, "1/16 1/4 3/8 1/4 1/16", "11/16", "1/1296"),
        ("knight", 2, "1/16 1/4 3/8 1/4 1/16", "11/16", "1/1296"),
        ("infantry", 3, "1/8 3/8 3/8 1/8", "1/2", "1/216"),
        ("infantry", 2, "1/4 1/2 1/4", "1/4", "1/36"),
        ("knight", 1, "1/4 1/2 1/4", "1/4", "1/36"),
        ("infantry", 1, "1/2 1/2", "0", "1/6"),
        ("archer", 4, "16/81 32/81 8/27 8/81 1/81", "11/27", "1/1296"),
        ("archer", 2, "4/9 4/9 1/9", "1/9", "1/36"),
        ("king", 1, "1/4 1/2 1/4", "1/4", "0"),
    ],
)
def test_the_odds_of_an_attack(attacker, figures, kills, kills_a_king, panics, tmp_path):
    def odds(defender, expression):
        file = tmp_path / f"{defender}.yaml"
        file.write_text(FIGHT.format(attacker=attacker, figures=figures, defender=defender), encoding="utf-8")
        found = Counter()
        for game, probability in every_attack(ruleplay.load(file).start(seed=1)):
            found[game.evaluate(expression)] += probability
        return found

    killed = odds("infantry", "4 - sum(unit.figures for unit in occupants([e5]))")
    assert killed == dict(enumerate(map(Fraction, kills.split())))
    assert odds("king", "king in fallen")[True] == Fraction(kills_a_king)
    assert odds("archer", "not occupant(e4)")[True] == Fraction(panics)
