"""Turns an error under compiled code into a finding in the rulebook's terms."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..compiler import Origin
from ..language import ops
from ..language.call_sites import as_callers_write, terms_at
from ..language.model import Invariant, Model
from ..language.terms import Span, Variable
from ..messages import Finding, Message, Place, Translated, error
from ..messages.findings import Related
from .errors import Mistake, Violation
from .events import REFEREE
from .explanations import explain
from .position import Position
from .wording import Wording

CHAIN_SHOWN = 10
SHIPPED_SHOWN = 1  # of those, in files that the author did not write; a circle of rules needs more
SURFACES = Message("fault.surfaces-here")


def describe(game: Position, failure: BaseException, lines: Sequence[Origin]) -> Finding | None:
    """None if the failure is not the rulebook's. `lines` are what was running, then what was waiting for it."""
    origins = list(_with_callers(lines))
    chain = list({origin.label: origin.span.place for origin in reversed(origins) if origin.span}.items())[::-1]
    spot = next((origin for origin in origins if origin.span), None)
    if isinstance(failure, Mistake) and failure.id == "endless.recursion":
        spot = _in_circle(origins) or spot
        labels = [label for label, _ in chain]
        chain = chain[labels.index(spot.label) :] if spot else chain
    place = spot.span.place if spot and spot.span else game.model.rules["game"].place
    own = next((origin for origin in origins if origin.span and not origin.span.place.source.shipped), None)
    if isinstance(failure, Violation):
        invariant, values = failure.args
        assert invariant.after
        finding = broken_invariant(game, invariant, dict(zip(invariant.after.routine.parameters, values, strict=True)))
    elif isinstance(failure, Mistake):
        cause = _with_its_spot(failure, spot)
        if failure.id == "no-options.must-decide":
            way = origins[: origins.index(own) + 1] if own else origins
            cause = _without_options(game.model, [each.span for each in way if each.span], bool(own)) or cause
        finding = error(place, cause.id, **cause.arguments)
        chain = [(label, at) for label, at in chain if not spot or label != spot.label]
    else:
        return None
    shipped = [at for _, at in chain if at.source.shipped]
    left_out = shipped[SHIPPED_SHOWN if finding.code != "endless" else CHAIN_SHOWN :]
    chain = [(label, at) for label, at in chain if at not in left_out]
    related: list[Related] = [(at, Message("fault.reached-from", name=label)) for label, at in chain[:CHAIN_SHOWN]]
    if own and own.span and finding.place.source.shipped:
        further = (each for each in related if each[0] != own.span.place)
        return replace(finding, place=own.span.place, related=((finding.place, SURFACES), *further))
    return replace(finding, related=tuple(related))


def _without_options(model: Model, way: list[Span], is_own: bool) -> Mistake | None:
    """`way` leads from the decision out through the calls. If it `is_own`, it ends at the author's line."""
    terms = terms_at(model, way if is_own else way[:1])
    if terms and isinstance(asking := terms[0], ops.Offer):
        return Mistake("no-options.in-window", window=asking.window.id)
    if not terms or not isinstance(asking, ops.Choose) or not (span := asking.parts[0].span):
        return None
    if items := as_callers_write(asking.parts[0], terms[1:]):
        return Mistake("no-options.empty-list", items=items, fix=Message("hint.test-the-list", items=items))
    return Mistake("no-options.empty-list", items=span.text)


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


def _with_its_spot(mistake: Mistake, spot: Origin | None) -> Mistake:
    code = spot.span.text if spot and spot.span else ""
    if "table" in mistake.arguments and (table := code.rpartition("[")[0]):
        mistake.arguments["table"] = f"`{table}`"
    elif mistake.id == "endless.recursion":
        mistake.arguments["name"] = spot.label if spot else "rules.game"
    elif mistake.id == "fault.none" and 0 < len(code) < 80:
        return Mistake("fault.none-in", code=code)
    return mistake


def _with_callers(lines: Sequence[Origin]) -> Iterator[Origin]:
    for innermost in lines:
        origin: Origin | None = innermost
        while origin:
            yield origin
            origin = origin.caller
