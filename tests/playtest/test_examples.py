"""Where an example starts and stops, and what makes it fail."""

import pytest

SHOT = "given: {p1: {hand: [bang]}}, play: [p1 bang p2]"
GATLING = "given: {p1: {hand: [gatling]}}, play: [p1 gatling]"


def example(run, text, game="race.yaml", more=""):
    return run("test a.yaml --example it", a=f"extends: {game}\n{more}\nexamples:\n  it: {{{text}}}")


@pytest.mark.parametrize(
    ("text", "seat"),
    [
        (SHOT, "p2"),
        (f"{SHOT}, expect: p2.life == 3", "p1"),
        (f"{SHOT}, options: [pass]", "p2"),
        (GATLING, "p2"),
        (f"{GATLING}, expect: p2.life == 3", "p1"),
        (f"{GATLING}, expect: p2.life == 3 and p3.life == 4", "p3"),
    ],
)
def test_asked_holds_for_one_seat(run, text, seat):
    seats = ("p1", "p2", "p3")
    cases = "".join(f"\n  asks_{each}: {{{text}, asked: {each}}}" for each in seats)
    result = run("test a.yaml --games 0", a=f"extends: bang\nexamples:{cases}")
    assert [each for each in seats if f"example `asks_{each}`" not in result.stdout] == [seat]


def test_the_only_option_can_be_listed(run):
    forced = "given: {p1: {hand: [missed_2S]}}, start: discard_from_hand(p1), options: "
    assert example(run, forced + "[missed_2S]", "bang").exit_code == 0
    assert example(run, forced + "[beer]", "bang").exit_code == 1


def test_what_is_expected_must_hold_after_the_forced_moves(run):
    assert "p2.life is 3" in example(run, f"{SHOT}, expect: p2.life == 4", "bang").stdout


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("bang", "given: {active: p5}, play_from: pass_to, play: [p5 pass], asked: p1, expect: turns == 3"),
        ("lionheart", "play_from: turn, play: [p1 move a1 a2, p1 move b1 b2], asked: p2"),
        ("leduc", "given: {p1: {bet: 7}}, play_from: betting, asked: p1, expect: p1.bet == 7"),
        ("race.yaml", "given: {p1: {at: 11, hand: [walk]}}, play_from: go, play: [p1 walk], ending: home"),
    ],
)
def test_an_example_plays_on_with_the_games_own_turns(run, game, text):
    assert example(run, text, game).stdout == "Examples: 1 passed.\n"


def test_playing_on_keeps_the_names_that_the_turns_need_and_skips_the_rest(run):
    game = "change:\n  rules.game: |\n    let far = 4\n    let step = far + 1\n    p1.at = 1\n"
    game += "    advance(p1, step)\n    end(home)"
    assert example(run, "play_from: advance, expect: p1.at == 5", more=game).exit_code == 0


def test_a_roll_after_the_last_move_is_said_to_be_that(run):
    rolling = "add:\n  dice.d2: [1, 2]\n  hooks.wind: {after: {advance: 'player.at += sum(roll(d2, 1))'}}"
    walks = "given: {p1: {hand: [walk]}, p2: {hand: [walk]}}, play: [p1 walk, p2 walk]"
    said = example(run, f"{walks}, dice: [1], expect: p1.at == 2", more=rolling).stdout
    assert "1 die is rolled after the last move, `p2 walk`, and `dice` has 0 left" in said
    assert "1 die is rolled, and" in example(run, f"{walks}, expect: p1.at == 2", more=rolling).stdout


def test_playing_on_from_nowhere_is_explained(run):
    assert "has no line with `pas_to`" in example(run, "play_from: pas_to", "bang").stdout
    assert "did you mean `pass_to`?" in run("validate a.yaml").stdout
    assert "both say what is played" in example(run, "play_from: go, start: nothing").stdout


@pytest.mark.parametrize(
    ("variant", "message"),
    [
        ("examples:\n  it: {refused: {p1 wlak: unavailable}}", "did you mean `walk`?"),
        ("examples:\n  it: {seed: 1, start: advnce(p1)}", "did you mean `advance`?"),
        ("add:\n  display.status: {pace: {show: '{1 / p1.at}'}}", "divides by 0"),
        ("add:\n  advice.rate.go: {otherwise: 1 / p1.at}", "divides by 0"),
        ("add:\n  hooks.crowd: {before: {game: 'if count(players) == 3: p1.at = -1'}}", "`nobody_goes_back`"),
    ],
)
def test_what_validate_calls_an_error_fails(run, variant, message):
    for result in (run("validate a.yaml", a=variant), run("test a.yaml --games 0")):
        assert (result.exit_code, message in result.stdout) == (1, True)
