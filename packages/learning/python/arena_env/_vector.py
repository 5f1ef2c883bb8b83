"""Many matches that step together, as a Gymnasium vector environment."""

from __future__ import annotations

import operator
import os
from typing import Any, Sequence

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from ._matches import Array, Matches, MatchesEnv, Turn


def _infos(turn: Turn, shown: Array) -> dict[str, Any]:
    """Gymnasium's form: an array for each key, and under "_key" the rows that have a value."""
    columns: list[tuple[str, Array, Array]] = []
    if turn.scores is not None:
        columns += ("my_score", turn.scores[:, 0], shown), ("their_score", turn.scores[:, 1], shown)
    if turn.masks is not None:
        columns.append(("action_mask", turn.masks, shown))
    if np.count_nonzero(turn.terminated) and (turn.terminated & shown).any():
        columns.append(("result", turn.results.astype(np.int64), turn.terminated & shown))
    for key, notes in turn.notes.items():
        texts = np.array([notes.get(row) for row in range(len(shown))], dtype=object)
        columns.append((key, texts, texts.astype(bool)))
    infos: dict[str, Any] = {}
    for key, values, rows in columns:
        infos[key], infos["_" + key] = values.copy(), rows.copy()
    return infos


class ArenaVectorEnv(MatchesEnv, VectorEnv[Array, Any, Array]):
    """Each row is one seat of a match. See `make_vector`."""

    single_observation_space: spaces.Box

    def __init__(self, matches: Matches, seed: int | None, autoreset_mode: AutoresetMode) -> None:
        self._matches = matches
        self._first_seed = seed
        self._ended: Array | None = None
        self.num_envs = matches.rows
        self._everyone = np.ones(self.num_envs, bool)
        self.metadata = {"render_modes": [], "autoreset_mode": autoreset_mode}
        self.autoreset_mode = autoreset_mode
        self.single_observation_space = matches.observation_space()
        self.single_action_space = matches.action_space()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.action_space.seed(seed)
        self.single_action_space.seed(seed)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """Match i gets seed + i, or its own from a list. options={"reset_mask": rows} resets only those rows' matches."""
        seeds = self._seeds(self._first_seed if seed is None else seed)
        mask = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, bool)))
        if mask.shape != (self.num_envs,) or mask.dtype != bool:
            raise ValueError(f"reset_mask must be {self.num_envs} booleans, got {mask.dtype} in {mask.shape}.")
        if self._ended is None and not mask.all():
            raise ValueError("the first reset() must reset every match.")
        super().reset(seed=seeds[0])
        turn = self._matches.advance({index: seeds[index] for index in self._matches_in(mask)})
        self._first_seed, self._ended = None, turn.terminated
        return turn.observations, _infos(turn, mask)

    def step(self, actions: Any) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        choices = self._matches.checked(actions, (self.num_envs,))
        ended = self._matches_in(self._ended)
        if ended and self.autoreset_mode is AutoresetMode.DISABLED:
            raise RuntimeError(f'match {ended[0]} is over: call reset(options={{"reset_mask": terminated}}).')
        turn = after = self._matches.advance(dict.fromkeys(ended), choices)
        everyone = self._everyone
        infos = _infos(turn, everyone)
        if self.autoreset_mode is AutoresetMode.SAME_STEP and turn.terminated.any():
            after = self._matches.advance(dict.fromkeys(self._matches_in(turn.terminated)))
            final = np.full(self.num_envs, None, dtype=object)
            for row in np.flatnonzero(turn.terminated):
                final[row] = turn.observations[row]
            infos = _infos(after, everyone)
            infos.update(final_obs=final, _final_obs=turn.terminated.copy())
            infos.update(final_info=_infos(turn, turn.terminated), _final_info=turn.terminated.copy())
        self._ended = after.terminated
        return after.observations, turn.rewards, turn.terminated.copy(), ~everyone, infos

    def close_extras(self, **kwargs: Any) -> None:
        self._matches.close()

    def __enter__(self) -> ArenaVectorEnv:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _matches_in(self, rows: Any) -> list[int]:
        if not np.count_nonzero(rows):
            return []
        return [int(index) for index in np.flatnonzero(rows.reshape(self._matches.count, -1).any(axis=1))]

    def _seeds(self, seed: Any) -> list[int | None]:
        count = self._matches.count
        if seed is None:
            return [None] * count
        seeds = [seed + index for index in range(count)] if np.ndim(seed) == 0 else seed
        if len(seeds) != count:
            raise ValueError(f"expected a seed for each of {count} matches, got {len(seeds)}.")
        return [None if one is None else operator.index(one) for one in seeds]


def make_vector(
    game: str,
    count: int,
    opponent: str | os.PathLike[str] | None = "random",
    seed: int | None = None,
    *,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    **options: Any,
) -> ArenaVectorEnv:
    """`count` matches against any bot that `arena match` takes. help(arena_env) lists the options.

    With opponent=None you play both seats: match i is rows 2i and 2i + 1, each from its own side. The action of
    a seat that waits is ignored.
    """
    mode = AutoresetMode(autoreset_mode)
    return ArenaVectorEnv(Matches(game, count, opponent, **options), seed, mode)


def make_registered(num_envs: int, **options: Any) -> ArenaVectorEnv:
    """What `gymnasium.make_vec` calls."""
    return make_vector(count=num_envs, **options)
