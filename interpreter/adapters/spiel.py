"""A rulebook as an OpenSpiel game."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np
import pyspiel

from ..language.effects import is_cooperative
from ..limits import LIST_LENGTH, NUMBER
from ..messages import Message
from ..runtime import Rulebook, SeededChance
from ..runtime.seat_table import Census
from .moments import Moment
from .numbering import Numbering
from .observation import Layout
from .observers import observer_for

TRIAL_GAMES, TRIAL_MOVES = 200, 3_000  # played to see whether the scores add up to 0
BYTES_KEPT = 20_000_000  # of states, so that a solver's later walks through a small tree need not play it again
CHANCE, TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """`action_names` has a name for each action of a player."""

    def __init__(self, book: Rulebook, players: int | None, zero_sum: bool | None, max_moves: int) -> None:
        blank = book.blank(players)
        model, census, numbering, count = book.model, Census.of(blank), Numbering(blank), len(blank.players)
        has_secrets = blank.has_secrets or model.has_audiences
        self.is_zero_sum = _seems_zero_sum(book, count) if zero_sum is None else zero_sum
        sorts, utility = pyspiel.GameType, float(NUMBER if model.has_scores else 1)
        game_type = sorts(
            short_name="ruleplay",
            long_name=book.document.label,
            dynamics=sorts.Dynamics.SEQUENTIAL,
            chance_mode=sorts.ChanceMode.EXPLICIT_STOCHASTIC if census.has_chance else sorts.ChanceMode.DETERMINISTIC,
            information=sorts.Information.IMPERFECT_INFORMATION
            if has_secrets
            else sorts.Information.PERFECT_INFORMATION,
            utility=sorts.Utility.ZERO_SUM if self.is_zero_sum else sorts.Utility.GENERAL_SUM,
            reward_model=sorts.RewardModel.TERMINAL,
            max_num_players=count,
            min_num_players=count,
            provides_information_state_string=True,
            provides_information_state_tensor=False,
            provides_observation_string=True,
            provides_observation_tensor=True,
        )
        info = pyspiel.GameInfo(
            num_distinct_actions=len(numbering.names),
            max_chance_outcomes=LIST_LENGTH * census.has_chance,
            num_players=count,
            min_utility=-utility,
            max_utility=utility,
            utility_sum=0.0 if self.is_zero_sum else None,
            max_game_length=min(max_moves * numbering.longest, 1 << 29),
        )
        super().__init__(game_type, info, {})
        self.action_names, self.layout = numbering.names, Layout(blank, numbering)
        self.observer = observer_for(blank, self.layout)
        self.root = Moment(numbering, book.tree(count), max_moves)
        self.after = lru_cache(BYTES_KEPT // len(blank.memory))(Moment.after)

    def new_initial_state(self) -> SpielState:
        return SpielState(self, self.root)

    def make_py_observer(self, sort: Any = None, parameters: Any = None) -> SpielObserver:
        """OpenSpiel leaves out the first argument when it wants the usual observer."""
        if isinstance(sort, dict):
            sort, parameters = None, sort
        if parameters or (
            sort and not (sort.public_info and sort.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER)
        ):
            raise ValueError(Message("adapter.observer"))
        return SpielObserver(self, bool(sort and sort.perfect_recall))

    def __deepcopy__(self, memo: object) -> SpielGame:
        return self


def _seems_zero_sum(book: Rulebook, players: int) -> bool:
    if players == 1 or is_cooperative(book.model):
        return False
    chance, moves, has_scored = SeededChance("sums"), 0, False
    for seed in range(TRIAL_GAMES):
        game = book.start(players, seed)
        while game.decision and (moves := moves + 1) < TRIAL_MOVES:
            game.choose(game.decision.options[chance.below(len(game.decision.options))])
        if not game.outcome:
            break
        if sum(game.outcome.scores.values()) != 0:
            return False
        has_scored = has_scored or any(game.outcome.scores.values())
    return has_scored or (players == 2 and not book.model.has_scores)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """`moment.node` is where it stands in the game's tree."""

    def __init__(self, game: SpielGame, moment: Moment) -> None:
        super().__init__(game)
        self.owner, self.moment = game, moment

    def current_player(self) -> int:
        return self.moment.asked - 1 if self.moment.fork else CHANCE if self.moment.node.event else TERMINAL

    def is_terminal(self) -> bool:
        return not (self.moment.fork or self.moment.node.event)

    def _legal_actions(self, player: int) -> list[int]:
        return self.moment.fork.ways if self.moment.fork else []

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(fall.number, float(fall.probability)) for fall in self.moment.node.falls]

    def _apply_action(self, action: int) -> None:
        self.moment = self.owner.after(self.moment, action)

    def _action_to_string(self, player: int, action: int) -> str:
        if player != CHANCE:
            return self.owner.action_names[action]
        node = self.moment.node
        return f"{node.event} {node.falls[action].value}" if action < len(node.falls) else f"fall {action}"

    def returns(self) -> list[float]:
        position = self.moment.node.position
        if not position.outcome:
            return [0.0] * len(position.players)
        scores = list(position.outcome.scores.values())
        if self.owner.is_zero_sum and sum(scores) != 0:
            raise ValueError(Message("adapter.not-zero-sum", ending=position.outcome.ending, scores=str(scores)))
        return list(map(float, scores))

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> SpielState:
        """Its `history` starts afresh, since the true one holds the secrets."""
        return SpielState(self.owner, self.moment.resampled(player + 1, int(sampler() * (1 << 53))))

    def __str__(self) -> str:
        return self.moment.described()


class SpielObserver:
    """An information state has no tensor, since no fixed shape holds a history of any length."""

    def __init__(self, game: SpielGame, recalls: bool) -> None:
        self._observer, self._recalls = game.observer, recalls
        self.tensor = None if recalls else np.zeros(game.layout.size, np.float32)
        self.dict = {} if self.tensor is None else game.layout.parts(self.tensor)

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self._observer(state.moment.node.position, player + 1, state.moment.taken_by(player + 1))

    def string_from(self, state: SpielState, player: int) -> str:
        return state.moment.recalled(player + 1) if self._recalls else state.moment.described(player + 1)
