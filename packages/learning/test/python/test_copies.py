"""A copy of an environment stands where the original did, and goes its own way."""

from __future__ import annotations

import copy
import pickle
import sys
import unittest
from typing import Any

import gymnasium
import numpy as np
from numpy.testing import assert_equal

import arena_env
from support import SMALL, Case, write


class Copies(Case):
    def test_a_wrapped_environment_in_the_middle_of_a_match(self) -> None:
        env = self.opened(gymnasium.make("arena/toonsplat-v0", settings=SMALL["toonsplat"], render_mode=None))
        env.reset(seed=3)
        env.step(np.array([1, 2]))
        twin = self.opened(copy.deepcopy(env))

        def play_on(one: Any) -> Any:
            return [*(one.step(np.array([2, 1])) for _ in range(5)), one.reset(), one.step(np.array([1, 1]))]

        expected = play_on(env)
        env.close()
        assert_equal(play_on(twin), expected)

    def test_a_vector_whose_matches_started_at_different_times(self) -> None:
        for opponent in ("random", None):
            with self.subTest(opponent):
                options: dict[str, Any] = {"opponent": opponent, "settings": SMALL["toonsplat"], "reward": "lead"}
                envs = self.opened(gymnasium.make_vec("arena/toonsplat-v0", 2, **options))
                envs.reset(seed=1)
                for turn in range(8):
                    envs.step(envs.action_space.sample())
                    if turn == 2:
                        envs.reset(options={"reset_mask": np.arange(envs.num_envs) == envs.num_envs - 1})
                twin = self.opened(pickle.loads(pickle.dumps(envs)))
                for _ in range(10):
                    assert_equal(*(one.step(one.action_space.sample()) for one in (twin, envs)))

    @unittest.skipUnless(sys.platform == "linux", "it forks")
    def test_workers_that_inherit_one_environment(self) -> None:
        env = self.opened(arena_env.make("boulders", "constant", settings=SMALL["boulders"], reward="lead"))
        envs = self.opened(gymnasium.vector.AsyncVectorEnv([lambda: env] * 2, context="fork"))
        envs.reset()
        assert_equal(envs.step(np.array([2, 3]))[1], [1, -1])

    def test_an_opponent_that_does_not_repeat_itself_gives_a_warning(self) -> None:
        bot = 'export default { game: "boulders", createPlayer: () => ({ play: () => 5 + (Date.now() % 1e6) }) };'
        env = self.opened(arena_env.make("boulders", write("moody.js", bot)))
        env.reset()
        env.step(1)
        self.assertWarnsRegex(RuntimeWarning, "moody.js has played differently", self.opened(copy.deepcopy(env)).step, 1)
