"""Writes a command for the user to paste into a shell."""

from __future__ import annotations

import re
import shlex
import sys

BARE = re.compile(r"(?:--|-(?=\d+$)|(?!-))[\w./:=+-]+")  # PowerShell splits `-a.b`
TROUBLES_POWERSHELL = re.compile(r'["“”„$`]|\\$|^$')  # even between double quotes
VARIABLE = re.compile(r"%.+%")


def command_line(*words: object) -> str:
    """A `ruleplay` command, quoted for this system's shells."""
    join = for_windows if sys.platform == "win32" else shlex.join
    return f"ruleplay {join([str(word) for word in words])}"


def for_windows(words: list[str]) -> str:
    """The same words reach the program from cmd and from PowerShell, which reads on as cmd does after `--%`."""
    is_verbatim = any(TROUBLES_POWERSHELL.search(word) or VARIABLE.search(word) for word in words)
    return " ".join(["--%"] * is_verbatim + [word if BARE.fullmatch(word) else _quoted(word) for word in words])


def _quoted(word: str) -> str:
    """A quote is doubled, since `\\"` would end the quoting for cmd. Quotes inside `%NAME%` keep it from expanding."""
    pieces = word.split("%") if VARIABLE.search(word) else [word]
    return "%".join('"' + re.sub(r'(\\+)(?="|$)', r"\1\1", piece).replace('"', '""') + '"' for piece in pieces)
