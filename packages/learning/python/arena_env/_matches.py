"""What all kinds of environment share: matches in helpers, their spaces, seeds and rewards."""

from __future__ import annotations

import json
import math
import operator
import os
import shutil
import warnings
from pathlib import Path
from typing import Any, Mapping, NamedTuple

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding

from ._helper import INSTALLATION, Helper
from ._helpers import Array as Array
from ._helpers import Helpers, Rows, default_jobs
from ._history import History

_MAX_COUNT = 65_536


class ForfeitWarning(RuntimeWarning):
    """The opponent crashed, hung or played illegally, so the learner won a match for nothing."""


class Turn(NamedTuple):
    """Where the matches stand. Each array has a row for each of the learner's seats."""

    observations: Array
    rewards: Array
    terminated: Array
    scores: Array | None
    """Mine and theirs, in a game that has a score."""
    results: Array
    masks: Array | None
    notes: dict[str, dict[int, str]]
    """By row, why the opponent forfeited, under "forfeit", and why the learner did, under "illegal_action"."""

    def info(self, row: int) -> dict[str, Any]:
        info: dict[str, Any] = {key: notes[row] for key, notes in self.notes.items() if row in notes}
        if self.scores is not None:
            info["my_score"], info["their_score"] = self.scores[row].tolist()
        if self.masks is not None:
            info["action_mask"] = self.masks[row]
        if self.terminated[row]:
            info["result"] = int(self.results[row])
        return info


