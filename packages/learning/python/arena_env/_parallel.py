"""Both seats of one match, in PettingZoo's parallel form."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Mapping

from ._agents import AGENTS, AgentsEnv, ByAgent, by_agent
from ._matches import Matches

# PettingZoo's wrappers ask for its base class. Nothing else here needs it.
_Base = object
if not TYPE_CHECKING:
    try:
        from pettingzoo import ParallelEnv as _Base
    except ImportError:
        pass


class ArenaParallelEnv(AgentsEnv, _Base):
    """A step is a whole turn. The action of an agent that waits is ignored, and may be left out. See `parallel_env`."""

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[ByAgent, ByAgent]:
        turn = self._start(seed)
        return by_agent(turn.observations), by_agent(map(turn.info, range(2)))

    def step(self, actions: Mapping[str, Any]) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        self._require_match()
        if not set(self._to_move) <= set(actions) <= set(AGENTS):
            raise ValueError(f"expected an action for each of {self._to_move}, got {list(actions)}.")
        turn = self._play(actions)
        if turn.terminated[0]:
            self.agents = []
        return (
            by_agent(turn.observations),
            by_agent(turn.rewards.tolist()),
            by_agent(turn.terminated.tolist()),
            by_agent([False, False]),
            by_agent(map(turn.info, range(2))),
        )


def parallel_env(game: str, seed: int | None = None, **options: Any) -> ArenaParallelEnv:
    """Both seats of a match, for multi-agent libraries. help(arena_env) lists the options."""
    return ArenaParallelEnv(Matches(game, 1, None, **options), f"{game.lower()}_v0", seed)
