"""Plain words for a script that does not parse."""

from __future__ import annotations

import re
import unicodedata
from typing import Any

from lark import UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from ...messages import Message

QUOTES = "'\"‘’“”"
RESPELT_SIGNS = {"&": "and", "|": "or", "≤": "<=", "≥": ">=", "≠": "!=", "×": "*"}
FOREIGN_SIGNS = {
    **{sign: Message("hint.write-this", text=ours) for sign, ours in RESPELT_SIGNS.items()},
    **dict.fromkeys(QUOTES, Message("hint.no-quotes-in-script")),
    "!": Message("hint.exclamation-mark"),
    ";": Message("hint.own-line"),
    "{": Message("hint.braces-in-texts"),
}
RESPELT_WORDS = {
    "has": "ITEM in LIST",
    "contains": "ITEM in LIST",
    "elseif": "elif",
    "each": "for NAME in LIST:",
    "until": "while not CONDITION:",
    "unless": "if not CONDITION:",
    "when": "if CONDITION:",
    "var": "let",
    "set": "NAME = VALUE",
}
FOREIGN_WORDS = {
    **{word: Message("hint.write-this", text=ours) for word, ours in RESPELT_WORDS.items()},
    **dict.fromkeys(("is", "equals"), Message("hint.compare-with-equals")),
    "then": Message("hint.colon-for-then"),
    "of": Message("hint.owner-first"),
    "times": Message("hint.repeat-or-multiply"),
}
KEYWORDS = {"if", "elif", "else", "while", "for", "in", "repeat", "let", "return", "and", "or", "not", "where"}
CLOSERS = {"(": ")", "[": "]"}


class Misprint(Exception):
    """`called` is a word that the fix takes for a rule, which only the checker can confirm."""

    def __init__(self, start: int, end: int, id_: str, /, *, called: str = "", **details: Any) -> None:
        super().__init__(id_)
        self.start, self.end, self.id, self.called, self.details = start, end, id_, called, details


def explain_misprint(error: UnexpectedInput, text: str, start: str) -> Misprint:
    if isinstance(error, UnexpectedCharacters):
        return _strange_sign(text, error.pos_in_stream or 0)
    assert isinstance(error, UnexpectedToken)
    token, expected = error.token, error.expected
    at = token.start_pos or 0
    if token.type in ("INDENT", "DEDENT") or "INDENT" in expected:
        at = (token.end_pos or 0) if token.type in ("INDENT", "DEDENT") else at
        return Misprint(at, at + 1, "syntax.not-indented" if "INDENT" in expected else "syntax.stray-indent")
    if (opener := _unclosed(text)) is not None:
        return Misprint(opener, opener + 1, "syntax.never-closed", sign=text[opener], closer=CLOSERS[text[opener]])
    if token.type in ("NEWLINE", "$END"):
        last = max(0, len(text[: at if token.type == "NEWLINE" else None].rstrip()) - 1)
        if "COLON" in expected and re.match(
            r"\s*(if|elif|else|while|for|repeat|together|privately)\b", text[: last + 1].split("\n")[-1]
        ):
            return Misprint(last, last + 1, "syntax.no-colon")
        if "ELSE" in expected and " if " in text[:last].split("\n")[-1]:
            return Misprint(last, last + 1, "syntax.no-else")
        return Misprint(last, last + 1, "syntax.ends-early")
    if "ELSE" in expected and str(token) in ")],:" and re.search(r"\S.* if ", text[:at].rpartition("\n")[2]):
        return Misprint(at, at + 1, "syntax.no-else")
    return _stray_token(str(token), token.type, at, text, start)


