"""Warnings, and all that `test` prints, come in the language that was asked for."""

import re
from pathlib import Path

import pytest
import ruleplay
from ruleplay.messages import render
from ruleplay.playtest.validation import validate

BRISK = "change:\n  cards.walk.during.go: advance(player, 3)\n"
WALKS = "examples:\n  walks: {given: {p1: {hand: [walk]}}, play: [p1 walk], expect: p1.at == 3}"
FASTER = "change:\n  cards.run.during.go: advance(player, 3)"
FLY = "add:\n  cards.fly: {like: walk}"
DIVIDES = "change:\n  rules.advance.do: player.at += 2 / steps"
BACK = "change:\n  cards.walk.during.go: advance(player, -1)"


def example(text):
    return f"examples:\n  mine: {{{text}}}"


# The options of `test`, the variant, and something that must be said.
REPORTS = {
    "a pass": ("--games 20 --seed 1", FLY, "문제가 없었습니다"),
    "a fault": ("--games 20 --seed 1 --trace", BACK, "그 직전의 기록"),
    "a move": ("--players 2 --seed 1 --play 'p1 pass' --trace", FLY, r"p1 pass \(넘기기\)"),
    "a replay": ("--seed 1 --play= --trace", FLY, "규칙 rules.game"),
    "no end": ("--games 5 --seed 1 --max-moves 60", "change:\n  state.stuck: yes", "끝낼 수 없는 상태"),
    "a consequence": ("--games 0", FASTER, "변형의 영향"),
    "one in full": ("--example running_is_two_steps", FASTER, "변형으로 달라짐"),
    "a clash": ("--games 0 --with other.yaml", BRISK + WALKS, "충돌: `other.yaml` 때문에"),
    "coverage": ("--games 0", FLY, "한 번도 쓰이지 않은"),
    "a leak": (
        "--games 5 --seed 1",
        "change:\n  cards.walk.during.go: player.at += 1 + count(player.hand where it == run)",
        "비밀이 샙니다",
    ),
    "options": ("--games 0", example("given: {p1: {hand: [run, walk]}}, options: [walk]"), r"run\S* \(달리기\)"),
    "a refusal": ("--games 0", example("given: {p1: {hand: [walk, walk]}}, play: [p1 run]"), "예제 `mine`"),
    "a fault in one": ("--games 0", example("start: 'advance(p1, 0)'") + f"\n{DIVIDES}", "예제에서 넘어왔습니다"),
    "a wrong seat": ("--games 0", example("asked: p2"), "고를 차례"),
    "a wrong setup": ("--games 0", example("given: {p1: {att: 1}}"), "`att`"),
    "a false claim": ("--games 0 --trace", example("expect: p1.at == 4"), "조건이 맞지 않습니다"),
}
WARNINGS = {
    "never-playable": "add:\n  windows.rest: {ask: Rest}\n  cards.nap: {like: walk, during: {rest: nothing}}",
    "never-spent": "add:\n  cards.a: {like: walk}\n  cards.b: {copies: 1, during: {go: nothing}}",
    "never-runs": "add:\n  cards.boots: {like: walk, after: {advance: nothing}}",
    "unread-setting": "add:\n  settings.gaol: 3",
    "unused": "add:\n  rules.rest: nothing\n  values.far: 3\n  state.tired: no",
    "absent-seat": "change:\n  cards.walk.during.go: advance(player, 1 + p3.at)",
    "missing-translation": "add:\n  cards.fly: {like: walk, name: {en: Fly, ko: 날기}, text: {en: Far}}",
    "late-ending": "add:\n  endings.odd: {when: count(p1.hand) == 2, winners: players}",
    "unknown-in-text": "change:\n  windows.go.ask: '{top(deck) == run}'",
    "invariant": BACK,
}


def english_in(output):
    """The words that are neither quoted, nor in a command or YAML to paste, nor names from the rulebooks."""
    typed = r"`[^`\n]*`|^ *\d* \|.*|ruleplay .*|--[a-z-]+|^examples:\n(?: .*\n)+|\S+[._]\S*[a-z]\S*|\w+=\w+"
    names = set(re.findall("[a-z]+", " ".join(path.read_text("utf-8").lower() for path in Path().glob("*.yaml"))))
    prose = re.sub(typed, "", output, flags=re.MULTILINE).lower()
    return sorted(set(re.findall("[a-z]{2,}", prose)) - (names - {"and", "for", "in", "not"}) - {"pass"})


@pytest.mark.parametrize(("options", "variant", "said"), REPORTS.values(), ids=REPORTS)
def test_a_report_is_all_in_korean(run, options, variant, said):
    other = "add:\n  hooks.mud: {instead: {advance: nothing}}"
    output = run(f"test mine.yaml {options} --lang ko", mine=variant, other=other).output
    assert re.search(said, output), output
    assert english_in(output) == []


@pytest.mark.parametrize("code", WARNINGS)
def test_a_warning_is_all_in_korean(run, code):
    run("validate mine.yaml", mine=WARNINGS[code])
    findings = validate(ruleplay.load("mine.yaml")).findings
    assert code in {finding.code for finding in findings}
    assert [english_in(render(finding, "ko")) for finding in findings] == [[]] * len(findings)
    assert all(english_in(render(finding)) for finding in findings)


def test_the_example_to_paste_is_the_same_in_every_language(run):
    outputs = [run(f"test mine.yaml --games 20 --seed 1 --lang {each}", mine=BACK).stdout for each in ("en", "ko")]
    english, korean = (re.search(r"^examples:\n(?: .*\n)+", output, re.MULTILINE)[0] for output in outputs)
    assert korean == english
