"""Checks one scalar against what the schema says it is: an id, a number, a flag, text, a script."""

from __future__ import annotations

import re
from dataclasses import replace

from ...messages import Finding, Place, shortened, suggestion
from ...messages.report import Report
from ..yaml.dumper import quoted
from ..yaml.flow_commas import CRAMPED, missing_space
from ..yaml.joined_scripts import is_joined_script, missing_bar
from ..yaml.lookalikes import TO_MEANT, lookalike_in
from ..yaml.nodes import Scalar
from .shapes import LANGUAGE, Shape

ID = re.compile(r"[^\W\d]\w*")
OCCASION = re.compile(rf"{ID.pattern}(?: +from +{ID.pattern})?")
RELATIVE = re.compile(r"(?:\+|[-+*]=) *[0-9]+")
CUT = re.compile(r" #(?:\S| [0-9]).*")
LANGUAGES = {"english": "en", "eng": "en", "영어": "en", "korean": "ko", "kor": "ko", "한국어": "ko", "kr": "ko"}


def checked_scalar(scalar: Scalar, shape: Shape, key: str, key_place: Place, report: Report) -> Scalar | Finding:
    """The scalar, perhaps mended after a report, or else why it cannot stand here."""
    text, reads_as = scalar.text, shape.reads_as
    if not scalar.style and ":" in text and (cramped := cramped_pair(scalar, shape)):
        return cramped
    if reads_as == "text":
        _check_text(scalar, report)
        return scalar
    if reads_as in ("file", "picture"):
        return scalar
    if odd := lookalike_in(scalar):
        report.add_garbled(odd, mended=reads_as != "word")
        scalar = replace(scalar, text=text.translate(TO_MEANT))
        text = scalar.text
    if text[:1] in "+-*" and RELATIVE.fullmatch(text):
        message = f"`{text}` does not change the old number: a value is always given in full"
        return Finding(scalar.place, "relative-number", message, "write the number that you want in the end")
    if reads_as == "script" and is_joined_script(scalar):
        return missing_bar(key_place, key)
    if reads_as == "expression" and not text.strip():
        return Finding(scalar.place, "blank", f"`{key}` is left blank", "write an expression, or delete the line")
    return misfit(scalar, shape, key) or scalar


def cramped_pair(scalar: Scalar, shape: Shape) -> Finding | None:
    """`life:4` on a line of its own is one word, not a key and its value."""
    pair = CRAMPED.fullmatch(scalar.text)
    if not pair or not shape.takes_table or scalar.style:
        return None
    if shape.reads_as == "text":
        meant_as_key = pair[1] in shape.keys or bool(LANGUAGE.fullmatch(pair[1]))
    else:
        meant_as_key = pair[1] in shape.keys or not shape.short_for
    return missing_space(scalar.place_at(pair.end(1)), pair) if meant_as_key else None


def misfit(scalar: Scalar, shape: Shape, key: str) -> Finding | None:
    text, place, reads_as = scalar.text, scalar.place, shape.reads_as
    if shape.choices and text not in shape.choices:
        message = f"`{key}` cannot be `{shortened(text)}`"
        if key == "format":
            return Finding(place, "format", message, "write `format: 1`; a later format needs a newer ruleplay")
        return Finding(place, "bad-choice", message, suggestion(text, shape.choices))
    if reads_as == "number":
        if scalar.number is None:
            fix = "write only digits, such as `2`" + (", and at most 18" if len(text) > 18 else "")
            if shape.items and re.search(r"[0-9]\W|[0-9][A-Z]|^[A-Z]{2}$", text):
                fix = f"a list goes in square brackets: `[{shortened(text)}]`"
                if span := re.fullmatch(r"([0-9]) *(?:-|~|\.\.|to) *([0-9]{1,2})", text):
                    fix = f"list each number: `{list(range(int(span[1]), int(span[2]) + 1))}`"
            return Finding(place, "not-a-number", f"`{key}` needs a whole number, not `{shortened(text)}`", fix)
        if shape.minimum is not None and scalar.number < shape.minimum:
            return Finding(place, "too-small", f"`{key}` cannot be {text}", f"write {shape.minimum} or more")
    elif reads_as == "flag" and scalar.flag is None:
        return Finding(place, "not-a-flag", f"`{key}` cannot be `{shortened(text)}`", "write `yes` or `no`")
    elif reads_as == "language" and not LANGUAGE.fullmatch(text):
        code = LANGUAGES.get(text.lower(), text.lower())
        fix = f"write `{code}`" if LANGUAGE.fullmatch(code) else "use two small letters, such as `en` or `ko`"
        return Finding(place, "bad-language", f"`{shortened(text)}` is not a language code", fix)
    elif reads_as == "occasion" and not OCCASION.fullmatch(text):
        fix = "write a window's id, or `WINDOW from ZONE`"
        return Finding(place, "bad-id", f"`{shortened(text)}` does not name a window", fix)
    elif (reads_as == "id" or (reads_as == "face" and scalar.number is None)) and not ID.fullmatch(text):
        return _bad_id(text, place)
    return None


def _bad_id(text: str, place: Place) -> Finding:
    message = f"`{shortened(text)}` cannot be an id: ids have only letters, digits and `_`, and no digit first"
    slug = "_".join(re.findall(r"\w+", text.lower().replace("'", "")))
    fix = f"write `{shortened(slug)}`" if ID.fullmatch(slug) else "start it with a letter"
    if "." in text and all(ID.fullmatch(part) for part in text.split(".")):
        fix = "dotted paths work only directly under `change`, `add` and `remove`; elsewhere, nest the keys"
    return Finding(place, "bad-id", message, fix)


def _check_text(scalar: Scalar, report: Report) -> None:
    if scalar.style or not scalar.text.strip():
        return
    text, place = scalar.text, scalar.place
    if text[0] in "“‘" and text[-1] in "”’" and text.count(text[0]) == 1 and (curly := lookalike_in(scalar)):
        report.add_garbled(curly, mended=True)
    end = scalar.place_at(len(text)) if scalar.last_line else replace(place, column=place.column + place.length)
    if cut := CUT.match(place.source.line(end.line), end.column - 1):
        message = f"`#` starts a comment, so this text ends after `{text.split()[-1]}`"
        whole = quoted(shortened(text + cut[0], 80))
        fix = f"put it in double quotes: {whole}; before a real comment, leave two spaces"
        report.warn(Place(place.source, end.line, end.column + 1, len(cut[0]) - 1), "cut-at-hash", message, fix)
