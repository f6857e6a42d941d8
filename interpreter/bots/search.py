"""Monte Carlo tree search: tries options in imagined worlds, and takes the one that does best."""

from __future__ import annotations

from collections.abc import Hashable

from ..language.model import Action, Window
from ..language.types import PLAYER
from ..runtime import Game, NoWorldFound, Option, SeededChance
from ..runtime.lookahead import by_search
from .simple import AdvisedBot

FAVOURITES = 5  # of the options that have advice, only the best few are played out


class SearchBot:
    __slots__ = ("_chance", "_playouts")

    def __init__(self, chance: SeededChance, playouts: int | None) -> None:
        self._chance, self._playouts = chance, playouts

    def choose(self, game: Game) -> Option:
        if game.decision is None:
            raise ValueError("the game is over")
        options = game.decision.options
        if len(options) == 1:
            return options[0]
        ordered = racing = self._chance.shuffled(options)
        is_guided = game.decision.prompt.is_rated
        if is_guided:
            ratings = dict(zip(options, game.ratings(), strict=True))
            ordered.sort(key=ratings.__getitem__, reverse=True)
            advised = AdvisedBot(self._chance).choose(game)
            racing = _worth_trying(game, {option: ratings[option] for option in (advised, *ordered)})
            ordered = list(dict.fromkeys([*racing, *ordered]))
        try:
            return by_search(game, self._chance.below(1 << 48), ordered, len(racing), is_guided, self._playouts)
        except NoWorldFound:
            return ordered[0]


def _worth_trying(game: Game, ratings: dict[Option, int]) -> list[Option]:
    """What `advised` would take, which comes first; the next best few that the advice is not against; and passing."""
    first = next(iter(ratings))
    if isinstance(prompt := game.decision and game.decision.prompt, Window) and not any(
        action.is_rated for action in prompt.actions
    ):
        return list(ratings)  # `otherwise` alone is too little to go by.
    floor = min(0, max(ratings.values()))
    unlike: dict[Hashable, Option] = {}
    for option, rating in ratings.items():
        if option is first or (option.source.is_rated and rating >= floor):
            unlike.setdefault((rating, option.source, *_up_to_copies(game, option)), option)
    passing = [option for option in unlike.values() if isinstance(option.source, Window)]
    if isinstance(first.source, Action) and first.source.entry and PLAYER not in first.types:
        # Passing would win the race by sparing a later move that the advice gets wrong, and waste this card.
        return [option for option in unlike.values() if option not in passing][:FAVOURITES]
    return list(dict.fromkeys([*list(unlike.values())[:FAVOURITES], *passing]))


def _up_to_copies(game: Game, option: Option) -> list[Hashable]:
    """Copies of an entry are the same to advice that rates them alike."""
    return [
        game.model.things[handle].entry if handle and of.is_component and not game.model.stands_on_board(of) else handle
        for handle, of in zip(option.handles, option.types, strict=True)
    ]
