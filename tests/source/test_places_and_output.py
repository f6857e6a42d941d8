"""Findings point at the very spot, and what is written out reads back the same."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruleplay.messages import Message, Place, RulebookError, Source, error, render
from ruleplay.messages.report import Report
from ruleplay.source import dump, from_data, lookup, read
from ruleplay.source.files import tidy
from ruleplay.source.yaml.yaml_parser import parse

SMALLEST = {"format": "1", "name": "x", "players": "2", "rules": {"game": "nothing"}}


@pytest.mark.parametrize(
    "written",
    [
        "a: 한글 then spot",
        "a: &mark one spot",
        "a: &mark\n  one spot",
        "a: one\n  two\n\n    three spot",
        "a: 'it''s\n  the spot'",
        'a: "\\"x\\"\\n\\u00e9\\t \\\n   \\ spot"',
        "a: |  # note\n  one\n\n  if x:\n      spot\n",
        "a: >-\n  one\n  two spot\n",
    ],
)
def test_a_word_inside_a_scalar_is_found_in_the_file(written):
    source = Source("x", written)
    scalar = parse(source, Report()).entries["a"]
    place = scalar.place_at(scalar.text.index("spot"), 4)
    assert source.line(place.line)[place.column - 1 :][: place.length] == "spot"
    after = scalar.place_at(len(scalar.text))
    assert (after.line, after.column) == (place.line, place.column + 4)


def test_the_mark_stands_under_the_spot():
    source = Source("x.yaml", "이름: 맥주 \x1b[31m\nb: 1")
    related = [(Place(source, 2, 1), Message("source.also-here"))]
    finding = error(
        Place(source, 1, 5, 2), "path-exists.added", path="a", fix=Message("hint.only-digits"), related=related
    )
    assert render(finding).split("\n") == [
        "x.yaml:1:5: error: `a` already exists",
        "    1 | 이름: 맥주 ?[31m",
        "      |       ^^^^",
        "  x.yaml:2:1: also here",
        "    2 | b: 1",
        "      | -",
        "  fix: write only digits, such as `2`",
    ]
    assert str(RulebookError([finding])) == render(finding)
    assert json.loads(json.dumps(finding.to_json()))["related"][0]["line"] == 2


def test_an_entry_is_written_ready_to_copy(write):
    document = read("duel.yaml")
    assert dump(lookup(document, "cards.potion")).startswith("name: {en: Healing Potion, ko: 물약}\ntext: Regain")
    assert dump(lookup(document, "rules")).startswith("game: |\n  for player in players:\n    offer(play, player)\n")


TEXTS = st.text(st.sampled_from("ab1 \n\t:#-,'\"{}[]|>&*!\\()한“”：\xa0\u3000\u2028"), max_size=12)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.dictionaries(TEXTS, TEXTS | st.fixed_dictionaries({"en": TEXTS}), max_size=3))
def test_any_text_survives_a_save(names):
    data = {**SMALLEST, "names": {tidy(key): text for key, text in names.items()}}
    assert from_data(data, "save").to_data() == data


@pytest.mark.parametrize("data", [None, [], {}, {**SMALLEST, "players": "two"}, {**SMALLEST, "include": "a.yaml"}])
def test_saved_data_is_checked_like_a_file(data):
    with pytest.raises(RulebookError, match=r"^save:\d+:\d+: error: "):
        from_data(data, "save")
