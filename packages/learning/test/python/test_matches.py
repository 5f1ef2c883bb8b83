"""Observations, actions, rewards and seeds. Expected values are worked out from the rules."""

from __future__ import annotations

import json
from typing import Any

import numpy as np
from numpy.testing import assert_equal

import arena_env
from support import SMALL, Case, replay_of, write

STAY, RIGHT, DOWN, LEFT, UP = range(5)


class Observations(Case):
    def test_each_toonsplat_seat_sees_the_board_from_its_own_corner(self) -> None:
        envs = self.opened(arena_env.make_vector("toonsplat", 1, None, settings={"size": 3, "botlets": 2, "ticks": 2}))
        envs.reset()
        observations, rewards, *_ = envs.step([[RIGHT, DOWN], [RIGHT, RIGHT]])
        assert_equal(
            envs.unpack(observations),
            {
                "board": [[[0, 1, 0], [1, 0, 0], [0, -1, 0]], [[0, 1, 0], [0, 0, -1], [0, -1, 0]]],
                "mine": [[[1, 0], [0, 1]], [[1, 0], [1, 0]]],
                "theirs": [[[1, 2], [1, 2]], [[1, 2], [2, 1]]],
                "tick": [1, 1],
                "scores": [[2, 1], [1, 2]],
            },
        )
        assert_equal(rewards, [0, 0])
        observations, rewards, terminated, truncated, info = envs.step([[UP, LEFT], [STAY, STAY]])
        assert_equal(envs.unpack(observations)["mine"][0], [[1, 0], [0, 1]], "a step off the board stays")
        assert_equal([rewards, terminated, truncated, info["my_score"]], [[1, -1], [True] * 2, [False] * 2, [4, 2]])

    def test_boulders_shows_the_stake_and_the_newest_moves_first(self) -> None:
        env = self.opened(arena_env.make("boulders", "constant", reward="lead"))
        env.reset()
        steps = [env.step(move) for move in (1, 0, 3, 1)]
        self.assertEqual([step[1] for step in steps], [0, 2, -1, 0])
        recent = [[1, 3, 0, 1] + [-1] * 12, [1] * 4 + [-1] * 12]
        expected = {"game": 4, "stake": 2, "sticks": [49, 50], "points": [2, 1], "recent": recent}
        assert_equal(env.unpack(steps[-1][0]), expected)

    def test_self_play_goes_as_a_match_against_a_bot_that_makes_the_same_moves(self) -> None:
        """In self-play both teams step the forward model, and a bot's team goes through orders and queues."""
        settings = {"size": 5, "botlets": 4, "ticks": 60}
        choices = np.random.default_rng(1).choice(5, (60, 2, 4), p=[0.1, 0.3, 0.3, 0.15, 0.15])
        script = f"""import {{ ToonSplatBot }} from "@arena/bot-sdk";
            export default class extends ToonSplatBot {{
              tick(view) {{
                {choices[:, 1].tolist()}[view.tick].forEach((choice, botlet) => {{
                  const x = view.mine[botlet].x + [0, 1, 0, -1, 0][choice];
                  const y = view.mine[botlet].y + [0, 0, 1, 0, -1][choice];
                  if (choice && x >= 0 && y >= 0 && x < 5 && y < 5) this.move(botlet, x, y);
                }});
              }}
            }}"""
        both = self.opened(arena_env.make_vector("toonsplat", 1, None, settings=settings))
        one = self.opened(arena_env.make("toonsplat", write("script.js", script), settings=settings))
        assert_equal(both.reset()[0][0], one.reset()[0])
        for turn in choices:
            assert_equal([part[0] for part in both.step(turn)[:3]], list(one.step(turn[0])[:3]))
        self.assertEqual(*([player["actions"] for player in replay_of(env)["players"]] for env in (both, one)))

    def test_a_replay_holds_a_toonsplat_bots_orders_on_the_largest_board(self) -> None:
        script = """import { ToonSplatBot } from "@arena/bot-sdk";
            export default class extends ToonSplatBot {
              tick(view) {
                if (view.tick === 1) return;
                this.cancelAllOperations(63);
                this.move(63 - view.tick, 63, 62 - view.tick, view.tick);
              }
            }"""
        settings = {"size": 64, "botlets": 64, "ticks": 3}
        env = self.opened(arena_env.make("toonsplat", write("far.js", script), settings=settings))
        env.reset()
        for _ in range(3):
            env.step([0] * 64)
        expected = ["cancel 63 move 63 63 62 0", "pass", "cancel 63 move 61 63 60 2"]
        self.assertEqual(replay_of(env)["players"][1]["actions"], expected)

    def test_toonsplat_shows_what_a_bot_in_the_learners_seat_is_shown(self) -> None:
        """The learner's observations never pass through a view. Its opponent logs its own, which is the same turned round."""
        script = """import { ToonSplatBot } from "@arena/bot-sdk";
            export default class extends ToonSplatBot {
              init() { this.move(0, 4, 4, 2); }
              tick(view) {
                if (view.tick === 20) process.pid;
                this.log([...view.board].reverse().map((paint) => 0 - paint));
                this.move(view.tick % 3, this.random.int(5), this.random.int(5), 2);
              }
            }"""
        settings = {"size": 5, "botlets": 3, "ticks": 30}
        for seat in (0, 1):
            env = self.opened(arena_env.make("toonsplat", write("logs.js", script), 1, seat=seat, settings=settings))
            for _ in range(2):
                seen = [env.reset()[0], *(env.step(env.action_space.sample())[0] for _ in range(30))]
                players = replay_of(env)["players"]
                logged = [json.loads(line["text"]) for line in players[1 - seat]["log"]]
                assert_equal(np.array(seen)[:-1, :25], logged)
                assert_equal(env.unpack(seen[-1])["scores"], [players[seat]["score"], players[1 - seat]["score"]])

    def test_scores_too_large_for_16_bits_arrive_whole(self) -> None:
        """Each botlet walks along its edge, so from tick 63 a team gains 63 a tick."""
        envs = self.opened(arena_env.make_vector("toonsplat", 1, None, settings={"size": 64, "botlets": 1, "ticks": 600}))
        envs.reset()
        for _ in range(600):
            observations = envs.step([[RIGHT], [RIGHT]])[0]
        assert_equal(envs.unpack(observations)["scores"], np.full((2, 2), sum(range(64)) + 63 * 537))


