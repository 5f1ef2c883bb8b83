"""What PettingZoo's two forms share: both seats of one match, as agents with names."""

from __future__ import annotations

from typing import Any, Dict, Mapping, TypeVar

import numpy as np
from gymnasium import spaces

from ._matches import Array, Matches, MatchesEnv, Turn

AGENTS = ("player_0", "player_1")
ByAgent = Dict[str, Any]
_Self = TypeVar("_Self")


def by_agent(values: Any) -> ByAgent:
    return dict(zip(AGENTS, values))


class AgentsEnv(MatchesEnv):
    """The agents are "player_0" and "player_1", and each sees the match from its own side."""

    render_mode = None

    def __init__(self, matches: Matches, name: str, seed: int | None) -> None:
        self._matches = matches
        self._first_seed = seed
        self.metadata = {"name": name, "render_modes": [], "is_parallelizable": True}
        self.possible_agents = list(AGENTS)
        self.agents: list[str] = []
        self.observation_spaces = {agent: matches.observation_space() for agent in AGENTS}
        self.action_spaces = {agent: matches.action_space() for agent in AGENTS}
        for seat, space in enumerate(self.action_spaces.values()):
            space.seed(None if seed is None else seed + seat)

    @property
    def unwrapped(self: _Self) -> _Self:
        return self

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        return len(self.possible_agents)

    def observation_space(self, agent: str) -> spaces.Space[Array]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def close(self) -> None:
        self._matches.close()

    def __enter__(self: _Self) -> _Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _start(self, seed: int | None) -> Turn:
        turn = self._matches.advance({0: self._first_seed if seed is None else seed})
        self._first_seed, self.agents = None, list(AGENTS)
        return self._note(turn)

    def _play(self, actions: Mapping[str, Any]) -> Turn:
        """Plays a turn, given the action of each agent that is to move."""
        ignored = np.zeros(self.action_spaces[AGENTS[0]].shape or (), np.int32)
        choices = [self._matches.checked(actions[agent]) if agent in self._to_move else ignored for agent in AGENTS]
        return self._note(self._matches.advance({}, np.stack(choices)))

    def _note(self, turn: Turn) -> Turn:
        self._to_move = [agent for row, agent in enumerate(AGENTS) if turn.masks is None or turn.masks[row].any()]
        return turn

    def _require_match(self) -> None:
        if not self.agents:
            raise RuntimeError("no match is being played: call reset().")
