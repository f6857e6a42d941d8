"""Writes nodes as YAML in the style of the shipped rulebooks, ready to copy into a variant."""

from __future__ import annotations

import json
import re

from .nodes import Items, Node, Scalar, Table

WIDTH = 100
UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
PLAIN = re.compile(r"(?:\w|-[\w(]|[(<♠-♧])(?:(?!: | #).)*(?<![\s:])")
PLAIN_IN_BRACKETS = re.compile(r"[^,\[\]{}:?]*")
STRUCTURAL_LOOKALIKE = re.compile("[^\\S ]|[：\u200b-\u200f\u2060\u3164]")


def dump(node: Node) -> str:
    """YAML that reads back as the same node, with a line break at its end."""
    if isinstance(node, Table) and node.entries:
        return "\n".join(_block(node, "")) + "\n"
    first, *rest = _lines("", node, "")
    return "\n".join([first.lstrip(), *rest] if first else rest) + "\n"


def quoted(text: str) -> str:
    return UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(text, ensure_ascii=False))


def _lines(head: str, node: Node, margin: str) -> list[str]:
    """`head` is the line so far, such as `  key:`; what goes under it is indented past `margin`."""
    inner = margin + "  "
    if isinstance(node, Scalar):
        if mark := _block_mark(node.text):
            return [f"{head} {mark}", *(line and inner + line for line in node.text.removesuffix("\n").split("\n"))]
        return [f"{head} {_scalar(node.text)}"]
    children = node.items if isinstance(node, Items) else list(node.entries.values())
    texts = [child.text for child in children if isinstance(child, Scalar)]
    if len(texts) == len(children) and all(map(_suits_brackets, texts)):
        line = f"{head} {_bracketed(node, texts)}"
        if len(line) <= WIDTH or not texts or (isinstance(node, Items) and not any(" " in text for text in texts)):
            return [line]
    return [head, *_block(node, inner if head else margin)]


def _block(node: Items | Table, margin: str) -> list[str]:
    if isinstance(node, Items):
        return [line for item in node.items for line in _lines(f"{margin}-", item, margin)]
    return [line for key, child in node.entries.items() for line in _lines(f"{margin}{_key(key)}:", child, margin)]


def _bracketed(node: Items | Table, texts: list[str]) -> str:
    if isinstance(node, Items):
        return f"[{', '.join(texts)}]"
    return f"{{{', '.join(f'{_key(key)}: {text}' for key, text in zip(node.entries, texts, strict=True))}}}"


def _block_mark(text: str) -> str:
    lines = text.removesuffix("\n").split("\n")
    tidy = all(line == line.rstrip() for line in lines) and lines[-1] and text[:1] not in " \n"
    if "\n" not in text or not tidy or UNSAFE.search(text):
        return ""
    return "|" if text.endswith("\n") else "|-"


def _is_plain(text: str) -> bool:
    return bool(PLAIN.fullmatch(text)) and not UNSAFE.search(text) and not STRUCTURAL_LOOKALIKE.search(text)


def _suits_brackets(text: str) -> bool:
    return _is_plain(text) and bool(PLAIN_IN_BRACKETS.fullmatch(text)) and text.count("(") == text.count(")")


def _scalar(text: str) -> str:
    return text if _is_plain(text) and not re.match(r"[\w.]+:", text) else quoted(text)


def _key(key: str) -> str:
    return key if _suits_brackets(key) and key != "<<" else quoted(key)