class Seeds(Case):
    def test_the_number_of_jobs_changes_nothing(self) -> None:
        def play(opponent: str | None, jobs: int) -> Any:
            envs = self.opened(arena_env.make_vector("toonsplat", 5, opponent, 1, settings=SMALL["toonsplat"], jobs=jobs))
            self.assertEqual(len(envs._matches.helpers.pids), jobs)
            return [envs.reset(), *(envs.step(envs.action_space.sample()) for _ in range(14)), replay_of(envs, 3)]

        for opponent in ("random", None):
            assert_equal(play(opponent, 2), play(opponent, 1))

    def test_a_seed_decides_every_later_match(self) -> None:
        envs = self.opened(arena_env.make_vector("toonsplat", 3, seed=5, settings=SMALL["toonsplat"]))

        def three_matches(seed: Any) -> Any:
            envs.reset(seed=seed)
            return np.array([envs.step(np.zeros((3, 2), int))[0] for _ in range(20)])

        first = three_matches(None)
        assert_equal(three_matches(5), first)
        assert_equal(three_matches([7, 6, 5])[:, ::-1], first)
        for other in (three_matches(None), three_matches(50), first[:, ::-1]):
            self.assertFalse(np.array_equal(other, first))
        self.assertFalse(np.array_equal(first[:6], first[7:13]), "the next match is another one")


class Mistakes(Case):
    def test_a_wrong_call_changes_nothing(self) -> None:
        envs = self.opened(arena_env.make_vector("boulders", 2, None, settings=SMALL["boulders"]))
        self.assertRaisesRegex(RuntimeError, r"call reset\(\)", envs.step, [1, 1, 1, 1])
        envs.reset()
        for actions, message in [
            ([1, 1], r"shape \(4,\), got int\d+ in \(2,\)"),
            ([1.5, 1, 1, 1], "whole numbers"),
            ([1, 5, 1, 1], "from 0 to 4, got 5"),
            ([1, -1, 1, 1], "from 0 to 4, got -1"),
        ]:
            self.assertRaisesRegex(ValueError, message, envs.step, actions)
        self.assertRaisesRegex(arena_env.ArenaError, "no match has finished", envs.save_replay, "none.json")
        self.assertRaisesRegex(IndexError, "from 0 to 1, got 2", envs.save_replay, "none.json", 2)
        assert_equal(envs.unpack(envs.step([1, 1, 1, 1])[0])["game"], [1] * 4)

    def test_a_refusal_names_its_cause(self) -> None:
        cases: list[tuple[dict[str, Any], str, str]] = [
            ({"game": "toonspalt"}, "bad-option", 'Did you mean "?toonsplat'),
            ({"game": "toonsplat", "settings": {"size": 1}}, "bad-input", "size"),
            ({"game": "boulders", "opponent": "missing.py"}, "broken-bot", "missing.py"),
        ]
        for arguments, code, message in cases:
            with self.subTest(code), self.assertRaisesRegex(arena_env.ArenaError, message) as raised:
                arena_env.make(**arguments)
            self.assertEqual(raised.exception.code, code)
