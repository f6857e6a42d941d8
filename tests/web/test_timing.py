"""No wait tells that a player had a choice."""

from ruleplay.web.timing import ThinkingTimes


def test_a_slow_player_mostly_waits_less_but_no_time_is_beyond_a_pretence():
    times = ThinkingTimes()
    for _ in range(20):
        times.note("dodge", 120)
    waits = sorted(times.pretence("dodge", 3) for _ in range(5_000))
    assert waits[2_500] < 25 and waits[-1] > 100
