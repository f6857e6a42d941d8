"""However an editor or an author happens to write a rulebook, it is the same rulebook."""

import codecs
import re
import unicodedata

import pytest
from ruleplay.messages import RulebookError
from ruleplay.source import differences, lookup, read


def indented_by(text, width):
    return re.sub(r"(?m)^(?:  )+", lambda match: " " * (len(match[0]) // 2 * width), text)


WAYS = {
    "a byte-order mark": lambda text: codecs.BOM_UTF8 + text.encode(),
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian UTF-16": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "document marks": lambda text: f"---\n{text}...\n",
    "trailing blanks": lambda text: text.replace("\n", " \t\n"),
    "wide spaces on empty lines": lambda text: text.replace("\n\n", "\n\u3000\n"),
    "no final line end": str.rstrip,
    "Korean in pieces": lambda text: unicodedata.normalize("NFD", text),
    "quoted numbers": lambda text: text.replace("{2: 2", '{"2": "2"'),
    "true for yes": lambda text: text.replace("pile: yes", "pile: True"),
    "a leading zero": lambda text: text.replace("A: 14", "A: 014"),
    "an anchor": lambda text: text.replace("worth: {", "worth: &w {").replace(
        "play: {sword: 2, potion: 1}", "play: *w"
    ),
    "a merge": lambda text: text.replace("{holds: card,", "&z {holds: card,").replace(
        "    holds: card", "    <<: {holds: card}"
    ),
    "a statement over two lines": lambda text: text.replace("-= amount", "-=\n      amount"),
    "an expression over two lines": lambda text: text.replace("life > 0", "life\n            > 0"),
    "a shorthand in full": lambda text: text.replace("reach: 1", "reach: {is: 1}"),
    "comments": lambda text: text.replace("a life.", "a life. # for now").replace("bonus: 1", "bonus: 1 #2"),
    "an empty section": lambda text: text + "hooks:\n  # none yet\n",
}


@pytest.mark.parametrize("way", WAYS.values(), ids=WAYS)
def test_it_is_the_same_rulebook(way, write, duel):
    other = read(write("other.yml", way(duel)))
    assert differences(read("duel.yaml"), other) == other.findings == []


@pytest.mark.parametrize("width", [1, 3, 4, 8])
def test_any_indentation_will_do(width, write, duel):
    other = read(write("other.yaml", indented_by(duel, width)))
    assert [it.path for it in differences(read("duel.yaml"), other)] == ["rules.game"]
    assert lookup(other, "rules.game").text == f"for player in players:\n{' ' * width}offer(play, player)\n"


def test_words_that_yaml_takes_for_flags_stay_words(write, duel):
    document = read(write("other.yaml", duel + "words:\n  on: [on, off, no, null]\n"))
    assert document.to_data()["words"] == {"on": ["on", "off", "no", "null"]}


def test_korean_works_in_ids_and_paths(write):
    write("내 규칙/rulebook.yaml", "extends: ..\\duel.yaml\nadd:\n  cards.방패: {power: 010}\n")
    document = read("내 규칙", sets=[unicodedata.normalize("NFD", "cards.방패.name=방패")])
    assert lookup(document, "cards.방패.power").number == 10
    assert lookup(document, "cards.방패.name").text == "방패"


def test_text_may_hold_typographic_marks(write, duel):
    text = "“Ah”，\xa0he said：\u3000it’s good"
    assert lookup(read(write("other.yaml", duel.replace("Regain a life.", text))), "cards.potion.text").text == text


@pytest.mark.parametrize(("encoding", "place"), [("cp949", "2:22"), ("utf-16-le", "1:2")])
def test_other_encodings_are_not_guessed(encoding, place, write, duel):
    with pytest.raises(RulebookError, match=f"(?s)^old.yaml:{place}: error: this file is not.*save it as UTF-8"):
        read(write("old.yaml", duel.encode(encoding, "replace")))
