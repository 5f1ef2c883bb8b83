"""One match at a time, as a Gymnasium environment."""

from __future__ import annotations

import dataclasses
import os
from typing import Any

import gymnasium

from ._matches import Array, Matches, MatchesEnv


class ArenaEnv(MatchesEnv, gymnasium.Env[Array, Any]):
    """An episode is one match, and a step lasts until the learner is to move again. See `make`."""

    def __init__(self, matches: Matches, seed: int | None) -> None:
        self._matches = matches
        self._first_seed = seed
        self._is_over = False
        self._masks: Array | None = None
        self.observation_space = matches.observation_space()
        self.action_space = matches.action_space()
        self.action_space.seed(seed)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Array, dict[str, Any]]:
        seed = self._first_seed if seed is None else seed
        super().reset(seed=seed)
        turn = self._matches.advance({0: seed})
        self._first_seed, self._is_over, self._masks = None, False, turn.masks
        return turn.observations[0], turn.info(0)

    def step(self, action: Any) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        if self._is_over:
            raise RuntimeError("the match is over: call reset().")
        turn = self._matches.advance({}, self._matches.checked(action))
        self._is_over, self._masks = bool(turn.terminated[0]), turn.masks
        return turn.observations[0], float(turn.rewards[0]), self._is_over, False, turn.info(0)

    def action_masks(self) -> Array:
        """The latest info["action_mask"] as booleans, under the name that Stable-Baselines3's MaskablePPO calls."""
        if self._masks is None:
            raise RuntimeError("there is a mask only in a game of your own, and only after reset().")
        mask: Array = self._masks[0].astype(bool)
        return mask

    def close(self) -> None:
        self._matches.close()


def make(game: str, opponent: str | os.PathLike[str] = "random", seed: int | None = None, **options: Any) -> ArenaEnv:
    """A Gymnasium environment against any bot that `arena match` takes. help(arena_env) lists the options."""
    if opponent is None:
        raise ValueError("make() needs an opponent. For self-play, use make_vector(), parallel_env() or aec_env().")
    env = ArenaEnv(Matches(game, 1, opponent, **options), seed)
    arguments = {"game": game, "opponent": os.fspath(opponent), "seed": seed, **options}
    env.spec = dataclasses.replace(gymnasium.spec(f"arena/{game.lower()}-v0"), kwargs=arguments)
    return env
