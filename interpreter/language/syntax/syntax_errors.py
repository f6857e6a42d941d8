"""Plain words for a script that does not parse."""

from __future__ import annotations

import re
import unicodedata

from lark import UnexpectedCharacters, UnexpectedInput, UnexpectedToken

FOREIGN_SIGNS = {
    "!": "write `not` for the opposite, or `!=` for 'differs from'",
    "&": "write `and`",
    "|": "write `or`",
    "%": "for a remainder, write `a - a / b * b`",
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
    "of": "write the owner first: `OWNER.NAME`",
    "has": "write `ITEM in LIST`",
    "contains": "write `ITEM in LIST`",
    "times": "write `repeat 3:`, or `*` to multiply",
    "elseif": "write `elif`",
    "each": "write `for NAME in LIST:`",
    "until": "write `while not CONDITION:`",
    "unless": "write `if not CONDITION:`",
    "when": "write `if CONDITION:`",
    "var": "write `let`",
    "set": "write `NAME = VALUE`",
}
KEYWORDS = {"if", "elif", "else", "while", "for", "in", "repeat", "let", "return", "and", "or", "not", "where"}
SIGNS = "the signs are == != < <= > >= = += -="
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
    if "ELSE" in expected and str(token) in ")],:" and re.search(r"\S.* if ", text[:at].rpartition("\n")[2]):
        return Misprint(at, at + 1, "`else` is missing", "write `A if CONDITION else B`")
    return _stray_token(str(token), token.type, at, text, start)


def _stray_token(word: str, token_type: str, at: int, text: str, start: str) -> Misprint:
    end = at + len(word)
    before = text[:at].rstrip()
    line = before.rpartition("\n")[2] if before == text[:at].rstrip(" ") else ""
    previous = re.search(r"\w*$", line)
    assert previous
    for suspect, where in ((word, at), (previous[0], len(before) - len(previous[0]))):
        if suspect in FOREIGN_WORDS:
            message = f"`{suspect}` is not a word of this language"
            return Misprint(where, where + len(suspect), message, FOREIGN_WORDS[suspect])
        if suspect.lower() in KEYWORDS and suspect not in KEYWORDS:
            return Misprint(where, where + len(suspect), "capitals matter here", f"write `{suspect.lower()}`")
    if word == "(" and (method := re.search(r"([\w.]+)\.(\w+)$", line)):
        fix = f"write `{method[2]}({method[1]}, ...)`"
        return Misprint(at - len(method[2]) - 1, end, "a rule is not called with a `.` before it", fix)
    if word == "=" and re.search(r"\w\([^()]*, *\w+$|^ *\w+\(\w+$", line) and start == "script" and not _is_test(line):
        return Misprint(at, end, "what is given to a rule has no names", "write only the values, in the rule's order")
    if word == "=" and start == "script" and not _is_test(line) and "=" not in line and "where" not in line:
        return Misprint(at, end, "what stands before this `=` cannot be set", "write `NAME = VALUE`, or `NAME += 1`")
    if word in ("+", "/") and before.endswith((word, "=")) and text[at - 1] != " ":
        fix = "write `+= 1` to add one" if word == "+" else "a comment starts with `#`, and `/` divides"
        return Misprint(at - 1, end, "this sign does not exist", fix)
    if word == "=":
        if before.endswith(("=", "<", ">", "+", "-", "*", "/")) or text[end : end + 1] in ("<", ">"):
            return Misprint(at, end, "this sign does not exist", SIGNS)
        return Misprint(at, end, "`=` sets a value, and a condition is needed here", "write `==` to compare")
    if word in ("+=", "-=") and start == "expression":
        return Misprint(at, end, f"`{word}` changes something, and only a script may", "put it under `do`")
    if word == "if" and before.endswith("else"):
        return Misprint(at, end, "`else if` is one word here", "write `elif`")
    if word in ("else", "elif") and not line:
        return Misprint(at, end, f"this `{word}` belongs to no `if`", "line it up with its `if`")
    if word in ("if", "for", "while", "let", "return") and start == "expression" and not line:
        fix = "write the condition alone, or `A if CONDITION else B`; statements go under `do`"
        return Misprint(at, end, f"`{word}` starts a statement, and a value or condition is needed here", fix)
    if word == "for":
        return Misprint(at, end, "`for` after a value needs brackets round both", "write `[VALUE for NAME in LIST]`")
    if word in ")]" and text.count(word) > text.count("(["[")]".index(word)]):
        return Misprint(at, end, f"this `{word}` closes nothing", "remove it")
    if word == "," and _unclosed(before) is None:
        fix = (
            "put each statement on a line of its own, or a list in `[...]`"
            if start == "script"
            else "join conditions with `and`, or put a list in `[...]`"
        )
        return Misprint(at, end, "a `,` belongs inside brackets", fix)
    if word in ("<", "<=", ">", ">=", "==", "!=") and before.endswith(("=", "<")) and text[at - 1] != " ":
        return Misprint(at - 1, end, "this sign does not exist", SIGNS)
    if word in ("<", "<=", ">", ">=", "==", "!="):
        return Misprint(at, end, f"`{word}` needs one value on each side", "join two comparisons with `and`")
    if token_type == "NUMBER" and (whole := re.search(r"\b[0-9]+\.$", line)):
        return Misprint(at - len(whole[0]), end, "numbers are whole here", "count in smaller units")
    if token_type in ("NAME", "NUMBER"):
        fix = "put a `,` or a sign between the two"
        if start == "script" and line.strip() == previous[0] != "":
            fix = f"a rule is used with brackets and commas: `{previous[0]}({word}, ...)`"
        return Misprint(at, end, f"`{word}` cannot follow directly after `{previous[0] or before[-1:]}`", fix)
    if word in KEYWORDS and (line.endswith(".") or previous[0] in ("let", "for")):
        return Misprint(at, end, f"`{word}` is a word of the language, and cannot be a name", "choose another name")
    return Misprint(at, end, f"`{word}` does not fit here", "remove it, or add what is missing before it")


def _is_test(line: str) -> bool:
    return bool(re.search(r"\b(if|elif|while)\b", line))


def _strange_sign(text: str, at: int) -> Misprint:
    sign = text[at]
    plain = unicodedata.normalize("NFKC", sign)
    if plain != sign and plain.isascii():
        fix = "type an ordinary space" if plain == " " else f"type `{plain}`"
        return Misprint(at, at + 1, f"this is a {unicodedata.name(sign, 'special sign').lower()}", fix)
    if sign in "'’" and re.match(r"\w.s\b", text[max(0, at - 1) :]):
        return Misprint(at, at + 2, "`'s` has no meaning in a script", "write a dot: `OWNER.NAME`")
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
