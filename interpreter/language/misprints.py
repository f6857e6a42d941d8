"""Plain words for a script that does not parse."""

from __future__ import annotations

import re
import unicodedata

from lark import UnexpectedCharacters, UnexpectedInput, UnexpectedToken

FOREIGN_SIGNS = {
    "!": "write `not` for the opposite, or `!=` for 'differs from'",
    "&": "write `and`",
    "|": "write `or`",
    "%": "write `mod`",
    ";": "put each statement on a line of its own",
    "'": "names need no quotes here",
    '"': "names need no quotes here",
    "{": "braces belong in texts; here, write the name alone",
    "≤": "write `<=`",
    "≥": "write `>=`",
    "≠": "write `!=`",
    "×": "write `*`",
}
FOREIGN_WORDS = {
    "is": "write `==` to compare",
    "then": "end the condition with `:`",
    "equals": "write `==` to compare",
    "of": "write the owner first: `player.life`",
}
CLOSERS = {"(": ")", "[": "]"}


class Misprint(Exception):
    def __init__(self, start: int, end: int, message: str, fix: str = "") -> None:
        super().__init__(message)
        self.start, self.end, self.message, self.fix = start, end, message, fix


def explain_indentation(at: int) -> Misprint:
    return Misprint(at, at + 1, "this line is not level with any line above it", "line it up with its block")


def explain_misprint(error: UnexpectedInput, text: str, start: str) -> Misprint:
    if isinstance(error, UnexpectedCharacters):
        return _strange_sign(text, error.pos_in_stream or 0)
    assert isinstance(error, UnexpectedToken)
    token, expected = error.token, error.expected
    at = token.start_pos or 0
    if token.type in ("INDENT", "DEDENT") or "INDENT" in expected:
        at = (token.end_pos or 0) if token.type in ("INDENT", "DEDENT") else at
        if "INDENT" in expected:
            return Misprint(at, at + 1, "the lines after `:` must be indented", "start them further to the right")
        return Misprint(at, at + 1, "this line is indented, but no `:` ends the line above", "line the two up")
    if (opener := _unclosed(text)) is not None:
        sign = text[opener]
        return Misprint(opener, opener + 1, f"this `{sign}` is never closed", f"add `{CLOSERS[sign]}`")
    if token.type in ("NEWLINE", "$END"):
        last = max(0, len(text[: at if token.type == "NEWLINE" else None].rstrip()) - 1)
        if "COLON" in expected and re.match(r"\s*(if|elif|else|while|for|repeat)\b", text[: last + 1].split("\n")[-1]):
            return Misprint(last, last + 1, "a `:` is missing at the end of this line", "add `:`")
        if "ELSE" in expected and " if " in text[:last].split("\n")[-1]:
            return Misprint(last, last + 1, "`else` is missing", "write `A if CONDITION else B`")
        return Misprint(last, last + 1, "this ends too early", "finish it, or remove the last word or sign")
    return _stray_token(str(token), token.type, at, text, start)


def _stray_token(word: str, token_type: str, at: int, text: str, start: str) -> Misprint:
    end = at + len(word)
    before = text[:at].rstrip()
    if word == "=":
        if before.endswith(("=", "<", ">", "+", "-", "*", "/")) or text[end : end + 1] in ("<", ">"):
            return Misprint(at, end, "this sign does not exist", "the signs are == != < <= > >= = += -=")
        return Misprint(at, end, "`=` sets a value, and a condition is needed here", "write `==` to compare")
    if word in ("+=", "-=") and start == "expression":
        return Misprint(at, end, f"`{word}` changes something, and only a script may", "put it under `do`")
    if word in FOREIGN_WORDS:
        return Misprint(at, end, f"`{word}` is not a word of this language", FOREIGN_WORDS[word])
    if word == "if" and before.endswith("else"):
        return Misprint(at, end, "`else if` is one word here", "write `elif`")
    if word in ("<", "<=", ">", ">=", "==", "!="):
        return Misprint(at, end, f"`{word}` needs one value on each side", "join two comparisons with `and`")
    if word == "." and before[-1:].isdigit():
        return Misprint(at, end, "numbers are whole here", "count in smaller units")
    if token_type in ("NAME", "NUMBER"):
        fix = "add the missing `,` or sign; a rule is used as `name(first, second)`"
        return Misprint(at, end, f"`{word}` cannot follow directly here", fix)
    return Misprint(at, end, f"`{word}` does not fit here")


def _strange_sign(text: str, at: int) -> Misprint:
    sign = text[at]
    plain = unicodedata.normalize("NFKC", sign)
    if plain != sign and plain.isascii():
        fix = "type an ordinary space" if plain == " " else f"type `{plain}`"
        return Misprint(at, at + 1, f"this is a {unicodedata.name(sign, 'special sign').lower()}", fix)
    shown = f"`{sign}`" if sign.isprintable() else f"the invisible character U+{ord(sign):04X}"
    fix = FOREIGN_SIGNS.get("'" if sign in "‘’“”" else sign, "remove it")
    return Misprint(at, at + 1, f"{shown} has no meaning in a script", fix)


def _unclosed(text: str) -> int | None:
    open_at: list[int] = []
    for found in re.finditer(r"#.*|[()\[\]]", text):
        if found[0] in CLOSERS:
            open_at.append(found.start())
        elif found[0] in ")]" and open_at:
            open_at.pop()
    return open_at[-1] if open_at else None
