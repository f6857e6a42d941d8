"""Splits a function at each place where it may wait.

A function that reaches a decision stores a frame, `(resume, caller's frame, locals...)`, and returns `...`, as do all
its callers. `resume` is a second function with the code that remains. Copies of a game share frames.
"""

from __future__ import annotations

from collections.abc import Iterator

from .python_ir import LOCAL, Code, If, Line, Loop, Wait, ends


def remainders(block: list[Code], after: list[Code]) -> Iterator[tuple[Wait, list[Code]]]:
    """Each wait, with all that runs after it."""
    for index, code in enumerate(block):
        if isinstance(code, Wait):
            yield code, _until_end(block[index + 1 :] + after)
        elif isinstance(code, If):
            rest = block[index + 1 :] + after
            yield from remainders(code.then, rest)
            yield from remainders(code.otherwise, rest)
        elif isinstance(code, Loop):
            # A loop that runs once gives `break` something to leave, in the rest of the pass that was interrupted.
            leave = Line("break", code.origin, ends=True)
            for wait, rest_of_pass in remainders(code.body, [code, leave]):
                yield wait, _until_end([Loop("", "", code.origin, rest_of_pass), *block[index + 1 :], *after])


def _until_end(block: list[Code]) -> list[Code]:
    for index in range(len(block)):
        if ends(block[index : index + 1]):
            return block[: index + 1]
    return block


def locals_needed(block: list[Code], result: str) -> list[str]:
    needed: dict[str, None] = {}
    _read_before_set(block, {result}, needed)
    return list(needed)


def _read_before_set(block: list[Code], known: set[str], needed: dict[str, None]) -> set[str]:
    for code in block:
        text = code.test if isinstance(code, If) else code.source if isinstance(code, Loop) else code.text
        for name in LOCAL.findall(text):
            if name not in known:
                needed[name] = None
        if isinstance(code, Line):
            known.update(code.sets)
        elif isinstance(code, Wait):
            known.add(code.result)
        elif isinstance(code, Loop):
            _read_before_set(code.body, known | {code.item}, needed)
        else:
            arms = [(arm, _read_before_set(arm, set(known), needed)) for arm in (code.then, code.otherwise)]
            going_on = [sets for arm, sets in arms if not ends(arm)]
            known = set.intersection(*going_on) if going_on else known
    return known
