"""Both seats of one match, in PettingZoo's parallel form."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Dict, Mapping

import numpy as np
from gymnasium import spaces

from ._matches import Array, Matches, MatchesEnv

# PettingZoo's wrappers ask for its base class. Nothing else here needs it.
_Base = object
if not TYPE_CHECKING:
    try:
        from pettingzoo import ParallelEnv as _Base
    except ImportError:
        pass

_AGENTS = ("player_0", "player_1")
ByAgent = Dict[str, Any]


class ArenaParallelEnv(MatchesEnv, _Base):
    """The agents are "player_0" and "player_1", and each sees the match from its own side. See `parallel_env`."""

    render_mode = None

    def __init__(self, matches: Matches, name: str, seed: int | None) -> None:
        self._matches = matches
        self._first_seed = seed
        self.metadata = {"name": name, "render_modes": [], "is_parallelizable": True}
        self.possible_agents = list(_AGENTS)
        self.agents: list[str] = []
        self.observation_spaces = {agent: matches.observation_space() for agent in _AGENTS}
        self.action_spaces = {agent: matches.action_space() for agent in _AGENTS}
        for seat, space in enumerate(self.action_spaces.values()):
            space.seed(None if seed is None else seed + seat)

    @property
    def unwrapped(self) -> ArenaParallelEnv:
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

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[ByAgent, ByAgent]:
        turn = self._matches.advance({0: self._first_seed if seed is None else seed})
        self._first_seed, self.agents = None, list(_AGENTS)
        return _by_agent(turn.observations), _by_agent(map(turn.info, range(2)))

    def step(self, actions: Mapping[str, Any]) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        if not self.agents:
            raise RuntimeError("no match is being played: call reset().")
        if set(actions) != set(_AGENTS):
            raise ValueError(f"expected an action for each of {list(_AGENTS)}, got {list(actions)}.")
        turn = self._matches.advance({}, np.stack([self._matches.checked(actions[agent]) for agent in _AGENTS]))
        if turn.terminated[0]:
            self.agents = []
        return (
            _by_agent(turn.observations),
            _by_agent(turn.rewards.tolist()),
            _by_agent(turn.terminated.tolist()),
            _by_agent([False, False]),
            _by_agent(map(turn.info, range(2))),
        )

    def close(self) -> None:
        self._matches.close()

    def __enter__(self) -> ArenaParallelEnv:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


def _by_agent(values: Any) -> ByAgent:
    return dict(zip(_AGENTS, values))


def parallel_env(game: str, seed: int | None = None, **options: Any) -> ArenaParallelEnv:
    """Both seats of a match, for multi-agent libraries. help(arena_env) lists the options."""
    return ArenaParallelEnv(Matches(game, 1, None, **options), f"{game.lower()}_v0", seed)
