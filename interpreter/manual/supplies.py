"""Works out how many of each entry a table needs, where the rulebook only gives a supply to draw on."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random

from ..language import ops
from ..language.effects import Analysis
from ..language.model import BOX, Entry, Model
from ..language.terms import Term
from ..runtime import Rulebook, RuleFault
from .board_parts import OPENINGS_TRIED
from .script_walks import after_a_decision, is_open_ended, run_by

MOVES_TRIED = 100  # where players make choices while things are still being set up


def is_supply(model: Model, entry: Entry) -> bool:
    """Where the kind says how many there are and they wait in the box, that is only for the rules to draw on."""
    return len(entry.things) > 1 and not entry.states_copies and model.things[entry.things[0]].starts_in == BOX


def counts_of(book: Rulebook, analysis: Analysis) -> dict[Entry, int | None]:
    """A supply has a count only if the set-up alone draws on it: the most that any number of players needs."""
    model = book.model
    later = run_by(after_a_decision(model.rules["game"].routine.body, analysis))
    in_play = [
        *(each.routine.body for each in model.actions),
        *(each for each in later if is_open_ended(each, analysis)),
    ]
    drawn_later, drawn_in_play = _kinds_drawn(later), _kinds_drawn(run_by(in_play))
    counts: dict[Entry, int | None] = {}
    for kind in model.kinds.values():
        supplies = [entry for entry in kind.entries if is_supply(model, entry)]
        counts |= {entry: None if entry in supplies else len(entry.things) for entry in kind.entries}
        if supplies and kind.id not in drawn_in_play:
            counts |= _needed(book, supplies, MOVES_TRIED if kind.id in drawn_later else 0)
    return counts


def _kinds_drawn(terms: Iterable[Term]) -> set[str]:
    return {term.type.name for term in terms if ops.applies(term, "spare")}


def _needed(book: Rulebook, entries: list[Entry], moves: int) -> dict[Entry, int]:
    """Leaves out an entry if games differ in how many they take, or if they take none."""
    try:
        trials = [
            [_taken(book, players, seed, entries, moves) for seed in range(OPENINGS_TRIED)]
            for players in book.player_counts
        ]
    except RuleFault:
        return {}
    agreed = (each for each in entries if all(len({game[each] for game in games}) == 1 for games in trials))
    counts = {entry: [games[0][entry] for games in trials] for entry in agreed}
    return {entry: max(filter(None, each)) for entry, each in counts.items() if any(each) and None not in each}


def _taken(book: Rulebook, players: int, seed: int, entries: list[Entry], moves: int) -> dict[Entry, int | None]:
    """The most that were out of the box at once; None if that was still growing late in a game that goes on."""
    game, chance = book.start(players, seed), Random(seed)
    most, growing = dict.fromkeys(entries, 0), set()
    for move in range(moves + 1):
        if move and game.decision:
            game.choose(chance.choice(game.decision.options))
        where = game.where
        for entry in entries:
            if (out := sum(where[thing] != BOX for thing in entry.things)) > most[entry]:
                most[entry] = out
                growing |= {entry} if 2 * move > moves else set()
    return {entry: None if entry in growing and game.decision else most[entry] for entry in entries}
