"""Checks one scalar against what the schema says it is: an id, a number, a flag, text, a script."""

from __future__ import annotations

import re
from dataclasses import replace

from ...messages import Finding, Message, Place, did_you_mean, error, shortened, warning
from ...messages.report import Report
from ..language_codes import CODES, LANGUAGE
from ..yaml.dumper import quoted
from ..yaml.flow_commas import CRAMPED, missing_space
from ..yaml.joined_scripts import is_joined_script
from ..yaml.lookalikes import TO_MEANT, lookalike_in
from ..yaml.nodes import Scalar
from .shapes import Shape

ID = re.compile(r"[^\W\d]\w*")
OCCASION = re.compile(rf"({ID.pattern})(?: +from +({ID.pattern}))?(?: +as +({ID.pattern}))?")
EVENT = re.compile(rf"(?:use|enter|leave|this +enters|this +leaves) +{ID.pattern}")
RELATIVE = re.compile(r"(?:\+|[-+*]=) *[0-9]+")
LIKE_A_COPY = re.compile(r"[0-9]+[A-Z♠-♧]*|[A-Z][A-Z♠-♧]")
CUT = re.compile(r" #(?:\S| [0-9]).*")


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
        return error(scalar.place, "relative-number.given", text=text)
    if reads_as == "script" and is_joined_script(scalar):
        return error(key_place, "missing-bar.script", key=key)
    if reads_as == "expression" and not text.strip():
        return error(scalar.place, "blank.key", key=key, fix=Message("hint.write-expression-or-delete"))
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
        if key == "format":
            return error(place, "format.unknown", text=shortened(text))
        return error(place, "bad-choice.of-key", key=key, text=shortened(text), fix=did_you_mean(text, shape.choices))
    if reads_as == "number" or (reads_as == "copies" and text != "cells"):
        if scalar.number is None:
            return error(place, "not-a-number.of-key", key=key, text=shortened(text), fix=_number_fix(text, shape))
        if shape.minimum is not None and scalar.number < shape.minimum:
            return error(place, "too-small.of-key", key=key, number=text, minimum=shape.minimum)
    elif reads_as == "flag" and scalar.flag is None:
        return error(place, "not-a-flag.of-key", key=key, text=shortened(text))
    elif reads_as == "language" and not LANGUAGE.fullmatch(text):
        code = CODES.get(text.lower(), text.lower())
        fix = Message("hint.write-instead", text=code) if LANGUAGE.fullmatch(code) else None
        return error(place, "bad-language.not-a-code", text=shortened(text), fix=fix)
    elif reads_as == "occasion" and not OCCASION.fullmatch(text):
        return error(place, "bad-id.not-a-window", text=shortened(text))
    elif reads_as == "event" and " " in text and ":" not in text:
        return None if EVENT.fullmatch(text) else error(place, "bad-id.not-an-event", text=shortened(text))
    elif (reads_as in ("id", "event") or (reads_as == "face" and scalar.number is None)) and not ID.fullmatch(text):
        return error(place, "bad-id.characters", text=shortened(text), fix=_id_fix(text))
    return None


def _number_fix(text: str, shape: Shape) -> Message:
    if text.removeprefix("-").isdecimal() and len(text) > 18:
        return Message("hint.at-most-18-digits")
    if shape.items and (span := re.fullmatch(r"([0-9]) *(?:-|~|\.\.|to) *([0-9]{1,2})", text)):
        return Message("hint.list-each-number", numbers=str(list(range(int(span[1]), int(span[2]) + 1))))
    words = re.findall(r"[^\s,]+", text)
    if shape.items and words and ("," in text or all(map(LIKE_A_COPY.fullmatch, words))):
        return Message("hint.list-in-square-brackets", text=shortened(", ".join(words)))
    return Message("hint.only-digits")


def _id_fix(text: str) -> Message | None:
    if "." in text and all(ID.fullmatch(part) for part in text.split(".")):
        return Message("hint.nest-dotted-keys")
    slug = "_".join(re.findall(r"\w+", text.lower().replace("'", "")))
    return Message("hint.write-instead", text=shortened(slug)) if ID.fullmatch(slug) else None


def _check_text(scalar: Scalar, report: Report) -> None:
    if scalar.style or not scalar.text.strip():
        return
    text, place = scalar.text, scalar.place
    if text[0] in "“‘" and text[-1] in "”’" and text.count(text[0]) == 1 and (curly := lookalike_in(scalar)):
        report.add_garbled(curly, mended=True)
    end = scalar.place_at(len(text)) if scalar.last_line else replace(place, column=place.column + place.length)
    if cut := CUT.match(place.source.line(end.line), end.column - 1):
        comment = Place(place.source, end.line, end.column + 1, len(cut[0]) - 1)
        whole = quoted(shortened(text + cut[0], 80))
        report.add(warning(comment, "cut-at-hash.text", last=text.split()[-1], quoted=whole))
