"""Turns an error under compiled code into a finding in the rulebook's terms."""

from __future__ import annotations

import traceback
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..compiler import Origin
from ..language.model import Invariant
from ..language.terms import Variable
from ..messages import Finding, Message, Place, Translated, error
from ..messages.findings import Related
from .errors import Mistake, Violation
from .events import REFEREE
from .explanations import explain
from .position import Position
from .wording import Wording

PACKAGE = str(Path(__file__).parents[1])
CHAIN_SHOWN = 10
SURFACES = Message("fault.surfaces-here")


def describe(game: Position, failure: Exception, callers: tuple[Any, ...] | None) -> Finding | None:
    """None if the failure is not the rulebook's."""
    origins = list(_origins(game, failure, callers))
    chain = list({origin.label: origin.span.place for origin in reversed(origins) if origin.span}.items())[::-1]
    spot = next((origin for origin in origins if origin.span), None)
    if isinstance(failure, RecursionError):
        spot = _in_circle(origins) or spot
        labels = [label for label, _ in chain]
        chain = chain[labels.index(spot.label) :] if spot else chain
    place = spot.span.place if spot and spot.span else game.model.rules["game"].place
    if isinstance(failure, Violation):
        invariant, values = failure.args
        assert invariant.after
        finding = broken_invariant(game, invariant, dict(zip(invariant.after.routine.parameters, values, strict=True)))
    elif cause := _cause(failure, spot):
        finding = error(place, cause.id, **cause.arguments)
        chain = [(label, at) for label, at in chain if not spot or label != spot.label]
    else:
        return None
    related: list[Related] = [(at, Message("fault.reached-from", name=label)) for label, at in chain[:CHAIN_SHOWN]]
    own = next((origin.span.place for origin in origins if origin.span and not origin.span.place.source.shipped), None)
    if own and finding.place.source.shipped:
        further = (each for each in related if each[0] != own)
        return replace(finding, place=own, related=((finding.place, SURFACES), *further))
    return replace(finding, related=tuple(related))


def _in_circle(origins: list[Origin]) -> Origin | None:
    """Of the rules that keep calling each other, the one most likely to be new: the author's own, or a hook."""
    repeats = Counter(origin.label for origin in origins)
    circle = [(each, each.span.place) for each in origins if each.span and repeats[each.label] > CHAIN_SHOWN]
    ranked = sorted(circle, key=lambda each: (each[1].source.shipped, each[0].label.startswith("rules.")))
    return ranked[0][0] if ranked else None


def surfaced_at(finding: Finding) -> Place:
    """A fault in a shipped rule is put at the author's own line that led there, if there is one."""
    return next((place for place, remark in finding.related[:1] if remark == SURFACES), finding.place)


def broken_invariant(game: Position, invariant: Invariant, given: Mapping[Variable, Any]) -> Finding:
    values = explain(game, invariant.condition, given, REFEREE)
    cause = "invariant.broken-with" if values else "invariant.broken"
    promise = invariant.text
    fix = (
        Translated.of(lambda language: Wording(game.model, language).text_now(game, promise, (), REFEREE))
        if promise
        else Message("hint.change-invariant")
    )
    return error(invariant.place, cause, fix=fix, name=invariant.id, values=values)


def _cause(failure: Exception, spot: Origin | None) -> Mistake | None:
    code = spot.span.text if spot and spot.span else ""
    if isinstance(failure, Mistake):
        if "table" in failure.arguments and (table := code.rpartition("[")[0]):
            failure.arguments["table"] = f"`{table}`"
        return failure
    if spot is None:
        return None
    if isinstance(failure, RecursionError):
        return Mistake("endless.recursion", name=spot.label)
    # The types are checked, so in the rules' own work these can mean only one thing each.
    raised_in = traceback.extract_tb(failure.__traceback__)[-1].filename
    if not raised_in.startswith(("<rulebook", PACKAGE)):
        return None
    if isinstance(failure, IndexError):
        return Mistake("fault.absent-seat")
    if isinstance(failure, ZeroDivisionError):
        return Mistake("fault.division")
    if isinstance(failure, TypeError) or (isinstance(failure, KeyError) and failure.args == (None,)):
        return Mistake("fault.none-in", code=code) if 0 < len(code) < 80 else Mistake("fault.none")
    return None


def _origins(game: Position, failure: Exception, callers: tuple[Any, ...] | None) -> Iterator[Origin]:
    """From the innermost out: what was running, then what was waiting for it."""
    machine = game.machine
    running = traceback.extract_tb(failure.__traceback__)
    found = [
        listing.origin_at(frame.lineno or 1, frame.colno, frame.end_colno)
        for frame in reversed(running)
        if (listing := machine.compiler.listings.get(frame.filename))
    ]
    while callers:
        if resumption := machine.resumptions.get(callers[0]):
            found.append(resumption.origin)
        callers = callers[1]
    for outermost in found:
        origin: Origin | None = outermost
        while origin:
            yield origin
            origin = origin.caller