class Matches:
    """`count` matches. The learner has one seat of each or, with no opponent, both.

    A process cannot be copied. So a copy, whether by pickle, deepcopy or fork, starts helpers of its own when it is
    first used, and plays the matches so far again.
    """

    def __init__(
        self,
        game: str,
        count: int,
        opponent: str | os.PathLike[str] | None,
        *,
        settings: Mapping[str, Any] | None = None,
        reward: str = "result",
        seat: int | str = 0,
        time: str | None = None,
        timeout: float = 30,
        isolation: str = "context",
        jobs: int | None = None,
        render_mode: None = None,
    ) -> None:
        self.count = operator.index(count)
        if not 1 <= self.count <= _MAX_COUNT:
            raise ValueError(f"count must be from 1 to {_MAX_COUNT}, got {count}.")
        if reward not in ("result", "lead"):
            raise ValueError(f'reward must be "result" or "lead", got {reward!r}.')
        if seat not in (0, 1, "either"):
            raise ValueError(f'seat must be 0, 1 or "either", got {seat!r}.')
        if seat != 0 and opponent is None:
            raise ValueError("seat needs an opponent. Without one, you play both seats.")
        if not 0 < timeout <= 86_400:
            raise ValueError(f"timeout must be more than 0 seconds, and at most a day, got {timeout}.")
        if jobs is not None and operator.index(jobs) < 1:
            raise ValueError(f"jobs must be 1 or more, got {jobs}.")
        if render_mode is not None:
            raise ValueError(f"there is no render_mode {render_mode!r}. Use save_replay() and `arena view`.")
        self.seats = 2 if opponent is None else 1
        self.rows = self.count * self.seats
        self._opponent = None if opponent is None else os.fspath(opponent)
        self._reward = reward
        self._generators: dict[int, np.random.Generator] = {}
        self._leads = np.zeros(self.rows)
        self._history = History()
        self._jobs = jobs
        self._rows: Rows | None = None
        self._cwd = os.getcwd()
        self._opening = {
            "version": Helper.version,
            "game": str(game),
            "modules": INSTALLATION["modules"],
            "count": self.count,
            "rows": self.rows,
            "settings": {name: str(value) for name, value in (settings or {}).items()},
            "opponent": self._opponent,
            "seat": seat if seat == "either" else int(seat),
            "isolation": isolation,
            "time": None if time is None else str(time),
            "timeoutMs": float(timeout) * 1000,
        }
        self._helpers: Helpers | None = self._start_helpers()
        if reward == "lead" and not self._layout["hasScores"]:
            self.close()
            raise ValueError(f'{game} has no score, so it has no lead. Use reward="result".')

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_helpers": None}

    @property
    def helpers(self) -> Helpers:
        if self._helpers is None or self._helpers.owner != os.getpid():
            self._helpers = self._start_helpers()
        return self._helpers

    def close(self) -> None:
        if self._helpers is not None:
            self._helpers.close()

    @property
    def settings(self) -> dict[str, Any]:
        return dict(self._layout["settings"])

    @property
    def for_bots(self) -> dict[str, Any]:
        """What arena_spaces.py reads."""
        if "forBots" not in self._layout:
            raise ValueError(f"{self._opening['game']} is built in. The manual lists its observations and actions.")
        return {**self._layout["forBots"], "settings": self.settings}

    def observation_space(self) -> spaces.Box:
        fields = self._layout["fields"]
        sizes = [math.prod(field["shape"]) for field in fields]
        low, high = (np.repeat([field[end] for field in fields], sizes) for end in ("low", "high"))
        return spaces.Box(low.astype(np.float32), high.astype(np.float32))

    def action_space(self) -> spaces.Space[Any]:
        shape, choices = self._layout["action"]["shape"], self._layout["action"]["choices"]
        return spaces.MultiDiscrete(np.full(shape, choices)) if shape else spaces.Discrete(choices)

    def unpack(self, observations: Array) -> dict[str, Array]:
        parts, start = {}, 0
        for field in self._layout["fields"]:
            end = start + math.prod(field["shape"])
            parts[field["name"]] = observations[..., start:end].reshape((*observations.shape[:-1], *field["shape"]))
            start = end
        return parts

    def checked(self, actions: Any, rows: tuple[int, ...] = ()) -> Array:
        """Actions as the helper takes them. A mistake is refused here, before any match has moved."""
        if not self._generators:
            raise RuntimeError("call reset() before step().")
        array = np.asarray(actions)
        shape, choices = (*rows, *self._layout["action"]["shape"]), self._layout["action"]["choices"]
        if array.shape != shape or array.dtype.kind not in "iu":
            raise ValueError(f"expected whole numbers in the shape {shape}, got {array.dtype} in {array.shape}.")
        # Without its sign, a negative number is a very large one.
        if array.astype(np.uint64).max() >= choices:
            wrong = array.min() if array.min() < 0 else array.max()
            raise ValueError(f"expected actions from 0 to {choices - 1}, got {wrong}.")
        return array.astype(np.int32)

    def advance(self, restart: Mapping[int, int | None], actions: Array | None = None) -> Turn:
        """Starts a new match at each index in `restart`, with its seed if it has one, and plays a turn of the others."""
        seeds = [(index, self._match_seed(index, seed)) for index, seed in restart.items()]
        helpers = self.helpers
        choices = None if actions is None else actions.reshape(self.rows, -1)
        forfeits = helpers.advance(seeds, choices)
        if len(restart) == self.count:
            self._history = History()
        self._history.add(seeds, choices)
        self._rows = status, observations, masks = helpers.rows
        # Only the built-in games have no masks, and only their scores are sure to be whole.
        scores = status[:, :2].astype(np.float64 if masks.size else np.int64)
        notes: dict[str, dict[int, str]] = {}
        for forfeit in forfeits:
            key = "illegal_action" if forfeit["isOwn"] else "forfeit"
            notes.setdefault(key, {})[forfeit["row"]] = forfeit["message"]
        for message in notes.get("forfeit", {}).values():
            warnings.warn(f"{self._opponent} forfeited a match: {message}", ForfeitWarning, stacklevel=3)
        rewards = status[:, 3].copy()
        if self._reward == "lead":
            rewards = self._gains(status[:, 0] - status[:, 1], list(restart), actions is not None)
        return Turn(
            observations.astype(np.float32),
            rewards,
            status[:, 2] == 1,
            scores if self._layout["hasScores"] else None,
            status[:, 3].copy(),
            masks.copy() if masks.size else None,
            notes,
        )

    def save_replay(self, path: str | os.PathLike[str], index: int) -> None:
        if not 0 <= index < self.count:
            raise IndexError(f"expected a match from 0 to {self.count - 1}, got {index}.")
        self.helpers.save_replay(os.path.abspath(path), operator.index(index))

    def _gains(self, leads: Array, started: list[int], has_stepped: bool) -> Array:
        """A start pays nothing, so what the opponent scores before the learner's first move counts in that step."""
        paid = leads if has_stepped else self._leads
        for array in (paid, self._leads):
            array.reshape(self.count, -1)[started] = 0
        gains: Array = paid - self._leads
        self._leads = paid
        return gains

    def _start_helpers(self) -> Helpers:
        helpers = Helpers(self._cwd, self._opening, min(self._jobs or default_jobs(self.count), self.count))
        self._layout = helpers.layout
        try:
            for seeds, choices in self._history:
                helpers.advance(seeds, choices)
            if self._rows is not None and not all(map(np.array_equal, self._rows, helpers.rows)):
                message = f"{self._opponent} has played differently this time, so the copy's matches are not the same."
                warnings.warn(message, RuntimeWarning, stacklevel=5)
        except BaseException:
            helpers.close()
            raise
        return helpers

    def _match_seed(self, index: int, seed: int | None) -> str:
        """A seed that is given is the match's own, as in `arena match --seed`. Later matches' seeds follow from it."""
        if seed is not None or index not in self._generators:
            self._generators[index], _ = seeding.np_random(seed)
        return str(self._generators[index].integers(2**63) if seed is None else seed)


class MatchesEnv:
    """The members that every kind of environment has beside its API's own."""

    _matches: Matches

    @property
    def settings(self) -> dict[str, Any]:
        """The game's settings, defaults included."""
        return self._matches.settings

    @property
    def actions(self) -> list[Any]:
        """In a game of your own, the action that each number means."""
        return list(self._matches.for_bots["actions"])

    def unpack(self, observations: Array) -> dict[str, Array]:
        """The named parts of an observation, or of any array of them."""
        return self._matches.unpack(observations)

    def render(self) -> None:
        """Draws nothing, since the only render_mode is None. To watch a match, use `save_replay`."""

    def save_replay(self, path: str | os.PathLike[str], index: int = 0) -> None:
        """Saves the match that finished last, for `arena view`. In a vector, `index` counts the matches."""
        self._matches.save_replay(path, index)

    def save_spaces(self, folder: str | os.PathLike[str]) -> None:
        """In a game of your own, writes the module arena_spaces, with which a bot sees and acts as a learner does."""
        text = json.dumps(self._matches.for_bots)
        Path(folder).mkdir(parents=True, exist_ok=True)
        Path(folder, "arena_spaces.json").write_text(text, encoding="utf-8")
        shutil.copyfile(Path(__file__).with_name("arena_spaces.py"), Path(folder, "arena_spaces.py"))
