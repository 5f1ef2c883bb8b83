"""How fast the learning environments step, with Python and its helper on one core.

    python3 bench/learning.py [--seconds 5]

It needs a build, Node on the PATH, and a Python with Gymnasium. The time is that of whole calls of step(): checks,
messages, rules, observations and resets. Actions are random. They are drawn beforehand, except in the examples, where
picking one that the mask allows is part of the time.
"""

from __future__ import annotations

import argparse
import importlib
import os
import subprocess
import sys
import tempfile
import time
import warnings
from pathlib import Path
from typing import Any

import numpy as np

ROOT = Path(__file__).parent.parent
COMMAND = ROOT / "apps/cli/bin/arena.cjs"
EXAMPLES = ["four-in-a-row", "light-cycles", "briscola"]
CASES = [
    ("toonsplat", 256, None),
    ("toonsplat", 256, "random"),
    ("toonsplat", 1, "random"),
    ("boulders", 256, None),
    ("boulders", 256, "random"),
    *((game, 256, opponent) for game in EXAMPLES for opponent in (None, "random")),
]


def cpu_seconds(helper: int) -> float:
    """Of this process and all the helper's threads. Only Linux tells."""
    stat = Path(f"/proc/{helper}/stat")
    if not stat.exists():
        return float("nan")
    user, system = stat.read_text().rpartition(")")[2].split()[11:13]
    return time.process_time() + (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def measure(envs: Any, count: int, seconds: float) -> tuple[float, float]:
    """Steps of one match a second, by the clock and by processor time. One that only resets a match does not count."""
    actions = [envs.action_space.sample() for _ in range(97)]
    helper = envs._matches.helpers.pids[0]
    _, info = envs.reset()
    random = np.random.default_rng(1)
    steps = 0
    # The first round warms Node up.
    for length in (seconds / 2, seconds):
        start, start_cpu, turns = time.perf_counter(), cpu_seconds(helper), 0
        while time.perf_counter() - start < length:
            masks = info.get("action_mask")
            action = actions[steps % len(actions)] if masks is None else (masks + random.random(masks.shape)).argmax(1)
            _, _, terminated, _, info = envs.step(action)
            steps += 1
            turns += count - int(terminated.sum()) * count // envs.num_envs
    return turns / (time.perf_counter() - start), turns / (cpu_seconds(helper) - start_cpu)


def environments_for(game: str, folder: str) -> Any:
    """The module arena_env, as a package named after the game, since each serves only one of the examples."""
    source = ROOT / f"examples/{game}.ts" if game in EXAMPLES else game
    subprocess.run(["node", COMMAND, "env", source, "--out", Path(folder, game)], check=True, stdout=subprocess.DEVNULL)
    importlib.invalidate_caches()
    # Each registers the built-in games with Gymnasium again, which warns of that.
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return importlib.import_module(f"{game}.arena_env")


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--seconds", type=float, default=5, help="for each case")
    seconds = parser.parse_args().seconds
    if sys.platform == "linux":
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    else:
        print("This system cannot keep the two processes on one core.")
    print(f"{'Game':13} {'Matches':>7}  {'Opponent':10} {'Steps a second':>14} {'A CPU second':>13}")
    with tempfile.TemporaryDirectory() as folder:
        sys.path.insert(0, folder)
        for game, count, opponent in CASES:
            with environments_for(game, folder).make_vector(game, count, opponent, seed=1) as envs:
                by_clock, by_cpu = measure(envs, count, seconds)
            print(f"{game:13} {count:7}  {opponent or 'self-play':10} {by_clock:14,.0f} {by_cpu:13,.0f}", flush=True)


if __name__ == "__main__":
    main()
