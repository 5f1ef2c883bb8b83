"""Any bot can be the opponent, and one that misbehaves loses its own match only."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.testing import assert_equal

import arena_env
from support import SMALL, Case, replay_of, write


def javascript(name: str, body: str) -> str:
    return write(
        name,
        f"""import {{ BouldersBot, timeLeftMs }} from "@arena/bot-sdk";
        export default class extends BouldersBot {{ play(view) {{ {body} }} }}""",
    )


def python(name: str, *lines: str) -> str:
    head = ["from boulders import Bot, run, time_left_ms", "class Mine(Bot):", "  def play(self, view):"]
    return write(name, "\n".join([*head, *(f"    {line}" for line in lines), "run(Mine)"]))


class Opponents(Case):
    def against(self, bot: str, count: int, **options: Any) -> Any:
        envs = self.opened(arena_env.make_vector("boulders", count, bot, settings=SMALL["boulders"], **options))
        envs.reset()
        return envs

    def test_each_match_has_a_bot_of_its_own_even_when_it_moves_into_a_process(self) -> None:
        body = "this.sum = (this.sum ?? 2) + view.theirLast; if (view.game === 3) process.pid; return this.sum;"
        envs = self.against(javascript("sums.js", body), 2)
        for _ in range(6):
            envs.step([1, 2])
        moves = [replay_of(envs, index)["players"][1]["actions"] for index in range(2)]
        self.assertEqual(moves, [[1, 2, 3, 4, 5, 6], [1, 3, 5, 7, 9, 11]])

    def test_matches_share_no_globals_and_no_classes(self) -> None:
        for holder in ("globalThis", "view.constructor"):
            with self.subTest(holder):
                envs = self.against(javascript("counts.js", f"return {holder}.turns = ({holder}.turns ?? 0) + 1;"), 2)
                envs.step([1, 1])
                assert_equal(envs.unpack(envs.step([1, 1])[0])["recent"][:, 1, :2], [[2, 1], [2, 1]])

    def test_a_bot_can_spend_all_the_time_that_it_is_told_of(self) -> None:
        """Each plays the milliseconds that it was told of, rounded up. What it leaves carries over."""
        spend = "const ms = timeLeftMs(this); while (timeLeftMs(this) > 0); return 1 + Math.ceil(ms);"
        lines = ["ms = time_left_ms()", "while time_left_ms() > 0: pass", "return 2 + int(ms)"]
        for bot in (javascript("thinks.js", spend), python("thinks.py", *lines)):
            with self.subTest(bot):
                envs = self.against(bot, 1, time="0+0.02")
                for _ in range(6):
                    envs.step([1])
                self.assertIn(max(replay_of(envs)["players"][1]["actions"]), range(3, 123))

    def test_a_bot_is_told_of_no_more_than_half_the_timeout(self) -> None:
        envs = self.against(javascript("asks.js", "return Math.ceil(timeLeftMs(this));"), 1, time="600+0", timeout=40)
        for _ in range(6):
            envs.step([1])
        self.assertEqual(max(replay_of(envs)["players"][1]["actions"]), 20_000)

    def test_a_last_answer_needs_no_line_ending(self) -> None:
        lines = ["input()", "input()", "print('ready', flush=True)", "for game in range(6):", "  input()"]
        answer = "  print(2, end='\\n' if game < 5 else '', flush=True)"
        envs = self.against(write("bare.py", "\n".join([*lines, answer])), 1)
        for _ in range(6):
            envs.step([1])
        self.assertEqual(replay_of(envs)["players"][1]["actions"], [2] * 6)

    def test_a_toonsplat_bot_that_forfeits_leaves_a_replay_of_the_ticks_so_far(self) -> None:
        bot = 'export default { game: "toonsplat", createPlayer: () => ({ play: (view) => (view.tick < 2 ? [] : 7) }) };'
        env = self.opened(arena_env.make("toonsplat", write("gives-up.js", bot), settings=SMALL["toonsplat"]))
        env.reset()
        env.step([1, 0])
        env.step([0, 2])
        with self.assertWarnsRegex(arena_env.ForfeitWarning, "expected a list of orders"):
            self.assertEqual(env.step([1, 1])[1:3], (1, True))
        learner, opponent = replay_of(env)["players"]
        self.assertEqual((learner["actions"], opponent["fault"]["turn"]), (["move 0 1 0 0", "move 1 0 1 0"], 2))

    def test_a_bot_that_fails_forfeits_that_match_with_a_warning(self) -> None:
        sleep = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50)"
        cases: list[tuple[str, dict[str, Any], str]] = [
            (javascript("throws.js", 'if (view.theirLast === 3) throw new Error("oops"); return 1;'), {}, "oops"),
            (javascript("hangs.js", f"while (view.theirLast === 3) {sleep}; return 1;"), {"timeout": 0.5}, "within 0.5 s"),
            (python("raises.py", "return 1 // (view.their_last != 3)"), {}, "ZeroDivisionError"),
            (javascript("illegal.js", "return view.theirLast === 3 ? -7 : 1;"), {"jobs": 2}, "-7"),
        ]
        for bot, options, cause in cases:
            with self.subTest(bot):
                envs = self.against(bot, 2, **options)
                envs.step([2, 3])
                with self.assertWarnsRegex(arena_env.ForfeitWarning, f"(?s){bot} forfeited.*{cause}"):
                    _, rewards, terminated, _, info = envs.step([2, 2])
                assert_equal([rewards, terminated, info["_forfeit"]], [[0, 1], [False, True], [False, True]])
                self.assertIn(cause, replay_of(envs, 1)["players"][1]["fault"]["message"])
                envs.step([2, 2])
                assert_equal(envs.unpack(envs.step(np.array([2, 2]))[0])["game"], [4, 1])
