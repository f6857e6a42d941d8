"""Characters that look like YAML's own but are not: word processors, chat apps and input methods put them in."""

from __future__ import annotations

import re
from dataclasses import replace

from ...messages import Finding, Message, Place, Source, error
from ...messages.report import Report
from ..outside_words import character_name
from .nodes import Scalar
from .rough_lines import block_lines, has_content, respaced

SPACES = "\xa0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000\u3164"
WIDE_SPACE = "\u3000"
INVISIBLE = "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
MEANT = {
    **dict.fromkeys(SPACES, " "),
    **dict.fromkeys(INVISIBLE, ""),
    **dict.fromkeys("“”„", '"'),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("–—−", "-"),
    **{chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)},  # full-width forms
}
TO_MEANT = str.maketrans(MEANT)
LOOKALIKE = re.compile(f"[{''.join(MEANT)}]")
GAP = f"[ {SPACES}{INVISIBLE}]"
# The part of a line that gives it its structure: indentation, dashes, the key, its colon and the gap after it.
STRUCTURE = re.compile(rf"{GAP}*+(?:[-–—－]{GAP}++)*+(?:[\w.][\w.{GAP[1:-1]}]*+(?::{GAP}++|:$|：{GAP}*+))?")
CURLY_QUOTED = re.compile(r"([“”„][^“”]*[“”\"]|[‘’].*[‘’'])(?: +#.*)?")
STRING_OR_COMMENT = re.compile(r"\"[^\"\n]*\"|'[^'\n]*'|#.*")


def mend_structure(lines: list[str], source: Source, report: Report) -> None:
    """Reports and replaces the lookalikes that would change a line's structure. Inside text they are welcome."""
    spots: dict[str, list[Place]] = {}
    margins = {index: line[: len(line) - len(line.lstrip(f" {WIDE_SPACE}"))] for index, line in enumerate(lines)}
    blocks = block_lines(lines)
    if wide := {index: margin for index, margin in margins.items() if WIDE_SPACE in margin and index not in blocks}:
        spots[WIDE_SPACE] = [Place(source, index + 1, margin.index(WIDE_SPACE) + 1) for index, margin in wide.items()]
        for index, line in respaced(lines, wide, WIDE_SPACE)[0].items():
            lines[index] = line.rstrip()
    for index, line in enumerate(lines):
        if index in blocks or not LOOKALIKE.search(line) or not (head := STRUCTURE.match(line)):
            continue
        start, rest = head[0], line[head.end() :]
        odd = LOOKALIKE.search(start)
        if quoted := CURLY_QUOTED.fullmatch(rest):
            odd = odd or LOOKALIKE.search(line, head.end())
            rest = '"' + quoted[1][1:-1].replace("\\", "/").replace('"', "'") + '"'
        if odd:
            lines[index] = (re.sub("： ?", ": ", start).translate(TO_MEANT) + rest).rstrip()
            spots.setdefault(odd[0], []).append(Place(source, index + 1, odd.start() + 1))
    for char, found in spots.items():
        if places := [place for place in found if has_content(lines[place.line - 1])]:
            report.add_garbled(_finding(char, places), mended=char != WIDE_SPACE)


def lookalike_in(scalar: Scalar) -> Finding | None:
    """The first lookalike in a scalar that is not text for people."""
    if scalar.text.isascii() or not LOOKALIKE.search(scalar.text):
        return None
    odd = LOOKALIKE.search(STRING_OR_COMMENT.sub(lambda match: " " * len(match[0]), scalar.text))
    return _finding(odd[0], [scalar.place_at(odd.start())]) if odd else None


def _finding(char: str, places: list[Place]) -> Finding:
    meant = MEANT[char]
    cause = "curly-quote" if meant in ('"', "'") else {"": "invisible", " ": "space"}.get(meant, "sign")
    fix = Message("hint.type-colon-and-space") if meant == ":" else None
    details = {"char": char, "meant": meant, "name": character_name(char), "code": f"{ord(char):04X}"}
    related = [(place, Message("source.also-here")) for place in places[1:4]]
    return with_more_lines(error(places[0], f"lookalike.{cause}", fix=fix, related=related, **details), len(places) - 1)


def with_more_lines(finding: Finding, count: int) -> Finding:
    """Adds to the fix that `count` more lines need it too."""
    fix = Message("hint.on-more-lines", advice=finding.remedy, count=count)
    return replace(finding, remedy=fix) if count else finding
