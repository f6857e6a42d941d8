import random

import pytest
from ruleplay.study.intervals import Sums, average, change, games_needed, rate


def sums_of(games):
    sums = Sums()
    for count, chances in games:
        sums.add(count, chances, 1)
    return sums


def trials(wins, games):
    return sums_of([(1, 1)] * wins + [(0, 1)] * (games - wins))


@pytest.mark.parametrize(("wins", "games", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611)])
def test_a_rate_has_wilsons_interval(wins, games, low, high):
    assert rate(trials(wins, games))[1:] == pytest.approx((low, high), abs=1e-4)


def test_a_change_has_newcombes_interval():
    assert change(rate(trials(48, 80)), rate(trials(56, 70))) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


@pytest.mark.parametrize(("values", "reach"), [([1, 3], 12.706), ([1, 2, 3], 2.484), ([1, 2, 3, 4, 5], 1.963)])
def test_an_average_has_students_interval(values, reach):
    interval = average(sums_of((value, 1) for value in values))
    assert interval.high - interval.value == pytest.approx(reach, rel=0.005)


def test_intervals_hold_the_truth_19_times_in_20_when_seats_mostly_win_together():
    chance = random.Random(1)

    def game():
        seats = chance.randint(1, 4)
        odds = chance.choice([0.05, 0.75])
        return sum(chance.random() < odds for _ in range(seats)), seats

    misses = sum(rate(sums_of(game() for _ in range(100))).excludes(0.4) for _ in range(1000))
    assert 30 <= misses <= 70


def test_the_games_asked_for_show_a_real_change_four_times_in_five():
    chance, risk = random.Random(1), 0.005
    games = games_needed(change(rate(trials(40, 100), risk), rate(trials(50, 100), risk)), 0.1, 100, risk)

    def sample(odds):
        return rate(trials(sum(chance.random() < odds for _ in range(games)), games), risk)

    assert 0.72 <= sum(change(sample(0.4), sample(0.5)).excludes(0) for _ in range(300)) / 300 <= 0.88
