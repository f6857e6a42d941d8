"""A seat's view of the game, built from what it knows."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

from ..language.model import Attribute, Zone
from .events import REFEREE
from .options import plain
from .position import Position
from .secrets.knowledge import Knowledge, knowledge
from .secrets.log import Log
from .wording import Wording


def view(game: Position, seat: int, language: str) -> dict[str, Any]:
    model, known = game.model, knowledge(game, seat)
    wording = Wording(model, language)
    zones = [zone for zone in model.zones.values() if zone.kind and not zone.is_board]
    players = {
        name: _attributes(game, known, number)
        | {zone.id: _zone(known, zone, number) for zone in zones if zone.per_player}
        for number, name in zip(game.players, game.seats, strict=True)
    }
    board = model.board
    in_play = (thing for zone in range(1, len(game.zones)) for thing in known.contents(zone) if thing)
    outcome = game.outcome
    return {
        "seat": game.seats[seat - 1] if seat > 0 else None,
        "players": players,
        "zones": {zone.id: _zone(known, zone, 0) for zone in zones if not zone.per_player},
        "board": {board.name(cell): model.things[thing].id for cell, thing in enumerate(game.occupant) if thing}
        if board
        else {},
        "things": {model.things[thing].id: _attributes(game, known, thing) for thing in in_play},
        "state": {id_: _value(game, known, attribute, None) for id_, attribute in model.state.items()},
        "decision": _decision(game, seat, wording),
        "outcome": outcome and asdict(outcome) | {"winners": list(outcome.winners)},
        "log": known.log.lines(language, wording.log),
    }


def _zone(known: Knowledge[Log], zone: Zone, owner: int) -> list[str | None]:
    return [known.machine.model.things[thing].id if thing else None for thing in known.contents(zone.number + owner)]


def _attributes(game: Position, known: Knowledge[Log], number: int) -> dict[str, Any]:
    """What never changes is worked out once for the rulebook. Lists are made anew, as the caller may change them."""
    if number not in game.machine.descriptions:
        thing = game.model.things[number]
        shown = [each for each in thing.kind.attributes.values() if not each.for_advice]
        varying = [each for each in shown if each.is_set or each.type.item or each.type.is_component]
        values = {each.id: None if each in varying else _value(game, known, each, number) for each in shown}
        game.machine.descriptions[number] = ({"entry": thing.entry.id} if thing.entry else {}) | values, varying
    fixed, varying = game.machine.descriptions[number]
    return fixed | {each.id: _value(game, known, each, number) for each in varying} if varying else dict(fixed)


def _value(game: Position, known: Knowledge[Log], attribute: Attribute, thing: int | None) -> Any:
    return plain(game.model, known.attribute(game, attribute, thing), attribute.type)


def _decision(game: Position, seat: int, wording: Wording) -> dict[str, Any] | None:
    decision = game.decision
    if decision is None:
        return None
    seen: dict[str, Any] = {"seat": decision.seat, "about": decision.prompt.id}
    if seat in (decision.player, REFEREE):
        seen |= {"prompt": wording.prompt(game), "options": [option.text for option in decision.options]}
    return seen
