"""Keeps text from being taken for a formula, date or number, by an apostrophe before it."""

import re

from ..language_codes import LOCAL_DATE

GUARD = "'"
EMPTY_TEXT = '""'  # since an empty cell is no value at all
INTEGER = re.compile(r"0|-?[1-9][0-9]{0,10}")  # what every spreadsheet gives back as it was
MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
# What spreadsheets write into a CSV file for a cell that they have misread, under the cause.
MISREAD = {
    "date": re.compile(
        rf"(?i)(?:\d\d?([-/.])\d\d?\1(?:\d\d|\d{{4}})|\d{{4}}([-/.]) ?\d\d?\2 ?\d\d?\.?)(?:[ T]\d+:[\d:]+(?: [ap]m)?)?"
        rf"|\d\d?(?:-|\. ?){MONTH}(?:-\d+)?|{MONTH}-\d+|\d\d?:\d\d:\d\d(?: [ap]m)?|{LOCAL_DATE}"
    ),
    "converted": re.compile(r"-?\d(?:[.,]\d+)?E[-+]\d+"),
    "error": re.compile(r"#(?:NAME\?|N/A|(?:REF|VALUE|DIV/0|NUM|NULL|ERROR|SPILL)!|#{2,})|Err:\d+"),
}
LOST_LETTERS = "??"
FORMULA_SIGNS = tuple("=+-@＝＋－＠")


def guarded(text: str, *, is_typed: bool = False) -> str:
    """A workbook's cell `is_typed` as text, and needs a guard only where reading would take one off."""
    is_safe = INTEGER.fullmatch(text) or (is_typed and not text.startswith((GUARD, EMPTY_TEXT)))
    return GUARD + text if not is_safe and _invites_misreading(text) else text or EMPTY_TEXT


def unguarded(text: str) -> str:
    """Other apostrophes are the author's, as in `'Tis`."""
    if text == EMPTY_TEXT:
        return ""
    return text.removeprefix(GUARD) if text.startswith(GUARD) and _invites_misreading(text) else text


def _invites_misreading(text: str) -> bool:
    text = text.lstrip(GUARD)
    if text.startswith(FORMULA_SIGNS) or text.lower() in ("true", "false", EMPTY_TEXT) or LOST_LETTERS in text:
        return True
    if any(pattern.fullmatch(text) for pattern in MISREAD.values()):
        return True
    has_words = re.search(r"[^\W\d_]{2}|[\[{]", re.sub(rf"(?i){MONTH}|[ap]m\b", "", text))
    return not has_words and any(map(str.isdigit, text))
