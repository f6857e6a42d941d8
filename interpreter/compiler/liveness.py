"""Finds the locals that a function still needs after each place where it waits."""

import re

from .python_ir import Code, If, Line, Loop, Wait

LOCAL = re.compile(r"\bv\d+\b")
Names = frozenset[str]


def live_after_waits(body: list[Code]) -> dict[Wait, Names]:
    found: dict[Wait, Names] = {}
    _live_before(body, frozenset(), frozenset(), found)
    return found


def _live_before(block: list[Code], live: Names, after_loop: Names, found: dict[Wait, Names] | None) -> Names:
    for code in reversed(block):
        if isinstance(code, If):
            arms = (_live_before(arm, live, after_loop, found) for arm in (code.then, code.otherwise))
            live = frozenset(LOCAL.findall(code.test)).union(*arms)
        elif isinstance(code, Loop):
            # What a pass reads before it sets it does not depend on the next pass, so one look ahead is enough.
            at_start = _live_before(code.body, frozenset(), live, None) - {code.item}
            at_start |= live.union(LOCAL.findall(code.source)) if code.source else frozenset()
            if found is not None:
                _live_before(code.body, at_start, live, found)
            live = at_start
        else:
            if isinstance(code, Line) and code.ends:
                live = after_loop if code.text == "break" else frozenset()
            live -= {code.target}
            if isinstance(code, Wait):
                if found is not None:
                    found[code] = live
                live = live.union(*map(LOCAL.findall, code.arguments))
            live = live.union(LOCAL.findall(code.text))
    return live
