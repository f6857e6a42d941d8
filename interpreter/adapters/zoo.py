"""A rulebook as a PettingZoo environment."""

from __future__ import annotations

import secrets
from operator import index
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from ..messages import Message
from ..runtime import Game, Rulebook, SeededChance, from_document
from ..runtime.perspective import Perspective
from ..source import from_data
from .encodings import Array
from .numbering import Fork, Numbering
from .observation import Layout
from .observers import observer_for
from .rendering import rendered

RENDER_MODES = ["ansi", "human"]
LARGEST = np.finfo(np.float32).max


class Environment(AECEnv):  # type: ignore[misc]
    """`game` is the true game, secrets and all. `action_names` has a name for each action."""

    def __init__(self, book: Rulebook, players: int | None, render_mode: str | None, max_moves: int) -> None:
        super().__init__()
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(Message("adapter.render-mode", mode=str(render_mode), modes=", ".join(RENDER_MODES)))
        self.game: Game = book.blank(players)
        self.metadata = {"name": book.document.label, "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.render_mode, self.possible_agents = render_mode, list(self.game.seats)
        self._book, self._max_moves, self._moves = book, max_moves, 0
        self._seats = dict(zip(self.game.seats, self.game.players, strict=True))
        self._numbering = Numbering(self.game)
        self._layout = Layout(self.game, self._numbering)
        self._observer = observer_for(self.game, self._layout)
        self.action_names = self._numbering.names
        self._no_mask = np.zeros(len(self.action_names), np.int8)
        self.action_spaces = {seat: spaces.Discrete(len(self._no_mask)) for seat in self._seats}
        self.observation_spaces = {seat: self._observation_space() for seat in self._seats}
        self._seeds = SeededChance(secrets.randbits(48))
        self._fork: Fork | None = None
        self.agents: list[str] = []

    def _observation_space(self) -> spaces.Dict:
        table = spaces.Box(-LARGEST, LARGEST, (self._layout.size,), np.float32)
        return spaces.Dict({"observation": table, "action_mask": spaces.Box(0, 1, self._no_mask.shape, np.int8)})

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed gives the deal of `book.start`, and fixes those of later resets without one."""
        if seed is not None:
            self._seeds = SeededChance(f"resets {seed}")
        self.enter(self._book.start(len(self._seats), self._seeds.below(1 << 48) if seed is None else int(seed)))

    def enter(self, game: Game) -> None:
        """Begins an episode in a copy of a game of the same rulebook and number of players."""
        if game.model is not self.game.model or game.seats != self.game.seats:
            raise ValueError(Message("adapter.other-game"))
        self.game, self._moves, self.agents = game.copy(), 0, self.possible_agents.copy()
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0), dict.fromkeys(self.agents, 0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._arrive()

    def _arrive(self) -> None:
        game = self.game
        if game.decision and self._moves < self._max_moves:
            self._fork, self.agent_selection = self._numbering.fork(game), game.decision.seat
        elif game.ended:
            self._fork, self.terminations = None, dict.fromkeys(self.agents, True)
            self.rewards = dict(zip(game.seats, game.ended[2], strict=True))
            self._cumulative_rewards = self.rewards.copy()
        else:
            self._fork, self.truncations = None, dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()

    def step(self, action: Any) -> None:
        """Raises IllegalChoice, and changes nothing, for an action that the mask forbids."""
        if self._fork is None:
            if not self.agents:
                raise RuntimeError(Message("adapter.needs-reset"))
            self._was_dead_step(action)
        elif isinstance(reached := self._fork.after(index(action)), Fork):
            self._fork = reached
        else:
            self.game.choose(reached)
            self._moves += 1
            self._arrive()

    def observe(self, agent: str) -> dict[str, Any]:
        fork = self._fork
        if fork and agent == self.agent_selection:
            taken, mask = fork.taken, fork.mask
        else:
            taken, mask = (), self._no_mask
        return {"observation": self._observer(self.game, self._seats[agent], taken), "action_mask": mask.copy()}

    def parts(self, observation: Array) -> dict[str, Array]:
        """An observation's named parts, each with a row for every player, cell, zone or thing that it is about."""
        return self._layout.parts(observation)

    def render(self, agent: str | None = None) -> str | None:
        """The table as a seat sees it, or else a spectator."""
        text = rendered(Perspective(self.game, self.game.seat_number(agent)))
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def __reduce__(self) -> tuple[Any, ...]:
        """As with PettingZoo's own environments, what is unpickled is a new one, which needs a `reset`."""
        document, players = self._book.document, len(self._seats)
        return _rebuilt, (document.to_data(), document.label, players, self.render_mode, self._max_moves)

    def __deepcopy__(self, memo: object) -> Environment:
        twin: Environment = object.__new__(type(self))
        twin.__dict__ = {name: it.copy() if isinstance(it, dict | list) else it for name, it in vars(self).items()}
        twin.game, twin._seeds = self.game.copy(), self._seeds.copy()
        return twin


def _rebuilt(rules: Any, label: str, players: int, render_mode: str | None, max_moves: int) -> Environment:
    return Environment(from_document(from_data(rules, label)), players, render_mode, max_moves)
