"""Turns an error under compiled code into a finding in the rulebook's terms."""

from __future__ import annotations

import traceback
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ..compiler import Origin
from ..language.model import Invariant
from ..language.terms import Variable
from ..messages import Finding, Place
from .errors import Mistake, Violation
from .events import REFEREE
from .explanations import explain
from .wording import Wording

if TYPE_CHECKING:
    from .game import Game

CHAIN_SHOWN = 10
SURFACES = "it comes to light here"


def describe(game: Game, error: Exception, callers: tuple[Any, ...] | None) -> Finding | None:
    """None if the error is not the rulebook's."""
    origins = list(_origins(game, error, callers))
    chain = list({origin.label: origin.span.place for origin in reversed(origins) if origin.span}.items())[::-1]
    spot = next((origin for origin in origins if origin.span), None)
    if isinstance(error, RecursionError):
        spot = _in_circle(origins) or spot
        labels = [label for label, _ in chain]
        chain = chain[labels.index(spot.label) :] if spot else chain
    place = spot.span.place if spot and spot.span else game.model.rules["game"].place
    if isinstance(error, Violation):
        invariant, values = error.args
        assert invariant.after
        finding = broken_invariant(game, invariant, dict(zip(invariant.after.routine.parameters, values, strict=True)))
    elif cause := _cause(error, spot):
        finding = Finding(place, cause.code, cause.message, cause.fix)
        chain = [(label, at) for label, at in chain if not spot or label != spot.label]
    else:
        return None
    related: list[tuple[Place, str]] = [(at, f"reached from {label}") for label, at in chain[:CHAIN_SHOWN]]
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


def broken_invariant(game: Game, invariant: Invariant, given: Mapping[Variable, Any]) -> Finding:
    values = explain(game, invariant.condition, given, REFEREE)
    message = f"the invariant `{invariant.id}` is broken{': ' * bool(values)}{values}"
    if not invariant.text:
        fix = "change the rule that leads to this, or the invariant if it is not meant to hold any more"
        return Finding(invariant.place, "invariant", message, fix)
    promise = Wording(game.model).text_now(game, invariant.text, (), REFEREE)
    return Finding(invariant.place, "invariant", message, promise)


def _cause(error: Exception, spot: Origin | None) -> Mistake | None:
    if isinstance(error, Mistake):
        table = spot.span.text.rpartition("[")[0] if spot and spot.span else ""
        return Mistake(error.code, error.message.replace("this table", f"`{table}`"), error.fix) if table else error
    if spot is None:
        return None
    if isinstance(error, RecursionError):
        message = f"`{spot.label}` sets itself off again and again"
        return Mistake("endless", message, "add a condition that stops it the second time round")
    if isinstance(error, IndexError) and str(error).startswith("tuple"):
        return Mistake("fault", "this names a seat that this game does not have", "go through `players` instead")
    if isinstance(error, ZeroDivisionError):
        return Mistake("fault", "this divides by 0", "test for that first, with `if` or `when`")
    if (isinstance(error, TypeError) and "NoneType" in str(error)) or (
        isinstance(error, KeyError) and error.args == (None,)
    ):
        code = f"`{spot.span.text}`" if spot.span and 0 < len(spot.span.text) < 80 else "this"
        return Mistake(
            "fault", f"{code} needs something that is `none` here", "test for that first, with `if` or `when`"
        )
    return None


def _origins(game: Game, error: Exception, callers: tuple[Any, ...] | None) -> Iterator[Origin]:
    """From the innermost out: what was running, then what was waiting for it."""
    machine = game.machine
    running = traceback.extract_tb(error.__traceback__)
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
