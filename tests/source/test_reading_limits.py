"""A stranger's file is refused quickly, with a place, before it can exhaust the machine or read other files."""

import os

import pytest
from ruleplay import limits
from ruleplay.messages import RulebookError
from ruleplay.source import read

LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}, *a{n}]\n" for n in range(30))
TOO_MUCH = {
    "a large file": ("#" * (limits.FILE_BYTES + 1), "too-large"),
    "deep brackets": ("a: " + "[" * 500_000, "too-deep"),
    "deep dashes": ("- " * 500_000, "too-deep"),
    "depth after a slip": ("a: b: c\nd: " + "[" * 100_000, "too-deep"),
    "depth by aliases": ("a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99)), "too-deep"),
    "aliases of aliases": (LAUGHS, "too-large"),
    "aliases of long text": (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 100}]", "too-large"),
    "an alias of itself": ("a: &a [*a]", "unknown-alias"),
    "a long path": ("extends: duel.yaml\nremove: " + "a." * 400, "too-deep"),
    "endless mistakes": ("".join(f"key{n}: 1\n" for n in range(5000)), "too-many-findings"),
    "a file on another computer": ("extends: //nowhere.invalid/share/x.yaml", "outside-folder"),
}


def codes(book):
    with pytest.raises(RulebookError) as raised:
        read(book)
    return [finding.code for finding in raised.value.findings]


@pytest.mark.parametrize(("text", "code"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_too_much_is_refused(text, code, write):
    assert code in codes(write("big.yaml", text))


def test_too_many_files_are_refused(write):
    for number in range(limits.FILES + 1):
        write(f"{number}.yaml", f"extends: {number + 1}.yaml")
    assert codes("0.yaml") == ["too-large"]


@pytest.mark.skipif(os.name == "nt", reason="needs links and named pipes")
def test_only_ordinary_files_of_the_folder_are_included(write, duel):
    write("book/rulebook.yaml", duel + "include: [link.yaml, pipe.yaml]\n")
    os.symlink("../duel.yaml", "book/link.yaml")
    os.mkfifo("book/pipe.yaml")
    assert codes("book") == ["outside-folder", "not-yaml"]
