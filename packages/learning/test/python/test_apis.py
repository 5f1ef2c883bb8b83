"""The environments keep the contracts of Gymnasium and PettingZoo."""

from __future__ import annotations

import importlib
import importlib.util
import unittest
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from numpy.testing import assert_equal

import arena_env
from support import SMALL, Case


class Gymnasium(Case):
    def test_check_env(self) -> None:
        for game, settings in SMALL.items():
            with self.subTest(game):
                check_env(self.opened(arena_env.make(game, settings=settings)))

    def test_a_vector_goes_as_gymnasiums_own_vector_of_single_environments(self) -> None:
        options: dict[str, Any] = {"settings": SMALL["toonsplat"], "reward": "lead"}
        singles = [self.opened(arena_env.make("toonsplat", **options)) for _ in range(2)]
        # Dropping one of Gymnasium's vectors closes its environments, so all are kept.
        models: dict[AutoresetMode, Any] = {
            mode: SyncVectorEnv([lambda: singles[0], lambda: singles[1]], autoreset_mode=mode) for mode in AutoresetMode
        }
        for mode, theirs in models.items():
            with self.subTest(mode):
                ours = self.opened(arena_env.make_vector("toonsplat", 2, autoreset_mode=mode, **options))
                self.assertEqual(ours.observation_space, theirs.observation_space)
                self.assertEqual(ours.action_space, theirs.action_space)
                assert_equal(ours.reset(seed=7), theirs.reset(seed=7))
                ends = 0
                for turn in range(20):
                    actions = ours.action_space.sample()
                    step, expected = ours.step(actions), theirs.step(actions)
                    assert_equal(step[:4], expected[:4])
                    self.assert_same_infos(step[4], expected[4])
                    ends += step[2].sum()
                    # One match is cut short, so that the two end on different steps.
                    mask = np.array([False, True]) if turn == 1 else step[2] & (mode is AutoresetMode.DISABLED)
                    if mask.any():
                        assert_equal(*(envs.reset(options={"reset_mask": mask})[0] for envs in (ours, theirs)))
                self.assertGreaterEqual(ends, 4)

    def assert_same_infos(self, ours: dict[str, object], theirs: dict[str, object]) -> None:
        """A value counts only in the rows that its mask names."""
        self.assertEqual(set(ours), set(theirs))
        for key in (key for key in ours if not key.startswith("_")):
            mine, expected, mask = ours[key], theirs[key], np.asarray(ours[f"_{key}"])
            assert_equal(mask, theirs[f"_{key}"])
            if isinstance(mine, dict) and isinstance(expected, dict):
                self.assert_same_infos(mine, expected)
            else:
                assert_equal(list(np.asarray(mine)[mask]), list(np.asarray(expected)[mask]))

    def test_a_wrapper_counts_episodes(self) -> None:
        envs = self.opened(arena_env.make_vector("boulders", 3, "constant", settings=SMALL["boulders"], reward="lead"))
        counted = gymnasium.wrappers.vector.RecordEpisodeStatistics(envs)
        counted.reset()
        infos = [counted.step(np.array([2, 3, 1]))[4] for _ in range(13)]
        # Against a constant 1, position 2 squishes, 3 is too high and 1 draws.
        for info in (infos[5], infos[12]):
            assert_equal([info["episode"]["r"], info["episode"]["l"], info["result"]], [[6, -6, 0], [6] * 3, [1, -1, 0]])


class PettingZoo(Case):
    def test_both_agents_live_until_the_match_ends(self) -> None:
        for game, settings in SMALL.items():
            with self.subTest(game):
                env = self.opened(arena_env.parallel_env(game, settings=settings))
                agents = ["player_0", "player_1"]
                self.assertIs(env.unwrapped, env)
                for seed in (0, None):
                    observations, infos = env.reset(seed=seed, options={"unknown": 1})
                    self.assertEqual([list(observations), list(infos), env.possible_agents], [agents] * 3)
                    for turn in range(6):
                        self.assertEqual(env.agents, agents)
                        step = env.step({agent: env.action_space(agent).sample() for agent in agents})
                        self.assertEqual([list(part) for part in step], [agents] * 5)
                        for agent in agents:
                            self.assertIn(step[0][agent], env.observation_space(agent))
                            self.assertIs(env.observation_space(agent), env.observation_space(agent))
                            self.assertIs(env.action_space(agent), env.action_space(agent))
                            self.assertEqual((step[2][agent], step[3][agent]), (turn == 5, False))
                    self.assertEqual((env.agents, sum(step[1].values())), ([], 0))

    @unittest.skipUnless(importlib.util.find_spec("pettingzoo"), "pip install pettingzoo")
    def test_parallel_api_test(self) -> None:
        check = importlib.import_module("pettingzoo.test").parallel_api_test
        for game, settings in SMALL.items():
            with self.subTest(game):
                check(self.opened(arena_env.parallel_env(game, settings=settings)))
