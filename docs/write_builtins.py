"""Rewrites the end of language.md from the table of built-ins."""

from itertools import groupby
from pathlib import Path

from ruleplay.language.builtins import BUILTINS

PAGE = Path(__file__).with_name("language.md")
MARK = "<!-- built-ins: written by docs/write_builtins.py -->\n"


def page() -> str:
    lines = []
    for group, builtins in groupby(BUILTINS.values(), lambda each: each.group):
        lines += ["", f"### {group}", "", "| Built-in | Gives | Does | Example |", "| --- | --- | --- | --- |"]
        lines += [f"| `{each.signature}` | {each.gives} | {each.help} | `{each.example}` |" for each in builtins]
    return PAGE.read_text(encoding="utf-8").partition(MARK)[0] + MARK + "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
