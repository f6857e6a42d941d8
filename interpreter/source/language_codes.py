"""Tells which language an author means, or wrote in."""

import re

LANGUAGE = re.compile(r"[a-z]{2}(?:[-_][0-9A-Za-z]{2,8})*")
CODES = {"english": "en", "eng": "en", "영어": "en", "korean": "ko", "kor": "ko", "한국어": "ko", "kr": "ko"}
SIGNS_OF = {"ko": re.compile("[가-힣]"), "en": re.compile(r"[^\W\d_]{2}")}  # the most telling first


def language_of(text: str) -> str | None:
    return next((code for code, sign in SIGNS_OF.items() if sign.search(text)), None)
