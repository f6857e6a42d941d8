"""The bots that a study can also play inside the kernel."""

from __future__ import annotations

from ..runtime import Game, NoWorldFound, Option, SeededChance
from ..runtime.lasting_effects import lasting_effects
from ..runtime.lookahead import by_trial
from ..runtime.options import favourite


class RandomBot:
    """Takes any option, each as likely as the next."""

    __slots__ = ("_chance",)

    def __init__(self, chance: SeededChance) -> None:
        self._chance = chance

    def choose(self, game: Game) -> Option:
        if game.decision is None:
            raise ValueError("the game is over")
        options = game.decision.options
        return options[self._chance.below(len(options))]


class AdvisedBot:
    """Takes the option that the rulebook's advice rates highest, and draws lots between equals.

    Options that have no advice of their own are tried against that one in imagined worlds.
    """

    __slots__ = ("_chance",)

    def __init__(self, chance: SeededChance) -> None:
        self._chance = chance

    def choose(self, game: Game) -> Option:
        if game.decision is None:
            raise ValueError("the game is over")
        options = game.decision.options
        if len(options) == 1:
            return options[0]
        ratings = game.ratings()
        if all(option.source.is_rated for option in options):
            return favourite(options, ratings, self._chance)
        try:
            return by_trial(game, self._chance, lasting_effects(game, (option.source for option in options)))
        except NoWorldFound:
            return favourite(options, ratings if game.decision.prompt.is_rated else [0] * len(options), self._chance)
