"""Spaces, turns, forfeits and faults in ../medley.ts. Seat 1 opens with two moves, and then seat 0 has two."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.testing import assert_equal

import arena_env
from support import Case, replay_of, write

PASS, TAKE, ILLEGAL = 0, 1, 6
LEGAL = [1, 1, 0, 1, 0, 0, 0]


class Medley(Case):
    def make(self, opponent: str = "taker", **options: Any) -> Any:
        return self.opened(arena_env.make("medley", opponent, **options))

    def test_the_spaces(self) -> None:
        env = self.make()
        observation, info = env.reset()
        self.assertEqual(
            {name: part.tolist() for name, part in env.unpack(observation).items()},
            {
                "lastMove.present": 1,
                "lastMove.moveType": [0, 1],
                "lastMove.take.from": 2,
                "lastMove.take.coinFlips.length": 0,
                "lastMove.take.coinFlips": [0],
                "class.length": [0, 2],
                "class": [[0, 0], [2, 2]],
                "word.length": 2,
                "word": [0xE9, 0x1F600],
                "share": float(np.float32(-0.2)),
                "free": 0,
            },
        )
        assert_equal([info["action_mask"], env.action_masks()], [LEGAL, LEGAL])
        self.assertEqual(env.actions[PASS], {"move_type": "pass"})
        self.assertEqual(env.actions[ILLEGAL], {"move_type": "take", "from_": 3, "coin_flips": [True]})

    def test_a_step_lasts_until_the_learner_is_to_move_and_the_rewards_add_up_to_the_lead(self) -> None:
        env = self.make(reward="lead")
        env.reset()
        steps = [env.step(action) for action in (PASS, TAKE, TAKE, PASS)]
        self.assertEqual([step[1:3] for step in steps], [(-1, False), (0.5, False), (-0.5, False), (-0.5, True)])
        self.assertEqual([steps[-1][4][key] for key in ("my_score", "their_score", "result")], [1, 2.5, -1])

    def test_a_match_that_ends_before_the_learner_moves_ends_on_the_first_step(self) -> None:
        for order, result in [("solo", -1), ("none", 0)]:
            env = self.make(settings={"order": order})
            self.assertTrue(env.reset()[1]["action_mask"].all())
            self.assertEqual(env.step(ILLEGAL)[1:3], (result, True))
            self.assertEqual([player["fault"] for player in replay_of(env)["players"]], [None, None])

    def test_an_illegal_action_forfeits_only_its_own_match(self) -> None:
        envs = self.opened(arena_env.make_vector("medley", 2, "taker", seat=1))
        envs.reset()
        _, rewards, terminated, _, info = envs.step([PASS, ILLEGAL])
        assert_equal([rewards, terminated, info["_illegal_action"]], [[0, -1], [False, True], [False, True]])
        self.assertIn("expected one of the legal actions", info["illegal_action"][1])
        self.assertEqual(replay_of(envs, 1)["players"][1]["fault"]["kind"], "illegal")
        envs.save_replay("replays/illegal.json", 1)

    def test_an_opponent_that_crashes_while_the_learner_waits_loses(self) -> None:
        env = self.make(write("crasher.py", "from medley import Bot, run\nclass B(Bot):\n  def play(s, v): 1 / 0\nrun(B)"))
        env.reset()
        with self.assertWarnsRegex(arena_env.ForfeitWarning, "ZeroDivisionError"):
            self.assertEqual(env.step(ILLEGAL)[1:3], (1, True))

    def test_the_parallel_form_ignores_a_seat_that_waits_and_two_illegal_actions_draw(self) -> None:
        env = self.opened(arena_env.parallel_env("medley"))
        _, infos = env.reset()
        assert_equal([info["action_mask"] for info in infos.values()], [[0] * 7, LEGAL])
        env.step({"player_0": ILLEGAL, "player_1": TAKE})
        for agent in ("player_1", "player_0", "player_0"):
            env.step({agent: PASS})
        with self.assertRaisesRegex(ValueError, "an action for each"):
            env.step({"player_0": PASS})
        _, rewards, terminated, _, infos = env.step(dict.fromkeys(env.agents, ILLEGAL))
        self.assertEqual([list(rewards.values()), list(terminated.values())], [[0, 0], [True, True]])
        self.assertTrue(all("illegal_action" in info for info in infos.values()))

    def test_the_turn_by_turn_form_keeps_pettingzoos_accounts(self) -> None:
        env = self.opened(arena_env.aec_env("medley", reward="lead"))
        env.reset()
        order, owed, paid = "", dict.fromkeys(env.agents, 0.0), dict.fromkeys(env.agents, 0.0)
        for agent in env.agent_iter():
            observation, reward, terminated, _, _ = env.last()
            self.assertIn(observation, env.observation_space(agent))
            self.assertEqual(reward, owed[agent])
            order, owed[agent], paid[agent] = order + agent[-1], 0, paid[agent] + reward
            env.step(None if terminated else TAKE)
            for accounts in (env.rewards, env.terminations, env.truncations, env.infos):
                self.assertEqual(list(accounts), env.agents)
            for other, gain in env.rewards.items():
                owed[other] += gain
        self.assertEqual((order, paid), ("110001101" + "01", {"player_0": -0.5, "player_1": 0.5}))

    def test_a_fault_in_the_rules_is_an_error_and_no_result(self) -> None:
        faults = [
            ("throw", "taker", "a slip in the rules"),
            ("misfit", "taker", "view.share should be a number from -1 to 1"),
            ("score", None, "numbers as scores, but gave NaN"),
            ("loop", None, "took more than 10 s"),
        ]
        for fault, opponent, cause in faults:
            envs = self.opened(arena_env.make_vector("medley", 1, opponent, settings={"fault": fault}))
            envs.reset()
            with self.assertRaisesRegex(arena_env.ArenaError, cause) as caught:
                for _ in range(4):
                    self.assertFalse(envs.step([PASS] * envs.num_envs)[2].any())
            self.assertEqual(caught.exception.code, "bad-game")
            with self.assertRaisesRegex(arena_env.HelperError, cause):
                envs.reset()
