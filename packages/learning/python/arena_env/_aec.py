"""Both seats of one match, in PettingZoo's turn-by-turn (AEC) form."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Iterator

from ._agents import AGENTS, AgentsEnv, ByAgent, by_agent
from ._matches import Array, Matches, Turn

# PettingZoo's wrappers ask for its base class. Nothing else here needs it.
_Base = object
if not TYPE_CHECKING:
    try:
        from pettingzoo import AECEnv as _Base
    except ImportError:
        pass


class ArenaAECEnv(AgentsEnv, _Base):
    """A step is one agent's action. When both are to move, the second sees nothing of the first's. See `aec_env`."""

    agent_selection: str
    rewards: dict[str, float]
    terminations: dict[str, bool]
    truncations: dict[str, bool]
    infos: dict[str, dict[str, Any]]

    def __init__(self, matches: Matches, name: str, seed: int | None) -> None:
        super().__init__(matches, name, seed)
        # PettingZoo's conversion expects the agents to move strictly in turn. `parallel_env` does not.
        self.metadata["is_parallelizable"] = False

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._cumulative_rewards: dict[str, float] = dict.fromkeys(AGENTS, 0.0)
        self._show(self._start(seed))

    def observe(self, agent: str) -> Array:
        observation: Array = self._observations[agent]
        return observation

    def last(self, observe: bool = True) -> tuple[Array | None, float, bool, bool, dict[str, Any]]:
        """For the agent whose step is next. The reward is all that it has gained since its last step."""
        agent = self.agent_selection
        seen = self.observe(agent) if observe else None
        return seen, self._cumulative_rewards[agent], self.terminations[agent], False, self.infos[agent]

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        for _ in range(max_iter):
            if not self.agents:
                return
            yield self.agent_selection

    def step(self, action: Any) -> None:
        """Once the match is over, each agent takes one more step, whose action is None."""
        self._require_match()
        agent = self.agent_selection
        if self.terminations[agent]:
            return self._leave(agent, action)
        self._chosen[agent] = self._matches.checked(action)
        self._cumulative_rewards[agent] = 0.0
        if len(self._chosen) < len(self._to_move):
            self.agent_selection = self._to_move[len(self._chosen)]
            self.rewards = dict.fromkeys(self.agents, 0.0)
        else:
            self._show(self._play(self._chosen))

    def _show(self, turn: Turn) -> None:
        self._chosen: ByAgent = {}
        self._observations = by_agent(turn.observations)
        self.rewards = by_agent(turn.rewards.tolist())
        self.terminations = by_agent(turn.terminated.tolist())
        self.truncations = dict.fromkeys(AGENTS, False)
        self.infos = by_agent(map(turn.info, range(2)))
        for agent, reward in self.rewards.items():
            self._cumulative_rewards[agent] += reward
        self.agent_selection = (self._to_move or self.agents)[0]

    def _leave(self, agent: str, action: Any) -> None:
        if action is not None:
            raise ValueError(f"the match is over, so the action of {agent} must be None, got {action!r}.")
        self.agents.remove(agent)
        del self._cumulative_rewards[agent], self.terminations[agent], self.truncations[agent], self.infos[agent]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        if self.agents:
            self.agent_selection = self.agents[0]


def aec_env(game: str, seed: int | None = None, **options: Any) -> ArenaAECEnv:
    """Both seats of a match, one agent at a time, for multi-agent libraries. help(arena_env) lists the options."""
    return ArenaAECEnv(Matches(game, 1, None, **options), f"{game.lower()}_v0", seed)
