"""Characters that look like YAML's own but are not: word processors, chat apps and input methods put them in."""

from __future__ import annotations

import re
import unicodedata

from ...messages import Finding, Place, Source
from ...messages.report import Report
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
    name = f"{unicodedata.name(char).lower()}, U+{ord(char):04X}"
    if not meant:
        message, fix = f"there is an invisible character here ({name})", "delete it, or type the line again"
    elif meant == " ":
        message, fix = f"this looks like a space but is another character ({name})", "type an ordinary space instead"
    elif meant in "\"'":
        message = f"`{char}` is a curly quote, which does not work as a quote"
        fix = f"type the straight `{meant}` at both ends"
    else:
        message = f"`{char}` looks like `{meant}` but is another character ({name})"
        fix = f"type `{meant}` instead" + (", with a space after it" if meant == ":" else "")
    if len(places) > 1:
        fix += f", here and on {len(places) - 1} more line{'s' * (len(places) > 2)}"
    return Finding(places[0], "lookalike", message, fix, related=tuple((place, "also here") for place in places[1:4]))
