"""Printed commands, read by models of cmd, Windows PowerShell 5.1 and the C runtime's splitting of a command line."""

import re

import pytest
from hypothesis import example, given, settings, strategies
from ruleplay.messages.shell import for_windows


def split(line):
    words, word, quoted = [], None, False
    for token in re.findall(r'\\*"+|\\+|.', line):
        if token == " " and not quoted:
            words, word = words + [word] * (word is not None), None
            continue
        word = word or ""
        if not token.endswith('"'):
            word += token
            continue
        slashes, quotes = token.count("\\"), token.count('"')
        word += "\\" * (slashes // 2) + '"' * (slashes % 2)
        quotes -= slashes % 2
        while quotes:
            if quoted and quotes > 1:
                word, quotes = word + '"', quotes - 2
            else:
                quoted, quotes = not quoted, quotes - 1
    return words + [word] * (word is not None)


def unexpanded(line):
    assert not re.search(r"%\w+%", line), "a variable would be expanded"
    assert not set("&|<>^") & set("".join(line.split('"')[::2])), "the shell would act on a sign"
    return line


def through_cmd(line):
    return split(unexpanded(line.removeprefix("--% ")))


def through_powershell(line):
    if line.startswith("--% "):
        return through_cmd(line)
    assert re.fullmatch(r'(("[^"“”„$`]+"|[^\s"\'`$@#(){},;&|<>“”„]+)( |$))+', line), "it is not a run of plain words"
    words = [word.strip('"') for word in re.findall(r'"[^"]*"|\S+', line)]
    return split(" ".join(f'"{word}"' if " " in word else word for word in words))


@settings(derandomize=True, database=None, max_examples=300, deadline=None)
@given(strategies.lists(strategies.text("a판 \\\"'%$`&|<>^(){},;@#=-.“", max_size=6), min_size=1, max_size=3))
@example(["--set", 'cards.x.text="%PATH%" & $HOME', "C:\\my games\\"])
def test_both_shells_hand_over_the_same_words(words):
    line = for_windows(words)
    assert through_cmd(line) == through_powershell(line) == words


@pytest.mark.parametrize(
    ("words", "line"),
    [
        (["test", "우리집.yaml", "--seed", "-3", "--set", "a.b=2"], "test 우리집.yaml --seed -3 --set a.b=2"),
        (["--set", "x=count(a)>1", "R&D.yaml"], '--set "x=count(a)>1" "R&D.yaml"'),
        (["resume", "C:\\Users\\민수\\a.json"], 'resume "C:\\Users\\민수\\a.json"'),
    ],
)
def test_everyday_commands_stay_readable(words, line):
    assert for_windows(words) == line
