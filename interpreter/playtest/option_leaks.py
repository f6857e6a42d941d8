"""Warns of windows whose options show the asked seat a thing that it could not identify before."""

from __future__ import annotations

from collections.abc import Container, Iterator

from ..language import fields, ops
from ..language.model import Action, Model
from ..language.terms import Routine, Term, Variable
from ..messages import Finding, warning
from ..runtime import Decision, Game, Rulebook, RuleFault
from ..runtime.secrets.knowledge import knowledge
from .random_play import RandomPlay

MOVES = 1_500
LONGEST_GAME = 300

Part = tuple[Action, Variable]  # of an option: the action's own thing, or a parameter


def option_leaks(book: Rulebook) -> list[Finding]:
    """Games are played only while some part that may name an unseen thing is not yet known to."""
    suspects, found = set(suspect_parts(book.model)), dict[object, Finding]()
    play = RandomPlay()
    try:
        for players, seed in play.deals(book.player_counts, MOVES // 10, MOVES):
            if not suspects:
                break
            game = book.start(players, seed)
            for decision, _ in play.play(game, LONGEST_GAME):
                for (action, variable), thing in _newly_shown(game, decision, suspects).items():
                    suspects.remove((action, variable))
                    finding = _warning(game, action, variable, thing)
                    # All the entries that are used from one zone have one cause.
                    found.setdefault(action.zone if variable is action.this else finding.place, finding)
    except RuleFault:
        pass  # The search for faults reports it.
    return list(found.values())


def suspect_parts(model: Model) -> Iterator[Part]:
    hidden = {kind.type for kind in model.hidden_kinds}
    for action in model.actions:
        if action.this and action.zone and action.zone.seen_by not in ("everyone", "owner"):
            yield action, action.this
        for variable, candidates in action.parameters:
            is_meant = any(ops.applies(term, "disclose") for term in candidates.walk())
            if variable.type in hidden and not is_meant and not _is_in_sight(candidates, action.window.variables[0]):
                yield action, variable


def _is_in_sight(things: Term, player: Variable | None, within: tuple[Routine, ...] = ()) -> bool:
    """Whether that is sure from the text alone. `within` are the values that were followed to get here."""
    parts = things.parts
    if isinstance(things, ops.Contents):
        is_theirs = bool(player and parts) and ops.variable_of(parts[0]) is player
        return things.zone.seen_by == "everyone" or (things.zone.seen_by == "owner" and is_theirs)
    if isinstance(things, ops.Call) and things.routine not in within:
        pairs = zip(things.routine.parameters, parts, strict=True)
        player = next((each for each, given in pairs if player and ops.variable_of(given) is player), None)
        return _is_in_sight(things.routine.body, player, (*within, things.routine))
    if isinstance(things, ops.Where):
        test = parts[1]
        is_among = isinstance(test, ops.Contains) and ops.variable_of(test.parts[0]) is things.variable
        return _is_in_sight(parts[0], player, within) or (is_among and _is_in_sight(test.parts[1], player, within))
    if isinstance(things, ops.Flat | ops.Result):
        return _is_in_sight(parts[-1], player, within)
    if isinstance(things, ops.Concat | ops.ListOf | ops.Only | ops.Distinct):
        return all(_is_in_sight(part, player, within) for part in parts)
    return isinstance(things, ops.Constant) and not things.value


def _newly_shown(game: Game, decision: Decision, suspects: Container[Part]) -> dict[Part, int]:
    """Each with one of the things that it shows."""
    seat = decision.player
    hidden = [
        ((option.source, variable), thing)
        for option in decision.options
        if isinstance(option.source, Action)
        for variable, (thing, _) in zip(option.source.variables, option.values(game.occupant), strict=True)
        if thing and (option.source, variable) in suspects and not game.masked(thing, seat)
    ]
    if not hidden:
        return {}
    unasked = game.copy()
    unasked.decision = None
    before = knowledge(unasked, seat)
    knowledge(game, seat)  # The game keeps it, so that the next decision need not start from the beginning.
    return {part: thing for part, thing in hidden if not (before.knows(thing) or before.identifies(thing))}


def _warning(game: Game, action: Action, variable: Variable, thing: int) -> Finding:
    """At the action, unless it is shipped and the author has hidden the zone."""
    zone, _ = game.model.numbered_zones[game.where[thing]]
    place, items = action.place, f"player.{zone.id}" if zone.per_player else zone.id
    if source := dict(action.parameters).get(variable):
        place = source.span.place if source.span else place
        lists = (each for each in source.walk() if isinstance(each, ops.Contents) and each.zone is zone)
        items = next((each.span.text for each in lists if each.span), items)
    seen_by = fields.section(game.model.root, "zones", zone.id).entries["seen_by"].place
    place = seen_by if place.source.shipped and not seen_by.source.shipped else place
    id_ = "leak.by-own-thing" if variable is action.this else "leak.by-parameter"
    return warning(place, id_, action=action.id, window=action.window.id, items=items)
