"""A rough, line-by-line view of YAML, for looking at files that the real parser refuses or misreads."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

LINE = re.compile(r"( *+(?:- ++)*+)(?:([\w.<][\w .<-]{0,200}+|\"[^\"]*+\"|'[^']*+'):(?: ++|$))?(.*)")
BLOCK_HEADER = re.compile(r"(?:&\S+ +)?[|>][-+0-9]{0,2}(?: +#.*)?")


@dataclass(frozen=True)
class Line:
    """`  - key: value`, in which every part may be absent. `start` is where the value begins."""

    text: str
    key: str
    value: str
    start: int

    @classmethod
    def of(cls, text: str) -> Line:
        match = LINE.match(text)
        assert match
        return cls(text, match[2] or "", match[3], match.start(3))

    @property
    def indent(self) -> int:
        return indent_of(self.text)

    def with_value(self, value: str) -> str:
        return f"{self.text[: self.start].rstrip()} {value}" if self.key else self.text[: self.start] + value


def indent_of(text: str) -> int:
    return len(text) - len(text.lstrip(" "))


def has_content(text: str) -> bool:
    return text.strip()[:1] not in ("", "#")


def block_lines(lines: list[str]) -> dict[int, int]:
    """For each line under a `|` or `>`, which is text whatever it looks like, the line that has the mark."""
    inside = {}
    header = None
    for index, text in enumerate(lines):
        if header is not None and (not text or indent_of(text) > indent_of(lines[header])):
            inside[index] = header
        else:
            marked = ("|" in text or ">" in text) and BLOCK_HEADER.fullmatch(Line.of(text).value)
            header = index if marked else None
    return inside


def usual_step(lines: list[str]) -> int:
    """How many spaces this file indents by."""
    indents = [indent_of(line) for line in lines if has_content(line) and "\t" not in line]
    steps = Counter(inner - outer for outer, inner in pairwise(indents) if inner > outer + 1)
    return max(sorted(steps), key=steps.__getitem__, default=2)


def respaced(lines: list[str], margins: dict[int, str], char: str) -> list[dict[int, str]]:
    """The lines whose `margins` hold `char`, for each width that it may have been shown in, the likeliest first."""

    def misfits(mended: dict[int, str]) -> int:
        written = [mended.get(index, line) for index, line in enumerate(lines) if has_content(line)]
        return sum(
            (indent_of(below) > indent_of(line)) != line.endswith((":", "|", ">", ">-"))
            for line, below in pairwise(written)
        )

    def with_width(width: int) -> dict[int, str]:
        return {at: margin.replace(char, " " * width) + lines[at][len(margin) :] for at, margin in margins.items()}

    return sorted(map(with_width, dict.fromkeys((usual_step(lines), 4, 2, 8, 6, 1, 0))), key=misfits)
