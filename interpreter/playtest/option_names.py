"""Names an option in a report."""

from __future__ import annotations

from dataclasses import dataclass

from ..messages import ENGLISH, Words
from ..runtime import Game, Option, Wording


@dataclass(frozen=True)
class OptionName(Words):
    """As it is typed, and beside that as it is shown, if the language has words of its own for it."""

    game: Game
    option: Option

    def render(self, language: str) -> str:
        own, english = (Wording(self.game.model, each).option(self.game, self.option) for each in (language, ENGLISH))
        return self.option.text if own == english else f"{self.option.text} ({own})"
