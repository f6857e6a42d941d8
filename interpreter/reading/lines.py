"""A rough, line-by-line view of YAML, for looking at files that the real parser refuses or misreads."""

from __future__ import annotations

import re
from dataclasses import dataclass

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
