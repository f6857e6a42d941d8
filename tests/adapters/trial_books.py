"""The rulebooks that the adapters are tried on."""

import sys
from functools import cache
from pathlib import Path

import ruleplay
from ruleplay.source import shipped

TESTS = Path(__file__).parents[1]
sys.path.append(str(TESTS / "contract"))  # for its twins

GAMES = [name for name in shipped() if "/" not in name]
SECRETIVE = [
    str(path)
    for path in (TESTS / "contract/parlour.yaml", *sorted(TESTS.glob("contract/*/*.yaml")))
    if not path.read_text(encoding="utf-8").startswith("extends")
]
load = cache(lambda name, *sets: ruleplay.load(name, sets=sets))


def short(name):
    return "/".join(Path(name).with_suffix("").parts[-2:])


def written(folder, text):
    (folder / "book.yaml").write_text(f"format: 1\nname: Trial\nplayers: 2\nendings: {{over: {{}}}}\n{text}", "utf-8")
    return ruleplay.load(folder / "book.yaml")
