"""Writes functions out as Python source, and remembers where each piece of it came from."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from .. import limits
from ..language.types import Type
from .continuations import locals_needed, remainders
from .python_ir import FRAME, MARK, Code, If, Line, Loop, Origin, Wait


class TooMuchCode(Exception):
    def __init__(self, origin: Origin) -> None:
        self.origin = origin


@dataclass
class Function:
    name: str
    parameters: list[str]
    body: list[Code]
    origin: Origin
    types: dict[str, Type]


@dataclass
class Resumption:
    """Where a suspended function stands, and the types of the locals in its frame."""

    origin: Origin
    types: list[Type]

    @cached_property
    def holds_components(self) -> bool:
        return any(each.holds_components for each in self.types)


@dataclass
class Listing:
    forgetting: Callable[[object], list[str]]
    origins: list[Origin]
    lines: list[tuple[str, Origin]] = field(default_factory=list)
    resumptions: dict[str, Resumption] = field(default_factory=dict)
    _frames: dict[Wait, str] = field(default_factory=dict)

    @property
    def source(self) -> str:
        return MARK.sub("", "\n".join(text for text, _ in self.lines))

    def origin_at(self, line: int, start: int | None, end: int | None) -> Origin:
        """The innermost marked piece round these columns, or else the line's own origin."""
        text, origin = self.lines[line - 1]
        opened: list[tuple[int, int]] = []
        hidden = 0
        for mark in MARK.finditer(text):
            column = mark.start() - hidden
            hidden += len(mark[0])
            if mark[1]:
                opened.append((column, int(mark[1])))
            elif opened:
                first, number = opened.pop()
                if start is not None and end is not None and first <= start and end <= column:
                    return self.origins[number]
        return origin

    def add(self, function: Function) -> None:
        resumed = []
        for number, (wait, rest) in enumerate(remainders(function.body, [])):
            name, saved = f"{function.name}_{number}", locals_needed(rest, wait.result)
            self._frames[wait] = f"({', '.join([name, 'k', *saved])})"
            self.resumptions[name] = Resumption(wait.origin, [function.types[each] for each in saved])
            resumed.append((name, saved, wait, rest))
            if number > limits.DECISIONS_IN_A_RULE:
                raise TooMuchCode(wait.origin)
        self.lines.append((f"def {function.name}({', '.join(function.parameters)}):", function.origin))
        self._block(function.body, " ", function.origin)
        for name, saved, wait, rest in resumed:
            self.lines.append((f"def {name}(g, frame, {wait.result}):", wait.origin))
            self.lines.append((f" {', '.join(['_', 'k', *saved])} = frame", wait.origin))
            self._block(rest, " ", wait.origin)

    def _block(self, block: list[Code], indent: str, origin: Origin) -> None:
        if len(self.lines) > limits.COMPILED_LINES:
            raise TooMuchCode(origin)
        if not block:
            self.lines.append((indent + "pass", origin))
        for code in block:
            if isinstance(code, If):
                self.lines.append((f"{indent}if {code.test}:", code.origin))
                self._block(code.then, indent + " ", code.origin)
                if code.otherwise:
                    self.lines.append((f"{indent}else:", code.origin))
                    self._block(code.otherwise, indent + " ", code.origin)
            elif isinstance(code, Loop):
                header = f"for {code.item} in {code.source}:" if code.source else "while True:"
                self.lines.append((indent + header, code.origin))
                self._block(code.body, indent + " ", code.origin)
            else:
                self.lines += [(indent + text, code.origin) for text in self._texts(code)]
                if isinstance(code, Wait) and code.always:
                    break

    def _texts(self, code: Line | Wait) -> list[str]:
        if isinstance(code, Line):
            text = code.text.replace("$", ", ".join(code.sets))
            return text.split("\n") + (self.forgetting(code.forgets) if code.forgets else [])
        text = code.text.replace(FRAME, self._frames[code])
        if code.always:
            return [*text.split("\n"), "return ..."]
        return [f"{code.result} = {text}", f"if {code.result} is ...: return ..."]
