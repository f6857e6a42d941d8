"""Inside `[...]` and `{...}`, YAML cuts at every comma. This finds the cuts that were not meant, and undoes them."""

from __future__ import annotations

import re

from ...messages import Finding, Place, error, shortened
from ...messages.report import Report
from .dumper import quoted
from .lookalikes import lookalike_in
from .nodes import Node, Scalar

Pair = tuple[Node, Node]
CRAMPED = re.compile(r"([\w.]+)[:：]\s*(\S.*)")


def rejoin_items(items: list[Node], report: Report) -> list[Node]:
    """`[draw(owner, 2)]` is read as `draw(owner` and `2)`."""
    joined: list[Node] = []
    pieces: list[Scalar] = []
    depth = 0
    for item in items:
        if not isinstance(item, Scalar) or item.style:
            joined += [*pieces, item]
            pieces, depth = [], 0
            continue
        pieces.append(item)
        depth += item.text.count("(") - item.text.count(")")
        if depth <= 0:
            joined.append(_join(pieces, report) if len(pieces) > 1 else item)
            pieces, depth = [], 0
    return joined + list(pieces)


def rejoin_pairs(pairs: list[Pair], place: Place, report: Report) -> list[Pair] | Scalar:
    """`{text: draw 2, then discard}` is read as two keys, and the text `{player}` as a table."""
    joined: list[Pair] = []
    pieces: dict[int, list[Scalar]] = {}
    for key, node in pairs:
        if not (isinstance(node, Scalar) and node.blank and isinstance(key, Scalar) and _lacks_colon(key)):
            joined.append((key, node))
        elif not key.style and (match := CRAMPED.fullmatch(key.text)):
            report.add_garbled(lookalike_in(key) or missing_space(key.place_at(match.end(1)), match), mended=True)
            value = Scalar(match[2], key.place_at(match.start(2), len(match[2])))
            joined.append((Scalar(match[1], key.place_at(0, len(match[1]))), value))
        elif joined and isinstance(last := joined[-1][1], Scalar) and not last.style:
            pieces.setdefault(len(joined) - 1, [last]).append(key)
        elif len(pairs) == 1:
            text = f"{{{key.text}}}"
            report.add_garbled(error(place, "needs-quotes.lone-brace", quoted=quoted(text)))
            return Scalar(text, place)
        else:
            report.add_garbled(error(key.place, "missing-colon.in-braces", key=shortened(key.text)))
    for index, parts in pieces.items():
        joined[index] = (joined[index][0], _join(parts, report))
    return joined


def missing_space(place: Place, pair: re.Match[str]) -> Finding:
    return error(place, "missing-space.after-colon", key=pair[1], value=shortened(pair[2]))


def _lacks_colon(key: Scalar) -> bool:
    end = key.place.column - 1 + key.place.length
    return not key.place.source.line(key.place.line)[end : end + 20].lstrip().startswith(":")


def _join(pieces: list[Scalar], report: Report) -> Scalar:
    first = pieces[0]
    text = ", ".join(piece.text for piece in pieces)
    comma = Place(first.place.source, first.place.line, first.place.column + first.place.length)
    start, whole = shortened(first.text), quoted(shortened(text, 80))
    report.add_garbled(error(comma, "split-at-comma.in-brackets", start=start, quoted=whole), mended=True)
    return Scalar(text, first.place)
