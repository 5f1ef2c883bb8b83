"""How fast the learning environments step, with Python and its helper on one core.

    python3 bench/learning.py [--seconds 5]

It needs a build, Node on the PATH, and a Python with Gymnasium. The time is that of whole calls of step(): checks,
messages, rules, observations and resets. Actions are random, and drawn beforehand.
"""

from __future__ import annotations

import argparse
import importlib
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

COMMAND = Path(__file__).parent.parent / "apps/cli/bin/arena.cjs"
CASES = [
    ("toonsplat", 256, None),
    ("toonsplat", 256, "random"),
    ("toonsplat", 1, "random"),
    ("boulders", 256, None),
    ("boulders", 256, "random"),
]


def cpu_seconds(helper: int) -> float:
    """Of this process and all the helper's threads. Only Linux tells."""
    stat = Path(f"/proc/{helper}/stat")
    if not stat.exists():
        return float("nan")
    user, system = stat.read_text().rpartition(")")[2].split()[11:13]
    return time.process_time() + (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def measure(envs: Any, count: int, seconds: float) -> tuple[float, float]:
    """Turns a second, by the clock and by processor time. A step that only resets a match is no turn."""
    actions = [envs.action_space.sample() for _ in range(97)]
    helper = envs._matches.helper.pid
    envs.reset()
    steps = 0
    # The first round warms Node up.
    for length in (seconds / 2, seconds):
        start, start_cpu, turns = time.perf_counter(), cpu_seconds(helper), 0
        while time.perf_counter() - start < length:
            terminated = envs.step(actions[steps % len(actions)])[2]
            steps += 1
            turns += count - int(terminated.sum()) * count // envs.num_envs
    return turns / (time.perf_counter() - start), turns / (cpu_seconds(helper) - start_cpu)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--seconds", type=float, default=5, help="for each case")
    seconds = parser.parse_args().seconds
    if sys.platform == "linux":
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    else:
        print("This system cannot keep the two processes on one core.")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["node", COMMAND, "env", "toonsplat", "--out", folder], check=True, stdout=subprocess.DEVNULL)
        sys.path.insert(0, folder)
        arena_env = importlib.import_module("arena_env")
        print(f"{'Game':10} {'Matches':>7}  {'Opponent':10} {'Turns a second':>14} {'A CPU second':>13}")
        for game, count, opponent in CASES:
            with arena_env.make_vector(game, count, opponent, seed=1) as envs:
                by_clock, by_cpu = measure(envs, count, seconds)
            print(f"{game:10} {count:7}  {opponent or 'self-play':10} {by_clock:14,.0f} {by_cpu:13,.0f}", flush=True)


if __name__ == "__main__":
    main()