def _stray_token(word: str, token_type: str, at: int, text: str, start: str) -> Misprint:
    end = at + len(word)
    before = text[:at].rstrip()
    line = before.rpartition("\n")[2] if before == text[:at].rstrip(" ") else ""
    previous = re.search(r"\w*$", line)
    assert previous
    for suspect, where in ((word, at), (previous[0], len(before) - len(previous[0]))):
        stop = where + len(suspect)
        if suspect in FOREIGN_WORDS:
            return Misprint(where, stop, "syntax.foreign-word", word=suspect, fix=FOREIGN_WORDS[suspect])
        if suspect.lower() in KEYWORDS and suspect not in KEYWORDS:
            return Misprint(where, stop, "syntax.capitals", word=suspect.lower())
    if start == "script" and line.strip() in ("together", "privately") and word not in ("=", "+=", "-="):
        return Misprint(at, end, "syntax.block-needs-for", word=line.strip())
    if word == "(" and (method := re.search(r"([\w.]+)\.(\w+)$", line)):
        return Misprint(at - len(method[2]) - 1, end, "syntax.method", rule=method[2], subject=method[1])
    if word == "=" and start == "script" and not re.search(r"\b(if|elif|while)\b", line):
        if re.search(r"\w\([^()]*, *\w+$|^ *\w+\(\w+$", line):
            return Misprint(at, end, "syntax.named-argument")
        if "=" not in line and "where" not in line:
            return Misprint(at, end, "syntax.cannot-be-set")
    if word in ("+", "/") and before.endswith((word, "=")) and text[at - 1] != " ":
        fix = Message("hint.add-one" if word == "+" else "hint.comment-sign")
        return Misprint(at - 1, end, "syntax.no-such-sign", fix=fix)
    if word == "=":
        if before.endswith(("=", "<", ">", "+", "-", "*", "/")) or text[end : end + 1] in ("<", ">"):
            return Misprint(at, end, "syntax.no-such-sign")
        return Misprint(at, end, "syntax.sets-in-condition")
    if word in ("+=", "-=") and start == "expression":
        return Misprint(at, end, "syntax.changes-in-expression", word=word)
    if word == "if" and before.endswith("else"):
        return Misprint(at, end, "syntax.else-if")
    if word in ("else", "elif") and not line:
        return Misprint(at, end, "syntax.no-if", word=word)
    if word in ("if", "for", "while", "let", "return") and start == "expression" and not line:
        return Misprint(at, end, "syntax.statement-in-expression", word=word)
    if word == "for":
        return Misprint(at, end, "syntax.bare-for")
    if word in ")]" and text.count(word) > text.count("(["[")]".index(word)]):
        return Misprint(at, end, "syntax.closes-nothing", word=word)
    if word == "," and _unclosed(before) is None:
        fix = Message("hint.comma-in-script" if start == "script" else "hint.comma-in-expression")
        return Misprint(at, end, "syntax.stray-comma", fix=fix)
    if word in ("<", "<=", ">", ">=", "==", "!="):
        if before.endswith(("=", "<")) and text[at - 1] != " ":
            return Misprint(at - 1, end, "syntax.no-such-sign")
        return Misprint(at, end, "syntax.chained-comparison", word=word)
    if token_type == "NUMBER" and (whole := re.search(r"\b[0-9]+\.$", line)):
        return Misprint(at - len(whole[0]), end, "syntax.fraction")
    if token_type in ("NAME", "NUMBER"):
        called = previous[0] if start == "script" and line.strip() == previous[0] else ""
        call = Message("hint.call-with-brackets", rule=called, word=word) if called else None
        follows = previous[0] or before[-1:]
        return Misprint(at, end, "syntax.cannot-follow", called=called, word=word, previous=follows, fix=call)
    if word in KEYWORDS and (line.endswith(".") or previous[0] in ("let", "for")):
        return Misprint(at, end, "syntax.keyword-as-name", word=word)
    return Misprint(at, end, "syntax.does-not-fit", word=word)


def _strange_sign(text: str, at: int) -> Misprint:
    sign = text[at]
    plain = unicodedata.normalize("NFKC", sign)
    if plain != sign and plain.isascii():
        fix = Message("hint.type-a-space") if plain == " " else Message("hint.type-this", text=plain)
        return Misprint(at, at + 1, "syntax.lookalike", unicode_name=unicodedata.name(sign, "").lower(), fix=fix)
    if sign in "'’" and re.match(r"\w.s\b", text[max(0, at - 1) :]):
        return Misprint(at, at + 2, "syntax.possessive")
    if not sign.isprintable():
        return Misprint(at, at + 1, "syntax.invisible", code=f"U+{ord(sign):04X}")
    hint = Message("hint.declare-the-question") if _starts_prompt(text, at) else FOREIGN_SIGNS.get(sign)
    return Misprint(at, at + 1, "syntax.strange-sign", sign=sign, fix=hint)


def _starts_prompt(text: str, at: int) -> bool:
    """Whether a quotation of more than an id starts here, as an argument of `choose`."""
    opener = _unclosed(text[:at])
    is_in_choose = opener is not None and bool(re.search(r"\bchoose *$", text[:opener]))
    return is_in_choose and text[at] in QUOTES and not re.match(rf".\w+[{QUOTES}] *[,)]", text[at:])


def _unclosed(text: str) -> int | None:
    open_at: list[int] = []
    for found in re.finditer(r"#.*|[()\[\]]", text):
        if found[0] in CLOSERS:
            open_at.append(found.start())
        elif found[0] in ")]" and open_at:
            open_at.pop()
    return open_at[-1] if open_at else None
