"""The bots that do not look ahead."""

from __future__ import annotations

from ..runtime import Game, Option, SeededChance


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
    """Takes the option that the rulebook's advice rates highest, and draws lots between equals."""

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
        best = max(ratings)
        index = ratings.index(best)
        if (equals := ratings.count(best)) > 1:
            for _ in range(self._chance.below(equals)):
                index = ratings.index(best, index + 1)
        return options[index]
