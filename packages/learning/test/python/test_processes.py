"""However an environment ends, it says so clearly and leaves no process or file behind."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import tempfile
import threading
import unittest
from pathlib import Path
from typing import Any
from unittest import mock

import arena_env
from support import Case, wait_until, write

STUCK = """import os, time
from boulders import Bot, run
class Stuck(Bot):
    def play(self, view):
        if view.game == 1:
            open(os.path.join(os.environ["TMPDIR"], "stuck"), "w").close()
            time.sleep(600)
        return 1
run(Stuck)
"""


@unittest.skipUnless(sys.platform == "linux", "it reads /proc")
class Processes(Case):
    def setUp(self) -> None:
        super().setUp()
        self.folder = Path(tempfile.mkdtemp(dir=Path.cwd()))
        patch = mock.patch.object(tempfile, "tempdir", str(self.folder))
        patch.start()
        self.addCleanup(patch.stop)

    def running(self) -> list[int]:
        """The helper and all that it started, which are known by their temporary folder."""
        pids = []
        for process in Path("/proc").glob("[0-9]*"):
            try:
                if f"TMPDIR={self.folder}/".encode() in (process / "environ").read_bytes():
                    pids.append(int(process.name))
            except OSError:
                pass
        return pids

    def assert_nothing_left(self) -> None:
        wait_until(lambda: not self.running())
        self.assertEqual(list(self.folder.iterdir()), [])

    def with_two_bots(self) -> Any:
        envs = arena_env.make_vector("boulders", 2, write("stuck.py", STUCK))
        envs.reset()
        envs.step([1, 1])
        self.assertGreaterEqual(len(self.running()), 3)
        return envs

    def test_closing(self) -> None:
        envs = self.with_two_bots()
        envs.close()
        self.assert_nothing_left()
        self.assertRaisesRegex(arena_env.HelperError, "is closed", envs.step, [1, 1])

    @unittest.skipUnless(hasattr(os, "sched_getaffinity"), "only Linux assigns cores")
    def test_helpers_keep_to_a_core_each_only_if_there_is_one_for_every_core(self) -> None:
        cores = set(sorted(os.sched_getaffinity(0))[:2])
        self.addCleanup(os.sched_setaffinity, 0, os.sched_getaffinity(0))
        os.sched_setaffinity(0, cores)
        for jobs, expected in (len(cores), [{core} for core in sorted(cores)]), (1, [cores]):
            with arena_env.make_vector("toonsplat", 2, None, jobs=jobs) as envs:
                self.assertEqual([os.sched_getaffinity(pid) for pid in envs._matches.helpers.pids], expected)

    def test_dropping_it(self) -> None:
        env = arena_env.parallel_env("toonsplat")
        self.assertEqual(len(self.running()), 1)
        del env
        self.assert_nothing_left()

    def test_a_helper_that_is_killed_while_a_bot_is_stuck(self) -> None:
        envs = self.with_two_bots()

        def kill() -> None:
            wait_until(lambda: list(self.folder.glob("*/stuck")))
            os.kill(envs._matches.helpers.pids[0], signal.SIGKILL)

        threading.Thread(target=kill).start()
        for _ in range(2):
            self.assertRaisesRegex(arena_env.HelperError, "helper process .* died by signal 9", envs.step, [1, 1])
        self.assert_nothing_left()

    def test_python_ending_while_a_bot_is_stuck(self) -> None:
        write("stuck.py", STUCK)
        script = "import arena_env; env = arena_env.make('boulders', 'stuck.py'); env.reset(); env.step(1); env.step(1)"
        for how in (signal.SIGINT, signal.SIGKILL):
            variables = {**os.environ, "TMPDIR": str(self.folder)}
            with self.subTest(how), subprocess.Popen(
                [sys.executable, "-c", script], env=variables, stderr=subprocess.DEVNULL
            ) as python:
                try:
                    wait_until(lambda: list(self.folder.glob("*/stuck")))
                finally:
                    python.send_signal(how)
                python.wait()
                self.assert_nothing_left()
