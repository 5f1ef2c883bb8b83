"""What holds for every game with shapes. It tests the one for which arena_env was written."""

from __future__ import annotations

import importlib
import importlib.util
import pickle
import unittest
import warnings
from typing import Any

import numpy as np
from gymnasium.utils.env_checker import check_env
from numpy.testing import assert_equal

import arena_env
from arena_env._helper import INSTALLATION
from support import Case, replay_of, write

[GAME] = INSTALLATION["modules"]

POLICY = """
import zlib

def digest(observation, mask):
    return zlib.crc32(repr([observation, mask]).encode())

def choose(observation, mask):
    legal = [number for number, is_legal in enumerate(mask) if is_legal]
    return legal[digest(observation, mask) % len(legal)]
"""
BOT = f"""{POLICY}
from arena_spaces import action, action_mask, observe
from {GAME.replace("-", "_")} import Bot, run

class Digester(Bot):
    def play(self, view):
        print(digest(observe(view), action_mask(view)))
        return action(choose(observe(view), action_mask(view)))

run(Digester)
"""


class AnyGame(Case):
    def test_check_env(self) -> None:
        check_env(self.opened(arena_env.make(GAME, seat="either")))

    @unittest.skipUnless(importlib.util.find_spec("pettingzoo"), "pip install pettingzoo")
    def test_pettingzoos_own_tests(self) -> None:
        tests = importlib.import_module("pettingzoo.test")
        # They warn of matters of taste, such as an observation that is all zeros.
        warnings.simplefilter("ignore")
        tests.api_test(self.opened(arena_env.aec_env(GAME)))
        tests.parallel_api_test(self.opened(arena_env.parallel_env(GAME)))

    def test_a_vector_that_keeps_to_the_masks_plays_whole_matches(self) -> None:
        random = np.random.default_rng(1)
        for opponent in ("random", None):
            envs = self.opened(arena_env.make_vector(GAME, 2, opponent, seed=5, seat="either" if opponent else 0))
            _, info = envs.reset()
            results = np.full(envs.num_envs, np.nan)
            while np.isnan(results).any():
                masks = info["action_mask"]
                seen, rewards, terminated, _, info = envs.step((random.random(masks.shape) + masks).argmax(axis=1))
                self.assertIn(seen, envs.observation_space)
                self.assertNotIn("illegal_action", info)
                self.assertFalse(rewards[~terminated].any() or info["action_mask"][terminated].any())
                results[terminated] = rewards[terminated]
            for index in range(2):
                envs.save_replay(f"replays/{opponent}-{index}.json", index)
                # The last row of a match is the learner's or, in self-play, that of seat 1.
                replay = replay_of(envs, index)
                seat = [player["name"] in ("learner", "player_1") for player in replay["players"]].index(True)
                expected = {None: 0, seat: 1, 1 - seat: -1}[replay["winner"]]
                self.assertEqual(results.reshape(2, -1)[index, -1], expected)
            copy = self.opened(pickle.loads(pickle.dumps(envs)))
            actions = info["action_mask"].argmax(axis=1)
            assert_equal(copy.step(actions), envs.step(actions))

    def test_a_bot_on_the_kit_sees_and_acts_as_the_learner_does_in_either_seat(self) -> None:
        policy: dict[str, Any] = {}
        exec(POLICY, policy)
        both = self.opened(arena_env.aec_env(GAME, seed=3))
        both.reset()
        digests: dict[str, list[str]] = {agent: [] for agent in both.agents}
        for agent in both.agent_iter():
            observation, _, terminated, _, info = both.last()
            seen = observation.tolist(), info["action_mask"].tolist()
            digests[agent] += [] if terminated else [str(policy["digest"](*seen))]
            both.step(None if terminated else policy["choose"](*seen))
        expected = [player["actions"] for player in replay_of(both)["players"]]

        both.save_spaces("digester")
        write("digester/bot.py", BOT)
        for seat in (0, 1):
            env = self.opened(arena_env.make(GAME, "digester", seed=3, seat=seat))
            (observation, info), terminated = env.reset(), False
            while not terminated:
                action = policy["choose"](observation.tolist(), info["action_mask"].tolist())
                observation, _, terminated, _, info = env.step(action)
            players = replay_of(env)["players"]
            self.assertEqual([player["actions"] for player in players], expected)
            self.assertEqual([line["text"].strip() for line in players[1 - seat]["log"]], digests[f"player_{1 - seat}"])
