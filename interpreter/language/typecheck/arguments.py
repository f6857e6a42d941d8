"""Fits what a call gives to the parameters of what it calls."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ...messages import AND, Message, joined
from ..model import Prompt, Window
from ..syntax.script_parser import Syntax
from ..terms import Term, Variable
from ..types import fits
from .scope import Scope


def check_arguments(
    scope: Scope, call: Syntax, id_: str, parameters: Sequence[Variable], arguments: Sequence[Syntax]
) -> tuple[Term, ...] | None:
    terms = [scope.check(each) for each in arguments]
    if len(terms) != len(parameters):
        mistake = "call.argument-count" if parameters else "call.takes-nothing"
        scope.fail(call, mistake, name=id_, **_miscount(terms, parameters))
        return None
    misfits = [(term, each) for term, each in zip(terms, parameters, strict=True) if not fits(term.type, each.type)]
    if len(misfits) == 2 and all(fits(misfits[at][0].type, misfits[1 - at][1].type) for at in (0, 1)):
        first, second = (each.id for _, each in misfits)
        order = ", ".join(each.id for each in parameters)
        scope.fail(misfits[0][0], "type.swapped", first=first, second=second, name=id_, order=order)
        return None
    return tuple(
        scope.fit(term, each.type, argument(each.id, id_)) for term, each in zip(terms, parameters, strict=True)
    )


def check_prompt_arguments(
    scope: Scope, call: Syntax, prompt: Prompt, arguments: Sequence[Syntax]
) -> tuple[Term, ...] | None:
    """The player comes first, and is not counted, since the author does not declare it under `takes`."""
    if len(arguments) == len(prompt.variables):
        id_ = f"offer({prompt.id}, ...)" if isinstance(prompt, Window) else prompt.id or "choose"
        return check_arguments(scope, call, id_, prompt.variables, arguments)
    terms, parameters = [scope.check(each) for each in arguments][1:], prompt.variables[1:]
    mistake = "call.prompt-argument-count" if parameters else "call.prompt-takes-nothing"
    scope.fail(call, mistake, name=prompt.id, **_miscount(terms, parameters))
    return None


def _miscount(terms: list[Term], parameters: Sequence[Variable]) -> dict[str, Any]:
    wanted = ", ".join(f"{each.id}: {each.type}" for each in parameters)
    missing = _left_out(terms, parameters)
    left_out = joined((Message("what.missing-argument", name=it.id, type=it.type.in_words) for it in missing), AND)
    fix = Message("hint.add-arguments", missing=left_out) if len(terms) < len(parameters) else None
    return {"needed": len(parameters), "parameters": wanted, "given": len(terms), "fix": fix}


def _left_out(terms: list[Term], parameters: Sequence[Variable]) -> list[Variable]:
    """The parameters that the given terms, by their types, are not meant for."""
    waiting, missing = list(terms), []
    for parameter in parameters:
        if waiting and fits(waiting[0].type, parameter.type):
            waiting.pop(0)
        else:
            missing.append(parameter)
    return list(parameters[len(terms) :]) if waiting else missing


def argument(parameter: str, name: str) -> Message:
    return Message("what.argument", parameter=parameter, name=name)
