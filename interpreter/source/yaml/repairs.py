"""The likely causes of a YAML error, each with its message and with the lines as they were probably meant."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from ...messages import Finding, Message, Place, Source, error, shortened
from .dumper import quoted
from .flow_commas import missing_space
from .joined_scripts import BLOCK_STATEMENT
from .lookalikes import with_more_lines
from .rough_lines import BLOCK_HEADER, Line, block_lines, has_content, indent_of, respaced, usual_step

CRAMPED = re.compile(r"([\w.][\w. ]*+):([^\s:].*)")
NO_COLON = re.compile(r"([\w.]++)(?: *+[=;] *+| ++|$)(.*)")
STRING = re.compile(r"\"(?:[^\"\\]|\\.)*+\"|(?<!\w)'(?:[^']|'')*+'")
COMMENT = re.compile(r"(?<= )#(?: .*)?$")
FLOW_KEY = re.compile(r"(?:^\{|,) *([a-z_]+): +")
LONGEST_LINE = 2000  # longer ones were not typed by hand, and would be slow to search
CLOSERS = {"[": "]", "{": "}"}


@dataclass(frozen=True)
class Failure:
    """Where the parser gave up, counted from 0. `opened` are the lines on which what it was reading began."""

    line: int
    column: int
    problem: str
    opened: list[int]


@dataclass(frozen=True)
class Repair:
    """`sure`: the mended lines mean what the author meant. `evident`: the line is wrong whatever stands around it."""

    finding: Finding
    lines: dict[int, str]
    sure: bool = True
    evident: bool = False


def repairs(lines: list[str], failure: Failure, source: Source) -> Iterator[Repair]:
    """The likeliest first."""
    blocks = block_lines(lines)
    above = [index for index in range(failure.line - 1, -1, -1) if has_content(lines[index])]
    suspects = list(dict.fromkeys([*failure.opened, failure.line, *above[:2]]))
    yield from _tabs(lines, failure, source)
    for index in suspects:
        if index not in blocks and len(lines[index]) < LONGEST_LINE:
            yield from _in_line(Line.of(lines[index]), index, source)
    if failure.line not in blocks:
        yield from _script_without_bar(lines, failure.line, [at for at in above if at not in blocks], source)
    loose = [index for index in (failure.line, *above[:1]) if index not in blocks]
    for index in loose:
        if index - 1 not in blocks or lines[index].strip().isidentifier():
            yield from _missing_mark(lines, index, source)
    yield from _indentation(lines, failure.line, above, blocks, source)
    for index in loose:
        yield from _stray(lines, index, source)


def _tabs(lines: list[str], failure: Failure, source: Source) -> Iterator[Repair]:
    margins = {index: line[: len(line) - len(line.lstrip(" \t-"))] for index, line in enumerate(lines)}
    tabbed = {index: margin for index, margin in margins.items() if "\t" in margin}
    if failure.line not in tabbed:
        return
    place = Place(source, failure.line + 1, tabbed[failure.line].index("\t") + 1)
    finding = with_more_lines(error(place, "tab.in-margin"), len(tabbed) - 1)
    for mended in respaced(lines, tabbed, "\t"):
        yield Repair(finding, mended, sure=False)


def _in_line(line: Line, index: int, source: Source) -> Iterator[Repair]:
    value = COMMENT.sub("", line.value).rstrip()
    if not value or BLOCK_HEADER.fullmatch(value):
        return

    def at(offset: int, length: int = 1) -> Place:
        return Place(source, index + 1, line.start + offset + 1, length)

    def quote(offset: int, cause: str, text: str = value, *, sure: bool = True) -> Repair:
        fix = Message("hint.quote-whole-value", quoted=quoted(shortened(text, 400)))
        finding = error(at(offset), f"needs-quotes.{cause}", mark=first, fix=fix)
        return Repair(finding, {index: line.with_value(quoted(text))}, sure)

    first, opens_block = value[0], value[-1] == ":" and BLOCK_STATEMENT.match(value)
    if not line.key and (pair := CRAMPED.fullmatch(value)):
        yield Repair(missing_space(at(pair.end(1)), pair), {index: line.with_value(f"{pair[1]}: {pair[2]}")})
    elif first in "\"'":
        closed = STRING.match(value)
        if closed is None:
            finding = error(at(0), "unclosed-quote.in-line", mark=first)
            yield Repair(finding, {index: line.with_value(quoted(value[1:]))}, evident=True)
        elif closed.end() < len(value) and value[-1] == first:
            yield quote(closed.end() - 1, "ends-early", value[1:-1])
        elif closed.end() < len(value):
            yield quote(closed.end(), "goes-on")
        elif first == '"' and "\\" in value:
            finding = error(at(value.index("\\")), "backslash.in-quotes")
            yield Repair(finding, {index: line.with_value(quoted(value[1:-1]))})
    elif first in CLOSERS:
        yield from _in_brackets(line, value, index, source)
        if first == "[" or not FLOW_KEY.match(value):
            yield quote(0, "like-list" if first == "[" else "like-table", sure=first == "{")
    elif re.match(r"[<>=!]=|> *[0-9]", value):
        fix = Message("hint.say-what-is-compared", comparison=value)
        finding = error(at(0, 2), "half-condition.no-left-side", operator=value[:2].rstrip(" 0123456789"), fix=fix)
        yield Repair(finding, {index: line.with_value(quoted(value))}, sure=False)
    elif first in "|>":
        yield Repair(error(at(0), "text-after-bar.same-line", mark=first), {index: line.with_value(first)}, sure=False)
    elif first in "*&!%@`,]}" or (line.key and value[:2] in ("- ", "? ", ": ", "-", "?")):
        yield quote(0, "special-start", sure=False)
    elif line.key and (colon := re.search(r":(?: |$)", value)) and not opens_block:
        yield quote(colon.start(), "second-colon")


def _in_brackets(line: Line, value: str, index: int, source: Source) -> Iterator[Repair]:
    def repair(offset: int, id_: str, mended: str, **arguments: str) -> Repair:
        finding = error(Place(source, index + 1, line.start + offset + 1), id_, fix=None, related=(), **arguments)
        sure, evident = finding.code == "needs-quotes", finding.code == "unclosed-quote"
        return Repair(finding, {index: line.with_value(mended)}, sure, evident)

    bare = STRING.sub(lambda match: "_" * len(match[0]), value)
    if stray := re.search(r"[\[{,:] *([\"'])", bare):
        end = len(value.rstrip("]}"))
        if following := FLOW_KEY.search(value, stray.end()):
            end = following.start()
        mended = value[: stray.start(1)] + quoted(value[stray.end() : end]) + value[end:]
        yield repair(stray.start(1), "unclosed-quote.in-line", mended, mark=stray[1])
    opened: list[int] = []
    for offset, char in enumerate(bare):
        if char in CLOSERS:
            opened.append(offset)
        elif char in "]}" and not opened:
            yield repair(offset, "stray-bracket.closes-nothing", value[:offset] + value[offset + 1 :], mark=char)
            return
        elif char in "]}" and (closer := CLOSERS[bare[start := opened.pop()]]) != char:
            for skipped in (0, 1):
                mended = value[:offset] + closer + value[offset + skipped :]
                yield repair(start, "unclosed-bracket.mismatched", mended, mark=bare[start], closer=closer)
            return
    if opened:
        closers = "".join(CLOSERS[bare[offset]] for offset in reversed(opened))
        yield repair(opened[-1], "unclosed-bracket.at-end", value + closers, mark=bare[opened[-1]], closers=closers)
    elif comma := re.search(r"[\[{,] *,", bare):
        mended = value[: comma.end() - 1] + value[comma.end() :]
        yield repair(comma.end() - 1, "stray-comma.after-nothing", mended)
    elif value[0] == "{" and value[-1] == "}":
        keys = list(FLOW_KEY.finditer(bare))[:20]
        ends = [key.start() for key in keys[1:]] + [len(value) - 1]
        parts = [(key.end(), end) for key, end in zip(keys, ends, strict=False)]
        wrong = [(start, end) for start, end in parts if _breaks_flow(value[start:end].strip())]
        if not wrong:
            return
        start, end = wrong[0]
        if gap := re.search(r" [a-z_]{2,}: ", bare[start:end]):
            cut = start + gap.start()
            yield repair(cut, "missing-comma.between-keys", f"{value[:cut]},{value[cut:]}")
        mended = value
        for first, last in reversed(wrong):
            mended = mended[:first] + quoted(value[first:last].strip()) + mended[last:]
        yield repair(start, "needs-quotes.in-braces", mended, quoted=quoted(shortened(value[start:end], 80)))


def _breaks_flow(text: str) -> bool:
    whole = STRING.fullmatch(text) or re.fullmatch(r"\[[^\[\]]*\]|\{[^{}]*: [^{}]*\}", text)
    return not whole and bool(re.search(r"[\[\]{}]|: |^[\"'*&!%@`>|?]", text))


def _script_without_bar(lines: list[str], index: int, above: list[int], source: Source) -> Iterator[Repair]:
    """The nearest key that these lines stand under, if one of them opens a block of statements."""
    margin = indent_of(lines[index]) + 1
    has_block = False
    for at in (index, *above):
        line = Line.of(lines[at])
        is_statement = bool(BLOCK_STATEMENT.match(line.text.strip()))
        has_block |= is_statement or bool(BLOCK_STATEMENT.match(line.value))
        if line.indent < margin and line.key and not is_statement:
            if has_block and not BLOCK_HEADER.fullmatch(line.value):
                place = Place(source, at + 1, line.indent + 1, len(line.key))
                finding = error(place, "missing-bar.script", key=line.key)
                yield Repair(finding, {at: line.with_value("|")}, sure=not line.value)
            if has_block or at < index:
                return
        margin = min(margin, line.indent + (at == index and bool(line.key) and not is_statement))


def _indentation(
    lines: list[str], index: int, above: list[int], blocks: dict[int, int], source: Source
) -> Iterator[Repair]:
    step = usual_step(lines)
    outer: list[int] = []  # the line above, and those that it stands under
    for at in above:
        if not outer or indent_of(lines[at]) < indent_of(lines[outer[-1]]):
            outer.append(at)
    margins = {0, indent_of(lines[index]), *(indent_of(lines[at]) for at in outer)}
    margins |= {indent_of(lines[at]) + step for at in outer if Line.of(lines[at]).value[:1] in ("", "|", ">")}
    moves = [(at, margin) for at in (index, *outer[:3]) for margin in margins if margin != indent_of(lines[at])]

    habits = Counter((line.lstrip().partition(":")[0], indent_of(line)) for line in lines)

    def unlikeliness(move: tuple[int, int]) -> tuple[int, ...]:
        at, margin = move
        now = indent_of(lines[at])
        habit = habits[Line.of(lines[at]).key, margin]
        return now % step == 0, margin % step != 0, at != index, abs(now - margin), -habit, margin

    for at, margin in sorted(moves, key=unlikeliness)[:12]:
        line = Line.of(lines[at])
        if not (line.key or line.text.lstrip().startswith("- ") or at in blocks or at - 1 in blocks):
            continue
        shift = margin - line.indent
        id_ = "indentation.too-little" if shift > 0 else "indentation.too-far"
        fix = Message("hint.indent-by", spaces=margin) if margin else Message("hint.start-at-left-edge")
        finding = error(Place(source, at + 1, line.indent + 1), id_, count=abs(shift), fix=fix)
        outside = (n for n in range(at + 1, len(lines)) if lines[n] and indent_of(lines[n]) <= line.indent)
        for stop in dict.fromkeys((at + 1, next(outside, len(lines)))):
            moved = {n: " " * (indent_of(lines[n]) + shift) + lines[n].lstrip(" ") for n in range(at, stop) if lines[n]}
            yield Repair(finding, moved, sure=False)


def _missing_mark(lines: list[str], index: int, source: Source) -> Iterator[Repair]:
    line = Line.of(lines[index])
    start = Place(source, index + 1, line.indent + 1)
    margin, content = " " * line.indent, line.text.lstrip(" ")
    if re.match(r"-[^ -]", content):
        finding = error(start, "missing-space.after-dash", item=shortened(content[1:]))
        yield Repair(finding, {index: f"{margin}- {content[1:]}"})
    elif not line.key and not content.startswith("- ") and has_content(content):
        if any(text.startswith(f"{margin}- ") for text in lines[max(0, index - 1) : index + 2]):
            yield Repair(error(start, "missing-dash.in-list"), {index: f"{margin}- {content}"})
        pair = NO_COLON.fullmatch(content)
        if pair and (len(content.split()) <= 4 or pair[2][:1] in '[{"' or _is_key(pair[1], lines)):
            meant = f"{pair[1]}: {pair[2]}".rstrip()
            place = Place(source, index + 1, line.indent + pair.end(1) + 1)
            finding = error(place, "missing-colon.after-key", key=pair[1], meant=shortened(meant))
            yield Repair(finding, {index: margin + meant}, sure=False)


def _is_key(word: str, lines: list[str]) -> bool:
    return any(line.lstrip().startswith(f"{word}:") for line in lines)


def _stray(lines: list[str], index: int, source: Source) -> Iterator[Repair]:
    line = Line.of(lines[index])
    start = Place(source, index + 1, line.indent + 1)
    if line.text.startswith("- ", line.indent):
        yield Repair(error(start, "stray-dash.among-keys"), {index: line.text.replace("- ", "", 1)}, sure=False)
    elif not line.key and has_content(line.text):
        id_ = "stray-line.code-fence" if line.text.lstrip().startswith("```") else "stray-line.no-key"
        yield Repair(error(start, id_), {index: ""}, sure=False)
