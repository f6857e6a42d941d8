"""Writes functions out as text, and remembers where each line came from.

Before a function calls something that may reach a decision, it pushes a frame with the locals that it will still need.
A decision stops the code and leaves those frames in the game. To go on, the function is called with the number of that
point as `at`: it skips everything before the point, and takes its locals back.
"""

from __future__ import annotations

from dataclasses import dataclass, field

from .. import limits
from ..language.model import Prompt
from ..language.types import Type
from .liveness import live_after_waits
from .python_ir import Code, If, Loop, Origin, Wait, waits_in
from .storage import nesting

DEEPEST, MOST_LOOPS = 95, 20  # CPython's limits on blocks inside one another


class TooMuchCode(Exception):
    def __init__(self, origin: Origin) -> None:
        self.origin = origin


@dataclass(frozen=True)
class Function:
    """Its `def` is line `before + 1` of the listing."""

    name: str
    source: str
    before: int


@dataclass(frozen=True)
class Point:
    """Where a function waits, and the types in its frame. At a decision, the last are the prompt's variables."""

    function: str
    parameters: int
    origin: Origin
    types: list[Type]
    prompt: Prompt | None
    runs_action: bool
    is_together: bool


@dataclass
class Listing:
    functions: dict[str, Function] = field(default_factory=dict)
    origins: list[Origin] = field(default_factory=list)  # by line, from 1
    points: dict[int, Point] = field(default_factory=dict)
    prompts: dict[int, Prompt] = field(default_factory=dict)  # of the points that are decisions

    def add(self, name: str, parameters: list[str], body: list[Code], origin: Origin, types: dict[str, Type]) -> None:
        printer = _Printer(self, name, parameters, body, origin, types)
        if len(self.origins) + len(printer.lines) > limits.COMPILED_LINES:
            raise TooMuchCode(origin)
        self.functions[name] = Function(name, "\n".join(text for text, _ in printer.lines), len(self.origins))
        self.origins += (origin for _, origin in printer.lines)


class _Printer:
    def __init__(
        self,
        listing: Listing,
        name: str,
        parameters: list[str],
        body: list[Code],
        origin: Origin,
        types: dict[str, Type],
    ) -> None:
        self.lines = [(f"def {name}({', '.join(['m', *parameters])}):", origin)]
        self._points, self._loops = listing.points, 0
        self._numbers: dict[Wait, int] = {}
        self._saved: dict[Wait, list[str]] = {}
        waits = waits_in(body)
        if len(waits) > limits.DECISIONS_IN_A_RULE:
            raise TooMuchCode(waits[limits.DECISIONS_IN_A_RULE].origin)
        live = live_after_waits(body) if waits else {}
        for wait in waits:
            saved = sorted(live[wait].difference(wait.arguments), key=lambda local: int(local[1:]))
            variables = wait.prompt.variables if wait.prompt else ()
            of = [*(types[local] for local in saved), *(each.type for each in variables)]
            self._numbers[wait], self._saved[wait] = len(self._points) + 1, [*saved, *wait.arguments]
            self._points[self._numbers[wait]] = Point(
                name, len(parameters), wait.origin, of, wait.prompt, wait.runs_action, wait.is_together
            )
        listing.prompts |= {number: wait.prompt for wait, number in self._numbers.items() if wait.prompt}
        self._block(body, 1, origin)

    def _add(self, depth: int, text: str, origin: Origin) -> None:
        if depth > DEEPEST or self._loops > MOST_LOOPS:
            raise TooMuchCode(origin)
        self.lines.append((" " * depth + text, origin))

    def _last_point(self, block: list[Code]) -> int:
        waits = waits_in(block) if self._numbers else ()
        return self._numbers[waits[-1]] if waits else 0

    def _block(self, block: list[Code], depth: int, origin: Origin) -> None:
        """Whatever comes before the last wait is skipped on the way to it."""
        if not block:
            self._add(depth, "pass", origin)
        points, is_skipping = [self._last_point([code]) for code in block], False
        last = max(points, default=0)
        for code, point in zip(block, points, strict=True):
            if point:
                self._waiting(code, depth, point, point == last)
                last, is_skipping = last if point < last else 0, False
            else:
                if last and not is_skipping:
                    self._add(depth, "if not at:", code.origin)
                    is_skipping = True
                self._plain(code, depth + is_skipping)

    def _plain(self, code: Code, depth: int) -> None:
        if isinstance(code, If):
            self._add(depth, f"if {code.test}:", code.origin)
            self._block(code.then, depth + 1, code.origin)
            if code.otherwise:
                self._add(depth, "else:", code.origin)
                self._block(code.otherwise, depth + 1, code.origin)
        elif isinstance(code, Loop):
            items = f"for {code.item} in m[{code.source} + 1 : {code.source} + 1 + m[{code.source}]]:"
            self._loop(code, depth, items if code.source else "while True:")
        else:
            self._add(depth, f"{code.target} = {code.text}" if code.target else code.text, code.origin)

    def _loop(self, loop: Loop, depth: int, header: str) -> None:
        self._loops += 1
        self._add(depth, header, loop.origin)
        self._block(loop.body, depth + 1, loop.origin)
        self._loops -= 1

    def _waiting(self, code: Code, depth: int, point: int, is_last: bool) -> None:
        origin = code.origin
        if isinstance(code, Loop):
            self._loop(code, depth, "while True:" if is_last else f"while at <= {point}:")
        elif isinstance(code, If):
            inside = self._last_point(code.then)
            entering = f"(at or {code.test})" if inside else code.test
            self._add(depth, f"if at <= {inside} and {entering}:", origin)
            self._block(code.then, depth + 1, origin)
            if code.otherwise:
                self._add(depth, f"elif at <= {self._last_point(code.otherwise)}:", origin)
                self._block(code.otherwise, depth + 1, origin)
        elif isinstance(code, Wait):
            self._add(depth, "if not at:", origin)
            for text in self._suspending(code, point):
                self._add(depth + 1, text, origin)
            self._add(depth, "else:" if is_last else f"elif at == {point}:", origin)
            for text in self._resuming(code, point):
                self._add(depth + 1, text, origin)

    def _suspending(self, wait: Wait, point: int) -> list[str]:
        lines, words = ["start = m[TOP]", "m[END] = start"], list(self._saved[wait])
        for index, of in enumerate(self._points[point].types):
            if nesting(of):
                lines.append(f"kept{index} = keep(m, {words[index]}, {nesting(of)}, {int(not of.holds_components)})")
                words[index] = f"kept{index}"
        lines.append(f"frame = push_frame(m, start, {len(words)}, {point})")
        lines += (f"m[frame + {index}] = {word}" for index, word in enumerate(words))
        return [*lines, wait.text] if wait.prompt else [*lines, f"{wait.target} = {wait.text}", "m[TOP] = start"]

    def _resuming(self, wait: Wait, point: int) -> list[str]:
        saved = self._saved[wait]
        lines = [f"frame = m[TOP] - {len(saved) + 2}"]
        for index, (local, of) in enumerate(zip(saved, self._points[point].types, strict=True)):
            if local.startswith("v"):
                word = f"m[frame + {index}]"
                lines.append(f"{local} = fetch(m, {word}, {nesting(of)})" if nesting(of) else f"{local} = {word}")
        lines += [f"m[TOP] = m[frame + {len(saved)}]", "at = 0"]
        return [*lines, f"{wait.target} = m[ANSWER]"] if wait.target else lines
