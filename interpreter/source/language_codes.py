"""Tells which language an author means, or wrote in."""

import re

LANGUAGE = re.compile(r"[a-z]{2}(?:[-_][0-9A-Za-z]{2,8})*")
CODES = {"english": "en", "eng": "en", "영어": "en", "korean": "ko", "kor": "ko", "한국어": "ko", "kr": "ko"}
SIGNS_OF = {"ko": re.compile("[가-힣]"), "en": re.compile(r"[^\W\d_]{2}")}  # the most telling first
NOTE_HEADERS = re.compile(r"(?i)(?:.* )?(?:notes?|comments?|remarks?|memo|메모|비고|참고|노트)(?: ?\d+)?")
LOCAL_DATE = r"(?:\d+년 ?)?\d+월 ?\d+일"  # as a Korean spreadsheet writes what it took for one


def language_of(text: str) -> str | None:
    return next((code for code, sign in SIGNS_OF.items() if sign.search(text)), None)
