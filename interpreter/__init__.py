"""Tabletop games whose rules are data. Start with `load`."""

from .reading import Finding, RulebookError
from .runtime import Decision, Game, IllegalChoice, Option, Outcome, Rulebook, RuleFault, load

__all__ = [
    "Decision",
    "Finding",
    "Game",
    "IllegalChoice",
    "Option",
    "Outcome",
    "RuleFault",
    "Rulebook",
    "RulebookError",
    "load",
]
